#include "phi/kernels/indexing/offsets.h"

#include <algorithm>
#include <array>

#include "phi/backends/cpu/parallel.h"
#include "phi/backends/cpu/strided_walk.h"

namespace phi::indexing {
namespace {

constexpr int64_t kGrain = 4096;

// Calls `visit(i, offset)` for each element of the index. Whatever the inner loop reads is a local
// copy, since a store of opaque bytes could seem to change anything else.
template <typename Index, typename Visit>
void VisitRange(const Along& along, const cpu::StridedWalk& walk, int64_t begin, int64_t end,
                const Visit visit) {
  const auto* values = along.picks.index.data<Index>();
  const int64_t size = along.picks.rule.num_rows;
  const int64_t stride = along.picks.width;
  const int64_t step = walk.row_stride(0);
  auto position = walk.PositionAt(begin);
  for (int64_t i = begin; i < end;) {
    const int64_t length = std::min(end - i, walk.left_in_row(position));
    int64_t line = walk.OffsetOf(0, position);
    for (const int64_t stop = i + length; i < stop; ++i, line += step) {
      int64_t value = values[i];
      if (static_cast<uint64_t>(value) >= static_cast<uint64_t>(size)) [[unlikely]] {
        if (!along.picks.rule.Accepts(value)) Fail(along.picks.describe_bad_value(i, value, size));
        value += size;
      }
      visit(i, line + value * stride);
    }
    walk.Advance(position, length);
  }
}

template <typename Visit>
void VisitOffsets(const CPUContext& ctx, const Along& along, const Visit& visit) {
  if (along.picks.count() == 0) return;
  const cpu::StridedWalk walk(std::array{&along.lines});
  VisitIndexType(along.picks.index.dtype(), [&]<typename Index>(Index) {
    parallel_for(ctx, along.picks.count(), kGrain, [&](int64_t begin, int64_t end) {
      VisitRange<Index>(along, walk, begin, end, visit);
    });
  });
}

// Takes one more axis into the offsets from `begin` up to `end`.
void Descend(const Coordinate coordinate, int axis, int64_t begin, int64_t end, int64_t* offsets) {
  const PickRule rule = coordinate.rule();
  for (int64_t i = begin; i < end; ++i) {
    const int64_t value = coordinate[i];
    if (!rule.Accepts(value)) {
      Fail(DescribeBadCoordinate(PlaceOfCoordinate(i, axis), value, rule.num_rows));
    }
    offsets[i] = offsets[i] * rule.num_rows + rule.RowOf(value);
  }
}

}  // namespace

DenseTensor OffsetsOf(const CPUContext& ctx, const Tuples& tuples) {
  constexpr int64_t kBlock = 512;  // Its tuples stay in the cache from axis to axis.
  DenseTensor result = ctx.Empty({tuples.count}, DataType::INT64);
  auto* offsets = result.data<int64_t>();
  parallel_for(ctx, tuples.count, kGrain, [&](int64_t begin, int64_t end) {
    for (int64_t first = begin; first < end; first += kBlock) {
      const int64_t last = std::min(first + kBlock, end);
      std::fill(offsets + first, offsets + last, 0);
      for (int axis = 0; axis < tuples.length; ++axis) {
        Descend(tuples.coordinates[axis], axis, first, last, offsets);
      }
    }
  });
  return result;
}

DenseTensor OffsetsOf(const CPUContext& ctx, const Along& along) {
  DenseTensor result = ctx.Empty({along.picks.count()}, DataType::INT64);
  auto* offsets = result.data<int64_t>();
  VisitOffsets(ctx, along, [=](int64_t i, int64_t offset) { offsets[i] = offset; });
  return result;
}

void TakeAlong(const CPUContext& ctx, const Along& along, const DenseTensor& table,
               DenseTensor* out) {
  VisitElementSize(table.dtype(), [&]<typename T>(T) {
    const auto* source = reinterpret_cast<const T*>(table.bytes());
    auto* target = reinterpret_cast<T*>(out->bytes());
    VisitOffsets(ctx, along, [=](int64_t i, int64_t offset) { target[i] = source[offset]; });
  });
}

}  // namespace phi::indexing
