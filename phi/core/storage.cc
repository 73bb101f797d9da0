#include "phi/core/storage.h"

#include <utility>

#include "phi/core/allocation.h"
#include "phi/core/sanitizer.h"

namespace phi {

Storage::Storage(size_t bytes) : data_(inline_data_), bytes_(bytes) {
  Poison(inline_data_ + bytes, kInlineBytes - bytes);
}

Storage::Storage(size_t bytes, Place place, std::shared_ptr<Allocator> allocator)
    : data_(bytes > 0 ? AllocateFrom(*allocator, bytes, place) : nullptr),
      bytes_(bytes),
      place_(place),
      allocator_(std::move(allocator)) {}

Storage::Storage(void* data, size_t bytes, Place place, Deleter deleter)
    : data_(static_cast<std::byte*>(data)),
      bytes_(bytes),
      place_(place),
      deleter_(std::move(deleter)) {}

Storage::~Storage() {
  if (allocator_ && bytes_ > 0) allocator_->deallocate(data_, bytes_);
  if (deleter_) deleter_(data_);
}

}  // namespace phi
