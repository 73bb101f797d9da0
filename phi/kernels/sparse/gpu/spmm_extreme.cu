// Part of a warp takes a row and a tile of its columns, and reads y 16 bytes at a time. A long row
// is shared out among the teams of its block. A tie goes to the first entry, so the result does not
// depend on how the entries were shared out.

#include "phi/kernels/sparse/spmm_extreme.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "phi/gpu_kernel.h"
#include "phi/kernels/sparse/gpu/tall_matrix.cuh"
#include "phi/kernels/sparse/products.h"
#include "phi/kernels/sparse/trusted_picks.h"

namespace phi::sparse {
namespace {

using gpu::kThreads;

constexpr int64_t kLongRow = 256;

// The greatest terms in N columns, and their entries.
template <typename T, typename Index, int N>
struct Leaders {
  T terms[N];
  Index entries[N];

  __device__ void Meet(const Leaders& other) {
#pragma unroll
    for (int k = 0; k < N; ++k) {
      if (other.entries[k] < entries[k] ? !Overtakes(terms[k], other.terms[k])
                                        : Overtakes(other.terms[k], terms[k])) {
        terms[k] = other.terms[k];
        entries[k] = other.entries[k];
      }
    }
  }
};

// For each element of the output, the positions in x and y of its term's factors, and what each
// gets of the gradient. Those of an empty row give 0 to the first.
template <typename T>
struct Shares {
  const T* out_grad;
  int64_t* in_x;
  int64_t* in_y;
  T* for_x;
  T* for_y;
};

template <typename T, typename Index>
struct Problem {
  TallMatrix<T, Index> x;
  const T* y;
  T* out;  // If it is null, the shares are wanted.
  Shares<T> shares;
  T sign;
  int64_t width;
  int64_t y_item_size;  // 0 if y is one matrix.
  gpu::Divider rows;
  int64_t all_rows;
  int lane_shift;  // A team has 2 to the power of this many lanes.
  gpu::Divider tiles;
  int64_t tasks;  // Each is a tile of as many rows as a block has teams.
};

// A row of the output, counted through the batch.
struct Row {
  int64_t number;
  int64_t begin;
  int64_t end;
  int64_t y_offset;
};

template <typename T, typename Index>
__device__ Row RowAt(const Problem<T, Index>& p, int64_t number) {
  if (number >= p.all_rows) return {number, 0, 0, 0};
  const auto [item, row] = p.rows.Divide(number);
  return {number, p.x.Start(item, row), p.x.Start(item, row + 1), item * p.y_item_size};
}

template <int N, typename T, typename Index>
__device__ Leaders<T, Index, N> Scan(const Problem<T, Index>& p, const Row& row, int64_t column,
                                     int first, int step) {
  Leaders<T, Index, N> leaders;
#pragma unroll
  for (int k = 0; k < N; ++k) {
    leaders.terms[k] = -std::numeric_limits<T>::infinity();
    leaders.entries[k] = static_cast<Index>(row.begin + first);
  }
  if (column >= p.width) return leaders;
  const T* y = p.y + row.y_offset + column;
#pragma unroll 4
  for (int64_t entry = row.begin + first; entry < row.end; entry += step) {
    const T factor = p.sign * p.x.values[entry];
    const gpu::Pack<T, N> numbers = gpu::Load<N>(y + p.x.cols[entry] * p.width);
#pragma unroll
    for (int k = 0; k < N; ++k) {
      const T term = factor * numbers[k];
      const bool overtakes = Overtakes(term, leaders.terms[k]);
      leaders.terms[k] = overtakes ? term : leaders.terms[k];
      leaders.entries[k] = overtakes ? static_cast<Index>(entry) : leaders.entries[k];
    }
  }
  return leaders;
}

template <int N, typename T, typename Index>
__device__ void Write(const Problem<T, Index>& p, const Row& row, int64_t column,
                      const Leaders<T, Index, N>& leaders) {
  if (row.number >= p.all_rows || column >= p.width) return;
  const bool is_empty = row.begin == row.end;
  const int64_t at = row.number * p.width + column;
  if (p.out != nullptr) {
    gpu::Pack<T, N> result;
#pragma unroll
    for (int k = 0; k < N; ++k) result[k] = is_empty ? 0 : p.sign * leaders.terms[k];
    return gpu::Store(result, p.out + at);
  }
#pragma unroll
  for (int k = 0; k < N; ++k) {
    const int64_t in_x = is_empty ? 0 : leaders.entries[k];
    const int64_t in_y = is_empty ? 0 : row.y_offset + p.x.cols[in_x] * p.width + column + k;
    p.shares.in_x[at + k] = in_x;
    p.shares.in_y[at + k] = in_y;
    p.shares.for_x[at + k] = is_empty ? 0 : p.shares.out_grad[at + k] * p.y[in_y];
    p.shares.for_y[at + k] = is_empty ? 0 : p.shares.out_grad[at + k] * p.x.values[in_x];
  }
}

template <typename T, typename Index, int N>
__global__ void __launch_bounds__(kThreads)
    FindExtremes(const __grid_constant__ Problem<T, Index> p) {
  __shared__ Leaders<T, Index, N> found[kThreads];
  const int thread = static_cast<int>(threadIdx.x);
  const int lanes = 1 << p.lane_shift;
  const int teams = kThreads >> p.lane_shift;
  const int team = thread >> p.lane_shift;
  for (int64_t task = blockIdx.x; task < p.tasks; task += gridDim.x) {
    const auto [group, tile] = p.tiles.Divide(task);
    const int64_t column = (tile * lanes + (thread & (lanes - 1))) * N;
    const Row own = RowAt(p, group * teams + team);
    const bool is_long = own.end - own.begin > kLongRow;
    if (!is_long) Write(p, own, column, Scan<N>(p, own, column, 0, 1));
    if (__syncthreads_or(is_long) == 0) continue;
    for (int other = 0; other < teams; ++other) {
      const Row row = RowAt(p, group * teams + other);
      if (row.end - row.begin <= kLongRow) continue;
      Leaders<T, Index, N> leaders = Scan<N>(p, row, column, team, teams);
      // Each round's writers are the last one's readers, and write where no one has read.
      for (int half = kThreads / 2; half >= lanes; half /= 2) {
        if (thread >= half && thread < 2 * half) found[thread] = leaders;
        __syncthreads();
        if (thread < half) leaders.Meet(found[thread + half]);
      }
      if (team == 0) Write(p, row, column, leaders);
      __syncthreads();
    }
  }
}

template <typename T, typename Index>
void LaunchExtreme(const GPUContext& ctx, Extreme which, const SparseCsrTensor& x,
                   const DenseTensor& y, const Shape& out_dims, T* out, const Shares<T>& shares) {
  constexpr int kPack = gpu::kPackSize<T>;
  const int64_t width = y.dims().back();
  const bool packs = width % kPack == 0 && gpu::IsAligned(y.bytes()) && gpu::IsAligned(out);
  const int64_t across = packs ? width / kPack : width;
  const auto lanes =
      std::bit_ceil(static_cast<unsigned>(std::min<int64_t>(across, gpu::kWarpSize)));
  const int64_t all_rows = out_dims.numel() / width;
  const int64_t tiles = CeilDiv(across, int64_t{lanes});
  const DenseTensor offsets = FlatOffsets(ctx, x.pattern());
  const Problem<T, Index> problem{
      .x = {x, offsets},
      .y = y.data<T>(),
      .out = out,
      .shares = shares,
      .sign = SignOf<T>(which),
      .width = width,
      .y_item_size = BatchOf(y.dims()).numel() == 1 ? 0 : x.dims().back() * width,
      .rows = gpu::Divider(x.pattern().num_rows()),
      .all_rows = all_rows,
      .lane_shift = std::countr_zero(lanes),
      .tiles = gpu::Divider(tiles),
      .tasks = CeilDiv(all_rows, int64_t{kThreads / lanes}) * tiles};
  gpu::launch(ctx, gpu::GridFor(ctx, problem.tasks * kThreads),
              packs ? FindExtremes<T, Index, kPack> : FindExtremes<T, Index, 1>, problem);
}

}  // namespace

void MultiplyToExtreme(const GPUContext& ctx, Extreme which, const SparseCsrTensor& x,
                       const DenseTensor& y, DenseTensor* out) {
  VisitWideTypes(x, [&]<typename T, typename Index>(T, Index) {
    LaunchExtreme<T, Index>(ctx, which, x, y, out->dims(), out->data<T>(), {});
  });
}

void MultiplyToExtremeGrad(const GPUContext& ctx, Extreme which, const SparseCsrTensor& x,
                           const DenseTensor& y, const DenseTensor& out_grad, DenseTensor* x_grad,
                           DenseTensor* y_grad) {
  const Shape dims{out_grad.numel()};
  DenseTensor in_x = ctx.Empty(dims, DataType::INT64);
  DenseTensor in_y = ctx.Empty(dims, DataType::INT64);
  DenseTensor for_x = ctx.Empty(dims, x.dtype());
  DenseTensor for_y = ctx.Empty(dims, x.dtype());
  VisitWideTypes(x, [&]<typename T, typename Index>(T, Index) {
    LaunchExtreme<T, Index>(ctx, which, x, y, out_grad.dims(), nullptr,
                            {out_grad.data<T>(), in_x.data<int64_t>(), in_y.data<int64_t>(),
                             for_x.data<T>(), for_y.data<T>()});
  });
  if (x_grad != nullptr) SumPicks(ctx, TrustedPicks(in_x, x.nnz(), 1), for_x, x_grad);
  if (y_grad != nullptr) SumPicks(ctx, TrustedPicks(in_y, y.numel(), 1), for_y, y_grad);
}

}  // namespace phi::sparse
