#pragma once

// The leaf loops of reductions: each folds one block, of one compute type, on one thread.

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/core/data_type.h"

namespace phi::cpu {

/// An associative and commutative way to combine two elements. fold.simd.cc defines each.
enum class Reducer : uint8_t { kSum, kMax, kMin };

/// `items` matrices, one after the other, whose columns are each reduced to one element. Results
/// are `width` to an item, without gaps.
struct Block {
  int64_t items;
  int64_t rows;    // At least 1.
  int64_t width;   // At most `kMaxBlockWidthBytes`.
  int64_t stride;  // From one row to the next, in elements. It is `width` if `items` > 1.
};

inline constexpr int64_t kMaxBlockWidthBytes = 4096;

using FoldLoop = void (*)(void* out, const void* x, const Block& block);

/// Sums have loops for int64, float32 and float64; the others also for uint8 and int32.
template <Isa isa>
FoldLoop FindFoldLoop(Reducer reducer, DataType dtype);

/// Gives the first row at which each column holds its element of `wanted`, or a NaN.
using LocateLoop = void (*)(int32_t* rows, const void* wanted, const void* x, const Block& block);

template <Isa isa>
LocateLoop FindLocateLoop(DataType dtype);

}  // namespace phi::cpu
