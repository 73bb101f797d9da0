// Generated from the op specs. Do not edit.

#include "phi/ops/products.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/creation.h"
#include "phi/ops/linear_algebra.h"
#include "phi/ops/shape.h"

// -------------------------------------------------------------------------------------------------
// bmm(Tensor x, Tensor y) -> Tensor(out)
// kernel: matmul

namespace phi {
void BmmInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MatmulKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/, bool, bool,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::bmm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::bmm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::BmmInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MatmulKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), false, false, frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bmm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The product of each matrix of x with that of y. Both have rank 3.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::bmm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bmm

namespace phi {

phi::Tensor bmm(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bmm::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& bmm_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::bmm::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bmm_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::bmm_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::matmul(out_grad, y, false, true);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::matmul(x, out_grad, true, false);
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
    .name = "bmm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::bmm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bmm_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> bmm_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::bmm_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mv(Tensor x, Tensor vec) -> Tensor(out)
// kernel: matmul

namespace phi {
void MvInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*vec*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MatmulKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*vec*/, bool,
    bool, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::mv {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::mv_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::mv {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MvInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MatmulKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), false, false, frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "vec", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mv",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A matrix, or a batch of them, times one vector.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::mv::kDef,
    .gradient = &phi::op_defs::mv_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mv

namespace phi {

phi::Tensor mv(const phi::Tensor& x, const phi::Tensor& vec) {
  phi::Tensor out;
  phi::detail::Call(op_defs::mv::kDef, {&x, &vec}, {&out});
  return out;
}

phi::Tensor& mv_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& vec) {
  phi::detail::Call(op_defs::mv::kDef, {&x, &vec}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mv_grad(Tensor x, Tensor vec, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(vec_grad)

namespace phi::op_defs::mv_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& vec = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::multiply(phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), vec);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        phi::squeeze(phi::matmul(phi::unsqueeze(out_grad, std::vector<int64_t>{-2}), x, false, false), std::vector<int64_t>{-2});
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
    .name = "mv_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::mv::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mv_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> mv_grad(
    const phi::Tensor& x, const phi::Tensor& vec, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor vec_grad;
  phi::detail::Call(op_defs::mv_grad::kDef, {&x, &vec, &out, &out_grad}, {&x_grad, &vec_grad});
  return {x_grad, vec_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// dot(Tensor x, Tensor y) -> Tensor(out)
// kernel: dot

namespace phi {
void DotInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void DotKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::dot_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::dot {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::DotInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::DotKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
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
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "dot",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The dot product of two vectors, or of each row of x with that of y. "
        "Nothing is conjugated.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::dot_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::dot

namespace phi {

phi::Tensor dot(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::dot::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& dot_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::dot::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// dot_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::dot_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::multiply(phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), y);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::multiply(phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), x);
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
    .name = "dot_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::dot::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::dot_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> dot_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::dot_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// addmm(Tensor input, Tensor x, Tensor y, float beta = 1.0, float alpha = 1.0) -> Tensor(out)
// invoke: add(input if beta == 1 else zeros_like(input) if beta == 0 else scale(input, beta),
// matmul(x, y) if alpha == 1 else scale(matmul(x, y), alpha))

namespace phi::sparse::op_defs::addmm {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::addmm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::addmm {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& x = frame.get<phi::Tensor>(1);
  const auto& y = frame.get<phi::Tensor>(2);
  const auto& beta = frame.get<double>(3);
  const auto& alpha = frame.get<double>(4);
  *frame.output<phi::Tensor>(0) =
      phi::add(((beta == 1.0) ? input : ((beta == 0.0) ? phi::zeros_like(input, phi::DataType::UNDEFINED, phi::Place{phi::Place()}) : phi::scale(input, static_cast<phi::Scalar>(beta), phi::Scalar{0.0}, true))), ((alpha == 1.0) ? phi::matmul(x, y, false, false) : phi::scale(phi::matmul(x, y, false, false), static_cast<phi::Scalar>(alpha), phi::Scalar{0.0}, true)));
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
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "addmm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "`beta * input + alpha * matmul(x, y)`, where `input` is broadcast with "
        "the product. If `beta` is 0,\012its values do not matter, even NaN.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::addmm::kDef,
    .gradient = &phi::op_defs::addmm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::addmm

namespace phi {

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

phi::Tensor& addmm_(
    phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y, double beta, double alpha) {
  phi::detail::Call(
      op_defs::addmm::kDef, {&input, &x, &y, &beta, &alpha},
      {phi::detail::Output::Into(input, "input")});
  return input;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// addmm_grad(Tensor input, Tensor x, Tensor y, Tensor out, Tensor out_grad, float beta = 1.0,
// float alpha = 1.0) -> Tensor(input_grad), Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::addmm_grad {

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
    .name = "addmm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::addmm::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::addmm_grad

namespace phi {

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

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// einsum(Tensor[] x, str equation) -> Tensor(out)
// kernel: einsum

namespace phi {
void EinsumInferMeta(
    const std::vector<phi::MetaTensor>& /*x*/, const std::string& /*equation*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EinsumKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*x*/,
    const std::string& /*equation*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::einsum_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::einsum {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EinsumInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<std::string>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EinsumKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.get<std::string>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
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
    {.name = "x", .type = phi::ArgumentType::kTensorList, .sets_dtype = true, .as_is = true},
    {.name = "equation", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "einsum",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sum of products that `equation` describes, as in NumPy: a letter "
        "for each axis of each tensor\012of x, and after `->` those of the result. "
        "Other letters are summed over. A letter that a tensor has\012twice takes "
        "its diagonal, `...` stands for the axes that are left, and sizes of 1 "
        "broadcast. Without\012`->`, the result has the `...` and then the letters "
        "that appear once, in ASCII order. Up to six\012tensors are multiplied in "
        "the order that takes the fewest operations.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::einsum_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::einsum

namespace phi {

phi::Tensor einsum(const std::vector<phi::Tensor>& x, const std::string& equation) {
  phi::Tensor out;
  phi::detail::Call(op_defs::einsum::kDef, {&x, &equation}, {&out});
  return out;
}

phi::Tensor& einsum_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& x, const std::string& equation) {
  phi::detail::Call(
      op_defs::einsum::kDef, {&x, &equation}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// einsum_Grad(Tensor[] x, Tensor out, Tensor out_grad, str equation) -> Tensor[](x_grad)

namespace phi::op_defs::einsum_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::einsum_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<std::vector<phi::Tensor>>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& equation = frame.get<std::string>(3);
  const std::vector<phi::Tensor>& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::string& A2 = equation;
  phi::detail::Call(
      phi::op_defs::einsum_grad::kDef, {&A0, &A1, &A2},
      {frame.output<std::vector<phi::Tensor>>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensorList},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "equation", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "einsum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::einsum::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::einsum_Grad

// -------------------------------------------------------------------------------------------------
// einsum_grad(Tensor[] x, Tensor out_grad, str equation) -> Tensor[](x_grad)
// kernel: einsum_grad

namespace phi {
void EinsumGradInferMeta(
    const std::vector<phi::MetaTensor>& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::string& /*equation*/, phi::MetaTensorList* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EinsumGradKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*x*/,
    const phi::DenseTensor& /*out_grad*/, const std::string& /*equation*/,
    std::vector<phi::DenseTensor*> /*x_grad*/);
}

namespace phi::op_defs::einsum_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EinsumGradInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::string>(2), frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EinsumGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::string>(2),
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
    {.name = "x", .type = phi::ArgumentType::kTensorList, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "equation", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "einsum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::einsum_grad

namespace phi {

std::vector<phi::Tensor> einsum_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out_grad, const std::string& equation) {
  std::vector<phi::Tensor> x_grad;
  phi::detail::Call(op_defs::einsum_grad::kDef, {&x, &out_grad, &equation}, {&x_grad});
  return x_grad;
}

std::vector<phi::Tensor>& einsum_grad_out(
    std::vector<phi::Tensor>& x_grad, const std::vector<phi::Tensor>& x,
    const phi::Tensor& out_grad, const std::string& equation) {
  phi::detail::Call(
      op_defs::einsum_grad::kDef, {&x, &out_grad, &equation},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// multi_dot(Tensor[] x) -> Tensor(out)
// kernel: multi_dot

namespace phi {
void MultiDotInferMeta(const std::vector<phi::MetaTensor>& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MultiDotKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*x*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::multi_dot_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::multi_dot {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MultiDotInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MultiDotKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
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
    {.name = "x", .type = phi::ArgumentType::kTensorList, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "multi_dot",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The product of a chain of matrices, of which the first and the last "
        "may be vectors. The order is\012chosen as in `einsum`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::multi_dot_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::multi_dot

namespace phi {

phi::Tensor multi_dot(const std::vector<phi::Tensor>& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::multi_dot::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& multi_dot_out(phi::Tensor& out, const std::vector<phi::Tensor>& x) {
  phi::detail::Call(op_defs::multi_dot::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// multi_dot_Grad(Tensor[] x, Tensor out, Tensor out_grad) -> Tensor[](x_grad)

namespace phi::op_defs::multi_dot_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::multi_dot_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<std::vector<phi::Tensor>>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const std::vector<phi::Tensor>& A0 = x;
  const phi::Tensor& A1 = out_grad;
  phi::detail::Call(
      phi::op_defs::multi_dot_grad::kDef, {&A0, &A1}, {frame.output<std::vector<phi::Tensor>>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensorList},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "multi_dot_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::multi_dot::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::multi_dot_Grad

// -------------------------------------------------------------------------------------------------
// multi_dot_grad(Tensor[] x, Tensor out_grad) -> Tensor[](x_grad)
// kernel: multi_dot_grad

namespace phi {
void MultiDotGradInferMeta(
    const std::vector<phi::MetaTensor>& /*x*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensorList* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MultiDotGradKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*x*/,
    const phi::DenseTensor& /*out_grad*/, std::vector<phi::DenseTensor*> /*x_grad*/);
}

namespace phi::op_defs::multi_dot_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MultiDotGradInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MultiDotGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.get<phi::DenseTensor>(1), *frame.output<std::vector<phi::DenseTensor*>>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensorList, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "multi_dot_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::multi_dot_grad

namespace phi {

std::vector<phi::Tensor> multi_dot_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out_grad) {
  std::vector<phi::Tensor> x_grad;
  phi::detail::Call(op_defs::multi_dot_grad::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

std::vector<phi::Tensor>& multi_dot_grad_out(
    std::vector<phi::Tensor>& x_grad, const std::vector<phi::Tensor>& x,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::multi_dot_grad::kDef, {&x, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bilinear(Tensor x, Tensor y, Tensor weight, Tensor? bias) -> Tensor(out)
// invoke: add(einsum([x, weight, y], "bi,oij,bj->bo"), bias) if bias else einsum([x, weight, y],
// "bi,oij,bj->bo")

namespace phi::op_defs::bilinear_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::bilinear {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& weight = frame.get<phi::Tensor>(2);
  const auto& bias = frame.get<std::optional<phi::Tensor>>(3);
  *frame.output<phi::Tensor>(0) =
      (bias.has_value() ? phi::add(phi::einsum(std::vector<phi::Tensor>{x, weight, y}, std::string{"bi,oij,bj->bo"}), phi::detail::Given(bias, "bias")) : phi::einsum(std::vector<phi::Tensor>{x, weight, y}, std::string{"bi,oij,bj->bo"}));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bilinear",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "For each row b of x and y, and each matrix o of `weight`, `x[b] @ "
        "weight[o] @ y[b]`, plus `bias`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::bilinear_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bilinear

namespace phi {

phi::Tensor bilinear(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight,
    const std::optional<phi::Tensor>& bias) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bilinear::kDef, {&x, &y, &weight, &bias}, {&out});
  return out;
}

phi::Tensor& bilinear_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight,
    const std::optional<phi::Tensor>& bias) {
  phi::detail::Call(
      op_defs::bilinear::kDef, {&x, &y, &weight, &bias}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bilinear_grad(Tensor x, Tensor y, Tensor weight, Tensor? bias, Tensor out, Tensor out_grad) ->
// Tensor(x_grad), Tensor(y_grad), Tensor(weight_grad), Tensor(bias_grad)

namespace phi::op_defs::bilinear_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111111},
    {.parameter = 1, .reads = 0b111111},
    {.parameter = 2, .reads = 0b111111},
    {.parameter = 3, .reads = 0b111111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
    {.name = "weight_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bilinear_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::bilinear::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bilinear_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor> bilinear_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight,
    const std::optional<phi::Tensor>& bias, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::Tensor weight_grad;
  phi::Tensor bias_grad;
  phi::detail::Call(
      op_defs::bilinear_grad::kDef, {&x, &y, &weight, &bias, &out, &out_grad},
      {&x_grad, &y_grad, &weight_grad, &bias_grad});
  return {x_grad, y_grad, weight_grad, bias_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// kron(Tensor x, Tensor y) -> Tensor(out)
// kernel: kron

namespace phi {
void KronInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void KronKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::kron_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::kron {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::KronInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::KronKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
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
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "kron",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The Kronecker product, which has a copy of y in place of each element "
        "of x, scaled by it.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::kron_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::kron

namespace phi {

phi::Tensor kron(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::kron::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& kron_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::kron::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// kron_Grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::kron_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::kron_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = y;
  const phi::Tensor& A2 = out_grad;
  phi::detail::Call(
      phi::op_defs::kron_grad::kDef, {&A0, &A1, &A2},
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
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "kron_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::kron::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::kron_Grad

// -------------------------------------------------------------------------------------------------
// kron_grad(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)
// kernel: kron_grad

namespace phi {
void KronGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*y_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void KronGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    const phi::DenseTensor& /*out_grad*/, phi::DenseTensor* /*x_grad*/,
    phi::DenseTensor* /*y_grad*/);
}

namespace phi::op_defs::kron_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::KronGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::KronGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "kron_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::kron_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> kron_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::kron_grad::kDef, {&x, &y, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> kron_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x, const phi::Tensor& y,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::kron_grad::kDef, {&x, &y, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(y_grad, "y_grad")});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// trace(Tensor x, int offset = 0, int axis1 = 0, int axis2 = 1) -> Tensor(out)
// kernel: trace

namespace phi {
void TraceInferMeta(
    const phi::MetaTensor& /*x*/, int /*axis1*/, int /*axis2*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TraceKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*offset*/, int /*axis1*/,
    int /*axis2*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::trace_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::trace {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TraceInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(2), frame.get<int>(3),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TraceKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.get<int>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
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
    .name = "trace",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sums of the diagonals of the matrices whose rows run down `axis1` "
        "and columns across `axis2`. A\012positive `offset` takes one above the "
        "main diagonal.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::trace_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::trace

namespace phi {

phi::Tensor trace(const phi::Tensor& x, int offset, int axis1, int axis2) {
  phi::Tensor out;
  phi::detail::Call(op_defs::trace::kDef, {&x, &offset, &axis1, &axis2}, {&out});
  return out;
}

phi::Tensor& trace_out(phi::Tensor& out, const phi::Tensor& x, int offset, int axis1, int axis2) {
  phi::detail::Call(
      op_defs::trace::kDef, {&x, &offset, &axis1, &axis2}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// trace_Grad(Tensor x, Tensor out, Tensor out_grad, int offset = 0, int axis1 = 0, int axis2 = 1)
// -> Tensor(x_grad)

namespace phi::op_defs::trace_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::trace_Grad {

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
      phi::op_defs::trace_grad::kDef, {&A0, &A1, &A2, &A3, &A4}, {frame.output<phi::Tensor>(0)});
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
    .name = "trace_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::trace::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::trace_Grad

// -------------------------------------------------------------------------------------------------
// trace_grad(Tensor x, Tensor out_grad, int offset = 0, int axis1 = 0, int axis2 = 1) ->
// Tensor(x_grad)
// kernel: trace_grad

namespace phi {
void TraceGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/, int /*axis1*/, int /*axis2*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TraceGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, int /*offset*/, int /*axis1*/,
    int /*axis2*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::trace_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TraceGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(3),
      frame.get<int>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TraceGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1), frame.get<int>(2),
      frame.get<int>(3), frame.get<int>(4), frame.output<phi::DenseTensor>(0));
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
    .name = "trace_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::trace_grad

namespace phi {

phi::Tensor trace_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, int offset, int axis1, int axis2) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::trace_grad::kDef, {&x, &out_grad, &offset, &axis1, &axis2}, {&x_grad});
  return x_grad;
}

phi::Tensor& trace_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad, int offset, int axis1,
    int axis2) {
  phi::detail::Call(
      op_defs::trace_grad::kDef, {&x, &out_grad, &offset, &axis1, &axis2},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cross(Tensor x, Tensor y, int axis = 9) -> Tensor(out)
// kernel: cross

namespace phi {
void CrossInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, int /*axis*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CrossKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    int /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CrossKernelOnGpu(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    int /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::cross_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cross {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::CrossInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CrossKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0OnGpu(const phi::detail::Frame& frame) {
  ::phi::CrossKernelOnGpu<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0OnGpu<int32_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0OnGpu<int64_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0OnGpu<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0OnGpu<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0OnGpu<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0OnGpu<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(9); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cross",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The cross products of the vectors along `axis`. The default stands for "
        "the first axis of size 3.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::cross_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cross

namespace phi {

phi::Tensor cross(const phi::Tensor& x, const phi::Tensor& y, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::cross::kDef, {&x, &y, &axis}, {&out});
  return out;
}

phi::Tensor& cross_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, int axis) {
  phi::detail::Call(op_defs::cross::kDef, {&x, &y, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cross_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad, int axis = 9) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::op_defs::cross_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::cross(y, out_grad, axis);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::cross(out_grad, x, axis);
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
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cross_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::cross::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cross_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> cross_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad,
    int axis) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::cross_grad::kDef, {&x, &y, &out, &out_grad, &axis}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi
