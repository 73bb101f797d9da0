#pragma once

// Tensors whose elements follow from their position, or from one 64-bit draw each. The rules are
// constexpr so that device code may call them, and give an int64 or a double, which is then cast.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <variant>

#include "phi/core/dense_tensor.h"
#include "phi/kernels/creation/normal_quantile.h"
#include "phi/kernels/philox.h"

namespace phi {

class CPUContext;
class GPUContext;

struct WholeSteps {
  int64_t first;
  int64_t step;

  /// The product may wrap, though the sum fits.
  constexpr int64_t operator()(int64_t i) const {
    return static_cast<int64_t>(static_cast<uint64_t>(first) +
                                static_cast<uint64_t>(i) * static_cast<uint64_t>(step));
  }
};

/// Positions from `turn` on count back from the last element, so that both ends are exact.
struct RealSteps {
  double first;
  double step;
  int64_t turn;
  double last = 0;
  int64_t last_position = 0;

  constexpr double operator()(int64_t i) const {
    return i < turn ? first + static_cast<double>(i) * step
                    : last - static_cast<double>(last_position - i) * step;
  }
};

struct Powers {
  double base;
  RealSteps exponents;

  constexpr double operator()(int64_t i) const {
    return base == 1 ? 1 : std::pow(base, exponents(i));
  }
};

using PositionRule = std::variant<WholeSteps, RealSteps, Powers>;

/// `out` is contiguous and real.
void Tabulate(const CPUContext& ctx, const PositionRule& rule, DenseTensor* out);
void Tabulate(const GPUContext& ctx, const PositionRule& rule, DenseTensor* out);

/// From 0 up to `count`, evenly to within count / 2^64.
constexpr int64_t DrawBelow(uint64_t draw, int64_t count) {
  return static_cast<int64_t>(static_cast<__uint128_t>(draw) * static_cast<uint64_t>(count) >> 64);
}

struct RawDraws {
  constexpr int64_t operator()(uint64_t draw) const { return static_cast<int64_t>(draw); }
};

struct EvenIntegers {
  int64_t low;
  int64_t count;

  constexpr int64_t operator()(uint64_t draw) const { return low + DrawBelow(draw, count); }
};

/// The normal quantiles of probabilities that are drawn evenly from `least` to `least + mass`.
struct NormalQuantiles {
  double least;
  double mass;
  double mean;
  double scale;
  double low;
  double high;

  constexpr double operator()(uint64_t draw) const {
    const double u = static_cast<double>(static_cast<int64_t>(draw >> 11 | 1)) * 0x1p-53;
    const double value = mean + scale * NormalQuantile(std::min(least + u * mass, 1 - 0x1p-53));
    return std::min(std::max(value, low), high);
  }
};

using DrawRule = std::variant<RawDraws, EvenIntegers, NormalQuantiles>;

void Tabulate(const CPUContext& ctx, PhiloxCounter counter, const DrawRule& rule, DenseTensor* out);
void Tabulate(const GPUContext& ctx, PhiloxCounter counter, const DrawRule& rule, DenseTensor* out);

}  // namespace phi
