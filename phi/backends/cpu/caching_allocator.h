#pragma once

#include <cstddef>
#include <memory>

#include "phi/core/allocator.h"
#include "phi/core/export.h"

namespace phi {

/// An allocator that keeps up to `limit` bytes of freed blocks for reuse, dropping the oldest
/// first, and backs large blocks with huge pages. Page faults would otherwise rule ops with large
/// outputs.
PHI_API std::shared_ptr<Allocator> make_caching_allocator(size_t limit);

/// The caching allocator of contexts that name none. It keeps an eighth of the machine's memory,
/// and at most 1 GiB.
PHI_API const std::shared_ptr<Allocator>& default_allocator();

}  // namespace phi
