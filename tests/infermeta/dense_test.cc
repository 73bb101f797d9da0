#include "phi/core/symbol_table.h"
#include "phi/infermeta/stock.h"
#include "tests/samples.h"

namespace phi {

void ReshapeInferMeta(const MetaTensor& x, const IntArray& shape, MetaTensor* out);
void TransposeInferMeta(const MetaTensor& x, const std::vector<int>& perm, MetaTensor* out);

namespace test {
namespace {

template <typename Function, typename... Args>
DenseTensorMeta Infer(Function function, const Args&... args) {
  DenseTensorMeta result;
  MetaTensor out(&result);
  function(args..., &out);
  return result;
}

DenseTensorMeta Floats(const Dims& dims, DataLayout layout = DataLayout::NCHW) {
  return {dims, FLOAT32, layout};
}

Dims Added(const Dims& x, const Dims& y) {
  return Infer(ElementwiseInferMeta, Floats(x), Floats(y)).dims;
}

Dims Multiplied(const Dims& x, const Dims& y, bool transpose_x = false, bool transpose_y = false) {
  return Infer(MatmulInferMeta, Floats(x), Floats(y), transpose_x, transpose_y).dims;
}

Dims Reshaped(const Dims& x, const IntArray& shape) {
  return Infer(ReshapeInferMeta, Floats(x), shape).dims;
}

TEST(InferSizes, Elementwise) {
  EXPECT_EQ(ToString(Added({0, 5}, {1, 5})), "[0, 5]");
  EXPECT_EQ(ToString(Added({4, 1}, {0})), "[4, 0]");
  EXPECT_EQ(ToString(Added({}, {})), "[]");
  EXPECT_REFUSED(Added({0}, {3}), "the sizes 0 and 3 do not broadcast");
  EXPECT_EQ(Infer(ElementwiseInferMeta, DenseTensorMeta({}, FLOAT64), Floats({2})).dtype, FLOAT64);
}

TEST(InferSizes, Matmul) {
  EXPECT_EQ(ToString(Multiplied({3}, {3})), "[]");
  EXPECT_EQ(ToString(Multiplied({3}, {7, 3, 2})), "[7, 2]");
  EXPECT_EQ(ToString(Multiplied({5, 1, 3, 4}, {6, 2, 3}, true, true)), "[5, 6, 4, 2]");
  EXPECT_REFUSED(Multiplied({}, {3}), "must have rank 1 or more");
  EXPECT_REFUSED(Multiplied({2, 1}, {3, 2}), "the last size of x must equal the first of y");
  EXPECT_REFUSED(Multiplied({2, 3}, {3, 2}, true), "once transposed");
  EXPECT_REFUSED(Multiplied({2, 1, 1}, {3, 1, 1}), "do not broadcast");
}

TEST(InferSizes, Reshape) {
  EXPECT_EQ(ToString(Reshaped({2, 3, 4}, {0, -1, 2})), "[2, 6, 2]");
  EXPECT_EQ(ToString(Reshaped({1, 1}, {})), "[]");
  EXPECT_EQ(ToString(Reshaped({3, 0}, {0, 7})), "[0, 7]");
  EXPECT_EQ(ToString(Reshaped({3, 0}, {-1, 7})), "[0, 7]");
  EXPECT_REFUSED(Reshaped({6}, {4, -1}), "must have the same number of elements");
  EXPECT_REFUSED(Reshaped({6}, {-1, -1}), "may hold -1 only once");
  EXPECT_REFUSED(Reshaped({6}, {-2, -3}), "no negative size but -1");
  EXPECT_REFUSED(Reshaped({6}, {6, 0}), "keeps an axis that x lacks");
  EXPECT_REFUSED(Reshaped({0}, {0, -1}), "could be any size");
}

TEST(InferSizes, Transpose) {
  const auto permuted = [](const std::vector<int>& perm) {
    return Infer(TransposeInferMeta, Floats({2, 3, 4}), perm).dims;
  };
  EXPECT_EQ(ToString(permuted({-1, 0, 1})), "[4, 2, 3]");
  EXPECT_REFUSED(permuted({0, 1}), "perm is [0, 1] and must list each axis of the tensor once");
  EXPECT_REFUSED(permuted({0, 2, -1}), "must list each axis of the tensor once");
  EXPECT_REFUSED(permuted({0, 1, 3}), "has no axis 3");
}

TEST(InferLayout, FollowsTheAxes) {
  using enum DataLayout;
  const DenseTensorMeta x = Floats({2, 2}, NHWC);
  EXPECT_EQ(Infer(ElementwiseInferMeta, Floats({2}), x).layout, NHWC);
  EXPECT_EQ(Infer(CastInferMeta, x, INT8).layout, NHWC);
  EXPECT_EQ(Infer(ReshapeInferMeta, x, IntArray{4}).layout, NCHW);
  EXPECT_EQ(Infer(TransposeInferMeta, x, std::vector{1, 0}).layout, NCHW);
  EXPECT_REFUSED(Infer(ElementwiseInferMeta, x, Floats({2}, NDHWC)), "NHWC and NDHWC differ");
}

class InferSymbols : public testing::Test {
 protected:
  SymbolTable table_;
  SymbolTable::Scope scope_{table_};
  Dim batch_ = table_.NewSymbol("batch");
  Dim unknown_ = Dim::Unknown();
};

TEST_F(InferSymbols, BroadcastingKeepsThemFree) {
  EXPECT_EQ(ToString(Added({unknown_}, {6})), "[6]");
  EXPECT_EQ(ToString(Added({unknown_}, {1})), "[?]");
  EXPECT_EQ(ToString(Added({batch_, 1}, {batch_, 4})), "[batch, 4]");
  EXPECT_REFUSED(Unify(unknown_, 4, ""), "do not broadcast");
}

TEST_F(InferSymbols, MatmulBindsTheInnerSize) {
  const Dims x = {batch_, unknown_};
  EXPECT_EQ(ToString(Multiplied(x, {16, 8})), "[batch, 8]");
  EXPECT_EQ(ToString(x), "[batch, 16]");
  EXPECT_REFUSED(Multiplied(x, {17, 8}), "the last size of x must equal the first of y");
}

TEST_F(InferSymbols, ReshapePassesSizesBothWays) {
  EXPECT_EQ(ToString(Reshaped({batch_, 3, 4}, {0, 12})), "[batch, 12]");
  const Dims pairs = Reshaped({batch_, 3}, {-1, 2});
  EXPECT_EQ(ToString(pairs), "[?, 2]");
  EXPECT_REFUSED(Unify(batch_, 5, ""), "one size would have to be both 15 and 14");
  Unify(pairs[0], 6, "");
  EXPECT_EQ(batch_, 4);
  Reshaped({unknown_, 5}, {2, 10});
  EXPECT_EQ(unknown_, 4);
}

TEST_F(InferSymbols, AnOpenDtypeStaysOpen) {
  const DenseTensorMeta open({batch_}, UNDEFINED);
  EXPECT_EQ(Infer(ElementwiseInferMeta, Floats({1}), open).dtype, UNDEFINED);
  EXPECT_EQ(Infer(CastInferMeta, open, INT8).dtype, INT8);
}

TEST_F(InferSymbols, TheDepthOfALoDFollowsTheRows) {
  DenseTensorMeta x = Floats({batch_, 4});
  x.lod = LoD::OfDepth(2);
  EXPECT_EQ(Infer(UnchangedInferMeta, x).lod.depth(), 2);
  EXPECT_EQ(Infer(ElementwiseInferMeta, Floats({4}), x).lod.depth(), 2);
  EXPECT_EQ(Infer(MatmulInferMeta, x, Floats({4, 3}), false, false).lod.depth(), 2);
  EXPECT_EQ(Infer(ReshapeInferMeta, x, IntArray{0, 2, 2}).lod.depth(), 2);
  EXPECT_EQ(Infer(ElementwiseInferMeta, Floats({3, 1, 4}), x).lod.depth(), 0);
  EXPECT_EQ(Infer(TransposeInferMeta, x, std::vector{1, 0}).lod.depth(), 0);
}

}  // namespace
}  // namespace test
}  // namespace phi
