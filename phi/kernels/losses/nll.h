#pragma once

// What `nll_loss` computes for one label, on any back end.

#include <cstdint>

#include "phi/kernels/reduction_axes.h"
#include "phi/kernels/stand_in.h"

namespace phi::nll {

/// The labels of scores that are [outer, classes, inner]. They are not yet checked.
template <typename T>
struct Labels {
  constexpr int64_t count() const { return scores.outer * scores.inner; }
  constexpr bool IsIgnored(int64_t i) const { return classes[i] == ignore_index; }
  constexpr bool IsBad(int64_t i) const {
    return !IsIgnored(i) && (classes[i] < 0 || classes[i] >= scores.length);
  }
  constexpr T Weight(int64_t i) const { return weights == nullptr ? 1 : weights[classes[i]]; }
  constexpr int64_t ScoreOf(int64_t i) const {
    return (i / scores.inner * scores.length + classes[i]) * scores.inner + i % scores.inner;
  }

  AxisSplit scores;
  const int64_t* classes;
  const T* weights;  // May be null.
  int64_t ignore_index;
};

/// Each label's loss and weight.
template <typename T>
struct Picking {
  constexpr void operator()(int64_t i) const {
    weights[i] = labels.IsIgnored(i) ? 0 : labels.Weight(i);
    losses[i] = labels.IsIgnored(i) ? 0 : -weights[i] * input[labels.ScoreOf(i)];
  }

  Labels<T> labels;
  const T* input;
  T* losses;
  T* weights;
};

/// A sum over the total weight. Where nothing counts, the sum stays.
template <typename T>
constexpr T Averaged(T sum, T total_weight) {
  return total_weight == 0 ? sum : sum / total_weight;
}

/// Writes each label's gradient into zeros.
template <typename T>
struct Placing {
  constexpr void operator()(int64_t i) const {
    if (labels.IsIgnored(i)) return;
    const T slope = -labels.Weight(i) * out_grad[is_reduced ? 0 : i];
    input_grad[labels.ScoreOf(i)] =
        total_weight == nullptr ? slope : Averaged(slope, *total_weight);
  }

  Labels<T> labels;
  const T* out_grad;
  bool is_reduced;
  const T* total_weight;  // Null unless the loss is a mean.
  T* input_grad;
};

/// Runs one of those two, in float or double, for each label. A bad label is a fault.
template <typename Step>
void ForEachLabel(const CPUContext& ctx, const Step& step);
template <typename Step>
void ForEachLabel(const GPUContext& ctx, const Step& step);

/// Makes `sum` an `Averaged` one. Both have one element.
void Average(const CPUContext& ctx, const DenseTensor& total_weight, DenseTensor* sum);
void Average(const GPUContext& ctx, const DenseTensor& total_weight, DenseTensor* sum);

}  // namespace phi::nll
