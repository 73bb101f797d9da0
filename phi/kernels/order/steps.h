#pragma once

// The steps around a sort, for both back ends. Each does the work of one position, and no two
// positions write the same element. One that can meet a bad value returns whether all was well, and
// has a `kDescribe`. They are constexpr so that device code may call them.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <variant>

#include "phi/backends/gpu/divider.h"
#include "phi/core/text.h"
#include "phi/kernels/order/keys.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::order {

using gpu::Divider;

/// Takes `count` elements from each row.
template <typename T>
struct Take {
  const T* rows;
  int64_t length;
  const int64_t* indices;
  Divider count;
  T* out;

  constexpr void operator()(int64_t i) const {
    out[i] = rows[count.Divide(i).quotient * length + indices[i]];
  }
};

inline std::string DescribeBadPlace(int64_t position, int64_t /*b*/, int64_t /*c*/) {
  return Concat("element ", position, " of indices is beyond the axis of x");
}

/// Puts [outer, count, inner] values at their distinct indices in [outer, length, inner].
template <typename T>
struct Put {
  static constexpr auto kDescribe = DescribeBadPlace;

  const T* values;
  const int64_t* indices;
  Divider count;
  Divider inner;
  int64_t length;
  T* out;

  constexpr bool operator()(int64_t i) const {
    if (indices[i] < 0 || indices[i] >= length) return false;
    const auto [row, column] = inner.Divide(i);
    out[(count.Divide(row).quotient * length + indices[i]) * inner.divisor() + column] = values[i];
    return true;
  }
};

/// Looks for `count` values in each sorted row.
template <typename T>
struct Search {
  const T* rows;
  int64_t length;
  const T* values;
  Divider count;
  bool right;
  int64_t* out;

  constexpr void operator()(int64_t i) const {
    const T* row = rows + count.Divide(i).quotient * length;
    out[i] = right ? CountBefore<true>(row, length, values[i])
                   : CountBefore<false>(row, length, values[i]);
  }
};

/// In sorted rows, gives the last of each run of equal elements the run's length, and the others 0.
template <typename T>
struct MeasureRuns {
  const T* rows;
  Divider length;
  int64_t* out;

  constexpr void operator()(int64_t i) const {
    const int64_t index = length.Divide(i).remainder;
    if (index + 1 < length.divisor() && rows[i + 1] == rows[i]) {
      out[i] = 0;
    } else if (index == 0 || rows[i - 1] != rows[i]) {
      out[i] = 1;
    } else {
      out[i] = index + 1 - CountBefore<false>(rows + i - index, index, rows[i]);
    }
  }
};

/// Marks with 1 each column of a matrix that differs from the one before it.
template <typename T>
struct MarkChanges {
  const T* matrix;
  int64_t rows;
  int64_t columns;
  int64_t* marks;

  constexpr void operator()(int64_t i) const {
    bool differs = false;
    for (int64_t at = i; i > 0 && at < rows * columns; at += columns) {
      differs |= matrix[at] != matrix[at - 1];
    }
    marks[i] = differs ? 1 : 0;
  }
};

/// From the number of the run that each item is in, finds where the runs start.
struct ListRuns {
  const int64_t* runs;
  const int64_t* sources;  // Where each item stood at first, or null if none has moved.
  int64_t count;
  int64_t* starts;   // Ends with `count`.
  int64_t* firsts;   // The source of each run's first item.
  int64_t* inverse;  // The run of each source; may be null.

  constexpr void operator()(int64_t i) const {
    const int64_t run = runs[i];
    const int64_t source = sources != nullptr ? sources[i] : i;
    if (inverse != nullptr) inverse[source] = run;
    if (i == count - 1) starts[run + 1] = count;
    if (i > 0 && runs[i - 1] == run) return;
    starts[run] = i;
    firsts[run] = source;
  }
};

struct CountRuns {
  const int64_t* starts;
  int64_t* counts;

  constexpr void operator()(int64_t i) const { counts[i] = starts[i + 1] - starts[i]; }
};

/// Equal bins between two limits, or within 1 of them if they are the same.
struct Bins {
  const double* limits;
  int32_t count;

  constexpr double low() const { return limits[0] - margin(); }
  constexpr double high() const { return limits[1] + margin(); }
  constexpr double margin() const { return limits[0] == limits[1] ? 1 : 0; }
};

// NOLINTNEXTLINE(modernize-use-string-view): the type that `NewFault` takes.
inline std::string DescribeBadRange(int64_t /*a*/, int64_t /*b*/, int64_t /*c*/) {
  return "the range of input is not finite; give min and max";
}

/// What is in no bin gets the number after the last.
template <typename T>
struct FindBin {
  static constexpr auto kDescribe = DescribeBadRange;

  const T* values;
  Bins bins;
  int32_t* out;

  constexpr bool operator()(int64_t i) const {
    const double low = bins.low();
    const double high = bins.high();
    const double value = values[i];
    const double place = std::min(bins.count - 1.0, (value - low) * bins.count / (high - low));
    out[i] = value >= low && value <= high ? static_cast<int32_t>(place) : bins.count;
    return high - low <= std::numeric_limits<double>::max();
  }
};

struct FindDensity {
  const double* tallies;
  const double* total;
  Bins bins;
  float* out;

  constexpr void operator()(int64_t i) const {
    out[i] = static_cast<float>(tallies[i] / *total * bins.count / (bins.high() - bins.low()));
  }
};

/// The steps that each back end is built for.
using Step = std::variant<Take<int32_t>, Take<int64_t>, Take<float>, Take<double>, Put<float>,
                          Put<double>, Search<int32_t>, Search<int64_t>, Search<float>,
                          Search<double>, MeasureRuns<int32_t>, MeasureRuns<int64_t>,
                          MeasureRuns<float>, MeasureRuns<double>, MarkChanges<int32_t>,
                          MarkChanges<int64_t>, MarkChanges<float>, MarkChanges<double>, ListRuns,
                          CountRuns, FindBin<float>, FindBin<double>, FindDensity>;

template <typename S>
concept Fallible = requires { S::kDescribe; };

/// Takes `step` at each position below `count`.
void ForEach(const CPUContext& ctx, int64_t count, const Step& step);
void ForEach(const GPUContext& ctx, int64_t count, const Step& step);

}  // namespace phi::order
