// Generated from the op specs. Do not edit.

#include "phi/ops/scatter.h"

#include "phi/api/call.h"
#include "phi/ops/creation.h"
#include "phi/ops/indexing.h"

// -------------------------------------------------------------------------------------------------
// gather_nd(Tensor x, Tensor index) -> Tensor(out)
// kernel: gather_nd

namespace phi {
void GatherNdInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void GatherNdKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*index*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::gather_nd_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::gather_nd {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::GatherNdInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::GatherNdKernel<T, DeviceContext>(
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
    {.name = "index", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "gather_nd",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The slice of x at each tuple along the last axis of `index`, which is "
        "int32 or int64. A tuple of\012k indices counts along the first k axes of "
        "x, and negative ones count from the end.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::gather_nd_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::gather_nd

namespace phi {

phi::Tensor gather_nd(const phi::Tensor& x, const phi::Tensor& index) {
  phi::Tensor out;
  phi::detail::Call(op_defs::gather_nd::kDef, {&x, &index}, {&out});
  return out;
}

phi::Tensor& gather_nd_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index) {
  phi::detail::Call(
      op_defs::gather_nd::kDef, {&x, &index}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// gather_nd_Grad(Tensor x, Tensor index, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::gather_nd_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::gather_nd_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& index = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = index;
  const phi::Tensor& A2 = out_grad;
  phi::detail::Call(
      phi::op_defs::gather_nd_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "gather_nd_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::gather_nd::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::gather_nd_Grad

// -------------------------------------------------------------------------------------------------
// gather_nd_grad(Tensor x, Tensor index, Tensor out_grad) -> Tensor(x_grad)
// kernel: gather_nd_grad

namespace phi {
void GatherNdGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void GatherNdGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*index*/, const phi::DenseTensor& /*out_grad*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::gather_nd_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::GatherNdGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::GatherNdGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(0));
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
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "gather_nd_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros in the shape of x, with each slice of `out_grad` added at its "
        "tuple.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::gather_nd_grad

namespace phi {

phi::Tensor gather_nd_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::gather_nd_grad::kDef, {&x, &index, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& gather_nd_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& index,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::gather_nd_grad::kDef, {&x, &index, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// scatter_nd_add(Tensor x, Tensor index, Tensor updates) -> Tensor(out)
// kernel: scatter_nd_add

namespace phi {
void ScatterNdAddInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/,
    const phi::MetaTensor& /*updates*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ScatterNdAddKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*index*/,
    const phi::DenseTensor& /*updates*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::scatter_nd_add_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::scatter_nd_add {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ScatterNdAddInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ScatterNdAddKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "updates", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scatter_nd_add",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x, with each slice of `updates` added where `gather_nd` would take it "
        "from.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::scatter_nd_add_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::scatter_nd_add

namespace phi {

phi::Tensor scatter_nd_add(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates) {
  phi::Tensor out;
  phi::detail::Call(op_defs::scatter_nd_add::kDef, {&x, &index, &updates}, {&out});
  return out;
}

phi::Tensor& scatter_nd_add_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates) {
  phi::detail::Call(
      op_defs::scatter_nd_add::kDef, {&x, &index, &updates},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// scatter_nd_add_grad(Tensor x, Tensor index, Tensor updates, Tensor out, Tensor out_grad) ->
// Tensor(x_grad), Tensor(updates_grad)

namespace phi::op_defs::scatter_nd_add_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& index = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::gather_nd(out_grad, index);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b10000},
    {.parameter = 2, .reads = 0b10010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "updates", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "updates_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scatter_nd_add_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::scatter_nd_add::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::scatter_nd_add_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> scatter_nd_add_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates,
    const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor updates_grad;
  phi::detail::Call(
      op_defs::scatter_nd_add_grad::kDef, {&x, &index, &updates, &out, &out_grad},
      {&x_grad, &updates_grad});
  return {x_grad, updates_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// scatter_overwrite_grad(Tensor index, Tensor out_grad) -> Tensor(updates_grad)
// kernel: scatter_overwrite_grad

namespace phi {
void ScatterOverwriteGradInferMeta(
    const phi::MetaTensor& /*index*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensor* /*updates_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ScatterOverwriteGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*index*/, const phi::DenseTensor& /*out_grad*/,
    phi::DenseTensor* /*updates_grad*/);
}

namespace phi::op_defs::scatter_overwrite_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ScatterOverwriteGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ScatterOverwriteGradKernel<T, DeviceContext>(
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
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "updates_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scatter_overwrite_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The rows of `out_grad` at `index`, with zeros for each index that a "
        "later one repeats.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::scatter_overwrite_grad

namespace phi {

[[maybe_unused]] static phi::Tensor scatter_overwrite_grad(const phi::Tensor& index, const phi::Tensor& out_grad) {
  phi::Tensor updates_grad;
  phi::detail::Call(op_defs::scatter_overwrite_grad::kDef, {&index, &out_grad}, {&updates_grad});
  return updates_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// scatter(Tensor x, Tensor index, Tensor updates, bool overwrite = true) -> Tensor(out)
// kernel: scatter

namespace phi {
void ScatterInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/,
    const phi::MetaTensor& /*updates*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ScatterKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*index*/,
    const phi::DenseTensor& /*updates*/, bool /*overwrite*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::scatter_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::scatter {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ScatterInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ScatterKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "updates", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "overwrite", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scatter",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x, with the rows at `index` replaced by those of `updates`. `index` is "
        "as in `gather`. A row\012that it names several times gets the last of its "
        "updates or, without `overwrite`, their sum.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::scatter_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::scatter

namespace phi {

phi::Tensor scatter(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates, bool overwrite) {
  phi::Tensor out;
  phi::detail::Call(op_defs::scatter::kDef, {&x, &index, &updates, &overwrite}, {&out});
  return out;
}

phi::Tensor& scatter_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates,
    bool overwrite) {
  phi::detail::Call(
      op_defs::scatter::kDef, {&x, &index, &updates, &overwrite},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& scatter_(
    phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates, bool overwrite) {
  phi::detail::Call(
      op_defs::scatter::kDef, {&x, &index, &updates, &overwrite},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// scatter_grad(Tensor x, Tensor index, Tensor updates, Tensor out, Tensor out_grad, bool
// overwrite = true) -> Tensor(x_grad), Tensor(updates_grad)

namespace phi::op_defs::scatter_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& index = frame.get<phi::Tensor>(1);
  const auto& updates = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& overwrite = frame.get<bool>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::scatter(out_grad, index, phi::zeros_like(updates, phi::DataType::UNDEFINED, phi::Place{phi::Place()}), true);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        (overwrite ? phi::scatter_overwrite_grad(index, out_grad) : phi::gather(out_grad, index, phi::Scalar{0}));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b10010},
    {.parameter = 2, .reads = 0b10010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "updates", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "overwrite", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "updates_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scatter_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::scatter::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::scatter_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> scatter_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates,
    const phi::Tensor& out, const phi::Tensor& out_grad, bool overwrite) {
  phi::Tensor x_grad;
  phi::Tensor updates_grad;
  phi::detail::Call(
      op_defs::scatter_grad::kDef, {&x, &index, &updates, &out, &out_grad, &overwrite},
      {&x_grad, &updates_grad});
  return {x_grad, updates_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// index_add(Tensor x, Tensor index, Tensor add_value, int axis = 0) -> Tensor(out)
// kernel: index_add

namespace phi {
void IndexAddInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/,
    const phi::MetaTensor& /*add_value*/, int /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void IndexAddKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*index*/,
    const phi::DenseTensor& /*add_value*/, int /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::index_add_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::index_add {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::IndexAddInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::IndexAddKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<int>(3),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "add_value", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "index_add",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x, with each slice of `add_value` along `axis` added where `gather` "
        "would take it from.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::index_add_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::index_add

namespace phi {

phi::Tensor index_add(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& add_value, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::index_add::kDef, {&x, &index, &add_value, &axis}, {&out});
  return out;
}

phi::Tensor& index_add_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& add_value,
    int axis) {
  phi::detail::Call(
      op_defs::index_add::kDef, {&x, &index, &add_value, &axis},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& index_add_(
    phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& add_value, int axis) {
  phi::detail::Call(
      op_defs::index_add::kDef, {&x, &index, &add_value, &axis},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// index_add_grad(Tensor x, Tensor index, Tensor add_value, Tensor out, Tensor out_grad, int axis
// = 0) -> Tensor(x_grad), Tensor(add_value_grad)

namespace phi::op_defs::index_add_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& index = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& axis = frame.get<int>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::gather(out_grad, index, static_cast<phi::Scalar>(axis));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b10000},
    {.parameter = 2, .reads = 0b10010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "add_value", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "add_value_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "index_add_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::index_add::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::index_add_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> index_add_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& add_value,
    const phi::Tensor& out, const phi::Tensor& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::Tensor add_value_grad;
  phi::detail::Call(
      op_defs::index_add_grad::kDef, {&x, &index, &add_value, &out, &out_grad, &axis},
      {&x_grad, &add_value_grad});
  return {x_grad, add_value_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// index_put_value_grad(Tensor[] indices, Tensor value, Tensor out_grad, bool accumulate = false)
// -> Tensor(value_grad)
// kernel: index_put_value_grad

namespace phi {
void IndexPutValueGradInferMeta(
    const std::vector<phi::MetaTensor>& /*indices*/, const phi::MetaTensor& /*value*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*value_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void IndexPutValueGradKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*indices*/,
    const phi::DenseTensor& /*out_grad*/, bool /*accumulate*/, phi::DenseTensor* /*value_grad*/);
}

namespace phi::op_defs::index_put_value_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::IndexPutValueGradInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.get<phi::MetaTensor>(2), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::IndexPutValueGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.get<phi::DenseTensor>(2), frame.get<bool>(3), frame.output<phi::DenseTensor>(0));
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
    {.name = "indices", .type = phi::ArgumentType::kTensorList},
    {.name = "value", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "accumulate", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "value_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "index_put_value_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each element of `value`, the sum of `out_grad` over the places "
        "that it reached.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::index_put_value_grad

namespace phi {

[[maybe_unused]] static phi::Tensor index_put_value_grad(
    const std::vector<phi::Tensor>& indices, const phi::Tensor& value, const phi::Tensor& out_grad,
    bool accumulate) {
  phi::Tensor value_grad;
  phi::detail::Call(
      op_defs::index_put_value_grad::kDef, {&indices, &value, &out_grad, &accumulate},
      {&value_grad});
  return value_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// index_put(Tensor x, Tensor[] indices, Tensor value, bool accumulate = false) -> Tensor(out)
// kernel: index_put

namespace phi {
void IndexPutInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<phi::MetaTensor>& /*indices*/,
    const phi::MetaTensor& /*value*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void IndexPutKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/,
    const std::vector<const phi::DenseTensor*>& /*indices*/, const phi::DenseTensor& /*value*/,
    bool /*accumulate*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::index_put_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::index_put {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::IndexPutInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<phi::MetaTensor>>(1),
      frame.get<phi::MetaTensor>(2), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::IndexPutKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<const phi::DenseTensor*>>(1), frame.get<phi::DenseTensor>(2),
      frame.get<bool>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "indices", .type = phi::ArgumentType::kTensorList},
    {.name = "value", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "accumulate", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "index_put",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x after NumPy's `x[tuple(indices)] = value`. The indices count along "
        "the first axes of x. Each\012is int32 or int64, and they broadcast "
        "together; a bool mask stands for the indices of its true\012elements. "
        "`value` broadcasts to what they pick. An element that is picked "
        "several times gets the\012last of its values or, with `accumulate`, has "
        "them all added to it.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::index_put_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::index_put

namespace phi {

phi::Tensor index_put(
    const phi::Tensor& x, const std::vector<phi::Tensor>& indices, const phi::Tensor& value,
    bool accumulate) {
  phi::Tensor out;
  phi::detail::Call(op_defs::index_put::kDef, {&x, &indices, &value, &accumulate}, {&out});
  return out;
}

phi::Tensor& index_put_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<phi::Tensor>& indices,
    const phi::Tensor& value, bool accumulate) {
  phi::detail::Call(
      op_defs::index_put::kDef, {&x, &indices, &value, &accumulate},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& index_put_(
    phi::Tensor& x, const std::vector<phi::Tensor>& indices, const phi::Tensor& value,
    bool accumulate) {
  phi::detail::Call(
      op_defs::index_put::kDef, {&x, &indices, &value, &accumulate},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// index_put_grad(Tensor x, Tensor[] indices, Tensor value, Tensor out, Tensor out_grad, bool
// accumulate = false) -> Tensor(x_grad), Tensor(value_grad)

namespace phi::op_defs::index_put_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& indices = frame.get<std::vector<phi::Tensor>>(1);
  const auto& value = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& accumulate = frame.get<bool>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        (accumulate ? out_grad : phi::index_put(out_grad, indices, phi::detail::NumberFor(out_grad, phi::Scalar{0}), false));
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::index_put_value_grad(indices, value, out_grad, accumulate);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b10010},
    {.parameter = 2, .reads = 0b10010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensorList},
    {.name = "value", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "accumulate", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "value_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "index_put_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::index_put::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::index_put_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> index_put_grad(
    const phi::Tensor& x, const std::vector<phi::Tensor>& indices, const phi::Tensor& value,
    const phi::Tensor& out, const phi::Tensor& out_grad, bool accumulate) {
  phi::Tensor x_grad;
  phi::Tensor value_grad;
  phi::detail::Call(
      op_defs::index_put_grad::kDef, {&x, &indices, &value, &out, &out_grad, &accumulate},
      {&x_grad, &value_grad});
  return {x_grad, value_grad};
}

}  // namespace phi
