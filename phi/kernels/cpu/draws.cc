#include "phi/kernels/draws.h"

#include <algorithm>

#include "phi/kernel.h"
#include "phi/kernels/cpu/compute_block.h"
#include "phi/kernels/cpu/random.h"

namespace phi {
namespace {

static_assert(cpu::kBlockSize <= cpu::kMaxDraw);

constexpr int64_t kDrawGrain = 8;
constexpr int64_t kScaleGrain = 32;

/// Calls `visit(isa, float{})` or `visit(isa, double{})`.
template <typename Visitor>
void VisitLoops(DataType dtype, const Visitor& visit) {
  VisitIsa(
      [&](auto isa) { dtype == DataType::FLOAT64 ? visit(isa, double{}) : visit(isa, float{}); });
}

/// The counter of a block's first element, if each takes the bits of one `Unit`.
template <typename Unit>
PhiloxCounter CounterAt(PhiloxCounter counter, cpu::BlockRange block) {
  counter.index += block.first / kDrawsPerCounter<Unit>;
  return counter;
}

/// Fills `out` by calls of `draw(isa, counter, count, values)`.
template <typename Draw>
void Generate(const CPUContext& ctx, PhiloxCounter counter, DenseTensor* out, const Draw& draw) {
  VisitLoops(out->dtype(), [&]<typename T>(auto isa, T) {
    cpu::ForEachBlock(ctx, out->numel(), kDrawGrain, [&](cpu::BlockRange range) {
      cpu::ComputeBlock<T> block(range);
      T* values = block.Overwrite(out);
      draw(isa, CounterAt<T>(counter, range), range.count, values);
      block.Write(values, out);
    });
  });
}

void ScaleBlock(const DenseTensor& x, const uint8_t* mask, double factor, cpu::BlockRange range,
                DenseTensor* out) {
  VisitLoops(x.dtype(), [&]<typename T>(auto isa, T) {
    cpu::ComputeBlock<T> source(range);
    cpu::ComputeBlock<T> target(range);
    T* values = target.Overwrite(out);
    cpu::ScaleKept<isa>(source.Read(x), mask, static_cast<T>(factor), range.count, values);
    target.Write(values, out);
  });
}

}  // namespace

void FillUniform(const CPUContext& ctx, PhiloxCounter counter, UniformBounds bounds,
                 DenseTensor* out) {
  Generate(ctx, counter, out,
           [&]<typename T>(auto isa, PhiloxCounter at, int64_t count, T* values) {
             const auto low = static_cast<T>(bounds.low);
             const cpu::UniformRange<T> range{low, static_cast<T>(bounds.high) - low,
                                              static_cast<T>(bounds.highest)};
             cpu::DrawUniform<isa>(at, range, count, values);
           });
}

void FillGaussian(const CPUContext& ctx, PhiloxCounter counter, double mean, double deviation,
                  DenseTensor* out) {
  Generate(
      ctx, counter, out, [&]<typename T>(auto isa, PhiloxCounter at, int64_t count, T* values) {
        cpu::DrawGaussian<isa>(at, static_cast<T>(mean), static_cast<T>(deviation), count, values);
      });
}

void FillExponential(const CPUContext& ctx, PhiloxCounter counter, double mean, DenseTensor* out) {
  Generate(ctx, counter, out,
           [&]<typename T>(auto isa, PhiloxCounter at, int64_t count, T* values) {
             cpu::DrawExponential<isa>(at, static_cast<T>(mean), count, values);
           });
}

void TossCoins(const CPUContext& ctx, PhiloxCounter counter, const DenseTensor& x,
               DenseTensor* out) {
  cpu::ForEachBlock(ctx, x.numel(), kDrawGrain, [&](cpu::BlockRange range) {
    cpu::ComputeBlock<double> source(range);
    cpu::ComputeBlock<float> target(range);
    const double* chances = source.Read(x);
    const double* bad = std::find_if_not(chances, chances + range.count, IsProbability<double>);
    if (bad != chances + range.count) Fail(DescribeBadProbability(range.first + (bad - chances)));
    alignas(64) uint32_t words[cpu::kBlockSize];
    VisitIsa([&](auto isa) {
      cpu::RunPhilox<isa>(CounterAt<uint32_t>(counter, range), range.count, words);
    });
    float* coins = target.Overwrite(out);
    for (int64_t i = 0; i < range.count; ++i) coins[i] = Toss(words[i], chances[i]);
    target.Write(coins, out);
  });
}

void ApplyMask(const CPUContext& ctx, const DenseTensor& x, const uint8_t* mask, double factor,
               DenseTensor* out) {
  cpu::ForEachBlock(ctx, x.numel(), kScaleGrain, [&](cpu::BlockRange range) {
    ScaleBlock(x, mask != nullptr ? mask + range.first : nullptr, factor, range, out);
  });
}

void DrawAndApplyMask(const CPUContext& ctx, PhiloxCounter counter, uint32_t threshold,
                      const DenseTensor& x, uint8_t* mask, double factor, DenseTensor* out) {
  cpu::ForEachBlock(ctx, x.numel(), kDrawGrain, [&](cpu::BlockRange range) {
    uint8_t* kept = mask + range.first;
    VisitIsa([&](auto isa) {
      cpu::DrawMask<isa>(CounterAt<uint32_t>(counter, range), threshold, range.count, kept);
    });
    ScaleBlock(x, kept, factor, range, out);
  });
}

}  // namespace phi
