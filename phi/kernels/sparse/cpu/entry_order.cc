#include "phi/kernels/sparse/cpu/entry_order.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace phi::sparse {
namespace {

constexpr int kDigitBits = 11;  // The counters, and a line for each, stay in the cache.
constexpr int64_t kFewEntries = 128;

struct Keyed {
  uint64_t key;
  int64_t position;
};

// A stable sort on the low `bits` bits of the keys, from the least significant digit up.
void RadixSort(const CPUContext& ctx, Buffer<Keyed>& entries, int bits) {
  if (entries.size() <= kFewEntries) {
    return std::stable_sort(entries.begin(), entries.end(),
                            [](const Keyed& a, const Keyed& b) { return a.key < b.key; });
  }
  Buffer<Keyed> spare = ctx.Scratch<Keyed>(entries.size());
  for (int shift = 0; shift < bits; shift += kDigitBits) {
    const auto digit = [shift](const Keyed& entry) {
      return (entry.key >> shift) % (1U << kDigitBits);
    };
    std::array<int64_t, 1U << kDigitBits> next{};
    for (const Keyed& entry : entries) ++next[digit(entry)];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), int64_t{0});
    for (const Keyed& entry : entries) spare[next[digit(entry)]++] = entry;
    std::swap(entries, spare);
  }
}

}  // namespace

Buffer<int64_t> SortEntries(const CPUContext& ctx, const CooPattern& pattern) {
  const int64_t nnz = pattern.nnz();
  Buffer<Keyed> entries = ctx.Scratch<Keyed>(nnz);
  for (int64_t i = 0; i < nnz; ++i) entries[i] = {0, i};
  // From the last axis on, as many axes as fit share a key. A shape too large for one key takes
  // several sorts, which compose because each is stable.
  int bits = 0;
  for (int axis = pattern.dims().size() - 1; axis >= 0 && nnz > 0; --axis) {
    const auto width =
        static_cast<int>(std::bit_width(static_cast<uint64_t>(pattern.dims()[axis] - 1)));
    if (width == 0) continue;
    if (bits + width > 64) {
      RadixSort(ctx, entries, std::exchange(bits, 0));
      for (Keyed& entry : entries) entry.key = 0;
    }
    VisitIndexType(pattern.index_dtype(), [&]<typename Index>(Index) {
      const Index* line = pattern.indices().data<Index>() + axis * nnz;
      for (Keyed& entry : entries) entry.key |= static_cast<uint64_t>(line[entry.position]) << bits;
    });
    bits += width;
  }
  RadixSort(ctx, entries, bits);
  Buffer<int64_t> order = ctx.Scratch<int64_t>(nnz);
  for (int64_t i = 0; i < nnz; ++i) order[i] = entries[i].position;
  return order;
}

}  // namespace phi::sparse
