#include "phi/core/data_type.h"

#include <bit>
#include <cmath>

#include "phi/core/convert.h"
#include "phi/core/scalar.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

TEST(DataType, MatchesItsCppType) {
  for (const DataType dtype : kDataTypes) {
    VisitDataType(dtype, [&]<typename T>(T) {
      EXPECT_TRUE(kDataTypeOf<T> == dtype && SizeOf(dtype) == sizeof(T)) << dtype;
    });
  }
  EXPECT_EQ(
      Join(kDataTypes, " "),
      "bool uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128");
  EXPECT_REFUSED(VisitDataType(UNDEFINED, [](auto) {}), "the dtype is undefined");
  EXPECT_REFUSED(VisitIndexType(INT16, [](auto) {}), "must be int32 or int64, not int16");
}

TEST(DataType, PromotesByPyTorchsTable) {
  // NumPy's letters for the dtypes, with E for bfloat16. A row and a column for each.
  constexpr std::string_view kLetters = "?BbhileEfdFD";
  constexpr std::array<std::string_view, 12> kTable = {
      "?BbhileEfdFD", "BBhhileEfdFD", "bhbhileEfdFD", "hhhhileEfdFD",
      "iiiiileEfdFD", "lllllleEfdFD", "eeeeeeeffdFD", "EEEEEEfEfdFD",
      "fffffffffdFD", "ddddddddddDD", "FFFFFFFFFDFD", "DDDDDDDDDDDD"};
  for (size_t a = 0; a < kDataTypes.size(); ++a) {
    for (size_t b = 0; b < kDataTypes.size(); ++b) {
      EXPECT_EQ(PromoteTypes(kDataTypes[a], kDataTypes[b]), kDataTypes[kLetters.find(kTable[a][b])])
          << kDataTypes[a] << " with " << kDataTypes[b];
    }
    EXPECT_EQ(PromoteTypes(kDataTypes[a], UNDEFINED), UNDEFINED);
  }
}

TEST(DataType, IsWidenedOnlyByANumberOfAHigherKind) {
  using enum NumberKind;
  const std::vector<std::tuple<DataType, NumberKind, DataType>> cases = {
      {BOOL, kBool, BOOL},
      {BOOL, kInteger, INT64},
      {UINT8, kInteger, UINT8},
      {INT64, kFloating, FLOAT32},
      {FLOAT16, kFloating, FLOAT16},
      {FLOAT32, kInteger, FLOAT32},
      {INT8, kComplex, COMPLEX64},
      {FLOAT64, kComplex, COMPLEX128},
      {COMPLEX64, kComplex, COMPLEX64}};
  for (const auto& [dtype, kind, expected] : cases) EXPECT_EQ(PromoteTypes(dtype, kind), expected);
}

TEST(Scalar, HoldsEveryInt64AndDoubleExactly) {
  EXPECT_EQ(Scalar(INT64_MAX - 1).to<int64_t>(), INT64_MAX - 1);
  EXPECT_EQ(Scalar(0.1).to<double>(), 0.1);
  EXPECT_EQ(Scalar(true).kind(), NumberKind::kBool);
  EXPECT_EQ(ToString(Scalar(complex64(1.5F, -2))), "1.5-2j");
  EXPECT_TRUE(Scalar(-0x1p63).is_whole());
  for (const double value : {0.5, 0x1p63, kInf, kNan}) EXPECT_FALSE(Scalar(value).is_whole());
}

// A 16-bit floating type, decoded from its definition.
template <typename T, int kFractionBits>
struct HalfFormat {
  static constexpr int kBias = (1 << (14 - kFractionBits)) - 1;
  static constexpr int kInfinity = (2 * kBias + 1) << kFractionBits;

  // The bits of infinity give the value that would follow the greatest.
  static double ValueOf(int bits) {
    const int exponent = bits >> kFractionBits;
    const int digits = bits % (1 << kFractionBits) + (exponent > 0 ? 1 << kFractionBits : 0);
    return std::ldexp(digits, std::max(exponent, 1) - kBias - kFractionBits);
  }

  static float Widen(int bits) { return std::bit_cast<T>(static_cast<uint16_t>(bits)); }

  // Checks a value, the tie above it, and the nearest `Wide` numbers on both sides of that tie.
  template <typename Wide>
  static bool RoundsRightAbove(int bits) {
    const auto tie = static_cast<Wide>((ValueOf(bits) + ValueOf(bits + 1)) / 2);
    const auto gives = [](Wide value, int expected) {
      return Convert<T>(value).bits == expected && Convert<T>(-value).bits == (expected | 0x8000);
    };
    return gives(static_cast<Wide>(ValueOf(bits)), bits) && gives(tie, bits + bits % 2) &&
           gives(std::nextafter(tie, Wide{0}), bits) &&
           gives(std::nextafter(tie, 2 * tie), bits + 1);
  }

  static void CheckEveryValue() {
    for (int bits = 0; bits < kInfinity; ++bits) {
      ASSERT_TRUE(Widen(bits) == ValueOf(bits) && Widen(bits | 0x8000) == -ValueOf(bits)) << bits;
      ASSERT_TRUE(RoundsRightAbove<float>(bits) && RoundsRightAbove<double>(bits)) << bits;
    }
    for (int bits = kInfinity + 1; bits < 0x8000; ++bits) ASSERT_TRUE(std::isnan(Widen(bits)));
    EXPECT_EQ(Widen(kInfinity), kInf);
    for (const double huge : {1e300, kInf}) EXPECT_EQ(Convert<T>(huge).bits, kInfinity);
    for (const uint32_t nan : {0x7F800001U, 0x7FC00000U, 0xFFFFFFFFU}) {
      EXPECT_TRUE(std::isnan(static_cast<float>(T(std::bit_cast<float>(nan)))));
    }
  }
};

TEST(Half, EveryFloat16RoundsToNearestEven) { HalfFormat<float16, 10>::CheckEveryValue(); }

TEST(Half, EveryBfloat16RoundsToNearestEven) { HalfFormat<bfloat16, 7>::CheckEveryValue(); }

TEST(Half, AnInt64IsRoundedOnce) {
  constexpr int64_t kTie = (int64_t{1} << 62) + (int64_t{1} << 54);
  EXPECT_EQ(Convert<bfloat16>(kTie), 0x1p62F);
  EXPECT_EQ(Convert<bfloat16>(kTie + 1), 0x1.02p62F);
  EXPECT_EQ(Convert<bfloat16>(-kTie - 1), -0x1.02p62F);
  EXPECT_EQ(Convert<bfloat16>(-kTie + 1), -0x1p62F);
  EXPECT_EQ(Convert<bfloat16>(INT64_MAX), 0x1p63F);
}

}  // namespace
}  // namespace phi::test
