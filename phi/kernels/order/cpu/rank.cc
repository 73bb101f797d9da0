// A line is sorted as words that hold the leading bits of a key above a position. The few
// elements that those bits cannot tell apart are then compared. If only the first few ranks are
// wanted, most elements are just compared with the worst of the best so far.

#include "phi/kernels/order/rank.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <mutex>
#include <numeric>
#include <span>

#include "phi/backends/cpu/parallel.h"
#include "phi/kernels/cpu/radix_sort.h"
#include "phi/kernels/order/cpu/rank_loops.h"
#include "phi/kernels/order/keys.h"

namespace phi::order {
namespace {

constexpr int64_t kSortGrain = 1024;
constexpr int64_t kSiftGrain = 8192;
constexpr int64_t kLongLine = 1 << 15;  // Its words overflow the cache, and all threads sort it.
constexpr int64_t kSiftedShare = 16;    // Sifting wins for up to one element in so many.
constexpr int kSpareKeyBits = 18;       // Beyond those of a position: an exponent, and some more.

// One line and its results, of any `Ordered` type.
class Line {
 public:
  Line(const DenseTensor& x, const Ranks& ranks, int64_t number, DenseTensor* values,
       DenseTensor* indices)
      : dtype_(x.dtype()),
        length_(x.dims().back()),
        ranks_(ranks),
        x_(x.bytes() + number * length_ * SizeOf(dtype_)),
        values_(values->bytes() + number * ranks.count * SizeOf(dtype_)),
        indices_(indices->data<int64_t>() + number * ranks.count) {}

  int64_t length() const { return length_; }
  const Ranks& ranks() const { return ranks_; }

  // Calls `visit(elements)`.
  decltype(auto) Visit(const auto& visit) const {
    return VisitOrdered(dtype_, [&]<typename T>(T) { return visit(static_cast<const T*>(x_)); });
  }

  uint64_t KeyAt(int64_t index) const {
    return Visit([&](const auto* x) -> uint64_t { return KeyOf(x[index], ranks_.descending); });
  }

  // Takes the indices of the elements from the rank `first` on.
  void Deliver(int64_t first, std::span<const int64_t> indices) const {
    const int64_t begin = std::max(first, ranks_.first);
    const int64_t count = std::min(first + std::ssize(indices), ranks_.end()) - begin;
    if (count <= 0) return;
    const int64_t* wanted = indices.data() + (begin - first);
    std::copy_n(wanted, count, indices_ + (begin - ranks_.first));
    Visit([&]<typename T>(const T* x) {
      T* values = static_cast<T*>(values_) + (begin - ranks_.first);
      for (int64_t i = 0; i < count; ++i) values[i] = x[wanted[i]];
    });
  }

 private:
  DataType dtype_;
  int64_t length_;
  Ranks ranks_;
  const void* x_;
  void* values_;
  int64_t* indices_;
};

struct KeyRange {
  uint64_t least = std::numeric_limits<uint64_t>::max();
  uint64_t greatest = 0;
};

// Writes the keys of a range of the line to the same range of `words`.
KeyRange MakeKeys(const Line& line, int64_t begin, int64_t end, int64_t* words) {
  return line.Visit([=, descending = line.ranks().descending]<typename T>(const T* x) {
    Key<T> least = std::numeric_limits<Key<T>>::max();
    Key<T> greatest = 0;
    for (int64_t i = begin; i < end; ++i) {
      const Key<T> key = KeyOf(x[i], descending);
      least = std::min(least, key);
      greatest = std::max(greatest, key);
      words[i] = static_cast<int64_t>(key);
    }
    return KeyRange{least, greatest};
  });
}

class Packing {
 public:
  Packing(int64_t length, KeyRange keys)
      : least_(keys.least),
        position_bits_(static_cast<int>(std::bit_width(static_cast<uint64_t>(length - 1)))) {
    const auto needed = static_cast<int>(std::bit_width(keys.greatest - keys.least));
    const int word_bits = length <= kMostCountedWords ? 31 : 63;
    key_bits_ = std::min({needed, position_bits_ + kSpareKeyBits, word_bits - position_bits_});
    dropped_bits_ = needed - key_bits_;
  }

  int position_bits() const { return position_bits_; }
  int key_bits() const { return key_bits_; }

  // From keys to words.
  void Pack(int64_t* __restrict words, int64_t begin, int64_t end) const {
    for (int64_t i = begin; i < end; ++i) {
      const uint64_t leading = (static_cast<uint64_t>(words[i]) - least_) >> dropped_bits_;
      words[i] = static_cast<int64_t>(leading << position_bits_) | i;
    }
  }

  // From sorted words to sorted `indices`, which may be the same memory.
  std::span<const int64_t> Unpack(const Line& line, std::span<const int64_t> words,
                                  int64_t* indices) const {
    const int64_t mask = (int64_t{1} << position_bits_) - 1;
    const bool is_exact = dropped_bits_ == 0;
    const int64_t count = std::ssize(words);
    for (int64_t i = 0; i < count;) {
      const int64_t first = i;
      const int64_t limit = is_exact ? std::numeric_limits<int64_t>::max() : words[i] | mask;
      for (; i < count && words[i] <= limit; ++i) indices[i] = words[i] & mask;
      if (!is_exact && i - first > 1) SortTies(line, {indices + first, indices + i});
    }
    return {indices, words.size()};
  }

 private:
  static void SortTies(const Line& line, std::span<int64_t> indices) {
    const auto key = [&](int64_t index) { return std::pair(line.KeyAt(index), index); };
    if (!std::ranges::is_sorted(indices, {}, key)) std::ranges::sort(indices, {}, key);
  }

  uint64_t least_;
  int position_bits_;
  int key_bits_;
  int dropped_bits_;
};

// `words` has room for twice the line.
void SortShortLine(const Line& line, int64_t* words) {
  const int64_t length = line.length();
  const Packing packing(length, MakeKeys(line, 0, length, words));
  packing.Pack(words, 0, length);
  int64_t* spare = words + length;
  std::span<const int64_t> sorted(spare, spare + length);
  if (length <= kMostCountedWords) {
    VisitIsa([&](auto isa) { SortByCounting<isa>(words, length, spare); });
  } else {
    sorted = cpu::SortBucket({words, spare}, spare, packing.position_bits(), packing.key_bits());
  }
  line.Deliver(0, packing.Unpack(line, sorted, words));
}

void SortLongLine(const CPUContext& ctx, const Line& line, const Buffer<int64_t>& words) {
  KeyRange keys;
  std::mutex mutex;
  parallel_for(ctx, line.length(), kSiftGrain, [&](int64_t begin, int64_t end) {
    const KeyRange own = MakeKeys(line, begin, end, words.data());
    const std::lock_guard lock(mutex);
    keys = {std::min(keys.least, own.least), std::max(keys.greatest, own.greatest)};
  });
  const Packing packing(line.length(), keys);
  cpu::RadixSort(
      ctx, words, packing.position_bits(), packing.key_bits(),
      [&](int64_t begin, int64_t end) { packing.Pack(words.data(), begin, end); },
      [&](int64_t first, std::span<const int64_t> run) {
        line.Deliver(first, packing.Unpack(line, run, words.data() + first));
      });
}

struct Candidate {
  uint64_t key;
  int64_t index;

  bool operator<(const Candidate& other) const {
    return key < other.key || (key == other.key && index < other.index);
  }
};

// Holds the best of a line so far, and as many again that may be better.
class Shortlist {
 public:
  Shortlist(const CPUContext& ctx, int64_t size)
      : size_(size),
        candidates_(ctx.Scratch<Candidate>(2 * size + kSiftSlack)),
        indices_(ctx.Scratch<int64_t>(size + kSiftSlack)) {}

  void Select(const Line& line) {
    line.Visit([&](const auto* x) { Gather(x, line.length(), line.ranks().descending); });
    std::sort(candidates_.begin(), candidates_.begin() + size_);
    for (int64_t i = 0; i < size_; ++i) indices_[i] = candidates_[i].index;
    line.Deliver(0, {indices_.begin(), indices_.begin() + size_});
  }

 private:
  template <typename T>
  void Gather(const T* x, int64_t length, bool descending) {
    const auto sift = VisitIsa([](auto isa) { return &Sift<isa, T>; });
    Sieve<T> sieve{x, size_, length, descending};
    std::iota(indices_.begin(), indices_.begin() + size_, 0);
    for (int64_t held = 0, found = size_; found > 0; held = size_) {
      for (int64_t i = 0; i < found; ++i) {
        candidates_[held + i] = {KeyOf(x[indices_[i]], descending), indices_[i]};
      }
      Candidate* worst = candidates_.begin() + size_ - 1;
      std::nth_element(candidates_.begin(), worst, candidates_.begin() + held + found);
      found = sift(sieve, x[worst->index], size_, indices_.data());
    }
  }

  int64_t size_;
  Buffer<Candidate> candidates_;
  Buffer<int64_t> indices_;
};

}  // namespace

void Rank(const CPUContext& ctx, const DenseTensor& x, const Ranks& ranks, DenseTensor* values,
          DenseTensor* indices) {
  const int64_t length = x.dims().back();
  const int64_t count = x.numel() / length;
  const auto line = [&](int64_t number) { return Line(x, ranks, number, values, indices); };
  if (ranks.end() <= length / kSiftedShare) {
    parallel_for(ctx, count, CeilDiv(kSiftGrain, length), [&](int64_t begin, int64_t end) {
      Shortlist shortlist(ctx, ranks.end());
      for (int64_t i = begin; i < end; ++i) shortlist.Select(line(i));
    });
  } else if (length < kLongLine) {
    parallel_for(ctx, count, CeilDiv(kSortGrain, length), [&](int64_t begin, int64_t end) {
      const Buffer<int64_t> words = ctx.Scratch<int64_t>(2 * length);
      for (int64_t i = begin; i < end; ++i) SortShortLine(line(i), words.data());
    });
  } else {
    const Buffer<int64_t> words = ctx.Scratch<int64_t>(length);
    for (int64_t i = 0; i < count; ++i) SortLongLine(ctx, line(i), words);
  }
}

}  // namespace phi::order
