// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/pointwise.h"

#include "phi/api/call.h"
#include "phi/ops/activation.h"
#include "phi/ops/elementary.h"
#include "phi/ops/selection.h"
#include "phi/ops/sparse/access.h"
#include "phi/ops/sparse/construction.h"
#include "phi/ops/sparse/conversion.h"

// -------------------------------------------------------------------------------------------------
// abs(Tensor x) -> Tensor(out)
// values: abs

namespace phi::sparse::op_defs::abs {

static void Body(const phi::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::abs(phi::sparse::values(T0)));
}

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "sparse.abs",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Composite{&Body},
    .same_as_dense = true,
};

}  // namespace phi::sparse::op_defs::abs

namespace phi::sparse {

phi::Tensor abs(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::abs::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& abs_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::abs::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& abs_(phi::Tensor& x) {
  phi::Call(op_defs::abs::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// relu(Tensor x) -> Tensor(out)
// values: relu

namespace phi::sparse::op_defs::relu {

static void Body(const phi::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::relu(phi::sparse::values(T0)));
}

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "sparse.relu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Composite{&Body},
    .same_as_dense = true,
};

}  // namespace phi::sparse::op_defs::relu

namespace phi::sparse {

phi::Tensor relu(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::relu::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& relu_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::relu::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& relu_(phi::Tensor& x) {
  phi::Call(op_defs::relu::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// tanh(Tensor x) -> Tensor(out)
// values: tanh

namespace phi::sparse::op_defs::tanh {

static void Body(const phi::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::sparse::coalesce(x);
  *frame.output<phi::Tensor>(0) = phi::sparse::with_values(T0, phi::tanh(phi::sparse::values(T0)));
}

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "sparse.tanh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Composite{&Body},
    .same_as_dense = true,
};

}  // namespace phi::sparse::op_defs::tanh

namespace phi::sparse {

phi::Tensor tanh(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::tanh::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& tanh_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::tanh::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& tanh_(phi::Tensor& x) {
  phi::Call(op_defs::tanh::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi::sparse
