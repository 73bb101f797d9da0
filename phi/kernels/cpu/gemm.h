#pragma once

#include <cstddef>
#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi::cpu {

/// A matrix whose rows or whose columns are contiguous.
template <typename T>
struct GemmOperand {
  const T* data;
  int64_t leading;  // The step between rows, or between columns.
  bool column_major;

  [[gnu::always_inline]] int64_t down() const { return column_major ? 1 : leading; }
  [[gnu::always_inline]] int64_t across() const { return column_major ? leading : 1; }

  [[gnu::always_inline]] const T* at(int64_t row, int64_t column) const {
    return data + row * down() + column * across();
  }
  [[gnu::always_inline]] GemmOperand From(int64_t row, int64_t column) const {
    return {at(row, column), leading, column_major};
  }
  [[gnu::always_inline]] GemmOperand Transposed() const { return {data, leading, !column_major}; }
};

/// c = a b, on the calling thread. a is m x k, b is k x n, and c is row-major. No size is 0.
template <typename T>
struct Gemm {
  int64_t m;
  int64_t n;
  int64_t k;
  GemmOperand<T> a;
  GemmOperand<T> b;
  T* c;
  int64_t c_leading;
  bool accumulate = false;  // c += a b
};

/// With k, the method fixes the order of each sum. So rows and columns that are computed apart
/// have the bits of the whole product, if they are given its method.
enum class GemmMethod : uint8_t {
  kTiles,    // Tiles of c in registers, over blocks of b that are packed to fit the cache.
  kSlabs,    // The same for a low a, over shallow blocks, which come from memory faster.
  kRows,     // The same for an a too low to pay for packing.
  kColumns,  // `kRows` on the transposes, for a column-major a times a vector.
  kDots,     // Dot products of many contiguous lines with a few others.
};

/// The rows of a.
inline constexpr int64_t kMostForSlabs = 48;
inline constexpr int64_t kMostForRows = 12;

template <typename T>
[[gnu::always_inline]] inline GemmMethod MethodFor(const Gemm<T>& gemm) {
  const auto is_few = [&](int64_t lines) { return lines <= 4 && gemm.k >= 32; };
  if (gemm.a.across() == 1 && is_few(gemm.n)) return GemmMethod::kDots;
  if (gemm.b.down() == 1 && (is_few(gemm.m) || (gemm.m <= 16 && gemm.k >= 256))) {
    return GemmMethod::kDots;
  }
  if (gemm.a.column_major && gemm.n == 1 && gemm.c_leading == 1) return GemmMethod::kColumns;
  if (gemm.b.column_major || gemm.n < 128 || gemm.k < 128) return GemmMethod::kTiles;
  if (gemm.m <= kMostForRows) return GemmMethod::kRows;
  return gemm.m <= kMostForSlabs && gemm.n >= 512 ? GemmMethod::kSlabs : GemmMethod::kTiles;
}

/// With this much memory to pack into, a large product runs a few percent faster.
inline constexpr int64_t kGemmWorkspaceBytes = (384 << 10) + 64;

/// For float and double. It allocates nothing: without a `workspace`, it takes 96 KiB of stack.
template <Isa isa, typename T>
void RunGemm(const Gemm<T>& gemm, GemmMethod method, std::byte* workspace);

template <Isa isa, typename T>
void RunGemm(const Gemm<T>& gemm) {
  RunGemm<isa>(gemm, MethodFor(gemm), nullptr);
}

}  // namespace phi::cpu
