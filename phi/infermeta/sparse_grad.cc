#include "phi/infermeta/rules.h"

namespace phi::sparse {

void SparseCsrTensorGradInferMeta(const MetaTensor& crows, const MetaTensor& cols,
                                  const MetaTensor& out_grad, MetaTensor* values_grad) {
  RequireIndexDtype(crows);
  RequireIndexDtype(cols);
  RequireRank(crows, 1);
  RequireRank(cols, 1);
  const Dims& dims = out_grad.dims();
  Unify(crows.dims()[0], dims.size() == 2 ? dims[0] + 1 : dims[0] * (dims[1] + 1),
        "crows must hold rows + 1 offsets for each matrix of out_grad");
  values_grad->set_dims(cols.dims());
  values_grad->set_dtype(out_grad.dtype());
}

}  // namespace phi::sparse
