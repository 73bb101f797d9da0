#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "phi/kernel.h"
#include "phi/kernels/order/fetch.h"
#include "phi/kernels/order/steps.h"
#include "phi/kernels/order/tally.h"
#include "phi/kernels/reduction.h"

namespace phi {
namespace {

using reduction::Extreme;

// Writes the least and the greatest element of the non-empty `x` to the two of `limits`.
void FindLimits(const auto& ctx, const DenseTensor& x, DenseTensor* limits) {
  DenseTensor found = ctx.Empty({2}, x.dtype());
  DenseTensor least = found.Strided({}, {}, 0);
  DenseTensor greatest = found.Strided({}, {}, 1);
  reduction::FindExtreme(ctx, Extreme::kMin, x, AxisSet().set(), &least);
  reduction::FindExtreme(ctx, Extreme::kMax, x, AxisSet().set(), &greatest);
  Copy(ctx, found, limits);
}

// `Tally` for weights of any dtype, which are summed as the floating dtype of `out`.
void TallyAny(const auto& ctx, const DenseTensor& bins, const DenseTensor* weights,
              DenseTensor* out) {
  if (weights == nullptr) return order::Tally(ctx, bins, nullptr, out);
  const DenseTensor terms = Contiguous(ctx, *weights, out->dtype());
  order::Tally(ctx, bins, &terms, out);
}

void CountValues(const auto& ctx, const DenseTensor& x, const DenseTensor* weights,
                 int64_t minlength, DenseTensor* out) {
  int64_t size = minlength;
  if (x.numel() > 0) {
    DenseTensor limits = ctx.Empty({2}, DataType::INT64);
    FindLimits(ctx, x, &limits);
    const int64_t least = order::Fetch(ctx, limits.data<int64_t>());
    if (least < 0) Fail("x holds ", least, ", and only numbers from 0 up have a bin");
    size = std::max(size, CheckedAdd(order::Fetch(ctx, limits.data<int64_t>() + 1), 1));
  }
  ctx.Alloc(&out->Resize({size}));
  TallyAny(ctx, x, weights, out);
}

struct Binning {
  int64_t bins;
  double min;
  double max;
  bool density;
};

template <typename T>
void CountInBins(const auto& ctx, const DenseTensor& input, const DenseTensor* weight,
                 const Binning& binning, DenseTensor* out) {
  DenseTensor limits = ctx.Empty({2}, DataType::FLOAT64);
  if (binning.min == binning.max && input.numel() > 0) {
    FindLimits(ctx, input, &limits);
  } else {
    DenseTensor high = limits.Strided({}, {}, 1);
    Fill(ctx, binning.min, &limits);
    Fill(ctx, binning.max, &high);
  }
  const order::Bins bins{limits.data<double>(), static_cast<int32_t>(binning.bins)};
  const DenseTensor values = Contiguous(ctx, input, kDataTypeOf<T>);
  DenseTensor found = ctx.Empty(input.dims(), DataType::INT32);
  order::ForEach(ctx, input.numel(),
                 order::FindBin<T>{values.data<T>(), bins, found.data<int32_t>()});

  const bool narrow = weight != nullptr && weight->dtype() == DataType::FLOAT32;
  const DataType sums = narrow ? DataType::FLOAT32 : DataType::FLOAT64;
  DenseTensor all = ctx.Empty({binning.bins + 1}, weight != nullptr ? sums : DataType::INT64);
  TallyAny(ctx, found, weight, &all);
  const DenseTensor within = all.Strided({binning.bins}, {1});
  if (!binning.density) return Copy(ctx, within, out);

  const DenseTensor tallies = Contiguous(ctx, within, DataType::FLOAT64);
  DenseTensor total = ctx.Empty({}, DataType::FLOAT64);
  reduction::Sum(ctx, tallies, AxisSet().set(), &total);
  order::ForEach(
      ctx, binning.bins,
      order::FindDensity{tallies.data<double>(), total.data<double>(), bins, out->data<float>()});
}

}  // namespace

template <typename T, typename DeviceContext>
void BincountKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* weights,
                    const Scalar& minlength, DenseTensor* out) {
  CountValues(ctx, x, weights, minlength.to<int64_t>(), out);
}

template <typename T, typename DeviceContext>
void HistogramKernel(const DeviceContext& ctx, const DenseTensor& input, const DenseTensor* weight,
                     int64_t bins, double min, double max, bool density, DenseTensor* out) {
  using Value = std::conditional_t<std::is_integral_v<T>, double, Compute<T>>;
  CountInBins<Value>(ctx, input, weight, {bins, min, max, density}, out);
}

}  // namespace phi
