#include "phi/core/sparse_pattern.h"

#include <utility>

namespace phi {
namespace {

std::atomic<uint64_t> next_pattern_id = 1;

DenseTensor Frozen(DenseTensor indices, const char* name, const Shape& expected) {
  if (!indices.initialized() || !indices.is_contiguous() || indices.dims() != expected) {
    Fail("a pattern's ", name, " must be a contiguous tensor of shape ", expected, ", not ",
         indices.dims());
  }
  if (!indices.storage()->is_read_only()) indices.storage()->MakeReadOnly();
  return indices;
}

}  // namespace

SparsePattern::SparsePattern(Format format, const Shape& dims, int64_t nnz, DataType index_dtype)
    : id_(next_pattern_id++), format_(format), dims_(dims), nnz_(nnz), index_dtype_(index_dtype) {
  VisitIndexType(index_dtype, [](auto /*index*/) {});
}

CooPattern::CooPattern(const Shape& dims, DenseTensor indices, bool coalesced)
    : SparsePattern(Format::COO, dims, indices.dims().back(), indices.dtype()),
      indices_(Frozen(std::move(indices), "indices", {dims.size(), nnz()})),
      coalesced_(coalesced) {}

CsrPattern::CsrPattern(const Shape& dims, DenseTensor crows, DenseTensor cols)
    : SparsePattern(Format::CSR, dims, cols.numel(), cols.dtype()),
      crows_(Frozen(std::move(crows), "crows",
                    {CheckedMultiply(num_matrices(), CheckedAdd(num_rows(), 1))})),
      cols_(Frozen(std::move(cols), "cols", {nnz()})) {}

}  // namespace phi
