#pragma once

// What the edges of a graph carry.

#include <array>
#include <cstdint>

#include "phi/backends/merged_axes.h"
#include "phi/core/dense_tensor.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::indexing {

/// A contiguous tensor, of which each edge reads one row.
struct EdgeOperand {
  const DenseTensor& table;
  /// From `CheckedRows`. Without them, edge e reads row e.
  const int64_t* rows;
};

constexpr int64_t RowOfEdge(const int64_t* rows, int64_t edge) {
  return rows != nullptr ? rows[edge] : edge;
}

/// How a row of `x` and one of `y` broadcast to a row of `out`, which is tensor 0 and has elements.
inline MergedAxes AxesOfMessage(const DenseTensor& out, const DenseTensor& x,
                                const DenseTensor& y) {
  const auto row_of = [](const DenseTensor& t) {
    return DenseTensor(t.dims().slice(1, t.rank()), t.dtype());
  };
  const DenseTensor rows[] = {row_of(out), row_of(x), row_of(y)};
  return MergedAxes(std::array{&rows[0], &rows[1], &rows[2]});
}

inline int64_t RowSize(const DenseTensor& x) { return x.dims().slice(1, x.rank()).numel(); }

/// Sets each row of `out`, which has elements, to the sum or the product of that edge's rows. All
/// three have one `FoldType`.
void FormMessages(const CPUContext& ctx, EdgeOperand x, EdgeOperand y, bool multiplies,
                  DenseTensor* out);
void FormMessages(const GPUContext& ctx, EdgeOperand x, EdgeOperand y, bool multiplies,
                  DenseTensor* out);

}  // namespace phi::indexing
