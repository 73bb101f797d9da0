#include "phi/infermeta/reduction.h"

#include <cstdint>
#include <limits>
#include <vector>

#include "phi/infermeta/axes.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

void RequireReduced(const MetaTensor& x, const MetaTensor& reduced, const IntArray& axis,
                    bool keepdim) {
  DenseTensorMeta meta;
  MetaTensor out(&meta);
  InferReduced(x, ReducedAxes(axis, x.rank()), keepdim, &out);
  Unify(reduced.dims(), out.dims(), "out and out_grad must have the shape of the reduced x");
}

}  // namespace

void InferReduced(const MetaTensor& x, AxisSet axes, bool keepdim, MetaTensor* out) {
  Dims dims;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (!axes[axis]) {
      dims.push_back(x.dims()[axis]);
    } else if (keepdim) {
      dims.push_back(1);
    }
  }
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  if (keepdim) out->set_layout(x.layout());
  if (!axes[0]) out->share_lod(x);
}

void RequireElements(const MetaTensor& x, AxisSet axes) {
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (axes[axis]) Require(x.dims()[axis] > 0, kNothingToChoose);
  }
}

void RequireIndicesFit(DataType dtype, Dim size) {
  Require(dtype == DataType::INT32 || dtype == DataType::INT64,
          "dtype must be int32 or int64, and is ", dtype);
  if (dtype == DataType::INT64) return;
  Require(size <= std::numeric_limits<int32_t>::max(),
          "int32 cannot hold every index; ask for the dtype int64");
}

void ReduceInferMeta(const MetaTensor& x, const IntArray& axis, bool keepdim, MetaTensor* out) {
  InferReduced(x, ReducedAxes(axis, x.rank()), keepdim, out);
}

void SumInferMeta(const MetaTensor& x, const IntArray& axis, DataType dtype, bool keepdim,
                  MetaTensor* out) {
  ReduceInferMeta(x, axis, keepdim, out);
  out->set_dtype(dtype == DataType::UNDEFINED ? SumDtype(x.dtype()) : dtype);
}

void ReduceAllInferMeta(const MetaTensor& x, const IntArray& axis, bool keepdim, bool reduce_all,
                        MetaTensor* out) {
  InferReduced(x, ReducedAxes(axis, reduce_all, x.rank()), keepdim, out);
}

void LogsumexpInferMeta(const MetaTensor& x, const std::vector<int>& axis, bool keepdim,
                        bool reduce_all, MetaTensor* out) {
  ReduceAllInferMeta(x, {axis.begin(), axis.end()}, keepdim, reduce_all, out);
}

void TruthInferMeta(const MetaTensor& x, const IntArray& axis, bool keepdim, MetaTensor* out) {
  ReduceInferMeta(x, axis, keepdim, out);
  out->set_dtype(DataType::BOOL);
}

void EqualAllInferMeta(MetaTensor* out) {
  out->set_dims({});
  out->set_dtype(DataType::BOOL);
}

void ExtremeInferMeta(const MetaTensor& x, const IntArray& axis, bool keepdim, MetaTensor* out) {
  const AxisSet axes = ReducedAxes(axis, x.rank());
  RequireElements(x, axes);
  InferReduced(x, axes, keepdim, out);
}

void ArgExtremeInferMeta(const MetaTensor& x, const Scalar& axis, bool keepdims, bool flatten,
                         DataType dtype, MetaTensor* out) {
  Require(axis.is_whole(), "axis must be a whole number, and is ", ToString(axis));
  const int index = WorkingAxis(axis.to<int64_t>(), x.rank());
  const AxisSet axes = flatten ? AxisSet().set() : AxisSet().set(index);
  RequireElements(x, axes);
  if (dtype != DataType::INT64) {
    RequireIndicesFit(dtype, flatten || x.rank() == 0 ? x.numel() : x.dims()[index]);
  }
  InferReduced(x, axes, keepdims, out);
  out->set_dtype(dtype);
}

void ReduceAsInferMeta(const MetaTensor& x, const MetaTensor& target, MetaTensor* out) {
  constexpr std::string_view kRule = "the shape of target must broadcast to that of x";
  const int lead = x.rank() - target.rank();
  Require(lead >= 0, kRule);
  for (int axis = 0; axis < target.rank(); ++axis) {
    const Dim size = x.dims()[lead + axis];
    const Dim wanted = target.dims()[axis];
    if (wanted != 1) Unify(wanted.known() ? wanted : Broadcast(size, wanted), size, kRule);
  }
  out->set_dims(target.dims());
  out->set_dtype(SumDtype(x.dtype()));
  if (lead == 0) out->set_layout(x.layout());
  if (lead == 0 && x.rank() > 0 && x.dims()[0] == target.dims()[0]) out->share_lod(x);
}

void ReduceGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad, const IntArray& axis,
                         bool keepdim, MetaTensor* x_grad) {
  RequireReduced(x, out_grad, axis, keepdim);
  x_grad->share_meta(x);
}

void RestoreAxesInferMeta(const MetaTensor& x, const MetaTensor& reduced, const IntArray& axis,
                          bool keepdim, MetaTensor* out) {
  RequireReduced(x, reduced, axis, keepdim);
  ReduceInferMeta(x, axis, /*keepdim=*/true, out);
  out->set_dtype(reduced.dtype());
}

void ExtremeGradInferMeta(const MetaTensor& x, const MetaTensor& out, const MetaTensor& out_grad,
                          const IntArray& axis, bool keepdim, MetaTensor* x_grad) {
  ReduceGradInferMeta(x, out_grad, axis, keepdim, x_grad);
  Unify(out.dims(), out_grad.dims(), "out must have the shape of the reduced x");
}

}  // namespace phi
