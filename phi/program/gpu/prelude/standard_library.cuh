#pragma once

// NVRTC has no standard library. This is as much of one as the headers of fused kernels use.

using int8_t = signed char;
using int16_t = short;
using int32_t = int;
using int64_t = long;
using uint8_t = unsigned char;
using uint16_t = unsigned short;
using uint32_t = unsigned;
using uint64_t = unsigned long;
using uintptr_t = unsigned long;
using size_t = unsigned long;

#define INT64_MIN (-0x7FFFFFFFFFFFFFFFL - 1)

#ifdef __CUDACC_RTC__
#define __builtin_isnan(x) ((x) != (x))
#endif

namespace std {

using nullptr_t = decltype(nullptr);
enum class byte : unsigned char {};
class ostream;
class string;

/// A kernel only copies one.
class string_view {
  size_t words_[2];
};

// clang-format off
template <typename A, typename B> inline constexpr bool is_same_v = false;
template <typename T> inline constexpr bool is_same_v<T, T> = true;
template <typename T> struct type_identity { using type = T; };
template <typename T> using type_identity_t = typename type_identity<T>::type;
template <bool, typename Yes, typename No> struct conditional : type_identity<Yes> {};
template <typename Yes, typename No> struct conditional<false, Yes, No> : type_identity<No> {};
template <bool which, typename Yes, typename No> using conditional_t = typename conditional<which, Yes, No>::type;
template <typename T> struct remove_cv : type_identity<T> {};
template <typename T> struct remove_cv<const T> : type_identity<T> {};
template <typename T> using remove_cv_t = typename remove_cv<T>::type;
template <typename T, typename... Types> inline constexpr bool is_one_of = (is_same_v<remove_cv_t<T>, Types> || ...);
template <typename T> inline constexpr bool is_signed_v = is_one_of<T, int8_t, int16_t, int32_t, int64_t, float, double>;

template <typename A, typename B> concept same_as = is_same_v<A, B>;
template <typename T> concept floating_point = is_one_of<T, float, double>;
template <typename T> concept integral = is_one_of<T, bool, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t>;

constexpr bool is_constant_evaluated() { return __builtin_is_constant_evaluated(); }
template <typename To, typename From> constexpr To bit_cast(const From& from) { return __builtin_bit_cast(To, from); }
template <typename T> constexpr T min(T a, T b) { return b < a ? b : a; }
int bit_width(uint64_t number);
// clang-format on

template <typename T>
struct numeric_limits {
  static constexpr T max() { return static_cast<T>(~0UL >> (64 - 8 * sizeof(T) + is_signed_v<T>)); }
  static constexpr T min() { return static_cast<T>(~max()); }
};

template <>
struct numeric_limits<double> {
  static constexpr double min() { return 0x1p-1022; }
  static constexpr double infinity() { return bit_cast<double>(0x7FF0UL << 48); }
  static constexpr double quiet_NaN() { return bit_cast<double>(0x7FF8UL << 48); }
};

// The functions in the global namespace are built in, and are those that nvcc calls.
#define PHI_UNARY(name)                               \
  inline float name(float x) { return ::name##f(x); } \
  inline double name(double x) { return ::name(x); }
#define PHI_BINARY(name)                                          \
  inline float name(float x, float y) { return ::name##f(x, y); } \
  inline double name(double x, double y) { return ::name(x, y); }
// clang-format off
PHI_UNARY(fabs) PHI_UNARY(sqrt) PHI_UNARY(exp) PHI_UNARY(expm1) PHI_UNARY(log) PHI_UNARY(log1p)
PHI_UNARY(sin) PHI_UNARY(cos) PHI_UNARY(tan) PHI_UNARY(asin) PHI_UNARY(acos) PHI_UNARY(atan)
PHI_UNARY(sinh) PHI_UNARY(cosh) PHI_UNARY(tanh) PHI_UNARY(asinh) PHI_UNARY(acosh) PHI_UNARY(atanh)
PHI_UNARY(log2) PHI_UNARY(log10) PHI_UNARY(erf) PHI_UNARY(floor) PHI_UNARY(rint)
PHI_BINARY(pow) PHI_BINARY(fmax) PHI_BINARY(copysign) PHI_BINARY(fmod) PHI_BINARY(nextafter)
inline float fma(float x, float y, float z) { return ::fmaf(x, y, z); }
inline double fma(double x, double y, double z) { return ::fma(x, y, z); }
#undef PHI_UNARY
#undef PHI_BINARY

template <floating_point T> bool isnan(T x) { return x != x; }
inline bool isinf(double x) { return fabs(x) == numeric_limits<double>::infinity(); }
inline bool isfinite(double x) { return fabs(x) < numeric_limits<double>::infinity(); }
// clang-format on

/// Its arithmetic is in complex.cuh, as it is for nvcc.
template <typename T>
class complex {
 public:
  using value_type = T;

  constexpr complex(T real = 0, T imag = 0) : real_(real), imag_(imag) {}

  constexpr T real() const { return real_; }
  constexpr T imag() const { return imag_; }
  constexpr complex operator-() const { return {-real_, -imag_}; }
  constexpr bool operator==(const complex& z) const { return real_ == z.real_ && imag_ == z.imag_; }

 private:
  T real_;
  T imag_;
};

}  // namespace std
