#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

TEST(Full, FillsEveryDtypeAndShape) {
  for (const DataType dtype : kDataTypes) {
    for (const Shape& shape : {Shape{}, Shape{0, 3}, Shape{3, 1500}}) {
      const auto all = [&](double value) { return Numbers(shape.numel(), value); };
      EXPECT_TRUE(Holds(full(shape, 7, dtype), shape, all(dtype == BOOL ? 1 : 7), dtype));
      EXPECT_TRUE(Holds(zeros(shape, dtype), shape, all(0), dtype));
      EXPECT_TRUE(Holds(ones(shape, dtype), shape, all(1), dtype));
    }
  }
  EXPECT_TRUE(SameBits(full({1}, INT64_MAX - 1, INT64), tensor<int64_t>({INT64_MAX - 1})));
  EXPECT_TRUE(Holds(full({}, complex64(1, -2), COMPLEX128), {}, {{1, -2}}, COMPLEX128));
}

TEST(Ranges, TakeNumbersOrTensors) {
  EXPECT_TRUE(Holds(arange(0, 10, 4), {3}, {0, 4, 8}, INT64));
  EXPECT_TRUE(Holds(arange(full({}, 1), full({}, 3)), {2}, {1, 2}));
  EXPECT_TRUE(Holds(linspace(0.0, 1.0, 3), {3}, {0, 0.5, 1}));
}

TEST(Transpose, IsAViewWithItsAxesMoved) {
  const Tensor x = Make({2, 1, 3}, {0, 1, 2, 3, 4, 5});
  const Tensor moved = transpose(x, {2, 0, -2});
  EXPECT_TRUE(Holds(moved, {3, 2, 1}, {0, 3, 1, 4, 2, 5}));
  EXPECT_EQ(moved.data<float>(), x.data<float>());
  EXPECT_TRUE(Holds(transpose(Make({}, {4}), {}), {}, {4}));
  EXPECT_TRUE(Holds(transpose(Whole({0, 2}), {1, 0}), {2, 0}, {}));
}

TEST(Reshape, KeepsRowMajorOrderUnderAnyStrides) {
  const std::vector<Shape> shapes = {{24},      {4, 6},       {6, 4},          {2, 3, 4},
                                     {3, 1, 8}, {2, 2, 3, 2}, {1, 12, 1, 2, 1}};
  for (const Shape& from : shapes) {
    const Tensor x = Noise(from);
    for (const Order order : kOrders) {
      for (const Shape& to : shapes) {
        EXPECT_TRUE(Holds(reshape(Arranged(x, order), to), to, NumbersOf(x))) << from;
      }
    }
  }
  const Tensor repeated = View(Make({2}, {1, 2}), {3, 2}, {0, 1});
  EXPECT_TRUE(Holds(reshape(repeated, {2, 3}), {2, 3}, {1, 2, 1, 2, 1, 2}));
}

TEST(Reshape, IsAViewWheneverTheStridesAllow) {
  const auto is_view = [](Order order, const Shape& shape) {
    const Tensor x = Arranged(Whole({4, 6}), order);
    return reshape(x, shape).data<const float>() == x.data<float>();
  };
  EXPECT_TRUE(is_view(Order::kRowMajor, {3, 8}));
  EXPECT_TRUE(is_view(Order::kGaps, {3, 8}));
  EXPECT_TRUE(is_view(Order::kReversed, {24}));
  EXPECT_TRUE(is_view(Order::kColumnMajor, {2, 2, 1, 3, 2}));
  EXPECT_FALSE(is_view(Order::kColumnMajor, {24}));
  EXPECT_FALSE(is_view(Order::kPaddedRows, {3, 8}));
}

}  // namespace
}  // namespace phi::test
