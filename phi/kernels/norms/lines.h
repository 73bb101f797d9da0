#pragma once

// What the ops with numbers for each channel are made of. A line is the elements of one channel of
// one item: the middle axis of an `AxisSplit`. Tensors are contiguous and not empty, and a table
// has a number for each line, in the compute dtype.

#include <cstdint>

#include "phi/backends/context_base.h"
#include "phi/kernels/norms/moments.h"
#include "phi/kernels/reduction_axes.h"
#include "phi/kernels/stand_in.h"

namespace phi::norms {

Buffer<Moments> MomentsOfLines(const CPUContext& ctx, const AxisSplit& split, const DenseTensor& x);
Buffer<Moments> MomentsOfLines(const GPUContext& ctx, const AxisSplit& split, const DenseTensor& x);

/// The sums of y, and of y times the lesser of x - `centre` and `ceiling`.
Buffer<TwoSums> WeighLines(const CPUContext& ctx, const AxisSplit& split, const DenseTensor& x,
                           const DenseTensor& y, const DenseTensor& centre, double ceiling);
Buffer<TwoSums> WeighLines(const GPUContext& ctx, const AxisSplit& split, const DenseTensor& x,
                           const DenseTensor& y, const DenseTensor& centre, double ceiling);

/// A function of the elements x and y, and of their line's `Coefficients`.
enum class LineForm : uint8_t {
  kAffine,     // (x - centre) * slope + offset
  kBiaffine,   // The same, plus y * gain.
  kScaled,     // x * gain
  kRectified,  // y where x > 0, and y * gain elsewhere.
};

/// The rows of a [4, lines] table. A form needs only those that it reads to be set.
template <typename Number>
struct Coefficients {
  explicit Coefficients(const DenseTensor& table)
      : centre(DataOrNull<Number>(table)),
        slope(centre + table.dims()[1]),
        offset(slope + table.dims()[1]),
        gain(offset + table.dims()[1]) {}

  Number* centre;
  Number* slope;
  Number* offset;
  Number* gain;
};

enum CoefficientRow : uint8_t { kCentre, kSlope, kOffset, kGain, kNumCoefficients };

/// For a form without y, `y` is x.
void MapLines(const CPUContext& ctx, const AxisSplit& split, LineForm form,
              const DenseTensor& coefficients, const DenseTensor& x, const DenseTensor& y,
              DenseTensor* out);
void MapLines(const GPUContext& ctx, const AxisSplit& split, LineForm form,
              const DenseTensor& coefficients, const DenseTensor& x, const DenseTensor& y,
              DenseTensor* out);

}  // namespace phi::norms
