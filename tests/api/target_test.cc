// `_out` and in-place forms, and `copy_`.

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

uint64_t VersionOf(const Tensor& x) { return x.elements().storage()->version(); }

TEST(Target, IsWrittenWhereItIs) {
  const Tensor x = Make({2, 2}, {1, 5, 2, 7});
  const std::vector<std::pair<std::function<void(Tensor&)>, Numbers>> cases = {
      {[&](Tensor& out) { add_out(out, x, x); }, {2, 10, 4, 14}},
      {[&](Tensor& out) { matmul_out(out, x, x); }, {11, 40, 16, 59}},
      {[&](Tensor& out) { linear_out(out, x, x, x); }, {12, 45, 18, 66}},
      {[&](Tensor& out) { transpose_out(out, x, {1, 0}); }, {1, 2, 5, 7}},
      {[&](Tensor& out) { ones_out(out, {2, 2}); }, {1, 1, 1, 1}},
      {[&](Tensor& out) { sparse::to_dense_out(out, sparse::to_sparse_coo(x)); }, {1, 5, 2, 7}},
      {[&](Tensor& out) { matmul_out(out, sparse::to_sparse_csr(x), x); }, {11, 40, 16, 59}},
      {[&](Tensor& out) { out.copy_(Make({2}, {3, 4}, INT8)); }, {3, 4, 3, 4}}};
  for (const auto& [write, expected] : cases) {
    for (const Order order : kOrders) {
      Tensor out = Arranged(Noise({2, 2}), order);
      const Tensor other_handle = out;
      write(out);
      EXPECT_TRUE(Holds(other_handle, {2, 2}, expected));
      EXPECT_GT(VersionOf(other_handle), 0U);
    }
  }
}

TEST(Target, MayBeAnInput) {
  Tensor x = Make({2, 2}, {1, 5, 2, 7});
  EXPECT_TRUE(Holds(x += transpose(x, {1, 0}), {2, 2}, {2, 7, 7, 14}));
  x = Make({2, 2}, {1, 5, 2, 7});
  EXPECT_TRUE(Holds(matmul_out(x, x, x), {2, 2}, {11, 40, 16, 59}));
  EXPECT_TRUE(Holds(transpose_out(x, x, {1, 0}), {2, 2}, {11, 16, 40, 59}));
  EXPECT_TRUE(Holds(x -= View(x, {2}, {1}), {2, 2}, {0, 0, 29, 43}));

  const Tensor v = Make({4}, {1, 2, 4, 8});
  Tensor tail = View(v, {3}, {1}, 1);
  tail += View(v, {3}, {1});
  EXPECT_TRUE(Holds(v, {4}, {1, 3, 6, 12}));

  const Tensor a = sparse::to_sparse_csr(Make({2, 2}, {0, 2, 3, 0}));
  Tensor own = sparse::values(a);
  EXPECT_TRUE(Holds(sparse::mv_out(own, a, own), {2}, {6, 6}));
}

TEST(Target, MayOverlapAnInputAtAnyDistance) {
  constexpr int64_t kSize = 3000;
  constexpr int64_t kStart = 1500;
  const Tensor original = Noise({3 * kSize});
  for (const auto& [first, step] : std::vector<std::pair<int64_t, int64_t>>{{0, 1},
                                                                            {kStart - 1, 1},
                                                                            {kStart, 1},
                                                                            {kStart + 1, 1},
                                                                            {kStart, 2},
                                                                            {kStart + 9, 0},
                                                                            {4499, -1}}) {
    const Numbers source = NumbersOf(View(original, {kSize}, {step}, first));
    Numbers negated = source;
    for (Number& value : negated) value = -value;
    for (const bool copies : {false, true}) {
      const Tensor memory = original.clone();
      const Tensor input = View(memory, {kSize}, {step}, first);
      Tensor out = View(memory, {kSize}, {1}, kStart);
      EXPECT_TRUE(Holds(copies ? out.copy_(input) : negative_out(out, input), {kSize},
                        copies ? source : negated));
    }
  }
}

TEST(Target, OverlapIsSeenBetweenTwoBlobsOfOneMemory) {
  std::array<int32_t, 4> memory = {1, 2, 3, 4};
  Tensor wide = from_blob(memory.data(), {4}, INT32);
  Tensor floats = from_blob(memory.data(), {4}, FLOAT32);
  EXPECT_TRUE(Holds(wide += from_blob(&memory[3], {4}, {-1}, INT32), {4}, {5, 5, 5, 5}, INT32));
  EXPECT_TRUE(Holds(cast_out(floats, wide, FLOAT32), {4}, {5, 5, 5, 5}));
}

TEST(Target, IsUnchangedByARefusal) {
  const Numbers before = {1, 2, 3, 4};
  Tensor out = Make({2, 2}, before);
  const Tensor x = Whole({2, 2});
  EXPECT_REFUSED(relu_out(out, Whole({4})),
                 "relu: out has shape [2, 2] and the result has shape [4]");
  EXPECT_REFUSED(out += Whole({3, 2, 2}),
                 "add: x has shape [2, 2] and the result has shape [3, 2, 2]");
  EXPECT_REFUSED(out *= Whole({}, FLOAT64), "multiply: x is float32 and the result is float64");
  EXPECT_REFUSED(equal_out(out, x, x), "out is float32 and the result is bool");
  EXPECT_REFUSED(matmul_out(out, x, Whole({2, 3})), "matmul: out has shape [2, 2]");
  EXPECT_REFUSED(linear_out(out, x, x, Whole({3})), "do not broadcast");
  EXPECT_REFUSED(zeros_out(out, {2, 2}, INT32), "zeros: out is float32 and the result is int32");
  EXPECT_REFUSED(reshape_(out, {3}), "the same number of elements");
  EXPECT_REFUSED(sparse::to_sparse_csr_out(out, x), "both must be dense, or both sparse");
  EXPECT_REFUSED(out.copy_(Whole({3})), "the source must broadcast to the target");
  EXPECT_REFUSED(out.copy_(sparse::to_sparse_coo(x)), "the target is dense and the source is coo");
  Tensor repeated = View(out, {2, 2}, {0, 1});
  EXPECT_REFUSED(relu_(repeated), "a tensor that overlaps itself cannot be written");
  EXPECT_REFUSED(repeated.copy_(x), "a tensor that overlaps itself cannot be written");
  EXPECT_TRUE(Holds(out, {2, 2}, before));
  EXPECT_EQ(VersionOf(out), 0U);
  Tensor undefined;
  EXPECT_REFUSED(relu_out(undefined, x),
                 "out is undefined; it must have the result's shape [2, 2]");
}

TEST(Target, AViewInPlaceRebindsOneHandle) {
  Tensor x = Make({1, 2}, {1, 2});
  const Tensor other = x;
  EXPECT_TRUE(Holds(transpose_(x, {1, 0}), {2, 1}, {1, 2}));
  EXPECT_TRUE(Holds(reshape_(x, {2}), {2}, {1, 2}));
  EXPECT_EQ(other.shape(), Shape({1, 2}));
  EXPECT_EQ(other.data<float>(), x.data<float>());
}

TEST(Target, ASparseOneIsReboundAndOtherHandlesStay) {
  const Numbers p_dense = {1, 0, 0, 0, 0, -2};
  const Numbers q_dense = {0, 5, 0, 0, 0, 1};
  const Tensor p = sparse::to_sparse_csr(Make({2, 3}, p_dense));
  const Tensor q = sparse::to_sparse_coo(Make({2, 3}, q_dense));
  Tensor t = p;
  EXPECT_TRUE(Holds(sparse::values(relu_(t)), {2}, {1, 0}));
  EXPECT_EQ(t.sparse().pattern().id(), p.sparse().pattern().id());
  EXPECT_TRUE(Holds(sparse::to_dense(sparse::abs_out(t, q)), {2, 3}, q_dense));
  Tensor values = sparse::values(t.copy_(p));
  values *= 0;
  EXPECT_TRUE(Holds(sparse::to_dense(p), {2, 3}, p_dense));
  EXPECT_TRUE(Holds(sparse::to_dense(q), {2, 3}, q_dense));
}

TEST(Target, TakesTheLayoutAndLoDOfWhatItNowHolds) {
  const Tensor x = Whole({3}).with_layout(DataLayout::NHWC).with_lod(LoD({{0, 1, 3}}));
  std::vector<Tensor> targets = {Whole({3}), Whole({3}, INT8), Tensor()};
  relu_out(targets[0], x);
  targets[1].copy_(x);
  targets[2].copy_(x);
  for (const Tensor& y : targets) EXPECT_EQ(Concat(y.layout(), y.lod()), "NHWC[[0, 1, 3]]");
}

}  // namespace
}  // namespace phi::test
