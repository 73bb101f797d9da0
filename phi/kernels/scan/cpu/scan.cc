// One thread takes a line from end to end, so the number of threads changes no bit.

#include "phi/kernels/scan/scan.h"

#include <algorithm>
#include <concepts>

#include "phi/backends/cpu/parallel.h"
#include "phi/kernels/scan/cpu/running_sum.h"

namespace phi::scan {
namespace {

constexpr int64_t kGrain = 8192;
constexpr int64_t kMostColumns = 2048;  // Their states stay in the first-level cache.
constexpr int64_t kFewColumns = 64;

// Neighbouring lines, which are scanned abreast.
struct Band {
  int64_t item;
  int64_t column;
  int64_t width;
};

template <typename R>
void ScanRow(const R rule, const Lines lines, int64_t item) {
  using State = typename R::State;
  State before = State::Identity();
  for (int64_t step = 0; step < lines.split.length; ++step) {
    const At at = lines.Find(item, step, 0);
    const State after = State::Combine(before, rule.Read(at));
    rule.Write(at, before, after);
    before = after;
  }
}

template <std::floating_point T>
void ScanRow(const Running<Sum, T> rule, const Lines lines, int64_t item) {
  const int64_t first = lines.Find(item, 0, 0).offset;
  const int64_t count = lines.split.length - (rule.exclusive ? 1 : 0);
  rule.out[first] = 0;
  if (count == 0) return;
  T* out = rule.out + lines.Find(item, lines.split.length - count, 0).offset;
  VisitIsa([&](auto isa) {
    (lines.reverse ? RunningSum<isa, T, -1> : RunningSum<isa, T, 1>)(rule.x + first, out, count);
  });
}

template <typename R>
void ScanColumns(const R rule, const Lines lines, const Band band) {
  using State = typename R::State;
  State states[kMostColumns];
  std::fill_n(states, band.width, State::Identity());
  for (int64_t step = 0; step < lines.split.length; ++step) {
    const At first = lines.Find(band.item, step, band.column);
    for (int64_t i = 0; i < band.width; ++i) {
      const At at{first.offset + i, first.index};
      const State before = states[i];
      const State after = State::Combine(before, rule.Read(at));
      rule.Write(at, before, after);
      states[i] = after;
    }
  }
}

template <std::floating_point T>
void ScanColumns(const Running<Sum, T> rule, const Lines lines, const Band band) {
  double sums[kMostColumns];
  std::fill_n(sums, band.width, 0);
  const auto offset = [&](int64_t step) { return lines.Find(band.item, step, band.column).offset; };
  const int64_t skipped = rule.exclusive ? 1 : 0;
  if (rule.exclusive) std::fill_n(rule.out + offset(0), band.width, 0);
  if (lines.split.length == skipped) return;
  VisitIsa([&](auto isa) {
    RunningColumnSums<isa>(
        rule.x + offset(0), rule.out + offset(skipped), lines.split.length - skipped,
        lines.reverse ? -lines.split.inner : lines.split.inner, band.width, sums);
  });
}

// As wide as leaves each thread a band, since long runs of memory are read fastest.
int64_t BandWidth(const CPUContext& ctx, const AxisSplit& split) {
  const int64_t cuts = std::max(CeilDiv(ctx.thread_pool()->num_threads(), split.outer),
                                CeilDiv(split.inner, kMostColumns));
  return std::min(split.inner, CeilDiv(split.inner, cuts * kFewColumns) * kFewColumns);
}

}  // namespace

void Scan(const CPUContext& ctx, const Lines& lines, const Rule& rule) {
  const AxisSplit& split = lines.split;
  if (split.numel() == 0) return;
  const int64_t width = BandWidth(ctx, split);
  const int64_t bands = CeilDiv(split.inner, width);
  const int64_t grain = CeilDiv(kGrain, width * split.length);
  parallel_for(ctx, split.outer * bands, grain, [&](int64_t begin, int64_t end) {
    const auto scan = [&](const auto& chosen) {
      for (int64_t task = begin; task < end; ++task) {
        if (split.inner == 1) {
          ScanRow(chosen, lines, task);
        } else {
          const int64_t column = task % bands * width;
          ScanColumns(chosen, lines, {task / bands, column, std::min(width, split.inner - column)});
        }
      }
    };
    std::visit(scan, rule);
  });
}

}  // namespace phi::scan
