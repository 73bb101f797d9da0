#pragma once

// The step of any optimiser, which updates its state in place. Absent tensors are null.

#include <array>
#include <cstdint>

#include "phi/core/dense_tensor.h"
#include "phi/kernels/optimiser_rules.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::optimiser {

/// A gradient of any floating dtype: all of it, or some of its rows.
struct Slopes {
  const DenseTensor& values;
  /// The rows that `values` holds, which rise. The others are zeros.
  const DenseTensor* rows = nullptr;
  /// Of a row.
  int64_t width = 0;
  /// Whether the step leaves the other rows alone.
  bool is_lazy = false;
};

/// The weights are those of `master` if there is one, and end up in `param` either way.
struct Parameters {
  DenseTensor* param;
  DenseTensor* master;
  /// As the rule orders them, in the compute type of `param`.
  std::array<DenseTensor*, kMaxStates> states = {};
};

/// A power of a beta: one element, in the compute type of the parameters.
struct Power {
  const DenseTensor* now = nullptr;
  /// Gets `now` times `beta`.
  DenseTensor* next = nullptr;
  double beta = 0;
};

/// What a `Pace` is made of. The members after `powers` count only if there is a first power.
struct Schedule {
  const DenseTensor& learning_rate;
  std::array<Power, 2> powers = {};
  double rate_scale = 1;
  const DenseTensor* skip_update = nullptr;
};

void TakeStep(const CPUContext& ctx, const Rule& rule, const Schedule& schedule,
              const Slopes& slopes, const Parameters& parameters);
void TakeStep(const GPUContext& ctx, const Rule& rule, const Schedule& schedule,
              const Slopes& slopes, const Parameters& parameters);

}  // namespace phi::optimiser
