// Short lines are sorted in shared memory, several to a block. The first few ranks of long ones are
// found by a tournament, in which each tile sends its best on. All else is radix-sorted.

#include "phi/kernels/order/rank.h"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "phi/backends/gpu/algorithms.h"
#include "phi/backends/gpu/launch.cuh"
#include "phi/kernels/order/steps.h"

namespace phi::order {
namespace {

constexpr int kTileBits = 11;
constexpr int kTile = 1 << kTileBits;
constexpr int kMostWinners = kTile / 4;

int BitsFor(int64_t count) {
  return static_cast<int>(std::bit_width(static_cast<uint64_t>(count - 1)));
}

// The entrants of each line meet in heats, and a tile holds one heat or more.
struct Round {
  int64_t length;           // Of a line of x.
  const int64_t* entrants;  // Their indices, with equal elements in order; null for the whole line.
  int64_t num_entrants;
  Divider heats;  // Of a line.
  int64_t num_slots;
  int heat_bits;
  int sorted_bits;  // Only so many of a heat's slots, the first, get their order.
  Ranks ranks;
  int64_t* winners;
  int64_t num_winners;

  __device__ int64_t IndexOf(int64_t line, int64_t entrant) const {
    return entrants != nullptr ? entrants[line * num_entrants + entrant] : entrant;
  }
};

template <typename K>
struct alignas(2 * sizeof(K)) Entry {
  K key;
  int place;  // In its heat, at first. Padding comes last, and so loses a tie.
};

template <typename K>
__device__ void PutInOrder(Entry<K>& first, Entry<K>& second) {
  const Entry<K> a = first;
  const Entry<K> b = second;
  if (a.key < b.key || (a.key == b.key && a.place < b.place)) return;
  first = b;
  second = a;
}

// A bitonic sort, which drops the worse half of a merge once the better one is long enough
// (Shanbhag, Pirk and Madden, 2018). The whole block must call.
template <typename K>
__device__ void SortHeats(Entry<K>* entries, int slots, int heat_bits, int sorted_bits) {
  const int thread = static_cast<int>(threadIdx.x);
  for (int bits = 1; bits <= heat_bits; ++bits) {
    const int run_bits = std::min(bits - 1, sorted_bits);
    const int run = 1 << run_bits;
    for (int pair = thread; pair < slots >> bits << run_bits; pair += gpu::kThreads) {
      Entry<K>* merge = entries + (pair >> run_bits << bits);
      const int i = pair & (run - 1);
      PutInOrder(merge[i], merge[(1 << (bits - 1)) + run - 1 - i]);
    }
    __syncthreads();
    const int pair_bits = std::min(bits, sorted_bits) - 1;
    for (int stride = run / 2; stride > 0; stride /= 2) {
      for (int pair = thread; pair < slots >> bits << pair_bits; pair += gpu::kThreads) {
        Entry<K>* merge = entries + (pair >> pair_bits << bits);
        const int i = pair & ((1 << pair_bits) - 1);
        const int low = 2 * i - (i & (stride - 1));
        PutInOrder(merge[low], merge[low + stride]);
      }
      __syncthreads();
    }
  }
}

template <typename T>
__global__ void __launch_bounds__(gpu::kThreads)
    PlayRound(const __grid_constant__ Round round, const T* x) {
  __shared__ Entry<Key<T>> entries[kTile];
  const int last_place = (1 << round.heat_bits) - 1;
  for (const int64_t tile : gpu::GridRange(CeilDiv(round.num_slots, kTile), gpu::kThreads)) {
    const auto slots = static_cast<int>(std::min(round.num_slots - tile * kTile, int64_t{kTile}));
    const auto for_each_slot = [&](const auto& visit) {
      for (int slot = static_cast<int>(threadIdx.x); slot < slots; slot += gpu::kThreads) {
        const auto [line, heat] = round.heats.Divide((tile * kTile + slot) >> round.heat_bits);
        const int place = slot & last_place;
        visit(entries[slot], line, heat, place,
              (heat << round.heat_bits) + place < round.num_entrants);
      }
      __syncthreads();
    };
    for_each_slot([&](auto& entry, int64_t line, int64_t heat, int place, bool is_filled) {
      Key<T> key = ~Key<T>{0};
      if (is_filled) {
        const int64_t index = round.IndexOf(line, (heat << round.heat_bits) + place);
        key = KeyOf(x[line * round.length + index], round.ranks.descending);
      }
      entry = {key, place};
    });
    SortHeats(entries, slots, round.heat_bits, round.sorted_bits);
    for_each_slot([&](const auto& entry, int64_t line, int64_t heat, int rank, bool is_filled) {
      if (!is_filled || rank < round.ranks.first || rank >= round.ranks.end()) return;
      round
          .winners[line * round.num_winners + heat * round.ranks.count + rank - round.ranks.first] =
          round.IndexOf(line, (heat << round.heat_bits) + entry.place);
    });
  }
}

void PlayTournament(const GPUContext& ctx, const DenseTensor& x, const Ranks& ranks,
                    int64_t* indices) {
  const int64_t length = x.dims().back();
  const int64_t lines = x.numel() / length;
  Buffer<int64_t> entrants;
  for (int64_t left = length;;) {
    const int64_t heats = CeilDiv(left, kTile);
    const bool is_final = heats == 1;
    const int64_t from_last_heat = std::min(ranks.end(), left - (heats - 1) * kTile);
    const int64_t won = is_final ? ranks.count : (heats - 1) * ranks.end() + from_last_heat;
    const Buffer<int64_t> winners =
        is_final ? Buffer<int64_t>() : ctx.Scratch<int64_t>(lines * won);
    const int heat_bits = std::min(BitsFor(left), kTileBits);
    const Round round{.length = length,
                      .entrants = entrants.data(),
                      .num_entrants = left,
                      .heats = Divider(heats),
                      .num_slots = lines * heats << heat_bits,
                      .heat_bits = heat_bits,
                      .sorted_bits = BitsFor(ranks.end()),
                      .ranks = is_final ? ranks : Ranks{0, ranks.end(), ranks.descending},
                      .winners = is_final ? indices : winners.data(),
                      .num_winners = won};
    VisitOrdered(x.dtype(), [&]<typename T>(T) {
      gpu::launch(ctx, gpu::GridFor(ctx, CeilDiv(round.num_slots, kTile) * gpu::kThreads),
                  PlayRound<T>, round, x.data<T>());
    });
    if (is_final) return;
    entrants = winners;
    left = won;
  }
}

template <typename T>
__global__ void MakeKeys(const T* x, int64_t count, bool descending, Key<T>* keys,
                         int64_t* offsets) {
  for (const int64_t i : gpu::GridRange(count)) {
    keys[i] = KeyOf(x[i], descending);
    offsets[i] = i;
  }
}

__global__ void FindLines(const int64_t* offsets, int64_t count, Divider length, uint32_t* lines) {
  for (const int64_t i : gpu::GridRange(count)) {
    lines[i] = static_cast<uint32_t>(length.Divide(offsets[i]).quotient);
  }
}

__global__ void KeepRanks(const int64_t* offsets, int64_t length, int64_t first, Divider kept,
                          int64_t count, int64_t* indices) {
  for (const int64_t i : gpu::GridRange(count)) {
    const auto [line, rank] = kept.Divide(i);
    indices[i] = offsets[line * length + first + rank] - line * length;
  }
}

// Sorts all the elements by value, and then stably by line.
void RadixSort(const GPUContext& ctx, const DenseTensor& x, const Ranks& ranks, int64_t* indices) {
  const int64_t count = x.numel();
  const int64_t length = x.dims().back();
  const int64_t lines = count / length;
  const gpu::Grid grid = gpu::GridFor(ctx, count);
  Buffer<int64_t> offsets = ctx.Scratch<int64_t>(count);
  const auto sort_by = [&]<typename K>(const Buffer<K>& keys, int bits) {
    const Buffer<int64_t> sorted = ctx.Scratch<int64_t>(count);
    gpu::SortPairs(ctx, keys.data(), offsets.data(), count, bits, ctx.Scratch<K>(count).data(),
                   sorted.data());
    offsets = sorted;
  };
  VisitOrdered(x.dtype(), [&]<typename T>(T) {
    const Buffer<Key<T>> keys = ctx.Scratch<Key<T>>(count);
    gpu::launch(ctx, grid, MakeKeys<T>, x.data<T>(), count, ranks.descending, keys.data(),
                offsets.data());
    sort_by(keys, 8 * sizeof(T));
  });
  if (lines > 1) {
    const Buffer<uint32_t> keys = ctx.Scratch<uint32_t>(count);
    gpu::launch(ctx, grid, FindLines, offsets.data(), count, Divider(length), keys.data());
    sort_by(keys, BitsFor(lines));
  }
  gpu::launch(ctx, gpu::GridFor(ctx, lines * ranks.count), KeepRanks, offsets.data(), length,
              ranks.first, Divider(ranks.count), lines * ranks.count, indices);
}

}  // namespace

void Rank(const GPUContext& ctx, const DenseTensor& x, const Ranks& ranks, DenseTensor* values,
          DenseTensor* indices) {
  const int64_t length = x.dims().back();
  auto* found = indices->data<int64_t>();
  (length <= kTile || ranks.end() <= kMostWinners ? PlayTournament : RadixSort)(ctx, x, ranks,
                                                                                found);
  VisitOrdered(x.dtype(), [&]<typename T>(T) {
    ForEach(ctx, values->numel(),
            Take<T>{x.data<T>(), length, found, Divider(ranks.count), values->data<T>()});
  });
}

}  // namespace phi::order
