#include "phi/infermeta/indexing.h"

#include "phi/infermeta/axis.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

Dims GatheredDims(const MetaTensor& x, const MetaTensor& index, const Scalar& listed_axis) {
  const int axis = AxisOf(listed_axis, x.rank());
  RequireIndexDtype(index);
  RequireRank(index, 0, 2);
  if (index.rank() == 2) Unify(index.dims()[1], 1, "an index of rank 2 must have one column");
  Dims dims = x.dims().slice(0, axis);
  if (index.rank() > 0) dims.push_back(index.dims()[0]);
  for (int i = axis + 1; i < x.rank(); ++i) dims.push_back(x.dims()[i]);
  return dims;
}

Dims EmbeddedDims(const MetaTensor& x, const MetaTensor& weight, int64_t padding_idx) {
  RequireIndexDtype(x);
  RequireTable(weight, padding_idx);
  Dims dims = x.dims();
  dims.push_back(weight.dims()[1]);
  return dims;
}

Dims MaskedDims(const MetaTensor& x, const MetaTensor& mask) {
  RequireDtype(mask, DataType::BOOL);
  return Broadcast(x.dims(), mask.dims());
}

}  // namespace

void RequireTable(const MetaTensor& table, int64_t padding_idx) {
  RequireRank(table, 2);
  const Dim rows = table.dims()[0];
  if (padding_idx == -1 || (padding_idx >= 0 && padding_idx < rows.known().value_or(0))) return;
  const std::string rule = Concat("must be a row of ", table.name(), ", or -1");
  Require(padding_idx >= 0, "padding_idx is ", padding_idx, " and ", rule);
  Require(Dim(padding_idx) < rows, "padding_idx " + rule);
}

void InferTableGrad(const MetaTensor& table, const MetaTensor& out_grad, MetaTensor* table_grad) {
  table_grad->share_meta(table);
  table_grad->set_dtype(out_grad.dtype());
  if (table_grad->is_sparse()) table_grad->set_sparse_dim(1);
}

void GatherInferMeta(const MetaTensor& x, const MetaTensor& index, const Scalar& axis,
                     MetaTensor* out) {
  out->set_dims(GatheredDims(x, index, axis));
  out->set_dtype(x.dtype());
  if (index.rank() > 0) out->set_layout(x.layout());
  if (AxisOf(axis, x.rank()) != 0) out->share_lod(x);
}

void GatherGradInferMeta(const MetaTensor& x, const MetaTensor& index, const MetaTensor& out_grad,
                         const Scalar& axis, MetaTensor* x_grad) {
  Unify(out_grad.dims(), GatheredDims(x, index, axis),
        "out_grad must have the shape of what was gathered");
  x_grad->share_meta(x);
  x_grad->set_dtype(out_grad.dtype());
}

void DenseIndexSelectInferMeta(const MetaTensor& x, const MetaTensor& index, int axis,
                               MetaTensor* out) {
  GatherInferMeta(x, index, axis, out);
}

void IndexAddInferMeta(const MetaTensor& x, const MetaTensor& index, const MetaTensor& add_value,
                       int axis, MetaTensor* out) {
  Unify(add_value.dims(), GatheredDims(x, index, axis),
        "add_value must have a slice of x for each index");
  out->share_meta(x);
}

void ScatterInferMeta(const MetaTensor& x, const MetaTensor& index, const MetaTensor& updates,
                      MetaTensor* out) {
  Unify(updates.dims(), GatheredDims(x, index, 0), "updates must have a row of x for each index");
  out->share_meta(x);
}

void ScatterOverwriteGradInferMeta(const MetaTensor& index, const MetaTensor& out_grad,
                                   MetaTensor* updates_grad) {
  GatherInferMeta(out_grad, index, 0, updates_grad);
}

void EmbeddingInferMeta(const MetaTensor& x, const MetaTensor& weight, int64_t padding_idx,
                        MetaTensor* out) {
  out->set_dims(EmbeddedDims(x, weight, padding_idx));
  out->set_dtype(weight.dtype());
  out->share_lod(x);
}

void EmbeddingGradInferMeta(const MetaTensor& x, const MetaTensor& weight,
                            const MetaTensor& out_grad, int64_t padding_idx,
                            MetaTensor* weight_grad) {
  Unify(out_grad.dims(), EmbeddedDims(x, weight, padding_idx),
        "out_grad must have a row of weight for each id in x");
  InferTableGrad(weight, out_grad, weight_grad);
}

void NonzeroInferMeta(const MetaTensor& condition, MetaTensor* out) {
  out->set_dims({Dim::Unknown(), condition.rank()});
  out->set_dtype(DataType::INT64);
}

void MaskedSelectInferMeta(const MetaTensor& x, const MetaTensor& mask, MetaTensor* out) {
  MaskedDims(x, mask);
  out->set_dims({Dim::Unknown()});
  out->set_dtype(x.dtype());
}

void MaskedSelectGradInferMeta(const MetaTensor& x, const MetaTensor& mask,
                               const MetaTensor& out_grad, MetaTensor* x_grad) {
  RequireRank(out_grad, 1);
  x_grad->set_dims(MaskedDims(x, mask));
  x_grad->set_dtype(out_grad.dtype());
}

void OneHotInferMeta(const MetaTensor& x, const Scalar& num_classes, MetaTensor* out) {
  Require(num_classes.is_whole() && num_classes.to<int64_t>() >= 0, "num_classes is ", num_classes,
          " and must be a whole number that is at least 0");
  Dims dims = x.dims();
  dims.push_back(num_classes.to<int64_t>());
  out->set_dims(dims);
  out->set_dtype(DataType::FLOAT32);
  out->share_lod(x);
}

void ShardIndexInferMeta(const MetaTensor& input, int index_num, int nshards, int shard_id,
                         MetaTensor* out) {
  Require(index_num > 0, "index_num is ", index_num, " and must be at least 1");
  Require(shard_id >= 0 && shard_id < nshards, "shard_id is ", shard_id,
          " and must be at least 0 and less than nshards, which is ", nshards);
  out->share_meta(input);
}

}  // namespace phi
