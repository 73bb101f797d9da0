#pragma once

#include <cstdint>
#include <variant>

#include "phi/kernels/reduction_axes.h"
#include "phi/kernels/scan/rules.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::scan {

/// The rules that each back end is built for.
using Rule =
    std::variant<Running<Sum, float>, Running<Sum, double>, Running<Sum, int32_t>,
                 Running<Sum, int64_t>, Running<Product, float>, Running<Product, double>,
                 Running<Product, int64_t>, Running<LogSum, float>, Running<LogSum, double>,
                 RunningExtreme<float>, RunningExtreme<double>, RunningExtreme<int64_t>,
                 ProductSlopes<float>, ProductSlopes<double>, LogSumSlopes<float>,
                 LogSumSlopes<double>, ExtremeSlopes<float>, ExtremeSlopes<double>>;

/// The lines of a contiguous tensor, and the direction in which to go along them.
struct Lines {
  AxisSplit split;
  bool reverse = false;

  Lines Backwards() const { return {split, !reverse}; }

  /// The element that comes after `step` others in a line.
  constexpr At Find(int64_t item, int64_t step, int64_t column) const {
    const int64_t index = reverse ? split.length - 1 - step : step;
    return {(item * split.length + index) * split.inner + column, index};
  }
};

/// Runs `rule` along each line. What it writes overlaps nothing that it reads at another element.
void Scan(const CPUContext& ctx, const Lines& lines, const Rule& rule);
void Scan(const GPUContext& ctx, const Lines& lines, const Rule& rule);

}  // namespace phi::scan
