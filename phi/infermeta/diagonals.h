#pragma once

// The geometry of diagonals and triangles, for InferMeta and the kernels alike.

#include <algorithm>
#include <cstdint>

#include "phi/core/dim.h"

namespace phi {

/// The number of elements on the diagonal `offset` of a matrix.
Dim DiagonalLength(Dim rows, Dim columns, int64_t offset);

/// The part of a matrix on and below one of its diagonals, or on and above it. It is constexpr so
/// that device code may call it.
class Triangle {
 public:
  struct Columns {
    int64_t begin;
    int64_t end;
  };

  constexpr Triangle(int64_t rows, int64_t columns, int diagonal, bool is_upper)
      : rows_(rows),
        columns_(columns),
        shift_(std::min(std::max(int64_t{diagonal} + (is_upper ? 0 : 1), -rows), columns)),
        is_upper_(is_upper) {}

  constexpr int64_t rows() const { return rows_; }
  constexpr int64_t columns() const { return columns_; }

  /// The rows that hold any of it: `num_filled_rows` of them, from the first.
  constexpr int64_t first_filled_row() const {
    return is_upper_ ? 0 : std::min(std::max<int64_t>(1 - shift_, 0), rows_);
  }
  constexpr int64_t num_filled_rows() const {
    return is_upper_ ? std::min(rows_, columns_ - shift_) : rows_ - first_filled_row();
  }

  constexpr Columns In(int64_t row) const {
    const int64_t edge = EdgeAt(row + shift_);
    return is_upper_ ? Columns{edge, columns_} : Columns{0, edge};
  }

  /// How many of its elements lie above `row`. The sizes must fit an int.
  constexpr int64_t CountAbove(int64_t row) const {
    const int64_t left_of_edges = SumOfEdgesBelow(row + shift_) - SumOfEdgesBelow(shift_);
    return is_upper_ ? row * columns_ - left_of_edges : left_of_edges;
  }

 private:
  constexpr int64_t EdgeAt(int64_t place) const {
    return std::min(std::max<int64_t>(place, 0), columns_);
  }

  constexpr int64_t SumOfEdgesBelow(int64_t place) const {
    const int64_t edge = EdgeAt(place);
    return edge * (edge - 1) / 2 + std::max<int64_t>(place - columns_, 0) * columns_;
  }

  int64_t rows_;
  int64_t columns_;
  int64_t shift_;  // Row i is divided before the column i + shift_.
  bool is_upper_;
};

}  // namespace phi
