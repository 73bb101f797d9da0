#include "phi/kernels/creation/sampling.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <utility>

#include "phi/kernel.h"
#include "phi/kernels/cpu/compute_block.h"
#include "phi/kernels/cpu/radix_sort.h"

namespace phi {
namespace {

constexpr int64_t kWeightGrain = 8192;
constexpr int64_t kSampleGrain = 2048;

// Calls `visit(category, weight)` for one row, whose weights it checks.
template <typename Visitor>
void ForEachWeight(const Weights& weights, int64_t row, Visitor visit) {
  const int64_t size = weights.categories();
  for (int64_t done = 0; done < size; done += cpu::kBlockSize) {
    const cpu::BlockRange range{row * size + done, std::min(cpu::kBlockSize, size - done)};
    cpu::ComputeBlock<double> block(range);
    const double* values = block.Read(weights.x);
    for (int64_t i = 0; i < range.count; ++i) {
      if (!IsWeight(values[i])) Fail(DescribeBadWeight(range.first + i));
      visit(done + i, values[i]);
    }
  }
}

// Calls `visit(row, samples, scratch)`, where there is room for a number more than a row has.
template <typename Visitor>
void ForEachRow(const CPUContext& ctx, const Weights& weights, DenseTensor* out,
                const Visitor& visit) {
  const int64_t count = out->dims().back();
  const int64_t grain = CeilDiv(kWeightGrain, weights.categories() + count);
  parallel_for(ctx, weights.rows(), grain, [&](int64_t begin, int64_t end) {
    const Buffer<int64_t> scratch = ctx.Scratch<int64_t>(weights.categories() + 1);
    for (int64_t row = begin; row < end; ++row) {
      visit(row, std::span(out->data<int64_t>() + row * count, count), scratch.data());
    }
  });
}

}  // namespace

// Draws are spread evenly, so a few bits more than there are in a position decide nearly all of
// their order. Only those are sorted, and the rare neighbours that they leave tied are mended.
void OrderDraws(const CPUContext& ctx, const DenseTensor& draws, DenseTensor* out) {
  constexpr int kSpareBits = 8;
  const auto* keys = reinterpret_cast<const uint64_t*>(draws.data<int64_t>());
  const int low = static_cast<int>(std::bit_width<uint64_t>(draws.numel()));
  const int bits = std::min(low + kSpareBits, 63 - low);
  const Buffer<int64_t> words = ctx.Scratch<int64_t>(draws.numel());
  const auto make = [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) {
      words[i] = static_cast<int64_t>(keys[i] >> (64 - bits)) << low | i;
    }
  };
  const auto take = [&](int64_t begin, std::span<const int64_t> run) {
    int64_t* order = out->data<int64_t>() + begin;
    for (int64_t i = 0; i < std::ssize(run); ++i) {
      order[i] = run[i] & ((int64_t{1} << low) - 1);
      for (int64_t j = i; j > 0 && run[j - 1] >> low == run[i] >> low; --j) {
        if (keys[order[j - 1]] > keys[order[j]]) std::swap(order[j - 1], order[j]);
      }
    }
  };
  cpu::RadixSort(ctx, words, low, bits, make, take);
}

void RunLottery(const CPUContext& ctx, const Weights& weights, DenseTensor* out) {
  const int64_t size = weights.categories();
  ForEachRow(ctx, weights, out, [&](int64_t row, std::span<int64_t> samples, int64_t* starts) {
    starts[0] = 0;
    ForEachWeight(weights, row,
                  [starts, sum = int64_t{0}, greatest = weights.greatest[row],
                   most = weights.most_tickets()](int64_t i, double weight) mutable {
                    starts[i + 1] = sum += TicketsFor(weight, greatest, most);
                  });
    if (starts[size] == 0) Fail(DescribeTooFewWeights(row, 1));
    parallel_for(ctx, std::ssize(samples), kSampleGrain, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) samples[i] = WinnerOf(samples[i], starts, size);
    });
  });
}

void RunRace(const CPUContext& ctx, const Weights& weights, double* waits, DenseTensor* out) {
  // Up to this share of the categories, a heap of the first ones beats a partition.
  constexpr int64_t kFewOneIn = 16;
  const int64_t size = weights.categories();
  ForEachRow(ctx, weights, out, [&](int64_t row, std::span<int64_t> samples, int64_t* order) {
    double* times = waits + row * size;
    ForEachWeight(weights, row,
                  [times, greatest = weights.greatest[row]](int64_t i, double weight) {
                    times[i] = ArrivalOf(weight, greatest, times[i]);
                  });
    const auto earlier = [times](int64_t a, int64_t b) {
      return times[a] < times[b] || (times[a] == times[b] && a < b);
    };
    const int64_t count = std::ssize(samples);
    std::iota(order, order + size, 0);
    if (count <= size / kFewOneIn) {
      std::partial_sort(order, order + count, order + size, earlier);
    } else {
      std::nth_element(order, order + count, order + size, earlier);
      std::sort(order, order + count, earlier);
    }
    if (times[order[count - 1]] == kNever) Fail(DescribeTooFewWeights(row, count));
    std::copy_n(order, count, samples.begin());
  });
}

}  // namespace phi
