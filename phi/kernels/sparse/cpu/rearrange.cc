#include "phi/kernels/sparse/rearrange.h"

#include <algorithm>
#include <numeric>

#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sparse/cpu/patterns.h"

namespace phi::sparse {
namespace {

constexpr int64_t kGrain = 4096;

template <typename Index>
Selection SelectEntries(const CPUContext& ctx, const CooPattern& pattern, const Region& window) {
  const WindowedIndices<Index> entries(pattern, window);
  // The first axis is in order, so only a stretch of the entries is looked at.
  const Index* line = pattern.indices().data<Index>();
  const auto find = [&](int64_t index) {
    return std::lower_bound(line, line + pattern.nnz(), index) - line;
  };
  const int64_t first = find(window.first[0]);
  const int64_t count = find(window.first[0] + window.dims[0]) - first;
  const int64_t pieces = CeilDiv(count, kGrain);
  const Buffer<int64_t> found = ctx.Scratch<int64_t>(count);
  ScratchVector<int64_t> starts(pieces + 1, ctx);
  parallel_for(ctx, pieces, 1, [&](int64_t begin, int64_t end) {
    for (int64_t piece = begin; piece < end; ++piece) {
      const int64_t last = first + std::min((piece + 1) * kGrain, count);
      int64_t kept = 0;
      for (int64_t entry = first + piece * kGrain; entry < last; ++entry) {
        found[piece * kGrain + kept] = entry;
        kept += entries.Holds(entry) ? 1 : 0;
      }
      starts[piece + 1] = kept;
    }
  });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  const int64_t nnz = starts.back();
  DenseTensor positions = ctx.Empty({nnz}, DataType::INT64);
  DenseTensor indices = ctx.Empty({window.dims.size(), nnz}, pattern.index_dtype());
  parallel_for(ctx, pieces, 1,
               [&, sources = positions.data<int64_t>(), lines = indices.data<Index>()](
                   int64_t begin, int64_t end) {
                 for (int64_t piece = begin; piece < end; ++piece) {
                   const int64_t* entry = found.data() + piece * kGrain;
                   for (int64_t i = starts[piece]; i < starts[piece + 1]; ++i) {
                     sources[i] = *entry++;
                     entries.Write(sources[i], lines + i, nnz);
                   }
                 }
               });
  return {std::make_shared<CooPattern>(window.dims, indices, true), positions};
}

template <typename Index>
Selection SelectInRows(const CPUContext& ctx, const CsrPattern& pattern, const Region& window) {
  const MatrixWindow box(window);
  const auto matrices = MatricesOf<Index>(pattern);
  const auto* all_cols = pattern.cols().data<Index>();
  DenseTensor crows = ctx.Empty({box.matrices * (box.rows + 1)}, pattern.index_dtype());
  const Buffer<int64_t> firsts = ctx.Scratch<int64_t>(box.matrices * box.rows);
  int64_t nnz = 0;
  for (int64_t item = 0; item < box.matrices; ++item) {
    const CsrMatrix<Index>& matrix = matrices[box.first_matrix + item];
    Index* offsets = crows.data<Index>() + item * (box.rows + 1);
    parallel_for(ctx, box.rows, kGrain / 16, [&](int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row) {
        const Index* low = matrix.cols + matrix.crows[box.first_row + row];
        const Index* high = matrix.cols + matrix.crows[box.first_row + row + 1];
        if (box.columns < matrix.columns) {
          low = std::lower_bound(low, high, box.first_column);
          high = std::lower_bound(low, high, box.first_column + box.columns);
        }
        firsts[item * box.rows + row] = low - all_cols;
        offsets[row + 1] = static_cast<Index>(high - low);
      }
    });
    offsets[0] = 0;
    std::partial_sum(offsets, offsets + box.rows + 1, offsets);
    nnz += offsets[box.rows];
  }
  DenseTensor positions = ctx.Empty({nnz}, DataType::INT64);
  DenseTensor cols = ctx.Empty({nnz}, pattern.index_dtype());
  auto* sources = positions.data<int64_t>();
  auto* columns = cols.data<Index>();
  for (int64_t item = 0; item < box.matrices; ++item) {
    const CsrMatrix<Index> part{box.rows, box.columns, crows.data<Index>() + item * (box.rows + 1),
                                columns, 0};
    ForRowRanges(ctx, part, 4, kGrain, [&](int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row) {
        const int64_t shift = firsts[item * box.rows + row] - part.crows[row];
        for (int64_t i = part.crows[row], last = part.crows[row + 1]; i < last; ++i) {
          sources[i] = i + shift;
          columns[i] = static_cast<Index>(all_cols[i + shift] - box.first_column);
        }
      }
    });
    sources += part.nnz();
    columns += part.nnz();
  }
  return {std::make_shared<CsrPattern>(window.dims, crows, cols), positions};
}

}  // namespace

void Regroup(const CPUContext& ctx, const CooPattern& pattern, const Shape& dims,
             DenseTensor* indices) {
  const Shape& old_dims = pattern.dims();
  const int64_t nnz = pattern.nnz();
  VisitIndexType(pattern.index_dtype(), [&]<typename Index>(Index) {
    const auto* source = pattern.indices().data<Index>();
    auto* target = indices->data<Index>();
    parallel_for(ctx, nnz, kGrain / 4, [=](int64_t begin, int64_t end) {
      for (int64_t entry = begin; entry < end; ++entry) {
        int64_t place = 0;
        for (int axis = 0; axis < old_dims.size(); ++axis) {
          place = place * old_dims[axis] + source[axis * nnz + entry];
        }
        for (int axis = dims.size() - 1; axis > 0; --axis) {
          target[axis * nnz + entry] = static_cast<Index>(place % dims[axis]);
          place /= dims[axis];
        }
        target[entry] = static_cast<Index>(place);
      }
    });
  });
}

Selection Select(const CPUContext& ctx, const CooPattern& pattern, const Region& window) {
  return VisitIndexType(pattern.index_dtype(), [&]<typename Index>(Index) {
    return SelectEntries<Index>(ctx, pattern, window);
  });
}

Selection Select(const CPUContext& ctx, const CsrPattern& pattern, const Region& window) {
  return VisitIndexType(pattern.index_dtype(), [&]<typename Index>(Index) {
    return SelectInRows<Index>(ctx, pattern, window);
  });
}

}  // namespace phi::sparse
