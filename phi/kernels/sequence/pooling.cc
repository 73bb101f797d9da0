#include "phi/kernels/sequence/pooling.h"

#include <algorithm>

namespace phi {

Cut Cut::Of(const ContextBase& ctx, const std::vector<int64_t>& offsets) {
  Cut cut(ctx);
  for (int64_t i = 0; i + 1 < std::ssize(offsets); ++i) {
    if (offsets[i + 1] - offsets[i] > kPieceRows) cut.Add(i, offsets[i], offsets[i + 1]);
  }
  return cut;
}

Cut Cut::Next() const {
  Cut next(pieces_.get_allocator());
  for (auto first = pieces_.begin(); first != pieces_.end();) {
    const auto is_other = [&](const Piece& piece) { return piece.sequence != first->sequence; };
    const auto end = std::find_if(first, pieces_.end(), is_other);
    if (first->partial != Piece::kFinal) {
      next.Add(first->sequence, first->partial, first->partial + (end - first));
    }
    first = end;
  }
  return next;
}

void Cut::Add(int64_t sequence, int64_t begin, int64_t end) {
  if (end - begin <= kPieceRows) return pieces_.push_back({begin, end, sequence, Piece::kFinal});
  for (; begin < end; begin += kPieceRows) {
    pieces_.push_back({begin, std::min(begin + kPieceRows, end), sequence, num_partials_++});
  }
}

}  // namespace phi
