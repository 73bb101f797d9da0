// The ops that have numbers for each channel.

#include <concepts>
#include <initializer_list>
#include <limits>
#include <string>

#include "phi/infermeta/batch_norm.h"
#include "phi/infermeta/channels.h"
#include "phi/kernel.h"
#include "phi/kernels/norms/groups.h"
#include "phi/kernels/reduction.h"

namespace phi {
namespace {

using norms::GroupNorm;
using norms::LineForm;
using norms::Running;

constexpr double kNoCeiling = std::numeric_limits<double>::infinity();

// A tensor as lines, and which of them belong together.
struct Lines {
  AxisSplit split;
  norms::Grouping grouping;
};

// Each channel is a group. `channels` is the tensor split at them.
Lines ByChannel(const AxisSplit& channels) {
  const auto [before, count, after] = channels;
  if (after == 1) return {{1, before, count}, {1, count, before, 1, true}};
  return {{before * count, after, 1}, {before, count, after, before, true}};
}

Lines ByChannel(const DenseTensor& x, const std::string& data_format) {
  return ByChannel(AxisSplit::At(x.dims(), ChannelAxis(x.rank(), data_format)));
}

// Each item has `groups` groups of neighbouring channels.
Lines ByItem(const DenseTensor& x, int axis, int64_t groups) {
  const auto [before, count, after] = AxisSplit::At(x.dims(), axis);
  const int64_t items = x.dims()[0];
  const int64_t sites = after * x.dims().slice(1, axis).numel();
  return {after == 1 ? AxisSplit{items, sites, count} : AxisSplit{items * count, sites, 1},
          {items, count, sites, groups == 0 ? 0 : count / groups, false}};
}

template <typename DeviceContext>
class ChannelOp {
 public:
  ChannelOp(const DeviceContext& ctx, const DenseTensor& x, const Lines& lines)
      : ctx_(ctx),
        x_(x),
        split_(lines.split),
        grouping_(lines.grouping),
        dtype_(ComputeType(x.dtype())),
        table_(ctx.Empty({norms::kNumCoefficients, grouping_.lines()}, dtype_)) {}

  DenseTensor Widened(const DenseTensor* numbers) const { return Converted(ctx_, numbers, dtype_); }

  // The statistics have the compute dtype already, so the norm shares their memory.
  GroupNorm Norm(const DenseTensor* scale, const DenseTensor* bias, double epsilon,
                 const DenseTensor* mean, const DenseTensor* spread, bool is_variance) const {
    return {grouping_,     epsilon,         Widened(scale), Widened(bias),
            Widened(mean), Widened(spread), is_variance};
  }

  void Normalize(GroupNorm norm, const Running& running, bool is_fixed, DenseTensor* out) const {
    if (x_.numel() == 0) return Clear({&norm.mean, &norm.spread});
    if constexpr (std::same_as<DeviceContext, CPUContext>) {
      if (out != nullptr && norms::TryNormalizeInOneSweep(ctx_, split_, norm, table_, x_, out))
        return;
    }
    const auto moments =
        is_fixed ? Buffer<norms::Moments>() : norms::MomentsOfLines(ctx_, split_, x_);
    VisitComputeType(dtype_, [&]<typename Number>(Number) {
      norms::RunStep(ctx_, norms::Standardizing<Number>{{norm, running, table_}, moments.data()});
    });
    Map(LineForm::kAffine, x_, x_, out);
  }

  // With `is_fixed`, the statistics are not those of x. Without a `norm.mean`, it is 0.
  void Differentiate(const GroupNorm& norm, const Running& running_grad, bool is_fixed,
                     const DenseTensor& out_grad, DenseTensor* x_grad, DenseTensor* scale_grad,
                     DenseTensor* bias_grad, double ceiling = kNoCeiling) const {
    if (x_.numel() == 0) return Clear({scale_grad, bias_grad});
    Set(norms::kCentre, norm.mean, 0);
    const auto sums = norms::WeighLines(ctx_, split_, x_, out_grad, table_, ceiling);
    DenseTensor terms = ctx_.Empty({2, grouping_.items, grouping_.channels}, dtype_);
    VisitComputeType(dtype_, [&]<typename Number>(Number) {
      norms::RunStep(ctx_, norms::Differentiating<Number>{
                               {norm, running_grad, table_}, sums.data(), terms.data<Number>()});
    });
    SumOverItems(terms, 0, scale_grad);
    SumOverItems(terms, 1, bias_grad);
    if (is_fixed) return Map(LineForm::kScaled, out_grad, out_grad, x_grad);
    Map(LineForm::kBiaffine, x_, out_grad, x_grad);
  }

  // Gives each line its group's element of `numbers` or, if that is absent, `otherwise`.
  void Set(norms::CoefficientRow row, const DenseTensor& numbers, double otherwise = 0) const {
    if (x_.numel() == 0) return;
    const int64_t members = grouping_.members;
    const int64_t groups = grouping_.groups();
    const bool spans = grouping_.spans_items;
    const Shape dims = spans ? Shape{members, groups} : Shape{groups, members};
    DenseTensor target = table_.Strided(dims, ContiguousStrides(dims), row * grouping_.lines());
    if (!numbers.initialized()) return Fill(ctx_, otherwise, &target);
    Copy(ctx_, numbers.Strided(dims, spans ? Shape{0, 1} : Shape{1, 0}), &target);
  }

  void Map(LineForm form, const DenseTensor& x, const DenseTensor& y, DenseTensor* out) const {
    if (out != nullptr && x.numel() > 0) norms::MapLines(ctx_, split_, form, table_, x, y, out);
  }

 private:
  void Clear(std::initializer_list<DenseTensor*> outputs) const {
    for (DenseTensor* output : outputs) {
      if (output != nullptr) Fill(ctx_, 0, output);
    }
  }

  void SumOverItems(const DenseTensor& terms, int64_t which, DenseTensor* out) const {
    if (out == nullptr) return;
    const int64_t channels = grouping_.channels;
    const DenseTensor own =
        terms.Strided({grouping_.items, channels}, {channels, 1}, which * grouping_.lines());
    DenseTensor sums = StandIn(ctx_, out, dtype_);
    reduction::Sum(ctx_, own, AxisSet().set(0), &sums);
    Deliver(ctx_, sums, out);
  }

  const DeviceContext& ctx_;
  const DenseTensor& x_;
  AxisSplit split_;
  norms::Grouping grouping_;
  DataType dtype_;
  DenseTensor table_;
};

// The elements that share an alpha count as a channel.
Lines ByAlpha(const DenseTensor& x, const std::string& data_format, const std::string& mode) {
  const auto [first, last] = AlphaAxes(x.rank(), data_format, mode);
  const Shape& dims = x.dims();
  return ByChannel({dims.slice(0, first).numel(), dims.slice(first, last).numel(),
                    dims.slice(last, x.rank()).numel()});
}

template <typename DeviceContext>
void BatchNorm(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& mean,
               const DenseTensor& variance, const DenseTensor* scale, const DenseTensor* bias,
               bool is_fixed, double momentum, double epsilon, const std::string& data_format,
               DenseTensor* out, DenseTensor* mean_out, DenseTensor* variance_out,
               DenseTensor* saved_mean, DenseTensor* saved_variance) {
  const ChannelOp op(ctx, x, ByChannel(x, data_format));
  const DataType dtype = saved_mean->dtype();
  const Running running{momentum, op.Widened(&mean), op.Widened(&variance),
                        StandIn(ctx, mean_out, dtype), StandIn(ctx, variance_out, dtype)};
  op.Normalize(op.Norm(scale, bias, epsilon, saved_mean, saved_variance, false), running, is_fixed,
               out);
  if (x.numel() == 0) {
    Copy(ctx, mean, mean_out);
    return Copy(ctx, variance, variance_out);
  }
  Deliver(ctx, running.next_mean, mean_out);
  Deliver(ctx, running.next_variance, variance_out);
}

}  // namespace

template <typename T, typename DeviceContext>
void BatchNormKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& mean,
                     const DenseTensor& variance, const DenseTensor* scale, const DenseTensor* bias,
                     bool is_test, double momentum, double epsilon, const std::string& data_format,
                     bool use_global_stats, bool trainable_statistics, DenseTensor* out,
                     DenseTensor* mean_out, DenseTensor* variance_out, DenseTensor* saved_mean,
                     DenseTensor* saved_variance) {
  BatchNorm(ctx, x, mean, variance, scale, bias,
            UsesRunningStatistics(is_test, use_global_stats, trainable_statistics), momentum,
            epsilon, data_format, out, mean_out, variance_out, saved_mean, saved_variance);
}

template <typename T, typename DeviceContext>
void BatchNormGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* scale,
                         const DenseTensor& saved_mean, const DenseTensor& saved_variance,
                         const DenseTensor& out_grad, double momentum,
                         const std::string& data_format, bool is_test, bool use_global_stats,
                         bool trainable_statistics, const DenseTensor* mean_out_grad,
                         const DenseTensor* variance_out_grad, DenseTensor* x_grad,
                         DenseTensor* scale_grad, DenseTensor* bias_grad) {
  const ChannelOp op(ctx, x, ByChannel(x, data_format));
  op.Differentiate(op.Norm(scale, nullptr, 0, &saved_mean, &saved_variance, false),
                   {momentum, op.Widened(mean_out_grad), op.Widened(variance_out_grad), {}, {}},
                   UsesRunningStatistics(is_test, use_global_stats, trainable_statistics), out_grad,
                   x_grad, scale_grad, bias_grad);
}

template <typename T, typename DeviceContext>
void GroupNormKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* scale,
                     const DenseTensor* bias, double epsilon, int groups,
                     const std::string& data_format, DenseTensor* y, DenseTensor* mean,
                     DenseTensor* variance) {
  const ChannelOp op(ctx, x, ByItem(x, ChannelAxis(x.rank(), data_format), groups));
  op.Normalize(op.Norm(scale, bias, epsilon, mean, variance, true), {}, false, y);
}

template <typename T, typename DeviceContext>
void GroupNormGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* scale,
                         const DenseTensor& mean, const DenseTensor& variance,
                         const DenseTensor& y_grad, double epsilon, int groups,
                         const std::string& data_format, DenseTensor* x_grad,
                         DenseTensor* scale_grad, DenseTensor* bias_grad) {
  const ChannelOp op(ctx, x, ByItem(x, ChannelAxis(x.rank(), data_format), groups));
  op.Differentiate(op.Norm(scale, nullptr, epsilon, &mean, &variance, true), {}, false, y_grad,
                   x_grad, scale_grad, bias_grad);
}

template <typename T, typename DeviceContext>
void InstanceNormKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* scale,
                        const DenseTensor* bias, double epsilon, DenseTensor* y,
                        DenseTensor* saved_mean, DenseTensor* saved_variance) {
  const ChannelOp op(ctx, x, ByItem(x, 1, x.dims()[1]));
  op.Normalize(op.Norm(scale, bias, epsilon, saved_mean, saved_variance, false), {}, false, y);
}

template <typename T, typename DeviceContext>
void InstanceNormGradKernel(const DeviceContext& ctx, const DenseTensor& x,
                            const DenseTensor* scale, const DenseTensor& saved_mean,
                            const DenseTensor& saved_variance, const DenseTensor& y_grad,
                            DenseTensor* x_grad, DenseTensor* scale_grad, DenseTensor* bias_grad) {
  const ChannelOp op(ctx, x, ByItem(x, 1, x.dims()[1]));
  op.Differentiate(op.Norm(scale, nullptr, 0, &saved_mean, &saved_variance, false), {}, false,
                   y_grad, x_grad, scale_grad, bias_grad);
}

template <typename T, typename DeviceContext>
void AffineChannelKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& scale,
                         const DenseTensor& bias, const std::string& data_layout,
                         DenseTensor* out) {
  const ChannelOp op(ctx, x, ByChannel(x, AffineFormat(data_layout)));
  op.Set(norms::kCentre, {});
  op.Set(norms::kSlope, scale);
  op.Set(norms::kOffset, bias);
  op.Map(LineForm::kAffine, x, x, out);
}

template <typename T, typename DeviceContext>
void AffineChannelGradKernel(const DeviceContext& ctx, const DenseTensor& x,
                             const DenseTensor& scale, const DenseTensor& out_grad,
                             const std::string& data_layout, DenseTensor* x_grad,
                             DenseTensor* scale_grad, DenseTensor* bias_grad) {
  const ChannelOp op(ctx, x, ByChannel(x, AffineFormat(data_layout)));
  op.Differentiate(op.Norm(&scale, nullptr, 0, nullptr, nullptr, false), {}, true, out_grad, x_grad,
                   scale_grad, bias_grad);
}

template <typename T, typename DeviceContext>
void PreluKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& alpha,
                 const std::string& data_format, const std::string& mode, DenseTensor* out) {
  const ChannelOp op(ctx, x, ByAlpha(x, data_format, mode));
  op.Set(norms::kGain, alpha);
  op.Map(LineForm::kRectified, x, x, out);
}

template <typename T, typename DeviceContext>
void PreluGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& alpha,
                     const DenseTensor& out_grad, const std::string& data_format,
                     const std::string& mode, DenseTensor* x_grad, DenseTensor* alpha_grad) {
  const ChannelOp op(ctx, x, ByAlpha(x, data_format, mode));
  if (alpha_grad != nullptr) {  // Alpha is the scale of the negative part of x.
    op.Differentiate(op.Norm(nullptr, nullptr, 0, nullptr, nullptr, false), {}, true, out_grad,
                     nullptr, alpha_grad, nullptr, /*ceiling=*/0);
  }
  op.Set(norms::kGain, alpha);
  op.Map(LineForm::kRectified, x, out_grad, x_grad);
}

}  // namespace phi
