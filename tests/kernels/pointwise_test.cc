#include <cmath>

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

// An op of up to two operands, and what it gives for one element.
struct Pointwise {
  const char* name;
  Tensor (*op)(const Tensor& x, const Tensor& y);
  Number (*reference)(Number x, Number y);
  DataType first_dtype;
  DataType last_dtype;
  bool gives_bool = false;
};

using Arg = const Tensor&;

Number Pick(bool first, Number x, Number y) { return first || std::isnan(x.real()) ? x : y; }
Number Truth(bool value) { return value ? 1 : 0; }

// Real numbers are multiplied as such: as complex ones, infinity would give NaN.
Number Times(Number x, Number y) {
  return x.imag() == 0 && y.imag() == 0 ? x.real() * y.real() : x * y;
}

const Pointwise kOps[] = {
    {"add", add, [](Number x, Number y) { return x + y; }, BOOL, COMPLEX128},
    {"subtract", subtract, [](Number x, Number y) { return x - y; }, UINT8, COMPLEX128},
    {"multiply", multiply, Times, BOOL, COMPLEX128},
    {"divide", divide, [](Number x, Number y) { return Number(x.real() / y.real()); }, FLOAT16,
     FLOAT64},
    {"maximum", maximum, [](Number x, Number y) { return Pick(x.real() > y.real(), x, y); }, BOOL,
     FLOAT64},
    {"minimum", minimum, [](Number x, Number y) { return Pick(x.real() < y.real(), x, y); }, BOOL,
     FLOAT64},
    {"equal", equal, [](Number x, Number y) { return Truth(x == y); }, BOOL, COMPLEX128, true},
    {"not_equal", not_equal, [](Number x, Number y) { return Truth(x != y); }, BOOL, COMPLEX128,
     true},
    {"less_than", less_than, [](Number x, Number y) { return Truth(x.real() < y.real()); }, BOOL,
     FLOAT64, true},
    {"less_equal", less_equal, [](Number x, Number y) { return Truth(x.real() <= y.real()); }, BOOL,
     FLOAT64, true},
    {"greater_than", greater_than, [](Number x, Number y) { return Truth(x.real() > y.real()); },
     BOOL, FLOAT64, true},
    {"greater_equal", greater_equal, [](Number x, Number y) { return Truth(x.real() >= y.real()); },
     BOOL, FLOAT64, true},
    {"negative", [](Arg x, Arg) { return negative(x); }, [](Number x, Number) { return -x; }, UINT8,
     COMPLEX128},
    {"square", [](Arg x, Arg) { return square(x); }, [](Number x, Number) { return Times(x, x); },
     UINT8, COMPLEX128},
    {"abs", [](Arg x, Arg) { return abs(x); },
     [](Number x, Number) { return Number(std::abs(x.real())); }, UINT8, FLOAT64},
    {"relu", [](Arg x, Arg) { return relu(x); },
     [](Number x, Number) { return Pick(x.real() > 0, x, 0); }, UINT8, FLOAT64},
    {"scale", [](Arg x, Arg) { return scale(x, 3, -2); },
     [](Number x, Number) { return x * 3.0 - 2.0; }, UINT8, COMPLEX128},
    {"scale, bias first", [](Arg x, Arg) { return scale(x, -3.0, 2.0, false); },
     [](Number x, Number) { return (x + 2.0) * -3.0; }, UINT8, COMPLEX128},
    {"where", [](Arg x, Arg y) { return where(equal(x, y), y, x + y); },
     [](Number x, Number y) { return x == y ? y : x + y; }, BOOL, COMPLEX128},
};
const Pointwise& kSubtract = kOps[1];

Numbers Expected(const Pointwise& op, Arg x, Arg y, const Shape& shape, DataType dtype) {
  const Numbers xs = NumbersOf(x);
  const Numbers ys = NumbersOf(y);
  const std::vector<int64_t> x_at = BroadcastPositions(x.shape(), shape);
  const std::vector<int64_t> y_at = BroadcastPositions(y.shape(), shape);
  Numbers results(x_at.size());
  for (size_t i = 0; i < results.size(); ++i) results[i] = op.reference(xs[x_at[i]], ys[y_at[i]]);
  return NumbersOf(Make(shape, results, dtype));
}

void Check(const Pointwise& op, Arg x, Arg y, const Shape& shape) {
  const DataType dtype = op.gives_bool ? BOOL : PromoteTypes(x.dtype(), y.dtype());
  const Numbers expected = Expected(op, x, y, shape, dtype);
  ForEachIsa([&] {
    EXPECT_TRUE(Holds(op.op(x, y), shape, expected, dtype))
        << op.name << " of " << x.dtype() << x.shape() << " and " << y.dtype() << y.shape();
  });
}

TEST(Pointwise, MatchesItsDefinitionAroundEachVectorWidth) {
  for (const DataType dtype : kDataTypes) {
    for (const int64_t n :
         {0, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 83, 129}) {
      const Tensor x = Whole({n}, dtype, 1);
      const Tensor y = Whole({n}, dtype, 2);
      for (const Pointwise& op : kOps) {
        if (dtype >= op.first_dtype && dtype <= op.last_dtype) Check(op, x, y, {n});
      }
    }
  }
}

TEST(Pointwise, TreatsNanAndInfinityAlikeInBodyAndTail) {
  const Numbers special = {-3, kNan, 2, -kInf, 0, kInf, 1};
  for (const DataType dtype : {FLOAT16, BFLOAT16, FLOAT32, FLOAT64}) {
    for (const int64_t n : {1, 71}) {
      for (const Number x : special) {
        for (const Number y : special) {
          const Tensor xs = Make({n}, Numbers(n, x), dtype);
          const Tensor ys = Make({n}, Numbers(n, y), dtype);
          for (const Pointwise& op : kOps) Check(op, xs, ys, {n});
        }
      }
    }
  }
  EXPECT_TRUE(Holds(relu(Make({4}, {-3, kNan, 2, -kInf})), {4}, {0, kNan, 2, 0}));
}

TEST(Pointwise, BroadcastsOperandsAndTargetsOfAnyStrides) {
  const std::vector<std::array<Shape, 3>> cases = {
      {{{}, {}, {}}},
      {{{}, {1100}, {1100}}},
      {{{0, 5}, {1, 5}, {0, 5}}},
      {{{4, 1}, {0}, {4, 0}}},
      {{{400, 3}, {3}, {400, 3}}},
      {{{30, 1}, {30, 47}, {30, 47}}},
      {{{3, 1}, {48}, {3, 48}}},
      {{{2, 1030}, {1030}, {2, 1030}}},
      {{{3, 1, 5, 2}, {4, 1, 2}, {3, 4, 5, 2}}},
      {{{2, 1, 2, 1, 2, 1, 2, 1, 2}, {2, 1, 2, 1, 2, 1, 2, 1}, {2, 2, 2, 2, 2, 2, 2, 2, 2}}}};
  for (const auto& [x_shape, y_shape, shape] : cases) {
    for (const DataType dtype : {FLOAT32, FLOAT16, COMPLEX128}) {
      const Tensor x = Whole(x_shape, INT16, 1);
      const Tensor y = Whole(y_shape, dtype, 2);
      const Numbers expected = Expected(kSubtract, x, y, shape, dtype);
      for (const Order first : kOrders) {
        for (const Order second : kOrders) {
          Tensor out = Arranged(Whole(shape, dtype), second);
          EXPECT_TRUE(Holds(Arranged(x, first) - Arranged(y, second), shape, expected, dtype));
          EXPECT_TRUE(Holds(subtract_out(out, x, Arranged(y, first)), shape, expected, dtype));
        }
      }
    }
  }
}

TEST(Pointwise, PromotesEveryPairOfDtypes) {
  for (const DataType a : kDataTypes) {
    for (const DataType b : kDataTypes) {
      Check(kOps[0], Whole({3, 37}, a, 1), Whole({37}, b, 2), {3, 37});
      Check(kOps[0], Whole({5}, a, 1), Whole({}, b, 2), {5});
    }
  }
  const Tensor integers = Make({2}, {1, 4}, INT64);
  const Tensor floats = Make({2}, {0.5, 0.25});
  EXPECT_TRUE(Holds(integers + floats, {2}, {1.5, 4.25}));
  EXPECT_TRUE(Holds(floats + integers, {2}, {1.5, 4.25}));
  EXPECT_TRUE(Holds(scale(Make({2}, {3, 5}, INT32), 0.5), {2}, {1.5, 2.5}));
}

TEST(Pointwise, IntegersTruncateAndWrap) {
  ForEachIsa([] {
    const auto int32s = [](const Numbers& values) { return Make({4}, values, INT32); };
    EXPECT_TRUE(SameBits(int32s({-7, 7, -7, INT32_MIN}) / int32s({2, -2, -2, -1}),
                         int32s({-3, -3, 3, INT32_MIN})));
    EXPECT_TRUE(SameBits(tensor<int64_t>({9007199254740995, INT64_MIN}) / tensor<int64_t>({1, -1}),
                         tensor<int64_t>({9007199254740995, INT64_MIN})));
    EXPECT_TRUE(Holds(Make({}, {254}, UINT8) / Make({}, {255}, UINT8), {}, {0}, UINT8));
    EXPECT_TRUE(SameBits(tensor<int64_t>({INT64_MAX}) + 1, tensor<int64_t>({INT64_MIN})));
    EXPECT_TRUE(Holds(square(Make({}, {-32767}, INT16)), {}, {1}, INT16));
    EXPECT_TRUE(Holds(abs(Make({}, {-128}, INT8)), {}, {-128}, INT8));
    for (const DataType dtype : {UINT8, INT8, INT16, INT32, INT64}) {
      EXPECT_REFUSED(ones({100000}, dtype) / 0, "divide: integer division by zero");
    }
  });
}

TEST(Pointwise, RoundsAfterEachOperation) {
  ForEachIsa([] {
    const Tensor half = Make({}, {400}, FLOAT16);
    EXPECT_TRUE(Holds(half * half / half, {}, {kInf}, FLOAT16));
    constexpr double kT = 1 + 0x1p-12;  // A fused multiply and add would leave 2^-24.
    EXPECT_TRUE(
        Holds(scale(Make({67}, Numbers(67, kT)), kT, -(1 + 0x1p-11)), {67}, Numbers(67, 0)));
    const Tensor x = Noise({67});
    EXPECT_TRUE(SameBits(silu(x), x * sigmoid(x)));
  });
}

TEST(Pointwise, DividesComplexNumbersWithoutOverflow) {
  const Tensor x = Make({2}, {{-2, 6}, {0x1p100, 0x1p100}}, COMPLEX64);
  const Tensor y = Make({2}, {{2, 2}, {0, 0x1p100}}, COMPLEX64);
  ForEachIsa([&] { EXPECT_TRUE(Holds(x / y, {2}, {{1, 2}, {1, -1}}, COMPLEX64)); });
}

TEST(Pointwise, GivesTheSameBitsOnAnyNumberOfThreads) {
  const Tensor x = Noise({10007, 7});
  const Tensor row = Noise({7}, FLOAT16);
  const Tensor columns = Arranged(Noise({263, 269}, FLOAT64), Order::kColumnMajor);
  ForEachIsa([&] {
    EXPECT_TRUE(IgnoresThreadCount([&] { return silu(x); }));
    EXPECT_TRUE(IgnoresThreadCount([&] { return x / row; }));
    EXPECT_TRUE(IgnoresThreadCount([&] { return cast(tanh(columns), BFLOAT16); }));
  });
}

}  // namespace
}  // namespace phi::test
