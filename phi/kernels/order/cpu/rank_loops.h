#pragma once

// The leaf loops of ranking.

#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi::order {

/// How many more than `enough` indices `Sift` may write.
inline constexpr int64_t kSiftSlack = 64;

template <typename T>
struct Sieve {
  const T* x;
  int64_t next;  // The first element that it has not seen.
  int64_t length;
  bool descending;
};

/// Lists the next elements that precede `bound` in the sieve's order, until it has `enough` or the
/// line ends, and gives their number.
template <Isa isa, typename T>
int64_t Sift(Sieve<T>& sieve, T bound, int64_t enough, int64_t* indices);

inline constexpr int64_t kMostCountedWords = 256;

/// Sorts distinct words below 2^31 by counting the lesser ones of each, which takes no branch.
template <Isa isa>
void SortByCounting(const int64_t* words, int64_t count, int64_t* sorted);

}  // namespace phi::order
