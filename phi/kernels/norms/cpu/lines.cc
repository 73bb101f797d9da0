#include <algorithm>

#include "phi/kernel.h"
#include "phi/kernels/cpu/blocks.h"
#include "phi/kernels/norms/cpu/loops.h"
#include "phi/kernels/norms/groups.h"

namespace phi::norms {
namespace {

using cpu::Blocks;
using cpu::PlacedBlock;

constexpr int64_t kGrain = 16384;  // Elements.
constexpr int64_t kSummaryGrain = 512;

// A column is summed one element after the other, so it is kept short.
Blocks BlocksToSum(const AxisSplit& split) {
  constexpr int64_t kSide = 128;
  const int64_t elements = split.inner == 1 ? 4096 : kSide * std::min(split.inner, kSide);
  return {split, {.elements = elements, .width = kSide, .columns = 4096, .cuts_axis = true}};
}

// Calls `visit(loops, placed block, its first line)`.
template <typename T, typename Visit>
void ForEachBlock(const CPUContext& ctx, const Blocks& blocks, int64_t inner, const Visit& visit) {
  const int64_t per_item = blocks.pieces() * inner;
  blocks.ForEach(ctx, kGrain, [&](const PlacedBlock& placed) {
    const int64_t line = placed.result / per_item * inner + placed.result % inner;
    VisitIsa([&](auto isa) { visit(LineLoops<isa, T>{}, placed, line); });
  });
}

// `summarize(loops, placed block, its first line, its summaries)`. Pieces are merged pairwise.
template <typename Summary, typename T, typename Summarize>
Buffer<Summary> SummarizeLines(const CPUContext& ctx, const AxisSplit& split,
                               const Summarize& summarize) {
  const Blocks blocks = BlocksToSum(split);
  const int64_t pieces = blocks.pieces();
  const int64_t inner = split.inner;
  Buffer<Summary> of_pieces = ctx.Scratch<Summary>(split.outer * pieces * inner);
  ForEachBlock<T>(ctx, blocks, inner, [&](auto loops, const PlacedBlock& placed, int64_t line) {
    summarize(loops, placed, line, of_pieces.data() + placed.result);
  });
  if (pieces == 1) return of_pieces;
  Buffer<Summary> of_lines = ctx.Scratch<Summary>(split.outer * inner);
  parallel_for(ctx, of_lines.size(), CeilDiv(kSummaryGrain, pieces), [&](int64_t from, int64_t to) {
    for (int64_t line = from; line < to; ++line) {
      Summary* own = of_pieces.data() + line / inner * pieces * inner + line % inner;
      for (int64_t gap = 1; gap < pieces; gap *= 2) {
        for (int64_t i = 0; i + gap < pieces; i += 2 * gap) {
          own[i * inner] = Summary::Merge(own[i * inner], own[(i + gap) * inner]);
        }
      }
      of_lines[line] = own[0];
    }
  });
  return of_lines;
}

template <typename Step>
typename Step::Summary MergeMembers(const Step& step, int64_t group, int64_t first, int64_t count) {
  if (count == 1) return step.Of(step.grouping.LineOf(group, first));
  const int64_t half = count / 2;
  return Step::Summary::Merge(MergeMembers(step, group, first, half),
                              MergeMembers(step, group, first + half, count - half));
}

}  // namespace

Buffer<Moments> MomentsOfLines(const CPUContext& ctx, const AxisSplit& split,
                               const DenseTensor& x) {
  Buffer<Moments> found;
  VisitComputeType(x.dtype(), [&]<typename T>(T) {
    const DenseTensor values = Converted(ctx, &x, kDataTypeOf<T>);
    found = SummarizeLines<Moments, T>(
        ctx, split, [&](auto loops, const PlacedBlock& placed, int64_t /*line*/, Moments* moments) {
          loops.FindMoments(placed.block, values.data<T>() + placed.source, moments);
        });
  });
  return found;
}

Buffer<TwoSums> WeighLines(const CPUContext& ctx, const AxisSplit& split, const DenseTensor& x,
                           const DenseTensor& y, const DenseTensor& centre, double ceiling) {
  Buffer<TwoSums> found;
  VisitComputeType(x.dtype(), [&]<typename T>(T) {
    const DenseTensor first = Converted(ctx, &x, kDataTypeOf<T>);
    const DenseTensor second = Converted(ctx, &y, kDataTypeOf<T>);
    found = SummarizeLines<TwoSums, T>(
        ctx, split, [&](auto loops, const PlacedBlock& placed, int64_t line, TwoSums* sums) {
          loops.Weigh(placed.block, first.data<T>() + placed.source,
                      second.data<T>() + placed.source, centre.data<T>() + line,
                      static_cast<T>(ceiling), sums);
        });
  });
  return found;
}

void MapLines(const CPUContext& ctx, const AxisSplit& split, LineForm form,
              const DenseTensor& coefficients, const DenseTensor& x, const DenseTensor& y,
              DenseTensor* out) {
  const Blocks blocks(split, {.elements = 8192, .width = 1024, .columns = 8192, .cuts_axis = true});
  VisitComputeType(x.dtype(), [&]<typename T>(T) {
    const Coefficients<T> table(coefficients);
    const DenseTensor first = Converted(ctx, &x, kDataTypeOf<T>);
    const DenseTensor second = &y == &x ? first : Converted(ctx, &y, kDataTypeOf<T>);
    DenseTensor results = StandIn(ctx, out, kDataTypeOf<T>);
    ForEachBlock<T>(
        ctx, blocks, split.inner, [&](auto loops, const PlacedBlock& placed, int64_t line) {
          loops.Map(placed.block, form, table, line, first.data<T>() + placed.source,
                    second.data<T>() + placed.source, results.data<T>() + placed.source);
        });
    Deliver(ctx, results, out);
  });
}

bool TryNormalizeInOneSweep(const CPUContext& ctx, const AxisSplit& split, const GroupNorm& norm,
                            const DenseTensor& table, const DenseTensor& x, DenseTensor* out) {
  constexpr int64_t kLongestGroup = 65536;
  const int64_t length = norm.grouping.members * norm.grouping.sites;
  if (norm.grouping.spans_items || split.inner != 1 || length > kLongestGroup) return false;
  VisitComputeType(x.dtype(), [&]<typename T>(T) {
    const GroupArrays<T> arrays(norm, {}, table);
    const DenseTensor values = Converted(ctx, &x, kDataTypeOf<T>);
    DenseTensor results = StandIn(ctx, out, kDataTypeOf<T>);
    parallel_for(
        ctx, norm.grouping.groups(), CeilDiv(kGrain, length), [&](int64_t begin, int64_t end) {
          VisitIsa([&](auto isa) {
            NormalizeAdjacent<isa>(arrays, begin, end, values.data<T>(), results.data<T>());
          });
        });
    Deliver(ctx, results, out);
  });
  return true;
}

template <typename Step>
void RunStep(const CPUContext& ctx, const Step& step) {
  const int64_t members = step.grouping.members;
  const int64_t grain = CeilDiv(kSummaryGrain, members);
  parallel_for(ctx, step.grouping.groups(), grain, [&](int64_t begin, int64_t end) {
    for (int64_t group = begin; group < end; ++group) {
      const auto summary = MergeMembers(step, group, 0, members);
      for (int64_t member = 0; member < members; ++member) step.Finish(group, member, summary);
    }
  });
}

template void RunStep(const CPUContext&, const Standardizing<float>&);
template void RunStep(const CPUContext&, const Standardizing<double>&);
template void RunStep(const CPUContext&, const Differentiating<float>&);
template void RunStep(const CPUContext&, const Differentiating<double>&);

}  // namespace phi::norms
