// Each entry's position in the other tensor is found first, whatever the dtype, and then the blocks
// are moved.

#include "phi/kernels/sparse/pick.h"

#include <algorithm>
#include <array>

#include "phi/kernels/sparse/dense_form.h"
#include "phi/kernels/sparse/gpu/blocks.h"
#include "phi/kernels/sparse/gpu/patterns.h"
#include "phi/kernels/sparse/gpu/search.cuh"

namespace phi::sparse {
namespace {

// A batch as one tall matrix.
template <typename Index>
struct TallPattern {
  const Index* offsets;
  const Index* cols;
  int64_t rows;
  int64_t nnz;
};

template <typename Index>
TallPattern<Index> TallPatternOf(const CsrPattern& pattern, const DenseTensor& flat) {
  return {flat.data<Index>(), pattern.cols().data<Index>(), flat.numel() - 1, pattern.nnz()};
}

template <typename Index>
__global__ void RavelCoo(const Index* __restrict__ indices, int sparse_dim, int64_t nnz,
                         std::array<int64_t, kMaxRank> dims, int64_t* __restrict__ positions) {
  for (const int64_t entry : gpu::GridRange(nnz)) {
    int64_t position = 0;
#pragma unroll
    for (int axis = 0; axis < kMaxRank; ++axis) {
      if (axis < sparse_dim) position = position * dims[axis] + indices[axis * nnz + entry];
    }
    positions[entry] = position;
  }
}

template <typename Index>
__global__ void RavelCsr(TallPattern<Index> matrix, int64_t columns, int64_t* positions) {
  ForEachInSegments(matrix.offsets, matrix.rows, matrix.nnz, [&](int64_t entry, int64_t row) {
    positions[entry] = row * columns + matrix.cols[entry];
  });
}

__global__ void FindPlaces(Places stored, Places wanted, int64_t* positions) {
  for (const int64_t entry : gpu::GridRange(wanted.count())) {
    positions[entry] = stored.Find(wanted, entry);
  }
}

template <typename Index, typename MaskIndex>
__global__ void FindInRows(TallPattern<Index> stored, TallPattern<MaskIndex> wanted,
                           int64_t* positions) {
  ForEachInSegments(wanted.offsets, wanted.rows, wanted.nnz, [&](int64_t entry, int64_t row) {
    const int64_t column = wanted.cols[entry];
    const int64_t begin = stored.offsets[row];
    const int64_t end = stored.offsets[row + 1];
    const auto holds = [&](int64_t at) { return at < end && stored.cols[at] == column; };
    int64_t at = begin + entry - wanted.offsets[row];  // Where it is if the rows are alike.
    if (!holds(at))
      at = PartitionPoint(begin, end, [&](int64_t i) { return stored.cols[i] < column; });
    positions[entry] = holds(at) ? at : kAbsent;
  });
}

// Which block of the dense tensor each entry is.
struct DensePositions {
  Buffer<int64_t> blocks;
};

DensePositions Ravel(const GPUContext& ctx, const SparsePattern& pattern) {
  const int64_t nnz = pattern.nnz();
  const Buffer<int64_t> blocks = ctx.Scratch<int64_t>(nnz);
  VisitIndexType(pattern.index_dtype(), [&]<typename Index>(Index) {
    if (pattern.format() == Format::COO) {
      std::array<int64_t, kMaxRank> dims{};
      std::ranges::copy(pattern.dims(), dims.begin());
      gpu::launch(ctx, gpu::GridFor(ctx, nnz), RavelCoo<Index>,
                  static_cast<const CooPattern&>(pattern).indices().data<Index>(),
                  pattern.dims().size(), nnz, dims, blocks.data());
    } else {
      const auto& csr = static_cast<const CsrPattern&>(pattern);
      gpu::launch(ctx, GridForSearches(ctx, nnz), RavelCsr<Index>,
                  TallPatternOf<Index>(csr, FlatOffsets(ctx, csr)), csr.num_cols(), blocks.data());
    }
  });
  return {blocks};
}

void LocateCsr(const GPUContext& ctx, const CsrPattern& stored, const CsrPattern& wanted,
               int64_t* positions) {
  VisitIndexType(stored.index_dtype(), [&]<typename Index>(Index) {
    VisitIndexType(wanted.index_dtype(), [&]<typename MaskIndex>(MaskIndex) {
      gpu::launch(ctx, GridForSearches(ctx, wanted.nnz()), FindInRows<Index, MaskIndex>,
                  TallPatternOf<Index>(stored, FlatOffsets(ctx, stored)),
                  TallPatternOf<MaskIndex>(wanted, FlatOffsets(ctx, wanted)), positions);
    });
  });
}

}  // namespace

// A mask picks from each step's gradient, so its positions are kept.
void Pick(const GPUContext& ctx, const DenseTensor& x, const SparsePattern& mask,
          DenseTensor* values) {
  const auto positions =
      mask.cache().GetOrBuild<DensePositions>([&] { return Ravel(ctx, mask); }, ctx.cache_key());
  GatherBlocks(ctx, x, positions->blocks.data(), values);
}

void Pick(const GPUContext& ctx, const SparseTensor& x, const SparsePattern& mask,
          DenseTensor* values) {
  if (x.pattern().id() == mask.id()) return Copy(ctx, x.values(), values);
  const Buffer<int64_t> positions = ctx.Scratch<int64_t>(mask.nnz());
  if (x.format() == Format::CSR && mask.format() == Format::CSR) {
    LocateCsr(ctx, static_cast<const CsrPattern&>(x.pattern()),
              static_cast<const CsrPattern&>(mask), positions.data());
  } else {
    gpu::launch(ctx, gpu::GridFor(ctx, mask.nnz()), FindPlaces,
                Places(ListPlaces(ctx, x.pattern())), Places(ListPlaces(ctx, mask)),
                positions.data());
  }
  GatherBlocks(ctx, x.values(), positions.data(), values);
}

void ScatterEntries(const GPUContext& ctx, const SparseTensor& x, DenseTensor* dense) {
  ScatterBlocks(ctx, x.values(), Ravel(ctx, x.pattern()).blocks.data(), dense);
}

}  // namespace phi::sparse
