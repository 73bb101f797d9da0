#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace phi {

/// Level of detail: how a tensor's rows group into nested sequences. Each level lists offsets into
/// the next, and the last into the rows. It is validated once, immutable, and cheap to copy.
class LoD {
 public:
  using Levels = std::vector<std::vector<int64_t>>;

  LoD() = default;
  explicit LoD(Levels levels);

  /// What compile time knows: the number of levels, and no offsets.
  static LoD OfDepth(int depth);

  int depth() const { return levels_ ? static_cast<int>(levels_->size()) : 0; }
  bool empty() const { return !levels_; }
  const Levels& levels() const;

  friend bool operator==(const LoD& a, const LoD& b) {
    return a.levels_ == b.levels_ || a.levels() == b.levels();
  }

 private:
  std::shared_ptr<const Levels> levels_;
};

/// "[[0, 2, 5]]"
std::string ToString(const LoD& lod);

}  // namespace phi
