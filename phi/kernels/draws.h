#pragma once

// What the random ops are made of. Tensors are contiguous and floating, and are computed in
// `Compute<T>`, to which each `double` here is rounded. A counter is that of the first element.

#include <cstdint>
#include <string>

#include "phi/core/dense_tensor.h"
#include "phi/kernels/philox.h"

namespace phi {

class CPUContext;
class GPUContext;

/// min(low + u * (high - low), highest), for u in [0, 1).
struct UniformBounds {
  double low;
  double high;
  double highest;
};

void FillUniform(const CPUContext& ctx, PhiloxCounter counter, UniformBounds bounds,
                 DenseTensor* out);
void FillUniform(const GPUContext& ctx, PhiloxCounter counter, UniformBounds bounds,
                 DenseTensor* out);

void FillGaussian(const CPUContext& ctx, PhiloxCounter counter, double mean, double deviation,
                  DenseTensor* out);
void FillGaussian(const GPUContext& ctx, PhiloxCounter counter, double mean, double deviation,
                  DenseTensor* out);

void FillExponential(const CPUContext& ctx, PhiloxCounter counter, double mean, DenseTensor* out);
void FillExponential(const GPUContext& ctx, PhiloxCounter counter, double mean, DenseTensor* out);

/// `Toss` for each of the probabilities `x`, which it checks.
void TossCoins(const CPUContext& ctx, PhiloxCounter counter, const DenseTensor& x,
               DenseTensor* out);
void TossCoins(const GPUContext& ctx, PhiloxCounter counter, const DenseTensor& x,
               DenseTensor* out);

constexpr bool Toss(uint32_t word, double probability) {
  return static_cast<int32_t>(word >> 1) * 0x1p-31 < probability;
}

template <typename T>
constexpr bool IsProbability(T value) {
  return value >= 0 && value <= 1;
}

inline std::string DescribeBadProbability(int64_t position, int64_t /*unused*/ = 0,
                                          int64_t /*unused*/ = 0) {
  return Concat("element ", position, " of x is no probability; each must be from 0 to 1");
}

/// x times `factor`, but 0 where there is a `mask` and it is 0.
void ApplyMask(const CPUContext& ctx, const DenseTensor& x, const uint8_t* mask, double factor,
               DenseTensor* out);
void ApplyMask(const GPUContext& ctx, const DenseTensor& x, const uint8_t* mask, double factor,
               DenseTensor* out);

/// The same, with a new mask: 1 where the upper 31 bits of an element's word reach `threshold`.
void DrawAndApplyMask(const CPUContext& ctx, PhiloxCounter counter, uint32_t threshold,
                      const DenseTensor& x, uint8_t* mask, double factor, DenseTensor* out);
void DrawAndApplyMask(const GPUContext& ctx, PhiloxCounter counter, uint32_t threshold,
                      const DenseTensor& x, uint8_t* mask, double factor, DenseTensor* out);

}  // namespace phi
