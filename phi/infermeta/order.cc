#include <cmath>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "phi/infermeta/reduction.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

constexpr std::string_view kTooFew = "k must be at most the size of x along the axis";

Dim SizeAlong(const MetaTensor& x, int axis) {
  const int index = WorkingAxis(axis, x.rank());
  return x.rank() == 0 ? 1 : x.dims()[index];
}

void InferIndices(const MetaTensor& out, MetaTensor* indices) {
  indices->share_meta(out);
  indices->set_dtype(DataType::INT64);
}

void InferVector(Dim size, DataType dtype, MetaTensor* out) {
  out->set_dims({size});
  out->set_dtype(dtype);
}

int64_t CountOf(const Scalar& number, std::string_view name) {
  if (!number.is_whole() || number.to<int64_t>() < 0) {
    Fail(name, " is ", number, " and must be a whole number, 0 or more");
  }
  return number.to<int64_t>();
}

}  // namespace

void ArgsortInferMeta(const MetaTensor& x, int axis, MetaTensor* out, MetaTensor* indices) {
  WorkingAxis(axis, x.rank());
  out->share_meta(x);
  InferIndices(*out, indices);
}

void TopkInferMeta(const MetaTensor& x, const Scalar& k, int axis, MetaTensor* out,
                   MetaTensor* indices) {
  const int64_t count = CountOf(k, "k");
  Require(SizeAlong(x, axis) >= count, kTooFew);
  Require(x.rank() > 0 || count == 1, "k must be 1 for an x of rank 0");
  InferReduced(x, ReducedAxes({axis}, x.rank()), /*keepdim=*/true, out);
  Dims dims = x.dims();
  if (x.rank() > 0) dims.set(NormalizeAxis(axis, x.rank()), count);
  out->set_dims(dims);
  InferIndices(*out, indices);
}

void ModeInferMeta(const MetaTensor& x, int axis, bool keepdim, MetaTensor* out,
                   MetaTensor* indices) {
  const AxisSet axes = ReducedAxes({axis}, x.rank());
  RequireElements(x, axes);
  InferReduced(x, axes, keepdim, out);
  InferIndices(*out, indices);
}

void KthvalueInferMeta(const MetaTensor& x, int k, int axis, bool keepdim, MetaTensor* out,
                       MetaTensor* indices) {
  Require(k >= 1, "k is ", k, " and must be 1 or more");
  Require(SizeAlong(x, axis) >= k, kTooFew);
  ModeInferMeta(x, axis, keepdim, out, indices);
}

void ChosenGradInferMeta(const MetaTensor& x, const MetaTensor& indices, const MetaTensor& out_grad,
                         int axis, MetaTensor* x_grad) {
  RequireDtype(indices, DataType::INT64);
  const bool keeps_axis = indices.rank() == x.rank();
  DenseTensorMeta meta;
  MetaTensor chosen(&meta);
  InferReduced(x, ReducedAxes({axis}, x.rank()), keeps_axis, &chosen);
  Dims dims = chosen.dims();
  if (keeps_axis && x.rank() > 0) dims.set(NormalizeAxis(axis, x.rank()), SizeAlong(indices, axis));
  Unify(indices.dims(), dims, "indices must have the sizes of x on the other axes");
  Unify(out_grad.dims(), dims, "out_grad must have the shape of indices");
  x_grad->share_meta(x);
}

void SearchsortedInferMeta(const MetaTensor& sorted_sequence, const MetaTensor& values,
                           bool out_int32, MetaTensor* out) {
  RequireRank(sorted_sequence, 1, kMaxRank);
  if (const int lead = sorted_sequence.rank() - 1; lead > 0) {
    RequireRank(values, lead + 1);
    Unify(sorted_sequence.dims().slice(0, lead), values.dims().slice(0, lead),
          "sorted_sequence must be a vector, or differ from values only in its last size");
  }
  out->share_meta(values);
  out->set_dtype(out_int32 ? DataType::INT32 : DataType::INT64);
  RequireIndicesFit(out->dtype(), sorted_sequence.dims().back());
}

void UniqueInferMeta(const MetaTensor& x, bool return_index, bool return_inverse,
                     bool return_counts, const std::vector<int>& axis, DataType dtype,
                     MetaTensor* out, MetaTensor* indices, MetaTensor* inverse,
                     MetaTensor* counts) {
  Require(axis.size() <= 1, "axis lists ", axis.size(), " axes, and may list one at most");
  Dims dims = axis.empty() ? Dims{x.numel()} : x.dims();
  const int index = axis.empty() ? 0 : NormalizeAxis(axis[0], x.rank());
  const Dim items = dims[index];
  RequireIndicesFit(dtype, items);
  dims.set(index, Dim::Unknown());
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  if (!axis.empty()) out->set_layout(x.layout());
  if (return_index) InferVector(dims[index], dtype, indices);
  if (return_inverse) InferVector(items, dtype, inverse);
  if (return_counts) InferVector(dims[index], dtype, counts);
}

void UniqueConsecutiveInferMeta(const MetaTensor& x, bool return_inverse, bool return_counts,
                                const std::vector<int>& axis, DataType dtype, MetaTensor* out,
                                MetaTensor* index, MetaTensor* counts) {
  UniqueInferMeta(x, /*return_index=*/false, return_inverse, return_counts, axis, dtype, out,
                  nullptr, index, counts);
}

void BincountInferMeta(const MetaTensor& x, const MetaTensor& weights, const Scalar& minlength,
                       MetaTensor* out) {
  RequireRank(x, 1);
  RequireIndexDtype(x);
  CountOf(minlength, "minlength");
  InferVector(Dim::Unknown(), DataType::INT64, out);
  if (!weights) return;
  Unify(weights.dims(), x.dims(), "weights must have the shape of x");
  const bool is_whole = KindOf(weights.dtype()) == NumberKind::kInteger;
  out->set_dtype(is_whole ? DataType::FLOAT64 : weights.dtype());
}

void HistogramInferMeta(const MetaTensor& input, const MetaTensor& weight, int64_t bins, double min,
                        double max, bool density, MetaTensor* out) {
  constexpr int64_t kMostBins = std::numeric_limits<int32_t>::max();
  Require(bins >= 1 && bins <= kMostBins, "bins is ", bins, " and must be from 1 to ", kMostBins);
  Require(min <= max && std::isfinite(max - min), "min is ", min, " and max is ", max,
          "; they must be finite and in order");
  if (weight) {
    Unify(weight.dims(), input.dims(), "weight must have the shape of input");
    Require(KindOf(weight.dtype()) != NumberKind::kComplex, "weight cannot be ", weight.dtype());
  }
  InferVector(bins, weight || density ? DataType::FLOAT32 : DataType::INT64, out);
}

}  // namespace phi
