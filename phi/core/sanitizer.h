#pragma once

// Lets AddressSanitizer see through our memory caches.

#include <cstddef>

#if defined(__SANITIZE_ADDRESS__)
#define PHI_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define PHI_ADDRESS_SANITIZER
#endif
#endif

#ifdef PHI_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif

namespace phi {

#ifdef PHI_ADDRESS_SANITIZER
inline constexpr bool kAddressSanitizer = true;
inline void Poison(const void* begin, size_t bytes) { __asan_poison_memory_region(begin, bytes); }
inline void Unpoison(const void* begin, size_t bytes) {
  __asan_unpoison_memory_region(begin, bytes);
}
#else
inline constexpr bool kAddressSanitizer = false;
inline void Poison(const void* /*begin*/, size_t /*bytes*/) {}
inline void Unpoison(const void* /*begin*/, size_t /*bytes*/) {}
#endif

}  // namespace phi
