#include "phi/api/spare_tensors.h"

#include "phi/api/thread_state.h"
#include "phi/core/sanitizer.h"

namespace phi {

void SpareTensors::Open() {
  struct Closer {
    ~Closer() {
      spares.capacity_ = 0;
      while (spares.size_ > 0) delete spares.spares_[--spares.size_];
    }
    SpareTensors& spares;
  };
  thread_local const Closer closer{*this};
  is_opened_ = true;
  capacity_ = kAddressSanitizer ? 0 : kMost;
}

inline bool SpareTensors::Keep(Tensor::Impl* impl) {
  const auto* dense = std::get_if<DenseTensor>(&impl->tensor);
  if (size_ == capacity_ || dense == nullptr || !dense->initialized()) return false;
  const Ref<Storage>& storage = dense->storage();
  if (!storage->is_inline() || !storage.is_sole_owner() || storage->is_read_only()) return false;
  if (!dense->is_contiguous() || dense->meta().offset != 0 || !dense->lod().empty()) return false;
  if (impl->number || impl->recorded.recorder) return false;
  spares_[size_++] = impl;
  return true;
}

void Tensor::Impl::Retire(Impl* impl) noexcept {
  if (!thread_state.spares.Keep(impl)) delete impl;
}

}  // namespace phi
