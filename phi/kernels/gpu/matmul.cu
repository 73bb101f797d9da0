// cuBLAS multiplies everything but integers. Those wrap, so signed and unsigned share a kernel.

#include <algorithm>
#include <concepts>

#include "phi/gpu_kernel.h"
#include "phi/kernels/gpu/gemm.h"
#include "phi/kernels/matmul.h"

namespace phi {
namespace {

// A block computes a square tile of c, going through a and b in slabs that it shares. Each of its
// threads keeps a smaller square of sums in registers.
constexpr int kTile = 64;
constexpr int kDepth = 16;
constexpr int kThreadsAcross = 16;
constexpr int kEach = kTile / kThreadsAcross;
static_assert(kThreadsAcross * kThreadsAcross == gpu::kThreads);

// A product with too few tiles to fill the GPU is split along its depth. The parts add their sums
// atomically, and integers give the same total in any order.
constexpr int64_t kBlocksPerMultiprocessor = 8;
constexpr int64_t kLeastPart = 256;
// Up to this many elements in each matrix of c, a tile is so empty that plain dot products win.
constexpr int64_t kFewElements = 16;

// The rows of a, or the columns of b.
template <typename T>
struct Lines {
  const T* data;
  int64_t count;
  int64_t line_stride;
  int64_t depth_stride;
};

template <typename T>
struct TiledProduct {
  Lines<T> a;
  Lines<T> b;
  T* c;
  scalar::Wrapping<T>* totals;  // Stands in for c if there is more than one part.
  int64_t depth;
  int64_t part_depth;  // A part is a row of the grid.
  gpu::Divider tiles_across;
  gpu::Divider tiles_down;
  gpu::Walk<3> batch;
};

template <typename T>
__device__ void AddAtomically(T* total, T sum) {
  // NOLINTNEXTLINE(google-runtime-int): CUDA's own spelling.
  using Atomic = std::conditional_t<sizeof(T) == 8, unsigned long long, unsigned>;
  atomicAdd(reinterpret_cast<Atomic*>(total), static_cast<Atomic>(sum));
}

template <typename T>
using Slab = scalar::Wrapping<T>[kDepth][kTile + 1];  // The padding spreads a line over the banks.

// Neighbouring threads read along whichever axis is contiguous. What lies outside becomes 0.
template <typename T>
__device__ void LoadSlab(const Lines<T>& lines, int64_t offset, int64_t first_line,
                         int64_t depth_left, Slab<T>& slab) {
  const bool along_depth = lines.depth_stride == 1;
#pragma unroll
  for (int first = 0; first < kTile * kDepth; first += gpu::kThreads) {
    const int i = first + static_cast<int>(threadIdx.x);
    const int line = along_depth ? i / kDepth : i % kTile;
    const int p = along_depth ? i % kDepth : i / kTile;
    const int64_t at = offset + (first_line + line) * lines.line_stride + p * lines.depth_stride;
    slab[p][line] = first_line + line < lines.count && p < depth_left ? lines.data[at] : 0;
  }
}

template <typename T>
__global__ void __launch_bounds__(gpu::kThreads)
    MultiplyTiles(const __grid_constant__ TiledProduct<T> t, int64_t num_tiles) {
  __shared__ Slab<T> a_slab;
  __shared__ Slab<T> b_slab;
  const int x = static_cast<int>(threadIdx.x) % kThreadsAcross;
  const int y = static_cast<int>(threadIdx.x) / kThreadsAcross;
  const int64_t begin = blockIdx.y * t.part_depth;
  const int64_t end = std::min(begin + t.part_depth, t.depth);
  for (const int64_t tile : gpu::GridRange(num_tiles, gpu::kThreads)) {
    const auto across = t.tiles_across.Divide(tile);
    const auto down = t.tiles_down.Divide(across.quotient);
    const auto offsets = t.batch.OffsetsAt(down.quotient);
    const int64_t top = down.remainder * kTile;
    const int64_t left = across.remainder * kTile;
    scalar::Wrapping<T> sums[kEach][kEach] = {};
    for (int64_t done = begin; done < end; done += kDepth) {
      const int64_t rest = end - done;
      LoadSlab(t.a, offsets[gpu::Gemm::kA] + done * t.a.depth_stride, top, rest, a_slab);
      LoadSlab(t.b, offsets[gpu::Gemm::kB] + done * t.b.depth_stride, left, rest, b_slab);
      __syncthreads();
      // A thread whose first element is outside c has none inside.
      const int steps = top + y < t.a.count && left + x < t.b.count ? kDepth : 0;
#pragma unroll 4
      for (int p = 0; p < steps; ++p) {
#pragma unroll
        for (int e = 0; e < kEach * kEach; ++e) {
          sums[e / kEach][e % kEach] +=
              a_slab[p][y + e / kEach * kThreadsAcross] * b_slab[p][x + e % kEach * kThreadsAcross];
        }
      }
      __syncthreads();
    }
#pragma unroll
    for (int e = 0; e < kEach * kEach; ++e) {
      const int64_t row = top + (y + e / kEach * kThreadsAcross);
      const int64_t column = left + (x + e % kEach * kThreadsAcross);
      if (row >= t.a.count || column >= t.b.count) continue;
      const int64_t at = offsets[gpu::Gemm::kC] + row * t.b.count + column;
      if (t.totals != nullptr) {
        AddAtomically(t.totals + at, sums[e / kEach][e % kEach]);
      } else {
        t.c[at] = static_cast<T>(sums[e / kEach][e % kEach]);
      }
    }
  }
}

// A block takes one part of one element of c.
template <typename T>
__global__ void __launch_bounds__(gpu::kThreads)
    MultiplyLines(const __grid_constant__ TiledProduct<T> t) {
  using Sum = scalar::Wrapping<T>;
  const auto columns = static_cast<unsigned>(t.b.count);
  const auto elements = static_cast<unsigned>(t.a.count) * columns;
  const unsigned element = blockIdx.x % elements;
  const auto offsets = t.batch.OffsetsAt(blockIdx.x / elements);
  const T* a = t.a.data + offsets[gpu::Gemm::kA] + element / columns * t.a.line_stride;
  const T* b = t.b.data + offsets[gpu::Gemm::kB] + element % columns * t.b.line_stride;
  const int64_t begin = blockIdx.y * t.part_depth;
  const int64_t end = std::min(begin + t.part_depth, t.depth);
  Sum sum = 0;
#pragma unroll 4
  for (int64_t p = begin + threadIdx.x; p < end; p += gpu::kThreads) {
    sum += Sum{a[p * t.a.depth_stride]} * Sum{b[p * t.b.depth_stride]};
  }
  sum = gpu::BlockReduce(sum, [](Sum x, Sum y) { return x + y; });
  if (threadIdx.x == 0) AddAtomically(t.totals + offsets[gpu::Gemm::kC] + element, sum);
}

template <typename T>
Lines<T> LinesOf(const Matrices& x, int64_t count, bool contiguous) {
  return {reinterpret_cast<const T*>(x.tensor().bytes()), count, contiguous ? x.leading() : 1,
          contiguous ? 1 : x.leading()};
}

template <std::unsigned_integral T>
void MultiplyIntegers(const GPUContext& ctx, gpu::Gemm gemm) {
  const int64_t depth = gemm.a.columns();
  const int64_t across = CeilDiv(gemm.b.columns(), kTile);
  const int64_t down = CeilDiv(gemm.a.rows(), kTile);
  const int64_t tiles = gemm.batch.numel() * across * down;
  const int64_t wanted_parts = ctx.num_multiprocessors() * kBlocksPerMultiprocessor / tiles;
  const int64_t part_depth =
      std::max(kLeastPart, CeilDiv(depth, std::max<int64_t>(wanted_parts, 1)));
  TiledProduct<T> t{.a = LinesOf<T>(gemm.a, gemm.a.rows(), !gemm.a.column_major()),
                    .b = LinesOf<T>(gemm.b, gemm.b.columns(), gemm.b.column_major()),
                    .c = reinterpret_cast<T*>(gemm.c.bytes()),
                    .totals = nullptr,
                    .depth = depth,
                    .part_depth = CeilDiv(part_depth, kDepth) * kDepth,
                    .tiles_across = gpu::Divider(across),
                    .tiles_down = gpu::Divider(down),
                    .batch = gpu::Walk<3>(gemm.BatchAxes())};
  gpu::Grid grid = gpu::GridFor(ctx, tiles * gpu::kThreads);
  grid.blocks.y = static_cast<unsigned>(CeilDiv(depth, t.part_depth));
  if (grid.blocks.y == 1) return gpu::launch(ctx, grid, MultiplyTiles<T>, t, tiles);

  // Atomics take no fewer than 4 bytes.
  constexpr bool kIsNarrow = sizeof(T) < sizeof(scalar::Wrapping<T>);
  DenseTensor totals = kIsNarrow ? ctx.Empty(gemm.c.dims(), DataType::INT32) : gemm.c;
  Fill(ctx, 0, &totals);
  t.totals = reinterpret_cast<scalar::Wrapping<T>*>(totals.bytes());
  if (gemm.a.rows() * gemm.b.columns() <= kFewElements) {
    grid.blocks.x = static_cast<unsigned>(gemm.c.numel());
    gpu::launch(ctx, grid, MultiplyLines<T>, t);
  } else {
    gpu::launch(ctx, grid, MultiplyTiles<T>, t, tiles);
  }
  if (kIsNarrow) Copy(ctx, totals, &gemm.c);
}

}  // namespace

void MultiplyMatrices(const GPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                      bool transpose_x, bool transpose_y, DenseTensor* out) {
  if (x.numel() == 0 || y.numel() == 0) return Fill(ctx, 0, out);
  VisitDataType(out->dtype(), [&]<typename T>(T) {
    if constexpr (std::integral<T>) {
      MultiplyIntegers<gpu::Word<sizeof(T)>>(ctx, {ctx, x, y, transpose_x, transpose_y, *out});
    } else {
      gpu::RunOnCublas(ctx, {ctx, x, y, transpose_x, transpose_y, *out});
    }
  });
}

}  // namespace phi
