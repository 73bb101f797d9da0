#pragma once

#include <initializer_list>
#include <vector>

#include "phi/backends/cpu/context.h"
#include "phi/core/function_ref.h"
#include "phi/kernels/decompositions/matrix.h"

namespace phi::linalg {

/// A contiguous, floating tensor whose last `item_rank` axes make up one item.
struct Input {
  const DenseTensor* tensor;
  int item_rank = 2;
};

using Items = std::vector<Matrix>;

/// For each item of the batch that the inputs broadcast to, turns their matrices into those of the
/// outputs. The items are shared among threads. A null output is not wanted.
void MapItems(const CPUContext& ctx, std::initializer_list<Input> inputs,
              std::initializer_list<DenseTensor*> outputs,
              FunctionRef<Items(const Items&)> function);

}  // namespace phi::linalg
