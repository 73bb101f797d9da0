#include "phi/backends/cpu/strided_walk.h"

#include <algorithm>

namespace phi::cpu {

StridedWalk::StridedWalk(std::span<const DenseTensor* const> tensors) {
  const Shape& dims = tensors[0]->dims();
  const size_t count = tensors.size();
  for (size_t t = 0; t < count; ++t) {
    const DenseTensor& tensor = *tensors[t];
    const Shape strides = tensor.strides();
    const int lead = dims.size() - tensor.rank();
    for (int axis = 0; axis < dims.size(); ++axis) {
      const bool broadcast = axis < lead || tensor.dims()[axis - lead] == 1;
      strides_[t][axis] = broadcast ? 0 : strides[axis - lead];
    }
  }
  for (int axis = 0; axis < dims.size(); ++axis) {
    if (dims[axis] == 1) continue;
    const auto continues = [&](const auto& strides) {
      return strides[rank_ - 1] == strides[axis] * dims[axis];
    };
    if (rank_ > 0 && std::all_of(strides_.begin(), strides_.begin() + count, continues)) {
      sizes_[rank_ - 1] *= dims[axis];
    } else {
      sizes_[rank_++] = dims[axis];
    }
    for (size_t t = 0; t < count; ++t) strides_[t][rank_ - 1] = strides_[t][axis];
  }
  if (rank_ == 0) {
    sizes_[rank_++] = 1;
    for (size_t t = 0; t < count; ++t) strides_[t][0] = 1;
  }
}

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

bool StridedWalk::IsSequential(int tensor) const {
  int64_t expected = 1;
  for (int axis = rank_ - 1; axis >= 0; expected *= sizes_[axis--]) {
    if (strides_[tensor][axis] != expected) return false;
  }
  return true;
}

bool StridedWalk::IsConstant(int tensor) const {
  return row_stride(tensor) == 0 && RepeatsRow(tensor);
}

bool StridedWalk::RepeatsRow(int tensor) const {
  const auto& strides = strides_[tensor];
  return std::all_of(strides.begin(), strides.begin() + rank_ - 1,
                     [](int64_t s) { return s == 0; });
}

// Calls visit(offset in the tensor, offset in the block, length) for each piece of a row.
template <typename Visit>
void StridedWalk::ForEachRun(int tensor, Position position, int64_t count,
                             const Visit& visit) const {
  for (int64_t done = 0; done < count;) {
    const int64_t length = std::min(count - done, left_in_row(position));
    visit(OffsetOf(tensor, position), done, length);
    Advance(position, length);
    done += length;
  }
}

void StridedWalk::Gather(int tensor, const std::byte* first, DataType dtype, Position position,
                         int64_t count, std::byte* block) const {
  const int64_t step = row_stride(tensor);
  VisitElementSize(dtype, [&]<typename T>(T) {
    ForEachRun(tensor, position, count, [&](int64_t offset, int64_t done, int64_t length) {
      const T* source = reinterpret_cast<const T*>(first) + offset;
      T* target = reinterpret_cast<T*>(block) + done;
      if (step == 0) {
        const T value = *source;
        for (int64_t i = 0; i < length; ++i) target[i] = value;
      } else {
        for (int64_t i = 0; i < length; ++i) target[i] = source[i * step];
      }
    });
  });
}

void StridedWalk::Scatter(int tensor, std::byte* first, DataType dtype, Position position,
                          int64_t count, const std::byte* block) const {
  const int64_t step = row_stride(tensor);
  VisitElementSize(dtype, [&]<typename T>(T) {
    ForEachRun(tensor, position, count, [&](int64_t offset, int64_t done, int64_t length) {
      const T* source = reinterpret_cast<const T*>(block) + done;
      T* target = reinterpret_cast<T*>(first) + offset;
      for (int64_t i = 0; i < length; ++i) target[i * step] = source[i];
    });
  });
}

}  // namespace phi::cpu
