#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "phi/core/export.h"

namespace phi {

class PatternCache;

/// Level of detail: how a tensor's rows group into nested sequences. Each level lists offsets into
/// the next, and the last into the rows. It is validated once, immutable, and cheap to copy.
class PHI_API LoD {
 public:
  using Levels = std::vector<std::vector<int64_t>>;

  LoD() = default;
  explicit LoD(Levels levels);

  /// From the length of each sequence on each level: {{2, 3}} is the LoD {{0, 2, 5}}.
  static LoD FromLengths(const Levels& lengths);

  /// What compile time knows: the number of levels, and no offsets.
  static LoD OfDepth(int depth);

  int depth() const { return levels_ ? static_cast<int>(levels_->size()) : 0; }
  bool empty() const { return !levels_; }
  /// False if there are no levels, or only their number is known.
  bool has_offsets() const { return levels_ && !levels_->front().empty(); }
  const Levels& levels() const;
  Levels lengths() const;

  /// The LoD of a tensor that has one row for each sequence of the last level.
  LoD WithoutLastLevel() const;

  /// What kernels have derived from the offsets, such as their copy on a GPU. Copies of a LoD
  /// share it. It is an error if the LoD is empty.
  PatternCache& cache() const;

  friend bool operator==(const LoD& a, const LoD& b) {
    return a.levels_ == b.levels_ || a.levels() == b.levels();
  }

 private:
  struct CachedLevels;

  std::shared_ptr<const Levels> levels_;
};

/// "[[0, 2, 5]]"
PHI_API std::string ToString(const LoD& lod);

}  // namespace phi
