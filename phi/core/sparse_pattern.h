#pragma once

#include <atomic>
#include <cstdint>

#include "phi/core/dense_tensor.h"
#include "phi/core/export.h"
#include "phi/core/pattern_cache.h"

namespace phi {

/// Where a sparse tensor's entries are. A pattern is immutable and shared by the tensors that have
/// it. Its constructor takes the index tensors over, makes them read-only, and trusts them: indices
/// from a user go through `sparse_coo_tensor` or `sparse_csr_tensor`, which check a copy.
class PHI_API SparsePattern {
 public:
  SparsePattern(const SparsePattern&) = delete;
  SparsePattern& operator=(const SparsePattern&) = delete;

  /// Unique in the process. Compare patterns by this: an address may be reused.
  uint64_t id() const { return id_; }

  Format format() const { return format_; }
  /// The sizes of the axes that it indexes.
  const Shape& dims() const { return dims_; }
  int64_t nnz() const { return nnz_; }
  DataType index_dtype() const { return index_dtype_; }

  PatternCache& cache() const { return cache_; }

  /// Counts a use, and returns how many came before. It tells a kernel whether an expensive cache
  /// entry is likely to pay.
  int64_t CountUse() const { return uses_.fetch_add(1, std::memory_order_relaxed); }

 protected:
  SparsePattern(Format format, const Shape& dims, int64_t nnz, DataType index_dtype);
  ~SparsePattern() = default;

 private:
  uint64_t id_;
  Format format_;
  Shape dims_;
  int64_t nnz_;
  DataType index_dtype_;
  mutable PatternCache cache_;
  mutable std::atomic<int64_t> uses_ = 0;
};

class PHI_API CooPattern : public SparsePattern {
 public:
  /// `indices` is contiguous, of shape [dims.size(), nnz].
  CooPattern(const Shape& dims, DenseTensor indices, bool coalesced);

  const DenseTensor& indices() const { return indices_; }

  /// Whether the entries rise strictly in row-major order. Otherwise duplicates mean their sum.
  bool coalesced() const { return coalesced_; }

 private:
  DenseTensor indices_;
  bool coalesced_;
};

/// One matrix, or a batch of them. Columns rise strictly within each row.
class PHI_API CsrPattern : public SparsePattern {
 public:
  /// `crows` holds `rows + 1` offsets for each matrix, which restart at 0. Both are contiguous.
  CsrPattern(const Shape& dims, DenseTensor crows, DenseTensor cols);

  const DenseTensor& crows() const { return crows_; }
  const DenseTensor& cols() const { return cols_; }

  int64_t num_matrices() const { return dims().size() == 3 ? dims()[0] : 1; }
  int64_t num_rows() const { return dims()[dims().size() - 2]; }
  int64_t num_cols() const { return dims().back(); }

 private:
  DenseTensor crows_;
  DenseTensor cols_;
};

}  // namespace phi
