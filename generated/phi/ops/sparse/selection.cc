// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/selection.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// concat(Tensor[] x, Scalar axis = 0) -> Tensor(out)
// kernel: concat_coo, concat_csr

namespace phi::sparse {
void SparseConcatInferMeta(
    const std::vector<phi::MetaTensor>& /*x*/, const phi::Scalar& /*axis*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ConcatCooKernel(
    const DeviceContext&, const std::vector<const phi::SparseCooTensor*>& /*x*/,
    const phi::Scalar& /*axis*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ConcatCsrKernel(
    const DeviceContext&, const std::vector<const phi::SparseCsrTensor*>& /*x*/,
    const phi::Scalar& /*axis*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse::op_defs::concat_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::concat {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseConcatInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::Scalar>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ConcatCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::SparseCooTensor*>>(0),
      frame.get<phi::Scalar>(1), frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ConcatCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::SparseCsrTensor*>>(0),
      frame.get<phi::Scalar>(1), frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR}, {phi::Format::CSR}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensorList, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.concat",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The tensors of x, which have one format and `sparse_dim`, one after "
        "the other along `axis`. Values\012and indices get the dtypes that they "
        "promote to. Along a dense axis the result has the union of the\012"
        "patterns, with zeros for the tensors that lack an entry.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::concat_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::concat

namespace phi::sparse {

phi::Tensor concat(const std::vector<phi::Tensor>& x, const phi::Scalar& axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::concat::kDef, {&x, &axis}, {&out});
  return out;
}

phi::Tensor& concat_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& x, const phi::Scalar& axis) {
  phi::detail::Call(op_defs::concat::kDef, {&x, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// concat_Grad(Tensor[] x, Tensor out, Tensor out_grad, Scalar axis = 0) -> Tensor[](x_grad)

namespace phi::sparse::op_defs::concat_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::concat_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<std::vector<phi::Tensor>>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<phi::Scalar>(3);
  const std::vector<phi::Tensor>& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const phi::Scalar& A2 = axis;
  phi::detail::Call(
      phi::sparse::op_defs::concat_grad::kDef, {&A0, &A1, &A2},
      {frame.output<std::vector<phi::Tensor>>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensorList},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kScalar},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.concat_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::concat::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::concat_Grad

// -------------------------------------------------------------------------------------------------
// concat_grad(Tensor[] x, Tensor out_grad, Scalar axis = 0) -> Tensor[](x_grad)
// kernel: concat_coo_grad, concat_csr_grad

namespace phi::sparse {
void SparseConcatGradInferMeta(
    const std::vector<phi::MetaTensor>& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const phi::Scalar& /*axis*/, std::vector<phi::MetaTensor*>* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ConcatCooGradKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*out_grad*/, const phi::Scalar& /*axis*/,
    std::vector<phi::SparseCooTensor*> /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ConcatCsrGradKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*out_grad*/, const phi::Scalar& /*axis*/,
    std::vector<phi::SparseCsrTensor*> /*x_grad*/);
}

namespace phi::sparse::op_defs::concat_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseConcatGradInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.get<phi::Scalar>(2), frame.output<std::vector<phi::MetaTensor*>>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ConcatCooGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1), frame.get<phi::Scalar>(2),
      *frame.output<std::vector<phi::SparseCooTensor*>>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ConcatCsrGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(1), frame.get<phi::Scalar>(2),
      *frame.output<std::vector<phi::SparseCsrTensor*>>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensorList, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.concat_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::concat_grad

namespace phi::sparse {

std::vector<phi::Tensor> concat_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out_grad, const phi::Scalar& axis) {
  std::vector<phi::Tensor> x_grad;
  phi::detail::Call(op_defs::concat_grad::kDef, {&x, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

std::vector<phi::Tensor>& concat_grad_out(
    std::vector<phi::Tensor>& x_grad, const std::vector<phi::Tensor>& x,
    const phi::Tensor& out_grad, const phi::Scalar& axis) {
  phi::detail::Call(
      op_defs::concat_grad::kDef, {&x, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// index_select(Tensor x, Tensor index, int axis = 0) -> Tensor(out)
// kernel: index_select_coo, index_select_csr

namespace phi::sparse {
void IndexSelectInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/, int /*axis*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void IndexSelectCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*index*/,
    int /*axis*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void IndexSelectCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::DenseTensor& /*index*/,
    int /*axis*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse::op_defs::index_select_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::index_select {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::IndexSelectInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::IndexSelectCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::IndexSelectCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::SparseCsrTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.index_select",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The slices of x at `index` along `axis`, in the format of x. `index` "
        "is an int32 or int64 vector or\012column, in which values may repeat and "
        "negative ones count from the end. Taking rows of CSR, or\012along the "
        "first axis of COO, reads only the entries that are taken.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::index_select_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::index_select

namespace phi::sparse {

phi::Tensor index_select(const phi::Tensor& x, const phi::Tensor& index, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::index_select::kDef, {&x, &index, &axis}, {&out});
  return out;
}

phi::Tensor& index_select_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, int axis) {
  phi::detail::Call(
      op_defs::index_select::kDef, {&x, &index, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// index_select_Grad(Tensor x, Tensor index, Tensor out, Tensor out_grad, int axis = 0) ->
// Tensor(x_grad)

namespace phi::sparse::op_defs::index_select_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::index_select_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& index = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = index;
  const phi::Tensor& A2 = out_grad;
  const int& A3 = axis;
  phi::detail::Call(
      phi::sparse::op_defs::index_select_grad::kDef, {&A0, &A1, &A2, &A3},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.index_select_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::index_select::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::index_select_Grad

// -------------------------------------------------------------------------------------------------
// index_select_grad(Tensor x, Tensor index, Tensor out_grad, int axis = 0) -> Tensor(x_grad)
// kernel: index_select_coo_grad, index_select_csr_grad

namespace phi::sparse {
void IndexSelectGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/,
    const phi::MetaTensor& /*out_grad*/, int /*axis*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void IndexSelectCooGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*index*/,
    const phi::SparseCooTensor& /*out_grad*/, int /*axis*/, phi::SparseCooTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void IndexSelectCsrGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*index*/,
    const phi::SparseCsrTensor& /*out_grad*/, int /*axis*/, phi::SparseCsrTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::index_select_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::IndexSelectGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::IndexSelectCooGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::SparseCooTensor>(2), frame.get<int>(3), frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::IndexSelectCsrGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::SparseCsrTensor>(2), frame.get<int>(3), frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::DENSE, phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR, phi::Format::DENSE, phi::Format::CSR}, {phi::Format::CSR}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.index_select_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::index_select_grad

namespace phi::sparse {

phi::Tensor index_select_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::index_select_grad::kDef, {&x, &index, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& index_select_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& index,
    const phi::Tensor& out_grad, int axis) {
  phi::detail::Call(
      op_defs::index_select_grad::kDef, {&x, &index, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// diagonal(Tensor x, int offset = 0, int axis1 = 0, int axis2 = 1) -> Tensor(out)
// kernel: diagonal_coo, diagonal_csr

namespace phi::sparse {
void DiagonalInferMeta(
    const phi::MetaTensor& /*x*/, int /*offset*/, int /*axis1*/, int /*axis2*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void DiagonalCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, int /*offset*/, int /*axis1*/,
    int /*axis2*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void DiagonalCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, int /*offset*/, int /*axis1*/,
    int /*axis2*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse::op_defs::diagonal_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::diagonal {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::DiagonalInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int>(2), frame.get<int>(3),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::DiagonalCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.get<int>(3), frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::DiagonalCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.get<int>(3), frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR}, {phi::Format::COO}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "offset", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "axis1", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "axis2", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.diagonal",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The entries of x whose index on `axis2` is that on `axis1` plus "
        "`offset`, as COO. A last axis along\012the diagonal takes the place of "
        "the two. If both are dense, the result shares the pattern of x;\012"
        "otherwise all its axes are sparse.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::diagonal_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::diagonal

namespace phi::sparse {

phi::Tensor diagonal(const phi::Tensor& x, int offset, int axis1, int axis2) {
  phi::Tensor out;
  phi::detail::Call(op_defs::diagonal::kDef, {&x, &offset, &axis1, &axis2}, {&out});
  return out;
}

phi::Tensor& diagonal_out(
    phi::Tensor& out, const phi::Tensor& x, int offset, int axis1, int axis2) {
  phi::detail::Call(
      op_defs::diagonal::kDef, {&x, &offset, &axis1, &axis2},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// diagonal_Grad(Tensor x, Tensor out, Tensor out_grad, int offset = 0, int axis1 = 0, int axis2 =
// 1) -> Tensor(x_grad)

namespace phi::sparse::op_defs::diagonal_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::diagonal_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& offset = frame.get<int>(3);
  const auto& axis1 = frame.get<int>(4);
  const auto& axis2 = frame.get<int>(5);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const int& A2 = offset;
  const int& A3 = axis1;
  const int& A4 = axis2;
  phi::detail::Call(
      phi::sparse::op_defs::diagonal_grad::kDef, {&A0, &A1, &A2, &A3, &A4},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "offset", .type = phi::ArgumentType::kInt},
    {.name = "axis1", .type = phi::ArgumentType::kInt},
    {.name = "axis2", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.diagonal_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::diagonal::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::diagonal_Grad

// -------------------------------------------------------------------------------------------------
// diagonal_grad(Tensor x, Tensor out_grad, int offset = 0, int axis1 = 0, int axis2 = 1) ->
// Tensor(x_grad)
// kernel: diagonal_coo_grad, diagonal_csr_grad

namespace phi::sparse {
void DiagonalGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/, int /*offset*/,
    int /*axis1*/, int /*axis2*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void DiagonalCooGradKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*out_grad*/, int /*offset*/, int /*axis1*/,
    int /*axis2*/, phi::SparseCooTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void DiagonalCsrGradKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*out_grad*/, int /*offset*/, int /*axis1*/,
    int /*axis2*/, phi::SparseCsrTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::diagonal_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::DiagonalGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.get<int>(3), frame.get<int>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::DiagonalCooGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1), frame.get<int>(2),
      frame.get<int>(3), frame.get<int>(4), frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::DiagonalCsrGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1), frame.get<int>(2),
      frame.get<int>(3), frame.get<int>(4), frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR, phi::Format::COO}, {phi::Format::CSR}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "offset", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "axis1", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "axis2", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.diagonal_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::diagonal_grad

namespace phi::sparse {

phi::Tensor diagonal_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, int offset, int axis1, int axis2) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::diagonal_grad::kDef, {&x, &out_grad, &offset, &axis1, &axis2}, {&x_grad});
  return x_grad;
}

phi::Tensor& diagonal_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad, int offset, int axis1,
    int axis2) {
  phi::detail::Call(
      op_defs::diagonal_grad::kDef, {&x, &out_grad, &offset, &axis1, &axis2},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// eye(Scalar num_rows, Scalar num_columns = -1, DataType dtype = DataType::FLOAT32, Place place =
// Place()) -> Tensor(out)
// kernel: eye_coo

namespace phi::sparse {
void EyeInferMeta(
    const phi::Scalar& /*num_rows*/, const phi::Scalar& /*num_columns*/, phi::DataType /*dtype*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void EyeCooKernel(const DeviceContext&, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse::op_defs::eye {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::EyeInferMeta(
      frame.get<phi::Scalar>(0), frame.get<phi::Scalar>(1), frame.get<phi::DataType>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::EyeCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::COO}, {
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
    {.name = "num_rows", .type = phi::ArgumentType::kScalar},
    {
        .name = "num_columns", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::FLOAT32); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.eye",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 3},
    .doc = "A COO matrix with ones on its diagonal, and int64 indices. "
        "`num_columns` of -1 makes it square.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::eye

namespace phi::sparse {

phi::Tensor eye(
    const phi::Scalar& num_rows, const phi::Scalar& num_columns, phi::DataType dtype,
    const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::eye::kDef, {&num_rows, &num_columns, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& eye_out(
    phi::Tensor& out, const phi::Scalar& num_rows, const phi::Scalar& num_columns,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::eye::kDef, {&num_rows, &num_columns, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// prune(Tensor x, float threshold = 0.0) -> Tensor(out)
// kernel: prune_coo, prune_csr

namespace phi::sparse {
void PruneInferMeta(const phi::MetaTensor& /*x*/, double /*threshold*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void PruneCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, double /*threshold*/,
    phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void PruneCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, double /*threshold*/,
    phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse::op_defs::prune_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::prune {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::PruneInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<double>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::PruneCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0), frame.get<double>(1),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::PruneCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0), frame.get<double>(1),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR}, {phi::Format::CSR}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "threshold", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.prune",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x without the entries whose magnitude is `threshold` or less; by "
        "default, its stored zeros. NaN\012stays. An entry with a dense block goes "
        "only if all of the block would. For a floating x, the\012threshold is "
        "rounded to its dtype.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::prune_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::prune

namespace phi::sparse {

phi::Tensor prune(const phi::Tensor& x, double threshold) {
  phi::Tensor out;
  phi::detail::Call(op_defs::prune::kDef, {&x, &threshold}, {&out});
  return out;
}

phi::Tensor& prune_out(phi::Tensor& out, const phi::Tensor& x, double threshold) {
  phi::detail::Call(
      op_defs::prune::kDef, {&x, &threshold}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// prune_grad(Tensor x, Tensor out, Tensor out_grad, float threshold = 0.0) -> Tensor(x_grad)

namespace phi::sparse::op_defs::prune_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "threshold", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.prune_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::prune::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::prune_grad

namespace phi::sparse {

phi::Tensor prune_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double threshold) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::prune_grad::kDef, {&x, &out, &out_grad, &threshold}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse
