// Each entry searches the other pattern for its rank there, and a sum over the entries of y that
// count turns ranks into positions of the result. A thread has one entry, however long its row is.

#include <cstdint>

#include "phi/backends/gpu/algorithms.h"
#include "phi/backends/gpu/divider.h"
#include "phi/kernels/sparse/arithmetic.h"
#include "phi/kernels/sparse/gpu/blocks.h"
#include "phi/kernels/sparse/gpu/patterns.h"
#include "phi/kernels/sparse/gpu/search.cuh"
#include "phi/kernels/sparse/pick.h"

namespace phi::sparse {
namespace {

// Where an entry falls among those of the other pattern.
class Rank {
 public:
  __device__ Rank(int64_t position, bool is_match) : bits_(2 * position + (is_match ? 1 : 0)) {}

  // Of the first entry that is not before it.
  __device__ int64_t position() const { return bits_ >> 1; }
  __device__ bool is_match() const { return (bits_ & 1) != 0; }

 private:
  int64_t bits_;
};

// COO indices, or CSR columns as one line.
template <typename Index>
struct IndexLines {
  const Index* data;
  int64_t nnz;

  __device__ Index at(int64_t entry, int line) const { return data[line * nnz + entry]; }
};

template <typename Index>
IndexLines<Index> LinesOf(const DenseTensor& indices) {
  return {indices.data<Index>(), indices.dims().back()};
}

template <typename Index>
__global__ void RankEntries(IndexLines<Index> own, IndexLines<Index> other, int axes, Rank* ranks) {
  const auto difference = [&](int64_t position, int64_t entry) {
    int axis = 0;
    while (axis + 1 < axes && other.at(position, axis) == own.at(entry, axis)) ++axis;
    return other.at(position, axis) - own.at(entry, axis);
  };
  const auto before = [&](int64_t at, int64_t entry) { return difference(at, entry) < 0; };
  SearchInOrder(own.nnz, other.nnz, before, [&](int64_t entry, int64_t at) {
    ranks[entry] = Rank(at, at < other.nnz && difference(at, entry) == 0);
  });
}

template <typename Index>
__global__ void RankInRows(const Index* own_offsets, IndexLines<Index> own,
                           const Index* other_offsets, const Index* other_cols, int64_t rows,
                           Rank* ranks) {
  ForEachInSegments(own_offsets, rows, own.nnz, [&](int64_t entry, int64_t row) {
    const Index column = own.data[entry];
    const int64_t end = other_offsets[row + 1];
    const int64_t at =
        PartitionPoint(other_offsets[row], end, [&](int64_t i) { return other_cols[i] < column; });
    ranks[entry] = Rank(at, at < end && other_cols[at] == column);
  });
}

// An entry of y counts in a union if x lacks it, and in an intersection if x has it. One more term
// makes the exclusive sum end with the total.
__global__ void MarkCounted(const Rank* y_ranks, int64_t nnz, bool unites, int64_t* terms) {
  for (const int64_t j : gpu::GridRange(nnz + 1)) {
    terms[j] = j < nnz && y_ranks[j].is_match() != unites ? 1 : 0;
  }
}

__global__ void PlaceEntriesOfY(const Rank* __restrict__ ranks, const int64_t* __restrict__ counted,
                                int64_t nnz, bool unites, int64_t* __restrict__ in_x,
                                int64_t* __restrict__ in_y) {
  for (const int64_t j : gpu::GridRange(nnz)) {
    const Rank rank = ranks[j];
    if (rank.is_match() == unites) continue;
    const int64_t entry = counted[j] + (unites ? rank.position() : 0);
    in_x[entry] = unites ? kAbsent : rank.position();
    in_y[entry] = j;
  }
}

// For a union alone.
__global__ void PlaceEntriesOfX(const Rank* __restrict__ ranks, const int64_t* __restrict__ counted,
                                int64_t nnz, int64_t* __restrict__ in_x,
                                int64_t* __restrict__ in_y) {
  for (const int64_t i : gpu::GridRange(nnz)) {
    const Rank rank = ranks[i];
    const int64_t entry = i + counted[rank.position()];
    in_x[entry] = i;
    in_y[entry] = rank.is_match() ? rank.position() : kAbsent;
  }
}

template <typename Index>
__global__ void CopyIndices(IndexLines<Index> x, IndexLines<Index> y, int lines,
                            const int64_t* __restrict__ in_x, const int64_t* __restrict__ in_y,
                            int64_t nnz, Index* __restrict__ out) {
  for (const int64_t entry : gpu::GridRange(nnz)) {
    const int64_t i = in_x[entry];
    for (int line = 0; line < lines; ++line) {
      out[line * nnz + entry] = i != kAbsent ? x.at(i, line) : y.at(in_y[entry], line);
    }
  }
}

// `x_crows` is null for an intersection.
template <typename Index>
__global__ void WriteOffsets(const Index* x_crows, const Index* y_offsets, const int64_t* counted,
                             gpu::Divider offsets_per_matrix, int64_t count, Index* crows) {
  for (const int64_t i : gpu::GridRange(count)) {
    const auto [matrix, row] = offsets_per_matrix.Divide(i);
    const int64_t of_y = counted[y_offsets[i - matrix]] - counted[y_offsets[i - matrix - row]];
    crows[i] = static_cast<Index>(of_y + (x_crows != nullptr ? x_crows[i] : 0));
  }
}

Buffer<Rank> RanksOf(const GPUContext& ctx, const CooPattern& own, const CooPattern& other) {
  Buffer<Rank> ranks = ctx.Scratch<Rank>(own.nnz());
  VisitIndexType(own.index_dtype(), [&]<typename Index>(Index) {
    gpu::launch(ctx, GridForSearches(ctx, own.nnz()), RankEntries<Index>,
                LinesOf<Index>(own.indices()), LinesOf<Index>(other.indices()), own.dims().size(),
                ranks.data());
  });
  return ranks;
}

Buffer<Rank> RanksOf(const GPUContext& ctx, const CsrPattern& own, const CsrPattern& other) {
  Buffer<Rank> ranks = ctx.Scratch<Rank>(own.nnz());
  const DenseTensor own_offsets = FlatOffsets(ctx, own);
  const DenseTensor other_offsets = FlatOffsets(ctx, other);
  VisitIndexType(own.index_dtype(), [&]<typename Index>(Index) {
    gpu::launch(ctx, GridForSearches(ctx, own.nnz()), RankInRows<Index>, own_offsets.data<Index>(),
                LinesOf<Index>(own.cols()), other_offsets.data<Index>(), other.cols().data<Index>(),
                own_offsets.numel() - 1, ranks.data());
  });
  return ranks;
}

struct Origins {
  Buffer<int64_t> counted;  // How many entries of y count before each, and in all.
  Buffer<int64_t> in_x;     // For each entry of the result, its position in x or `kAbsent`.
  Buffer<int64_t> in_y;

  int64_t nnz() const { return in_x.size(); }
};

template <typename Pattern>
Origins FindOrigins(const GPUContext& ctx, const Pattern& x, const Pattern& y, bool unites) {
  const Buffer<Rank> y_ranks = RanksOf(ctx, y, x);
  const Buffer<Rank> x_ranks = unites ? RanksOf(ctx, x, y) : Buffer<Rank>();
  const Buffer<int64_t> counted = ctx.Scratch<int64_t>(y.nnz() + 1);
  gpu::launch(ctx, gpu::GridFor(ctx, counted.size()), MarkCounted, y_ranks.data(), y.nnz(), unites,
              counted.data());
  gpu::ExclusiveSum(ctx, counted.data(), counted.size(), counted.data());
  const int64_t nnz = x_ranks.size() + ctx.Read(counted.data() + y.nnz());
  if (x.format() == Format::CSR) RequireFits(x, nnz, "the number of entries");
  Origins origins{counted, ctx.Scratch<int64_t>(nnz), ctx.Scratch<int64_t>(nnz)};
  gpu::launch(ctx, gpu::GridFor(ctx, y.nnz()), PlaceEntriesOfY, y_ranks.data(), counted.data(),
              y.nnz(), unites, origins.in_x.data(), origins.in_y.data());
  gpu::launch(ctx, gpu::GridFor(ctx, x_ranks.size()), PlaceEntriesOfX, x_ranks.data(),
              counted.data(), x_ranks.size(), origins.in_x.data(), origins.in_y.data());
  return origins;
}

DenseTensor JoinValues(const GPUContext& ctx, const Origins& origins, Arithmetic arithmetic,
                       const SparseTensor& x, const SparseTensor& y) {
  const auto aligned = [&](const SparseTensor& operand, const Buffer<int64_t>& positions) {
    if (operand.nnz() == origins.nnz()) return operand.values();
    DenseTensor values = ctx.Empty(x.ValuesShape(origins.nnz()), x.dtype());
    GatherBlocks(ctx, operand.values(), positions.data(), &values);
    return values;
  };
  DenseTensor values = ctx.Empty(x.ValuesShape(origins.nnz()), x.dtype());
  Combine(ctx, arithmetic, aligned(x, origins.in_x), aligned(y, origins.in_y), &values);
  return values;
}

DenseTensor JoinIndices(const GPUContext& ctx, const Origins& origins, const DenseTensor& x,
                        const DenseTensor& y) {
  const int lines = x.rank() == 2 ? static_cast<int>(x.dims()[0]) : 1;
  DenseTensor indices =
      ctx.Empty(x.rank() == 2 ? Shape{lines, origins.nnz()} : Shape{origins.nnz()}, x.dtype());
  VisitIndexType(x.dtype(), [&]<typename Index>(Index) {
    gpu::launch(ctx, gpu::GridFor(ctx, origins.nnz()), CopyIndices<Index>, LinesOf<Index>(x),
                LinesOf<Index>(y), lines, origins.in_x.data(), origins.in_y.data(), origins.nnz(),
                indices.data<Index>());
  });
  return indices;
}

}  // namespace

void Join(const GPUContext& ctx, Arithmetic arithmetic, const SparseCooTensor& x,
          const SparseCooTensor& y, SparseCooTensor* out) {
  const Origins origins = FindOrigins(ctx, x.pattern(), y.pattern(), Unites(arithmetic));
  const DenseTensor values = JoinValues(ctx, origins, arithmetic, x, y);
  if (const auto same = OperandPattern(x, y, origins.nnz())) return out->SetEntries(same, values);
  out->SetMember(JoinIndices(ctx, origins, x.indices(), y.indices()), values, /*coalesced=*/true);
}

void Join(const GPUContext& ctx, Arithmetic arithmetic, const SparseCsrTensor& x,
          const SparseCsrTensor& y, SparseCsrTensor* out) {
  const Origins origins = FindOrigins(ctx, x.pattern(), y.pattern(), Unites(arithmetic));
  const DenseTensor values = JoinValues(ctx, origins, arithmetic, x, y);
  if (const auto same = OperandPattern(x, y, origins.nnz())) return out->SetEntries(same, values);
  DenseTensor crows = ctx.Empty(x.crows().dims(), x.index_dtype());
  const DenseTensor y_offsets = FlatOffsets(ctx, y.pattern());
  VisitIndexType(x.index_dtype(), [&]<typename Index>(Index) {
    gpu::launch(ctx, gpu::GridFor(ctx, crows.numel()), WriteOffsets<Index>,
                Unites(arithmetic) ? x.crows().data<Index>() : nullptr, y_offsets.data<Index>(),
                origins.counted.data(), gpu::Divider(x.pattern().num_rows() + 1), crows.numel(),
                crows.data<Index>());
  });
  out->SetMember(crows, JoinIndices(ctx, origins, x.cols(), y.cols()), values);
}

}  // namespace phi::sparse
