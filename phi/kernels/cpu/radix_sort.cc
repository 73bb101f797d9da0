// One pass through memory deals the words into buckets by their top digit. Each bucket is then
// sorted within the cache, from its lowest digit up.

#include "phi/kernels/cpu/radix_sort.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

#include "phi/backends/cpu/parallel.h"
#include "phi/kernels/scratch_vector.h"

namespace phi::cpu {
namespace {

constexpr int kDigitBits = 10;  // The counters, and a line for each, stay in the cache.
constexpr int64_t kBucketWords = 2048;
constexpr int64_t kFewWords = 48;
constexpr int64_t kGrain = 4096;

using Counters = std::array<int64_t, 1 << kDigitBits>;

int BitWidth(int64_t count) {
  return static_cast<int>(std::bit_width(static_cast<uint64_t>(count)));
}

struct Digit {
  int shift;
  int bits;

  int64_t values() const { return int64_t{1} << bits; }
};

void Count(std::span<const int64_t> words, Digit digit, int64_t* counts) {
  const int64_t mask = digit.values() - 1;
#pragma GCC unroll 4
  for (const int64_t word : words) ++counts[word >> digit.shift & mask];
}

void Deal(std::span<const int64_t> words, Digit digit, int64_t* next, int64_t* target) {
  const int64_t mask = digit.values() - 1;
#pragma GCC unroll 4
  for (const int64_t word : words) target[next[word >> digit.shift & mask]++] = word;
}

}  // namespace

std::span<const int64_t> SortBucket(std::span<int64_t> words, int64_t* spare, int low, int bits) {
  const int64_t size = std::ssize(words);
  if (size <= kFewWords) {
    std::ranges::sort(words);
    return words;
  }
  Counters next;
  for (int64_t passes = CeilDiv(bits, std::min(kDigitBits, BitWidth(size))); passes > 0; --passes) {
    const Digit digit{low, static_cast<int>(CeilDiv(bits, passes))};
    low += digit.bits;
    bits -= digit.bits;
    std::fill_n(next.begin(), digit.values(), 0);
    Count(words, digit, next.data());
    if (next[words[0] >> digit.shift & (digit.values() - 1)] == size) continue;
    std::exclusive_scan(next.begin(), next.begin() + digit.values(), next.begin(), int64_t{0});
    Deal(words, digit, next.data(), spare);
    words = {std::exchange(spare, words.data()), words.size()};
  }
  return words;
}

void RadixSort(const CPUContext& ctx, const Buffer<int64_t>& words, int low, int bits,
               FunctionRef<void(int64_t, int64_t)> make,
               FunctionRef<void(int64_t, std::span<const int64_t>)> take) {
  const int64_t size = words.size();
  const Buffer<int64_t> dealt = ctx.Scratch<int64_t>(size);
  if (size < 2 * kGrain) {
    make(0, size);
    return take(0, SortBucket(words, dealt.data(), low, bits));
  }
  const int top_bits = std::min({bits, kDigitBits, BitWidth(size / kBucketWords)});
  const Digit top{low + bits - top_bits, top_bits};

  // Each part counts its own words, so that all can deal at once.
  const int64_t parts = std::min<int64_t>(ctx.thread_pool()->num_threads(), size / kGrain);
  const int64_t part_size = CeilDiv(size, parts);
  ScratchVector<Counters> next(parts, ctx);
  const auto for_each_piece = [&](const auto& visit) {
    parallel_for(ctx, parts, 1, [&](int64_t first, int64_t last) {
      for (int64_t part = first; part < last; ++part) {
        const int64_t end = std::min((part + 1) * part_size, size);
        for (int64_t begin = part * part_size; begin < end; begin += kBucketWords) {
          visit(begin, std::min(begin + kBucketWords, end), next[part].data());
        }
      }
    });
  };
  for_each_piece([&](int64_t begin, int64_t end, int64_t* counts) {
    make(begin, end);
    Count({words.data() + begin, words.data() + end}, top, counts);
  });
  ScratchVector<int64_t> starts(1, ctx);
  starts.reserve(top.values() + 1);
  for (int64_t bucket = 0; bucket < top.values(); ++bucket) {
    int64_t start = starts.back();
    for (Counters& own : next) start += std::exchange(own[bucket], start);
    starts.push_back(start);
  }
  for_each_piece([&](int64_t begin, int64_t end, int64_t* places) {
    Deal({words.data() + begin, words.data() + end}, top, places, dealt.data());
  });

  parallel_for(ctx, size, kGrain, [&](int64_t begin, int64_t end) {
    for (auto start = std::ranges::lower_bound(starts, begin); *start < end; ++start) {
      take(*start, SortBucket({dealt.data() + start[0], dealt.data() + start[1]},
                              words.data() + *start, low, bits - top_bits));
    }
  });
}

}  // namespace phi::cpu
