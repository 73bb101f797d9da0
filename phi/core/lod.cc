#include "phi/core/lod.h"

#include <algorithm>
#include <utility>

#include "phi/core/error.h"

namespace phi {

LoD::LoD(Levels levels) {
  for (size_t level = 0; level < levels.size(); ++level) {
    const std::vector<int64_t>& offsets = levels[level];
    if (offsets.empty() || offsets.front() != 0) Fail("LoD level ", level, " must start at 0");
    const auto fall = std::is_sorted_until(offsets.begin(), offsets.end());
    if (fall != offsets.end()) Fail("LoD level ", level, " falls from ", fall[-1], " to ", *fall);
    if (level > 0 && std::cmp_not_equal(levels[level - 1].back(), offsets.size() - 1)) {
      Fail("LoD level ", level - 1, " ends at ", levels[level - 1].back(), ", but level ", level,
           " has ", offsets.size() - 1, " sequences");
    }
  }
  if (!levels.empty()) levels_ = std::make_shared<const Levels>(std::move(levels));
}

LoD LoD::OfDepth(int depth) {
  LoD lod;
  if (depth > 0) lod.levels_ = std::make_shared<const Levels>(depth);
  return lod;
}

const LoD::Levels& LoD::levels() const {
  static const Levels kNone;
  return levels_ ? *levels_ : kNone;
}

std::string ToString(const LoD& lod) {
  std::vector<std::string> levels;
  for (const auto& offsets : lod.levels()) levels.push_back(Concat('[', Join(offsets), ']'));
  return Concat('[', Join(levels), ']');
}

}  // namespace phi
