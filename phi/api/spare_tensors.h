#pragma once

#include <array>
#include <cstdint>

#include "phi/api/tensor.h"

namespace phi {

/// Small dense tensors that one thread has dropped, kept whole. Taking a header and its storage
/// apart and building them again would be a large part of a small op.
///
/// It is trivially destructible, so that using it needs no guard, even while the thread is ending.
class SpareTensors {
 public:
  /// A contiguous CPU tensor with this metadata and no LoD, whose `count` elements are unwritten
  /// and fit inline. It is undefined if there is no spare.
  Tensor Take(const TensorMeta& meta, DataType dtype, int64_t count) {
    Tensor tensor;
    if (size_ == 0) [[unlikely]] {
      if (!is_opened_) Open();
      return tensor;
    }
    tensor.impl_ = Ref<Tensor::Impl>::Revive(spares_[--size_]);
    *tensor.impl_->meta = meta;
    tensor.impl_->meta->dtype = dtype;
    std::get_if<DenseTensor>(&tensor.impl_->tensor)->ReuseInlineStorage(count);
    return tensor;
  }

 private:
  friend struct Tensor::Impl;

  static constexpr int kMost = 8;

  /// Takes over a tensor that has no owner left, if it will do as a spare and there is room.
  inline bool Keep(Tensor::Impl* impl);
  /// Makes room, until the thread ends.
  void Open();

  std::array<Tensor::Impl*, kMost> spares_{};
  int size_ = 0;
  int capacity_ = 0;
  bool is_opened_ = false;
};

}  // namespace phi
