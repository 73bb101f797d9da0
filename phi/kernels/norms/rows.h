#pragma once

// What `layer_norm` and `rms_norm` are made of. Tensors are contiguous and not empty.

#include <cstdint>

#include "phi/kernels/norms/moments.h"
#include "phi/kernels/stand_in.h"

namespace phi::norms {

/// How each row of a matrix is normalised. The tensors have the matrix's compute dtype.
struct RowNorm {
  int64_t rows;
  int64_t length;
  double epsilon;
  /// One for each column, or absent.
  DenseTensor scale;
  DenseTensor bias;
  /// One for each row. Without `mean` it is an RMS norm, and `spread` holds the inverse of the root
  /// mean square in place of the variance.
  DenseTensor mean;
  DenseTensor spread;
};

/// The same, as the loops see it.
template <typename Number>
struct RowArrays {
  explicit RowArrays(const RowNorm& norm)
      : length(norm.length),
        epsilon(norm.epsilon),
        scale(DataOrNull<Number>(norm.scale)),
        bias(DataOrNull<Number>(norm.bias)),
        mean(DataOrNull<Number>(norm.mean)),
        spread(DataOrNull<Number>(norm.spread)) {}

  /// A row's element x is standardised to (x - centre) * factor.
  struct Standard {
    Number centre;
    Number factor;
  };

  [[gnu::always_inline]] constexpr bool is_centred() const { return mean != nullptr; }

  [[gnu::always_inline]] constexpr Standard StandardOf(const Moments& row) const {
    return {static_cast<Number>(row.mean),
            InverseDeviation(static_cast<Number>(row.variance()), epsilon)};
  }

  [[gnu::always_inline]] constexpr void Save(int64_t row, const Moments& moments) const {
    if (is_centred()) mean[row] = static_cast<Number>(moments.mean);
    spread[row] =
        is_centred() ? static_cast<Number>(moments.variance()) : StandardOf(moments).factor;
  }

  [[gnu::always_inline]] constexpr Standard Saved(int64_t row) const {
    if (!is_centred()) return {0, spread[row]};
    return {mean[row], InverseDeviation(spread[row], epsilon)};
  }

  /// With g = out_grad * scale and the standardised s, x_grad is (g - shift - s * slope) * factor.
  struct Backflow {
    Number shift;
    Number slope;
  };

  /// From the row's sums of g and of g * s.
  [[gnu::always_inline]] constexpr Backflow BackflowOf(const TwoSums& sums) const {
    const auto count = static_cast<double>(length);
    return {static_cast<Number>(is_centred() ? sums.first / count : 0),
            static_cast<Number>(sums.second / count)};
  }

  int64_t length;
  double epsilon;
  const Number* scale;
  const Number* bias;
  Number* mean;
  Number* spread;
};

/// Fills `out`, and the norm's `mean` and `spread`.
void NormalizeRows(const CPUContext& ctx, const RowNorm& norm, const DenseTensor& x,
                   DenseTensor* out);
void NormalizeRows(const GPUContext& ctx, const RowNorm& norm, const DenseTensor& x,
                   DenseTensor* out);

/// The gradients of the scale and the bias are first summed over parts of this many rows.
inline constexpr int64_t kRowsPerPart = 32;

/// `parts` is [2, parts, length], the scale's first. Either output may be null.
void DifferentiateRows(const CPUContext& ctx, const RowNorm& norm, const DenseTensor& x,
                       const DenseTensor& out_grad, DenseTensor* x_grad, DenseTensor* parts);
void DifferentiateRows(const GPUContext& ctx, const RowNorm& norm, const DenseTensor& x,
                       const DenseTensor& out_grad, DenseTensor* x_grad, DenseTensor* parts);

/// x + y + `row`, rounded once. `row` has the compute dtype, and may be absent. `sum` may be x.
void AddRows(const CPUContext& ctx, int64_t length, const DenseTensor& x, const DenseTensor* y,
             const DenseTensor& row, DenseTensor* sum);
void AddRows(const GPUContext& ctx, int64_t length, const DenseTensor& x, const DenseTensor* y,
             const DenseTensor& row, DenseTensor* sum);

}  // namespace phi::norms
