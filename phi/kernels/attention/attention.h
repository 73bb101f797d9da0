#pragma once

// Attention a tile of scores at a time, with a running softmax, and a gradient that computes the
// scores again. The method is from Dao, "FlashAttention-2" (2023). No back end keeps the scores, so
// memory is linear in the length.

#include <cstdint>
#include <limits>

#include "phi/kernels/stand_in.h"

namespace phi::attention {

/// Tensors are float32 or float64 alike. There is at least one item, head and query.
struct Attention {
  /// [items, length, heads, size], with adjacent elements along the last axis.
  DenseTensor query;
  DenseTensor key;
  DenseTensor value;
  DenseTensor out;
  /// Contiguous [items, heads, queries]. It is inf for a query that sees no key.
  DenseTensor logsumexp;
  /// [items, heads, queries, keys] with any strides, or absent. It may be bool.
  DenseTensor mask;
  double scale;
  /// Query i sees the keys before i + `reach`.
  int64_t reach;
};

/// Contiguous, and like what they are the gradients of. Only `out` is never absent.
struct Gradients {
  DenseTensor out;
  DenseTensor query;
  DenseTensor key;
  DenseTensor value;
};

/// A tensor of [items, length, heads, size], as the loops see it.
template <typename T>
struct Heads {
  explicit Heads(const DenseTensor& x) : data(DataOrNull<T>(x)) {
    if (!x.initialized()) return;
    const Shape strides = x.strides();
    item_step = strides[0];
    row_step = strides[1];
    head_step = strides[2];
    size = x.dims()[3];
  }

  [[gnu::always_inline]] constexpr T* at(int64_t item, int64_t head, int64_t row) const {
    return data + (item * item_step + head * head_step + row * row_step);
  }

  T* data;
  int64_t item_step = 0;
  int64_t row_step = 0;
  int64_t head_step = 0;
  int64_t size = 0;
};

template <typename T>
inline constexpr T kInfinity = std::numeric_limits<T>::infinity();

/// What a query's greatest score starts as. It is finite, so that a hidden key gets the weight 0
/// even where the query has seen no other.
template <typename T>
inline constexpr T kLowestPeak = std::numeric_limits<T>::lowest();

/// An `Attention`, as the loops see it.
template <typename T>
struct Arrays {
  explicit Arrays(const Attention& call)
      : query(call.query),
        key(call.key),
        value(call.value),
        out(call.out),
        logsumexp(DataOrNull<T>(call.logsumexp)),
        items(call.query.dims()[0]),
        heads(call.query.dims()[2]),
        key_heads(call.key.dims()[2]),
        queries(call.query.dims()[1]),
        keys(call.key.dims()[1]),
        reach(call.reach),
        scale(static_cast<T>(call.scale)) {
    if (!call.mask.initialized()) return;
    mask = call.mask.bytes();
    mask_is_bool = call.mask.dtype() == DataType::BOOL;
    for (int axis = 0; axis < 4; ++axis) mask_steps[axis] = call.mask.strides()[axis];
  }

  /// How many neighbouring heads share a head of keys and values.
  [[gnu::always_inline]] constexpr int64_t group() const { return heads / key_heads; }

  [[gnu::always_inline]] constexpr int64_t KeysSeenBy(int64_t row) const {
    return row + reach < 0 ? 0 : row + reach < keys ? row + reach : keys;
  }

  /// The place of a head's query in `logsumexp`.
  [[gnu::always_inline]] constexpr int64_t IndexOf(int64_t item, int64_t head, int64_t row) const {
    return (item * heads + head) * queries + row;
  }

  /// A score with the mask applied. There must be one.
  [[gnu::always_inline]] constexpr T Masked(T score, int64_t item, int64_t head, int64_t row,
                                            int64_t column) const {
    const int64_t at =
        item * mask_steps[0] + head * mask_steps[1] + row * mask_steps[2] + column * mask_steps[3];
    if (!mask_is_bool) return score + static_cast<const T*>(mask)[at];
    return static_cast<const uint8_t*>(mask)[at] != 0 ? score : -kInfinity<T>;
  }

  Heads<T> query;
  Heads<T> key;
  Heads<T> value;
  Heads<T> out;
  T* logsumexp;
  int64_t items;
  int64_t heads;
  int64_t key_heads;
  int64_t queries;
  int64_t keys;
  int64_t reach;
  T scale;
  const void* mask = nullptr;
  bool mask_is_bool = false;
  int64_t mask_steps[4] = {};
};

/// Fills `out` and `logsumexp`.
void Attend(const CPUContext& ctx, Attention call);
void Attend(const GPUContext& ctx, const Attention& call);

void Differentiate(const CPUContext& ctx, Attention call, const Gradients& gradients);
void Differentiate(const GPUContext& ctx, const Attention& call, const Gradients& gradients);

}  // namespace phi::attention
