#include <string>

#include "phi/infermeta/rules.h"
#include "phi/infermeta/scatter.h"

namespace phi {
namespace {

Dims WithRows(const MetaTensor& x, Dim rows) {
  RequireRank(x, 1, kMaxRank);
  Dims dims = x.dims();
  dims.set(0, rows);
  return dims;
}

Dim CountEdges(const MetaTensor& src_index, const MetaTensor& dst_index) {
  const Dim sources = indexing::LengthOfIndex(src_index);
  return Unify(sources, indexing::LengthOfIndex(dst_index),
               "src_index and dst_index must have one length");
}

Dim CountTargets(const MetaTensor& x, const IntArray& out_size) {
  RequireRank(x, 1, kMaxRank);
  Require(out_size.size() <= 1, "out_size must hold one number, and holds ", out_size.size());
  return out_size.empty() || out_size[0] <= 0 ? x.dims()[0] : Dim(out_size[0]);
}

Dims MessageDims(const MetaTensor& x, const MetaTensor& y, const std::string& message_op,
                 Dim rows) {
  Require(message_op == "ADD" || message_op == "MUL", "message_op is \"", message_op,
          R"(" and must be "ADD" or "MUL")");
  const Dims dims = WithRows(x, rows);
  Require(y.rank() == x.rank(), "y must have the rank of x; give it axes of size 1 to broadcast");
  return Broadcast(dims, WithRows(y, 1));
}

void InferLike(const MetaTensor& x, const Dims& dims, MetaTensor* out) {
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  out->set_layout(x.layout());
}

}  // namespace

void SegmentPoolInferMeta(const MetaTensor& x, const MetaTensor& segment_ids,
                          const std::string& pooltype, MetaTensor* out) {
  indexing::PoolingNamed(pooltype);
  InferLike(x, WithRows(x, Dim::Unknown()), out);
  Unify(indexing::LengthOfIndex(segment_ids), x.dims()[0], "each row of x must have one id");
}

void SegmentMeanGradInferMeta(const MetaTensor& segment_ids, const MetaTensor& out_grad,
                              MetaTensor* shares) {
  indexing::LengthOfIndex(segment_ids);
  RequireRank(out_grad, 1, kMaxRank);
  shares->share_meta(out_grad);
}

void SendURecvInferMeta(const MetaTensor& x, const MetaTensor& src_index,
                        const MetaTensor& dst_index, const std::string& reduce_op,
                        const IntArray& out_size, MetaTensor* out) {
  indexing::PoolingNamed(reduce_op, "reduce_op");
  CountEdges(src_index, dst_index);
  InferLike(x, WithRows(x, CountTargets(x, out_size)), out);
}

void SendURecvSumGradInferMeta(const MetaTensor& x, const MetaTensor& src_index,
                               const MetaTensor& dst_index, const MetaTensor& out_grad,
                               MetaTensor* x_grad) {
  CountEdges(src_index, dst_index);
  Unify(WithRows(out_grad, 1), WithRows(x, 1), "the rows of out_grad must be like those of x");
  x_grad->share_meta(x);
  x_grad->set_dtype(out_grad.dtype());
}

void SendUvInferMeta(const MetaTensor& x, const MetaTensor& y, const MetaTensor& src_index,
                     const MetaTensor& dst_index, const std::string& message_op, MetaTensor* out) {
  InferLike(x, MessageDims(x, y, message_op, CountEdges(src_index, dst_index)), out);
}

void SendUeRecvInferMeta(const MetaTensor& x, const MetaTensor& y, const MetaTensor& src_index,
                         const MetaTensor& dst_index, const std::string& message_op,
                         const std::string& reduce_op, const IntArray& out_size, MetaTensor* out) {
  indexing::PoolingNamed(reduce_op, "reduce_op");
  InferLike(x, MessageDims(x, y, message_op, CountTargets(x, out_size)), out);
  Unify(y.dims()[0], CountEdges(src_index, dst_index), "y must have a row for each edge");
}

}  // namespace phi
