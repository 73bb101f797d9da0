// Generated from the op specs. Do not edit.

#include "phi/ops/linear_algebra.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/shape.h"

// -------------------------------------------------------------------------------------------------
// matmul(Tensor x, Tensor y, bool transpose_x = false, bool transpose_y = false) -> Tensor(out)
// kernel: matmul

namespace phi {
void MatmulInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, bool /*transpose_x*/,
    bool /*transpose_y*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MatmulKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::matmul {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::matmul_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::matmul {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MatmulInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<bool>(2),
      frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MatmulKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0));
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
    .name = "matmul",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The matrix product over the last two axes, which `transpose_x` and "
        "`transpose_y` swap first.\012Leading axes broadcast. A vector counts as "
        "one row of x or one column of y, and that axis is\012dropped from the "
        "result.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::matmul::kDef,
    .gradient = &phi::op_defs::matmul_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::matmul

namespace phi {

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

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// matmul_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad, bool transpose_x = false, bool
// transpose_y = false) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::matmul_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& transpose_x = frame.get<bool>(4);
  const auto& transpose_y = frame.get<bool>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        (((static_cast<int64_t>(x.rank()) == int64_t{1}) && (static_cast<int64_t>(y.rank()) == int64_t{1})) ? phi::multiply(out_grad, y) : ((static_cast<int64_t>(x.rank()) == int64_t{1}) ? phi::squeeze(phi::matmul(y, phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), transpose_y, false), std::vector<int64_t>{-1}) : (((static_cast<int64_t>(y.rank()) == int64_t{1}) && transpose_x) ? phi::multiply(phi::unsqueeze(y, std::vector<int64_t>{-1}), phi::unsqueeze(out_grad, std::vector<int64_t>{-2})) : ((static_cast<int64_t>(y.rank()) == int64_t{1}) ? phi::multiply(phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), y) : (transpose_x ? phi::matmul(y, out_grad, transpose_y, true) : phi::matmul(out_grad, y, false, (!(transpose_y))))))));
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        (((static_cast<int64_t>(x.rank()) == int64_t{1}) && (static_cast<int64_t>(y.rank()) == int64_t{1})) ? phi::multiply(out_grad, x) : ((static_cast<int64_t>(y.rank()) == int64_t{1}) ? phi::squeeze(phi::matmul(x, phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), (!(transpose_x)), false), std::vector<int64_t>{-1}) : (((static_cast<int64_t>(x.rank()) == int64_t{1}) && transpose_y) ? phi::multiply(phi::unsqueeze(out_grad, std::vector<int64_t>{-1}), x) : ((static_cast<int64_t>(x.rank()) == int64_t{1}) ? phi::multiply(phi::unsqueeze(x, std::vector<int64_t>{-1}), phi::unsqueeze(out_grad, std::vector<int64_t>{-2})) : (transpose_y ? phi::matmul(out_grad, x, true, transpose_x) : phi::matmul(x, out_grad, (!(transpose_x)), false))))));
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
    .name = "matmul_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::matmul::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::matmul_grad

namespace phi {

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

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// matrix_transpose(Tensor x) -> Tensor(out)
// kernel: matrix_transpose

namespace phi {
void MatrixTransposeInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MatrixTransposeKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::matrix_transpose_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::matrix_transpose {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MatrixTransposeInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MatrixTransposeKernel<T, DeviceContext>(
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
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "matrix_transpose",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of x with its last two axes swapped.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::matrix_transpose_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::matrix_transpose

namespace phi {

phi::Tensor matrix_transpose(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::matrix_transpose::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& matrix_transpose_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::matrix_transpose::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// matrix_transpose_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::matrix_transpose_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::matrix_transpose(out_grad);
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
    .name = "matrix_transpose_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::matrix_transpose::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::matrix_transpose_grad

namespace phi {

phi::Tensor matrix_transpose_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::matrix_transpose_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// linear(Tensor x, Tensor weight, Tensor? bias) -> Tensor(out)
// invoke: add(matmul(x, weight), bias) if bias else matmul(x, weight)

namespace phi::op_defs::linear_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::linear {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& weight = frame.get<phi::Tensor>(1);
  const auto& bias = frame.get<std::optional<phi::Tensor>>(2);
  *frame.output<phi::Tensor>(0) =
      (bias.has_value() ? phi::add(phi::matmul(x, weight, false, false), phi::detail::Given(bias, "bias")) : phi::matmul(x, weight, false, false));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "linear",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "x times `weight`, plus `bias` if there is one.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::linear_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::linear

namespace phi {

phi::Tensor linear(
    const phi::Tensor& x, const phi::Tensor& weight, const std::optional<phi::Tensor>& bias) {
  phi::Tensor out;
  phi::detail::Call(op_defs::linear::kDef, {&x, &weight, &bias}, {&out});
  return out;
}

phi::Tensor& linear_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& weight,
    const std::optional<phi::Tensor>& bias) {
  phi::detail::Call(
      op_defs::linear::kDef, {&x, &weight, &bias}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// linear_grad(Tensor x, Tensor weight, Tensor? bias, Tensor out, Tensor out_grad) ->
// Tensor(x_grad), Tensor(weight_grad), Tensor(bias_grad)

namespace phi::op_defs::linear_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11111},
    {.parameter = 1, .reads = 0b11111},
    {.parameter = 2, .reads = 0b11111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "weight_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "linear_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::linear::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::linear_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> linear_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const std::optional<phi::Tensor>& bias,
    const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor weight_grad;
  phi::Tensor bias_grad;
  phi::detail::Call(
      op_defs::linear_grad::kDef, {&x, &weight, &bias, &out, &out_grad},
      {&x_grad, &weight_grad, &bias_grad});
  return {x_grad, weight_grad, bias_grad};
}

}  // namespace phi
