#pragma once

// The leaf loops of reductions: each folds one block, of one compute type, on one thread.

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/core/data_type.h"

namespace phi::cpu {

/// An associative and commutative way to combine two elements. `kSumOfSquares` squares each first.
enum class Reducer : uint8_t { kSum, kMax, kMin, kProduct, kLogSumExp, kSumOfSquares };

/// What combines the results of `reducer`.
[[gnu::always_inline]] constexpr Reducer OfResults(Reducer reducer) {
  return reducer == Reducer::kSumOfSquares ? Reducer::kSum : reducer;
}

/// `items` matrices, one after the other, whose columns are each reduced to one element. Results
/// are `width` to an item, without gaps.
struct Block {
  int64_t items;
  int64_t rows;    // At least 1.
  int64_t width;   // At most `kMaxBlockWidthBytes`.
  int64_t stride;  // From one row to the next, in elements. It is `width` if `items` > 1.
};

inline constexpr int64_t kMaxBlockWidthBytes = 4096;

/// The limit for a block whose elements are worked on in a buffer before they are folded.
inline constexpr int64_t kMaxBufferedBlockBytes = 32 << 10;

/// Calls `visit(T{})` with one of the types in which extremes are found.
template <typename Visitor>
auto VisitOrderedType(DataType dtype, Visitor visit) {
  if (dtype == DataType::UINT8) return visit(uint8_t{});
  if (dtype == DataType::INT32) return visit(int32_t{});
  if (dtype == DataType::INT64) return visit(int64_t{});
  return dtype == DataType::FLOAT32 ? visit(float{}) : visit(double{});
}

using FoldLoop = void (*)(void* out, const void* x, const Block& block);

/// `dtype` is an `AccumulatorType` of `reducer`.
template <Isa isa>
FoldLoop FindFoldLoop(Reducer reducer, DataType dtype);

/// Gives the first row at which each column holds its element of `wanted`, or a NaN.
using LocateLoop = void (*)(int32_t* rows, const void* wanted, const void* x, const Block& block);

template <Isa isa>
LocateLoop FindLocateLoop(DataType dtype);

}  // namespace phi::cpu
