// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/pointwise.h"

#include "phi/api/call.h"
#include "phi/ops/activation.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/comparison.h"
#include "phi/ops/creation.h"
#include "phi/ops/elementary.h"
#include "phi/ops/power.h"
#include "phi/ops/random.h"
#include "phi/ops/selection.h"
#include "phi/ops/sparse/access.h"
#include "phi/ops/sparse/construction.h"
#include "phi/ops/sparse/conversion.h"

// -------------------------------------------------------------------------------------------------
// abs(Tensor x) -> Tensor(out)
// values: abs

namespace phi::sparse::op_defs::abs_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::abs {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::abs(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.abs",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `abs` of each stored value. Zeros that it makes stay stored.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::abs_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::abs

namespace phi::sparse {

phi::Tensor abs(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::abs::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& abs_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::abs::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& abs_(phi::Tensor& x) {
  phi::detail::Call(op_defs::abs::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// abs_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::abs_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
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
    .name = "sparse.abs_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::abs::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::abs_grad

namespace phi::sparse {

phi::Tensor abs_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::abs_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// negative(Tensor x) -> Tensor(out)
// values: negative

namespace phi::sparse::op_defs::negative_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::negative {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) =
      phi::sparse::with_values(T0, phi::negative(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.negative",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `negative` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::negative_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::negative

namespace phi::sparse {

phi::Tensor negative(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::negative::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& negative_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::negative::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& negative_(phi::Tensor& x) {
  phi::detail::Call(op_defs::negative::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// negative_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::negative_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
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
    .name = "sparse.negative_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::negative::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::negative_grad

namespace phi::sparse {

phi::Tensor negative_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::negative_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// relu(Tensor x) -> Tensor(out)
// values: relu

namespace phi::sparse::op_defs::relu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::relu {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::relu(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.relu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `relu` of each stored value. Zeros that it makes stay stored.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::relu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::relu

namespace phi::sparse {

phi::Tensor relu(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::relu::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& relu_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::relu::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& relu_(phi::Tensor& x) {
  phi::detail::Call(op_defs::relu::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// relu_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::relu_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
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
    .name = "sparse.relu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::relu::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::relu_grad

namespace phi::sparse {

phi::Tensor relu_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::relu_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// tanh(Tensor x) -> Tensor(out)
// values: tanh

namespace phi::sparse::op_defs::tanh_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::tanh {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::tanh(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.tanh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `tanh` of each stored value. Zeros that it makes stay stored.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::tanh_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::tanh

namespace phi::sparse {

phi::Tensor tanh(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::tanh::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& tanh_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::tanh::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& tanh_(phi::Tensor& x) {
  phi::detail::Call(op_defs::tanh::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// tanh_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::tanh_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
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
    .name = "sparse.tanh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::tanh::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::tanh_grad

namespace phi::sparse {

phi::Tensor tanh_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::tanh_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// relu6(Tensor x) -> Tensor(out)
// values: relu6

namespace phi::sparse::op_defs::relu6_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::relu6 {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::relu6(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.relu6",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `relu6` of each stored value. Zeros that it makes stay stored.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::relu6_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::relu6

namespace phi::sparse {

phi::Tensor relu6(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::relu6::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& relu6_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::relu6::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& relu6_(phi::Tensor& x) {
  phi::detail::Call(op_defs::relu6::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// relu6_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::relu6_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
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
    .name = "sparse.relu6_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::relu6::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::relu6_grad

namespace phi::sparse {

phi::Tensor relu6_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::relu6_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// leaky_relu(Tensor x, float alpha) -> Tensor(out)
// values: leaky_relu

namespace phi::sparse::op_defs::leaky_relu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::leaky_relu {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& alpha = frame.get<double>(1);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) =
      phi::sparse::with_values(T0, phi::leaky_relu(phi::sparse::values(T0), alpha));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "alpha", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.leaky_relu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `leaky_relu` of each stored value, with the slope `alpha`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::leaky_relu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::leaky_relu

namespace phi::sparse {

phi::Tensor leaky_relu(const phi::Tensor& x, double alpha) {
  phi::Tensor out;
  phi::detail::Call(op_defs::leaky_relu::kDef, {&x, &alpha}, {&out});
  return out;
}

phi::Tensor& leaky_relu_out(phi::Tensor& out, const phi::Tensor& x, double alpha) {
  phi::detail::Call(
      op_defs::leaky_relu::kDef, {&x, &alpha}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& leaky_relu_(phi::Tensor& x, double alpha) {
  phi::detail::Call(op_defs::leaky_relu::kDef, {&x, &alpha}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// leaky_relu_grad(Tensor x, Tensor out, Tensor out_grad, float alpha) -> Tensor(x_grad)

namespace phi::sparse::op_defs::leaky_relu_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "alpha", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.leaky_relu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::leaky_relu::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::leaky_relu_grad

namespace phi::sparse {

phi::Tensor leaky_relu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double alpha) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::leaky_relu_grad::kDef, {&x, &out, &out_grad, &alpha}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// square(Tensor x) -> Tensor(out)
// values: square

namespace phi::sparse::op_defs::square_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::square {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) =
      phi::sparse::with_values(T0, phi::square(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.square",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `square` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::square_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::square

namespace phi::sparse {

phi::Tensor square(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::square::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& square_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::square::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& square_(phi::Tensor& x) {
  phi::detail::Call(op_defs::square::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// square_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::square_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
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
    .name = "sparse.square_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::square::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::square_grad

namespace phi::sparse {

phi::Tensor square_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::square_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// pow(Tensor x, float factor) -> Tensor(out)
// values: pow

namespace phi::sparse::op_defs::pow_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::pow {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& factor = frame.get<double>(1);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) =
      phi::sparse::with_values(T0, phi::pow(phi::sparse::values(T0), static_cast<phi::Scalar>(factor)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "factor", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.pow",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Each stored value to the power of `factor`. Absent entries stay "
        "absent, whatever the power.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::pow_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::pow

namespace phi::sparse {

phi::Tensor pow(const phi::Tensor& x, double factor) {
  phi::Tensor out;
  phi::detail::Call(op_defs::pow::kDef, {&x, &factor}, {&out});
  return out;
}

phi::Tensor& pow_out(phi::Tensor& out, const phi::Tensor& x, double factor) {
  phi::detail::Call(op_defs::pow::kDef, {&x, &factor}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& pow_(phi::Tensor& x, double factor) {
  phi::detail::Call(op_defs::pow::kDef, {&x, &factor}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// pow_grad(Tensor x, Tensor out, Tensor out_grad, float factor) -> Tensor(x_grad)

namespace phi::sparse::op_defs::pow_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "factor", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.pow_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::pow::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::pow_grad

namespace phi::sparse {

phi::Tensor pow_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double factor) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::pow_grad::kDef, {&x, &out, &out_grad, &factor}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// scale(Tensor x, float scale, float bias, bool bias_after_scale) -> Tensor(out)
// values: scale

namespace phi::sparse::op_defs::scale_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::scale {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& scale = frame.get<double>(1);
  const auto& bias = frame.get<double>(2);
  const auto& bias_after_scale = frame.get<bool>(3);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) =
      phi::sparse::with_values(T0, phi::scale(phi::sparse::values(T0), static_cast<phi::Scalar>(scale), static_cast<phi::Scalar>(bias), bias_after_scale));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kDouble},
    {.name = "bias", .type = phi::ArgumentType::kDouble},
    {.name = "bias_after_scale", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.scale",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `scale` of each stored value. Absent entries get no bias.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::scale_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::scale

namespace phi::sparse {

phi::Tensor scale(const phi::Tensor& x, double scale, double bias, bool bias_after_scale) {
  phi::Tensor out;
  phi::detail::Call(op_defs::scale::kDef, {&x, &scale, &bias, &bias_after_scale}, {&out});
  return out;
}

phi::Tensor& scale_out(
    phi::Tensor& out, const phi::Tensor& x, double scale, double bias, bool bias_after_scale) {
  phi::detail::Call(
      op_defs::scale::kDef, {&x, &scale, &bias, &bias_after_scale},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& scale_(phi::Tensor& x, double scale, double bias, bool bias_after_scale) {
  phi::detail::Call(
      op_defs::scale::kDef, {&x, &scale, &bias, &bias_after_scale},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// scale_grad(Tensor x, Tensor out, Tensor out_grad, float scale, float bias, bool
// bias_after_scale) -> Tensor(x_grad)

namespace phi::sparse::op_defs::scale_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kDouble},
    {.name = "bias", .type = phi::ArgumentType::kDouble},
    {.name = "bias_after_scale", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.scale_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::scale::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::scale_grad

namespace phi::sparse {

phi::Tensor scale_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double scale,
    double bias, bool bias_after_scale) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::scale_grad::kDef, {&x, &out, &out_grad, &scale, &bias, &bias_after_scale},
      {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// divide_scalar(Tensor x, float scalar) -> Tensor(out)
// values: divide

namespace phi::sparse::op_defs::divide_scalar_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::divide_scalar {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& arg_scalar = frame.get<double>(1);
  const auto T0 = phi::sparse::coalesce(x);
  const auto T1 = phi::sparse::values(T0);
  *frame.output<phi::Tensor>(0) =
      phi::sparse::with_values(T0, phi::divide(T1, phi::detail::NumberFor(T1, static_cast<phi::Scalar>(arg_scalar))));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "scalar", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.divide_scalar",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Each stored value over `scalar`. Integers give float32. Absent entries "
        "stay absent, even for 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::divide_scalar_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::divide_scalar

namespace phi::sparse {

phi::Tensor divide_scalar(const phi::Tensor& x, double arg_scalar) {
  phi::Tensor out;
  phi::detail::Call(op_defs::divide_scalar::kDef, {&x, &arg_scalar}, {&out});
  return out;
}

phi::Tensor& divide_scalar_out(phi::Tensor& out, const phi::Tensor& x, double arg_scalar) {
  phi::detail::Call(
      op_defs::divide_scalar::kDef, {&x, &arg_scalar}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// divide_scalar_grad(Tensor x, Tensor out, Tensor out_grad, float scalar) -> Tensor(x_grad)

namespace phi::sparse::op_defs::divide_scalar_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "scalar", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.divide_scalar_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::divide_scalar::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::divide_scalar_grad

namespace phi::sparse {

phi::Tensor divide_scalar_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double arg_scalar) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::divide_scalar_grad::kDef, {&x, &out, &out_grad, &arg_scalar}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// isnan(Tensor x) -> Tensor(out)
// values: isnan

namespace phi::sparse::op_defs::isnan {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::isnan(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.isnan",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Whether each stored value is NaN. Those that are not stay stored, as "
        "false.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::isnan

namespace phi::sparse {

phi::Tensor isnan(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::isnan::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& isnan_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::isnan::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// full_like(Tensor x, Scalar value, DataType dtype = DataType::UNDEFINED) -> Tensor(out)
// values: full_like

namespace phi::sparse::op_defs::full_like {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& value = frame.get<phi::Scalar>(1);
  const auto& dtype = frame.get<phi::DataType>(2);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) =
      phi::sparse::with_values(T0, phi::full_like(phi::sparse::values(T0), value, dtype, phi::Place{phi::Place()}));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "value", .type = phi::ArgumentType::kScalar},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::UNDEFINED); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.full_like",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The pattern of x, coalesced, with `value` at each entry. `dtype` "
        "defaults to x's.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::full_like

namespace phi::sparse {

phi::Tensor full_like(const phi::Tensor& x, const phi::Scalar& value, phi::DataType dtype) {
  phi::Tensor out;
  phi::detail::Call(op_defs::full_like::kDef, {&x, &value, &dtype}, {&out});
  return out;
}

phi::Tensor& full_like_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& value, phi::DataType dtype) {
  phi::detail::Call(
      op_defs::full_like::kDef, {&x, &value, &dtype}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// cast(Tensor x, DataType index_dtype = DataType::UNDEFINED, DataType value_dtype =
// DataType::UNDEFINED) -> Tensor(out)
// kernel: cast_coo, cast_csr

namespace phi::sparse {
void SparseCastInferMeta(
    const phi::MetaTensor& /*x*/, phi::DataType /*index_dtype*/, phi::DataType /*value_dtype*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void CastCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void CastCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse::op_defs::cast_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::cast {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseCastInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::DataType>(1), frame.get<phi::DataType>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::CastCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::CastCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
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
        .name = "index_dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::UNDEFINED); }},
    {
        .name = "value_dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::UNDEFINED); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.cast",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x, coalesced, with its indices and values in other dtypes; each "
        "defaults to the one that x has.\012Values are copied, by the rules of the "
        "dense `cast`. int32 indices need sizes and an nnz that fit.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::cast_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::cast

namespace phi::sparse {

phi::Tensor cast(const phi::Tensor& x, phi::DataType index_dtype, phi::DataType value_dtype) {
  phi::Tensor out;
  phi::detail::Call(op_defs::cast::kDef, {&x, &index_dtype, &value_dtype}, {&out});
  return out;
}

phi::Tensor& cast_out(
    phi::Tensor& out, const phi::Tensor& x, phi::DataType index_dtype, phi::DataType value_dtype) {
  phi::detail::Call(
      op_defs::cast::kDef, {&x, &index_dtype, &value_dtype},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// cast_grad(Tensor x, Tensor out, Tensor out_grad, DataType index_dtype = DataType::UNDEFINED,
// DataType value_dtype = DataType::UNDEFINED) -> Tensor(x_grad)

namespace phi::sparse::op_defs::cast_grad {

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
    {.name = "index_dtype", .type = phi::ArgumentType::kDataType},
    {.name = "value_dtype", .type = phi::ArgumentType::kDataType},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.cast_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::cast::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::cast_grad

namespace phi::sparse {

phi::Tensor cast_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    phi::DataType index_dtype, phi::DataType value_dtype) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::cast_grad::kDef, {&x, &out, &out_grad, &index_dtype, &value_dtype}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// dropout(Tensor x, Tensor? seed_tensor, Scalar p = 0.5, bool is_test = false, str mode =
// "upscale_in_train", int seed = 0, bool fix_seed = false) -> Tensor(out)
// invoke: sparse.with_values(sparse.coalesce(x), dropout(sparse.values(sparse.coalesce(x)),
// seed_tensor, p, is_test, mode, seed, fix_seed))

namespace phi::sparse::op_defs::dropout_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::dropout {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& seed_tensor = frame.get<std::optional<phi::Tensor>>(1);
  const auto& p = frame.get<phi::Scalar>(2);
  const auto& is_test = frame.get<bool>(3);
  const auto& mode = frame.get<std::string>(4);
  const auto& seed = frame.get<int>(5);
  const auto& fix_seed = frame.get<bool>(6);
  *frame.output<phi::Tensor>(0) =
      phi::sparse::with_values(phi::sparse::coalesce(x), phi::dropout(phi::sparse::values(phi::sparse::coalesce(x)), seed_tensor, p, is_test, mode, seed, fix_seed));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "seed_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "p", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0.5); }},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "mode", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("upscale_in_train"); }},
    {
        .name = "seed", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "fix_seed", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.dropout",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The dense `dropout` of the stored values. The result shares the "
        "coalesced pattern of x, so the\012entries that were dropped stay stored, "
        "as zeros; `prune` removes them.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::dropout_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::dropout

namespace phi::sparse {

phi::Tensor dropout(
    const phi::Tensor& x, const std::optional<phi::Tensor>& seed_tensor, const phi::Scalar& p,
    bool is_test, const std::string& mode, int seed, bool fix_seed) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::dropout::kDef, {&x, &seed_tensor, &p, &is_test, &mode, &seed, &fix_seed}, {&out});
  return out;
}

phi::Tensor& dropout_out(
    phi::Tensor& out, const phi::Tensor& x, const std::optional<phi::Tensor>& seed_tensor,
    const phi::Scalar& p, bool is_test, const std::string& mode, int seed, bool fix_seed) {
  phi::detail::Call(
      op_defs::dropout::kDef, {&x, &seed_tensor, &p, &is_test, &mode, &seed, &fix_seed},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// dropout_grad(Tensor x, Tensor? seed_tensor, Tensor out, Tensor out_grad, Scalar p = 0.5, bool
// is_test = false, str mode = "upscale_in_train", int seed = 0, bool fix_seed = false) ->
// Tensor(x_grad)

namespace phi::sparse::op_defs::dropout_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "seed_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "p", .type = phi::ArgumentType::kScalar},
    {.name = "is_test", .type = phi::ArgumentType::kBool},
    {.name = "mode", .type = phi::ArgumentType::kString},
    {.name = "seed", .type = phi::ArgumentType::kInt},
    {.name = "fix_seed", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.dropout_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::dropout::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::dropout_grad

namespace phi::sparse {

phi::Tensor dropout_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& seed_tensor, const phi::Tensor& out,
    const phi::Tensor& out_grad, const phi::Scalar& p, bool is_test, const std::string& mode,
    int seed, bool fix_seed) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::dropout_grad::kDef,
      {&x, &seed_tensor, &out, &out_grad, &p, &is_test, &mode, &seed, &fix_seed}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse
