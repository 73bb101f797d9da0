#include <gtest/gtest.h>
#include <pack/api.h>
#include <phi/phi.h>

#include <array>

#include "tests/matchers.h"

namespace phi::test {
namespace {

Tensor Floats(const std::vector<float>& values) { return tensor<float>(values); }

// A tensor over memory that reports when it is let go.
struct Watched {
  explicit Watched(float value)
      : memory{value},
        tensor(from_blob(memory.data(), {1}, DataType::FLOAT32, CPUPlace(),
                         [this](void* /*data*/) { released = true; })) {}

  std::array<float, 1> memory;
  bool released = false;
  Tensor tensor;
};

TEST(Vjp, TellsWhichTensorsItKeeps) {
  const Tensor x = Floats({1, 2});
  const Tensor y = Floats({3, 4});
  const auto [outputs, pullback] = vjp("multiply", {{x}, {y}}, {}, {true, false});
  EXPECT_FALSE(pullback.keeps(x));
  EXPECT_TRUE(pullback.keeps(y));
  EXPECT_TRUE(pullback.keeps(reshape(y, {2, 1})));
  EXPECT_FALSE(pullback.keeps(outputs[0][0]));
}

TEST(OpGrad, TakesInputsOutputsGradientsAndAttributes) {
  const Tensor x = Floats({1, 2});
  EXPECT_TRUE(Holds(scale_grad(x, scale(x, 3, 1), Floats({10, 20}), 3, 1), {2}, {30, 60}));
  EXPECT_TRUE(
      Holds(relu_grad(Floats({-1, 0, 2}), Floats({0, 0, 2}), Floats({5, 6, 7})), {3}, {0, 0, 7}));
}

TEST(OpGrad, UndoesBroadcastingAndPromotion) {
  const Tensor x = tensor<double>({1, 2}, {2, 1});
  const Tensor y = Floats({10, 20, 30});
  const auto [dx, dy] = multiply_grad(x, y, x * y, ones({2, 3}));
  EXPECT_TRUE(Holds(dx, {2, 1}, {60, 60}, DataType::FLOAT64));
  EXPECT_TRUE(Holds(dy, {3}, {3, 3, 3}));
}

TEST(OpGrad, GivesIntegerInputsNone) {
  const Tensor x = tensor<int64_t>({1, 2});
  const Tensor y = Floats({3, 4});
  const auto [dx, dy] = multiply_grad(x, y, x * y, Floats({1, 10}));
  EXPECT_FALSE(dx.defined());
  EXPECT_TRUE(Holds(dy, {2}, {1, 20}));
}

TEST(OpGrad, OfACompositeIsThatOfItsParts) {
  const Tensor x = tensor<float>({1, 2}, {1, 2});
  const Tensor weight = tensor<float>({3, 4, 5, 6}, {2, 2});
  const Tensor grad = tensor<float>({1, 10}, {1, 2});
  const auto [dx, dweight, dbias] = linear_grad(x, weight, std::nullopt, linear(x, weight), grad);
  EXPECT_TRUE(Holds(dx, {1, 2}, {43, 65}));
  EXPECT_TRUE(Holds(dweight, {2, 2}, {1, 10, 2, 20}));
  EXPECT_FALSE(dbias.defined());
}

TEST(OpGrad, RefusesAGradientOfAnotherShape) {
  const Tensor x = Floats({1, 2});
  EXPECT_REFUSED(exp_grad(x, exp(x), Floats({1})),
                 "exp_grad: out_grad has shape [1] and its output has shape [2]");
}

TEST(OpGrad, FollowsTheGradOfCalledFormulas) {
  const Tensor x = Floats({3, -3});
  const Tensor y = Floats({5, 0});
  const auto [dx, dy] = pack::gate_grad(x, y, pack::gate(x, y), Floats({1, 1}));
  EXPECT_TRUE(Holds(dx, {2}, {10, 0}));
  EXPECT_TRUE(Holds(dy, {2}, {2, -1}));  // relu gives 0 at 0, where `maximum` would give a half.
  EXPECT_TRUE(Holds(pack::step_grad(x, pack::step(x), Floats({1, 1})), {2}, {0, 0}));
}

TEST(Vjp, KeepsTheSameTensorApartInTwoArguments) {
  const Tensor x = Floats({3});
  const TensorLists grads = vjp("subtract", {{x}, {x}}).pullback({{Floats({2})}});
  EXPECT_TRUE(Holds(grads[0][0], {1}, {2}));
  EXPECT_TRUE(Holds(grads[1][0], {1}, {-2}));
}

TEST(Vjp, SumsFanOutAndTakesMissingGradientsAsZeros) {
  pack::register_ops();
  const Vjp call = vjp("pack.halves", {{Floats({0, 3})}});
  EXPECT_TRUE(
      Holds(call.pullback({{Tensor(), Floats({10})}, {Floats({7, 0})}})[0][0], {2}, {7, 60}));
  EXPECT_TRUE(Holds(call.pullback({{}, {}})[0][0], {2}, {0, 0}));
  EXPECT_REFUSED(call.pullback({{Floats({1})}, {}}), "1 gradients were given for output 0");
  EXPECT_REFUSED(call.pullback({{}}), "the op has 2 outputs");
}

TEST(Vjp, KeepsAliveOnlyWhatTheWantedGradientsRead) {
  Watched x(2);
  Watched y(3);
  const Pullback pullback = vjp("multiply", {{x.tensor}, {y.tensor}}, {}, {true, false}).pullback;
  x.tensor = y.tensor = {};
  EXPECT_TRUE(x.released);
  EXPECT_FALSE(y.released);
  const TensorLists grads = pullback({{Floats({10})}});
  EXPECT_TRUE(Holds(grads[0][0], {1}, {30}));
  EXPECT_FALSE(grads[1][0].defined());
}

TEST(Vjp, KeepsTheOutputInsteadOfTheInputWhereThatServes) {
  Watched x(0);
  const Pullback pullback = vjp("exp", {{x.tensor}}).pullback;
  x.tensor = {};
  EXPECT_TRUE(x.released);
  EXPECT_TRUE(Holds(pullback({{Floats({5})}})[0][0], {1}, {5}));
}

TEST(Vjp, RefusesAfterAKeptTensorChanged) {
  Tensor x = Floats({2});
  const Tensor y = Floats({3});
  const Pullback both = vjp("multiply", {{x}, {y}}).pullback;
  const Pullback only_x = vjp("multiply", {{x}, {y}}, {}, {true, false}).pullback;
  Tensor view = reshape(x, {});
  view += 1;
  EXPECT_REFUSED(both({{Floats({1})}}), "needs x, which has since been changed in place");
  EXPECT_TRUE(Holds(only_x({{Floats({1})}})[0][0], {1}, {3}));
}

TEST(Vjp, NeverLeavesOutAPathInSilence) {
  pack::register_ops();
  EXPECT_REFUSED(vjp("pack.opaque", {{Floats({1})}}), "pack.join: the op has no gradient");
  EXPECT_REFUSED(vjp("add", {{tensor<complex64>({{1, 1}})}, {Floats({1})}}), "x is complex64");
  EXPECT_FALSE(vjp("equal", {{Floats({1})}, {Floats({1})}}).pullback({{}})[0][0].defined());
}

TEST(Vjp, GivesASparseInputItsOwnPattern) {
  // (1, 0) = 3, and (0, 1) = 2 + 5, in that order.
  const Tensor a = sparse::sparse_coo_tensor(Floats({3, 2, 5}),
                                             tensor<int32_t>({1, 0, 0, 0, 1, 1}, {2, 3}), {2, 2});
  const TensorLists grads = vjp("matmul", {{a}, {Floats({10, 100})}}).pullback({{Floats({1, 2})}});
  const Tensor& da = grads[0][0];
  EXPECT_EQ(da.sparse().pattern().id(), a.sparse().pattern().id());
  EXPECT_TRUE(Holds(sparse::values(da), {3}, {20, 100, 0}));
  EXPECT_TRUE(Holds(grads[1][0], {2}, {6, 7}));
  EXPECT_REFUSED(vjp("sparse.values", {{a}}).pullback({{Floats({1, 2, 3})}}), "x has duplicates");
}

TEST(Vjp, NeverDensifiesASparseInput) {
  constexpr int64_t kSize = 1'000'000;
  const Tensor a = sparse::sparse_coo_tensor(Floats({-1, 4}), tensor<int64_t>({7, 5, 9, 0}, {2, 2}),
                                             {kSize, kSize});
  const Vjp product = vjp("sparse.mv", {{a}, {full({kSize}, 3)}});
  EXPECT_TRUE(Holds(sparse::values(product.pullback({{ones({kSize})}})[0][0]), {2}, {3, 3}));
  const Vjp rectified = vjp("sparse.relu", {{a}});
  EXPECT_TRUE(Holds(sparse::values(rectified.pullback({{a}})[0][0]), {2}, {0, 4}));
}

}  // namespace
}  // namespace phi::test
