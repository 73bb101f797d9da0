#include <cmath>

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

// What `cast` documents, for values that a float holds exactly or an integer dtype does.
Number Expected(Number value, DataType from, DataType to) {
  if (to == BOOL) return value == 0.0 ? 0 : 1;
  if (KindOf(to) != NumberKind::kInteger || KindOf(from) <= NumberKind::kInteger) return value;
  const double count = std::ldexp(1, 8 * static_cast<int>(SizeOf(to)));
  const double lowest = to == UINT8 ? 0 : -count / 2;
  return std::clamp(std::trunc(value.real()), lowest, lowest + count - 1);
}

TEST(Cast, ConvertsBetweenAllPairsOfDtypes) {
  const Numbers samples = {0,   1,   -1,   0.5, -0.75,  2.5,   127,    128,    -128,   -129,
                           255, 256, 2049, 257, 0x1p-9, 32767, -32769, -60000, {0, 2}, {-3, 0.5}};
  for (const int64_t n : {1, 20, 67, 1100}) {
    Numbers values;
    for (int64_t i = 0; i < n; ++i) values.push_back(samples[(i + 2) % samples.size()]);
    for (const DataType from : kDataTypes) {
      const Tensor x = Make({n}, values, from);
      for (const DataType to : kDataTypes) {
        Numbers expected = NumbersOf(x);
        for (Number& value : expected) value = Expected(value, from, to);
        expected = NumbersOf(Make({n}, expected, to));
        ForEachIsa([&] {
          EXPECT_TRUE(Holds(cast(x, to), {n}, expected, to)) << from;
          EXPECT_TRUE(Holds(cast(Arranged(x, Order::kGaps), to), {n}, expected, to)) << from;
        });
      }
    }
  }
}

TEST(Cast, SaturatesFloatingValuesAndTakesNanToZero) {
  ForEachIsa([] {
    for (const DataType from : {BFLOAT16, FLOAT32, FLOAT64, COMPLEX64}) {
      const Tensor x = Make({4}, {kInf, -1e30, kNan, 0x1p63}, from);
      EXPECT_TRUE(Holds(cast(x, UINT8), {4}, {255, 0, 0, 255}, UINT8));
      EXPECT_TRUE(Holds(cast(x, INT32), {4}, {INT32_MAX, INT32_MIN, 0, INT32_MAX}, INT32));
      EXPECT_TRUE(Holds(cast(x, BOOL), {4}, {1, 1, 1, 1}, BOOL));
      EXPECT_TRUE(SameBits(cast(x, INT64), tensor<int64_t>({INT64_MAX, INT64_MIN, 0, INT64_MAX})));
    }
  });
}

TEST(Cast, RoundsOnce) {
  // Each is just above a tie of the target, and would become that tie on the way through a float.
  const std::vector<std::tuple<DataType, double, DataType, double>> cases = {
      {FLOAT64, 2049 + 0x1p-30, FLOAT16, 2050},
      {COMPLEX128, 257 + 0x1p-30, BFLOAT16, 258},
      {INT32, 0x1p30 + 0x1p22 + 1, BFLOAT16, 0x1p30 + 0x1p23},
      {INT64, 0x1p40 + 0x1p32 + 1, BFLOAT16, 0x1p40 + 0x1p33}};
  ForEachIsa([&] {
    for (const auto& [from, value, to, expected] : cases) {
      EXPECT_TRUE(
          Holds(cast(Make({35}, Numbers(35, value), from), to), {35}, Numbers(35, expected), to));
    }
    const Tensor wide = tensor<int64_t>({(int64_t{1} << 60) + (int64_t{1} << 36) + 1});
    EXPECT_TRUE(Holds(cast(wide, FLOAT32), {1}, {0x1p60 + 0x1p37}));
    EXPECT_TRUE(Holds(cast(cast(Make({}, {2049}), FLOAT16), FLOAT32), {}, {2048}));
  });
}

TEST(Cast, VectorsAgreeWithScalarsOnEveryFloat16AndEveryTie) {
  std::vector<float16> halves(1 << 16);
  for (size_t i = 0; i < halves.size(); ++i) halves[i].bits = static_cast<uint16_t>(i);
  const Tensor x = tensor<float16>(halves);
  const Numbers values = NumbersOf(x);
  Numbers ties = values;
  for (size_t i = 1; i < ties.size(); ++i) ties[i] = (values[i - 1].real() + values[i].real()) / 2;
  const Numbers rounded = NumbersOf(Make(x.shape(), ties, FLOAT16));
  ForEachIsa([&] {
    EXPECT_TRUE(Holds(cast(x, FLOAT32), x.shape(), values));
    EXPECT_TRUE(Holds(cast(Make(x.shape(), ties), FLOAT16), x.shape(), rounded, FLOAT16));
  });
}

}  // namespace
}  // namespace phi::test
