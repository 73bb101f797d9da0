#pragma once

// How the CPU's kernels read picks, and share them out among threads.

#include <algorithm>
#include <cstdint>

#include "phi/backends/cpu/parallel.h"
#include "phi/kernels/indexing/puts.h"

namespace phi::indexing {

inline constexpr int64_t kLineBytes = 64;

/// `CheckedRows`, for reading only: it may be a view of the index.
DenseTensor BorrowedRows(const CPUContext& ctx, const Picks& picks);

/// How many rows are worth a thread.
inline int64_t GrainOfRows(int64_t row_bytes) {
  constexpr int64_t kGrainBytes = 65536;
  return CeilDiv(kGrainBytes, std::max(row_bytes, kLineBytes / 4));
}

/// Calls `body(matrix, begin, end)` on ranges of each matrix's `count` picks.
template <typename Body>
void ForPickRanges(const CPUContext& ctx, int64_t num_matrices, int64_t count, int64_t row_bytes,
                   const Body& body) {
  parallel_for(ctx, num_matrices * count, GrainOfRows(row_bytes), [&](int64_t begin, int64_t end) {
    for (int64_t matrix = begin / count; matrix * count < end; ++matrix) {
      const int64_t base = matrix * count;
      body(matrix, std::max(begin, base) - base, std::min(end - base, count));
    }
  });
}

/// The picks from `begin` up to `end` of one matrix. No others reach their rows, which are from
/// `first_row` on.
struct Part {
  int64_t matrix;
  int64_t begin;
  int64_t end;
  int64_t first_row;
};

/// The parts of all matrices. There must be some picks.
class Parts {
 public:
  explicit Parts(const Puts& puts) : puts_(puts), length_(puts.picks.count() / puts.num_parts) {}

  Part operator[](int64_t number) const {
    const int64_t part = number % puts_.num_parts;
    return {number / puts_.num_parts, part * length_, (part + 1) * length_, part * puts_.part_rows};
  }

  /// Calls `body(begin, end)` on ranges of their numbers.
  template <typename Body>
  void ForRanges(const CPUContext& ctx, const Body& body) const {
    parallel_for(ctx, puts_.picks.num_matrices * puts_.num_parts, CeilDiv(GrainOfRows(0), length_),
                 body);
  }

 private:
  const Puts& puts_;
  int64_t length_;
};

}  // namespace phi::indexing
