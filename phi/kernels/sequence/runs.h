#pragma once

// What the ops that only move rows are made of: a list of runs of rows, planned on the host and
// copied in one pass. No dtype matters to it.

#include <cstddef>
#include <cstdint>
#include <utility>

#include "phi/core/dense_tensor.h"
#include "phi/kernels/scratch_vector.h"

namespace phi {

class CPUContext;
class GPUContext;

/// Rows of a contiguous tensor: `first`, then `first + step`, and so on. A source's step may be
/// negative, or 0 to repeat a row.
struct RowsAt {
  const DenseTensor& tensor;
  int64_t first;
  int64_t step = 1;

  RowsAt After(int64_t count) const { return {tensor, first + count * step, step}; }
};

/// Rows that are evenly spaced on both sides. Steps are in bytes.
struct Run {
  std::byte* target;
  const std::byte* source;  // Null for zeros.
  int64_t target_step;
  int64_t source_step;
  int64_t rows_before;  // In the earlier runs.
};

/// No row may be the target of two runs, or be both a target and a source.
class Runs {
 public:
  /// In all the tensors, a row is as long as one of `x`.
  Runs(const ContextBase& ctx, const DenseTensor& x)
      : list_(ctx),
        row_bytes_(CheckedMultiply(x.dims().slice(1, x.rank()).numel(), SizeOf(x.dtype()))) {}

  void Copy(const RowsAt& target, const RowsAt& source, int64_t count) {
    if (count > 0) Add(target, AddressOf(source), source.step, count);
  }

  void Zero(const RowsAt& target, int64_t count) {
    if (count > 0) Add(target, nullptr, 0, count);
  }

  /// Makes the targets the sources. No run may give zeros or repeat a row.
  Runs& Invert() {
    for (Run& run : list_) {
      run.source = std::exchange(run.target, const_cast<std::byte*>(run.source));
      std::swap(run.target_step, run.source_step);
    }
    return *this;
  }

  const ScratchVector<Run>& list() const { return list_; }
  int64_t rows() const { return rows_; }
  int64_t row_bytes() const { return row_bytes_; }

 private:
  const std::byte* AddressOf(const RowsAt& rows) const {
    return rows.tensor.bytes() + rows.first * row_bytes_;
  }

  void Add(const RowsAt& target, const std::byte* source, int64_t source_step, int64_t count) {
    if (row_bytes_ == 0) return;
    list_.push_back({const_cast<std::byte*>(AddressOf(target)), source, target.step * row_bytes_,
                     source_step * row_bytes_, rows_});
    rows_ += count;
  }

  ScratchVector<Run> list_;
  int64_t rows_ = 0;
  int64_t row_bytes_;
};

void CopyRuns(const CPUContext& ctx, const Runs& runs);
void CopyRuns(const GPUContext& ctx, const Runs& runs);

}  // namespace phi
