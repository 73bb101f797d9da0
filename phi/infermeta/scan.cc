#include "phi/infermeta/reduction.h"
#include "phi/infermeta/rules.h"

namespace phi {

void ScanInferMeta(const MetaTensor& x, const Scalar& axis, bool flatten, MetaTensor* out) {
  if (!axis.is_whole()) Fail("axis is ", axis, " and must be a whole number");
  if (flatten) {
    out->set_dims({x.numel()});
    out->set_dtype(x.dtype());
  } else {
    WorkingAxis(axis.to<int64_t>(), x.rank());
    out->share_meta(x);
  }
}

void ScanAlongInferMeta(const MetaTensor& x, int axis, bool flatten, MetaTensor* out) {
  ScanInferMeta(x, axis, flatten, out);
}

void ScanGradInferMeta(const MetaTensor& x, const MetaTensor& out, const MetaTensor& out_grad,
                       int axis, bool flatten, MetaTensor* x_grad) {
  DenseTensorMeta meta;
  MetaTensor scanned(&meta);
  ScanInferMeta(x, axis, flatten, &scanned);
  Unify(out.dims(), scanned.dims(), "the results must have the shape of the scanned x");
  Unify(out_grad.dims(), scanned.dims(), "out_grad must have the shape of the scanned x");
  x_grad->share_meta(x);
}

void RunningExtremeInferMeta(const MetaTensor& x, int axis, DataType dtype, MetaTensor* out,
                             MetaTensor* indices) {
  const int index = WorkingAxis(axis, x.rank());
  RequireIndicesFit(dtype, x.rank() == 0 ? 1 : x.dims()[index]);
  out->share_meta(x);
  indices->share_meta(x);
  indices->set_dtype(dtype);
}

void RunningExtremeGradInferMeta(const MetaTensor& x, const MetaTensor& indices,
                                 const MetaTensor& out_grad, int axis, MetaTensor* x_grad) {
  RequireIndexDtype(indices);
  ScanGradInferMeta(x, indices, out_grad, axis, /*flatten=*/false, x_grad);
}

}  // namespace phi
