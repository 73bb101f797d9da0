#pragma once

// From indices of several kinds to offsets: int64 numbers of rows, or of elements, of a flattened
// table. On a GPU, a bad index raises a fault and gives the number of rows, which picks nothing.

#include <array>
#include <cstdint>
#include <string>

#include "phi/core/text.h"
#include "phi/kernels/picks.h"

namespace phi::indexing {

/// Rows of one [num_rows, width] table at `offsets`, which it borrows.
inline Picks PicksAt(const DenseTensor& offsets, int64_t num_rows, int64_t width) {
  // The fault of the index that gave a bad offset comes first, and is the one that is reported.
  const auto describe = [](int64_t position, int64_t /*offset*/, int64_t /*num_rows*/) {
    return Concat("element ", position, " of the index lies outside the tensor");
  };
  return {offsets, {.num_rows = num_rows, .lowest = 0, .padding = -1}, describe, 1, width};
}

/// The indices of some tuples for one axis. Negative ones count from the end.
struct Coordinate {
  const void* values;
  bool is_wide;  // int64, or else int32.
  int64_t stride;
  int64_t axis_size;

  constexpr PickRule rule() const { return {axis_size, -axis_size, -1}; }

  constexpr int64_t operator[](int64_t tuple) const {
    return is_wide ? static_cast<const int64_t*>(values)[tuple * stride]
                   : static_cast<const int32_t*>(values)[tuple * stride];
  }
};

/// `count` tuples of indices into the first `length` axes of x. It borrows the indices.
struct Tuples {
  int64_t count;
  int length = 0;
  int64_t num_rows = 1;
  std::array<Coordinate, kMaxRank> coordinates = {};

  /// Takes the next axis's indices from the elements `first`, `first + stride`, ... of `index`.
  void Append(const DenseTensor& index, int64_t first, int64_t stride, int64_t axis_size) {
    const std::byte* values = count > 0 ? index.bytes() + first * SizeOf(index.dtype()) : nullptr;
    coordinates[length++] = {values, index.dtype() == DataType::INT64, stride, axis_size};
    num_rows = CheckedMultiply(num_rows, axis_size);
  }
};

/// A GPU's fault carries three numbers, so the tuple and the axis share one.
constexpr int64_t PlaceOfCoordinate(int64_t tuple, int axis) { return tuple * kMaxRank + axis; }

inline std::string DescribeBadCoordinate(int64_t place, int64_t value, int64_t size) {
  return Concat("index tuple ", place / kMaxRank, " has ", value, " for axis ", place % kMaxRank,
                " of x, which has size ", size, "; an index must be in [", -size, ", ", size, ")");
}

DenseTensor OffsetsOf(const CPUContext& ctx, const Tuples& tuples);
DenseTensor OffsetsOf(const GPUContext& ctx, const Tuples& tuples);

/// An index of a table's rank. Each of its elements names the table's element at its own position,
/// but for one axis, where it has that value.
struct Along {
  /// For that axis, whose stride is the `width`.
  Picks picks;
  /// Only dims and strides: for each element of the index, where its line of the table starts.
  DenseTensor lines;
  int64_t table_size;
};

DenseTensor OffsetsOf(const CPUContext& ctx, const Along& along);
DenseTensor OffsetsOf(const GPUContext& ctx, const Along& along);

/// Fills `out` with the elements of `table` at those offsets, and stores none of them.
void TakeAlong(const CPUContext& ctx, const Along& along, const DenseTensor& table,
               DenseTensor* out);
void TakeAlong(const GPUContext& ctx, const Along& along, const DenseTensor& table,
               DenseTensor* out);

}  // namespace phi::indexing
