// Sites are sorted, so neighbours are found by merging: there is no hash table and no sort.

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/sparse/rulebook_builder.h"

namespace phi::sparse {
namespace {

constexpr int64_t kGrain = 4096;
constexpr int64_t kTilesPerPage = 8;

template <typename Key>
int64_t LowerBound(const Buffer<Key>& keys, Key wanted) {
  return std::lower_bound(keys.begin(), keys.end(), wanted) - keys.begin();
}

// The first position from `at` on whose key is not below `wanted`. It is usually a step or two
// away, so four keys are compared at once, and the branch is rarely taken.
template <typename Key>
int64_t Advance(const Key* keys, int64_t size, int64_t at, Key wanted) {
  for (; at + 4 <= size; at += 4) {
    if (keys[at + 3] < wanted) continue;
    return at + (keys[at] < wanted) + (keys[at + 1] < wanted) + (keys[at + 2] < wanted);
  }
  while (at < size && keys[at] < wanted) ++at;
  return at;
}

// Matches the targets of one tile, a tap at a time.
template <typename Key>
class TileMatcher {
 public:
  TileMatcher(const Buffer<Key>& targets, const Buffer<Key>& sources, int64_t tile)
      : first_(tile * kTileRows),
        rows_(std::min(kTileRows, targets.size() - first_)),
        own_(targets.data() + first_),
        sources_(sources) {}

  // Points each target's cursor at the first source that is not below its key plus `offset`. Each
  // step waits for the last, so the two halves of the tile go side by side.
  void Seek(Key offset) {
    const Key* keys = sources_.data();
    const int64_t size = sources_.size();
    const int64_t half = rows_ / 2;
    int64_t low = LowerBound(sources_, own_[0] + offset);
    int64_t high = LowerBound(sources_, own_[half] + offset);
    for (int64_t row = 0; row + half < rows_; ++row) {
      low = Advance(keys, size, low, own_[row] + offset);
      high = Advance(keys, size, high, own_[row + half] + offset);
      cursors_[row] = static_cast<int32_t>(low);
      cursors_[row + half] = static_cast<int32_t>(high);
    }
  }

  // Writes the rules of the `offset` that the cursors are at, and returns their number. The cursors
  // are then at `offset + 1`. Hits go through a mask, since a branch on each is a coin's toss.
  int Take(Key offset, Rule* rules) {
    const Key* keys = sources_.data();
    const auto last = static_cast<int32_t>(sources_.size() - 1);
    int count = 0;
    for (int64_t base = 0; base < rows_; base += 64) {
      uint64_t hits = 0;
      for (int64_t row = std::min(base + 64, rows_); row-- > base;) {
        hits = 2 * hits + (keys[std::min(cursors_[row], last)] == own_[row] + offset);
      }
      for (; hits != 0; hits &= hits - 1) {
        const int64_t row = base + std::countr_zero(hits);
        rules[count++] = {cursors_[row]++, static_cast<int32_t>(first_ + row)};
      }
    }
    return count;
  }

 private:
  int64_t first_;
  int64_t rows_;
  const Key* own_;
  const Buffer<Key>& sources_;
  std::array<int32_t, kTileRows> cursors_;
};

// Writes the rules of some tiles to the start of `found`, which grows as needed, and their counts
// to `lists`. Returns their number.
template <typename Key>
int64_t MatchTiles(const Buffer<Key>& targets, const Buffer<Key>& sources,
                   const std::vector<Key>& offsets, int64_t begin, int64_t end, RuleList* lists,
                   ScratchVector<Rule>& found) {
  int64_t total = 0;
  for (int64_t tile = begin; tile < end; ++tile) {
    TileMatcher matcher(targets, sources, tile);
    for (size_t tap = 0; tap < offsets.size(); ++tap, ++lists) {
      if (std::ssize(found) < total + kTileRows) found.resize(2 * (total + kTileRows));
      if (tap == 0 || offsets[tap] != offsets[tap - 1] + 1) matcher.Seek(offsets[tap]);
      lists->count = sources.size() == 0 ? 0 : matcher.Take(offsets[tap], found.data() + total);
      total += lists->count;
    }
  }
  return total;
}

// The outputs from keys[begin] up to keys[end]. The first and last of these ranges have no bound.
template <typename Key>
ScratchVector<Key> SlideWithin(const CPUContext& ctx, const LatticeAxis<Key>& axis,
                               const Buffer<Key>& keys, int64_t begin, int64_t end) {
  ScratchVector<Key> reached(ctx);
  ScratchVector<Key> moved(ctx);
  ScratchVector<Key> both(ctx);
  for (int64_t tap = 0; tap < axis.taps; ++tap) {
    const Key offset = axis.Offset(tap);
    const auto bound = [&](int64_t at) {
      return at == 0 || at == keys.size() ? at : LowerBound(keys, keys[at] + offset);
    };
    moved.clear();
    for (const Key key : std::span(keys.begin() + bound(begin), keys.begin() + bound(end))) {
      if (axis.Covers(tap, axis.CoordinateOf(key))) moved.push_back(key - offset);
    }
    both.resize(reached.size() + moved.size());
    both.erase(std::ranges::set_union(reached, moved, both.begin()).out, both.end());
    reached.swap(both);
  }
  return reached;
}

}  // namespace

template <typename Key>
Buffer<Key> EncodeSites(const CPUContext& ctx, const Lattice<Key>& lattice,
                        const DenseTensor& indices, bool are_outputs) {
  const int64_t count = indices.dims()[1];
  Buffer<Key> keys = ctx.Scratch<Key>(count);
  VisitIndexType(indices.dtype(), [&]<typename Index>(Index) {
    const Index* sites = indices.data<Index>();
    parallel_for(ctx, count, kGrain, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) keys[i] = lattice.KeyOf(sites + i, count, are_outputs);
    });
  });
  return keys;
}

template <typename Key>
void DecodeSites(const CPUContext& ctx, const Lattice<Key>& lattice, const Buffer<Key>& keys,
                 DenseTensor* indices) {
  VisitIndexType(indices->dtype(), [&]<typename Index>(Index) {
    Index* sites = indices->data<Index>();
    parallel_for(ctx, keys.size(), kGrain, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) lattice.WriteSite(keys[i], sites + i, keys.size());
    });
  });
}

template <typename Key>
Buffer<Key> SlideAlong(const CPUContext& ctx, const LatticeAxis<Key>& axis,
                       const Buffer<Key>& keys) {
  ScratchVector<ScratchVector<Key>> parts(CeilDiv(keys.size(), kGrain), ScratchVector<Key>(ctx),
                                          ctx);
  parallel_for(ctx, std::ssize(parts), 1, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) {
      parts[i] = SlideWithin(ctx, axis, keys, i * kGrain, std::min((i + 1) * kGrain, keys.size()));
    }
  });
  int64_t count = 0;
  for (const ScratchVector<Key>& part : parts) count += std::ssize(part);
  Buffer<Key> reached = ctx.Scratch<Key>(count);
  Key* next = reached.data();
  for (const ScratchVector<Key>& part : parts) next = std::ranges::copy(part, next).out;
  return reached;
}

template <typename Key>
RuleStorage MatchSites(const CPUContext& ctx, const Buffer<Key>& targets,
                       const Buffer<Key>& sources, const std::vector<Key>& offsets) {
  const int64_t tiles = CeilDiv(targets.size(), kTileRows);
  const int64_t taps = std::ssize(offsets);
  RuleStorage storage{ctx.Scratch<RuleList>(tiles * taps),
                      ScratchVector<Buffer<Rule>>(CeilDiv(tiles, kTilesPerPage), ctx)};
  parallel_for(ctx, std::ssize(storage.pages), 1, [&](int64_t begin, int64_t end) {
    ScratchVector<Rule> found(ctx);
    for (int64_t page = begin; page < end; ++page) {
      const int64_t first = page * kTilesPerPage;
      const int64_t stop = std::min(first + kTilesPerPage, tiles);
      const std::span lists(storage.lists.data() + first * taps, (stop - first) * taps);
      const int64_t total = MatchTiles(targets, sources, offsets, first, stop, lists.data(), found);
      storage.pages[page] = ctx.Scratch<Rule>(total);
      Rule* next = storage.pages[page].data();
      std::copy_n(found.data(), total, next);
      for (RuleList& list : lists) list.rules = std::exchange(next, next + list.count);
    }
  });
  return storage;
}

template std::shared_ptr<const Rulebook> RulebookOf(const CPUContext&, const CooPattern&,
                                                    const Window&);
template std::shared_ptr<const Rulebook> ReverseRulebookOf(const CPUContext&, const CooPattern&,
                                                           const Window&);

}  // namespace phi::sparse
