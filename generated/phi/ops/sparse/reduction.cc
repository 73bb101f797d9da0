// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/reduction.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// sum(Tensor x, int64_t[] axis = {}, DataType dtype = DataType::UNDEFINED, bool keepdim = false)
// -> Tensor(out)
// kernel: sum_sparse

namespace phi::sparse {
void SumInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, phi::DataType /*dtype*/,
    bool /*keepdim*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SumSparseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    bool /*keepdim*/, phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::sum_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::sum {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SumInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.get<phi::DataType>(2), frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::SumSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<bool>(3),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::SumSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<bool>(3),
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
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::UNDEFINED); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sum",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sum over the axes in `axis`, or over all if it is empty, in the "
        "format of x. An entry is\012stored wherever one was summed. COO needs one "
        "sparse axis and CSR two, so the last summed ones\012stay, with size 1, if "
        "there would be fewer. Dtypes are as in the dense `sum`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::sum_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sum

namespace phi::sparse {

phi::Tensor sum(
    const phi::Tensor& x, const std::vector<int64_t>& axis, phi::DataType dtype, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sum::kDef, {&x, &axis, &dtype, &keepdim}, {&out});
  return out;
}

phi::Tensor& sum_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, phi::DataType dtype,
    bool keepdim) {
  phi::detail::Call(
      op_defs::sum::kDef, {&x, &axis, &dtype, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// sum_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, DataType dtype =
// DataType::UNDEFINED, bool keepdim = false) -> Tensor(x_grad)

namespace phi::sparse::op_defs::sum_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::sum_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  const auto& keepdim = frame.get<bool>(5);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int64_t>& A2 = axis;
  const bool& A3 = keepdim;
  phi::detail::Call(
      phi::sparse::op_defs::sum_grad::kDef, {&A0, &A1, &A2, &A3}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "dtype", .type = phi::ArgumentType::kDataType},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::sum::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sum_Grad

// -------------------------------------------------------------------------------------------------
// sum_grad(Tensor x, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)
// kernel: sum_sparse_grad

namespace phi::sparse {
void SparseReduceGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int64_t>& /*axis*/, bool /*keepdim*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SumSparseGradKernel(
    const DeviceContext&, const phi::SparseTensor& /*out_grad*/,
    const std::vector<int64_t>& /*axis*/, bool /*keepdim*/, phi::SparseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::sum_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseReduceGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::SumSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<bool>(3),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::SumSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<bool>(3),
      frame.output<phi::SparseCsrTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sum_grad

namespace phi::sparse {

phi::Tensor sum_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& axis,
    bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sum_grad::kDef, {&x, &out_grad, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

phi::Tensor& sum_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::sum_grad::kDef, {&x, &out_grad, &axis, &keepdim},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// mean(Tensor x, int64_t[] axis = {}, bool keepdim = false) -> Tensor(out)
// kernel: mean_sparse

namespace phi::sparse {
void SparseReduceInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MeanSparseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    bool /*keepdim*/, phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::mean_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::mean {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseReduceInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::MeanSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::MeanSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR}, {phi::Format::CSR}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.mean",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The mean of the stored values over the axes in `axis`: absent entries "
        "count neither in the sum nor\012in the divisor. The result has the shape "
        "and pattern of `sum`. That of integers truncates.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::mean_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::mean

namespace phi::sparse {

phi::Tensor mean(const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::mean::kDef, {&x, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& mean_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::mean::kDef, {&x, &axis, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// mean_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)

namespace phi::sparse::op_defs::mean_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::mean_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  const auto& keepdim = frame.get<bool>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int64_t>& A2 = axis;
  const bool& A3 = keepdim;
  phi::detail::Call(
      phi::sparse::op_defs::mean_grad::kDef, {&A0, &A1, &A2, &A3}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.mean_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::mean::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::mean_Grad

// -------------------------------------------------------------------------------------------------
// mean_grad(Tensor x, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)
// kernel: mean_sparse_grad

namespace phi::sparse {
void SparseReduceGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int64_t>& /*axis*/, bool /*keepdim*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MeanSparseGradKernel(
    const DeviceContext&, const phi::SparseTensor& /*out_grad*/,
    const std::vector<int64_t>& /*axis*/, bool /*keepdim*/, phi::SparseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::mean_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseReduceGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::MeanSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<bool>(3),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::MeanSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<bool>(3),
      frame.output<phi::SparseCsrTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.mean_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::mean_grad

namespace phi::sparse {

phi::Tensor mean_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& axis,
    bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::mean_grad::kDef, {&x, &out_grad, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

phi::Tensor& mean_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::mean_grad::kDef, {&x, &out_grad, &axis, &keepdim},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// max(Tensor x, int64_t[] axis = {}, bool keepdim = false) -> Tensor(out)
// kernel: extreme_sparse

namespace phi::sparse {
void SparseExtremeInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ExtremeSparseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    bool /*keepdim*/, int64_t, phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::max_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::max {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseExtremeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ExtremeSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<bool>(2), 0,
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ExtremeSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<bool>(2), 0,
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.max",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The greatest of the stored values over the axes in `axis`, or NaN if "
        "any is. Absent entries do not\012count as 0. The result has the shape and "
        "pattern of `sum`. Ties share the gradient evenly.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::max_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::max

namespace phi::sparse {

phi::Tensor max(const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::max::kDef, {&x, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& max_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::max::kDef, {&x, &axis, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// max_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)

namespace phi::sparse::op_defs::max_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::max_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  const auto& keepdim = frame.get<bool>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int64_t>& A3 = axis;
  const bool& A4 = keepdim;
  phi::detail::Call(
      phi::sparse::op_defs::max_grad::kDef, {&A0, &A1, &A2, &A3, &A4},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.max_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::max::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::max_Grad

// -------------------------------------------------------------------------------------------------
// max_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)
// kernel: extreme_sparse_grad

namespace phi::sparse {
void SparseExtremeGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ExtremeSparseGradKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const phi::SparseTensor& /*out*/,
    const phi::SparseTensor& /*out_grad*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::SparseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::max_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseExtremeGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<bool>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ExtremeSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<phi::SparseCooTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<bool>(4),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ExtremeSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<phi::SparseCsrTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<bool>(4),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR, phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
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
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.max_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::max_grad

namespace phi::sparse {

phi::Tensor max_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::max_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

phi::Tensor& max_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::max_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// min(Tensor x, int64_t[] axis = {}, bool keepdim = false) -> Tensor(out)
// kernel: extreme_sparse

namespace phi::sparse {
void SparseExtremeInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ExtremeSparseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    bool /*keepdim*/, int64_t, phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::min_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::min {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseExtremeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ExtremeSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<bool>(2), 1,
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ExtremeSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<bool>(2), 1,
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.min",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The least of the stored values over the axes in `axis`, or NaN if any "
        "is. Absent entries do not\012count as 0. The result has the shape and "
        "pattern of `sum`. Ties share the gradient evenly.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::min_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::min

namespace phi::sparse {

phi::Tensor min(const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::min::kDef, {&x, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& min_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::min::kDef, {&x, &axis, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// min_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)

namespace phi::sparse::op_defs::min_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::min_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  const auto& keepdim = frame.get<bool>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int64_t>& A3 = axis;
  const bool& A4 = keepdim;
  phi::detail::Call(
      phi::sparse::op_defs::min_grad::kDef, {&A0, &A1, &A2, &A3, &A4},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.min_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::min::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::min_Grad

// -------------------------------------------------------------------------------------------------
// min_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)
// kernel: extreme_sparse_grad

namespace phi::sparse {
void SparseExtremeGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void ExtremeSparseGradKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const phi::SparseTensor& /*out*/,
    const phi::SparseTensor& /*out_grad*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::SparseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::min_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseExtremeGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<bool>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::ExtremeSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<phi::SparseCooTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<bool>(4),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::ExtremeSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<phi::SparseCsrTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<bool>(4),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR, phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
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
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.min_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::min_grad

namespace phi::sparse {

phi::Tensor min_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::min_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

phi::Tensor& min_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::min_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi::sparse
