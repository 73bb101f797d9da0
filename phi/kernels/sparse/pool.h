#pragma once

// What each back end gives sparse pooling: a fold of each target's sources, channel by channel.

#include <cstdint>
#include <limits>

#include "phi/backends/cpu/context.h"
#include "phi/backends/gpu/context.h"
#include "phi/kernels/sparse/rules.h"

namespace phi::sparse {

/// The greatest source, or NaN if there is one. Folds take the positions of elements.
template <typename T>
struct MaxFold {
  using Element = T;
  static constexpr T kInitial = -std::numeric_limits<T>::infinity();

  constexpr T operator()(T most, int64_t source, int64_t /*target*/) const {
    const T value = x[source];
    return ((value > most) | (value != value)) ? value : most;
  }

  const T* x;
};

/// Along the reverse rules: the gradients of the outputs that an input is the maximum of.
template <typename T>
struct MaxGradFold {
  using Element = T;
  static constexpr T kInitial = 0;

  constexpr T operator()(T sum, int64_t source, int64_t target) const {
    const T value = x[target];
    const T gradient = out_grad[source];
    return sum + (((value == out[source]) | (value != value)) ? gradient : 0);
  }

  const T* x;
  const T* out;
  const T* out_grad;
};

/// `Fold` is one of the above, for float or double. Rows are contiguous and `channels` wide.
template <typename Fold>
void FoldRules(const CPUContext& ctx, const RuleLists& lists, int64_t channels, const Fold& fold,
               typename Fold::Element* targets);
template <typename Fold>
void FoldRules(const GPUContext& ctx, const RuleLists& lists, int64_t channels, const Fold& fold,
               typename Fold::Element* targets);

}  // namespace phi::sparse
