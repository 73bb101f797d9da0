// The ops that give an element several places.

#include <algorithm>
#include <vector>

#include "phi/infermeta/rearranging.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

Dims GridDims(const std::vector<MetaTensor>& inputs) {
  Require(!inputs.empty(), "inputs must hold at least one tensor");
  Dims dims;
  for (const MetaTensor& input : inputs) {
    Require(input.rank() <= 1, "each of the inputs must have rank 0 or 1");
    dims.push_back(input.numel());
  }
  return dims;
}

}  // namespace

void TileInferMeta(const MetaTensor& x, const IntArray& repeat_times, MetaTensor* out) {
  const Shape repeats(repeat_times);
  Dims dims;
  bool keeps_rows = repeats.size() <= x.rank();
  for (int back = std::max(x.rank(), repeats.size()); back > 0; --back) {
    const int64_t times = back <= repeats.size() ? repeats[repeats.size() - back] : 1;
    Require(times >= 0, "repeat_times is ", repeats, " and may hold no negative number");
    if (back == x.rank() && times != 1) keeps_rows = false;
    dims.push_back(back <= x.rank() ? x.dims()[x.rank() - back] * times : times);
  }
  InferRearranged(x, dims, keeps_rows, out);
}

void TileGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad,
                       const IntArray& repeat_times, MetaTensor* x_grad) {
  InferGradOf(TileInferMeta, x, out_grad, x_grad, repeat_times);
}

void RepeatInterleaveInferMeta(const MetaTensor& x, int repeats, int axis, MetaTensor* out) {
  const int repeated = NormalizeAxis(axis, x.rank());
  Require(repeats >= 0, "repeats is ", repeats, " and must not be negative");
  Dims dims = x.dims();
  dims.set(repeated, dims[repeated] * repeats);
  InferRearranged(x, dims, repeated != 0, out);
}

void RepeatInterleaveGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad, int repeats,
                                   int axis, MetaTensor* x_grad) {
  InferGradOf(RepeatInterleaveInferMeta, x, out_grad, x_grad, repeats, axis);
}

void RepeatEachInferMeta(const MetaTensor& x, const MetaTensor& repeats, int axis,
                         MetaTensor* out) {
  const int repeated = NormalizeAxis(axis, x.rank());
  RequireIndexDtype(repeats);
  RequireRank(repeats, 1);
  Unify(repeats.dims()[0], x.dims()[repeated], "repeats must hold a number for each slice of x");
  Dims dims = x.dims();
  dims.set(repeated, Dim::Unknown());
  InferRearranged(x, dims, repeated != 0, out);
}

void RepeatEachGradInferMeta(const MetaTensor& x, const MetaTensor& repeats,
                             const MetaTensor& out_grad, int axis, MetaTensor* x_grad) {
  InferGradOf(RepeatEachInferMeta, x, out_grad, x_grad, repeats, axis);
}

void BroadcastTensorsInferMeta(const std::vector<MetaTensor>& input, MetaTensorList* out) {
  Dims dims;
  for (const MetaTensor& x : input) dims = Broadcast(dims, x.dims());
  for (const MetaTensor& x : input) {
    MetaTensor view = out->append();
    const bool keeps_rows =
        x.rank() > 0 && x.rank() == dims.size() && (x.dims()[0] != 1 || dims[0] == 1);
    InferRearranged(x, dims, keeps_rows, &view);
  }
}

void MeshgridInferMeta(const std::vector<MetaTensor>& inputs, MetaTensorList* out) {
  const Dims dims = GridDims(inputs);
  for (const MetaTensor& input : inputs) {
    Require(input.dtype() == inputs[0].dtype(), "the inputs must have one dtype, and are ",
            inputs[0].dtype(), " and ", input.dtype());
    MetaTensor grid = out->append();
    InferRearranged(input, dims, /*keeps_rows=*/false, &grid);
  }
}

void MeshgridGradInferMeta(const std::vector<MetaTensor>& inputs,
                           const std::vector<MetaTensor>& out_grad, MetaTensorList* inputs_grad) {
  const char* rule = "out_grad must hold a tensor like the grid for each of the inputs";
  const Dims dims = GridDims(inputs);
  Require(out_grad.size() == inputs.size(), rule);
  for (size_t item = 0; item < inputs.size(); ++item) {
    Unify(out_grad[item].dims(), dims, rule);
    MetaTensor grad = inputs_grad->append();
    grad.share_meta(inputs[item]);
    grad.set_dtype(out_grad[item].dtype());
  }
}

void TensorUnfoldInferMeta(const MetaTensor& input, int64_t axis, int64_t size, int64_t step,
                           MetaTensor* out) {
  const int unfolded = NormalizeAxis(axis, input.rank());
  Require(size >= 0, "size is ", size, " and must not be negative");
  Require(step > 0, "step is ", step, " and must be positive");
  Dims dims = input.dims();
  Require(Dim(size) <= dims[unfolded], "size must not exceed that of input on the axis");
  dims.set(unfolded, (dims[unfolded] - size) / step + 1);
  dims.push_back(size);
  InferRearranged(input, dims, unfolded != 0, out);
}

void TensorUnfoldGradInferMeta(const MetaTensor& input, const MetaTensor& out_grad, int64_t axis,
                               int64_t size, int64_t step, MetaTensor* input_grad) {
  InferGradOf(TensorUnfoldInferMeta, input, out_grad, input_grad, axis, size, step);
}

}  // namespace phi
