// Sites are sorted, so neighbours are found by searching: there is no hash table and no sort.

#include <algorithm>
#include <vector>

#include "phi/backends/gpu/algorithms.h"
#include "phi/kernels/sparse/gpu/search.cuh"
#include "phi/kernels/sparse/rulebook_builder.h"

namespace phi::sparse {
namespace {

template <typename Key>
struct SortedKeys {
  explicit SortedKeys(const Buffer<Key>& keys) : data(keys.data()), size(keys.size()) {}

  __device__ int64_t LowerBound(Key wanted, int64_t low, int64_t high) const {
    return PartitionPoint(low, high, [&](int64_t at) { return data[at] < wanted; });
  }
  __device__ int64_t LowerBound(Key wanted) const { return LowerBound(wanted, 0, size); }
  __device__ bool Holds(int64_t at, Key wanted) const { return at < size && data[at] == wanted; }

  const Key* data;
  int64_t size;
};

template <typename Key, typename Index>
__global__ void Encode(Lattice<Key> lattice, const Index* __restrict__ sites, int64_t count,
                       bool are_outputs, Key* __restrict__ keys) {
  for (const int64_t i : gpu::GridRange(count)) {
    keys[i] = lattice.KeyOf(sites + i, count, are_outputs);
  }
}

template <typename Key, typename Index>
__global__ void Decode(Lattice<Key> lattice, SortedKeys<Key> keys, Index* __restrict__ sites) {
  for (const int64_t i : gpu::GridRange(keys.size)) {
    lattice.WriteSite(keys.data[i], sites + i, keys.size);
  }
}

// `firsts` is [taps, keys], and gets a 1 where no earlier tap of the same output covers a key.
template <typename Key>
__global__ void MarkFirstTaps(LatticeAxis<Key> axis, SortedKeys<Key> keys,
                              int64_t* __restrict__ firsts) {
  for (const int64_t i : gpu::GridRange(keys.size)) {
    const int64_t coordinate = axis.CoordinateOf(keys.data[i]);
    for (int64_t tap = 0; tap < axis.taps; ++tap) {
      bool is_first = axis.Covers(tap, coordinate);
      for (int64_t earlier = 0; earlier < tap && is_first; ++earlier) {
        const Key wanted = keys.data[i] - axis.Offset(tap) + axis.Offset(earlier);
        is_first = !keys.Holds(keys.LowerBound(wanted), wanted);
      }
      firsts[tap * keys.size + i] = is_first ? 1 : 0;
    }
  }
}

// The outputs that each tap was first to reach are sorted. So an output's place among all is the
// sum, over the taps, of how many of theirs are lower. `ranks` are the running sums of the marks.
template <typename Key>
__global__ void PlaceOutputs(LatticeAxis<Key> axis, SortedKeys<Key> keys,
                             const int64_t* __restrict__ ranks, Key* __restrict__ outputs) {
  for (const int64_t i : gpu::GridRange(axis.taps * keys.size)) {
    if (ranks[i] == ranks[i + 1]) continue;
    const Key output = keys.data[i % keys.size] - axis.Offset(i / keys.size);
    int64_t place = 0;
    for (int64_t tap = 0; tap < axis.taps; ++tap) {
      const int64_t* own = ranks + tap * keys.size;
      place += own[keys.LowerBound(output + axis.Offset(tap))] - own[0];
    }
    outputs[place] = output;
  }
}

// A warp takes a list. Without `lists` it writes the list's length to `starts`, and otherwise the
// list itself, where `starts` says.
template <typename Key>
__global__ void MatchLists(SortedKeys<Key> targets, SortedKeys<Key> sources,
                           const Key* __restrict__ offsets, int64_t taps, int64_t count,
                           int64_t* __restrict__ starts, Rule* __restrict__ rules,
                           RuleList* __restrict__ lists) {
  const unsigned lane = threadIdx.x % gpu::kWarpSize;
  for (const int64_t list : gpu::GridRange(count, gpu::kWarpSize)) {
    const Key offset = offsets[list % taps];
    const int64_t first = list / taps * kTileRows;
    const int64_t end = std::min(first + kTileRows, targets.size);
    // Two lanes find the stretch of sources that the tile can reach.
    const int64_t bound =
        sources.LowerBound(targets.data[lane % 2 == 0 ? first : end - 1] + offset);
    int64_t at = __shfl_sync(gpu::kAllLanes, bound, 0);
    const int64_t last = __shfl_sync(gpu::kAllLanes, bound, 1);
    Rule* own = lists == nullptr ? nullptr : rules + starts[list];
    int length = 0;
    for (int64_t row = first + lane; row - lane < end; row += gpu::kWarpSize) {
      bool is_there = false;
      if (row < end) {
        at = sources.LowerBound(targets.data[row] + offset, at, last);
        is_there = sources.Holds(at, targets.data[row] + offset);
      }
      const unsigned found = __ballot_sync(gpu::kAllLanes, is_there);
      if (is_there && lists != nullptr) {
        own[length + __popc(found & ((1U << lane) - 1))] = {static_cast<int32_t>(at),
                                                            static_cast<int32_t>(row)};
      }
      length += __popc(found);
    }
    if (lane == 0 && lists == nullptr) starts[list] = length;
    if (lane == 0 && lists != nullptr) lists[list] = {own, length};
  }
}

// Turns all but the last of `counts` into their running sums, and waits for the total.
int64_t Accumulate(const GPUContext& ctx, const Buffer<int64_t>& counts) {
  int64_t* total = counts.end() - 1;
  ctx.Zero(total, sizeof(int64_t));
  gpu::ExclusiveSum(ctx, counts.data(), counts.size(), counts.data());
  return ctx.Read(total);
}

}  // namespace

template <typename Key>
Buffer<Key> EncodeSites(const GPUContext& ctx, const Lattice<Key>& lattice,
                        const DenseTensor& indices, bool are_outputs) {
  Buffer<Key> keys = ctx.Scratch<Key>(indices.dims()[1]);
  VisitIndexType(indices.dtype(), [&]<typename Index>(Index) {
    gpu::launch(ctx, gpu::GridFor(ctx, keys.size()), Encode<Key, Index>, lattice,
                indices.data<Index>(), keys.size(), are_outputs, keys.data());
  });
  return keys;
}

template <typename Key>
void DecodeSites(const GPUContext& ctx, const Lattice<Key>& lattice, const Buffer<Key>& keys,
                 DenseTensor* indices) {
  VisitIndexType(indices->dtype(), [&]<typename Index>(Index) {
    gpu::launch(ctx, gpu::GridFor(ctx, keys.size()), Decode<Key, Index>, lattice, SortedKeys(keys),
                indices->data<Index>());
  });
}

template <typename Key>
Buffer<Key> SlideAlong(const GPUContext& ctx, const LatticeAxis<Key>& axis,
                       const Buffer<Key>& keys) {
  const Buffer<int64_t> ranks = ctx.Scratch<int64_t>(axis.taps * keys.size() + 1);
  gpu::launch(ctx, gpu::GridFor(ctx, keys.size()), MarkFirstTaps<Key>, axis, SortedKeys(keys),
              ranks.data());
  Buffer<Key> outputs = ctx.Scratch<Key>(Accumulate(ctx, ranks));
  gpu::launch(ctx, gpu::GridFor(ctx, ranks.size() - 1), PlaceOutputs<Key>, axis, SortedKeys(keys),
              ranks.data(), outputs.data());
  return outputs;
}

template <typename Key>
RuleStorage MatchSites(const GPUContext& ctx, const Buffer<Key>& targets,
                       const Buffer<Key>& sources, const std::vector<Key>& offsets) {
  const Buffer<Key> uploaded = ctx.Scratch<Key>(std::ssize(offsets));
  ctx.Upload(uploaded.data(), offsets.data(), offsets.size() * sizeof(Key));
  const int64_t count = CeilDiv(targets.size(), kTileRows) * uploaded.size();
  const Buffer<int64_t> starts = ctx.Scratch<int64_t>(count + 1);
  const auto match = [&](Rule* rules, RuleList* lists) {
    gpu::launch(ctx, gpu::GridFor(ctx, count * gpu::kWarpSize), MatchLists<Key>,
                SortedKeys(targets), SortedKeys(sources), uploaded.data(), uploaded.size(), count,
                starts.data(), rules, lists);
  };
  match(nullptr, nullptr);
  const Buffer<Rule> rules = ctx.Scratch<Rule>(Accumulate(ctx, starts));
  const Buffer<RuleList> lists = ctx.Scratch<RuleList>(count);
  match(rules.data(), lists.data());
  return {lists, ScratchVector<Buffer<Rule>>(1, rules, ctx)};
}

template std::shared_ptr<const Rulebook> RulebookOf(const GPUContext&, const CooPattern&,
                                                    const Window&);
template std::shared_ptr<const Rulebook> ReverseRulebookOf(const GPUContext&, const CooPattern&,
                                                           const Window&);

}  // namespace phi::sparse
