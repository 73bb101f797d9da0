// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/elementary.h"

#include "phi/api/call.h"
#include "phi/ops/elementary.h"
#include "phi/ops/hyperbolic.h"
#include "phi/ops/inverse_trigonometric.h"
#include "phi/ops/power.h"
#include "phi/ops/sparse/access.h"
#include "phi/ops/sparse/construction.h"
#include "phi/ops/sparse/conversion.h"
#include "phi/ops/trigonometric.h"

// -------------------------------------------------------------------------------------------------
// sqrt(Tensor x) -> Tensor(out)
// values: sqrt

namespace phi::sparse::op_defs::sqrt_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::sqrt {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::sqrt(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sqrt",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `sqrt` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::sqrt_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sqrt

namespace phi::sparse {

phi::Tensor sqrt(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sqrt::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& sqrt_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::sqrt::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& sqrt_(phi::Tensor& x) {
  phi::detail::Call(op_defs::sqrt::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// sqrt_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::sqrt_grad {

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
    .name = "sparse.sqrt_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::sqrt::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sqrt_grad

namespace phi::sparse {

phi::Tensor sqrt_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sqrt_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// expm1(Tensor x) -> Tensor(out)
// values: expm1

namespace phi::sparse::op_defs::expm1_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::expm1 {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::expm1(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.expm1",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `expm1` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::expm1_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::expm1

namespace phi::sparse {

phi::Tensor expm1(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::expm1::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& expm1_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::expm1::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& expm1_(phi::Tensor& x) {
  phi::detail::Call(op_defs::expm1::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// expm1_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::expm1_grad {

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
    .name = "sparse.expm1_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::expm1::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::expm1_grad

namespace phi::sparse {

phi::Tensor expm1_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::expm1_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// log1p(Tensor x) -> Tensor(out)
// values: log1p

namespace phi::sparse::op_defs::log1p_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::log1p {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::log1p(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.log1p",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `log1p` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::log1p_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::log1p

namespace phi::sparse {

phi::Tensor log1p(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::log1p::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& log1p_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::log1p::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& log1p_(phi::Tensor& x) {
  phi::detail::Call(op_defs::log1p::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// log1p_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::log1p_grad {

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
    .name = "sparse.log1p_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::log1p::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::log1p_grad

namespace phi::sparse {

phi::Tensor log1p_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log1p_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// sin(Tensor x) -> Tensor(out)
// values: sin

namespace phi::sparse::op_defs::sin_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::sin {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::sin(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sin",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `sin` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::sin_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sin

namespace phi::sparse {

phi::Tensor sin(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sin::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& sin_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::sin::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& sin_(phi::Tensor& x) {
  phi::detail::Call(op_defs::sin::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// sin_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::sin_grad {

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
    .name = "sparse.sin_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::sin::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sin_grad

namespace phi::sparse {

phi::Tensor sin_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sin_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// tan(Tensor x) -> Tensor(out)
// values: tan

namespace phi::sparse::op_defs::tan_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::tan {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::tan(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.tan",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `tan` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::tan_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::tan

namespace phi::sparse {

phi::Tensor tan(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::tan::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& tan_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::tan::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& tan_(phi::Tensor& x) {
  phi::detail::Call(op_defs::tan::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// tan_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::tan_grad {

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
    .name = "sparse.tan_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::tan::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::tan_grad

namespace phi::sparse {

phi::Tensor tan_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::tan_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// asin(Tensor x) -> Tensor(out)
// values: asin

namespace phi::sparse::op_defs::asin_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::asin {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::asin(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.asin",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `asin` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::asin_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::asin

namespace phi::sparse {

phi::Tensor asin(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::asin::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& asin_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::asin::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& asin_(phi::Tensor& x) {
  phi::detail::Call(op_defs::asin::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// asin_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::asin_grad {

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
    .name = "sparse.asin_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::asin::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::asin_grad

namespace phi::sparse {

phi::Tensor asin_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::asin_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// acos(Tensor x) -> Tensor(out)
// values: acos

namespace phi::sparse::op_defs::acos_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::acos {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::acos(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.acos",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `acos` of each stored value. Absent entries stay absent.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::acos_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::acos

namespace phi::sparse {

phi::Tensor acos(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::acos::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& acos_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::acos::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& acos_(phi::Tensor& x) {
  phi::detail::Call(op_defs::acos::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// acos_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::acos_grad {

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
    .name = "sparse.acos_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::acos::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::acos_grad

namespace phi::sparse {

phi::Tensor acos_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::acos_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// atan(Tensor x) -> Tensor(out)
// values: atan

namespace phi::sparse::op_defs::atan_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::atan {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::atan(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.atan",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `atan` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::atan_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::atan

namespace phi::sparse {

phi::Tensor atan(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::atan::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& atan_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::atan::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& atan_(phi::Tensor& x) {
  phi::detail::Call(op_defs::atan::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// atan_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::atan_grad {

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
    .name = "sparse.atan_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::atan::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::atan_grad

namespace phi::sparse {

phi::Tensor atan_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::atan_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// sinh(Tensor x) -> Tensor(out)
// values: sinh

namespace phi::sparse::op_defs::sinh_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::sinh {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::sinh(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.sinh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `sinh` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::sinh_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sinh

namespace phi::sparse {

phi::Tensor sinh(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sinh::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& sinh_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::sinh::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& sinh_(phi::Tensor& x) {
  phi::detail::Call(op_defs::sinh::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// sinh_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::sinh_grad {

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
    .name = "sparse.sinh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::sinh::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::sinh_grad

namespace phi::sparse {

phi::Tensor sinh_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sinh_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// asinh(Tensor x) -> Tensor(out)
// values: asinh

namespace phi::sparse::op_defs::asinh_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::asinh {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::asinh(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.asinh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `asinh` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::asinh_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::asinh

namespace phi::sparse {

phi::Tensor asinh(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::asinh::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& asinh_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::asinh::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& asinh_(phi::Tensor& x) {
  phi::detail::Call(op_defs::asinh::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// asinh_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::asinh_grad {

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
    .name = "sparse.asinh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::asinh::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::asinh_grad

namespace phi::sparse {

phi::Tensor asinh_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::asinh_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// acosh(Tensor x) -> Tensor(out)
// values: acosh

namespace phi::sparse::op_defs::acosh_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::acosh {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::acosh(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.acosh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `acosh` of each stored value. Absent entries stay absent.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::acosh_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::acosh

namespace phi::sparse {

phi::Tensor acosh(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::acosh::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& acosh_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::acosh::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& acosh_(phi::Tensor& x) {
  phi::detail::Call(op_defs::acosh::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// acosh_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::acosh_grad {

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
    .name = "sparse.acosh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::acosh::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::acosh_grad

namespace phi::sparse {

phi::Tensor acosh_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::acosh_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// atanh(Tensor x) -> Tensor(out)
// values: atanh

namespace phi::sparse::op_defs::atanh_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::atanh {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::atanh(phi::sparse::values(T0)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.atanh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The `atanh` of each stored value.",
    .declares_cpu = true,
    .declares_gpu = true,
    .same_as_dense = true,
    .gradient = &phi::sparse::op_defs::atanh_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::atanh

namespace phi::sparse {

phi::Tensor atanh(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::atanh::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& atanh_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::atanh::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& atanh_(phi::Tensor& x) {
  phi::detail::Call(op_defs::atanh::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// atanh_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::atanh_grad {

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
    .name = "sparse.atanh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::atanh::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::atanh_grad

namespace phi::sparse {

phi::Tensor atanh_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::atanh_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse
