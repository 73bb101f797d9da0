#include "phi/backends/cpu/streamer.h"

#include <algorithm>
#include <cstring>

#ifdef __x86_64__
#include <emmintrin.h>
#endif

namespace phi::cpu {
namespace {

#ifdef __x86_64__
void StreamLine(std::byte* target, const std::byte* source) {
  for (size_t i = 0; i < kCacheLineBytes / sizeof(__m128i); ++i) {
    _mm_stream_si128(reinterpret_cast<__m128i*>(target) + i,
                     _mm_loadu_si128(reinterpret_cast<const __m128i*>(source) + i));
  }
}

void Fence() { _mm_sfence(); }
#else
void StreamLine(std::byte* target, const std::byte* source) {
  std::memcpy(target, source, kCacheLineBytes);
}

void Fence() {}
#endif

}  // namespace

Streamer::~Streamer() {
  if (has_written_) Fence();
}

void Streamer::Write(std::byte* target, const std::byte* source, int64_t bytes) {
  has_written_ = true;
  int64_t done = std::min<int64_t>(bytes, -reinterpret_cast<uintptr_t>(target) % kCacheLineBytes);
  if (done > 0) std::memcpy(target, source, done);
  for (; done + kCacheLineBytes <= bytes; done += kCacheLineBytes)
    StreamLine(target + done, source + done);
  if (done < bytes) std::memcpy(target + done, source + done, bytes - done);
}

}  // namespace phi::cpu
