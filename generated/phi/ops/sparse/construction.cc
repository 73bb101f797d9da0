// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/construction.h"

#include "phi/api/call.h"
#include "phi/ops/sparse/conversion.h"

// -------------------------------------------------------------------------------------------------
// sparse_coo_tensor(Tensor values, Tensor indices, int64_t[] shape = {}) -> Tensor(out)
// kernel: sparse_coo_tensor

namespace phi::sparse {
void SparseCooTensorInferMeta(
    const phi::MetaTensor& /*values*/, const phi::MetaTensor& /*indices*/,
    const std::vector<int64_t>& /*shape*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SparseCooTensorKernel(
    const DeviceContext&, const phi::DenseTensor& /*values*/, const phi::DenseTensor& /*indices*/,
    const std::vector<int64_t>& /*shape*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse::op_defs::sparse_coo_tensor_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::sparse_coo_tensor {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseCooTensorInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseCooTensorKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::vector<int64_t>>(2),
      frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::COO}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "values", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "indices", .type = phi::ArgumentType::kTensor, .as_is = true},
    {
        .name = "shape", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sparse_coo_tensor",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A COO tensor. `indices` is int32 or int64, of shape [sparse_dim, nnz], "
        "and is copied and checked.\012`values` has shape [nnz, dense axes...], "
        "and is shared if it is contiguous. Entries may come in any\012order, and "
        "duplicates mean their sum. Without a shape, each axis ends after its "
        "greatest index.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::sparse_coo_tensor_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sparse_coo_tensor

namespace phi::sparse {

phi::Tensor sparse_coo_tensor(
    const phi::Tensor& values, const phi::Tensor& indices, const std::vector<int64_t>& shape) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sparse_coo_tensor::kDef, {&values, &indices, &shape}, {&out});
  return out;
}

phi::Tensor& sparse_coo_tensor_out(
    phi::Tensor& out, const phi::Tensor& values, const phi::Tensor& indices,
    const std::vector<int64_t>& shape) {
  phi::detail::Call(
      op_defs::sparse_coo_tensor::kDef, {&values, &indices, &shape},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// sparse_coo_tensor_grad(Tensor values, Tensor indices, Tensor out, Tensor out_grad, int64_t[]
// shape = {}) -> Tensor(values_grad)

namespace phi::sparse::op_defs::with_values_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::sparse_coo_tensor_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = out_grad;
  phi::detail::Call(
      phi::sparse::op_defs::with_values_grad::kDef, {&A0}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "values", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "values_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sparse_coo_tensor_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::sparse_coo_tensor::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sparse_coo_tensor_grad

namespace phi::sparse {

phi::Tensor sparse_coo_tensor_grad(
    const phi::Tensor& values, const phi::Tensor& indices, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int64_t>& shape) {
  phi::Tensor values_grad;
  phi::detail::Call(
      op_defs::sparse_coo_tensor_grad::kDef, {&values, &indices, &out, &out_grad, &shape},
      {&values_grad});
  return values_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// sparse_csr_tensor(Tensor crows, Tensor cols, Tensor values, int64_t[] shape) -> Tensor(out)
// kernel: sparse_csr_tensor

namespace phi::sparse {
void SparseCsrTensorInferMeta(
    const phi::MetaTensor& /*crows*/, const phi::MetaTensor& /*cols*/,
    const phi::MetaTensor& /*values*/, const std::vector<int64_t>& /*shape*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SparseCsrTensorKernel(
    const DeviceContext&, const phi::DenseTensor& /*crows*/, const phi::DenseTensor& /*cols*/,
    const phi::DenseTensor& /*values*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse::op_defs::sparse_csr_tensor_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::sparse_csr_tensor {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseCsrTensorInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseCsrTensorKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::CSR}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "crows", .type = phi::ArgumentType::kTensor, .as_is = true},
    {.name = "cols", .type = phi::ArgumentType::kTensor, .as_is = true},
    {.name = "values", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sparse_csr_tensor",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A CSR matrix, or a batch of them. `crows` holds rows + 1 offsets for "
        "each matrix, which restart at\0120. The indices are int32 or int64, and "
        "are copied and checked. If the columns of each row rise\012strictly, "
        "contiguous `values` are shared; otherwise the entries are sorted and "
        "duplicates summed.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::sparse_csr_tensor_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sparse_csr_tensor

namespace phi::sparse {

phi::Tensor sparse_csr_tensor(
    const phi::Tensor& crows, const phi::Tensor& cols, const phi::Tensor& values,
    const std::vector<int64_t>& shape) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sparse_csr_tensor::kDef, {&crows, &cols, &values, &shape}, {&out});
  return out;
}

phi::Tensor& sparse_csr_tensor_out(
    phi::Tensor& out, const phi::Tensor& crows, const phi::Tensor& cols, const phi::Tensor& values,
    const std::vector<int64_t>& shape) {
  phi::detail::Call(
      op_defs::sparse_csr_tensor::kDef, {&crows, &cols, &values, &shape},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// sparse_csr_tensor_Grad(Tensor crows, Tensor cols, Tensor values, Tensor out, Tensor out_grad,
// int64_t[] shape) -> Tensor(values_grad)

namespace phi::sparse::op_defs::sparse_csr_tensor_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::sparse_csr_tensor_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& crows = frame.get<phi::Tensor>(0);
  const auto& cols = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const phi::Tensor& A0 = crows;
  const phi::Tensor& A1 = cols;
  const phi::Tensor& A2 = out_grad;
  phi::detail::Call(
      phi::sparse::op_defs::sparse_csr_tensor_grad::kDef, {&A0, &A1, &A2},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 2, .reads = 0b10011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "crows", .type = phi::ArgumentType::kTensor},
    {.name = "cols", .type = phi::ArgumentType::kTensor},
    {.name = "values", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "values_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sparse_csr_tensor_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::sparse_csr_tensor::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sparse_csr_tensor_Grad

// -------------------------------------------------------------------------------------------------
// sparse_csr_tensor_grad(Tensor crows, Tensor cols, Tensor out_grad) -> Tensor(values_grad)
// kernel: sparse_csr_tensor_grad

namespace phi::sparse {
void SparseCsrTensorGradInferMeta(
    const phi::MetaTensor& /*crows*/, const phi::MetaTensor& /*cols*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*values_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SparseCsrTensorGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*crows*/, const phi::DenseTensor& /*cols*/,
    const phi::SparseCsrTensor& /*out_grad*/, phi::DenseTensor* /*values_grad*/);
}

namespace phi::sparse::op_defs::sparse_csr_tensor_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseCsrTensorGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseCsrTensorGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::SparseCsrTensor>(2),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::CSR}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "crows", .type = phi::ArgumentType::kTensor},
    {.name = "cols", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "values_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sparse_csr_tensor_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sparse_csr_tensor_grad

namespace phi::sparse {

phi::Tensor sparse_csr_tensor_grad(
    const phi::Tensor& crows, const phi::Tensor& cols, const phi::Tensor& out_grad) {
  phi::Tensor values_grad;
  phi::detail::Call(
      op_defs::sparse_csr_tensor_grad::kDef, {&crows, &cols, &out_grad}, {&values_grad});
  return values_grad;
}

phi::Tensor& sparse_csr_tensor_grad_out(
    phi::Tensor& values_grad, const phi::Tensor& crows, const phi::Tensor& cols,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::sparse_csr_tensor_grad::kDef, {&crows, &cols, &out_grad},
      {phi::detail::Output::Into(values_grad, "values_grad")});
  return values_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// with_values(Tensor x, Tensor values) -> Tensor(out)
// kernel: with_values_sparse

namespace phi::sparse {
void WithValuesInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*values*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void WithValuesSparseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const phi::DenseTensor& /*values*/,
    phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::with_values_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::with_values {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::WithValuesInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::WithValuesSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::WithValuesSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::COO}, {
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
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::CSR}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .as_is = true, .metadata_only = true},
    {.name = "values", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.with_values",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The pattern of x with other values, one row for each stored entry. "
        "Both are shared.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::with_values_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::with_values

namespace phi::sparse {

phi::Tensor with_values(const phi::Tensor& x, const phi::Tensor& values) {
  phi::Tensor out;
  phi::detail::Call(op_defs::with_values::kDef, {&x, &values}, {&out});
  return out;
}

phi::Tensor& with_values_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& values) {
  phi::detail::Call(
      op_defs::with_values::kDef, {&x, &values}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// with_values_Grad(Tensor x, Tensor values, Tensor out, Tensor out_grad) -> Tensor(values_grad)

namespace phi::sparse::op_defs::with_values_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::with_values_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = out_grad;
  phi::detail::Call(
      phi::sparse::op_defs::with_values_grad::kDef, {&A0}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 1, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "values", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "values_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.with_values_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::with_values::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::with_values_Grad

// -------------------------------------------------------------------------------------------------
// with_values_grad(Tensor out_grad) -> Tensor(values_grad)
// kernel: entry_grad_coo, entry_grad_csr

namespace phi::sparse {
void ValuesInferMeta(const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*values_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void EntryGradCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*out_grad*/,
    phi::DenseTensor* /*values_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void EntryGradCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*out_grad*/,
    phi::DenseTensor* /*values_grad*/);
}

namespace phi::sparse::op_defs::with_values_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::ValuesInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::EntryGradCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::EntryGradCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO}, {phi::Format::DENSE}, {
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
  {{phi::Format::CSR}, {phi::Format::DENSE}, {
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
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "values_grad", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.with_values_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::with_values_grad

namespace phi::sparse {

phi::Tensor with_values_grad(const phi::Tensor& out_grad) {
  phi::Tensor values_grad;
  phi::detail::Call(op_defs::with_values_grad::kDef, {&out_grad}, {&values_grad});
  return values_grad;
}

phi::Tensor& with_values_grad_out(phi::Tensor& values_grad, const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::with_values_grad::kDef, {&out_grad},
      {phi::detail::Output::Into(values_grad, "values_grad")});
  return values_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// mask_as(Tensor x, Tensor mask) -> Tensor(out)
// kernel: mask_as_coo, mask_as_csr, mask_coo_as_coo, mask_coo_as_csr, mask_csr_as_coo,
// mask_csr_as_csr

namespace phi::sparse {
void MaskAsInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*mask*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskAsCooKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskAsCsrKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskCooAsCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskCooAsCsrKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskCsrAsCooKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaskCsrAsCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse::op_defs::mask_as_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::mask_as {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskAsInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskAsCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskAsCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant2(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskCooAsCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant3(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskCooAsCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant4(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskCsrAsCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant5(const phi::detail::Frame& frame) {
  ::phi::sparse::MaskCsrAsCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::DENSE, phi::Format::CSR}, {phi::Format::CSR}, {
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
  {{phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::COO, phi::Format::CSR}, {phi::Format::CSR}, {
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
  {{phi::Format::CSR, phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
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
    {.name = "mask", .type = phi::ArgumentType::kTensor, .as_is = true, .metadata_only = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.mask_as",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The elements of x, which is dense or sparse, at the stored places of "
        "`mask`. The result shares the\012pattern of `mask`; of its duplicates, "
        "the first holds the element and the others 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::mask_as_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::mask_as

namespace phi::sparse {

phi::Tensor mask_as(const phi::Tensor& x, const phi::Tensor& mask) {
  phi::Tensor out;
  phi::detail::Call(op_defs::mask_as::kDef, {&x, &mask}, {&out});
  return out;
}

phi::Tensor& mask_as_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& mask) {
  phi::detail::Call(op_defs::mask_as::kDef, {&x, &mask}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// mask_as_grad(Tensor x, Tensor mask, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::mask_as_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = (x.is_sparse() ? out_grad : phi::sparse::to_dense(out_grad));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "mask", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.mask_as_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::mask_as::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::mask_as_grad

namespace phi::sparse {

phi::Tensor mask_as_grad(
    const phi::Tensor& x, const phi::Tensor& mask, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::mask_as_grad::kDef, {&x, &mask, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse
