#include <algorithm>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "phi/api/context.h"
#include "phi/api/recorder.h"
#include "phi/backends/cpu/parallel.h"
#include "phi/core/pattern_check.h"
#include "phi/io/matrix_market.h"
#include "phi/io/matrix_market/entries.h"
#include "phi/io/scan_matrix_market.h"

namespace phi::io {
namespace mtx {
namespace {

DataType IndexTypeFor(int64_t greatest) {
  return greatest <= std::numeric_limits<int32_t>::max() ? DataType::INT32 : DataType::INT64;
}

template <typename Index>
int64_t Count(const std::vector<Entries<Index>>& runs) {
  return runs.empty() ? 0 : runs.back().offset + runs.back().count;
}

template <typename Index, typename Copy>
void ForEachRun(const CPUContext& ctx, std::vector<Entries<Index>>& runs, const Copy& copy) {
  parallel_for(ctx, std::ssize(runs), 1, [&](int64_t begin, int64_t end) {
    std::for_each(runs.begin() + begin, runs.begin() + end, copy);
  });
}

// The two joins free each run's part as they go, so that little is ever held twice.
template <typename Index>
DenseTensor JoinValues(const CPUContext& ctx, std::vector<Entries<Index>>& runs, DataType dtype) {
  DenseTensor values = ctx.Empty({Count(runs)}, dtype);
  const int64_t width = SizeOf(dtype);
  ForEachRun(ctx, runs, [&](Entries<Index>& run) {
    std::copy_n(run.values.data(), run.count * width, values.bytes() + run.offset * width);
    run.values = {};
  });
  return values;
}

template <typename Index>
DenseTensor JoinPositions(const CPUContext& ctx, std::vector<Entries<Index>>& runs,
                          DataType dtype) {
  const int64_t nnz = Count(runs);
  DenseTensor indices = ctx.Empty({2, nnz}, dtype);
  VisitIndexType(dtype, [&]<typename Joined>(Joined) {
    ForEachRun(ctx, runs, [&](Entries<Index>& run) {
      Joined* rows = indices.data<Joined>() + run.offset;
      Joined* cols = rows + nnz;
      for (int64_t i = 0; i < run.count; ++i) {
        rows[i] = static_cast<Joined>(run.positions[2 * i]);
        cols[i] = static_cast<Joined>(run.positions[2 * i + 1]);
      }
      run.positions = {};
    });
  });
  return indices;
}

int64_t LongestAxis(const Header& header) { return std::max(header.rows, header.cols); }

template <typename Index>
std::vector<Entries<Index>> ReadAll(const CPUContext& ctx, TextReader& text, const Header& header) {
  return ReadEntries<Index>(ctx, text, header, [](std::vector<Entries<Index>>& /*kept*/) {});
}

template <typename Index>
Tensor JoinCoordinates(const CPUContext& ctx, std::vector<Entries<Index>> runs,
                       const Header& header) {
  DenseTensor indices =
      JoinPositions(ctx, runs, IndexTypeFor(std::max(LongestAxis(header), Count(runs))));
  DenseTensor values = JoinValues(ctx, runs, header.dtype);
  const Shape dims = {header.rows, header.cols};
  const bool coalesced = CheckCooIndices(dims, indices);
  SparseCooTensor matrix;
  matrix.SetEntries(std::make_shared<CooPattern>(dims, std::move(indices), coalesced),
                    std::move(values));
  return Tensor(std::move(matrix));
}

Tensor ReadCoordinates(const CPUContext& ctx, TextReader& text, const Header& header) {
  return VisitIndexType(IndexTypeFor(LongestAxis(header)), [&]<typename Index>(Index) {
    return JoinCoordinates(ctx, ReadAll<Index>(ctx, text, header), header);
  });
}

// `pairs` goes down the columns of the lower triangle, with each element followed by its image.
DenseTensor Unfold(const CPUContext& ctx, const DenseTensor& pairs, const Header& header) {
  const int64_t size = header.rows;
  const int64_t gap = header.symmetry == Symmetry::kSkew ? 1 : 0;
  DenseTensor matrix = ctx.Empty({size, size}, header.dtype);
  VisitElementSize(header.dtype, [&]<typename Element>(Element zero) {
    const auto* pair = reinterpret_cast<const Element*>(pairs.bytes());
    auto* out = reinterpret_cast<Element*>(matrix.bytes());
    for (int64_t col = 0; col < size; ++col) {
      out[col * size + col] = zero;
      for (int64_t row = col + gap; row < size; ++row, pair += 2) {
        out[col * size + row] = pair[1];
        out[row * size + col] = pair[0];  // Last, so that the diagonal is as listed.
      }
    }
  });
  return matrix;
}

Tensor ReadArray(const CPUContext& ctx, TextReader& text, const Header& header) {
  std::vector<Entries<int32_t>> runs = ReadAll<int32_t>(ctx, text, header);
  const Shape dims = {header.rows, header.cols};
  if (dims.numel() == 0) return Tensor(ctx.Empty(dims, header.dtype));
  const DenseTensor values = JoinValues(ctx, runs, header.dtype);
  if (header.is_mirrored()) return Tensor(Unfold(ctx, values, header));
  return Tensor(values.Strided(dims, {1, header.rows})).contiguous();
}

}  // namespace
}  // namespace mtx

Tensor read_matrix_market(const std::filesystem::path& path, DataType dtype) {
  const RecorderScope direct(nullptr);
  const CPUContext& ctx = Context::current().cpu();
  TextReader text(path);
  const mtx::Header header = mtx::ReadHeader(text, dtype);
  return header.is_coordinate ? mtx::ReadCoordinates(ctx, text, header)
                              : mtx::ReadArray(ctx, text, header);
}

Shape scan_matrix_market(const std::filesystem::path& path, DataType dtype,
                         FunctionRef<void(const Tensor&)> visit) {
  const RecorderScope direct(nullptr);
  const CPUContext& ctx = Context::current().cpu();
  TextReader text(path);
  const mtx::Header header = mtx::ReadHeader(text, dtype);
  if (!header.is_coordinate)
    text.Refuse(R"(it is an "array" file, and must be a "coordinate" one)");
  VisitIndexType(mtx::IndexTypeFor(mtx::LongestAxis(header)), [&]<typename Index>(Index) {
    mtx::ReadEntries<Index>(ctx, text, header, [&](std::vector<mtx::Entries<Index>>& runs) {
      if (!runs.empty()) visit(mtx::JoinCoordinates(ctx, std::exchange(runs, {}), header));
    });
  });
  return {header.rows, header.cols};
}

}  // namespace phi::io
