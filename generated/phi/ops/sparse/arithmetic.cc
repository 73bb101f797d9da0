// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/arithmetic.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/creation.h"
#include "phi/ops/sparse/access.h"
#include "phi/ops/sparse/construction.h"
#include "phi/ops/sparse/conversion.h"

// -------------------------------------------------------------------------------------------------
// add(Tensor x, Tensor y) -> Tensor(out)
// kernel: arithmetic_coo_coo, arithmetic_csr_csr, arithmetic_coo_csr, arithmetic_csr_coo,
// arithmetic_sparse_dense

namespace phi::sparse {
void JoinInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCooCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    int64_t, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCsrCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    int64_t, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCooCsrKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    int64_t, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCsrCooKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    int64_t, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticSparseDenseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const phi::DenseTensor& /*y*/, int64_t,
    phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::add_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::add {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::JoinInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCooCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), 0, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCsrCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), 0, frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant2(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCooCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), 0, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant3(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCsrCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCooTensor>(1), 0, frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant4(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticSparseDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), 0, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant5(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticSparseDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), 0, frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant1<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::CSR}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant2<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant2<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::COO}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant3<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant3<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant4<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant4<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant5<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant5<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.add",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x + y on the union of the patterns, in the format of x. Zeros that it "
        "makes stay stored. A dense y\012is broadcast to x and added at its "
        "entries alone, where the dense `add` gives a dense sum.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::add_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::add

namespace phi::sparse {

phi::Tensor add(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::add::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& add_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::add::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// add_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::sparse::op_defs::add_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = (y.is_sparse() ? out_grad : phi::sparse::reduce_as(out_grad, y));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
    {.parameter = 1, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.add_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::add::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::add_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> add_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::add_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// subtract(Tensor x, Tensor y) -> Tensor(out)
// kernel: arithmetic_coo_coo, arithmetic_csr_csr, arithmetic_coo_csr, arithmetic_csr_coo,
// arithmetic_sparse_dense

namespace phi::sparse {
void JoinInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCooCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    int64_t, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCsrCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    int64_t, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCooCsrKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    int64_t, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCsrCooKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    int64_t, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticSparseDenseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const phi::DenseTensor& /*y*/, int64_t,
    phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::subtract_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::subtract {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::JoinInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCooCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), 1, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCsrCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), 1, frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant2(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCooCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), 1, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant3(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCsrCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCooTensor>(1), 1, frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant4(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticSparseDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), 1, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant5(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticSparseDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), 1, frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::CSR}, {phi::Format::COO}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant2<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::COO}, {phi::Format::CSR}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant3<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::COO}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant4<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::CSR}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant5<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.subtract",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x - y, on the pattern that `add` gives.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::subtract_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::subtract

namespace phi::sparse {

phi::Tensor subtract(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::subtract::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& subtract_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::subtract::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// subtract_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::sparse::op_defs::subtract_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        (y.is_sparse() ? phi::sparse::multiply(out_grad, phi::detail::NumberFor(out_grad, phi::Scalar{-1})) : phi::negative(phi::sparse::reduce_as(out_grad, y)));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
    {.parameter = 1, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.subtract_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::subtract::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::subtract_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> subtract_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::subtract_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// multiply(Tensor x, Tensor y) -> Tensor(out)
// kernel: arithmetic_coo_coo, arithmetic_csr_csr, arithmetic_coo_csr, arithmetic_csr_coo,
// arithmetic_sparse_dense, arithmetic_dense_sparse

namespace phi::sparse {
void JoinInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCooCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    int64_t, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCsrCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    int64_t, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCooCsrKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    int64_t, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCsrCooKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    int64_t, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticSparseDenseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const phi::DenseTensor& /*y*/, int64_t,
    phi::SparseTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticDenseSparseKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::SparseTensor& /*y*/, int64_t,
    phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::multiply_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::multiply {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::JoinInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCooCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), 2, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCsrCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), 2, frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant2(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCooCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), 2, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant3(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCsrCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCooTensor>(1), 2, frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant4(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticSparseDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), 2, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant5(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticSparseDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), 2, frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant6(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticDenseSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::SparseCooTensor>(1), 2, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant7(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticDenseSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), 2, frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant1<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::CSR}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant2<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant2<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::COO}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant3<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant3<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant4<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant4<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant5<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant5<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant6<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant6<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant6<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant7<void, phi::CPUContext>},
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
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant7<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant7<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.multiply",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x times y on the intersection of the patterns, in the format of x. "
        "Either may be dense: it is then\012broadcast to the other, whose pattern "
        "the result shares.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::multiply_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::multiply

namespace phi::sparse {

phi::Tensor multiply(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::multiply::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& multiply_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::multiply::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// multiply_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::sparse::op_defs::multiply_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        (x.is_sparse() ? phi::sparse::multiply(out_grad, y) : phi::sparse::reduce_as(phi::sparse::multiply(out_grad, y), x));
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        (y.is_sparse() ? phi::sparse::multiply(out_grad, x) : phi::sparse::reduce_as(phi::sparse::multiply(out_grad, x), y));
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
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.multiply_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::multiply::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::multiply_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> multiply_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::multiply_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// divide(Tensor x, Tensor y) -> Tensor(out)
// kernel: arithmetic_coo_coo, arithmetic_csr_csr, arithmetic_coo_csr, arithmetic_csr_coo,
// arithmetic_sparse_dense

namespace phi::sparse {
void OnPatternInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCooCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    int64_t, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCsrCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    int64_t, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCooCsrKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCsrTensor& /*y*/,
    int64_t, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticCsrCooKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::SparseCooTensor& /*y*/,
    int64_t, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ArithmeticSparseDenseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const phi::DenseTensor& /*y*/, int64_t,
    phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::divide_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::divide {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::OnPatternInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCooCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), 3, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCsrCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), 3, frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant2(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCooCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), 3, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant3(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticCsrCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCooTensor>(1), 3, frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant4(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticSparseDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), 3, frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant5(const phi::detail::Frame& frame) {
  ::phi::sparse::ArithmeticSparseDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), 3, frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::CSR}, {phi::Format::COO}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant2<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::COO}, {phi::Format::CSR}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant3<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant3<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::COO}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant4<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant4<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::CSR}, {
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
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant5<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant5<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.divide",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x / y on the pattern of x. An absent y is 0, and a dense y is "
        "broadcast to x. Integers truncate\012towards zero, and an integer divisor "
        "of 0 is an error.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::divide_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::divide

namespace phi::sparse {

phi::Tensor divide(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::divide::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& divide_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::divide::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// divide_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::sparse::op_defs::divide_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::sparse::divide(out_grad, y);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        (y.is_sparse() ? [&]() -> phi::Tensor { const auto T0 = phi::sparse::divide(phi::sparse::multiply(out_grad, out), y); return phi::sparse::multiply(T0, phi::detail::NumberFor(T0, phi::Scalar{-1})); }() : phi::negative(phi::sparse::reduce_as(phi::sparse::divide(phi::sparse::multiply(out_grad, out), y), y)));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
    {.parameter = 1, .reads = 0b1110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.divide_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::divide::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::divide_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> divide_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::divide_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// reduce_as(Tensor x, Tensor target) -> Tensor(out)
// kernel: reduce_as_sparse

namespace phi::sparse {
void SparseReduceAsInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*target*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ReduceAsSparseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::reduce_as_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::reduce_as {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseReduceAsInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ReduceAsSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ReduceAsSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "target", .type = phi::ArgumentType::kTensor, .metadata_only = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.reduce_as",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Sums the entries of x into a dense tensor of the shape of `target`, "
        "which undoes broadcasting. Only\012the shape of `target` is read.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::reduce_as_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::reduce_as

namespace phi::sparse {

phi::Tensor reduce_as(const phi::Tensor& x, const phi::Tensor& target) {
  phi::Tensor out;
  phi::detail::Call(op_defs::reduce_as::kDef, {&x, &target}, {&out});
  return out;
}

phi::Tensor& reduce_as_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& target) {
  phi::detail::Call(
      op_defs::reduce_as::kDef, {&x, &target}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// reduce_as_grad(Tensor x, Tensor target, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::reduce_as_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::sparse::multiply(phi::sparse::with_values(phi::sparse::coalesce(x), phi::full_like(phi::sparse::values(phi::sparse::coalesce(x)), phi::Scalar{1}, phi::DataType::UNDEFINED, phi::Place{phi::Place()})), out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "target", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.reduce_as_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::reduce_as::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::reduce_as_grad

namespace phi::sparse {

phi::Tensor reduce_as_grad(
    const phi::Tensor& x, const phi::Tensor& target, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::reduce_as_grad::kDef, {&x, &target, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse
