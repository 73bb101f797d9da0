#include "phi/phi.h"
#include "tests/kernels/plain_product.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

void Check(const Shape& x_shape, const Shape& y_shape, const Shape& shape, DataType dtype,
           std::span<const Order> orders) {
  const Tensor x = Whole(x_shape, dtype, 1);
  const Tensor y = Whole(y_shape, dtype, 2);
  const Numbers expected = NumbersOf(Make(shape, PlainProduct(x, y, shape), dtype));
  ForEachIsa([&] {
    for (const Order x_order : orders) {
      for (const Order y_order : orders) {
        for (const int flags : {0, 1, 2, 3}) {
          const bool transpose_x = (flags & 1) != 0;
          const bool transpose_y = (flags & 2) != 0;
          const Tensor left = Arranged(transpose_x ? Flipped(x) : x, x_order);
          const Tensor right = Arranged(transpose_y ? Flipped(y) : y, y_order);
          ASSERT_TRUE(Holds(matmul(left, right, transpose_x, transpose_y), shape, expected, dtype))
              << x_shape << left.strides() << y_shape << right.strides() << flags;
        }
      }
    }
  });
}

constexpr std::array kRowMajor = {Order::kRowMajor};

TEST(Matmul, TakesVectorsBatchesTransposesAndStrides) {
  const std::vector<std::array<Shape, 3>> cases = {{{{5}, {5}, {}}},
                                                   {{{1}, {1, 4}, {4}}},
                                                   {{{4, 5}, {5}, {4}}},
                                                   {{{5}, {2, 5, 3}, {2, 3}}},
                                                   {{{2, 4, 5}, {5}, {2, 4}}},
                                                   {{{4, 1}, {1, 3}, {4, 3}}},
                                                   {{{3, 1, 5}, {5, 1}, {3, 1, 1}}},
                                                   {{{3, 4, 1}, {1, 1, 1, 2}, {1, 3, 4, 2}}},
                                                   {{{9, 17}, {17, 11}, {9, 11}}},
                                                   {{{2, 1, 3, 4}, {3, 4, 2}, {2, 3, 3, 2}}},
                                                   {{{3, 0}, {0, 2}, {3, 2}}},
                                                   {{{0, 3, 4}, {4, 2}, {0, 3, 2}}},
                                                   {{{0}, {0}, {}}}};
  for (const auto& [x, y, out] : cases) {
    for (const DataType dtype : {FLOAT32, INT32}) Check(x, y, out, dtype, kOrders);
  }
}

TEST(Matmul, TakesEveryNumericDtype) {
  for (const DataType dtype : kDataTypes) {
    if (dtype != BOOL) Check({2, 7, 33}, {33, 18}, {2, 7, 18}, dtype, kRowMajor);
  }
  EXPECT_TRUE(Holds(matmul(Make({2}, {1, 4}, INT64), Make({2}, {0.5, 0.25})), {}, {1.5}));
}

TEST(Matmul, JoinsItsTiles) {
  Check({200, 9}, {9, 210}, {200, 210}, FLOAT32, kRowMajor);
  Check({2, 530, 40}, {2, 40, 13}, {2, 530, 13}, FLOAT64, kRowMajor);
  Check({300}, {300, 1100}, {1100}, INT64, kRowMajor);
}

TEST(Matmul, TakesNarrowResultsAroundEachVectorWidth) {
  for (const int64_t width : {1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33}) {
    for (const DataType dtype : {FLOAT32, FLOAT64})
      Check({11, 131}, {131, width}, {11, width}, dtype, kRowMajor);
  }
  Check({9, 260}, {260, 7}, {9, 7}, FLOAT32, kOrders);
}

TEST(Matmul, TakesEachMethodPastItsBlocks) {
  // Tiles, slabs, rows, dot products, and a depth that is cut into parts.
  const std::vector<std::array<int64_t, 3>> cases = {
      {59, 83, 263}, {131, 290, 129}, {14, 531, 133}, {7, 1043, 131}, {1, 150, 140},
      {150, 1, 140}, {5, 18, 1061},   {23, 3, 1061},  {9, 10, 4200}};
  for (const auto& [m, n, k] : cases) {
    for (const DataType dtype : {FLOAT32, FLOAT64}) Check({m, k}, {k, n}, {m, n}, dtype, kRowMajor);
  }
}

TEST(Matmul, TakesEachHeightOfTile) {
  for (int64_t rows = 1; rows <= 13; ++rows)
    Check({rows, 5}, {5, 53}, {rows, 53}, FLOAT32, kRowMajor);
}

TEST(Matmul, ReadsAnOperandThatRepeatsItsRows) {
  const Tensor rows = View(Make({2}, {1, 2}), {3, 2}, {0, 1});
  EXPECT_TRUE(Holds(matmul(rows, rows, true), {2, 2}, {3, 6, 6, 12}));
}

TEST(Matmul, AccumulatesHalvesInFloat32) {
  EXPECT_TRUE(Holds(matmul(ones({3000}, FLOAT16), ones({3000}, FLOAT16)), {}, {3000}, FLOAT16));
  EXPECT_TRUE(Holds(matmul(ones({600}, BFLOAT16), ones({600}, BFLOAT16)), {}, {600}, BFLOAT16));
}

TEST(Matmul, GivesTheSameBitsOnAnyNumberOfThreads) {
  for (const auto& [x_shape, y_shape] :
       std::vector<std::pair<Shape, Shape>>{{{300, 70}, {70, 250}},
                                            {{40, 30, 50}, {40, 50, 20}},
                                            {{1200, 300}, {300}},
                                            {{260, 300}, {300, 270}},
                                            {{40, 130}, {130, 600}},
                                            {{3, 200}, {200, 900}},
                                            {{20, 5000}, {5000, 9}}}) {
    const Tensor x = Noise(x_shape, FLOAT32, 1);
    const Tensor y = Noise(y_shape, FLOAT32, 2);
    ForEachIsa([&] { EXPECT_TRUE(IgnoresThreadCount([&] { return matmul(x, y); })); });
  }
}

TEST(Linear, AddsTheBiasIfThereIsOne) {
  const Tensor x = Make({1, 2}, {1, 2});
  const Tensor weight = Make({2, 2}, {1, 2, 3, 4});
  EXPECT_TRUE(Holds(linear(x, weight), {1, 2}, {7, 10}));
  EXPECT_TRUE(Holds(linear(x, weight, Make({2}, {10, 20})), {1, 2}, {17, 30}));
}

}  // namespace
}  // namespace phi::test
