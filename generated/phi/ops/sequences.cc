// Generated from the op specs. Do not edit.

#include "phi/ops/sequences.h"

#include "phi/api/call.h"
#include "phi/ops/joining.h"

// -------------------------------------------------------------------------------------------------
// from_sequences(Tensor[] xs) -> Tensor(out)
// kernel: from_sequences

namespace phi {
void FromSequencesInferMeta(const std::vector<phi::MetaTensor>& /*xs*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FromSequencesKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*xs*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::from_sequences_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::from_sequences {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::FromSequencesInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FromSequencesKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "xs", .type = phi::ArgumentType::kTensorList, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "from_sequences",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "One tensor that holds each tensor of `xs` as a sequence. If they have "
        "LoDs, which must be equally\012deep, those become the lower levels.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::from_sequences_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::from_sequences

namespace phi {

phi::Tensor from_sequences(const std::vector<phi::Tensor>& xs) {
  phi::Tensor out;
  phi::detail::Call(op_defs::from_sequences::kDef, {&xs}, {&out});
  return out;
}

phi::Tensor& from_sequences_out(phi::Tensor& out, const std::vector<phi::Tensor>& xs) {
  phi::detail::Call(op_defs::from_sequences::kDef, {&xs}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// from_sequences_grad(Tensor[] xs, Tensor out, Tensor out_grad) -> Tensor[](xs_grad)

namespace phi::op_defs::from_sequences_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& xs = frame.get<std::vector<phi::Tensor>>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<std::vector<phi::Tensor>>(0)) {
    *Wanted = phi::concat_grad(xs, out_grad, phi::Scalar{0});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "xs", .type = phi::ArgumentType::kTensorList},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "xs_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "from_sequences_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::from_sequences::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::from_sequences_grad

namespace phi {

std::vector<phi::Tensor> from_sequences_grad(
    const std::vector<phi::Tensor>& xs, const phi::Tensor& out, const phi::Tensor& out_grad) {
  std::vector<phi::Tensor> xs_grad;
  phi::detail::Call(op_defs::from_sequences_grad::kDef, {&xs, &out, &out_grad}, {&xs_grad});
  return xs_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// lod_reset(Tensor x, int64_t[] target_lod) -> Tensor(out)
// kernel: reshape

namespace phi {
void LodResetInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*target_lod*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ReshapeKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::lod_reset_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::lod_reset {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LodResetInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ReshapeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "target_lod", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "lod_reset",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of x whose LoD is one level, with the offsets `target_lod`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::lod_reset_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::lod_reset

namespace phi {

phi::Tensor lod_reset(const phi::Tensor& x, const std::vector<int64_t>& target_lod) {
  phi::Tensor out;
  phi::detail::Call(op_defs::lod_reset::kDef, {&x, &target_lod}, {&out});
  return out;
}

phi::Tensor& lod_reset_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& target_lod) {
  phi::detail::Call(
      op_defs::lod_reset::kDef, {&x, &target_lod}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// lod_reset_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] target_lod) -> Tensor(x_grad)

namespace phi::op_defs::lod_reset_grad {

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
    {.name = "target_lod", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "lod_reset_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::lod_reset::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::lod_reset_grad

namespace phi {

phi::Tensor lod_reset_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& target_lod) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::lod_reset_grad::kDef, {&x, &out, &out_grad, &target_lod}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_pool(Tensor x, bool is_test = false, str pooltype = "AVERAGE", float pad_value = 0.0)
// -> Tensor(out), Tensor(max_index)
// kernel: sequence_pool

namespace phi {
void SequencePoolInferMeta(
    const phi::MetaTensor& /*x*/, bool /*is_test*/, const std::string& /*pooltype*/,
    phi::MetaTensor* /*out*/, phi::MetaTensor* /*max_index*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequencePoolKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::string& /*pooltype*/,
    double /*pad_value*/, phi::DenseTensor* /*out*/, phi::DenseTensor* /*max_index*/);
}

namespace phi::op_defs::sequence_pool_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_pool {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequencePoolInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<bool>(1), frame.get<std::string>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequencePoolKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<std::string>(2),
      frame.get<double>(3), frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "pooltype", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("AVERAGE"); }},
    {
        .name = "pad_value", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "max_index", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_pool",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "One row for each sequence of the last level; the upper levels stay. "
        "`pooltype` is \042AVERAGE\042,\012\042SUM\042, \042SQRT\042 (the sum over the root of the "
        "length), \042MAX\042, \042FIRST\042 or \042LAST\042. An empty sequence\012gives "
        "`pad_value`. The gradient of \042MAX\042 goes to the first of the greatest; "
        "`is_test` saves\012the time to find that, and there is then no gradient.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sequence_pool_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_pool

namespace phi {

phi::Tensor sequence_pool(
    const phi::Tensor& x, bool is_test, const std::string& pooltype, double pad_value) {
  phi::Tensor out;
  phi::Tensor max_index;
  phi::detail::Call(
      op_defs::sequence_pool::kDef, {&x, &is_test, &pooltype, &pad_value}, {&out, &max_index});
  return out;
}

phi::Tensor& sequence_pool_out(
    phi::Tensor& out, const phi::Tensor& x, bool is_test, const std::string& pooltype,
    double pad_value) {
  phi::Tensor max_index;
  phi::detail::Call(
      op_defs::sequence_pool::kDef, {&x, &is_test, &pooltype, &pad_value},
      {phi::detail::Output::Into(out, "out"), &max_index});
  return out;
}

std::tuple<phi::Tensor, phi::Tensor> sequence_pool_intermediate(
    const phi::Tensor& x, bool is_test, const std::string& pooltype, double pad_value) {
  phi::Tensor out;
  phi::Tensor max_index;
  phi::detail::Call(
      op_defs::sequence_pool::kDef, {&x, &is_test, &pooltype, &pad_value}, {&out, &max_index});
  return {out, max_index};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_pool_Grad(Tensor x, Tensor out, Tensor max_index, Tensor out_grad, bool is_test =
// false, str pooltype = "AVERAGE", float pad_value = 0.0) -> Tensor(x_grad)

namespace phi::op_defs::sequence_pool_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_pool_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& max_index = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& is_test = frame.get<bool>(4);
  const auto& pooltype = frame.get<std::string>(5);
  const auto& pad_value = frame.get<double>(6);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = static_cast<std::optional<phi::Tensor>>(max_index);
  const phi::Tensor& A2 = out_grad;
  const bool& A3 = is_test;
  const std::string& A4 = pooltype;
  const double& A5 = pad_value;
  phi::detail::Call(
      phi::op_defs::sequence_pool_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "max_index", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "is_test", .type = phi::ArgumentType::kBool},
    {.name = "pooltype", .type = phi::ArgumentType::kString},
    {.name = "pad_value", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_pool_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sequence_pool::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_pool_Grad

// -------------------------------------------------------------------------------------------------
// sequence_pool_grad(Tensor x, Tensor? max_index, Tensor out_grad, bool is_test = false, str
// pooltype = "AVERAGE", float pad_value = 0.0) -> Tensor(x_grad)
// kernel: sequence_pool_grad

namespace phi {
void SequencePoolGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*max_index*/,
    const phi::MetaTensor& /*out_grad*/, bool /*is_test*/, const std::string& /*pooltype*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequencePoolGradKernel(
    const DeviceContext&, const phi::DenseTensor* /*max_index*/,
    const phi::DenseTensor& /*out_grad*/, const std::string& /*pooltype*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::sequence_pool_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequencePoolGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<bool>(3), frame.get<std::string>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequencePoolGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get_if<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<std::string>(4), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "max_index", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "pooltype", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("AVERAGE"); }},
    {
        .name = "pad_value", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_pool_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Each row of `out_grad`, spread over its sequence. Only \042MAX\042 reads "
        "`max_index`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_pool_grad

namespace phi {

phi::Tensor sequence_pool_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& max_index, const phi::Tensor& out_grad,
    bool is_test, const std::string& pooltype, double pad_value) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::sequence_pool_grad::kDef,
      {&x, &max_index, &out_grad, &is_test, &pooltype, &pad_value}, {&x_grad});
  return x_grad;
}

phi::Tensor& sequence_pool_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& max_index,
    const phi::Tensor& out_grad, bool is_test, const std::string& pooltype, double pad_value) {
  phi::detail::Call(
      op_defs::sequence_pool_grad::kDef,
      {&x, &max_index, &out_grad, &is_test, &pooltype, &pad_value},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_softmax(Tensor x) -> Tensor(out)
// kernel: sequence_softmax

namespace phi {
void SequenceSoftmaxInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceSoftmaxKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::sequence_softmax_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_softmax {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceSoftmaxInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceSoftmaxKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_softmax",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The softmax over each sequence of the last level. x is a vector or a "
        "column.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sequence_softmax_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_softmax

namespace phi {

phi::Tensor sequence_softmax(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sequence_softmax::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& sequence_softmax_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::sequence_softmax::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_softmax_Grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::sequence_softmax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_softmax_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const phi::Tensor& A0 = out;
  const phi::Tensor& A1 = out_grad;
  phi::detail::Call(
      phi::op_defs::sequence_softmax_grad::kDef, {&A0, &A1}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sequence_softmax::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_softmax_Grad

// -------------------------------------------------------------------------------------------------
// sequence_softmax_grad(Tensor out, Tensor out_grad) -> Tensor(x_grad)
// kernel: sequence_softmax_grad

namespace phi {
void SequenceSoftmaxGradInferMeta(
    const phi::MetaTensor& /*out*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceSoftmaxGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out*/, const phi::DenseTensor& /*out_grad*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::sequence_softmax_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceSoftmaxGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceSoftmaxGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The gradient of `sequence_softmax`, from its result.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_softmax_grad

namespace phi {

phi::Tensor sequence_softmax_grad(const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sequence_softmax_grad::kDef, {&out, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& sequence_softmax_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::sequence_softmax_grad::kDef, {&out, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_conv(Tensor x, Tensor? padding_data, Tensor filter, int context_length, bool
// padding_trainable = false, int context_start = 0, int context_stride = 1) -> Tensor(out)
// kernel: sequence_conv

namespace phi {
void SequenceConvInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*padding_data*/,
    const phi::MetaTensor& /*filter*/, int /*context_length*/, bool /*padding_trainable*/,
    int /*context_start*/, int /*context_stride*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceConvKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*padding_data*/,
    const phi::DenseTensor& /*filter*/, int /*context_length*/, bool /*padding_trainable*/,
    int /*context_start*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::sequence_conv_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_conv {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceConvInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.get<bool>(4), frame.get<int>(5), frame.get<int>(6),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceConvKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<int>(3),
      frame.get<bool>(4), frame.get<int>(5), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "padding_data", .type = phi::ArgumentType::kOptionalTensor, .sets_dtype = true,
        .is_optional = true},
    {.name = "filter", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "context_length", .type = phi::ArgumentType::kInt},
    {
        .name = "padding_trainable", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "context_start", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "context_stride", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_conv",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each row t of the matrix x, the `context_length` rows from t + "
        "`context_start` on, side by\012side, times the matrix `filter`. Rows "
        "outside of t's last-level sequence are zeros. With\012`padding_trainable` "
        "they are those of `padding_data`, which holds as many rows as a window "
        "can\012reach before a sequence, and then as many as it can reach after. "
        "`context_stride` must be 1.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sequence_conv_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_conv

namespace phi {

phi::Tensor sequence_conv(
    const phi::Tensor& x, const std::optional<phi::Tensor>& padding_data, const phi::Tensor& filter,
    int context_length, bool padding_trainable, int context_start, int context_stride) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::sequence_conv::kDef,
      {&x, &padding_data, &filter, &context_length, &padding_trainable, &context_start, &context_stride},
      {&out});
  return out;
}

phi::Tensor& sequence_conv_out(
    phi::Tensor& out, const phi::Tensor& x, const std::optional<phi::Tensor>& padding_data,
    const phi::Tensor& filter, int context_length, bool padding_trainable, int context_start,
    int context_stride) {
  phi::detail::Call(
      op_defs::sequence_conv::kDef,
      {&x, &padding_data, &filter, &context_length, &padding_trainable, &context_start, &context_stride},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_conv_Grad(Tensor x, Tensor? padding_data, Tensor filter, Tensor out, Tensor out_grad,
// int context_length, bool padding_trainable = false, int context_start = 0, int context_stride =
// 1) -> Tensor(x_grad), Tensor(padding_data_grad), Tensor(filter_grad)

namespace phi::op_defs::sequence_conv_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_conv_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& padding_data = frame.get<std::optional<phi::Tensor>>(1);
  const auto& filter = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& context_length = frame.get<int>(5);
  const auto& padding_trainable = frame.get<bool>(6);
  const auto& context_start = frame.get<int>(7);
  const auto& context_stride = frame.get<int>(8);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = padding_data;
  const phi::Tensor& A2 = filter;
  const phi::Tensor& A3 = out_grad;
  const int& A4 = context_length;
  const bool& A5 = padding_trainable;
  const int& A6 = context_start;
  const int& A7 = context_stride;
  phi::detail::Call(
      phi::op_defs::sequence_conv_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b10111},
    {.parameter = 1, .reads = 0b10111},
    {.parameter = 2, .reads = 0b10111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "padding_data", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "context_length", .type = phi::ArgumentType::kInt},
    {.name = "padding_trainable", .type = phi::ArgumentType::kBool},
    {.name = "context_start", .type = phi::ArgumentType::kInt},
    {.name = "context_stride", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "padding_data_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_conv_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sequence_conv::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_conv_Grad

// -------------------------------------------------------------------------------------------------
// sequence_conv_grad(Tensor x, Tensor? padding_data, Tensor filter, Tensor out_grad, int
// context_length, bool padding_trainable = false, int context_start = 0, int context_stride = 1)
// -> Tensor(x_grad), Tensor(padding_data_grad), Tensor(filter_grad)
// kernel: sequence_conv_grad

namespace phi {
void SequenceConvGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*padding_data*/,
    const phi::MetaTensor& /*filter*/, const phi::MetaTensor& /*out_grad*/, int /*context_length*/,
    bool /*padding_trainable*/, int /*context_start*/, int /*context_stride*/,
    phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*padding_data_grad*/,
    phi::MetaTensor* /*filter_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceConvGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*padding_data*/,
    const phi::DenseTensor& /*filter*/, const phi::DenseTensor& /*out_grad*/,
    int /*context_length*/, bool /*padding_trainable*/, int /*context_start*/,
    phi::DenseTensor* /*x_grad*/, phi::DenseTensor* /*padding_data_grad*/,
    phi::DenseTensor* /*filter_grad*/);
}

namespace phi::op_defs::sequence_conv_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceConvGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<int>(4), frame.get<bool>(5), frame.get<int>(6),
      frame.get<int>(7), frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceConvGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<phi::DenseTensor>(3), frame.get<int>(4), frame.get<bool>(5), frame.get<int>(6),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "padding_data", .type = phi::ArgumentType::kOptionalTensor, .sets_dtype = true,
        .is_optional = true},
    {.name = "filter", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "context_length", .type = phi::ArgumentType::kInt},
    {
        .name = "padding_trainable", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "context_start", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "context_stride", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "padding_data_grad", .is_optional = true},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_conv_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The gradients of `sequence_conv`. `padding_data` has one only with "
        "`padding_trainable`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_conv_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> sequence_conv_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& padding_data, const phi::Tensor& filter,
    const phi::Tensor& out_grad, int context_length, bool padding_trainable, int context_start,
    int context_stride) {
  phi::Tensor x_grad;
  phi::Tensor padding_data_grad;
  phi::Tensor filter_grad;
  phi::detail::Call(
      op_defs::sequence_conv_grad::kDef,
      {&x, &padding_data, &filter, &out_grad, &context_length, &padding_trainable, &context_start, &context_stride},
      {&x_grad, &padding_data_grad, &filter_grad});
  return {x_grad, padding_data_grad, filter_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> sequence_conv_grad_out(
    phi::Tensor& x_grad, phi::Tensor& padding_data_grad, phi::Tensor& filter_grad,
    const phi::Tensor& x, const std::optional<phi::Tensor>& padding_data, const phi::Tensor& filter,
    const phi::Tensor& out_grad, int context_length, bool padding_trainable, int context_start,
    int context_stride) {
  phi::detail::Call(
      op_defs::sequence_conv_grad::kDef,
      {&x, &padding_data, &filter, &out_grad, &context_length, &padding_trainable, &context_start, &context_stride},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(padding_data_grad, "padding_data_grad"), phi::detail::Output::Into(filter_grad, "filter_grad")});
  return {x_grad, padding_data_grad, filter_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_pad(Tensor x, Tensor pad_value, int64_t padded_length = -1) -> Tensor(out),
// Tensor(length)
// kernel: sequence_pad

namespace phi {
void SequencePadInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*pad_value*/, int64_t /*padded_length*/,
    phi::MetaTensor* /*out*/, phi::MetaTensor* /*length*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequencePadKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*pad_value*/,
    phi::DenseTensor* /*out*/, phi::DenseTensor* /*length*/);
}

namespace phi::op_defs::sequence_pad_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_pad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequencePadInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int64_t>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequencePadKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "pad_value", .type = phi::ArgumentType::kTensor, .as_is = true},
    {
        .name = "padded_length", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "length"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_pad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sequences of the last level as a batch [sequences, padded_length, "
        "...], and their int64\012lengths. The upper levels stay. `pad_value` is "
        "one element or one row, and gets no gradient. A\012`padded_length` of -1 "
        "is that of the longest sequence; a shorter one is an error.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sequence_pad_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_pad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> sequence_pad(
    const phi::Tensor& x, const phi::Tensor& pad_value, int64_t padded_length) {
  phi::Tensor out;
  phi::Tensor length;
  phi::detail::Call(op_defs::sequence_pad::kDef, {&x, &pad_value, &padded_length}, {&out, &length});
  return {out, length};
}

std::tuple<phi::Tensor&, phi::Tensor&> sequence_pad_out(
    phi::Tensor& out, phi::Tensor& length, const phi::Tensor& x, const phi::Tensor& pad_value,
    int64_t padded_length) {
  phi::detail::Call(
      op_defs::sequence_pad::kDef, {&x, &pad_value, &padded_length},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(length, "length")});
  return {out, length};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_pad_Grad(Tensor x, Tensor pad_value, Tensor out, Tensor length, Tensor out_grad,
// Tensor length_grad, int64_t padded_length = -1) -> Tensor(x_grad)

namespace phi::op_defs::sequence_pad_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_pad_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  phi::detail::Call(
      phi::op_defs::sequence_pad_grad::kDef, {&A0, &A1}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b010000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "pad_value", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "length", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "length_grad", .type = phi::ArgumentType::kTensor},
    {.name = "padded_length", .type = phi::ArgumentType::kInt64},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_pad_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sequence_pad::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_pad_Grad

// -------------------------------------------------------------------------------------------------
// sequence_pad_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)
// kernel: sequence_pad_grad

namespace phi {
void SequencePadGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequencePadGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::sequence_pad_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequencePadGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequencePadGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_pad_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`out_grad` without its padding.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_pad_grad

namespace phi {

phi::Tensor sequence_pad_grad(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sequence_pad_grad::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& sequence_pad_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::sequence_pad_grad::kDef, {&x, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_unpad(Tensor x, Tensor length) -> Tensor(out)
// kernel: sequence_unpad

namespace phi {
void SequenceUnpadInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*length*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceUnpadKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*length*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::sequence_unpad_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_unpad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceUnpadInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceUnpadKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "length", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_unpad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The inverse of `sequence_pad`: sequence i is the first `length[i]` "
        "rows of x[i]. `length` is\012int32 or int64. If x has a LoD, that gives "
        "the upper levels.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sequence_unpad_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_unpad

namespace phi {

phi::Tensor sequence_unpad(const phi::Tensor& x, const phi::Tensor& length) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sequence_unpad::kDef, {&x, &length}, {&out});
  return out;
}

phi::Tensor& sequence_unpad_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& length) {
  phi::detail::Call(
      op_defs::sequence_unpad::kDef, {&x, &length}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_unpad_Grad(Tensor x, Tensor length, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::sequence_unpad_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_unpad_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  phi::detail::Call(
      phi::op_defs::sequence_unpad_grad::kDef, {&A0, &A1}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "length", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_unpad_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sequence_unpad::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_unpad_Grad

// -------------------------------------------------------------------------------------------------
// sequence_unpad_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)
// kernel: sequence_unpad_grad

namespace phi {
void SequenceUnpadGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceUnpadGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::sequence_unpad_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceUnpadGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceUnpadGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_unpad_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`out_grad`, which has the result's LoD, padded with zeros to the shape "
        "of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_unpad_grad

namespace phi {

phi::Tensor sequence_unpad_grad(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sequence_unpad_grad::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& sequence_unpad_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::sequence_unpad_grad::kDef, {&x, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_mask(Tensor x, Scalar max_len = -1, DataType out_dtype = DataType::INT64) -> Tensor(y)
// kernel: sequence_mask

namespace phi {
void SequenceMaskInferMeta(
    const phi::MetaTensor& /*x*/, const phi::Scalar& /*max_len*/, phi::DataType /*out_dtype*/,
    phi::MetaTensor* /*y*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceMaskKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*y*/);
}

namespace phi::op_defs::sequence_mask {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceMaskInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::Scalar>(1), frame.get<phi::DataType>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceMaskKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "max_len", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "out_dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::INT64); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_mask",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each length in x, `max_len` elements along a new last axis: 1 at "
        "the positions below that\012length, and 0 at the others. A negative "
        "`max_len` is the greatest length.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_mask

namespace phi {

phi::Tensor sequence_mask(
    const phi::Tensor& x, const phi::Scalar& max_len, phi::DataType out_dtype) {
  phi::Tensor y;
  phi::detail::Call(op_defs::sequence_mask::kDef, {&x, &max_len, &out_dtype}, {&y});
  return y;
}

phi::Tensor& sequence_mask_out(
    phi::Tensor& y, const phi::Tensor& x, const phi::Scalar& max_len, phi::DataType out_dtype) {
  phi::detail::Call(
      op_defs::sequence_mask::kDef, {&x, &max_len, &out_dtype},
      {phi::detail::Output::Into(y, "y")});
  return y;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_expand(Tensor x, Tensor y, int ref_level = -1) -> Tensor(out)
// kernel: sequence_expand

namespace phi {
void SequenceExpandInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, int /*ref_level*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceExpandKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    int /*ref_level*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::sequence_expand_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_expand {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceExpandInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceExpandKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {
        .name = "ref_level", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_expand",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Each outermost sequence of x, as often as the sequence in its position "
        "on level `ref_level` of y\012is long. Each copy is a sequence of its own. "
        "If x has no LoD, its rows are repeated, and the\012result has none. Of y "
        "only the LoD is read.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sequence_expand_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_expand

namespace phi {

phi::Tensor sequence_expand(const phi::Tensor& x, const phi::Tensor& y, int ref_level) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sequence_expand::kDef, {&x, &y, &ref_level}, {&out});
  return out;
}

phi::Tensor& sequence_expand_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, int ref_level) {
  phi::detail::Call(
      op_defs::sequence_expand::kDef, {&x, &y, &ref_level},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_expand_Grad(Tensor x, Tensor y, Tensor out, Tensor out_grad, int ref_level = -1) ->
// Tensor(x_grad)

namespace phi::op_defs::sequence_expand_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_expand_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& ref_level = frame.get<int>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = y;
  const phi::Tensor& A2 = out_grad;
  const int& A3 = ref_level;
  phi::detail::Call(
      phi::op_defs::sequence_expand_grad::kDef, {&A0, &A1, &A2, &A3},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "ref_level", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_expand_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sequence_expand::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_expand_Grad

// -------------------------------------------------------------------------------------------------
// sequence_expand_grad(Tensor x, Tensor y, Tensor out_grad, int ref_level = -1) -> Tensor(x_grad)
// kernel: sequence_expand_grad

namespace phi {
void SequenceExpandGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, const phi::MetaTensor& /*out_grad*/,
    int /*ref_level*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceExpandGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*y*/, const phi::DenseTensor& /*out_grad*/,
    int /*ref_level*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::sequence_expand_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceExpandGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceExpandGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<int>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "ref_level", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_expand_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each row of x, the sum of `out_grad` over its copies.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_expand_grad

namespace phi {

phi::Tensor sequence_expand_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad, int ref_level) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::sequence_expand_grad::kDef, {&x, &y, &out_grad, &ref_level}, {&x_grad});
  return x_grad;
}

phi::Tensor& sequence_expand_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad,
    int ref_level) {
  phi::detail::Call(
      op_defs::sequence_expand_grad::kDef, {&x, &y, &out_grad, &ref_level},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_reverse(Tensor x) -> Tensor(out)
// kernel: sequence_reverse

namespace phi {
void SequenceReverseInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceReverseKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::sequence_reverse_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_reverse {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceReverseInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceReverseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_reverse",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x with the rows of each last-level sequence in reverse order.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sequence_reverse_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_reverse

namespace phi {

phi::Tensor sequence_reverse(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sequence_reverse::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& sequence_reverse_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::sequence_reverse::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_reverse_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::sequence_reverse_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::sequence_reverse(out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_reverse_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sequence_reverse::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_reverse_grad

namespace phi {

phi::Tensor sequence_reverse_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sequence_reverse_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_concat(Tensor[] xs) -> Tensor(out)
// kernel: sequence_concat

namespace phi {
void SequenceConcatInferMeta(const std::vector<phi::MetaTensor>& /*xs*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceConcatKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*xs*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::sequence_concat_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_concat {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceConcatInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceConcatKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "xs", .type = phi::ArgumentType::kTensorList, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_concat",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Sequence i of the last level is that of each tensor of `xs`, one after "
        "the other, in the dtype\012that they promote to. The upper levels must be "
        "the same in all, and stay.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sequence_concat_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_concat

namespace phi {

phi::Tensor sequence_concat(const std::vector<phi::Tensor>& xs) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sequence_concat::kDef, {&xs}, {&out});
  return out;
}

phi::Tensor& sequence_concat_out(phi::Tensor& out, const std::vector<phi::Tensor>& xs) {
  phi::detail::Call(op_defs::sequence_concat::kDef, {&xs}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_concat_Grad(Tensor[] xs, Tensor out, Tensor out_grad) -> Tensor[](xs_grad)

namespace phi::op_defs::sequence_concat_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sequence_concat_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& xs = frame.get<std::vector<phi::Tensor>>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const std::vector<phi::Tensor>& A0 = xs;
  const phi::Tensor& A1 = out_grad;
  phi::detail::Call(
      phi::op_defs::sequence_concat_grad::kDef, {&A0, &A1},
      {frame.output<std::vector<phi::Tensor>>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "xs", .type = phi::ArgumentType::kTensorList},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "xs_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_concat_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sequence_concat::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_concat_Grad

// -------------------------------------------------------------------------------------------------
// sequence_concat_grad(Tensor[] xs, Tensor out_grad) -> Tensor[](xs_grad)
// kernel: sequence_concat_grad

namespace phi {
void SequenceConcatGradInferMeta(
    const std::vector<phi::MetaTensor>& /*xs*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensorList* /*xs_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceConcatGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/,
    std::vector<phi::DenseTensor*> /*xs_grad*/);
}

namespace phi::op_defs::sequence_concat_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceConcatGradInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceConcatGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "xs", .type = phi::ArgumentType::kTensorList, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "xs_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_concat_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`out_grad` dealt out to tensors like those of `xs`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_concat_grad

namespace phi {

std::vector<phi::Tensor> sequence_concat_grad(
    const std::vector<phi::Tensor>& xs, const phi::Tensor& out_grad) {
  std::vector<phi::Tensor> xs_grad;
  phi::detail::Call(op_defs::sequence_concat_grad::kDef, {&xs, &out_grad}, {&xs_grad});
  return xs_grad;
}

std::vector<phi::Tensor>& sequence_concat_grad_out(
    std::vector<phi::Tensor>& xs_grad, const std::vector<phi::Tensor>& xs,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::sequence_concat_grad::kDef, {&xs, &out_grad},
      {phi::detail::Output::Into(xs_grad, "xs_grad")});
  return xs_grad;
}

}  // namespace phi
