#pragma once

#include <cstdint>
#include <iterator>
#include <vector>

#include "phi/core/lod.h"
#include "phi/kernels/scratch_vector.h"

namespace phi {

/// A rank table on the host. Its indices are a permutation, so each is one of `size()` sequences.
class RankTable {
 public:
  /// The table of the sequences with these offsets, in row-major order.
  static ScratchVector<int64_t> ElementsFor(const ContextBase& ctx,
                                            const std::vector<int64_t>& offsets);

  /// An error if the indices are no permutation.
  explicit RankTable(ScratchVector<int64_t> elements);

  int64_t size() const { return std::ssize(elements_) / 2; }
  int64_t index(int64_t rank) const { return elements_[2 * rank]; }
  int64_t length(int64_t rank) const { return elements_[2 * rank + 1]; }
  int64_t rank_of(int64_t index) const { return ranks_[index]; }

  /// Demands that no length be negative or exceed the one before it, as the functions below need.
  void RequireSorted() const;
  int64_t longest() const { return size() == 0 ? 0 : length(0); }
  int64_t CountLongerThan(int64_t step) const;

  /// Demands the lengths of the outermost level of `lod`, which has `size()` sequences.
  void RequireLengthsOf(const LoD& lod) const;

 private:
  ScratchVector<int64_t> elements_;
  ScratchVector<int64_t> ranks_;
};

}  // namespace phi
