#pragma once

#include <cstdint>
#include <span>

#include "phi/backends/cpu/context.h"
#include "phi/core/function_ref.h"

namespace phi::cpu {

/// Sorts words by their `bits` bits from bit `low` up, on the context's threads. No higher bit may
/// be set, and the lower bits must rise from word to word, as positions do.
///
/// The words are made and taken a piece at a time, while that piece is in the cache:
/// `make(begin, end)` writes that range of `words`, and `take(begin, run)` is shown the sorted
/// words from `begin` on. It may overwrite their range of `words`, which `run` may be.
void RadixSort(const CPUContext& ctx, const Buffer<int64_t>& words, int low, int bits,
               FunctionRef<void(int64_t, int64_t)> make,
               FunctionRef<void(int64_t, std::span<const int64_t>)> take);

/// The same on the calling thread, for words that fit in the cache. `spare` has room for as many,
/// and the result is there or in `words`.
std::span<const int64_t> SortBucket(std::span<int64_t> words, int64_t* spare, int low, int bits);

}  // namespace phi::cpu
