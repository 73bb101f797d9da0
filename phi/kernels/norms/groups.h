#pragma once

// Batch, group and instance normalisation differ only in which lines share their statistics. A step
// merges the summaries of a group's lines, and then sets the `Coefficients` of each.

#include <cstdint>

#include "phi/kernels/norms/lines.h"

namespace phi::norms {

/// The line of a channel of an item is number `item * channels + channel`.
struct Grouping {
  constexpr int64_t lines() const { return items * channels; }
  constexpr int64_t groups() const { return lines() / members; }
  constexpr int64_t LineOf(int64_t group, int64_t member) const {
    return spans_items ? member * channels + group : group * members + member;
  }

  int64_t items;
  int64_t channels;
  int64_t sites;     // Elements in a line.
  int64_t members;   // Lines in a group.
  bool spans_items;  // A group is one channel of all items, and not some channels of one.
};

/// The tensors have the compute dtype.
struct GroupNorm {
  Grouping grouping;
  double epsilon;
  /// One for each channel, or absent.
  DenseTensor scale;
  DenseTensor bias;
  /// One for each group. `spread` is the variance, or else the inverse of the deviation.
  DenseTensor mean;
  DenseTensor spread;
  bool spread_is_variance;
};

/// The running statistics of `batch_norm`, or their gradients. All are absent for the other ops.
struct Running {
  double momentum = 1;
  DenseTensor mean;
  DenseTensor variance;
  DenseTensor next_mean;
  DenseTensor next_variance;
};

/// Those two, as the steps see them.
template <typename Number>
struct GroupArrays {
  GroupArrays(const GroupNorm& norm, const Running& running, const DenseTensor& table)
      : grouping(norm.grouping),
        epsilon(norm.epsilon),
        spread_is_variance(norm.spread_is_variance),
        scale(DataOrNull<Number>(norm.scale)),
        bias(DataOrNull<Number>(norm.bias)),
        mean(DataOrNull<Number>(norm.mean)),
        spread(DataOrNull<Number>(norm.spread)),
        momentum(running.momentum),
        running_mean(DataOrNull<Number>(running.mean)),
        running_variance(DataOrNull<Number>(running.variance)),
        next_mean(DataOrNull<Number>(running.next_mean)),
        next_variance(DataOrNull<Number>(running.next_variance)),
        coefficients(table) {}

  constexpr double Scale(int64_t line) const {
    return scale == nullptr ? 1 : scale[line % grouping.channels];
  }

  [[gnu::always_inline]] constexpr void Save(int64_t group, double centre, double variance,
                                             double factor) const {
    mean[group] = static_cast<Number>(centre);
    spread[group] = static_cast<Number>(spread_is_variance ? variance : factor);
  }

  Grouping grouping;
  double epsilon;
  bool spread_is_variance;
  const Number* scale;
  const Number* bias;
  Number* mean;
  Number* spread;
  double momentum;
  const Number* running_mean;
  const Number* running_variance;
  Number* next_mean;
  Number* next_variance;
  Coefficients<Number> coefficients;
};

/// Saves each group's statistics, and sets up `LineForm::kAffine`.
template <typename Number>
struct Standardizing : GroupArrays<Number> {
  using Summary = Moments;

  constexpr Moments Of(int64_t line) const { return lines == nullptr ? Moments{} : lines[line]; }

  constexpr void Finish(int64_t group, int64_t member, const Moments& seen) const {
    const double centre = lines == nullptr ? this->running_mean[group] : seen.mean;
    const double variance = lines == nullptr ? this->running_variance[group] : seen.variance();
    const double factor = InverseDeviation(variance, this->epsilon);
    const int64_t line = this->grouping.LineOf(group, member);
    this->coefficients.centre[line] = static_cast<Number>(centre);
    this->coefficients.slope[line] = static_cast<Number>(factor * this->Scale(line));
    this->coefficients.offset[line] =
        this->bias == nullptr ? 0 : this->bias[line % this->grouping.channels];
    if (member > 0) return;
    this->Save(group, centre, variance, factor);
    if (this->next_mean == nullptr) return;
    this->next_mean[group] = Moved(this->running_mean[group], centre);
    this->next_variance[group] = Moved(this->running_variance[group], variance);
  }

  constexpr Number Moved(Number running, double seen) const {
    if (lines == nullptr) return running;
    return static_cast<Number>(running * this->momentum + seen * (1 - this->momentum));
  }

  const Moments* lines;  // Null if the running statistics normalise.
};

/// Sets up `LineForm::kBiaffine` for the gradient of x, but for the centres, and gives each line's
/// terms of the gradients of the scale and the bias. Here the running statistics are gradients.
template <typename Number>
struct Differentiating : GroupArrays<Number> {
  using Summary = TwoSums;

  constexpr TwoSums Of(int64_t line) const {
    const double weight = this->Scale(line);
    return {lines[line].first * weight, lines[line].second * weight};
  }

  constexpr void Finish(int64_t group, int64_t member, const TwoSums& sums) const {
    const double saved = this->spread == nullptr ? 1 : this->spread[group];
    const double factor = this->spread_is_variance ? InverseDeviation(saved, this->epsilon) : saved;
    // The gradients of the group's mean, and of half its variance.
    double of_mean = -factor * sums.first;
    double of_variance = -factor * factor * (factor * sums.second);
    const double pull = 1 - this->momentum;
    if (this->running_mean != nullptr) of_mean += pull * this->running_mean[group];
    if (this->running_variance != nullptr) of_variance += 2 * pull * this->running_variance[group];

    const auto count = static_cast<double>(this->grouping.members * this->grouping.sites);
    const int64_t line = this->grouping.LineOf(group, member);
    this->coefficients.slope[line] = static_cast<Number>(of_variance / count);
    this->coefficients.offset[line] = static_cast<Number>(of_mean / count);
    this->coefficients.gain[line] = static_cast<Number>(factor * this->Scale(line));
    terms[line] = static_cast<Number>(lines[line].second * factor);
    terms[this->grouping.lines() + line] = static_cast<Number>(lines[line].first);
  }

  const TwoSums* lines;  // From `WeighLines`.
  Number* terms;         // [2, lines], the scale's first.
};

/// The forward pass in one sweep, if each group is a run of x that fits the cache. False if not.
bool TryNormalizeInOneSweep(const CPUContext& ctx, const AxisSplit& split, const GroupNorm& norm,
                            const DenseTensor& table, const DenseTensor& x, DenseTensor* out);

/// For the two steps above, in float and double.
template <typename Step>
void RunStep(const CPUContext& ctx, const Step& step);
template <typename Step>
void RunStep(const GPUContext& ctx, const Step& step);

}  // namespace phi::norms
