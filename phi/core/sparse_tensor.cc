#include "phi/core/sparse_tensor.h"

#include <utility>

namespace phi {

Shape SparseTensor::ValuesShape(int64_t nnz) const {
  Shape shape{nnz};
  for (int axis = sparse_dim(); axis < rank(); ++axis) shape.push_back(dims()[axis]);
  return shape;
}

void SparseTensor::SetEntries(std::shared_ptr<const SparsePattern> pattern, DenseTensor values) {
  if (pattern->format() != format()) {
    Fail("a ", format(), " tensor cannot take a ", pattern->format(), " pattern");
  }
  if (!values.initialized() || !values.is_contiguous() || values.rank() == 0 ||
      values.dims()[0] != pattern->nnz()) {
    Fail("a pattern of ", pattern->nnz(), " entries needs as many contiguous values, not ",
         values.dims());
  }
  Shape dims = pattern->dims();
  for (int axis = 1; axis < values.rank(); ++axis) dims.push_back(values.dims()[axis]);
  meta_.dims = dims;
  meta_.dtype = values.dtype();
  meta_.sparse_dim = pattern->dims().size();
  meta_.index_dtype = pattern->index_dtype();
  meta_.nnz = pattern->nnz();
  meta_.pattern = std::move(pattern);
  values_ = std::move(values);
}

void SparseCooTensor::SetMember(DenseTensor indices, DenseTensor values, bool coalesced) {
  const Shape sparse_dims = dims().slice(0, static_cast<int>(indices.dims()[0]));
  SetEntries(std::make_shared<CooPattern>(sparse_dims, std::move(indices), coalesced),
             std::move(values));
}

void SparseCsrTensor::SetMember(DenseTensor crows, DenseTensor cols, DenseTensor values) {
  SetEntries(std::make_shared<CsrPattern>(dims(), std::move(crows), std::move(cols)),
             std::move(values));
}

}  // namespace phi
