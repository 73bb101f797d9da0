#include "phi/kernels/scan/cpu/running_sum.h"

#include "phi/backends/cpu/simd/target.h"

namespace phi::scan {
namespace {

template <int rows, typename T>
HWY_INLINE void AddRows(const T* x, T* out, int64_t pitch, int64_t width, double* sums) {
#pragma GCC ivdep
  for (int64_t i = 0; i < width; ++i) {
    double sum = sums[i];
    T results[rows];
#pragma GCC unroll 4
    for (int row = 0; row < rows; ++row) results[row] = static_cast<T>(sum += x[row * pitch + i]);
#pragma GCC unroll 4
    for (int row = 0; row < rows; ++row) out[row * pitch + i] = results[row];
    sums[i] = sum;
  }
}

}  // namespace

template <Isa isa, typename T>
void RunningColumnSums(const T* x, T* out, int64_t rows, int64_t pitch, int64_t width,
                       double* sums) {
  int64_t row = 0;
  for (; row + 4 <= rows; row += 4)
    AddRows<4>(x + row * pitch, out + row * pitch, pitch, width, sums);
  for (; row < rows; ++row) AddRows<1>(x + row * pitch, out + row * pitch, pitch, width, sums);
}

// Four terms are summed among themselves, so that only one addition in four waits for the last.
template <Isa isa, typename T, int step>
void RunningSum(const T* x, T* out, int64_t count) {
  using Terms [[gnu::vector_size(4 * sizeof(T))]] = T;
  using Sums [[gnu::vector_size(4 * sizeof(double))]] = double;
  constexpr int kLowest = step > 0 ? 0 : -3;
  const Sums zero = {};
  Sums total = zero;
  int64_t i = 0;
  for (; i + 4 <= count; i += 4) {
    const T* four = x + i * step + kLowest;
    Sums sums = {four[0], four[1], four[2], four[3]};
    if constexpr (step > 0) {
      sums += __builtin_shufflevector(zero, sums, 0, 4, 2, 6);
      sums += __builtin_shufflevector(zero, sums, 0, 1, 5, 5);
    } else {
      sums += __builtin_shufflevector(sums, zero, 1, 5, 3, 7);
      sums += __builtin_shufflevector(sums, zero, 2, 2, 6, 7);
    }
    const Terms rounded = __builtin_convertvector(total + sums, Terms);
    __builtin_memcpy(out + i * step + kLowest, &rounded, sizeof(rounded));
    total += sums[3 + kLowest];
  }
  for (double sum = total[0]; i < count; ++i) {
    sum += x[i * step];
    out[i * step] = static_cast<T>(sum);
  }
}

template void RunningColumnSums<simd::kIsa>(const float*, float*, int64_t, int64_t, int64_t,
                                            double*);
template void RunningColumnSums<simd::kIsa>(const double*, double*, int64_t, int64_t, int64_t,
                                            double*);
template void RunningSum<simd::kIsa, float, 1>(const float*, float*, int64_t);
template void RunningSum<simd::kIsa, float, -1>(const float*, float*, int64_t);
template void RunningSum<simd::kIsa, double, 1>(const double*, double*, int64_t);
template void RunningSum<simd::kIsa, double, -1>(const double*, double*, int64_t);

}  // namespace phi::scan
