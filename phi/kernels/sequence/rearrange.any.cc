// Reversing, repeating and joining sequences.

#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "phi/infermeta/lod_builder.h"
#include "phi/kernel.h"
#include "phi/kernels/sequence/pooling.h"
#include "phi/kernels/sequence/runs.h"

namespace phi {
namespace {

Runs ReversingRuns(const ContextBase& ctx, const DenseTensor& x, const DenseTensor& out) {
  const std::vector<int64_t>& offsets = x.lod().levels().back();
  Runs runs(ctx, x);
  for (size_t i = 1; i < offsets.size(); ++i) {
    runs.Copy({out, offsets[i - 1]}, {x, offsets[i] - 1, -1}, offsets[i] - offsets[i - 1]);
  }
  return runs;
}

int LevelOf(const LoD& lod, int level) { return level < 0 ? level + lod.depth() : level; }

// Calls `visit(rows, first, copies)` for each sequence of x: it has these rows, and that many
// copies of it start at row `first` of the result.
template <typename Visit>
void ForEachRepeated(const LoD& x, const LoD& y, int ref_level, const Visit& visit) {
  const std::vector<int64_t>& offsets = y.levels()[LevelOf(y, ref_level)];
  int64_t first = 0;
  for (int64_t i = 0; i + 1 < std::ssize(offsets); ++i) {
    const RowRange rows = RowsOfSequence(x, 0, i);
    const int64_t copies = offsets[i + 1] - offsets[i];
    visit(rows, first, copies);
    first += rows.size() * copies;
  }
}

Runs RepeatingRuns(const ContextBase& ctx, const DenseTensor& x, const LoD& y, int ref_level,
                   const DenseTensor& out) {
  Runs runs(ctx, x);
  ForEachRepeated(x.lod(), y, ref_level, [&](RowRange rows, int64_t first, int64_t copies) {
    if (rows.size() == 1) return runs.Copy({out, first}, {x, rows.begin, 0}, copies);
    for (int64_t copy = 0; copy < copies; ++copy) {
      runs.Copy({out, first + copy * rows.size()}, {x, rows.begin}, rows.size());
    }
  });
  return runs;
}

// The copies of each row of x are brought together, unless they are, and summed as a sequence.
template <typename DeviceContext>
void SumRepeats(const DeviceContext& ctx, const LoD& y, int ref_level, const DenseTensor& out_grad,
                const DenseTensor& x_grad) {
  if (x_grad.numel() == 0) return;
  if (x_grad.lod().empty()) {
    return PoolSequences(ctx, y, LevelOf(y, ref_level), Pooling::kSum, 0, out_grad, {x_grad});
  }
  const DenseTensor together = ctx.Empty(out_grad.dims(), out_grad.dtype());
  LoD::Levels groups(1, {0});
  Runs runs(ctx, out_grad);
  ForEachRepeated(x_grad.lod(), y, ref_level, [&](RowRange rows, int64_t first, int64_t copies) {
    for (int64_t copy = 0; copy < copies; ++copy) {
      runs.Copy({together, first + copy, copies}, {out_grad, first + copy * rows.size()},
                rows.size());
    }
    for (int64_t row = 1; row <= rows.size(); ++row) groups[0].push_back(first + row * copies);
  });
  CopyRuns(ctx, runs);
  PoolSequences(ctx, LoD(std::move(groups)), 0, Pooling::kSum, 0, together, {x_grad});
}

template <typename Part>
Runs JoiningRuns(const ContextBase& ctx, const std::vector<Part*>& parts,
                 const DenseTensor& whole) {
  Runs runs(ctx, whole);
  int64_t next = 0;
  for (size_t i = 1; i < parts[0]->lod().levels().back().size(); ++i) {
    for (const DenseTensor* part : parts) {
      const std::vector<int64_t>& offsets = part->lod().levels().back();
      runs.Copy({whole, next}, {*part, offsets[i - 1]}, offsets[i] - offsets[i - 1]);
      next += offsets[i] - offsets[i - 1];
    }
  }
  return runs;
}

}  // namespace

template <typename T, typename DeviceContext>
void SequenceReverseKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  CopyRuns(ctx, ReversingRuns(ctx, x, *out));
}

template <typename T, typename DeviceContext>
void SequenceExpandKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                          int ref_level, DenseTensor* out) {
  CopyRuns(ctx, RepeatingRuns(ctx, x, y.lod(), ref_level, *out));
}

template <typename T, typename DeviceContext>
void SequenceExpandGradKernel(const DeviceContext& ctx, const DenseTensor& y,
                              const DenseTensor& out_grad, int ref_level, DenseTensor* x_grad) {
  SumRepeats(ctx, y.lod(), ref_level, out_grad, *x_grad);
}

template <typename T, typename DeviceContext>
void SequenceConcatKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& xs,
                          DenseTensor* out) {
  CopyRuns(ctx, JoiningRuns(ctx, xs, *out));
}

template <typename T, typename DeviceContext>
void SequenceConcatGradKernel(
    const DeviceContext& ctx, const DenseTensor& out_grad,
    std::vector<DenseTensor*> xs_grad) {  // NOLINT(performance-unnecessary-value-param)
  CopyRuns(ctx, JoiningRuns(ctx, xs_grad, out_grad).Invert());
}

}  // namespace phi
