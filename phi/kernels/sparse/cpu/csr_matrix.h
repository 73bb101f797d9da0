#pragma once

#include <cstdint>

namespace phi::sparse {

/// The structure of one matrix of a CSR pattern, as plain pointers.
template <typename Index>
struct CsrMatrix {
  int64_t rows;
  int64_t columns;
  const Index* crows;  // From 0.
  const Index* cols;
  int64_t first;  // The position of its first entry among those of the batch.

  [[gnu::always_inline]] int64_t nnz() const { return crows[rows]; }
  [[gnu::always_inline]] int64_t length(int64_t row) const { return crows[row + 1] - crows[row]; }

  /// How many of the `most` rows from `row` on are twins: long enough to matter, and with the same
  /// columns. The unknowns of one node of a mesh have such rows. It is 1 for a row without any.
  [[gnu::always_inline]] int CountTwins(int64_t row, int64_t most) const {
    constexpr int64_t kShortest = 8;
    const int64_t own = length(row);
    const Index* first = cols + crows[row];
    int count = 1;
    while (own >= kShortest && count < most && length(row + count) == own &&
           first[count * own] == *first &&
           __builtin_memcmp(first + count * own, first, own * sizeof(Index)) == 0) {
      ++count;
    }
    return count;
  }
};

}  // namespace phi::sparse
