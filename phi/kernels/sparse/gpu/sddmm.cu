// Dot products at the entries of a pattern. Part of a warp takes each entry, so long rows need no
// care. Neighbouring entries mostly share their row of x, which then comes from the first-level
// cache.

#include <array>
#include <bit>

#include "phi/gpu_kernel.h"
#include "phi/kernels/sparse/gpu/patterns.h"
#include "phi/kernels/sparse/gpu/products.h"
#include "phi/kernels/sparse/products.h"

namespace phi::sparse {
namespace {

using gpu::kThreads;

// Of each operand: those that a thread asks for before it uses the first.
constexpr int kPacksInFlight = 2;

template <typename T, typename Index>
struct Samples {
  const Index* matrices;  // Of each entry. Null if there is one.
  const Index* rows;
  const Index* cols;
  const T* x;
  const T* y;
  T* out;
  int64_t nnz;
  int64_t depth;
  int lanes;  // For each entry; a power of 2.
  int lane_shift;
  gpu::Walk<2> batch;
  int64_t batch_size;
  int64_t num_matrices;
};

template <int N, typename T>
__device__ Compute<T> PartOfDot(const T* x, const T* y, int64_t depth, int lane, int lanes) {
  using Number = Compute<T>;
  const int64_t step = int64_t{lanes} * N;
  Number sum = 0;
#pragma unroll 1
  for (int64_t next = int64_t{lane} * N; next < depth; next += kPacksInFlight * step) {
    gpu::Pack<T, N> left[kPacksInFlight] = {};
    gpu::Pack<T, N> right[kPacksInFlight] = {};
#pragma unroll
    for (int k = 0; k < kPacksInFlight; ++k) {
      if (const int64_t at = next + k * step; at < depth) {
        left[k] = gpu::Load<N>(x + at);
        right[k] = gpu::Load<N>(y + at);
      }
    }
#pragma unroll
    for (int k = 0; k < kPacksInFlight; ++k) {
#pragma unroll
      for (int i = 0; i < N; ++i) sum = std::fma(Number(left[k][i]), Number(right[k][i]), sum);
    }
  }
  return sum;
}

template <typename T, typename Index, int N>
__global__ void __launch_bounds__(kThreads) Sample(const __grid_constant__ Samples<T, Index> s) {
  const int lane = static_cast<int>(threadIdx.x) & (s.lanes - 1);
  const int per_block = kThreads >> s.lane_shift;
  for (int64_t first = int64_t{blockIdx.x} * per_block; first < s.nnz;
       first += int64_t{gridDim.x} * per_block) {
    const int64_t entry = first + (threadIdx.x >> s.lane_shift);
    Compute<T> sum = 0;
    if (entry < s.nnz) {
      const T* x = s.x + s.rows[entry] * s.depth;
      const T* y = s.y + s.cols[entry] * s.depth;
      if (s.batch_size == 1) {
        sum = PartOfDot<N>(x, y, s.depth, lane, s.lanes);
      } else {
        for (int64_t item = s.matrices != nullptr ? s.matrices[entry] : 0; item < s.batch_size;
             item += s.num_matrices) {
          const auto offsets = s.batch.OffsetsAt(item);
          sum += PartOfDot<N>(x + offsets[0], y + offsets[1], s.depth, lane, s.lanes);
        }
      }
    }
#pragma unroll 1
    for (int distance = 1; distance < s.lanes; distance *= 2) {
      sum += __shfl_xor_sync(gpu::kAllLanes, sum, distance);
    }
    if (entry < s.nnz && lane == 0) s.out[entry] = sum;
  }
}

struct EntryIndices {
  DenseTensor indices;
};

DenseTensor IndicesOf(const GPUContext& ctx, const SparsePattern& pattern) {
  if (pattern.format() == Format::COO) return static_cast<const CooPattern&>(pattern).indices();
  const auto expand = [&] {
    return EntryIndices{ExpandRows(ctx, static_cast<const CsrPattern&>(pattern))};
  };
  return pattern.cache().GetOrBuild<EntryIndices>(expand, ctx.cache_key())->indices;
}

// The first element of the matrix of `x` for each item of `batch`.
DenseTensor Corners(const DenseTensor& x, const Shape& batch) {
  const Shape own = x.strides();
  Shape strides;
  for (int axis = x.rank() - 2 - batch.size(); axis < x.rank() - 2; ++axis) {
    strides.push_back(axis < 0 || x.dims()[axis] == 1 ? 0 : own[axis]);
  }
  return x.Strided(batch, strides);
}

template <typename T, typename Index, int N>
void LaunchSampled(const GPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                   const SparsePattern& mask, DenseTensor* values) {
  const Shape mask_batch = BatchOf(mask.dims());
  const Shape batch = SampledBatch(x, y, mask);
  const DenseTensor x_corners = Corners(x, batch);
  const DenseTensor y_corners = Corners(y, batch);
  const DenseTensor indices = IndicesOf(ctx, mask);
  const Index* rows = indices.data<Index>() + mask_batch.size() * mask.nnz();
  const int64_t depth = x.dims().back();
  const auto lanes = std::bit_ceil(static_cast<unsigned>(
      std::min<int64_t>(CeilDiv(depth, int64_t{N} * kPacksInFlight), gpu::kWarpSize)));
  const Samples<T, Index> samples{
      .matrices = mask_batch.numel() > 1 ? indices.data<Index>() : nullptr,
      .rows = rows,
      .cols = rows + mask.nnz(),
      .x = x.data<T>(),
      .y = y.data<T>(),
      .out = values->data<T>(),
      .nnz = mask.nnz(),
      .depth = depth,
      .lanes = static_cast<int>(lanes),
      .lane_shift = std::countr_zero(lanes),
      .batch = gpu::Walk<2>(MergedAxes(std::array{&x_corners, &y_corners})),
      .batch_size = batch.numel(),
      .num_matrices = mask_batch.numel()};
  gpu::launch(ctx, gpu::GridFor(ctx, mask.nnz() * lanes), Sample<T, Index, N>, samples);
}

template <typename T>
void SampleAll(const GPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
               const SparsePattern& mask, DenseTensor* values) {
  constexpr int kWidth = gpu::kPackSize<T>;
  const bool packs = x.dims().back() % kWidth == 0;
  VisitIndexType(mask.index_dtype(), [&]<typename Index>(Index) {
    (packs ? LaunchSampled<T, Index, kWidth> : LaunchSampled<T, Index, 1>)(ctx, x, y, mask, values);
  });
}

}  // namespace

void Sddmm(const GPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
           const SparsePattern& mask, DenseTensor* values) {
  VisitDataType(x.dtype(), [&]<typename T>(T) {
    if constexpr (KindOf(kDataTypeOf<T>) == NumberKind::kFloating)
      SampleAll<T>(ctx, x, y, mask, values);
  });
}

}  // namespace phi::sparse
