#include "phi/kernels/creation/sampling.h"

#include <cmath>
#include <numbers>

#include "phi/kernel.h"
#include "phi/kernels/counters.h"
#include "phi/kernels/draws.h"
#include "phi/kernels/reduction.h"

namespace phi {
namespace {

template <typename DeviceContext>
void Draw(const DeviceContext& ctx, int seed, Stream stream, const DrawRule& rule,
          DenseTensor* out) {
  Tabulate(ctx, TakeCounters<uint64_t>(ctx, seed, stream, out->numel()), rule, out);
}

// Probabilities are exact only near 0, so a range that lies above the mean is mirrored below it.
NormalQuantiles Truncated(double mean, double deviation, double a, double b) {
  const double scale = a > mean ? -deviation : deviation;
  const auto probability_below = [&](double bound) {
    return std::erfc((mean - bound) / scale / std::numbers::sqrt2) / 2;
  };
  const auto [least, most] = std::minmax({probability_below(a), probability_below(b)});
  return {least, most - least, mean, scale, a, b};
}

template <typename DeviceContext>
void Permute(const DeviceContext& ctx, DenseTensor* out) {
  if (out->numel() == 0) return;
  DenseTensor draws = ctx.Empty(out->dims(), DataType::INT64);
  Draw(ctx, 0, Stream::kRandperm, RawDraws{}, &draws);
  if (out->dtype() == DataType::INT64) return OrderDraws(ctx, draws, out);
  DenseTensor order = ctx.Empty(out->dims(), DataType::INT64);
  OrderDraws(ctx, draws, &order);
  Copy(ctx, order, out);
}

template <typename DeviceContext>
void Sample(const DeviceContext& ctx, const DenseTensor& x, bool replacement, DenseTensor* out) {
  if (out->numel() == 0) return;
  DenseTensor greatest = ctx.Empty(x.dims().slice(0, x.rank() - 1), x.dtype());
  reduction::FindExtreme(ctx, reduction::Extreme::kMax, x, AxisSet().set(x.rank() - 1), &greatest);
  greatest = Contiguous(ctx, greatest, DataType::FLOAT64);
  const Weights weights{x, greatest.data<double>()};
  if (replacement || out->dims().back() == 1) {
    Draw(ctx, 0, Stream::kMultinomial, RawDraws{}, out);
    return RunLottery(ctx, weights, out);
  }
  DenseTensor waits = ctx.Empty(x.dims(), DataType::FLOAT64);
  FillExponential(ctx, TakeCounters<double>(ctx, 0, Stream::kMultinomial, x.numel()), 1, &waits);
  RunRace(ctx, weights, waits.data<double>(), out);
}

}  // namespace

template <typename T, typename DeviceContext>
void RandintKernel(const DeviceContext& ctx, int low, int high, DenseTensor* out) {
  Draw(ctx, 0, Stream::kRandint, EvenIntegers{low, int64_t{high} - low}, out);
}

template <typename T, typename DeviceContext>
void RandpermKernel(const DeviceContext& ctx, DenseTensor* out) {
  Permute(ctx, out);
}

template <typename T, typename DeviceContext>
void MultinomialKernel(const DeviceContext& ctx, const DenseTensor& x, bool replacement,
                       DenseTensor* out) {
  Sample(ctx, x, replacement, out);
}

template <typename T, typename DeviceContext>
void TruncatedGaussianKernel(const DeviceContext& ctx, double mean, double deviation, int seed,
                             double a, double b, DenseTensor* out) {
  Draw(ctx, seed, Stream::kTruncatedGaussian, Truncated(mean, deviation, a, b), out);
}

}  // namespace phi
