// One pass marks the nonzero elements with a bit each, and counts those of each block. The second
// reads only the marks, and knows where each block's indices go.

#include "phi/kernels/indexing/nonzeros.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <span>
#include <type_traits>

#include "phi/kernels/cpu/compute_block.h"

namespace phi::indexing {
namespace {

constexpr int64_t kWordBits = 64;
constexpr int64_t kBlockWords = cpu::kBlockSize / kWordBits;
constexpr int64_t kGrainBlocks = 16;

static_assert(std::endian::native == std::endian::little);

uint64_t MarksOf(const bool* flags) {
  // The product's top byte gathers the lowest bit of each of eight bytes.
  constexpr uint64_t kGather = 0x0102040810204080;
  uint64_t marks = 0;
  for (int first = 0; first < kWordBits; first += 8) {
    uint64_t eight = 0;
    std::memcpy(&eight, flags + first, sizeof(eight));
    marks |= (eight * kGather >> 56) << first;
  }
  return marks;
}

// Fills the words of a block, and returns how many marks they have.
int64_t MarkBlock(const DenseTensor& x, cpu::BlockRange range, uint64_t* words) {
  cpu::ComputeBlock<bool> block(range);
  const bool* flags = block.Read(x);
  bool padded[cpu::kBlockSize];
  if (range.count < cpu::kBlockSize) {
    std::fill(std::copy_n(flags, range.count, padded), std::end(padded), false);
    flags = padded;
  }
  int64_t count = 0;
  for (int64_t w = 0; w < kBlockWords; ++w) {
    words[w] = MarksOf(flags + w * kWordBits);
    count += std::popcount(words[w]);
  }
  return count;
}

// Writes the indices of the marks in `words`, which start at the element `first`. Only a mark in a
// new row costs divisions.
void ListMarks(std::span<const uint64_t> words, int64_t first, const Shape& dims, auto rank,
               int64_t* indices) {
  const int64_t row_size = dims.back();
  std::array<int64_t, kMaxRank> row = {};
  int64_t row_start = -row_size;
  for (const uint64_t word : words) {
    for (uint64_t left = word; left != 0; left &= left - 1, indices += int{rank}) {
      const int64_t position = first + std::countr_zero(left);
      if (position - row_start >= row_size) {
        int64_t number = position / row_size;
        row_start = number * row_size;
        for (int axis = rank - 2; axis > 0; number /= dims[axis--]) row[axis] = number % dims[axis];
        row[0] = number;
      }
      for (int axis = 0; axis < rank - 1; ++axis) indices[axis] = row[axis];
      indices[rank - 1] = position - row_start;
    }
    first += kWordBits;
  }
}

}  // namespace

void ListNonzeros(const CPUContext& ctx, const DenseTensor& x, DenseTensor* indices) {
  const int64_t num_blocks = CeilDiv(x.numel(), cpu::kBlockSize);
  const Buffer<uint64_t> marks = ctx.Scratch<uint64_t>(num_blocks * kBlockWords);
  const Buffer<int64_t> starts = ctx.Scratch<int64_t>(num_blocks + 1);
  starts[0] = 0;
  cpu::ForEachBlock(ctx, x.numel(), kGrainBlocks, [&](cpu::BlockRange range) {
    starts[range.first / cpu::kBlockSize + 1] =
        MarkBlock(x, range, &marks[range.first / kWordBits]);
  });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  ctx.Alloc(&indices->Resize({starts[num_blocks], x.rank()}));
  if (indices->numel() == 0) return;
  parallel_for(ctx, num_blocks, kGrainBlocks, [&](int64_t begin, int64_t end) {
    const auto list = [&](auto rank) {
      ListMarks({marks.data() + begin * kBlockWords, marks.data() + end * kBlockWords},
                begin * cpu::kBlockSize, x.dims(), rank,
                indices->data<int64_t>() + starts[begin] * rank);
    };
    if (x.rank() == 1) return list(std::integral_constant<int, 1>{});
    if (x.rank() == 2) return list(std::integral_constant<int, 2>{});
    list(x.rank());
  });
}

}  // namespace phi::indexing
