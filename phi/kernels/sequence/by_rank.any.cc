// The ops that make a rank table or follow one. It decides sizes, so they read it on the host, and
// check it there before they write anything.

#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "phi/infermeta/lod_builder.h"
#include "phi/kernel.h"
#include "phi/kernels/sequence/host_arrays.h"
#include "phi/kernels/sequence/rank_table.h"
#include "phi/kernels/sequence/runs.h"

namespace phi {
namespace {

template <typename DeviceContext>
RankTable ReadSorted(const DeviceContext& ctx, const DenseTensor& rank_table) {
  RankTable table(ToHost(ctx, rank_table));
  table.RequireSorted();
  return table;
}

int64_t CountOutermost(const DenseTensor& x) {
  return x.lod().empty() ? x.dims()[0] : std::ssize(x.lod().levels()[0]) - 1;
}

// Puts a sequence of `level` of x after those that `target` has so far.
void Append(Runs& runs, const DenseTensor& target, LoDBuilder& lod, const DenseTensor& x, int level,
            int64_t sequence) {
  const int64_t first = lod.rows();
  const RowRange rows = lod.Append(x.lod(), level, sequence);
  runs.Copy({target, first}, {x, rows.begin}, rows.size());
}

// Gives `ranked` its LoD.
Runs ReorderingRuns(const ContextBase& ctx, const DenseTensor& x, const RankTable& table,
                    DenseTensor* ranked) {
  Runs runs(ctx, x);
  LoDBuilder lod(x.lod().depth());
  for (int64_t rank = 0; rank < table.size(); ++rank) {
    Append(runs, *ranked, lod, x, 0, table.index(rank));
  }
  ranked->mutable_meta().lod = std::move(lod).Finish();
  return runs;
}

template <typename DeviceContext>
void RestoreOrder(const DeviceContext& ctx, const DenseTensor& rank_table, DenseTensor ranked,
                  const DenseTensor& x) {
  CopyRuns(ctx, ReorderingRuns(ctx, x, RankTable(ToHost(ctx, rank_table)), &ranked).Invert());
}

Runs RunsToSteps(const ContextBase& ctx, const DenseTensor& x, const RankTable& table,
                 const std::vector<DenseTensor*>& steps) {
  table.RequireLengthsOf(x.lod());
  const std::vector<int64_t>& offsets = x.lod().levels()[0];
  Runs runs(ctx, x);
  for (int64_t step = 0; step < std::ssize(steps); ++step) {
    LoDBuilder lod(x.lod().depth() - 1);
    for (int64_t rank = 0; rank < table.size() && table.length(rank) > step; ++rank) {
      Append(runs, *steps[step], lod, x, 1, offsets[table.index(rank)] + step);
    }
    steps[step]->mutable_meta().lod = std::move(lod).Finish();
  }
  return runs;
}

Runs RunsFromSteps(const ContextBase& ctx, const std::vector<const DenseTensor*>& steps,
                   const RankTable& table, DenseTensor* out) {
  Require(std::ssize(steps) == table.longest(), "xs holds ", steps.size(),
          " tensors and the longest sequence of rank_table has ", table.longest(),
          " steps; they must be as many");
  for (int64_t step = 0; step < std::ssize(steps); ++step) {
    const int64_t running = table.CountLongerThan(step);
    Require(CountOutermost(*steps[step]) == running, "xs[", step, "] has ",
            CountOutermost(*steps[step]), " entries and rank_table has ", running,
            " sequences that are longer than ", step, "; they must be as many");
  }
  Runs runs(ctx, *out);
  LoDBuilder lower(out->lod().depth() - 1);
  std::vector<int64_t> offsets{0};
  for (int64_t index = 0; index < table.size(); ++index) {
    const int64_t rank = table.rank_of(index);
    for (int64_t step = 0; step < table.length(rank); ++step) {
      Append(runs, *out, lower, *steps[step], 0, rank);
    }
    offsets.push_back(offsets.back() + table.length(rank));
  }
  LoD::Levels levels = std::move(lower).Finish().levels();
  levels.insert(levels.begin(), std::move(offsets));
  out->mutable_meta().lod = LoD(std::move(levels));
  return runs;
}

void Shrink(const DenseTensor& x, int64_t step, const RankTable& table, DenseTensor* out) {
  const int64_t running = table.CountLongerThan(step);
  Require(running <= CountOutermost(x), "x has ", CountOutermost(x), " entries and rank_table has ",
          running, " sequences that are longer than ", step, "; x must have one for each");
  LoDBuilder lod(x.lod().depth());
  for (int64_t i = 0; i < running; ++i) lod.Append(x.lod(), 0, i);
  Shape dims = x.dims();
  dims[0] = lod.rows();
  out->Resize(dims).ViewOf(x, x.strides());
  out->mutable_meta().lod = std::move(lod).Finish();
}

Runs GrowingRuns(const ContextBase& ctx, const DenseTensor& shrunk, const DenseTensor& grown) {
  const int64_t kept = shrunk.dims()[0];
  Runs runs(ctx, grown);
  runs.Copy({grown, 0}, {shrunk, 0}, kept);
  runs.Zero({grown, kept}, grown.dims()[0] - kept);
  return runs;
}

}  // namespace

template <typename T, typename DeviceContext>
void LodRankTableKernel(const DeviceContext& ctx, const DenseTensor& x, int level,
                        DenseTensor* out) {
  const std::vector<int64_t>& offsets =
      x.lod().levels()[level < 0 ? level + x.lod().depth() : level];
  WriteFromHost(ctx, RankTable::ElementsFor(ctx, offsets), out->data<int64_t>());
}

template <typename T, typename DeviceContext>
void MaxSequenceLenKernel(const DeviceContext& ctx, const DenseTensor& rank_table,
                          DenseTensor* out) {
  Fill(ctx, ReadSorted(ctx, rank_table).longest(), out);
}

template <typename T, typename DeviceContext>
void ReorderByRankKernel(const DeviceContext& ctx, const DenseTensor& x,
                         const DenseTensor& rank_table, DenseTensor* out) {
  CopyRuns(ctx, ReorderingRuns(ctx, x, RankTable(ToHost(ctx, rank_table)), out));
}

template <typename T, typename DeviceContext>
void ReorderByRankGradKernel(const DeviceContext& ctx, const DenseTensor& rank_table,
                             const DenseTensor& out_grad, DenseTensor* x_grad) {
  RestoreOrder(ctx, rank_table, out_grad, *x_grad);
}

template <typename T, typename DeviceContext>
void LodTensorToArrayKernel(
    const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& rank_table,
    std::vector<DenseTensor*> out) {  // NOLINT(performance-unnecessary-value-param)
  CopyRuns(ctx, RunsToSteps(ctx, x, ReadSorted(ctx, rank_table), out));
}

template <typename T, typename DeviceContext>
void ArrayToLodTensorKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& xs,
                            const DenseTensor& rank_table, DenseTensor* out) {
  CopyRuns(ctx, RunsFromSteps(ctx, xs, ReadSorted(ctx, rank_table), out));
}

template <typename T, typename DeviceContext>
void ShrinkRnnMemoryKernel(const DeviceContext& ctx, const DenseTensor& x, int64_t step,
                           const DenseTensor& rank_table, DenseTensor* out) {
  Shrink(x, step, ReadSorted(ctx, rank_table), out);
}

template <typename T, typename DeviceContext>
void ShrinkRnnMemoryGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad,
                               DenseTensor* x_grad) {
  CopyRuns(ctx, GrowingRuns(ctx, out_grad, *x_grad));
}

}  // namespace phi
