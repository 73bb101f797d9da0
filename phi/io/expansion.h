#pragma once

// How far compressed data may expand. Deflate can shrink constant data about 1,000 times, and a
// gzipped archive the square of that.

#include <cstdint>
#include <string>

#include "phi/core/text.h"

namespace phi::io {

inline constexpr uint64_t kMostExpansion = 256;
/// This many bytes may come of any file, so small constant arrays pass.
inline constexpr uint64_t kFreeExpansionBytes = uint64_t{256} << 20;

constexpr bool ExpandsTooFar(uint64_t packed_bytes, uint64_t unpacked_bytes) {
  return unpacked_bytes > kFreeExpansionBytes + kMostExpansion * packed_bytes;
}

inline std::string ExpansionCause() {
  return Concat("compressed data may expand to ", kFreeExpansionBytes >> 20, " MiB plus ",
                kMostExpansion, " times their size, and these go beyond; if you trust the file, ",
                "store it uncompressed");
}

}  // namespace phi::io
