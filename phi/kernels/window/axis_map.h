#pragma once

#include <cstdint>
#include <iterator>

#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/window/term.h"

namespace phi::window {

/// The terms of each element of a new axis: a sparse matrix, by rows.
class AxisMap {
 public:
  /// Without targets so far.
  AxisMap(const ScratchAllocator<Term>& memory, int64_t sources)
      : sources_(sources), starts_(1, 0, memory), terms_(memory) {}

  static AxisMap Identity(const ContextBase& ctx, int64_t size);

  /// Adds a term to the target that is being built. Its sources must not fall. A weight of 0 makes
  /// no term, and so keeps an infinity from its neighbours.
  void Add(int64_t source, double weight);
  void FinishTarget() { starts_.push_back(std::ssize(terms_)); }

  int64_t sources() const { return sources_; }
  int64_t targets() const { return std::ssize(starts_) - 1; }
  /// Target i has the terms from `starts()[i]` up to `starts()[i + 1]`.
  const ScratchVector<int64_t>& starts() const { return starts_; }
  const ScratchVector<Term>& terms() const { return terms_; }

  AxisMap Transposed() const;

  /// The map of this axis and the `inner` one, flattened together.
  AxisMap Times(const AxisMap& inner) const;

 private:
  int64_t sources_;
  ScratchVector<int64_t> starts_;
  ScratchVector<Term> terms_;
};

}  // namespace phi::window
