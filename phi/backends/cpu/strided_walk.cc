#include "phi/backends/cpu/strided_walk.h"

#include <algorithm>
#include <utility>

namespace phi::cpu {
namespace {

// Rows shorter than this are copied a column at a time.
constexpr int64_t kShortRow = 8;

// How far apart, in elements, the rows and the columns of a matrix are.
struct Steps {
  int64_t down;
  int64_t across;
};

template <typename T>
void CopyLine(const T* __restrict source, int64_t from, T* __restrict target, int64_t to,
              int64_t count) {
  if (to == 1 && from == 0) {
    const T value = *source;
    for (int64_t i = 0; i < count; ++i) target[i] = value;
  } else if (to == 1 && from == -1) {
    for (int64_t i = 0; i < count; ++i) target[i] = source[-i];
  } else {
#pragma GCC unroll 4
    for (int64_t i = 0; i < count; ++i) target[i * to] = source[i * from];
  }
}

template <typename T>
void CopyMatrix(const T* source, Steps from, T* target, Steps to, int64_t rows, int64_t columns) {
  if (columns < kShortRow && rows > columns) {
    std::swap(rows, columns);
    std::swap(from.down, from.across);
    std::swap(to.down, to.across);
  }
  for (int64_t row = 0; row < rows; ++row) {
    CopyLine(source + row * from.down, from.across, target + row * to.down, to.across, columns);
  }
}

}  // namespace

StridedWalk::Position StridedWalk::PositionAt(int64_t element) const {
  Position position{};
  Advance(position, element);
  return position;
}

void StridedWalk::Advance(Position& position, int64_t count) const {
  int axis = rank_ - 1;
  for (; axis > 0; --axis) {
    int64_t& index = position.index[axis];
    index += count;
    if (index < sizes_[axis]) return;
    count = index == sizes_[axis] ? 1 : index / sizes_[axis];
    index -= count * sizes_[axis];
  }
  position.index[0] += count;
}

int64_t StridedWalk::OffsetOf(int tensor, const Position& position) const {
  int64_t offset = 0;
  for (int axis = 0; axis < rank_; ++axis) offset += position.index[axis] * strides_[tensor][axis];
  return offset;
}

// Calls visit(offset in the tensor, its steps, offset in the block, rows, length) for each piece of
// a row, and for each stretch of whole rows that are evenly spaced.
template <typename Visit>
void StridedWalk::ForEachRun(int tensor, Position position, int64_t count,
                             const Visit& visit) const {
  const int down = rank_ - 2;
  const Steps steps{down >= 0 ? stride(tensor, down) : 0, row_stride(tensor)};
  for (int64_t done = 0; done < count;) {
    const int64_t length = std::min(count - done, left_in_row(position));
    const int64_t rows = down >= 0 && length == row_size()
                             ? std::min((count - done) / length, size(down) - position.index[down])
                             : 1;
    visit(OffsetOf(tensor, position), steps, done, rows, length);
    Advance(position, rows * length);
    done += rows * length;
  }
}

void StridedWalk::Gather(int tensor, const std::byte* first, DataType dtype, Position position,
                         int64_t count, std::byte* block) const {
  VisitElementSize(dtype, [&]<typename T>(T) {
    ForEachRun(tensor, position, count,
               [&](int64_t offset, Steps steps, int64_t done, int64_t rows, int64_t length) {
                 CopyMatrix(reinterpret_cast<const T*>(first) + offset, steps,
                            reinterpret_cast<T*>(block) + done, {length, 1}, rows, length);
               });
  });
}

void StridedWalk::Scatter(int tensor, std::byte* first, DataType dtype, Position position,
                          int64_t count, const std::byte* block) const {
  VisitElementSize(dtype, [&]<typename T>(T) {
    ForEachRun(tensor, position, count,
               [&](int64_t offset, Steps steps, int64_t done, int64_t rows, int64_t length) {
                 CopyMatrix(reinterpret_cast<const T*>(block) + done, {length, 1},
                            reinterpret_cast<T*>(first) + offset, steps, rows, length);
               });
  });
}

}  // namespace phi::cpu
