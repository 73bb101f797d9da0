#include "phi/kernels/rearrange/triangles.h"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "phi/kernel.h"

namespace phi {
namespace {

constexpr int64_t kGrainBytes = 65536;

}  // namespace

void KeepTriangle(const CPUContext& ctx, const Triangle& triangle, const DenseTensor& x,
                  DenseTensor* out) {
  const int64_t element = SizeOf(x.dtype());
  const int64_t pitch = triangle.columns() * element;
  const int64_t lines = x.numel() / triangle.columns();
  parallel_for(ctx, lines, CeilDiv(kGrainBytes, pitch), [&](int64_t begin, int64_t end) {
    const std::byte* source = x.bytes() + begin * pitch;
    std::byte* target = out->bytes() + begin * pitch;
    int64_t row = begin % triangle.rows();
    for (int64_t line = begin; line < end; ++line, source += pitch, target += pitch) {
      const auto [first, last] = triangle.In(row);
      if (first > 0) std::memset(target, 0, first * element);
      std::memcpy(target + first * element, source + first * element, (last - first) * element);
      if (last < triangle.columns())
        std::memset(target + last * element, 0, pitch - last * element);
      if (++row == triangle.rows()) row = 0;
    }
  });
}

void ListTriangle(const CPUContext& ctx, const Triangle& triangle, DenseTensor* out) {
  VisitIndexType(out->dtype(), [&]<typename Index>(Index) {
    Index* rows = out->data<Index>();
    Index* columns = rows + out->dims()[1];
    const int64_t grain = CeilDiv(kGrainBytes, triangle.columns() * int64_t{sizeof(Index)});
    const int64_t top = triangle.first_filled_row();
    parallel_for(ctx, triangle.num_filled_rows(), grain, [&](int64_t begin, int64_t end) {
      for (int64_t row = top + begin, at = triangle.CountAbove(row); row < top + end; ++row) {
        const auto [first, last] = triangle.In(row);
        std::fill_n(rows + at, last - first, static_cast<Index>(row));
        std::iota(columns + at, columns + at + (last - first), static_cast<Index>(first));
        at += last - first;
      }
    });
  });
}

}  // namespace phi
