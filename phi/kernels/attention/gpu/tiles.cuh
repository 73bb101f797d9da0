#pragma once

// Products of square tiles, by a block of 16 x 16 threads. A thread keeps a patch of each result in
// registers, and the operands pass through shared memory, whose rows are padded by a pack so that a
// warp's accesses fall into different banks. The whole block must call each function.

#include <cmath>
#include <cstdint>

#include "phi/backends/gpu/pack.cuh"
#include "phi/backends/gpu/warp.cuh"

namespace phi::attention::tiles {

/// The threads that share a row of a tile, which are neighbouring lanes.
inline constexpr int kTeam = 16;

template <typename T>
inline constexpr int kPatch = gpu::kPackSize<T>;
template <typename T>
inline constexpr int kSide = kTeam * kPatch<T>;

template <typename T>
struct Patch {
  T at[kPatch<T>][kPatch<T>] = {};
};

/// The row of a tile that row `i` of the thread's patch is.
__device__ inline int RowOf(int i) { return static_cast<int>(threadIdx.x) / kTeam + i * kTeam; }
/// The same for the columns of `Dots`.
__device__ inline int ColumnOf(int j) { return static_cast<int>(threadIdx.x) % kTeam + j * kTeam; }

/// A block sums a slab of this many tiles side by side. A wider result takes several blocks.
inline constexpr int kSlabTiles = 2;

template <typename T>
struct Slab {
  Patch<T> tiles[kSlabTiles];
};

template <typename T>
constexpr int64_t SlabsFor(int64_t columns) {
  return columns == 0 ? 1 : CeilDiv(columns, kSlabTiles * kSide<T>);
}

/// Two tiles: one of weights, and one of operands or two halves.
template <typename T>
inline constexpr size_t kSharedBytes = sizeof(T) * kSide<T> * (2 * kSide<T> + 3 * kPatch<T>);

/// The rows from which a tile's are taken. What lies beyond them counts as 0.
template <typename T>
struct Rows {
  T* data;
  int64_t count;
  int64_t columns;
  int64_t step;
};

/// Copies `width` columns, from `first` on.
template <int width, typename T>
__device__ __forceinline__ void Stage(const Rows<T>& rows, int64_t first, T* shared) {
  constexpr int kPacks = width / kPatch<T>;
  const bool aligned =
      reinterpret_cast<uintptr_t>(rows.data) % gpu::kPackBytes == 0 && rows.step % kPatch<T> == 0;
#pragma unroll
  for (int turn = 0; turn < kSide<T> * kPacks / gpu::kThreads; ++turn) {
    const int index = turn * gpu::kThreads + static_cast<int>(threadIdx.x);
    const int row = index / kPacks;
    const int column = index % kPacks * kPatch<T>;
    const int64_t left = row < rows.count ? rows.columns - first - column : 0;
    const int64_t offset = row * rows.step + first + column;
    gpu::Pack<T, kPatch<T>> pack = {};
    if (aligned && left >= kPatch<T>) {
      pack = gpu::Load<kPatch<T>>(rows.data + offset);
    } else {
#pragma unroll
      for (int i = 0; i < kPatch<T>; ++i) {
        if (i < left) pack[i] = rows.data[offset + i];
      }
    }
    gpu::Store(pack, shared + row * (width + kPatch<T>)+column);
  }
}

/// The dot products of the rows of `a` with those of `b`.
template <typename T>
__device__ __forceinline__ Patch<T> Dots(const Rows<T>& a, const Rows<T>& b) {
  constexpr int kSize = kPatch<T>;
  constexpr int kDepth = kSide<T> / 2;
  constexpr int kStep = kDepth + kSize;
  T* const of_a = gpu::dynamic_shared<T>();
  T* const of_b = of_a + kSide<T> * kStep;
  Patch<T> dots;
#pragma unroll 1
  for (int64_t first = 0; first < a.columns; first += kDepth) {
    __syncthreads();
    Stage<kDepth>(a, first, of_a);
    Stage<kDepth>(b, first, of_b);
    __syncthreads();
#pragma unroll 2
    for (int depth = 0; depth < kDepth; depth += kSize) {
      gpu::Pack<T, kSize> across[kSize];
#pragma unroll
      for (int j = 0; j < kSize; ++j)
        across[j] = gpu::Load<kSize>(of_b + ColumnOf(j) * kStep + depth);
#pragma unroll
      for (int i = 0; i < kSize; ++i) {
        const auto down = gpu::Load<kSize>(of_a + RowOf(i) * kStep + depth);
#pragma unroll
        for (int k = 0; k < kSize * kSize; ++k) {
          T& dot = dots.at[i][k % kSize];
          dot = std::fma(down[k / kSize], across[k % kSize][k / kSize], dot);
        }
      }
    }
  }
  return dots;
}

/// Of the thread's first element in a tile of the slab number `slab`. Its others are adjacent.
template <typename T>
__device__ int64_t SlabColumn(int64_t slab, int tile) {
  return (slab * kSlabTiles + tile) * kSide<T> + threadIdx.x % kTeam * kPatch<T>;
}

/// Adds the slab number `slab` of `weights` times `rows` to `sums`. `weights` is laid out as
/// `Dots`.
template <typename T>
__device__ __forceinline__ void AddProduct(const Patch<T>& weights, const Rows<T>& rows,
                                           int64_t slab, Slab<T>& sums) {
  constexpr int kSize = kPatch<T>;
  constexpr int kStep = kSide<T> + kSize;
  T* const of_rows = gpu::dynamic_shared<T>();
  T* const of_weights = of_rows + kSide<T> * (kStep + kSize);
  __syncthreads();
#pragma unroll
  for (int k = 0; k < kSize * kSize; ++k) {
    of_weights[RowOf(k / kSize) * kStep + ColumnOf(k % kSize)] = weights.at[k / kSize][k % kSize];
  }
#pragma unroll
  for (int tile = 0; tile < kSlabTiles; ++tile) {
    const int64_t first = (slab * kSlabTiles + tile) * kSide<T>;
    if (first >= rows.columns) continue;
    if (tile > 0) __syncthreads();
    Stage<kSide<T>>(rows, first, of_rows);
    __syncthreads();
    const T* const own = of_rows + SlabColumn<T>(0, 0);
#pragma unroll 2
    for (int depth = 0; depth < kSide<T>; depth += kSize) {
      gpu::Pack<T, kSize> across[kSize];
#pragma unroll
      for (int k = 0; k < kSize; ++k) across[k] = gpu::Load<kSize>(own + (depth + k) * kStep);
#pragma unroll
      for (int i = 0; i < kSize; ++i) {
        const auto down = gpu::Load<kSize>(of_weights + RowOf(i) * kStep + depth);
#pragma unroll
        for (int k = 0; k < kSize * kSize; ++k) {
          T& sum = sums.tiles[tile].at[i][k % kSize];
          sum = std::fma(down[k / kSize], across[k / kSize][k % kSize], sum);
        }
      }
    }
  }
}

/// Multiplies row `i` of the thread's part of a slab.
template <typename T>
__device__ __forceinline__ void ScaleRow(int i, T factor, Slab<T>& sums) {
#pragma unroll
  for (Patch<T>& tile : sums.tiles) {
#pragma unroll
    for (T& sum : tile.at[i]) sum *= factor;
  }
}

template <typename T>
__device__ __forceinline__ void Write(const Slab<T>& sums, int64_t slab, const Rows<T>& rows) {
  constexpr int kSize = kPatch<T>;
#pragma unroll
  for (int tile = 0; tile < kSlabTiles; ++tile) {
#pragma unroll
    for (int k = 0; k < kSize * kSize; ++k) {
      const int row = RowOf(k / kSize);
      const int64_t column = SlabColumn<T>(slab, tile) + k % kSize;
      if (row >= rows.count || column >= rows.columns) continue;
      rows.data[row * rows.step + column] = sums.tiles[tile].at[k / kSize][k % kSize];
    }
  }
}

}  // namespace phi::attention::tiles
