#include "phi/kernels/bands.h"

#include <algorithm>
#include <cstring>

#include "phi/backends/cpu/streamer.h"
#include "phi/kernel.h"
#include "phi/kernels/cpu/run_length.h"

namespace phi {
namespace {

// A block of the whole stays in the cache while each part takes its turn at it.
constexpr int64_t kBlockBytes = 32768;
constexpr int64_t kGrainBlocks = 2;

void CopyRuns(std::byte* target, int64_t target_pitch, const std::byte* source,
              int64_t source_pitch, int64_t count, int64_t bytes, cpu::Streamer* streamer) {
  if (streamer != nullptr) {
    for (int64_t i = 0; i < count; ++i) {
      streamer->Write(target + i * target_pitch, source + i * source_pitch, bytes);
    }
    return;
  }
  cpu::VisitRunLength(bytes, [=](auto length) {
    for (int64_t i = 0; i < count; ++i) {
      std::memcpy(target + i * target_pitch, source + i * source_pitch, length);
    }
  });
}

}  // namespace

// One pass over the whole, whether its rows are many and short or few and long.
void CopyBands(const CPUContext& ctx, Direction direction, std::span<const Band> bands,
               std::byte* whole, int64_t rows, int64_t columns) {
  const int64_t blocks_across = CeilDiv(columns, kBlockBytes);
  const int64_t block_columns = CeilDiv(columns, blocks_across);
  const int64_t block_rows = kBlockBytes / block_columns;
  const auto copy_block = [&](int64_t top, int64_t left, cpu::Streamer& streamer) {
    const int64_t height = std::min(block_rows, rows - top);
    const int64_t right = left + block_columns;
    auto band = std::ranges::upper_bound(bands, left, {}, &Band::end);
    for (; band != bands.end() && band->begin < right; ++band) {
      const int64_t begin = std::max(band->begin, left);
      const int64_t bytes = std::min(band->end, right) - begin;
      const int64_t pitch = band->end - band->begin;
      std::byte* in_whole = whole + top * columns + begin;
      std::byte* in_part = band->part + top * pitch + (begin - band->begin);
      cpu::Streamer* stream = cpu::PaysToStream(rows * columns, bytes) ? &streamer : nullptr;
      if (direction == Direction::kJoin) {
        CopyRuns(in_whole, columns, in_part, pitch, height, bytes, stream);
      } else {
        CopyRuns(in_part, pitch, in_whole, columns, height, bytes, stream);
      }
    }
  };
  const int64_t blocks = CeilDiv(rows, block_rows) * blocks_across;
  parallel_for(ctx, blocks, kGrainBlocks, [&](int64_t begin, int64_t end) {
    cpu::Streamer streamer;
    for (int64_t block = begin; block < end; ++block) {
      copy_block(block / blocks_across * block_rows, block % blocks_across * block_columns,
                 streamer);
    }
  });
}

}  // namespace phi
