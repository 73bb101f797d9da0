#pragma once

// Stores that go around the caches. An ordinary store first reads its line from memory, which for a
// result that will not stay in the caches is a third of a copy's traffic.

#include <cstddef>
#include <cstdint>

#include "phi/core/small_block.h"

namespace phi::cpu {

/// Whether to stream a result of `bytes`, which is written in pieces of `piece_bytes`.
constexpr bool PaysToStream([[maybe_unused]] int64_t bytes, [[maybe_unused]] int64_t piece_bytes) {
#ifdef __x86_64__
  return bytes >= int64_t{32} << 20 && piece_bytes >= 16 * kCacheLineBytes;
#else
  return false;
#endif
}

/// For one thread. Others see what it wrote once it is destroyed.
class Streamer {
 public:
  Streamer() = default;
  Streamer(const Streamer&) = delete;
  Streamer& operator=(const Streamer&) = delete;
  ~Streamer();

  /// As `memcpy`. Only the lines that the target covers whole go around the caches.
  void Write(std::byte* target, const std::byte* source, int64_t bytes);

 private:
  bool has_written_ = false;
};

}  // namespace phi::cpu
