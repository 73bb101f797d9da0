// CSR x CSR on cuSPARSE, or else by expanding, sorting and compressing (Bell, Dalton and Olson,
// 2012): each term becomes an entry of a COO tensor, which is coalesced. That is deterministic. The
// rows go in bands, so that the terms need not all fit in memory.

#include "phi/kernels/sparse/spgemm.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "phi/backends/copy.h"
#include "phi/backends/gpu/algorithms.h"
#include "phi/backends/gpu/divider.h"
#include "phi/backends/switches.h"
#include "phi/kernels/sparse/as_coo.h"
#include "phi/kernels/sparse/coalesce.h"
#include "phi/kernels/sparse/gpu/products.h"
#include "phi/kernels/sparse/gpu/search.cuh"
#include "phi/kernels/sparse/gpu/tall_matrix.cuh"
#include "phi/kernels/sparse/products.h"

namespace phi::sparse {
namespace {

constexpr int64_t kLeastBandTerms = int64_t{1} << 21;  // Enough to fill a GPU.

// A source is an entry of x in one item of the batch, with the row of y that it picks.
template <typename T, typename Index>
struct Sources {
  struct Source {
    int64_t item;
    int64_t row;
    int64_t entry;
    SparseRow<T, Index> picked;
  };

  __device__ Source operator[](int64_t source) const {
    const auto [repeat, entry] = x_nnz.Divide(source);
    const int64_t item = matrix_of == nullptr ? repeat : matrix_of[entry];
    return {item, row_of[entry], entry, y.Row(item, x.cols[entry])};
  }

  // The first source of the same row.
  __device__ int64_t RowStart(int64_t source) const {
    const Source own = (*this)[source];
    return source - (own.entry - x.Start(own.item, own.row));
  }

  TallMatrix<T, Index> x;
  TallMatrix<T, Index> y;
  const Index* matrix_of;  // Null if x is one matrix.
  const Index* row_of;
  gpu::Divider x_nnz;
  int64_t count;
};

// With `longest_only`, a row counts its longest source alone, and has at least that many entries.
// The count after the last is 0, so that an exclusive sum ends with the total.
template <typename T, typename Index>
__global__ void CountTerms(Sources<T, Index> sources, bool longest_only, int64_t* counts) {
  for (const int64_t source : gpu::GridRange(sources.count + 1)) {
    int64_t count = 0;
    if (source < sources.count && (!longest_only || sources.RowStart(source) == source)) {
      const auto own = sources[source];
      const int64_t others = longest_only ? sources.x.Row(own.item, own.row).size : 1;
      for (int64_t i = 0; i < others; ++i) count = std::max(count, sources[source + i].picked.size);
    }
    counts[source] = count;
  }
}

// Band i starts with the row that has the term `i * band_terms`.
template <typename T, typename Index>
__global__ void FindBands(Sources<T, Index> sources, const int64_t* starts, int64_t band_terms,
                          int64_t bands, int64_t* first_terms) {
  for (const int64_t band : gpu::GridRange(bands)) {
    const int64_t source = PartitionPoint(
        0, sources.count, [&](int64_t at) { return starts[at + 1] <= band * band_terms; });
    first_terms[band] = starts[sources.RowStart(source)];
  }
}

// `items` is null for a product of rank 2. The rows are followed by the columns.
template <typename T, typename Index>
__global__ void Expand(Sources<T, Index> sources, const int64_t* __restrict__ starts, int64_t first,
                       int64_t count, Index* __restrict__ items, Index* __restrict__ rows,
                       T* __restrict__ terms) {
  const auto ends_before = [&](int64_t source, int64_t i) {
    return starts[source + 1] <= first + i;
  };
  SearchInOrder(count, sources.count, ends_before, [&](int64_t i, int64_t source) {
    const auto own = sources[source];
    const int64_t at = first + i - starts[source];
    if (items != nullptr) items[i] = static_cast<Index>(own.item);
    rows[i] = static_cast<Index>(own.row);
    rows[count + i] = own.picked.cols[at];
    terms[i] = sources.x.values[own.entry] * own.picked.values[at];
  });
}

SparseCsrTensor JoinBands(const GPUContext& ctx, const SparseCsrTensor& x, const Shape& dims,
                          std::vector<SparseCooTensor> bands, int64_t nnz) {
  if (bands.size() == 1) return AsCsr(ctx, bands[0]);
  const DenseTensor indices = ctx.Empty({dims.size(), nnz}, x.index_dtype());
  const DenseTensor values = ctx.Empty({nnz}, x.dtype());
  for (int64_t end = nnz; !bands.empty(); bands.pop_back()) {
    const SparseCooTensor& band = bands.back();
    end -= band.nnz();
    DenseTensor part = indices.Strided(band.indices().dims(), {nnz, 1}, end);
    Copy(ctx, band.indices(), &part);
    part = values.Strided({band.nnz()}, {1}, end);
    Copy(ctx, band.values(), &part);
  }
  return AsCsr(ctx, CooOf(dims, indices, values, true));
}

template <typename T, typename Index>
SparseCsrTensor MultiplySparse(const GPUContext& ctx, const SparseCsrTensor& x,
                               const SparseCsrTensor& y, const Shape& dims) {
  const DenseTensor x_offsets = FlatOffsets(ctx, x.pattern());
  const DenseTensor y_offsets = FlatOffsets(ctx, y.pattern());
  const DenseTensor x_indices = ExpandRows(ctx, x.pattern());
  const bool repeats = x.pattern().num_matrices() == 1;
  const Sources<T, Index> sources{
      .x = {x, x_offsets},
      .y = {y, y_offsets},
      .matrix_of = repeats ? nullptr : x_indices.data<Index>(),
      .row_of = x_indices.data<Index>() + (x.rank() - 2) * x.nnz(),
      .x_nnz = gpu::Divider(x.nnz()),
      .count = CheckedMultiply(x.nnz(), repeats ? BatchOf(dims).numel() : 1)};
  const auto count_terms = [&](bool longest_only, const Buffer<int64_t>& sums) {
    gpu::launch(ctx, gpu::GridFor(ctx, sums.size()), CountTerms<T, Index>, sources, longest_only,
                sums.data());
    gpu::ExclusiveSum(ctx, sums.data(), sums.size(), sums.data());
    return ctx.Read(sums.data() + sources.count);
  };
  const auto starts = ctx.Scratch<int64_t>(sources.count + 1);
  const int64_t terms = count_terms(false, starts);
  if (terms == 0) return JoinBands(ctx, x, dims, {}, 0);
  if (terms > std::numeric_limits<Index>::max()) {
    RequireProductFits(x, count_terms(true, ctx.Scratch<int64_t>(starts.size())));
  }
  SparseCsrTensor product;
  if (!get_deterministic() && TryCusparseSpgemm(ctx, x, y, terms, &product)) return product;

  const int64_t band_terms = std::max(kLeastBandTerms, (x.nnz() + y.nnz()) / 4);
  std::vector<int64_t> cuts(CeilDiv(terms, band_terms));
  if (cuts.size() > 1) {
    const auto found = ctx.Scratch<int64_t>(std::ssize(cuts));
    gpu::launch(ctx, gpu::GridFor(ctx, found.size()), FindBands<T, Index>, sources, starts.data(),
                band_terms, found.size(), found.data());
    ctx.Download(cuts.data(), found.data(), cuts.size() * sizeof(int64_t));
  }
  cuts.push_back(terms);
  std::vector<SparseCooTensor> bands;
  int64_t nnz = 0;
  for (size_t band = 0; band + 1 < cuts.size(); ++band) {
    const int64_t count = cuts[band + 1] - cuts[band];
    if (count == 0) continue;
    DenseTensor indices = ctx.Empty({dims.size(), count}, x.index_dtype());
    DenseTensor values = ctx.Empty({count}, x.dtype());
    Index* lines = indices.data<Index>();
    gpu::launch(ctx, GridForSearches(ctx, count), Expand<T, Index>, sources, starts.data(),
                cuts[band], count, dims.size() == 3 ? lines : nullptr,
                lines + (dims.size() - 2) * count, values.data<T>());
    nnz += bands.emplace_back(Coalesce(ctx, CooOf(dims, indices, values, false))).nnz();
    RequireProductFits(x, nnz);
  }
  return JoinBands(ctx, x, dims, std::move(bands), nnz);
}

}  // namespace

SparseCsrTensor MultiplySparse(const GPUContext& ctx, const SparseCsrTensor& x,
                               const SparseCsrTensor& y, const Shape& dims) {
  return VisitWideTypes(x, [&]<typename T, typename Index>(T, Index) {
    return MultiplySparse<T, Index>(ctx, x, y, dims);
  });
}

}  // namespace phi::sparse
