#pragma once

// The way through two ordered patterns. It is found once, with the only comparisons that a union or
// an intersection needs, and then followed for the indices and for the values.

#include <cstdint>

#include "phi/backends/cpu/context.h"
#include "phi/backends/cpu/parallel.h"
#include "phi/core/sparse_pattern.h"
#include "phi/kernels/scratch_vector.h"

namespace phi::sparse {

/// Which operands have an entry at one place of the union.
using Step = uint8_t;
inline constexpr Step kInX = 1;
inline constexpr Step kInY = 2;
inline constexpr Step kInBoth = kInX | kInY;

struct MergePath {
  /// What one thread takes at a time. Positions count from the start of the batch.
  struct Leg {
    int64_t x;  // Its first entry of x.
    int64_t y;
    Step* steps = nullptr;
    int64_t out = 0;    // Its first entry of the result.
    int64_t count = 0;  // Of its entries in the result.
  };

  bool unites;  // Or else the result is the intersection.
  ScratchVector<Leg> legs;
  Buffer<Step> steps = {};
  int64_t nnz = 0;
  DenseTensor crows = {};  // Of a CSR result.

  /// Calls `visit(i)` for each leg, on the context's threads. An entry is `width` elements' work.
  template <typename Visit>
  void ForEachLeg(const CPUContext& ctx, const Visit& visit, int64_t width = 1) const {
    // The legs of a batch of small matrices are short.
    constexpr int64_t kGrain = 2048;
    const int64_t count = std::ssize(legs);
    parallel_for(ctx, count, CeilDiv(kGrain * count / width + 1, steps.size() + 1),
                 [&](int64_t begin, int64_t end) {
                   for (int64_t i = begin; i < end; ++i) visit(i);
                 });
  }
};

/// The patterns are coalesced, and have the same dims and index dtype.
MergePath FindPath(const CPUContext& ctx, const CooPattern& x, const CooPattern& y, bool unites);
MergePath FindPath(const CPUContext& ctx, const CsrPattern& x, const CsrPattern& y, bool unites);

}  // namespace phi::sparse
