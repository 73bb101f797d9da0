// Generated from the op specs. Do not edit.

#include "phi/ops/complex_numbers.h"

#include "phi/api/call.h"
#include "phi/ops/signs.h"

// -------------------------------------------------------------------------------------------------
// complex(Tensor real, Tensor imag) -> Tensor(out)
// kernel: complex

namespace phi {
void ComplexInferMeta(
    const phi::MetaTensor& /*real*/, const phi::MetaTensor& /*imag*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ComplexKernel(
    const DeviceContext&, const phi::DenseTensor& /*real*/, const phi::DenseTensor& /*imag*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::complex {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ComplexInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ComplexKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "real", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "imag", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "complex",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The complex numbers with these parts, which broadcast.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::complex

namespace phi {

phi::Tensor complex(const phi::Tensor& real, const phi::Tensor& imag) {
  phi::Tensor out;
  phi::detail::Call(op_defs::complex::kDef, {&real, &imag}, {&out});
  return out;
}

phi::Tensor& complex_out(phi::Tensor& out, const phi::Tensor& real, const phi::Tensor& imag) {
  phi::detail::Call(
      op_defs::complex::kDef, {&real, &imag}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// real(Tensor x) -> Tensor(out)
// kernel: real

namespace phi {
void PartInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RealKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::real {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PartInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RealKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "real",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of the real parts of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::real

namespace phi {

phi::Tensor real(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::real::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& real_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::real::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// imag(Tensor x) -> Tensor(out)
// kernel: imag

namespace phi {
void PartInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ImagKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::imag {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PartInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ImagKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "imag",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of the imaginary parts of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::imag

namespace phi {

phi::Tensor imag(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::imag::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& imag_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::imag::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// as_real(Tensor x) -> Tensor(out)
// kernel: as_real

namespace phi {
void AsRealInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AsRealKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::as_real {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AsRealInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AsRealKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "as_real",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of x with one more axis, which holds each element's real and "
        "imaginary part.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::as_real

namespace phi {

phi::Tensor as_real(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::as_real::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& as_real_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::as_real::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// as_complex(Tensor x) -> Tensor(out)
// kernel: as_complex

namespace phi {
void AsComplexInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AsComplexKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::as_complex {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AsComplexInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AsComplexKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "as_complex",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The complex numbers whose parts lie along the last axis of x. It is a "
        "view if the strides allow.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::as_complex

namespace phi {

phi::Tensor as_complex(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::as_complex::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& as_complex_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::as_complex::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conj(Tensor x) -> Tensor(out)
// formula: conj(x)

namespace phi::op_defs::conj_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conj {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32, phi::DataType::FLOAT64,
    phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32, phi::DataType::FLOAT64,
    phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "return Conj(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conj",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x with its imaginary part negated, if it has one.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::conj_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conj

namespace phi {

phi::Tensor conj(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::conj::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& conj_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::conj::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conj_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::conj_grad {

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
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conj_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::conj::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conj_grad

namespace phi {

phi::Tensor conj_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::conj_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// angle(Tensor x) -> Tensor(out)
// invoke: atan2(imag(x), real(x))

namespace phi::op_defs::angle {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  *frame.output<phi::Tensor>(0) = phi::atan2(phi::imag(x), phi::real(x));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "angle",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The argument of a complex x, from -pi to pi.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::angle

namespace phi {

phi::Tensor angle(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::angle::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& angle_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::angle::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
