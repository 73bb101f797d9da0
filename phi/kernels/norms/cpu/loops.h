#pragma once

// The leaf loops of the normalisations, for float and double.

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/cpu/fold.h"
#include "phi/kernels/norms/groups.h"
#include "phi/kernels/norms/lines.h"
#include "phi/kernels/norms/rows.h"

namespace phi::norms {

/// Each works on the rows from `begin` up to `end`. Pointers are to row 0.
template <Isa isa, typename T>
struct RowLoops {
  static void Normalize(RowArrays<T> norm, int64_t begin, int64_t end, const T* x, T* out);
  static void InputGradient(RowArrays<T> norm, int64_t begin, int64_t end, const T* x,
                            const T* out_grad, T* x_grad);
  /// Sets a row of each of the last two to the sums over these rows.
  static void ParameterGradients(RowArrays<T> norm, int64_t begin, int64_t end, const T* x,
                                 const T* out_grad, T* scale_grad, T* bias_grad);
  static void Add(int64_t length, int64_t begin, int64_t end, const T* x, const T* y, const T* row,
                  T* sum);
};

/// Each works on the columns of a block, which are lines or pieces of them. Pointers are to the
/// block's first element, or to what belongs to its first line.
template <Isa isa, typename T>
struct LineLoops {
  static void FindMoments(const cpu::Block& block, const T* x, Moments* moments);
  static void Weigh(const cpu::Block& block, const T* x, const T* y, const T* centre, T ceiling,
                    TwoSums* sums);
  static void Map(const cpu::Block& block, LineForm form, const Coefficients<T>& coefficients,
                  int64_t first_line, const T* x, const T* y, T* out);
};

/// Normalises the groups from `begin` up to `end`, whose lines are adjacent runs of x.
template <Isa isa, typename T>
void NormalizeAdjacent(GroupArrays<T> norm, int64_t begin, int64_t end, const T* x, T* out);

}  // namespace phi::norms
