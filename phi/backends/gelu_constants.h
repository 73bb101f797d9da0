#pragma once

// How both back ends compute GELU. With a = |x|, either form is
//
//   max(x, 0) - a e^(-a rate) / divisor
//
// in which nothing cancels. An error in the exponent is magnified by its size, so the product
// `a rate` is never rounded: it goes straight into the fused step that takes off n ln 2.

namespace phi::gelu_constants {

/// The power of two in e^(-a rate) is scaled up by this many bits until the last step, so that only
/// that step can underflow.
inline constexpr int kHeadroomBits = 96;
inline constexpr double kUndoHeadroom = 0x1p-96;

/// The rate is a / 2. The divisor is 2 + a h, with h a polynomial in (a - kPivot) / (a + kPivot),
/// fitted by least squares up to `kLimit` for the relative error of the divisor: under 1 ULP.
/// Beyond `kLimit`, the quotient is 0.
template <typename T>
struct Exact;

template <>
struct Exact<float> {
  static constexpr float kLimit = 14.5;
  static constexpr float kPivot = 3.875;
  static constexpr int kDegree = 8;
  static constexpr float kSeries[] = {0x1.11f57ep+1F,  0x1.f2c882p-2F, -0x1.dbbd48p-4F,
                                      -0x1.fe8312p-6F, 0x1.185e9cp-5F, -0x1.3789b4p-9F,
                                      -0x1.27411ep-7F, 0x1.2008acp-9F, 0x1.1a50ccp-9F};
};

template <>
struct Exact<double> {
  static constexpr double kLimit = 38.75;
  static constexpr double kPivot = 4;
  static constexpr int kDegree = 24;
  static constexpr double kSeries[] = {
      2.148006586465018,       0.4832604635634386,      -0.12518682364359257,
      -0.025101206375232925,   0.03518226656305444,     -0.005598524358559514,
      -0.00802933203489537,    0.004080621652085231,    0.0013061889218494917,
      -0.001608697655960091,   -1.9436707539845213e-05, 0.0005068862734719861,
      -0.00010011226877626582, -0.00013569117292420212, 5.533972879406675e-05,
      3.040670048898982e-05,   -2.1219390119443194e-05, -5.131933205284741e-06,
      6.688031498393911e-06,   3.8186565881128254e-07,  -1.765906296168601e-06,
      9.539003564343029e-08,   3.610016994099742e-07,   -2.7457325247904905e-08,
      -4.2662997024762286e-08};
};

/// The form with tanh. The rate is sqrt(8 / pi) (1 + 0.044715 a^2), and the divisor is
/// 1 + e^(-a rate). `kLinear` has few digits, so that its difference from the rate is exact.
template <typename T>
struct Approximate {
  static constexpr T kLimit = sizeof(T) == 4 ? 11 : 21.625;
  static constexpr T kLinear = 0x1.9884p0;
  static constexpr T kLinearLow = static_cast<T>(4.9614494807117598e-6);
  static constexpr T kCubic = static_cast<T>(0x1.2444f2a4d8b4bp-4);
  static constexpr T kCubicLow = static_cast<T>(0x1.2444f2a4d8b4bp-4 - kCubic - 6.175149918e-19);
};

}  // namespace phi::gelu_constants
