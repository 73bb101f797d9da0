#pragma once

#include <cstdint>

#include "phi/core/shape.h"

namespace phi::cpu {

/// Where the items of an operand's leading axes are, when those broadcast to `batch`.
class BatchOffsets {
 public:
  BatchOffsets(const Shape& batch, const Shape& dims, const Shape& strides)
      : batch_(batch), strides_(batch) {
    const int lead = batch.size() - dims.size();
    for (int axis = 0; axis < batch.size(); ++axis) {
      strides_[axis] = axis < lead || dims[axis - lead] == 1 ? 0 : strides[axis - lead];
    }
  }

  /// The offset of the operand's item for the `item`th of `batch`, in row-major order.
  int64_t operator[](int64_t item) const {
    int64_t offset = 0;
    for (int axis = batch_.size() - 1; axis >= 0; item /= batch_[axis--]) {
      offset += item % batch_[axis] * strides_[axis];
    }
    return offset;
  }

 private:
  Shape batch_;
  Shape strides_;
};

}  // namespace phi::cpu
