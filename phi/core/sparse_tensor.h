#pragma once

#include <cstdint>
#include <memory>

#include "phi/core/dense_tensor.h"
#include "phi/core/export.h"
#include "phi/core/sparse_pattern.h"

namespace phi {

/// A pattern and its values, as kernels see them. Copies share both.
class PHI_API SparseTensor {
 public:
  const SparseTensorMeta& meta() const { return meta_; }
  SparseTensorMeta& mutable_meta() { return meta_; }

  const Shape& dims() const { return meta_.dims.sizes(); }
  int rank() const { return meta_.dims.size(); }
  DataType dtype() const { return meta_.dtype; }
  DataLayout layout() const { return meta_.layout; }
  Format format() const { return meta_.format; }
  Place place() const { return initialized() ? values_.place() : meta_.place; }

  int64_t nnz() const { return meta_.nnz.value(); }
  int sparse_dim() const { return meta_.sparse_dim; }
  DataType index_dtype() const { return meta_.index_dtype; }

  /// Whether it has a pattern and values. An output whose nnz InferMeta left open has neither.
  bool initialized() const { return values_.initialized(); }

  /// Contiguous, in stored order, of shape `ValuesShape(nnz())`.
  const DenseTensor& values() const { return values_; }
  DenseTensor* mutable_values() { return &values_; }

  /// [nnz, the sizes of the dense axes...]
  Shape ValuesShape(int64_t nnz) const;

  /// Gives the tensor its entries, and takes its dims and dtype from them.
  void SetEntries(std::shared_ptr<const SparsePattern> pattern, DenseTensor values);

  const SparsePattern& pattern() const {
    if (!meta_.pattern) Fail("the sparse tensor has no pattern yet");
    return *meta_.pattern;
  }

 protected:
  explicit SparseTensor(Format format) : meta_(format) {}

 private:
  SparseTensorMeta meta_;
  DenseTensor values_;
};

class PHI_API SparseCooTensor : public SparseTensor {
 public:
  static constexpr Format kFormat = Format::COO;

  SparseCooTensor() : SparseTensor(kFormat) {}

  const CooPattern& pattern() const {
    return static_cast<const CooPattern&>(SparseTensor::pattern());
  }

  /// Of shape [sparse_dim, nnz].
  const DenseTensor& indices() const { return pattern().indices(); }
  bool coalesced() const { return pattern().coalesced(); }

  /// `SetEntries` with a new pattern, for an output that has its dims.
  void SetMember(DenseTensor indices, DenseTensor values, bool coalesced);
};

class PHI_API SparseCsrTensor : public SparseTensor {
 public:
  static constexpr Format kFormat = Format::CSR;

  SparseCsrTensor() : SparseTensor(kFormat) {}

  const CsrPattern& pattern() const {
    return static_cast<const CsrPattern&>(SparseTensor::pattern());
  }

  const DenseTensor& crows() const { return pattern().crows(); }
  const DenseTensor& cols() const { return pattern().cols(); }

  /// `SetEntries` with a new pattern, for an output that has its dims.
  void SetMember(DenseTensor crows, DenseTensor cols, DenseTensor values);
};

}  // namespace phi
