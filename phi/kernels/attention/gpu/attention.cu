// A block owns a tile of the rows of its result, and walks over the tiles of the other length. The
// gradient takes one kernel for the queries and one for the keys and values, so that each element
// has one writer and the bits never change.

#include "phi/kernels/attention/attention.h"

#include <algorithm>

#include "phi/kernels/attention/gpu/tiles.cuh"

namespace phi::attention {
namespace {

using namespace tiles;

// The rows that a block owns.
struct Owned {
  int64_t item;
  int64_t head;
  int64_t first;
  int64_t slab;
};

template <typename T>
gpu::Grid GridOver(int64_t items, int64_t heads, int64_t length, int64_t columns) {
  const int64_t blocks = items * heads * CeilDiv(length, kSide<T>);
  return {dim3(static_cast<unsigned>(blocks), static_cast<unsigned>(SlabsFor<T>(columns))),
          gpu::kThreads, kSharedBytes<T>};
}

// The tiles that take longest under a causal mask start first.
template <typename T>
__device__ Owned OwnedOf(int64_t heads, int64_t length, bool last_first) {
  const auto count = static_cast<unsigned>(CeilDiv(length, kSide<T>));
  const unsigned tile = blockIdx.x % count;
  const unsigned head = blockIdx.x / count;
  return {head / heads, head % heads, int64_t{last_first ? count - 1 - tile : tile} * kSide<T>,
          blockIdx.y};
}

template <typename T>
__device__ Rows<T> RowsOf(const Heads<T>& x, int64_t item, int64_t head, int64_t first,
                          int64_t length) {
  return {x.at(item, head, first), length - first, x.size, x.row_step};
}

template <typename T>
__device__ __forceinline__ T ScoreOf(const Arrays<T>& call, T dot, int64_t item, int64_t head,
                                     int64_t query, int64_t key) {
  if (query >= call.queries || key >= call.KeysSeenBy(query)) return -kInfinity<T>;
  const T score = dot * call.scale;
  return call.mask == nullptr ? score : call.Masked(score, item, head, query, key);
}

template <typename T>
__device__ int64_t KeysSeenByTile(const Arrays<T>& call, int64_t first) {
  return call.KeysSeenBy(std::min(first + kSide<T>, call.queries) - 1);
}

template <typename T>
__global__ void __launch_bounds__(gpu::kThreads)
    AttendTiles(const __grid_constant__ Arrays<T> call) {
  const Owned own = OwnedOf<T>(call.heads, call.queries, true);
  const int64_t key_head = own.head / call.group();
  const Rows<T> queries = RowsOf(call.query, own.item, own.head, own.first, call.queries);
  const int64_t seen = KeysSeenByTile(call, own.first);
  Slab<T> sums;
  T peaks[kPatch<T>];
  T totals[kPatch<T>] = {};  // Of the thread's own columns.
#pragma unroll
  for (T& peak : peaks) peak = kLowestPeak<T>;
  for (int64_t first = 0; first < seen; first += kSide<T>) {
    Patch<T> weights = Dots(queries, RowsOf(call.key, own.item, key_head, first, seen));
#pragma unroll
    for (int i = 0; i < kPatch<T>; ++i) {
      T peak = peaks[i];
#pragma unroll
      for (int j = 0; j < kPatch<T>; ++j) {
        weights.at[i][j] = ScoreOf(call, weights.at[i][j], own.item, own.head, own.first + RowOf(i),
                                   first + ColumnOf(j));
        peak = std::fmax(peak, weights.at[i][j]);
      }
      peak = gpu::TeamReduce(peak, [](T a, T b) { return std::fmax(a, b); }, kTeam);
      const T keep = std::exp(peaks[i] - peak);
      peaks[i] = peak;
      totals[i] *= keep;
      ScaleRow(i, keep, sums);
#pragma unroll
      for (T& weight : weights.at[i]) {
        weight = std::exp(weight - peak);
        totals[i] += weight;
      }
    }
    AddProduct(weights, RowsOf(call.value, own.item, key_head, first, seen), own.slab, sums);
  }
#pragma unroll
  for (int i = 0; i < kPatch<T>; ++i) {
    const T total = gpu::TeamReduce(totals[i], [](T a, T b) { return a + b; }, kTeam);
    ScaleRow(i, total == 0 ? 0 : 1 / total, sums);
    if (own.slab > 0 || ColumnOf(0) > 0 || RowOf(i) >= queries.count) continue;
    call.logsumexp[call.IndexOf(own.item, own.head, own.first + RowOf(i))] =
        total == 0 ? kInfinity<T> : peaks[i] + std::log(total);
  }
  Write(sums, own.slab, RowsOf(call.out, own.item, own.head, own.first, call.queries));
}

template <typename T>
struct Backward : Arrays<T> {
  // Turns the dot product of a query and a key into their weight, and the gradient of that weight
  // into that of the dot product.
  __device__ __forceinline__ void Recompute(int64_t item, int64_t head, int64_t row, int64_t column,
                                            T& weight, T& slope) const {
    const int64_t index = this->IndexOf(item, head, std::min(row, this->queries - 1));
    weight = std::exp(ScoreOf<T>(*this, weight, item, head, row, column) - this->logsumexp[index]);
    slope = weight * (slope - dots[index]) * this->scale;
  }

  Heads<T> out_grad;
  Heads<T> query_grad;
  Heads<T> key_grad;
  Heads<T> value_grad;
  T* dots;  // Of each row of `out` with its gradient, laid out as `logsumexp`.
};

template <typename T>
__global__ void DotOutputs(const __grid_constant__ Backward<T> call) {
  for (const int64_t index : gpu::GridRange(call.items * call.heads * call.queries, kTeam)) {
    const int64_t head = index / call.queries;
    const int64_t row = index % call.queries;
    const T* out = call.out.at(head / call.heads, head % call.heads, row);
    const T* gradient = call.out_grad.at(head / call.heads, head % call.heads, row);
    T dot = 0;
    for (int64_t i = ColumnOf(0); i < call.out.size; i += kTeam) {
      dot = std::fma(out[i], gradient[i], dot);
    }
    dot = gpu::TeamReduce(dot, [](T a, T b) { return a + b; }, kTeam);
    if (ColumnOf(0) == 0) call.dots[index] = dot;
  }
}

template <typename T>
__global__ void __launch_bounds__(gpu::kThreads)
    DifferentiateQueries(const __grid_constant__ Backward<T> call) {
  const Owned own = OwnedOf<T>(call.heads, call.queries, true);
  const auto owned = [&](const Heads<T>& x) {
    return RowsOf(x, own.item, own.head, own.first, call.queries);
  };
  const int64_t key_head = own.head / call.group();
  const int64_t seen = KeysSeenByTile<T>(call, own.first);
  Slab<T> sums;
  for (int64_t first = 0; first < seen; first += kSide<T>) {
    const Rows<T> keys = RowsOf(call.key, own.item, key_head, first, seen);
    Patch<T> weights = Dots(owned(call.query), keys);
    Patch<T> slopes =
        Dots(owned(call.out_grad), RowsOf(call.value, own.item, key_head, first, seen));
#pragma unroll
    for (int k = 0; k < kPatch<T> * kPatch<T>; ++k) {
      const int i = k / kPatch<T>;
      const int j = k % kPatch<T>;
      call.Recompute(own.item, own.head, own.first + RowOf(i), first + ColumnOf(j),
                     weights.at[i][j], slopes.at[i][j]);
    }
    AddProduct(slopes, keys, own.slab, sums);
  }
  Write(sums, own.slab, owned(call.query_grad));
}

// Here a tile has a row for each key.
template <typename T>
__global__ void __launch_bounds__(gpu::kThreads)
    DifferentiateKeys(const __grid_constant__ Backward<T> call) {
  const Owned own = OwnedOf<T>(call.key_heads, call.keys, false);
  const auto owned = [&](const Heads<T>& x) {
    return RowsOf(x, own.item, own.head, own.first, call.keys);
  };
  const int64_t first_to_see = std::max<int64_t>(own.first - call.reach + 1, 0);
  Slab<T> key_sums;
  Slab<T> value_sums;
  for (int64_t head = own.head * call.group(); head < (own.head + 1) * call.group(); ++head) {
    for (int64_t first = first_to_see; first < call.queries; first += kSide<T>) {
      const Rows<T> queries = RowsOf(call.query, own.item, head, first, call.queries);
      const Rows<T> incoming = RowsOf(call.out_grad, own.item, head, first, call.queries);
      Patch<T> weights = Dots(owned(call.key), queries);
      Patch<T> slopes = Dots(owned(call.value), incoming);
#pragma unroll
      for (int k = 0; k < kPatch<T> * kPatch<T>; ++k) {
        const int i = k / kPatch<T>;
        const int j = k % kPatch<T>;
        call.Recompute(own.item, head, first + ColumnOf(j), own.first + RowOf(i), weights.at[i][j],
                       slopes.at[i][j]);
      }
      AddProduct(weights, incoming, own.slab, value_sums);
      AddProduct(slopes, queries, own.slab, key_sums);
    }
  }
  Write(key_sums, own.slab, owned(call.key_grad));  // An absent gradient has no columns.
  Write(value_sums, own.slab, owned(call.value_grad));
}

}  // namespace

void Attend(const GPUContext& ctx, const Attention& call) {
  VisitComputeType(call.out.dtype(), [&]<typename T>(T) {
    const Arrays<T> arrays(call);
    gpu::launch(ctx, GridOver<T>(arrays.items, arrays.heads, arrays.queries, arrays.out.size),
                AttendTiles<T>, arrays);
  });
}

void Differentiate(const GPUContext& ctx, const Attention& call, const Gradients& gradients) {
  VisitComputeType(call.out.dtype(), [&]<typename T>(T) {
    const Buffer<T> dots = ctx.Scratch<T>(call.logsumexp.numel());
    const Backward<T> arrays{Arrays<T>(call),           Heads<T>(gradients.out),
                             Heads<T>(gradients.query), Heads<T>(gradients.key),
                             Heads<T>(gradients.value), dots.data()};
    gpu::launch(ctx, gpu::GridFor(ctx, dots.size() * kTeam), DotOutputs<T>, arrays);
    if (arrays.query_grad.size > 0) {
      gpu::launch(ctx, GridOver<T>(arrays.items, arrays.heads, arrays.queries, arrays.query.size),
                  DifferentiateQueries<T>, arrays);
    }
    if (const int64_t columns = std::max(arrays.key_grad.size, arrays.value_grad.size);
        columns > 0) {
      gpu::launch(ctx, GridOver<T>(arrays.items, arrays.key_heads, arrays.keys, columns),
                  DifferentiateKeys<T>, arrays);
    }
  });
}

}  // namespace phi::attention
