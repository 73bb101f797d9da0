#include "phi/kernels/attention/attention.h"

#include <cmath>
#include <initializer_list>

#include "phi/kernel.h"

namespace phi {
namespace {

using attention::Attention;

// A causal mask lines up the first query with the first key, or the last with the last.
enum class Causal : uint8_t { kNo, kFromFirst, kFromLast };

struct Operands {
  const DenseTensor& query;
  const DenseTensor& key;
  const DenseTensor& value;
  const DenseTensor* mask;
  Causal causal;
  double scale;  // 0 asks for the usual one.
};

// A tensor of rank 3 is a batch of one.
DenseTensor Batched(const DenseTensor& x) {
  if (x.rank() != 3) return x;
  return Reshaped(x, {1, x.dims()[0], x.dims()[1], x.dims()[2]});
}

DenseTensor BroadcastTo(const DenseTensor& x, const Shape& dims) {
  Shape strides{0, 0, 0, 0};
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (x.dims()[axis] != 1) strides[dims.size() - x.rank() + axis] = x.strides()[axis];
  }
  return x.Strided(dims, strides);
}

template <typename DeviceContext>
Attention Describe(const DeviceContext& ctx, const Operands& given, const DenseTensor& out,
                   const DenseTensor& logsumexp) {
  const DataType dtype = logsumexp.dtype();
  const auto widened = [&](const DenseTensor& x) { return Batched(Contiguous(ctx, x, dtype)); };
  Attention call{widened(given.query),
                 widened(given.key),
                 widened(given.value),
                 widened(out),
                 logsumexp,
                 {},
                 given.scale,
                 1};
  const Shape& dims = call.query.dims();
  const int64_t keys = call.key.dims()[1];
  if (given.mask != nullptr) {
    const bool as_is = given.mask->dtype() == DataType::BOOL || given.mask->dtype() == dtype;
    call.mask = BroadcastTo(as_is ? *given.mask : Clone(ctx, *given.mask, dtype),
                            {dims[0], dims[2], dims[1], keys});
  }
  if (given.scale == 0 && dims[3] > 0) call.scale = 1 / std::sqrt(static_cast<double>(dims[3]));
  if (given.causal == Causal::kNo) call.reach = keys;
  if (given.causal == Causal::kFromLast) call.reach += keys - dims[1];
  return call;
}

template <typename DeviceContext>
void Forward(const DeviceContext& ctx, const Operands& given, DenseTensor* out,
             DenseTensor* logsumexp) {
  if (logsumexp->numel() == 0) return;
  const DenseTensor results = StandIn(ctx, out, logsumexp->dtype());
  attention::Attend(ctx, Describe(ctx, given, results, *logsumexp));
  Deliver(ctx, results, out);
}

template <typename DeviceContext>
void Backward(const DeviceContext& ctx, const Operands& given, const DenseTensor& out,
              const DenseTensor& logsumexp, const DenseTensor& out_grad, DenseTensor* query_grad,
              DenseTensor* key_grad, DenseTensor* value_grad) {
  if (out.numel() == 0) {
    for (DenseTensor* gradient : {query_grad, key_grad, value_grad}) {
      if (gradient != nullptr) Fill(ctx, 0, gradient);
    }
    return;
  }
  const DataType dtype = logsumexp.dtype();
  const DenseTensor query = StandIn(ctx, query_grad, dtype);
  const DenseTensor key = StandIn(ctx, key_grad, dtype);
  const DenseTensor value = StandIn(ctx, value_grad, dtype);
  attention::Differentiate(
      ctx, Describe(ctx, given, out, logsumexp),
      {Batched(Contiguous(ctx, out_grad, dtype)), Batched(query), Batched(key), Batched(value)});
  Deliver(ctx, query, query_grad);
  Deliver(ctx, key, key_grad);
  Deliver(ctx, value, value_grad);
}

}  // namespace

template <typename T, typename DeviceContext>
void AttentionKernel(const DeviceContext& ctx, const DenseTensor& query, const DenseTensor& key,
                     const DenseTensor& value, const DenseTensor* attn_mask, bool is_causal,
                     double scale, DenseTensor* out, DenseTensor* logsumexp) {
  // Only the gradient reads it. Empty keys and values may be too many to go through.
  if (out->numel() == 0) return Fill(ctx, 0, logsumexp);
  const Causal causal = is_causal ? Causal::kFromFirst : Causal::kNo;
  Forward(ctx, {query, key, value, attn_mask, causal, scale}, out, logsumexp);
}

template <typename T, typename DeviceContext>
void AttentionGradKernel(const DeviceContext& ctx, const DenseTensor& query, const DenseTensor& key,
                         const DenseTensor& value, const DenseTensor* attn_mask,
                         const DenseTensor& out, const DenseTensor& logsumexp,
                         const DenseTensor& out_grad, bool is_causal, double scale,
                         DenseTensor* query_grad, DenseTensor* key_grad, DenseTensor* value_grad) {
  const Causal causal = is_causal ? Causal::kFromFirst : Causal::kNo;
  Backward(ctx, {query, key, value, attn_mask, causal, scale}, out, logsumexp, out_grad, query_grad,
           key_grad, value_grad);
}

template <typename T, typename DeviceContext>
void FlashAttnKernel(const DeviceContext& ctx, const DenseTensor& q, const DenseTensor& k,
                     const DenseTensor& v, const DenseTensor* attn_mask, bool causal,
                     DenseTensor* out, DenseTensor* softmax_lse) {
  Forward(ctx, {q, k, v, attn_mask, causal ? Causal::kFromLast : Causal::kNo, 0}, out, softmax_lse);
}

template <typename T, typename DeviceContext>
void FlashAttnGradKernel(const DeviceContext& ctx, const DenseTensor& q, const DenseTensor& k,
                         const DenseTensor& v, const DenseTensor* attn_mask, const DenseTensor& out,
                         const DenseTensor& softmax_lse, const DenseTensor& out_grad, bool causal,
                         DenseTensor* q_grad, DenseTensor* k_grad, DenseTensor* v_grad) {
  Backward(ctx, {q, k, v, attn_mask, causal ? Causal::kFromLast : Causal::kNo, 0}, out, softmax_lse,
           out_grad, q_grad, k_grad, v_grad);
}

}  // namespace phi
