#include "phi/backends/cpu/tiled_copy.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <optional>
#include <utility>

#include "phi/backends/cpu/parallel.h"
#include "phi/backends/cpu/pointwise_loop.h"
#include "phi/backends/cpu/streamer.h"
#include "phi/backends/cpu/strided_walk.h"

namespace phi::cpu {
namespace {

constexpr int64_t kTileBytes = 16384;  // Half of a first-level cache.
constexpr int64_t kGrainBytes = 65536;
// Below these numbers of elements, in all and in one plane, setting up tiles does not pay.
constexpr int64_t kFewElements = 256;
constexpr int64_t kSmallPlane = 16;
// Runs that are a multiple of this apart fall into too few sets of the first-level cache.
constexpr int64_t kClashingBytes = 1024;

constexpr int kTarget = 0;
constexpr int kSource = 1;

// Every ISA shuffles 16 bytes at a time, which is enough to keep up with memory.
using Bytes [[gnu::vector_size(16)]] = unsigned char;

// Alternates the elements, of `size` bytes each, of one half of `a` and the same half of `b`.
template <size_t size, size_t half, size_t... byte>
Bytes Interleave(Bytes a, Bytes b, std::index_sequence<byte...> /*bytes*/) {
  return __builtin_shufflevector(
      a, b, (byte / size % 2 * 16 + half * 8 + byte / (2 * size) * size + byte % size)...);
}

// Transposes a square whose rows are one vector each: log2(n) perfect shuffles of its n rows.
template <typename T>
void TransposeSquare(const T* source, int64_t source_pitch, T* target, int64_t target_pitch) {
  constexpr int kEdge = sizeof(Bytes) / sizeof(T);
  constexpr std::make_index_sequence<sizeof(Bytes)> kBytes;
  std::array<Bytes, kEdge> rows;
#pragma GCC unroll 16
  for (int i = 0; i < kEdge; ++i) std::memcpy(&rows[i], source + i * source_pitch, sizeof(Bytes));
#pragma GCC unroll 4
  for (int shuffled = 1; shuffled < kEdge; shuffled *= 2) {
    const std::array<Bytes, kEdge> old = rows;
#pragma GCC unroll 8
    for (int i = 0; i < kEdge / 2; ++i) {
      rows[2 * i] = Interleave<sizeof(T), 0>(old[i], old[i + kEdge / 2], kBytes);
      rows[2 * i + 1] = Interleave<sizeof(T), 1>(old[i], old[i + kEdge / 2], kBytes);
    }
  }
#pragma GCC unroll 16
  for (int i = 0; i < kEdge; ++i) std::memcpy(target + i * target_pitch, &rows[i], sizeof(Bytes));
}

// Fills the [height, width] `tile` from `width` runs of the source, `pitch` apart.
template <typename T>
void LoadTile(const T* source, int64_t pitch, int64_t height, int64_t width, T* tile,
              int64_t tile_pitch) {
  constexpr int64_t kEdge = sizeof(Bytes) / sizeof(T);
  const int64_t square_rows = height - height % kEdge;
  const int64_t square_columns = width - width % kEdge;
  for (int64_t j = 0; j < square_columns; j += kEdge) {
    for (int64_t i = 0; i < square_rows; i += kEdge) {
      TransposeSquare(source + j * pitch + i, pitch, tile + i * tile_pitch + j, tile_pitch);
    }
  }
  for (int64_t i = square_rows; i < height; ++i) {
    for (int64_t j = 0; j < square_columns; ++j) tile[i * tile_pitch + j] = source[j * pitch + i];
  }
  for (int64_t j = square_columns; j < width; ++j) {
    for (int64_t i = 0; i < height; ++i) tile[i * tile_pitch + j] = source[j * pitch + i];
  }
}

std::optional<int> AxisAlongMemory(const StridedWalk& walk, int tensor) {
  for (int axis = walk.rank() - 1; axis >= 0; --axis) {
    if (walk.stride(tensor, axis) == 1) return axis;
  }
  return std::nullopt;
}

// The source's memory runs `down` a tile, and the target's `across` it.
class TiledCopy {
 public:
  TiledCopy(const DenseTensor& source, DenseTensor* target, const StridedWalk& walk, int down,
            int across)
      : source_(source), target_(target), walk_(walk), down_(down), across_(across) {
    // About square, unless one axis is short: then the other makes up the area.
    const int64_t area = kTileBytes / SizeOf(source.dtype());
    const int64_t edge = SizeOf(source.dtype()) <= 4 ? 64 : 32;
    extents_.fill(1);
    extents_[down] = std::min(walk.size(down), area / std::min(walk.size(across), edge));
    extents_[across] = std::min(walk.size(across), area / extents_[down]);
    std::iota(order_.begin(), order_.end(), 0);
    streams_ = source.dtype() == target->dtype() && HasWholeLines() &&
               PaysToStream(target->numel() * SizeOf(target->dtype()), kTileBytes);
    // Streamed lines may come in any order, so the tiles follow the source.
    if (streams_) std::rotate(&order_[down], &order_[down] + 1, order_.data() + walk.rank());
  }

  void Run(const CPUContext& ctx) const {
    int64_t count = 1;
    for (int axis = 0; axis < walk_.rank(); ++axis) count *= TilesAlong(axis);
    const int64_t tile_bytes = extents_[down_] * extents_[across_] * SizeOf(source_.dtype());
    parallel_for(ctx, count, kGrainBytes / tile_bytes, [&](int64_t begin, int64_t end) {
      Streamer streamer;
      StridedWalk::Position corner = CornerOf(begin);
      for (int64_t tile = begin; tile < end; ++tile) {
        const StridedWalk::Position next = After(corner);
        streams_ ? StreamTile(corner, next, streamer) : CopyTile(corner);
        corner = next;
      }
    });
  }

 private:
  // Whether each row of each tile starts a line of the cache.
  bool HasWholeLines() const {
    const int64_t size = SizeOf(target_->dtype());
    uintptr_t starts = reinterpret_cast<uintptr_t>(target_->bytes());
    for (int axis = 0; axis < walk_.rank(); ++axis) {
      starts |= (axis == across_ ? extents_[axis] : walk_.stride(kTarget, axis)) * size;
    }
    return starts % kCacheLineBytes == 0;
  }

  int64_t TilesAlong(int axis) const { return CeilDiv(walk_.size(axis), extents_[axis]); }

  int64_t ExtentAt(const StridedWalk::Position& corner, int axis) const {
    return std::min(extents_[axis], walk_.size(axis) - corner.index[axis]);
  }

  StridedWalk::Position CornerOf(int64_t tile) const {
    StridedWalk::Position corner{};
    for (int i = walk_.rank() - 1; i >= 0; --i) {
      const int axis = order_[i];
      corner.index[axis] = tile % TilesAlong(axis) * extents_[axis];
      tile /= TilesAlong(axis);
    }
    return corner;
  }

  // The first tile comes after the last.
  StridedWalk::Position After(StridedWalk::Position corner) const {
    for (int i = walk_.rank() - 1; i >= 0; --i) {
      const int axis = order_[i];
      corner.index[axis] += extents_[axis];
      if (corner.index[axis] < walk_.size(axis)) break;
      corner.index[axis] = 0;
    }
    return corner;
  }

  // The next tile is fetched while this one is written, so that reads and writes overlap.
  void StreamTile(const StridedWalk::Position& corner, const StridedWalk::Position& next,
                  Streamer& streamer) const {
    const int64_t size = SizeOf(source_.dtype());
    const int64_t height = ExtentAt(corner, down_);
    const int64_t width = ExtentAt(corner, across_);
    const int64_t source_pitch = walk_.stride(kSource, across_);
    alignas(64) std::byte tile[kTileBytes];
    VisitElementSize(source_.dtype(), [&]<typename T>(T) {
      const T* runs = reinterpret_cast<const T*>(source_.bytes()) + walk_.OffsetOf(kSource, corner);
      LoadTile(runs, source_pitch, height, width, reinterpret_cast<T*>(tile), width);
    });
    std::byte* first = target_->bytes() + walk_.OffsetOf(kTarget, corner) * size;
    const std::byte* ahead = source_.bytes() + walk_.OffsetOf(kSource, next) * size;
    const int64_t runs = ExtentAt(next, across_);
    const int64_t run_bytes = ExtentAt(next, down_) * size;
    for (int64_t i = 0, run = 0; i < height; ++i) {
      for (; run * height < (i + 1) * runs; ++run) {
        for (int64_t byte = 0; byte < run_bytes; byte += kCacheLineBytes) {
          __builtin_prefetch(ahead + run * source_pitch * size + byte, 0, 2);
        }
      }
      streamer.Write(first + i * walk_.stride(kTarget, down_) * size, tile + i * width * size,
                     width * size);
    }
  }

  // A few rows of the target at a time, if the source's runs stay in the cache meanwhile. Otherwise
  // through a buffer, so that rows a power of two apart do not evict each other half done.
  void CopyTile(const StridedWalk::Position& corner) const {
    int64_t height = ExtentAt(corner, down_);
    int64_t width = ExtentAt(corner, across_);
    const DataType from = source_.dtype();
    const DataType to = target_->dtype();
    const int64_t source_pitch = walk_.stride(kSource, across_);
    const int64_t pitch = walk_.stride(kTarget, down_);
    std::byte* first = target_->bytes() + walk_.OffsetOf(kTarget, corner) * SizeOf(to);
    const bool is_direct =
        from == to && width * SizeOf(to) >= 64 && source_pitch * SizeOf(from) % kClashingBytes != 0;
    alignas(64) std::byte tile[kTileBytes];
    VisitElementSize(from, [&]<typename T>(T) {
      constexpr int64_t kEdge = sizeof(Bytes) / sizeof(T);
      const T* runs = reinterpret_cast<const T*>(source_.bytes()) + walk_.OffsetOf(kSource, corner);
      if (!is_direct)
        return LoadTile(runs, source_pitch, height, width, reinterpret_cast<T*>(tile), width);
      for (int64_t i = 0; i < height; i += kEdge) {
        LoadTile(runs + i, source_pitch, std::min(kEdge, height - i), width,
                 reinterpret_cast<T*>(first) + i * pitch, pitch);
      }
    });
    if (is_direct) return;
    if (pitch == width) width *= std::exchange(height, 1);
    for (int64_t i = 0; i < height; ++i) {
      const std::byte* row = tile + i * width * SizeOf(from);
      std::byte* place = first + i * pitch * SizeOf(to);
      if (from == to) {
        std::memcpy(place, row, width * SizeOf(to));
      } else {
        ConvertElements(place, to, row, from, width);
      }
    }
  }

  const DenseTensor& source_;
  DenseTensor* target_;
  const StridedWalk& walk_;
  int down_;
  int across_;
  std::array<int64_t, kMaxRank> extents_;  // Of a whole tile.
  std::array<int, kMaxRank> order_;        // Of the axes, the one that changes with each tile last.
  bool streams_;
};

}  // namespace

bool TryTiledCopy(const CPUContext& ctx, const DenseTensor& source, DenseTensor* target) {
  if (target->numel() < kFewElements) return false;
  const StridedWalk walk(std::array<const DenseTensor*, 2>{target, &source});
  const auto down = AxisAlongMemory(walk, kSource);
  const auto across = AxisAlongMemory(walk, kTarget);
  if (!down || !across || *down == *across || walk.stride(kSource, *across) == 0) return false;
  if (walk.size(*down) * walk.size(*across) < kSmallPlane) return false;
  TiledCopy(source, target, walk, *down, *across).Run(ctx);
  return true;
}

}  // namespace phi::cpu
