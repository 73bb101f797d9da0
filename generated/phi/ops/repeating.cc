// Generated from the op specs. Do not edit.

#include "phi/ops/repeating.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// tile(Tensor x, int64_t[] repeat_times = {}) -> Tensor(out)
// kernel: tile

namespace phi {
void TileInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*repeat_times*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TileKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::tile_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::tile {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TileInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TileKernel<T, DeviceContext>(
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
    {
        .name = "repeat_times", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tile",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x repeated as a whole, `repeat_times[i]` times along axis i. The "
        "shorter of that list and the\012shape of x gets ones in front.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::tile_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tile

namespace phi {

phi::Tensor tile(const phi::Tensor& x, const std::vector<int64_t>& repeat_times) {
  phi::Tensor out;
  phi::detail::Call(op_defs::tile::kDef, {&x, &repeat_times}, {&out});
  return out;
}

phi::Tensor& tile_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& repeat_times) {
  phi::detail::Call(
      op_defs::tile::kDef, {&x, &repeat_times}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tile_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] repeat_times = {}) -> Tensor(x_grad)

namespace phi::op_defs::tile_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::tile_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& repeat_times = frame.get<std::vector<int64_t>>(3);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int64_t>& A2 = repeat_times;
  phi::detail::Call(phi::op_defs::tile_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "repeat_times", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tile_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::tile::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tile_Grad

// -------------------------------------------------------------------------------------------------
// tile_grad(Tensor x, Tensor out_grad, int64_t[] repeat_times = {}) -> Tensor(x_grad)
// kernel: tile_grad

namespace phi {
void TileGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int64_t>& /*repeat_times*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TileGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::tile_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TileGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TileGradKernel<T, DeviceContext>(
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
    {
        .name = "repeat_times", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tile_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sum of the tiles of `out_grad`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tile_grad

namespace phi {

phi::Tensor tile_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& repeat_times) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::tile_grad::kDef, {&x, &out_grad, &repeat_times}, {&x_grad});
  return x_grad;
}

phi::Tensor& tile_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& repeat_times) {
  phi::detail::Call(
      op_defs::tile_grad::kDef, {&x, &out_grad, &repeat_times},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// repeat_interleave(Tensor x, int repeats, int axis = 0) -> Tensor(out)
// kernel: repeat_interleave

namespace phi {
void RepeatInterleaveInferMeta(
    const phi::MetaTensor& /*x*/, int /*repeats*/, int /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RepeatInterleaveKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*repeats*/, int /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::repeat_interleave_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::repeat_interleave {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RepeatInterleaveInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RepeatInterleaveKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.output<phi::DenseTensor>(0));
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
    {.name = "repeats", .type = phi::ArgumentType::kInt},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "repeat_interleave",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x with each slice along `axis` repeated `repeats` times in a row.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::repeat_interleave_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::repeat_interleave

namespace phi {

phi::Tensor repeat_interleave(const phi::Tensor& x, int repeats, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::repeat_interleave::kDef, {&x, &repeats, &axis}, {&out});
  return out;
}

phi::Tensor& repeat_interleave_out(phi::Tensor& out, const phi::Tensor& x, int repeats, int axis) {
  phi::detail::Call(
      op_defs::repeat_interleave::kDef, {&x, &repeats, &axis},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// repeat_interleave_Grad(Tensor x, Tensor out, Tensor out_grad, int repeats, int axis = 0) ->
// Tensor(x_grad)

namespace phi::op_defs::repeat_interleave_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::repeat_interleave_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& repeats = frame.get<int>(3);
  const auto& axis = frame.get<int>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const int& A2 = repeats;
  const int& A3 = axis;
  phi::detail::Call(
      phi::op_defs::repeat_interleave_grad::kDef, {&A0, &A1, &A2, &A3},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "repeats", .type = phi::ArgumentType::kInt},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "repeat_interleave_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::repeat_interleave::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::repeat_interleave_Grad

// -------------------------------------------------------------------------------------------------
// repeat_interleave_grad(Tensor x, Tensor out_grad, int repeats, int axis = 0) -> Tensor(x_grad)
// kernel: repeat_interleave_grad

namespace phi {
void RepeatInterleaveGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/, int /*repeats*/,
    int /*axis*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RepeatInterleaveGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, int /*repeats*/, int /*axis*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::repeat_interleave_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RepeatInterleaveGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.get<int>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RepeatInterleaveGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1), frame.get<int>(2),
      frame.get<int>(3), frame.output<phi::DenseTensor>(0));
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
    {.name = "repeats", .type = phi::ArgumentType::kInt},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "repeat_interleave_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sum of the repeats of each slice in `out_grad`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::repeat_interleave_grad

namespace phi {

phi::Tensor repeat_interleave_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, int repeats, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::repeat_interleave_grad::kDef, {&x, &out_grad, &repeats, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& repeat_interleave_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad, int repeats, int axis) {
  phi::detail::Call(
      op_defs::repeat_interleave_grad::kDef, {&x, &out_grad, &repeats, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// repeat_interleave_with_tensor_index(Tensor x, Tensor repeats, int axis = 0) -> Tensor(out)
// kernel: repeat_each

namespace phi {
void RepeatEachInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*repeats*/, int /*axis*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RepeatEachKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*repeats*/,
    int /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::repeat_interleave_with_tensor_index_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::repeat_interleave_with_tensor_index {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RepeatEachInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RepeatEachKernel<T, DeviceContext>(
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
    {.name = "repeats", .type = phi::ArgumentType::kTensor},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "repeat_interleave_with_tensor_index",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x with slice i along `axis` repeated `repeats[i]` times, for an int32 "
        "or int64 vector.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::repeat_interleave_with_tensor_index_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::repeat_interleave_with_tensor_index

namespace phi {

phi::Tensor repeat_interleave_with_tensor_index(
    const phi::Tensor& x, const phi::Tensor& repeats, int axis) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::repeat_interleave_with_tensor_index::kDef, {&x, &repeats, &axis}, {&out});
  return out;
}

phi::Tensor& repeat_interleave_with_tensor_index_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& repeats, int axis) {
  phi::detail::Call(
      op_defs::repeat_interleave_with_tensor_index::kDef, {&x, &repeats, &axis},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// repeat_interleave_with_tensor_index_Grad(Tensor x, Tensor repeats, Tensor out, Tensor out_grad,
// int axis = 0) -> Tensor(x_grad)

namespace phi::op_defs::repeat_interleave_with_tensor_index_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::repeat_interleave_with_tensor_index_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& repeats = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = repeats;
  const phi::Tensor& A2 = out_grad;
  const int& A3 = axis;
  phi::detail::Call(
      phi::op_defs::repeat_interleave_with_tensor_index_grad::kDef, {&A0, &A1, &A2, &A3},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "repeats", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "repeat_interleave_with_tensor_index_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::repeat_interleave_with_tensor_index::kDef, .inputs = kInputs,
        .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::repeat_interleave_with_tensor_index_Grad

// -------------------------------------------------------------------------------------------------
// repeat_interleave_with_tensor_index_grad(Tensor x, Tensor repeats, Tensor out_grad, int axis =
// 0) -> Tensor(x_grad)
// kernel: repeat_each_grad

namespace phi {
void RepeatEachGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*repeats*/,
    const phi::MetaTensor& /*out_grad*/, int /*axis*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RepeatEachGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*repeats*/, const phi::DenseTensor& /*out_grad*/,
    int /*axis*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::repeat_interleave_with_tensor_index_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RepeatEachGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RepeatEachGradKernel<T, DeviceContext>(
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
    {.name = "repeats", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "repeat_interleave_with_tensor_index_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sum of the repeats of each slice in `out_grad`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::repeat_interleave_with_tensor_index_grad

namespace phi {

phi::Tensor repeat_interleave_with_tensor_index_grad(
    const phi::Tensor& x, const phi::Tensor& repeats, const phi::Tensor& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::repeat_interleave_with_tensor_index_grad::kDef, {&x, &repeats, &out_grad, &axis},
      {&x_grad});
  return x_grad;
}

phi::Tensor& repeat_interleave_with_tensor_index_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& repeats,
    const phi::Tensor& out_grad, int axis) {
  phi::detail::Call(
      op_defs::repeat_interleave_with_tensor_index_grad::kDef, {&x, &repeats, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// broadcast_tensors(Tensor[] input) -> Tensor[](out)
// kernel: broadcast_tensors

namespace phi {
void BroadcastTensorsInferMeta(
    const std::vector<phi::MetaTensor>& /*input*/, phi::MetaTensorList* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void BroadcastTensorsKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*input*/,
    std::vector<phi::DenseTensor*> /*out*/);
}

namespace phi::op_defs::broadcast_tensors_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::broadcast_tensors {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::BroadcastTensorsInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::BroadcastTensorsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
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
    {.name = "input", .type = phi::ArgumentType::kTensorList, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_list = true, .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "broadcast_tensors",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of each tensor in the shape that all of them broadcast to.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::broadcast_tensors_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::broadcast_tensors

namespace phi {

std::vector<phi::Tensor> broadcast_tensors(const std::vector<phi::Tensor>& input) {
  std::vector<phi::Tensor> out;
  phi::detail::Call(op_defs::broadcast_tensors::kDef, {&input}, {&out});
  return out;
}

std::vector<phi::Tensor>& broadcast_tensors_out(
    std::vector<phi::Tensor>& out, const std::vector<phi::Tensor>& input) {
  phi::detail::Call(
      op_defs::broadcast_tensors::kDef, {&input}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// broadcast_tensors_grad(Tensor[] input, Tensor[] out, Tensor[] out_grad) -> Tensor[](input_grad)

namespace phi::op_defs::broadcast_tensors_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<std::vector<phi::Tensor>>(2);
  if (auto* Wanted = frame.output<std::vector<phi::Tensor>>(0)) {
    *Wanted = out_grad;
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensorList},
    {.name = "out", .type = phi::ArgumentType::kTensorList},
    {.name = "out_grad", .type = phi::ArgumentType::kTensorList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "broadcast_tensors_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::broadcast_tensors::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::broadcast_tensors_grad

namespace phi {

std::vector<phi::Tensor> broadcast_tensors_grad(
    const std::vector<phi::Tensor>& input, const std::vector<phi::Tensor>& out,
    const std::vector<phi::Tensor>& out_grad) {
  std::vector<phi::Tensor> input_grad;
  phi::detail::Call(
      op_defs::broadcast_tensors_grad::kDef, {&input, &out, &out_grad}, {&input_grad});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// meshgrid(Tensor[] inputs) -> Tensor[](out)
// kernel: meshgrid

namespace phi {
void MeshgridInferMeta(
    const std::vector<phi::MetaTensor>& /*inputs*/, phi::MetaTensorList* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MeshgridKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*inputs*/,
    std::vector<phi::DenseTensor*> /*out*/);
}

namespace phi::op_defs::meshgrid_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::meshgrid {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MeshgridInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MeshgridKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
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
    {.name = "inputs", .type = phi::ArgumentType::kTensorList, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_list = true, .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "meshgrid",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For vectors of one dtype, views with an axis for each. View i runs "
        "through vector i along axis i,\012and is constant along the others. A "
        "tensor of rank 0 counts as a vector of one element.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::meshgrid_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::meshgrid

namespace phi {

std::vector<phi::Tensor> meshgrid(const std::vector<phi::Tensor>& inputs) {
  std::vector<phi::Tensor> out;
  phi::detail::Call(op_defs::meshgrid::kDef, {&inputs}, {&out});
  return out;
}

std::vector<phi::Tensor>& meshgrid_out(
    std::vector<phi::Tensor>& out, const std::vector<phi::Tensor>& inputs) {
  phi::detail::Call(op_defs::meshgrid::kDef, {&inputs}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// meshgrid_Grad(Tensor[] inputs, Tensor[] out, Tensor[] out_grad) -> Tensor[](inputs_grad)

namespace phi::op_defs::meshgrid_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::meshgrid_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& inputs = frame.get<std::vector<phi::Tensor>>(0);
  const auto& out_grad = frame.get<std::vector<phi::Tensor>>(2);
  const std::vector<phi::Tensor>& A0 = inputs;
  const std::vector<phi::Tensor>& A1 = out_grad;
  phi::detail::Call(
      phi::op_defs::meshgrid_grad::kDef, {&A0, &A1}, {frame.output<std::vector<phi::Tensor>>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "inputs", .type = phi::ArgumentType::kTensorList},
    {.name = "out", .type = phi::ArgumentType::kTensorList},
    {.name = "out_grad", .type = phi::ArgumentType::kTensorList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "inputs_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "meshgrid_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::meshgrid::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::meshgrid_Grad

// -------------------------------------------------------------------------------------------------
// meshgrid_grad(Tensor[] inputs, Tensor[] out_grad) -> Tensor[](inputs_grad)
// kernel: meshgrid_grad

namespace phi {
void MeshgridGradInferMeta(
    const std::vector<phi::MetaTensor>& /*inputs*/,
    const std::vector<phi::MetaTensor>& /*out_grad*/, phi::MetaTensorList* /*inputs_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MeshgridGradKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*out_grad*/,
    std::vector<phi::DenseTensor*> /*inputs_grad*/);
}

namespace phi::op_defs::meshgrid_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MeshgridGradInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<std::vector<phi::MetaTensor>>(1),
      frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MeshgridGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(1),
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
    {.name = "inputs", .type = phi::ArgumentType::kTensorList, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensorList, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "inputs_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "meshgrid_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Tensor i of `out_grad`, summed over all axes but axis i.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::meshgrid_grad

namespace phi {

std::vector<phi::Tensor> meshgrid_grad(
    const std::vector<phi::Tensor>& inputs, const std::vector<phi::Tensor>& out_grad) {
  std::vector<phi::Tensor> inputs_grad;
  phi::detail::Call(op_defs::meshgrid_grad::kDef, {&inputs, &out_grad}, {&inputs_grad});
  return inputs_grad;
}

std::vector<phi::Tensor>& meshgrid_grad_out(
    std::vector<phi::Tensor>& inputs_grad, const std::vector<phi::Tensor>& inputs,
    const std::vector<phi::Tensor>& out_grad) {
  phi::detail::Call(
      op_defs::meshgrid_grad::kDef, {&inputs, &out_grad},
      {phi::detail::Output::Into(inputs_grad, "inputs_grad")});
  return inputs_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tensor_unfold(Tensor input, int64_t axis, int64_t size, int64_t step) -> Tensor(out)
// kernel: tensor_unfold

namespace phi {
void TensorUnfoldInferMeta(
    const phi::MetaTensor& /*input*/, int64_t /*axis*/, int64_t /*size*/, int64_t /*step*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TensorUnfoldKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, int64_t /*axis*/, int64_t /*step*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::tensor_unfold_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::tensor_unfold {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TensorUnfoldInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int64_t>(1), frame.get<int64_t>(2),
      frame.get<int64_t>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TensorUnfoldKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int64_t>(1),
      frame.get<int64_t>(3), frame.output<phi::DenseTensor>(0));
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
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "axis", .type = phi::ArgumentType::kInt64},
    {.name = "size", .type = phi::ArgumentType::kInt64},
    {.name = "step", .type = phi::ArgumentType::kInt64},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tensor_unfold",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of the windows of `size` elements that start every `step` "
        "elements along `axis`. That axis\012then counts the windows, and a new "
        "last axis runs through each.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::tensor_unfold_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tensor_unfold

namespace phi {

phi::Tensor tensor_unfold(const phi::Tensor& input, int64_t axis, int64_t size, int64_t step) {
  phi::Tensor out;
  phi::detail::Call(op_defs::tensor_unfold::kDef, {&input, &axis, &size, &step}, {&out});
  return out;
}

phi::Tensor& tensor_unfold_out(
    phi::Tensor& out, const phi::Tensor& input, int64_t axis, int64_t size, int64_t step) {
  phi::detail::Call(
      op_defs::tensor_unfold::kDef, {&input, &axis, &size, &step},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tensor_unfold_Grad(Tensor input, Tensor out, Tensor out_grad, int64_t axis, int64_t size,
// int64_t step) -> Tensor(input_grad)

namespace phi::op_defs::tensor_unfold_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::tensor_unfold_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<int64_t>(3);
  const auto& size = frame.get<int64_t>(4);
  const auto& step = frame.get<int64_t>(5);
  const phi::Tensor& A0 = input;
  const phi::Tensor& A1 = out_grad;
  const int64_t& A2 = axis;
  const int64_t& A3 = size;
  const int64_t& A4 = step;
  phi::detail::Call(
      phi::op_defs::tensor_unfold_grad::kDef, {&A0, &A1, &A2, &A3, &A4},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64},
    {.name = "size", .type = phi::ArgumentType::kInt64},
    {.name = "step", .type = phi::ArgumentType::kInt64},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tensor_unfold_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::tensor_unfold::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tensor_unfold_Grad

// -------------------------------------------------------------------------------------------------
// tensor_unfold_grad(Tensor input, Tensor out_grad, int64_t axis, int64_t size, int64_t step) ->
// Tensor(input_grad)
// kernel: tensor_unfold_grad

namespace phi {
void TensorUnfoldGradInferMeta(
    const phi::MetaTensor& /*input*/, const phi::MetaTensor& /*out_grad*/, int64_t /*axis*/,
    int64_t /*size*/, int64_t /*step*/, phi::MetaTensor* /*input_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TensorUnfoldGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, int64_t /*axis*/, int64_t /*step*/,
    phi::DenseTensor* /*input_grad*/);
}

namespace phi::op_defs::tensor_unfold_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TensorUnfoldGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int64_t>(2),
      frame.get<int64_t>(3), frame.get<int64_t>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TensorUnfoldGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1), frame.get<int64_t>(2),
      frame.get<int64_t>(4), frame.output<phi::DenseTensor>(0));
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
    {.name = "input", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "axis", .type = phi::ArgumentType::kInt64},
    {.name = "size", .type = phi::ArgumentType::kInt64},
    {.name = "step", .type = phi::ArgumentType::kInt64},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tensor_unfold_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros in the shape of `input`, with each window of `out_grad` added "
        "where it came from.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tensor_unfold_grad

namespace phi {

phi::Tensor tensor_unfold_grad(
    const phi::Tensor& input, const phi::Tensor& out_grad, int64_t axis, int64_t size,
    int64_t step) {
  phi::Tensor input_grad;
  phi::detail::Call(
      op_defs::tensor_unfold_grad::kDef, {&input, &out_grad, &axis, &size, &step}, {&input_grad});
  return input_grad;
}

phi::Tensor& tensor_unfold_grad_out(
    phi::Tensor& input_grad, const phi::Tensor& input, const phi::Tensor& out_grad, int64_t axis,
    int64_t size, int64_t step) {
  phi::detail::Call(
      op_defs::tensor_unfold_grad::kDef, {&input, &out_grad, &axis, &size, &step},
      {phi::detail::Output::Into(input_grad, "input_grad")});
  return input_grad;
}

}  // namespace phi
