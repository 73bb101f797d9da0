#pragma once

// What gather and embedding are made of: copying picked rows, and summing gradients back to them.

#include <cstdint>

#include "phi/backends/cpu/context.h"
#include "phi/core/sparse_tensor.h"

namespace phi::cpu {

/// A checked list of rows, taken from each of the [num_rows, width] matrices of a contiguous table.
struct Picks {
  /// The rows are the indices of `axis` in a table of shape `dims`. All `count` are left unset.
  Picks(const CPUContext& ctx, const Shape& dims, int axis, int64_t count);

  int64_t count() const { return rows.numel(); }
  /// The value in `rows` that picks zeros.
  int64_t blank() const { return num_rows; }

  int64_t num_matrices;
  int64_t num_rows;
  int64_t width;
  DenseTensor rows;  // int64, of shape [1, count]: each is a row, or `blank()`.
};

/// Fills `picked`, which is [num_matrices, count, width], from `table`.
void CopyPicks(const CPUContext& ctx, const Picks& picks, const DenseTensor& table,
               DenseTensor* picked);

/// Sets each row of `table` to the sum of the floating rows of `picked` that came from it. A sum is
/// pairwise, in an order that depends on the picks alone.
void SumPicks(const CPUContext& ctx, const Picks& picks, const DenseTensor& picked,
              DenseTensor* table);

/// The same for one matrix, of which it stores only the rows that were picked.
void SumPicks(const CPUContext& ctx, const Picks& picks, const DenseTensor& picked,
              SparseCooTensor* table);

}  // namespace phi::cpu
