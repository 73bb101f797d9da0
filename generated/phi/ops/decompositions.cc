// Generated from the op specs. Do not edit.

#include "phi/ops/decompositions.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/linear_algebra.h"

// -------------------------------------------------------------------------------------------------
// inverse(Tensor x) -> Tensor(out)
// kernel: inverse

namespace phi {
void SquareInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InverseKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::inverse_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::inverse {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SquareInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InverseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "inverse",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The inverse of each matrix. A singular one is an error.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::inverse_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::inverse

namespace phi {

phi::Tensor inverse(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::inverse::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& inverse_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::inverse::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// inverse_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::inverse_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::negative(phi::matmul(phi::matmul(out, out_grad, true, false), out, false, true));
  }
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
    .name = "inverse_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::inverse::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::inverse_grad

namespace phi {

phi::Tensor inverse_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::inverse_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// matrix_power(Tensor x, int n) -> Tensor(out)
// kernel: matrix_power

namespace phi {
void SquareInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MatrixPowerKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*n*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::matrix_power_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::matrix_power {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SquareInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MatrixPowerKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "n", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "matrix_power",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Each matrix to the power n. A negative n takes the `inverse`, and only "
        "the CPU has that.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::matrix_power_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::matrix_power

namespace phi {

phi::Tensor matrix_power(const phi::Tensor& x, int n) {
  phi::Tensor out;
  phi::detail::Call(op_defs::matrix_power::kDef, {&x, &n}, {&out});
  return out;
}

phi::Tensor& matrix_power_out(phi::Tensor& out, const phi::Tensor& x, int n) {
  phi::detail::Call(op_defs::matrix_power::kDef, {&x, &n}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// matrix_power_Grad(Tensor x, Tensor out, Tensor out_grad, int n) -> Tensor(x_grad)

namespace phi::op_defs::matrix_power_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::matrix_power_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& n = frame.get<int>(3);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const int& A2 = n;
  phi::detail::Call(
      phi::op_defs::matrix_power_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "n", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "matrix_power_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::matrix_power::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::matrix_power_Grad

// -------------------------------------------------------------------------------------------------
// matrix_power_grad(Tensor x, Tensor out_grad, int n) -> Tensor(x_grad)
// kernel: matrix_power_grad

namespace phi {
void SquareGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MatrixPowerGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out_grad*/,
    int /*n*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::matrix_power_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SquareGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MatrixPowerGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "n", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "matrix_power_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::matrix_power_grad

namespace phi {

phi::Tensor matrix_power_grad(const phi::Tensor& x, const phi::Tensor& out_grad, int n) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::matrix_power_grad::kDef, {&x, &out_grad, &n}, {&x_grad});
  return x_grad;
}

phi::Tensor& matrix_power_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad, int n) {
  phi::detail::Call(
      op_defs::matrix_power_grad::kDef, {&x, &out_grad, &n},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// solve(Tensor x, Tensor y) -> Tensor(out)
// kernel: solve

namespace phi {
void SolveInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SolveKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::solve_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::solve {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SolveInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SolveKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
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
    .name = "solve",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The `out` for which `x @ out` is y. Leading axes broadcast. y holds "
        "vectors if it is one, or has\012the shape of x without its last axis. A "
        "singular x is an error.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::solve_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::solve

namespace phi {

phi::Tensor solve(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::solve::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& solve_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::solve::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// solve_Grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::solve_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::solve_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  phi::detail::Call(
      phi::op_defs::solve_grad::kDef, {&A0, &A1, &A2},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1101},
    {.parameter = 1, .reads = 0b1101},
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
    .name = "solve_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::solve::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::solve_Grad

// -------------------------------------------------------------------------------------------------
// solve_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)
// kernel: solve_grad

namespace phi {
void SolveGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*y_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SolveGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out*/,
    const phi::DenseTensor& /*out_grad*/, phi::DenseTensor* /*x_grad*/,
    phi::DenseTensor* /*y_grad*/);
}

namespace phi::op_defs::solve_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SolveGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SolveGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "solve_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::solve_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> solve_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::solve_grad::kDef, {&x, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> solve_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::solve_grad::kDef, {&x, &out, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(y_grad, "y_grad")});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// triangular_solve(Tensor x, Tensor y, bool upper = true, bool transpose = false, bool
// unitriangular = false) -> Tensor(out)
// kernel: triangular_solve

namespace phi {
void SolveMatricesInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TriangularSolveKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    bool /*upper*/, bool /*transpose*/, bool /*unitriangular*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::triangular_solve_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::triangular_solve {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SolveMatricesInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TriangularSolveKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "upper", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "transpose", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "unitriangular", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "triangular_solve",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`solve` for one triangle of x, or its transpose, and the matrices y. "
        "With `unitriangular` the\012diagonal counts as ones. A 0 on it gives "
        "infinities or NaN.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::triangular_solve_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::triangular_solve

namespace phi {

phi::Tensor triangular_solve(
    const phi::Tensor& x, const phi::Tensor& y, bool upper, bool transpose, bool unitriangular) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::triangular_solve::kDef, {&x, &y, &upper, &transpose, &unitriangular}, {&out});
  return out;
}

phi::Tensor& triangular_solve_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool upper, bool transpose,
    bool unitriangular) {
  phi::detail::Call(
      op_defs::triangular_solve::kDef, {&x, &y, &upper, &transpose, &unitriangular},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// triangular_solve_Grad(Tensor x, Tensor y, Tensor out, Tensor out_grad, bool upper = true, bool
// transpose = false, bool unitriangular = false) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::triangular_solve_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::triangular_solve_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& upper = frame.get<bool>(4);
  const auto& transpose = frame.get<bool>(5);
  const auto& unitriangular = frame.get<bool>(6);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const bool& A3 = upper;
  const bool& A4 = transpose;
  const bool& A5 = unitriangular;
  phi::detail::Call(
      phi::op_defs::triangular_solve_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1101},
    {.parameter = 1, .reads = 0b1101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "upper", .type = phi::ArgumentType::kBool},
    {.name = "transpose", .type = phi::ArgumentType::kBool},
    {.name = "unitriangular", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "triangular_solve_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::triangular_solve::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::triangular_solve_Grad

// -------------------------------------------------------------------------------------------------
// triangular_solve_grad(Tensor x, Tensor out, Tensor out_grad, bool upper, bool transpose, bool
// unitriangular) -> Tensor(x_grad), Tensor(y_grad)
// kernel: triangular_solve_grad

namespace phi {
void TriangularSolveGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*y_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TriangularSolveGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out*/,
    const phi::DenseTensor& /*out_grad*/, bool /*upper*/, bool /*transpose*/,
    bool /*unitriangular*/, phi::DenseTensor* /*x_grad*/, phi::DenseTensor* /*y_grad*/);
}

namespace phi::op_defs::triangular_solve_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TriangularSolveGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TriangularSolveGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<bool>(3),
      frame.get<bool>(4), frame.get<bool>(5), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "upper", .type = phi::ArgumentType::kBool},
    {.name = "transpose", .type = phi::ArgumentType::kBool},
    {.name = "unitriangular", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "triangular_solve_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::triangular_solve_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> triangular_solve_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, bool upper,
    bool transpose, bool unitriangular) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::triangular_solve_grad::kDef,
      {&x, &out, &out_grad, &upper, &transpose, &unitriangular}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> triangular_solve_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x, const phi::Tensor& out,
    const phi::Tensor& out_grad, bool upper, bool transpose, bool unitriangular) {
  phi::detail::Call(
      op_defs::triangular_solve_grad::kDef,
      {&x, &out, &out_grad, &upper, &transpose, &unitriangular},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(y_grad, "y_grad")});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cholesky(Tensor x, bool upper = false) -> Tensor(out)
// kernel: cholesky

namespace phi {
void SquareInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CholeskyKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, bool /*upper*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::cholesky_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cholesky {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SquareInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CholeskyKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<bool>(1),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "upper", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cholesky",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The lower triangular l for which x is l times its transpose, or with "
        "`upper` that transpose. Only the\012same triangle of x is read, and the "
        "gradient is symmetric. x must be positive definite.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::cholesky_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cholesky

namespace phi {

phi::Tensor cholesky(const phi::Tensor& x, bool upper) {
  phi::Tensor out;
  phi::detail::Call(op_defs::cholesky::kDef, {&x, &upper}, {&out});
  return out;
}

phi::Tensor& cholesky_out(phi::Tensor& out, const phi::Tensor& x, bool upper) {
  phi::detail::Call(op_defs::cholesky::kDef, {&x, &upper}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cholesky_Grad(Tensor x, Tensor out, Tensor out_grad, bool upper = false) -> Tensor(x_grad)

namespace phi::op_defs::cholesky_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cholesky_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& upper = frame.get<bool>(3);
  const phi::Tensor& A0 = out;
  const phi::Tensor& A1 = out_grad;
  const bool& A2 = upper;
  phi::detail::Call(
      phi::op_defs::cholesky_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "upper", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cholesky_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::cholesky::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cholesky_Grad

// -------------------------------------------------------------------------------------------------
// cholesky_grad(Tensor out, Tensor out_grad, bool upper) -> Tensor(x_grad)
// kernel: cholesky_grad

namespace phi {
void SquareGradInferMeta(
    const phi::MetaTensor& /*out*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CholeskyGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out*/, const phi::DenseTensor& /*out_grad*/,
    bool /*upper*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::cholesky_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SquareGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CholeskyGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "upper", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cholesky_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cholesky_grad

namespace phi {

phi::Tensor cholesky_grad(const phi::Tensor& out, const phi::Tensor& out_grad, bool upper) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::cholesky_grad::kDef, {&out, &out_grad, &upper}, {&x_grad});
  return x_grad;
}

phi::Tensor& cholesky_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad, bool upper) {
  phi::detail::Call(
      op_defs::cholesky_grad::kDef, {&out, &out_grad, &upper},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cholesky_solve(Tensor x, Tensor y, bool upper = false) -> Tensor(out)
// kernel: cholesky_solve

namespace phi {
void SolveMatricesInferMeta(
    const phi::MetaTensor& /*y*/, const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CholeskySolveKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    bool /*upper*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::cholesky_solve_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cholesky_solve {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SolveMatricesInferMeta(
      frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CholeskySolveKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "upper", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cholesky_solve",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`solve` for the matrix whose `cholesky` factor is y, and the right "
        "sides x.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::cholesky_solve_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cholesky_solve

namespace phi {

phi::Tensor cholesky_solve(const phi::Tensor& x, const phi::Tensor& y, bool upper) {
  phi::Tensor out;
  phi::detail::Call(op_defs::cholesky_solve::kDef, {&x, &y, &upper}, {&out});
  return out;
}

phi::Tensor& cholesky_solve_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool upper) {
  phi::detail::Call(
      op_defs::cholesky_solve::kDef, {&x, &y, &upper}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cholesky_solve_Grad(Tensor x, Tensor y, Tensor out, Tensor out_grad, bool upper = false) ->
// Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::cholesky_solve_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cholesky_solve_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& upper = frame.get<bool>(4);
  const phi::Tensor& A0 = y;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const bool& A3 = upper;
  phi::detail::Call(
      phi::op_defs::cholesky_solve_grad::kDef, {&A0, &A1, &A2, &A3},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1110},
    {.parameter = 1, .reads = 0b1110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "upper", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cholesky_solve_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::cholesky_solve::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cholesky_solve_Grad

// -------------------------------------------------------------------------------------------------
// cholesky_solve_grad(Tensor y, Tensor out, Tensor out_grad, bool upper) -> Tensor(x_grad),
// Tensor(y_grad)
// kernel: cholesky_solve_grad

namespace phi {
void CholeskySolveGradInferMeta(
    const phi::MetaTensor& /*y*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*y_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CholeskySolveGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*y*/, const phi::DenseTensor& /*out*/,
    const phi::DenseTensor& /*out_grad*/, bool /*upper*/, phi::DenseTensor* /*x_grad*/,
    phi::DenseTensor* /*y_grad*/);
}

namespace phi::op_defs::cholesky_solve_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::CholeskySolveGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CholeskySolveGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "upper", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cholesky_solve_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cholesky_solve_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> cholesky_solve_grad(
    const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad, bool upper) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::cholesky_solve_grad::kDef, {&y, &out, &out_grad, &upper}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> cholesky_solve_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad, bool upper) {
  phi::detail::Call(
      op_defs::cholesky_solve_grad::kDef, {&y, &out, &out_grad, &upper},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(y_grad, "y_grad")});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// det(Tensor x) -> Tensor(out)
// kernel: det

namespace phi {
void DetInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void DetKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::det_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::det {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::DetInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::DetKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "det",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The determinant of each matrix.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::det_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::det

namespace phi {

phi::Tensor det(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::det::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& det_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::det::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// det_Grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::det_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::det_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  phi::detail::Call(phi::op_defs::det_grad::kDef, {&A0, &A1}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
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
    .name = "det_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::det::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::det_Grad

// -------------------------------------------------------------------------------------------------
// det_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)
// kernel: det_grad

namespace phi {
void DetGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void DetGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out_grad*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::det_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::DetGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::DetGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "det_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::det_grad

namespace phi {

phi::Tensor det_grad(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::det_grad::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& det_grad_out(phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::det_grad::kDef, {&x, &out_grad}, {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// slogdet(Tensor x) -> Tensor(out)
// kernel: slogdet

namespace phi {
void SlogdetInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SlogdetKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::slogdet_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::slogdet {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SlogdetInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SlogdetKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "slogdet",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The signs of the determinants and the logarithms of their magnitudes, "
        "stacked along a new first\012axis. A singular matrix has 0 and -inf.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::slogdet_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::slogdet

namespace phi {

phi::Tensor slogdet(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::slogdet::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& slogdet_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::slogdet::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// slogdet_Grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::slogdet_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::slogdet_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  phi::detail::Call(phi::op_defs::slogdet_grad::kDef, {&A0, &A1}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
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
    .name = "slogdet_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::slogdet::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::slogdet_Grad

// -------------------------------------------------------------------------------------------------
// slogdet_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)
// kernel: slogdet_grad

namespace phi {
void SlogdetGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SlogdetGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out_grad*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::slogdet_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SlogdetGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SlogdetGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "slogdet_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::slogdet_grad

namespace phi {

phi::Tensor slogdet_grad(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::slogdet_grad::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& slogdet_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::slogdet_grad::kDef, {&x, &out_grad}, {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// qr(Tensor x, str mode = "reduced") -> Tensor(q), Tensor(r)
// kernel: qr

namespace phi {
void QrInferMeta(
    const phi::MetaTensor& /*x*/, const std::string& /*mode*/, phi::MetaTensor* /*q*/,
    phi::MetaTensor* /*r*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void QrKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::string& /*mode*/,
    phi::DenseTensor* /*q*/, phi::DenseTensor* /*r*/);
}

namespace phi::op_defs::qr_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::qr {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::QrInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::string>(1), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::QrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<std::string>(1),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "mode", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("reduced"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "q"},
    {.name = "r"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "qr",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x as q, with orthonormal columns, times the upper triangular r. With "
        "the `mode` \042reduced\042, q has as\012many columns as the shorter side of x; "
        "with \042complete\042 it is square, and with \042r\042 it is empty.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::qr_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::qr

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> qr(const phi::Tensor& x, const std::string& mode) {
  phi::Tensor q;
  phi::Tensor r;
  phi::detail::Call(op_defs::qr::kDef, {&x, &mode}, {&q, &r});
  return {q, r};
}

std::tuple<phi::Tensor&, phi::Tensor&> qr_out(
    phi::Tensor& q, phi::Tensor& r, const phi::Tensor& x, const std::string& mode) {
  phi::detail::Call(
      op_defs::qr::kDef, {&x, &mode},
      {phi::detail::Output::Into(q, "q"), phi::detail::Output::Into(r, "r")});
  return {q, r};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// qr_Grad(Tensor x, Tensor q, Tensor r, Tensor q_grad, Tensor r_grad, str mode = "reduced") ->
// Tensor(x_grad)

namespace phi::op_defs::qr_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::qr_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& q_grad = frame.get<phi::Tensor>(3);
  const auto& r_grad = frame.get<phi::Tensor>(4);
  const auto& mode = frame.get<std::string>(5);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = q_grad;
  const phi::Tensor& A2 = r_grad;
  const std::string& A3 = mode;
  phi::detail::Call(
      phi::op_defs::qr_grad::kDef, {&A0, &A1, &A2, &A3}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "q", .type = phi::ArgumentType::kTensor},
    {.name = "r", .type = phi::ArgumentType::kTensor},
    {.name = "q_grad", .type = phi::ArgumentType::kTensor},
    {.name = "r_grad", .type = phi::ArgumentType::kTensor},
    {.name = "mode", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "qr_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::qr::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::qr_Grad

// -------------------------------------------------------------------------------------------------
// qr_grad(Tensor x, Tensor q_grad, Tensor r_grad, str mode) -> Tensor(x_grad)
// kernel: qr_grad

namespace phi {
void QrGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*q_grad*/,
    const phi::MetaTensor& /*r_grad*/, const std::string& /*mode*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void QrGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*q_grad*/,
    const phi::DenseTensor& /*r_grad*/, const std::string& /*mode*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::qr_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::QrGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::string>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::QrGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<std::string>(3),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "q_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "r_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "mode", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "qr_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::qr_grad

namespace phi {

phi::Tensor qr_grad(
    const phi::Tensor& x, const phi::Tensor& q_grad, const phi::Tensor& r_grad,
    const std::string& mode) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::qr_grad::kDef, {&x, &q_grad, &r_grad, &mode}, {&x_grad});
  return x_grad;
}

phi::Tensor& qr_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& q_grad, const phi::Tensor& r_grad,
    const std::string& mode) {
  phi::detail::Call(
      op_defs::qr_grad::kDef, {&x, &q_grad, &r_grad, &mode},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// eigh(Tensor x, str UPLO = "L") -> Tensor(out_w), Tensor(out_v)
// kernel: eigh

namespace phi {
void EighInferMeta(
    const phi::MetaTensor& /*x*/, const std::string& /*UPLO*/, phi::MetaTensor* /*out_w*/,
    phi::MetaTensor* /*out_v*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EighKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::string& /*UPLO*/,
    phi::DenseTensor* /*out_w*/, phi::DenseTensor* /*out_v*/);
}

namespace phi::op_defs::eigh_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::eigh {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EighInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::string>(1), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EighKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<std::string>(1),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "UPLO", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("L"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out_w"},
    {.name = "out_v"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "eigh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The eigenvalues of each symmetric matrix in rising order, and its "
        "eigenvectors as columns, each with\012its largest element positive. Only "
        "the triangle `UPLO`, \042L\042 or \042U\042, is read, and the gradient is\012"
        "symmetric.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::eigh_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::eigh

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> eigh(const phi::Tensor& x, const std::string& arg_UPLO) {
  phi::Tensor out_w;
  phi::Tensor out_v;
  phi::detail::Call(op_defs::eigh::kDef, {&x, &arg_UPLO}, {&out_w, &out_v});
  return {out_w, out_v};
}

std::tuple<phi::Tensor&, phi::Tensor&> eigh_out(
    phi::Tensor& out_w, phi::Tensor& out_v, const phi::Tensor& x, const std::string& arg_UPLO) {
  phi::detail::Call(
      op_defs::eigh::kDef, {&x, &arg_UPLO},
      {phi::detail::Output::Into(out_w, "out_w"), phi::detail::Output::Into(out_v, "out_v")});
  return {out_w, out_v};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// eigh_Grad(Tensor x, Tensor out_w, Tensor out_v, Tensor out_w_grad, Tensor out_v_grad, str UPLO
// = "L") -> Tensor(x_grad)

namespace phi::op_defs::eigh_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::eigh_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_w = frame.get<phi::Tensor>(1);
  const auto& out_v = frame.get<phi::Tensor>(2);
  const auto& out_w_grad = frame.get<phi::Tensor>(3);
  const auto& out_v_grad = frame.get<phi::Tensor>(4);
  const phi::Tensor& A0 = out_w;
  const phi::Tensor& A1 = out_v;
  const phi::Tensor& A2 = out_w_grad;
  const phi::Tensor& A3 = out_v_grad;
  phi::detail::Call(
      phi::op_defs::eigh_grad::kDef, {&A0, &A1, &A2, &A3}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out_w", .type = phi::ArgumentType::kTensor},
    {.name = "out_v", .type = phi::ArgumentType::kTensor},
    {.name = "out_w_grad", .type = phi::ArgumentType::kTensor},
    {.name = "out_v_grad", .type = phi::ArgumentType::kTensor},
    {.name = "UPLO", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "eigh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::eigh::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::eigh_Grad

// -------------------------------------------------------------------------------------------------
// eigh_grad(Tensor out_w, Tensor out_v, Tensor out_w_grad, Tensor out_v_grad) -> Tensor(x_grad)
// kernel: eigh_grad

namespace phi {
void EighGradInferMeta(
    const phi::MetaTensor& /*out_w*/, const phi::MetaTensor& /*out_v*/,
    const phi::MetaTensor& /*out_w_grad*/, const phi::MetaTensor& /*out_v_grad*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EighGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_w*/, const phi::DenseTensor& /*out_v*/,
    const phi::DenseTensor& /*out_w_grad*/, const phi::DenseTensor& /*out_v_grad*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::eigh_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EighGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EighGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<phi::DenseTensor>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out_w", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_v", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_w_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_v_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "eigh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::eigh_grad

namespace phi {

phi::Tensor eigh_grad(
    const phi::Tensor& out_w, const phi::Tensor& out_v, const phi::Tensor& out_w_grad,
    const phi::Tensor& out_v_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::eigh_grad::kDef, {&out_w, &out_v, &out_w_grad, &out_v_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& eigh_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out_w, const phi::Tensor& out_v,
    const phi::Tensor& out_w_grad, const phi::Tensor& out_v_grad) {
  phi::detail::Call(
      op_defs::eigh_grad::kDef, {&out_w, &out_v, &out_w_grad, &out_v_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// eigvalsh(Tensor x, str uplo = "L", bool is_test = false) -> Tensor(eigenvalues),
// Tensor(eigenvectors)
// kernel: eigh

namespace phi {
void EighInferMeta(
    const phi::MetaTensor& /*x*/, const std::string& /*uplo*/, phi::MetaTensor* /*eigenvalues*/,
    phi::MetaTensor* /*eigenvectors*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EighKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::string& /*uplo*/,
    phi::DenseTensor* /*eigenvalues*/, phi::DenseTensor* /*eigenvectors*/);
}

namespace phi::op_defs::eigvalsh_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::eigvalsh {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EighInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::string>(1), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EighKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<std::string>(1),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "uplo", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("L"); }},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "eigenvalues"},
    {.name = "eigenvectors", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "eigvalsh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The eigenvalues of `eigh` alone. `is_test` has no effect.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::eigvalsh_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::eigvalsh

namespace phi {

phi::Tensor eigvalsh(const phi::Tensor& x, const std::string& uplo, bool is_test) {
  phi::Tensor eigenvalues;
  phi::Tensor eigenvectors;
  phi::detail::Call(op_defs::eigvalsh::kDef, {&x, &uplo, &is_test}, {&eigenvalues, &eigenvectors});
  return eigenvalues;
}

phi::Tensor& eigvalsh_out(
    phi::Tensor& eigenvalues, const phi::Tensor& x, const std::string& uplo, bool is_test) {
  phi::Tensor eigenvectors;
  phi::detail::Call(
      op_defs::eigvalsh::kDef, {&x, &uplo, &is_test},
      {phi::detail::Output::Into(eigenvalues, "eigenvalues"), &eigenvectors});
  return eigenvalues;
}

std::tuple<phi::Tensor, phi::Tensor> eigvalsh_intermediate(
    const phi::Tensor& x, const std::string& uplo, bool is_test) {
  phi::Tensor eigenvalues;
  phi::Tensor eigenvectors;
  phi::detail::Call(op_defs::eigvalsh::kDef, {&x, &uplo, &is_test}, {&eigenvalues, &eigenvectors});
  return {eigenvalues, eigenvectors};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// eigvalsh_Grad(Tensor x, Tensor eigenvalues, Tensor eigenvectors, Tensor eigenvalues_grad, str
// uplo = "L", bool is_test = false) -> Tensor(x_grad)

namespace phi::op_defs::eigvalsh_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::eigvalsh_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& eigenvectors = frame.get<phi::Tensor>(2);
  const auto& eigenvalues_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = eigenvectors;
  const phi::Tensor& A1 = eigenvalues_grad;
  phi::detail::Call(phi::op_defs::eigvalsh_grad::kDef, {&A0, &A1}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "eigenvalues", .type = phi::ArgumentType::kTensor},
    {.name = "eigenvectors", .type = phi::ArgumentType::kTensor},
    {.name = "eigenvalues_grad", .type = phi::ArgumentType::kTensor},
    {.name = "uplo", .type = phi::ArgumentType::kString},
    {.name = "is_test", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "eigvalsh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::eigvalsh::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::eigvalsh_Grad

// -------------------------------------------------------------------------------------------------
// eigvalsh_grad(Tensor eigenvectors, Tensor eigenvalues_grad) -> Tensor(x_grad)
// kernel: eigvalsh_grad

namespace phi {
void EigvalshGradInferMeta(
    const phi::MetaTensor& /*eigenvectors*/, const phi::MetaTensor& /*eigenvalues_grad*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EigvalshGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*eigenvectors*/,
    const phi::DenseTensor& /*eigenvalues_grad*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::eigvalsh_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EigvalshGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EigvalshGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "eigenvectors", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "eigenvalues_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "eigvalsh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::eigvalsh_grad

namespace phi {

phi::Tensor eigvalsh_grad(const phi::Tensor& eigenvectors, const phi::Tensor& eigenvalues_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::eigvalsh_grad::kDef, {&eigenvectors, &eigenvalues_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& eigvalsh_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& eigenvectors, const phi::Tensor& eigenvalues_grad) {
  phi::detail::Call(
      op_defs::eigvalsh_grad::kDef, {&eigenvectors, &eigenvalues_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// svd(Tensor x, bool full_matrices = false) -> Tensor(u), Tensor(s), Tensor(vh)
// kernel: svd

namespace phi {
void SvdInferMeta(
    const phi::MetaTensor& /*x*/, bool /*full_matrices*/, phi::MetaTensor* /*u*/,
    phi::MetaTensor* /*s*/, phi::MetaTensor* /*vh*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SvdKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, bool /*full_matrices*/,
    phi::DenseTensor* /*u*/, phi::DenseTensor* /*s*/, phi::DenseTensor* /*vh*/);
}

namespace phi::op_defs::svd_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::svd {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SvdInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<bool>(1), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SvdKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<bool>(1),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "full_matrices", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "u"},
    {.name = "s"},
    {.name = "vh"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "svd",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x as `u * s @ vh`, with the singular values s in falling order. The "
        "columns of u and the rows of vh\012are orthonormal, and with "
        "`full_matrices` both are square. The largest element of each column of "
        "u is\012positive.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::svd_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::svd

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> svd(const phi::Tensor& x, bool full_matrices) {
  phi::Tensor u;
  phi::Tensor s;
  phi::Tensor vh;
  phi::detail::Call(op_defs::svd::kDef, {&x, &full_matrices}, {&u, &s, &vh});
  return {u, s, vh};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> svd_out(
    phi::Tensor& u, phi::Tensor& s, phi::Tensor& vh, const phi::Tensor& x, bool full_matrices) {
  phi::detail::Call(
      op_defs::svd::kDef, {&x, &full_matrices},
      {phi::detail::Output::Into(u, "u"), phi::detail::Output::Into(s, "s"), phi::detail::Output::Into(vh, "vh")});
  return {u, s, vh};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// svd_Grad(Tensor x, Tensor u, Tensor s, Tensor vh, Tensor u_grad, Tensor s_grad, Tensor vh_grad,
// bool full_matrices = false) -> Tensor(x_grad)

namespace phi::op_defs::svd_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::svd_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& u = frame.get<phi::Tensor>(1);
  const auto& s = frame.get<phi::Tensor>(2);
  const auto& vh = frame.get<phi::Tensor>(3);
  const auto& u_grad = frame.get<phi::Tensor>(4);
  const auto& s_grad = frame.get<phi::Tensor>(5);
  const auto& vh_grad = frame.get<phi::Tensor>(6);
  const phi::Tensor& A0 = u;
  const phi::Tensor& A1 = s;
  const phi::Tensor& A2 = vh;
  const phi::Tensor& A3 = u_grad;
  const phi::Tensor& A4 = s_grad;
  const phi::Tensor& A5 = vh_grad;
  phi::detail::Call(
      phi::op_defs::svd_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "u", .type = phi::ArgumentType::kTensor},
    {.name = "s", .type = phi::ArgumentType::kTensor},
    {.name = "vh", .type = phi::ArgumentType::kTensor},
    {.name = "u_grad", .type = phi::ArgumentType::kTensor},
    {.name = "s_grad", .type = phi::ArgumentType::kTensor},
    {.name = "vh_grad", .type = phi::ArgumentType::kTensor},
    {.name = "full_matrices", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "svd_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::svd::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::svd_Grad

// -------------------------------------------------------------------------------------------------
// svd_grad(Tensor u, Tensor s, Tensor vh, Tensor u_grad, Tensor s_grad, Tensor vh_grad) ->
// Tensor(x_grad)
// kernel: svd_grad

namespace phi {
void SvdGradInferMeta(
    const phi::MetaTensor& /*u*/, const phi::MetaTensor& /*s*/, const phi::MetaTensor& /*vh*/,
    const phi::MetaTensor& /*u_grad*/, const phi::MetaTensor& /*s_grad*/,
    const phi::MetaTensor& /*vh_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SvdGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*u*/, const phi::DenseTensor& /*s*/,
    const phi::DenseTensor& /*vh*/, const phi::DenseTensor& /*u_grad*/,
    const phi::DenseTensor& /*s_grad*/, const phi::DenseTensor& /*vh_grad*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::svd_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SvdGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SvdGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<phi::DenseTensor>(3), frame.get<phi::DenseTensor>(4),
      frame.get<phi::DenseTensor>(5), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "u", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "s", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "vh", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "u_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "s_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "vh_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "svd_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::svd_grad

namespace phi {

phi::Tensor svd_grad(
    const phi::Tensor& u, const phi::Tensor& s, const phi::Tensor& vh, const phi::Tensor& u_grad,
    const phi::Tensor& s_grad, const phi::Tensor& vh_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::svd_grad::kDef, {&u, &s, &vh, &u_grad, &s_grad, &vh_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& svd_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& u, const phi::Tensor& s, const phi::Tensor& vh,
    const phi::Tensor& u_grad, const phi::Tensor& s_grad, const phi::Tensor& vh_grad) {
  phi::detail::Call(
      op_defs::svd_grad::kDef, {&u, &s, &vh, &u_grad, &s_grad, &vh_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// svdvals(Tensor x) -> Tensor(s)
// kernel: svdvals

namespace phi {
void SvdvalsInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*s*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SvdvalsKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*s*/);
}

namespace phi::op_defs::svdvals_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::svdvals {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SvdvalsInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SvdvalsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "s"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "svdvals",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The singular values of `svd` alone.",
    .declares_cpu = true,
    .gradient = &phi::op_defs::svdvals_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::svdvals

namespace phi {

phi::Tensor svdvals(const phi::Tensor& x) {
  phi::Tensor s;
  phi::detail::Call(op_defs::svdvals::kDef, {&x}, {&s});
  return s;
}

phi::Tensor& svdvals_out(phi::Tensor& s, const phi::Tensor& x) {
  phi::detail::Call(op_defs::svdvals::kDef, {&x}, {phi::detail::Output::Into(s, "s")});
  return s;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// svdvals_Grad(Tensor x, Tensor s, Tensor s_grad) -> Tensor(x_grad)

namespace phi::op_defs::svdvals_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::svdvals_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& s_grad = frame.get<phi::Tensor>(2);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = s_grad;
  phi::detail::Call(phi::op_defs::svdvals_grad::kDef, {&A0, &A1}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "s", .type = phi::ArgumentType::kTensor},
    {.name = "s_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "svdvals_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::svdvals::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::svdvals_Grad

// -------------------------------------------------------------------------------------------------
// svdvals_grad(Tensor x, Tensor s_grad) -> Tensor(x_grad)
// kernel: svdvals_grad

namespace phi {
void SvdvalsGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*s_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SvdvalsGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*s_grad*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::svdvals_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SvdvalsGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SvdvalsGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "s_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "svdvals_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::svdvals_grad

namespace phi {

phi::Tensor svdvals_grad(const phi::Tensor& x, const phi::Tensor& s_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::svdvals_grad::kDef, {&x, &s_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& svdvals_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& s_grad) {
  phi::detail::Call(
      op_defs::svdvals_grad::kDef, {&x, &s_grad}, {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// matrix_rank(Tensor x, float tol = 0.0, bool use_default_tol = true, bool hermitian = false) ->
// Tensor(out)
// kernel: matrix_rank

namespace phi {
void MatrixRankInferMeta(
    const phi::MetaTensor& /*x*/, bool /*hermitian*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MatrixRankKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, double /*tol*/, bool /*use_default_tol*/,
    bool /*hermitian*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::matrix_rank {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MatrixRankInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MatrixRankKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<double>(1),
      frame.get<bool>(2), frame.get<bool>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "tol", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "use_default_tol", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "hermitian", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "matrix_rank",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "How many singular values of each matrix exceed `tol`. With "
        "`use_default_tol`, the greatest of them\012times the longer side and the "
        "dtype's epsilon stands in for it. With `hermitian`, x is symmetric, "
        "and\012only its lower triangle is read.",
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::matrix_rank

namespace phi {

phi::Tensor matrix_rank(const phi::Tensor& x, double tol, bool use_default_tol, bool hermitian) {
  phi::Tensor out;
  phi::detail::Call(op_defs::matrix_rank::kDef, {&x, &tol, &use_default_tol, &hermitian}, {&out});
  return out;
}

phi::Tensor& matrix_rank_out(
    phi::Tensor& out, const phi::Tensor& x, double tol, bool use_default_tol, bool hermitian) {
  phi::detail::Call(
      op_defs::matrix_rank::kDef, {&x, &tol, &use_default_tol, &hermitian},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// matrix_rank_tol(Tensor x, Tensor atol_tensor, bool use_default_tol = true, bool hermitian =
// false) -> Tensor(out)
// kernel: matrix_rank_tol

namespace phi {
void MatrixRankTolInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*atol_tensor*/, bool /*hermitian*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MatrixRankTolKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*atol_tensor*/,
    bool /*use_default_tol*/, bool /*hermitian*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::matrix_rank_tol {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MatrixRankTolInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<bool>(3),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MatrixRankTolKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "atol_tensor", .type = phi::ArgumentType::kTensor, .follows_dtype = true},
    {
        .name = "use_default_tol", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "hermitian", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "matrix_rank_tol",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`matrix_rank` with tolerances that broadcast with the leading axes of "
        "x.",
    .declares_cpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::matrix_rank_tol

namespace phi {

phi::Tensor matrix_rank_tol(
    const phi::Tensor& x, const phi::Tensor& atol_tensor, bool use_default_tol, bool hermitian) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::matrix_rank_tol::kDef, {&x, &atol_tensor, &use_default_tol, &hermitian}, {&out});
  return out;
}

phi::Tensor& matrix_rank_tol_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& atol_tensor, bool use_default_tol,
    bool hermitian) {
  phi::detail::Call(
      op_defs::matrix_rank_tol::kDef, {&x, &atol_tensor, &use_default_tol, &hermitian},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
