#include "phi/gpu_kernel.h"
#include "phi/kernels/gpu/units.cuh"
#include "phi/kernels/rearrange/triangles.h"

namespace phi {
namespace {

// A mask of the lowest `count` bytes. The count may be any number.
__device__ uint64_t LowBytes(int64_t count) {
  if (count >= 8) return ~uint64_t{0};
  return count <= 0 ? 0 : (uint64_t{1} << 8 * count) - 1;
}

// Zeros all but the bytes from `begin` up to `end`.
template <typename Word, int N>
__device__ void KeepBytes(gpu::Pack<Word, N>& unit, int64_t begin, int64_t end) {
#pragma unroll
  for (int i = 0; i < N; ++i) {
    const int64_t start = i * int64_t{sizeof(Word)};
    unit[i] &= static_cast<Word>(LowBytes(end - start) & ~LowBytes(begin - start));
  }
}

// A unit lies within one row. Those wholly outside the triangle are not read.
template <typename Unit>
__global__ void __launch_bounds__(gpu::kThreads)
    KeepUnits(Triangle triangle, gpu::Divider rows, gpu::Divider units_in_row, int64_t element,
              const Unit* __restrict__ source, Unit* __restrict__ target, int64_t num_units) {
  constexpr int64_t kBytes = sizeof(Unit);
  for (const int64_t tile : gpu::TileRange(num_units)) {
    Unit units[gpu::kUnitsPerThread] = {};
#pragma unroll
    for (int turn = 0; turn < gpu::kUnitsPerThread; ++turn) {
      const int64_t position = gpu::UnitInTile(tile, turn);
      const gpu::Divider::Result line = units_in_row.Divide(position);
      const Triangle::Columns kept = triangle.In(rows.Divide(line.quotient).remainder);
      const int64_t begin = kept.begin * element - line.remainder * kBytes;
      const int64_t end = kept.end * element - line.remainder * kBytes;
      if (position >= num_units || end <= 0 || begin >= kBytes) continue;
      units[turn] = source[position];
      if (begin > 0 || end < kBytes) KeepBytes(units[turn], begin, end);
    }
#pragma unroll
    for (int turn = 0; turn < gpu::kUnitsPerThread; ++turn) {
      const int64_t position = gpu::UnitInTile(tile, turn);
      if (position < num_units) target[position] = units[turn];
    }
  }
}

// A warp takes a row.
template <typename Index>
__global__ void __launch_bounds__(gpu::kThreads)
    ListRows(Triangle triangle, Index* __restrict__ rows, Index* __restrict__ columns) {
  for (const int64_t i : gpu::GridRange(triangle.num_filled_rows(), gpu::kWarpSize)) {
    const int64_t row = triangle.first_filled_row() + i;
    const Triangle::Columns kept = triangle.In(row);
    const int64_t base = triangle.CountAbove(row) - kept.begin;
    for (int64_t column = kept.begin + threadIdx.x % gpu::kWarpSize; column < kept.end;
         column += gpu::kWarpSize) {
      rows[base + column] = static_cast<Index>(row);
      columns[base + column] = static_cast<Index>(column);
    }
  }
}

}  // namespace

void KeepTriangle(const GPUContext& ctx, const Triangle& triangle, const DenseTensor& x,
                  DenseTensor* out) {
  const int64_t element = SizeOf(x.dtype());
  gpu::WidestUnit widest;
  widest.Fit(x.bytes());
  widest.Fit(out->bytes());
  widest.Fit(triangle.columns() * element);
  widest.Visit([&]<typename Unit>(Unit) {
    constexpr int64_t kBytes = sizeof(Unit);
    const int64_t num_units = x.numel() * element / kBytes;
    gpu::launch(ctx, gpu::GridForTiles(ctx, num_units), KeepUnits<Unit>, triangle,
                gpu::Divider(triangle.rows()), gpu::Divider(triangle.columns() * element / kBytes),
                element, reinterpret_cast<const Unit*>(x.bytes()),
                reinterpret_cast<Unit*>(out->bytes()), num_units);
  });
}

void ListTriangle(const GPUContext& ctx, const Triangle& triangle, DenseTensor* out) {
  VisitIndexType(out->dtype(), [&]<typename Index>(Index) {
    gpu::launch(ctx, gpu::GridFor(ctx, triangle.num_filled_rows() * gpu::kWarpSize),
                ListRows<Index>, triangle, out->data<Index>(), out->data<Index>() + out->dims()[1]);
  });
}

}  // namespace phi
