#pragma once

#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi::cpu {

/// A matrix whose rows or whose columns are contiguous.
template <typename T>
struct GemmOperand {
  const T* data;
  int64_t leading;  // The step between rows, or between columns.
  bool column_major;

  const T* at(int64_t row, int64_t column) const {
    return data + (column_major ? row + column * leading : row * leading + column);
  }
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
};

/// For float and double.
template <Isa isa, typename T>
void RunGemm(const Gemm<T>& gemm);

}  // namespace phi::cpu
