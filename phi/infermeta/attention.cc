#include <initializer_list>
#include <string>

#include "phi/infermeta/rules.h"

namespace phi {
namespace {

struct AttentionDims {
  Dims out;
  Dims logsumexp;
};

void RequireMask(const MetaTensor& mask, const Dims& scores) {
  RequireRank(mask, 0, scores.size());
  const DataType dtype = mask.dtype();
  Require(dtype == DataType::UNDEFINED || dtype == DataType::BOOL ||
              KindOf(dtype) == NumberKind::kFloating,
          "attn_mask must be bool or floating, and is ", dtype);
  Unify(Broadcast(mask.dims(), scores), scores,
        "attn_mask must broadcast to [batch, heads, queries, keys]");
}

AttentionDims CheckAttention(const MetaTensor& query, const MetaTensor& key,
                             const MetaTensor& value, const MetaTensor& mask, bool groups_heads) {
  RequireRank(query, 3, 4);
  const int rank = query.rank();
  RequireRank(key, rank);
  RequireRank(value, rank);
  const Dims& asked = query.dims();
  const Dims& known = key.dims();
  Unify(known.slice(0, rank - 1), value.dims().slice(0, rank - 1),
        "the keys and the values must differ only in their last size");
  Dims logsumexp =
      Unify(asked.slice(0, rank - 3), known.slice(0, rank - 3), "the batch sizes must be equal");
  Unify(asked.back(), known.back(), "the queries and the keys must have the same last size");
  const Dim heads = asked[rank - 2];
  const Dim key_heads = known[rank - 2];
  Require(key_heads > 0, "the keys must have at least one head");
  if (groups_heads) {
    Unify(heads / key_heads * key_heads, heads,
          "the heads of the keys must divide those of the queries");
  } else {
    Unify(heads, key_heads, "without enable_gqa, the keys must have as many heads as the queries");
  }
  logsumexp.push_back(heads);
  logsumexp.push_back(asked[rank - 3]);
  if (mask) {
    Dims scores = logsumexp;
    scores.push_back(known[rank - 3]);
    RequireMask(mask, scores);
  }
  Dims out = asked;
  out.set(rank - 1, value.dims().back());
  return {out, logsumexp};
}

void Describe(const AttentionDims& dims, DataType dtype, MetaTensor* out, MetaTensor* logsumexp) {
  out->set_dims(dims.out);
  out->set_dtype(dtype);
  logsumexp->set_dims(dims.logsumexp);
  logsumexp->set_dtype(ComputeType(dtype));
}

void RequireNoDropout(double probability, bool training) {
  Require(probability >= 0 && probability <= 1, "the dropout probability is ", probability,
          " and must be from 0 to 1");
  Require(probability == 0 || !training, "the dropout probability is ", probability,
          " and must be 0 in training: the weights cannot be dropped out");
}

}  // namespace

void AttentionInferMeta(const MetaTensor& query, const MetaTensor& key, const MetaTensor& value,
                        const MetaTensor& attn_mask, double dropout_p, bool training,
                        const std::string& backend, bool enable_gqa, MetaTensor* out,
                        MetaTensor* logsumexp) {
  RequireNoDropout(dropout_p, training);
  Require(backend.empty(), "backend is '", backend, "' and must be empty: there is only one");
  Describe(CheckAttention(query, key, value, attn_mask, enable_gqa), CommonDtype(query, key, value),
           out, logsumexp);
}

void FlashAttnInferMeta(const MetaTensor& q, const MetaTensor& k, const MetaTensor& v,
                        const MetaTensor& attn_mask, double dropout, bool return_softmax,
                        bool is_test, MetaTensor* out, MetaTensor* softmax_lse) {
  RequireRank(q, 4);
  Require(q.dims()[3] > 0, "the size of a head must be 1 or more");
  RequireNoDropout(dropout, !is_test);
  Require(!return_softmax, "return_softmax must be false: the weights are never stored");
  Describe(CheckAttention(q, k, v, attn_mask, true), CommonDtype(q, k, v), out, softmax_lse);
}

void AttentionGradInferMeta(const MetaTensor& query, const MetaTensor& key, const MetaTensor& value,
                            const MetaTensor& attn_mask, const MetaTensor& out,
                            const MetaTensor& logsumexp, const MetaTensor& out_grad,
                            MetaTensor* query_grad, MetaTensor* key_grad, MetaTensor* value_grad) {
  const AttentionDims dims = CheckAttention(query, key, value, attn_mask, true);
  for (const MetaTensor& result : {out, out_grad}) {
    Unify(result.dims(), dims.out, "out and its gradient must have the shape of the op's result");
  }
  Unify(logsumexp.dims(), dims.logsumexp, "the log-sums must be [batch, heads, queries]");
  RequireDtype(logsumexp, ComputeType(CommonDtype(query, key, value, out, out_grad)));
  query_grad->share_meta(query);
  key_grad->share_meta(key);
  value_grad->share_meta(value);
}

}  // namespace phi
