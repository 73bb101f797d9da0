#include <bit>
#include <cmath>
#include <limits>
#include <string>

#include "phi/kernel.h"
#include "phi/kernels/counters.h"
#include "phi/kernels/draws.h"

namespace phi {
namespace {

/// The greatest `T` below the finite `value`.
template <typename T>
T Below(T value) {
  if constexpr (Half<T>) {
    constexpr uint16_t kFirstNegative = 0x8001;
    const int bits = value == 0 ? kFirstNegative : value.bits + (value > 0 ? -1 : 1);
    return std::bit_cast<T>(static_cast<uint16_t>(bits));
  } else {
    return std::nextafter(value, -std::numeric_limits<T>::infinity());
  }
}

/// What dropout multiplies the elements that it keeps by.
double KeptFactor(double p, bool is_test, const std::string& mode) {
  if (mode == "upscale_in_train") return is_test || p == 1 ? 1 : 1 / (1 - p);
  return is_test ? 1 - p : 1;
}

/// On a GPU this waits: whether the seed is 0 decides whether the host's generator moves on.
template <typename DeviceContext>
int64_t SeedIn(const DeviceContext& ctx, const DenseTensor& tensor) {
  return VisitIndexType(tensor.dtype(), [&]<typename Index>(Index) -> int64_t {
    if constexpr (std::same_as<DeviceContext, GPUContext>) {
      return ctx.Read(tensor.data<Index>());
    } else {
      return *tensor.data<Index>();
    }
  });
}

}  // namespace

template <typename T, typename DeviceContext>
void UniformKernel(const DeviceContext& ctx, const Scalar& min, const Scalar& max, int seed,
                   DenseTensor* out) {
  const auto low = Convert<double>(min.to<T>());
  const auto high = Convert<double>(max.to<T>());
  // Rounding, in the loop or on the way to a half, could otherwise reach `high`.
  const double highest = low < high ? Convert<double>(Below(max.to<T>())) : low;
  FillUniform(ctx, TakeCounters<Compute<T>>(ctx, seed, Stream::kUniform, out->numel()),
              {low, high, highest}, out);
}

template <typename T, typename DeviceContext>
void GaussianKernel(const DeviceContext& ctx, double mean, double deviation, int seed,
                    DenseTensor* out) {
  FillGaussian(ctx, TakeCounters<Compute<T>>(ctx, seed, Stream::kGaussian, out->numel()), mean,
               deviation, out);
}

template <typename T, typename DeviceContext>
void ExponentialKernel(const DeviceContext& ctx, double lam, DenseTensor* out) {
  FillExponential(ctx, TakeCounters<Compute<T>>(ctx, 0, Stream::kExponential, out->numel()),
                  1 / lam, out);
}

template <typename T, typename DeviceContext>
void BernoulliKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  TossCoins(ctx, TakeCounters<uint32_t>(ctx, 0, Stream::kBernoulli, x.numel()), x, out);
}

template <typename T, typename DeviceContext>
void DropoutKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* seed_tensor,
                   const Scalar& p, bool is_test, const std::string& mode, int seed, bool fix_seed,
                   DenseTensor* out, DenseTensor* mask) {
  const double factor = KeptFactor(p.to<double>(), is_test, mode);
  if (is_test) return ApplyMask(ctx, x, nullptr, factor, out);
  const int64_t fixed = fix_seed ? seed : 0;
  const int64_t chosen = seed_tensor != nullptr ? SeedIn(ctx, *seed_tensor) : fixed;
  const auto threshold = static_cast<uint32_t>(std::ceil(p.to<double>() * 0x1p31));
  DrawAndApplyMask(ctx, TakeCounters<uint32_t>(ctx, chosen, Stream::kDropout, x.numel()), threshold,
                   x, mask->data<uint8_t>(), factor, out);
}

template <typename T, typename DeviceContext>
void DropoutGradKernel(const DeviceContext& ctx, const DenseTensor& mask,
                       const DenseTensor& out_grad, const Scalar& p, bool is_test,
                       const std::string& mode, DenseTensor* x_grad) {
  if (x_grad == nullptr) return;
  ApplyMask(ctx, out_grad, is_test ? nullptr : mask.data<uint8_t>(),
            KeptFactor(p.to<double>(), is_test, mode), x_grad);
}

}  // namespace phi
