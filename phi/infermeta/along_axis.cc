#include <string>
#include <vector>

#include "phi/infermeta/rules.h"
#include "phi/infermeta/scatter.h"

namespace phi {
namespace {

void RequireIndexAlong(const MetaTensor& arr, const MetaTensor& indices, int listed_axis) {
  const int axis = NormalizeAxis(listed_axis, arr.rank());
  RequireIndexDtype(indices);
  RequireRank(indices, arr.rank());
  for (int i = 0; i < arr.rank(); ++i) {
    if (i == axis || indices.dims()[i] == arr.dims()[i]) continue;
    Require(indices.dims()[i] <= arr.dims()[i],
            "indices must be no larger than arr, the axis aside");
  }
}

Dims MultiplexedDims(const std::vector<MetaTensor>& inputs, const MetaTensor& index) {
  Require(!inputs.empty(), "inputs must hold at least one tensor");
  RequireRank(inputs[0], 1, kMaxRank);
  Dims dims = inputs[0].dims();
  for (const MetaTensor& input : inputs) {
    dims = Unify(dims, input.dims(), "the inputs must have one shape");
  }
  const Dim count = indexing::LengthOfIndex(index);
  Require(count <= dims[0], "index must have no more rows than an input");
  dims.set(0, count);
  return dims;
}

}  // namespace

void TakeAlongAxisInferMeta(const MetaTensor& arr, const MetaTensor& indices, int axis,
                            MetaTensor* out) {
  RequireIndexAlong(arr, indices, axis);
  out->share_dims(indices);
  out->set_dtype(arr.dtype());
  out->set_layout(arr.layout());
  out->share_lod(indices);
}

void TakeAlongAxisGradInferMeta(const MetaTensor& arr, const MetaTensor& indices,
                                const MetaTensor& out_grad, int axis, MetaTensor* arr_grad) {
  RequireIndexAlong(arr, indices, axis);
  Unify(out_grad.dims(), indices.dims(), "out_grad must have the shape of indices");
  arr_grad->share_meta(arr);
  arr_grad->set_dtype(out_grad.dtype());
}

void IndexSampleInferMeta(const MetaTensor& x, const MetaTensor& index, MetaTensor* out) {
  RequireRank(x, 2);
  RequireRank(index, 2);
  Unify(index.dims()[0], x.dims()[0], "index must have as many rows as x");
  TakeAlongAxisInferMeta(x, index, 1, out);
}

void PutAlongAxisInferMeta(const MetaTensor& arr, const MetaTensor& indices,
                           const MetaTensor& values, int axis, const std::string& reduce,
                           MetaTensor* out) {
  indexing::ReduceNamed(reduce);
  RequireIndexAlong(arr, indices, axis);
  indexing::RequireBroadcastsTo(values, indices.dims(), "indices");
  out->share_meta(arr);
}

void MultiplexInferMeta(const std::vector<MetaTensor>& inputs, const MetaTensor& index,
                        MetaTensor* out) {
  out->set_dims(MultiplexedDims(inputs, index));
  out->set_dtype(inputs[0].dtype());
  out->set_layout(inputs[0].layout());
}

void MultiplexGradInferMeta(const std::vector<MetaTensor>& inputs, const MetaTensor& index,
                            const MetaTensor& out_grad, MetaTensorList* inputs_grad) {
  Unify(out_grad.dims(), MultiplexedDims(inputs, index), "out_grad must have a row for each index");
  for (const MetaTensor& input : inputs) {
    MetaTensor grad = inputs_grad->append();
    grad.share_meta(input);
    grad.set_dtype(out_grad.dtype());
  }
}

}  // namespace phi
