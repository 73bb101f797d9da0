#include "phi/kernels/sequence/rank_table.h"

#include <algorithm>
#include <utility>

#include "phi/core/dim.h"

namespace phi {

ScratchVector<int64_t> RankTable::ElementsFor(const ContextBase& ctx,
                                              const std::vector<int64_t>& offsets) {
  struct Entry {
    int64_t index;
    int64_t length;
  };
  ScratchVector<Entry> entries(offsets.size() - 1, ctx);
  for (int64_t i = 0; i < std::ssize(entries); ++i) entries[i] = {i, offsets[i + 1] - offsets[i]};
  // A stable sort would take a buffer from the heap.
  std::ranges::sort(entries, {},
                    [](const Entry& entry) { return std::pair(-entry.length, entry.index); });
  ScratchVector<int64_t> elements(ctx);
  elements.reserve(2 * entries.size());
  for (const auto [index, length] : entries) elements.insert(elements.end(), {index, length});
  return elements;
}

RankTable::RankTable(ScratchVector<int64_t> elements)
    : elements_(std::move(elements)), ranks_(size(), -1, elements_.get_allocator()) {
  for (int64_t rank = 0; rank < size(); ++rank) {
    const int64_t listed = index(rank);
    Require(listed >= 0 && listed < size(), "row ", rank, " of rank_table has the index ", listed,
            "; an index must be in [0, ", size(), ")");
    Require(ranks_[listed] == -1, "rows ", ranks_[listed], " and ", rank,
            " of rank_table both have the index ", listed, "; it must list each sequence once");
    ranks_[listed] = rank;
  }
}

void RankTable::RequireSorted() const {
  for (int64_t rank = 0; rank < size(); ++rank) {
    Require(length(rank) >= 0 && (rank == 0 || length(rank) <= length(rank - 1)), "row ", rank,
            " of rank_table has the length ", length(rank),
            "; lengths must not rise or be negative");
  }
}

int64_t RankTable::CountLongerThan(int64_t step) const {
  int64_t count = 0;
  while (count < size() && length(count) > step) ++count;
  return count;
}

void RankTable::RequireLengthsOf(const LoD& lod) const {
  const std::vector<int64_t>& offsets = lod.levels()[0];
  for (int64_t rank = 0; rank < size(); ++rank) {
    const int64_t actual = offsets[index(rank) + 1] - offsets[index(rank)];
    Require(length(rank) == actual, "sequence ", index(rank), " of x has length ", actual,
            " and rank_table says ", length(rank), "; it must be the table of level 0 of x");
  }
}

}  // namespace phi
