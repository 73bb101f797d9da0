#pragma once

// The leaf loops of the softmax family, for float and double. Each works along the columns of one
// block, and every pointer is to that block's first element or first result.

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/cpu/fold.h"

namespace phi::cpu {

/// The most columns that a block may have over all its items.
inline constexpr int64_t kSoftmaxColumns = 256;

template <Isa isa, typename T>
struct SoftmaxLoops {
  static void Softmax(const Block& block, const T* x, T* out);
  static void LogSoftmax(const Block& block, const T* x, T* out);
  static void SoftmaxGrad(const Block& block, const T* out, const T* out_grad, T* x_grad);
  static void LogSoftmaxGrad(const Block& block, const T* out, const T* out_grad, T* x_grad);

  /// `loss` holds each column's score at its label on entry.
  static void HardLoss(const Block& block, const T* x, T* softmax, T* loss);
  /// `terms` is scratch with the shape of `x`.
  static void SoftLoss(const Block& block, const T* x, const T* label, T* terms, T* softmax,
                       T* loss);
  /// The same for probabilities.
  static void SoftLogLoss(const Block& block, const T* x, const T* label, T* terms, T* loss);

  /// Multiplies each column by its factor. `out` may be `x`.
  static void Scale(const Block& block, const T* x, const T* factors, T* out);
  static void SoftLossGrad(const Block& block, const T* softmax, const T* label, const T* loss_grad,
                           T* x_grad);
  static void SoftLogLossGrad(const Block& block, const T* x, const T* label, const T* loss_grad,
                              T* x_grad);
};

}  // namespace phi::cpu
