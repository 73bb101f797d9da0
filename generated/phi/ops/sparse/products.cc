// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/products.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/creation.h"
#include "phi/ops/linear_algebra.h"
#include "phi/ops/shape.h"
#include "phi/ops/sparse/pointwise.h"

// -------------------------------------------------------------------------------------------------
// matmul(Tensor x, Tensor y, bool transpose_x = false, bool transpose_y = false) -> Tensor(out)
// kernel: matmul_csr_dense, matmul_coo_dense, matmul_dense_csr, matmul_dense_coo,
// matmul_sparse_sparse

namespace phi::sparse {
void MatmulInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, bool /*transpose_x*/,
    bool /*transpose_y*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MatmulCsrDenseKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::DenseTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MatmulCooDenseKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MatmulDenseCsrKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MatmulDenseCooKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MatmulSparseSparseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const phi::SparseTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::matmul_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::matmul {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::MatmulInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<bool>(2),
      frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::MatmulCsrDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::MatmulCooDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant2(const phi::detail::Frame& frame) {
  ::phi::sparse::MatmulDenseCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant3(const phi::detail::Frame& frame) {
  ::phi::sparse::MatmulDenseCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant4(const phi::detail::Frame& frame) {
  ::phi::sparse::MatmulSparseSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant5(const phi::detail::Frame& frame) {
  ::phi::sparse::MatmulSparseSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant6(const phi::detail::Frame& frame) {
  ::phi::sparse::MatmulSparseSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant7(const phi::detail::Frame& frame) {
  ::phi::sparse::MatmulSparseSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::CSR}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant2<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::COO}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant3<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant3<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant4<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant4<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::COO}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant5<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant5<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::CSR}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant6<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant6<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant7<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant7<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "transpose_x", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "transpose_y", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.matmul",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The product by the rules of the dense `matmul`, where x or y or both "
        "are a sparse matrix or a batch\012of them. An absent entry contributes "
        "nothing, even against inf or NaN. With a dense operand the\012result is "
        "dense. Otherwise it has the format of x, and an entry wherever two "
        "entries meet.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::matmul_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::matmul

namespace phi::sparse {

phi::Tensor matmul(const phi::Tensor& x, const phi::Tensor& y, bool transpose_x, bool transpose_y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::matmul::kDef, {&x, &y, &transpose_x, &transpose_y}, {&out});
  return out;
}

phi::Tensor& matmul_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool transpose_x,
    bool transpose_y) {
  phi::detail::Call(
      op_defs::matmul::kDef, {&x, &y, &transpose_x, &transpose_y},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// matmul_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad, bool transpose_x = false, bool
// transpose_y = false) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::sparse::op_defs::matmul_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& transpose_x = frame.get<bool>(4);
  const auto& transpose_y = frame.get<bool>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        ((!(x.is_sparse())) ? ((static_cast<int64_t>(x.rank()) == int64_t{1}) ? phi::squeeze(phi::sparse::matmul(y, phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), transpose_y, false), std::vector<int64_t>{-1}) : (transpose_x ? phi::sparse::matmul(y, out_grad, transpose_y, true) : phi::sparse::matmul(out_grad, y, false, (!(transpose_y))))) : (((static_cast<int64_t>(y.rank()) == int64_t{1}) && transpose_x) ? phi::sparse::masked_matmul(phi::unsqueeze(y, std::vector<int64_t>{-1}), phi::unsqueeze(out_grad, std::vector<int64_t>{-2}), x, false, false) : ((static_cast<int64_t>(y.rank()) == int64_t{1}) ? phi::sparse::masked_matmul(phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), phi::unsqueeze(y, std::vector<int64_t>{0}), x, false, false) : (transpose_x ? phi::sparse::masked_matmul(y, out_grad, x, transpose_y, true) : phi::sparse::masked_matmul(out_grad, y, x, false, (!(transpose_y)))))));
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        (y.is_sparse() ? (((static_cast<int64_t>(x.rank()) == int64_t{1}) && transpose_y) ? phi::sparse::masked_matmul(phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), phi::unsqueeze(x, std::vector<int64_t>{0}), y, false, false) : ((static_cast<int64_t>(x.rank()) == int64_t{1}) ? phi::sparse::masked_matmul(phi::unsqueeze(x, std::vector<int64_t>{-1}), phi::unsqueeze(out_grad, std::vector<int64_t>{-2}), y, false, false) : (transpose_y ? phi::sparse::masked_matmul(out_grad, x, y, true, transpose_x) : phi::sparse::masked_matmul(x, out_grad, y, (!(transpose_x)), false)))) : ((static_cast<int64_t>(y.rank()) == int64_t{1}) ? phi::squeeze(phi::sparse::matmul(x, phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), (!(transpose_x)), false), std::vector<int64_t>{-1}) : (transpose_y ? phi::matrix_transpose(phi::sparse::matmul(x, out_grad, (!(transpose_x)), false)) : phi::sparse::matmul(x, out_grad, (!(transpose_x)), false))));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
    {.parameter = 1, .reads = 0b1001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "transpose_x", .type = phi::ArgumentType::kBool},
    {.name = "transpose_y", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.matmul_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::matmul::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::matmul_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> matmul_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad,
    bool transpose_x, bool transpose_y) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::matmul_grad::kDef, {&x, &y, &out, &out_grad, &transpose_x, &transpose_y},
      {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// addmm(Tensor input, Tensor x, Tensor y, float beta = 1.0, float alpha = 1.0) -> Tensor(out)
// invoke: add(input if beta == 1 else (sparse.full_like(input, 0) if beta == 0 else
// sparse.scale(input, beta, 0, true)) if input.is_sparse() else zeros_like(input) if beta == 0
// else scale(input, beta), sparse.matmul(x, y) if alpha == 1 else sparse.scale(sparse.matmul(x,
// y), alpha, 0, true) if x.is_sparse() and y.is_sparse() else scale(sparse.matmul(x, y), alpha))

namespace phi::sparse::op_defs::addmm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::addmm {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& x = frame.get<phi::Tensor>(1);
  const auto& y = frame.get<phi::Tensor>(2);
  const auto& beta = frame.get<double>(3);
  const auto& alpha = frame.get<double>(4);
  *frame.output<phi::Tensor>(0) =
      phi::add(((beta == 1.0) ? input : (input.is_sparse() ? ((beta == 0.0) ? phi::sparse::full_like(input, phi::Scalar{0}, phi::DataType::UNDEFINED) : phi::sparse::scale(input, beta, 0.0, true)) : ((beta == 0.0) ? phi::zeros_like(input, phi::DataType::UNDEFINED, phi::Place{phi::Place()}) : phi::scale(input, static_cast<phi::Scalar>(beta), phi::Scalar{0.0}, true)))), ((alpha == 1.0) ? phi::sparse::matmul(x, y, false, false) : ((x.is_sparse() && y.is_sparse()) ? phi::sparse::scale(phi::sparse::matmul(x, y, false, false), alpha, 0.0, true) : phi::scale(phi::sparse::matmul(x, y, false, false), static_cast<phi::Scalar>(alpha), phi::Scalar{0.0}, true))));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {
        .name = "beta", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1.0); }},
    {
        .name = "alpha", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.addmm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "`beta * input + alpha * matmul(x, y)`, where x or y is sparse. If all "
        "three are, so is the result,\012in the format of `input` and on the union "
        "of its pattern and the product's. Otherwise it is dense,\012and `input` "
        "is broadcast with the product. If `beta` is 0, its values do not "
        "matter, even NaN.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::addmm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::addmm

namespace phi::sparse {

phi::Tensor addmm(
    const phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y, double beta,
    double alpha) {
  phi::Tensor out;
  phi::detail::Call(op_defs::addmm::kDef, {&input, &x, &y, &beta, &alpha}, {&out});
  return out;
}

phi::Tensor& addmm_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y,
    double beta, double alpha) {
  phi::detail::Call(
      op_defs::addmm::kDef, {&input, &x, &y, &beta, &alpha},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// addmm_grad(Tensor input, Tensor x, Tensor y, Tensor out, Tensor out_grad, float beta = 1.0,
// float alpha = 1.0) -> Tensor(input_grad), Tensor(x_grad), Tensor(y_grad)

namespace phi::sparse::op_defs::addmm_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11111},
    {.parameter = 1, .reads = 0b11111},
    {.parameter = 2, .reads = 0b11111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "beta", .type = phi::ArgumentType::kDouble},
    {.name = "alpha", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.addmm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::addmm::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::addmm_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> addmm_grad(
    const phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad, double beta, double alpha) {
  phi::Tensor input_grad;
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::addmm_grad::kDef, {&input, &x, &y, &out, &out_grad, &beta, &alpha},
      {&input_grad, &x_grad, &y_grad});
  return {input_grad, x_grad, y_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// mv(Tensor x, Tensor vec) -> Tensor(out)
// kernel: mv_csr, mv_coo

namespace phi::sparse {
void MvInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*vec*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MvCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::DenseTensor& /*vec*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MvCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*vec*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::mv_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::mv {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::MvInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::MvCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::MvCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "vec", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.mv",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A sparse matrix, or a batch of them, times one dense vector.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::mv_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::mv

namespace phi::sparse {

phi::Tensor mv(const phi::Tensor& x, const phi::Tensor& vec) {
  phi::Tensor out;
  phi::detail::Call(op_defs::mv::kDef, {&x, &vec}, {&out});
  return out;
}

phi::Tensor& mv_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& vec) {
  phi::detail::Call(op_defs::mv::kDef, {&x, &vec}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// mv_grad(Tensor x, Tensor vec, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(vec_grad)

namespace phi::sparse::op_defs::mv_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& vec = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::sparse::masked_matmul(phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), phi::unsqueeze(vec, std::vector<int64_t>{0}), x, false, false);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        phi::squeeze(phi::sparse::matmul(x, phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), true, false), std::vector<int64_t>{-1});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
    {.parameter = 1, .reads = 0b1001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "vec", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "vec_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.mv_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::mv::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::mv_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> mv_grad(
    const phi::Tensor& x, const phi::Tensor& vec, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor vec_grad;
  phi::detail::Call(op_defs::mv_grad::kDef, {&x, &vec, &out, &out_grad}, {&x_grad, &vec_grad});
  return {x_grad, vec_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// masked_matmul(Tensor x, Tensor y, Tensor mask, bool transpose_x = false, bool transpose_y =
// false) -> Tensor(out)
// kernel: masked_matmul_sparse, masked_matmul_csr_csr_csr, masked_matmul_csr_csr_coo,
// masked_matmul_csr_coo_csr, masked_matmul_csr_coo_coo, masked_matmul_coo_csr_csr,
// masked_matmul_coo_csr_coo, masked_matmul_coo_coo_csr, masked_matmul_coo_coo_coo

namespace phi::sparse {
void MaskedMatmulInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, const phi::MetaTensor& /*mask*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskedMatmulSparseKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::SparseTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskedMatmulCsrCsrCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskedMatmulCsrCsrCooKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskedMatmulCsrCooCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskedMatmulCsrCooCooKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskedMatmulCooCsrCsrKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskedMatmulCooCsrCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskedMatmulCooCooCsrKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskedMatmulCooCooCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse::op_defs::masked_matmul_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::masked_matmul {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<bool>(3), frame.get<bool>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant2(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulCsrCsrCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant3(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulCsrCsrCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant4(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulCsrCooCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant5(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulCsrCooCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant6(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulCooCsrCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant7(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulCooCsrCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant8(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulCooCooCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant9(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskedMatmulCooCooCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant2<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::CSR, phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant3<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant3<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant3<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::COO, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant4<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant4<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant4<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant5<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant5<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant5<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant6<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant6<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant6<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::CSR, phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant7<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant7<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant7<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::COO, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant8<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant8<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant8<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant8<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant8<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant8<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant8<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant8<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant8<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant8<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant8<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant8<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant8<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant8<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant8<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant9<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant9<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant9<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant9<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant9<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant9<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant9<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant9<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant9<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant9<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant9<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant9<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant9<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant9<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant9<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "mask", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {
        .name = "transpose_x", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "transpose_y", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.masked_matmul",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The product of x and y, both dense or both sparse, computed only at "
        "the stored places of `mask`,\012whose values do not matter. Leading axes "
        "broadcast, and the products along those that `mask` lacks\012are summed. "
        "It is fastest with `transpose_y`, or with a y that is a transposed "
        "view.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::masked_matmul_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::masked_matmul

namespace phi::sparse {

phi::Tensor masked_matmul(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& mask, bool transpose_x,
    bool transpose_y) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::masked_matmul::kDef, {&x, &y, &mask, &transpose_x, &transpose_y}, {&out});
  return out;
}

phi::Tensor& masked_matmul_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& mask,
    bool transpose_x, bool transpose_y) {
  phi::detail::Call(
      op_defs::masked_matmul::kDef, {&x, &y, &mask, &transpose_x, &transpose_y},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// masked_matmul_grad(Tensor x, Tensor y, Tensor mask, Tensor out, Tensor out_grad, bool
// transpose_x = false, bool transpose_y = false) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::sparse::op_defs::masked_matmul_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& transpose_x = frame.get<bool>(5);
  const auto& transpose_y = frame.get<bool>(6);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        (x.is_sparse() ? (transpose_x ? phi::sparse::masked_matmul(y, out_grad, x, transpose_y, true) : phi::sparse::masked_matmul(out_grad, y, x, false, (!(transpose_y)))) : (transpose_x ? phi::matrix_transpose(phi::sparse::matmul(out_grad, y, false, (!(transpose_y)))) : phi::sparse::matmul(out_grad, y, false, (!(transpose_y)))));
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        (y.is_sparse() ? (transpose_y ? phi::sparse::masked_matmul(out_grad, x, y, true, transpose_x) : phi::sparse::masked_matmul(x, out_grad, y, (!(transpose_x)), false)) : (transpose_y ? phi::sparse::matmul(out_grad, x, true, transpose_x) : phi::matrix_transpose(phi::sparse::matmul(out_grad, x, true, transpose_x))));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b10010},
    {.parameter = 1, .reads = 0b10001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "mask", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "transpose_x", .type = phi::ArgumentType::kBool},
    {.name = "transpose_y", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.masked_matmul_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::masked_matmul::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::masked_matmul_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> masked_matmul_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& mask, const phi::Tensor& out,
    const phi::Tensor& out_grad, bool transpose_x, bool transpose_y) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::masked_matmul_grad::kDef,
      {&x, &y, &mask, &out, &out_grad, &transpose_x, &transpose_y}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// spmm_reduce(Tensor x, Tensor y, str reduce = "sum") -> Tensor(out)
// kernel: spmm_reduce_csr, spmm_reduce_coo

namespace phi::sparse {
void SpmmReduceInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, const std::string& /*reduce*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SpmmReduceCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::DenseTensor& /*y*/,
    const std::string& /*reduce*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SpmmReduceCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*y*/,
    const std::string& /*reduce*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::spmm_reduce_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::spmm_reduce {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SpmmReduceInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::string>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::SpmmReduceCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::string>(2), frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::SpmmReduceCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::string>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "reduce", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("sum"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.spmm_reduce",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each row i of the sparse x and each column k of the dense y, the "
        "\042sum\042, \042mean\042, \042max\042 or \042min\042\012of `x[i, j] * y[j, k]` over the stored "
        "entries of the row: the aggregation step of a graph network.\012Both are "
        "matrices, or batches that broadcast. A row without entries gives 0, "
        "and a NaN term gives\012NaN. Of terms that tie for \042max\042 or \042min\042, the "
        "first gets the gradient.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::spmm_reduce_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::spmm_reduce

namespace phi::sparse {

phi::Tensor spmm_reduce(const phi::Tensor& x, const phi::Tensor& y, const std::string& reduce) {
  phi::Tensor out;
  phi::detail::Call(op_defs::spmm_reduce::kDef, {&x, &y, &reduce}, {&out});
  return out;
}

phi::Tensor& spmm_reduce_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const std::string& reduce) {
  phi::detail::Call(
      op_defs::spmm_reduce::kDef, {&x, &y, &reduce}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// spmm_reduce_Grad(Tensor x, Tensor y, Tensor out, Tensor out_grad, str reduce = "sum") ->
// Tensor(x_grad), Tensor(y_grad)

namespace phi::sparse::op_defs::spmm_reduce_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::spmm_reduce_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& reduce = frame.get<std::string>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = y;
  const phi::Tensor& A2 = out_grad;
  const std::string& A3 = reduce;
  phi::detail::Call(
      phi::sparse::op_defs::spmm_reduce_grad::kDef, {&A0, &A1, &A2, &A3},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "reduce", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.spmm_reduce_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::spmm_reduce::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::spmm_reduce_Grad

// -------------------------------------------------------------------------------------------------
// spmm_reduce_grad(Tensor x, Tensor y, Tensor out_grad, str reduce) -> Tensor(x_grad),
// Tensor(y_grad)
// kernel: spmm_reduce_csr_grad, spmm_reduce_coo_grad

namespace phi::sparse {
void SpmmReduceGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, const phi::MetaTensor& /*out_grad*/,
    const std::string& /*reduce*/, phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*y_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SpmmReduceCsrGradKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::DenseTensor& /*y*/,
    const phi::DenseTensor& /*out_grad*/, const std::string& /*reduce*/,
    phi::SparseCsrTensor* /*x_grad*/, phi::DenseTensor* /*y_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SpmmReduceCooGradKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*y*/,
    const phi::DenseTensor& /*out_grad*/, const std::string& /*reduce*/,
    phi::SparseCooTensor* /*x_grad*/, phi::DenseTensor* /*y_grad*/);
}

namespace phi::sparse::op_defs::spmm_reduce_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SpmmReduceGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::string>(3), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::SpmmReduceCsrGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<std::string>(3),
      frame.output<phi::SparseCsrTensor>(0), frame.output<phi::DenseTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::SpmmReduceCooGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<std::string>(3),
      frame.output<phi::SparseCooTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::CSR, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::CSR, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::COO, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "reduce", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.spmm_reduce_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::spmm_reduce_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> spmm_reduce_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad,
    const std::string& reduce) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::spmm_reduce_grad::kDef, {&x, &y, &out_grad, &reduce}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> spmm_reduce_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x, const phi::Tensor& y,
    const phi::Tensor& out_grad, const std::string& reduce) {
  phi::detail::Call(
      op_defs::spmm_reduce_grad::kDef, {&x, &y, &out_grad, &reduce},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(y_grad, "y_grad")});
  return {x_grad, y_grad};
}

}  // namespace phi::sparse
