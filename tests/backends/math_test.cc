// The elementary functions against the C library's long double ones.

#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

struct Function {
  const char* name;
  Tensor (*op)(const Tensor&);
  long double (*reference)(long double);
  double max_ulps;
};

template <int numerator, int denominator>
constexpr Function Power() {
  return {"pow", [](const Tensor& x) { return pow(x, 1.0 * numerator / denominator); },
          [](long double x) { return powl(x, 1.0 * numerator / denominator); }, 4};
}

// `x` times a function of it that falls to 0 on the left, faster than x grows.
long double Gated(long double x, long double gate) { return gate == 0 ? -0.0L : x * gate; }

long double Gelu(long double x) {
  return Gated(x, erfcl(-x * std::numbers::sqrt2_v<long double> / 2) / 2);
}

long double GeluTanh(long double x) {
  const long double rate = sqrtl(8 / std::numbers::pi_v<long double>) * (1 + 0.044715L * x * x);
  return Gated(x, 1 / (1 + expl(-x * rate)));
}

long double Softplus(long double x) { return x > 50 ? x : log1pl(expl(x)); }

long double Logit(long double x) { return x < 0.25 ? logl(x / (1 - x)) : 2 * atanhl(2 * x - 1); }

constexpr Function kFunctions[] = {
    {"sqrt", sqrt, sqrtl, 0.5},
    {"exp", exp, expl, 4},
    {"log", log, logl, 4},
    {"tanh", tanh, tanhl, 4},
    {"sigmoid", sigmoid, [](long double x) { return 1 / (1 + expl(-x)); }, 4},
    {"expm1", expm1, expm1l, 4},
    {"log1p", log1p, log1pl, 4},
    {"sin", sin, sinl, 4},
    {"cos", cos, cosl, 4},
    {"tan", tan, tanl, 4},
    {"asin", asin, asinl, 4},
    {"acos", acos, acosl, 4},
    {"atan", atan, atanl, 4},
    {"sinh", sinh, sinhl, 4},
    {"cosh", cosh, coshl, 4},
    {"asinh", asinh, asinhl, 4},
    {"acosh", acosh, acoshl, 4},
    {"atanh", atanh, atanhl, 4},
    {"log2", log2, log2l, 4},
    {"log10", log10, log10l, 4},
    {"erf", erf, erfl, 4},
    {"rsqrt", rsqrt, [](long double x) { return 1 / sqrtl(x); }, 4},
    {"gelu", [](const Tensor& x) { return gelu(x); }, Gelu, 4},
    {"gelu with tanh", [](const Tensor& x) { return gelu(x, true); }, GeluTanh, 4},
    {"mish", [](const Tensor& x) { return mish(x); },
     [](long double x) { return Gated(x, tanhl(Softplus(x))); }, 4},
    {"softplus", [](const Tensor& x) { return softplus(x, 1, 50); }, Softplus, 4},
    {"logsigmoid", logsigmoid, [](long double x) { return -Softplus(-x); }, 4},
    {"logit", [](const Tensor& x) { return logit(x, 0); }, Logit, 4},
    Power<2, 1>(),
    Power<3, 1>(),
    Power<-7, 1>(),
    Power<1, 2>(),
    Power<-11, 8>(),
    Power<250, 1>(),  // These two magnify the error of the logarithm the most.
    Power<2001, 1>(),
};

// Even steps through all bit patterns, then through each range in which a function does its work.
template <typename T>
std::vector<T> Sweep() {
  using Limits = std::numeric_limits<T>;
  using Bits = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
  constexpr Bits kPatterns = 99991;
  constexpr int kSteps = 20011;
  std::vector<T> xs;
  xs.reserve(kPatterns);
  for (Bits i = 0; i < kPatterns; ++i) xs.push_back(std::bit_cast<T>(~Bits{0} / kPatterns * i));
  for (const double reach : {0.01, 0.7, 2.0, 21.0, 106.0, 750.0, 2e5}) {
    for (int i = -kSteps; i <= kSteps; ++i) xs.push_back(static_cast<T>(reach * i / kSteps));
  }
  // Next to multiples of pi/2, where reducing an angle cancels the most.
  for (int64_t n = 1; n < int64_t{1} << 42; n += 1 + n / 256) {
    xs.push_back(static_cast<T>(n * std::numbers::pi_v<long double> / 2));
  }
  for (const T edge :
       {T{0}, T{0.5}, T{1}, Limits::max(), std::acosh(Limits::max()), Limits::min(),
        Limits::infinity(), Limits::quiet_NaN(), std::log(Limits::max()), std::log(Limits::min()),
        std::log(Limits::denorm_min()), std::sqrt(T{0.5}), std::sqrt(T{2})}) {
    T above = edge;
    T below = edge;
    for (int i = 0; i < 50; ++i) {
      xs.insert(xs.end(), {above, below, -above, -below});
      above = std::nextafter(above, Limits::infinity());
      below = std::nextafter(below, -Limits::infinity());
    }
  }
  return xs;
}

// Infinite unless NaN, infinities and the sign are right.
template <typename T>
double UlpsOff(T found, long double exact) {
  using Limits = std::numeric_limits<T>;
  const auto rounded = static_cast<T>(exact);
  if (std::isnan(rounded) || std::isnan(found)) {
    return std::isnan(rounded) && std::isnan(found) ? 0 : kInf;
  }
  if (std::signbit(rounded) != std::signbit(found)) return kInf;
  if (std::isinf(rounded) || exact == 0) return rounded == found ? 0 : kInf;
  const int exponent = std::max(std::ilogb(exact), Limits::min_exponent - 1);
  return static_cast<double>(std::ldexp(std::abs(found - exact), Limits::digits - 1 - exponent));
}

template <typename T>
void CheckSweep() {
  const std::vector<T> xs = Sweep<T>();
  const Tensor x = tensor<T>(xs);
  for (const Function& function : kFunctions) {
    std::vector<long double> exact(xs.size());
    std::transform(xs.begin(), xs.end(), exact.begin(), function.reference);
    ForEachIsa([&] {
      const std::vector<T> found = function.op(x).template to_vector<T>();
      for (size_t i = 0; i < xs.size(); ++i) {
        ASSERT_LE(UlpsOff(found[i], exact[i]), function.max_ulps)
            << Concat(function.name, '(', xs[i], ") is ", found[i]);
      }
    });
  }
}

TEST(Elementary, Float32IsWithinFourUlps) { CheckSweep<float>(); }

TEST(Elementary, Float64IsWithinFourUlps) { CheckSweep<double>(); }

TEST(Elementary, Float32Saturates) {
  ForEachIsa([] {
    EXPECT_TRUE(Holds(sigmoid(Make({2}, {-200, 200})), {2}, {0, 1}));
    EXPECT_TRUE(Holds(exp(Make({2}, {-200, 200})), {2}, {0, kInf}));
    EXPECT_TRUE(Holds(log(Make({2}, {0, -1})), {2}, {-kInf, kNan}));
  });
}

TEST(Elementary, HalvesAreComputedInFloat32AndRoundedOnce) {
  ForEachIsa([] {
    for (const DataType half : {FLOAT16, BFLOAT16}) {
      const Tensor x = Noise({1500}, half);
      for (const Function& function : kFunctions) {
        const Tensor wide = function.op(Make({1500}, NumbersOf(x)));
        const Numbers rounded = NumbersOf(Make({1500}, NumbersOf(wide), half));
        EXPECT_TRUE(Holds(function.op(x), {1500}, rounded, half)) << function.name;
      }
    }
  });
}

TEST(Elementary, TheTailOfALoopGivesTheBitsOfItsBody) {
  ForEachIsa([] {
    for (const DataType dtype : {FLOAT32, FLOAT64}) {
      const Tensor x = abs(Noise({128}, dtype));
      for (const Function& function : kFunctions) {
        const Tensor whole = function.op(x);
        for (int64_t n = 1; n < 82; ++n) {
          ASSERT_TRUE(SameBits(function.op(View(x, {n}, {1}, 3)), View(whole, {n}, {1}, 3)));
        }
      }
    }
  });
}

}  // namespace
}  // namespace phi::test
