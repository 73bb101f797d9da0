#include "phi/kernels/indexing/puts.h"

#include <utility>

#include "phi/backends/gpu/divider.h"
#include "phi/kernels/gpu/pick_reader.cuh"
#include "phi/kernels/gpu/units.cuh"

namespace phi::indexing {
namespace {

using Counter = unsigned long long;  // What the atomics take.

__global__ void ForgetPicks(const __grid_constant__ gpu::PickReader index, int64_t count,
                            Counter* last) {
  for (const int64_t i : gpu::GridRange(count)) {
    const int64_t value = index.ValueAt(i);
    index.Check(i, value);
    last[index.rule().RowOf(value)] = 0;
  }
}

__global__ void FindLastPicks(const __grid_constant__ gpu::PickReader index, int64_t count,
                              Counter* last) {
  for (const int64_t i : gpu::GridRange(count)) {
    atomicMax(last + index.rule().RowOf(index.ValueAt(i)), static_cast<Counter>(i));
  }
}

// The last pick of each picked row, and of the blank. The others are never touched, so a large
// table costs no time. It checks the index.
Buffer<Counter> LastPicks(const GPUContext& ctx, const Picks& picks, const gpu::PickReader& index) {
  Buffer<Counter> last = ctx.Scratch<Counter>(picks.rule.blank() + 1);
  const gpu::Grid grid = gpu::GridFor(ctx, picks.count());
  gpu::launch(ctx, grid, ForgetPicks, index, picks.count(), last.data());
  gpu::launch(ctx, grid, FindLastPicks, index, picks.count(), last.data());
  return last;
}

template <typename Unit>
__global__ void WriteLastRows(const __grid_constant__ gpu::PickReader index,
                              const Counter* __restrict__ last, gpu::Divider count,
                              gpu::Divider width, const Unit* __restrict__ values,
                              Unit* __restrict__ table, int64_t num_units) {
  const PickRule& rule = index.rule();
  for (const int64_t unit : gpu::GridRange(num_units)) {
    const Unit value = values[unit];  // It is on its way while the row is looked up.
    const auto [line, column] = width.Divide(unit);
    const auto [matrix, pick] = count.Divide(line);
    const int64_t row = rule.RowOf(index.ValueAt(pick));
    if (row == rule.blank() || std::cmp_not_equal(last[row], pick)) continue;
    table[(matrix * rule.num_rows + row) * width.divisor() + column] = value;
  }
}

template <typename Unit>
__global__ void ClearEarlierRows(const __grid_constant__ gpu::PickReader index,
                                 const Counter* __restrict__ last, gpu::Divider width,
                                 Unit* __restrict__ values, int64_t num_units) {
  for (const int64_t unit : gpu::GridRange(num_units)) {
    const int64_t pick = width.Divide(unit).quotient;
    const int64_t row = index.rule().RowOf(index.ValueAt(pick));
    if (std::cmp_not_equal(last[row], pick)) values[unit] = Unit{};
  }
}

// Calls `visit(Unit{}, width, num_units)` with the widest unit that suits the rows of both tensors.
template <typename Visitor>
void VisitUnits(const Picks& picks, const DenseTensor& values, const DenseTensor& table,
                const Visitor& visit) {
  const int64_t row_bytes = picks.width * SizeOf(values.dtype());
  gpu::WidestUnit widest;
  widest.Fit(row_bytes);
  widest.Fit(values.bytes());
  widest.Fit(table.bytes());
  widest.Visit([&](auto unit) {
    const int64_t width = row_bytes / static_cast<int64_t>(sizeof(unit));
    visit(unit, gpu::Divider(width), picks.num_matrices * picks.count() * width);
  });
}

__global__ void CountPicks(const __grid_constant__ gpu::PickReader index, int64_t count,
                           Counter* counts) {
  for (const int64_t i : gpu::GridRange(count)) {
    const int64_t value = index.ValueAt(i);
    index.Check(i, value);
    atomicAdd(counts + index.rule().RowOf(value), Counter{1});
  }
}

template <typename T>
__global__ void DivideRows(const Counter* __restrict__ counts, Counter extra, gpu::Divider width,
                           T* __restrict__ table, int64_t numel) {
  for (const int64_t i : gpu::GridRange(numel)) {
    const Counter count = counts[width.Divide(i).quotient] + extra;
    if (count > 1) table[i] /= static_cast<T>(count);
  }
}

}  // namespace

void WritePicks(const GPUContext& ctx, const Puts& puts, const DenseTensor& values,
                DenseTensor* table) {
  const Picks& picks = puts.picks;
  if (values.numel() == 0) return gpu::CheckPicks(ctx, picks);
  const gpu::PickReader index(ctx, picks);
  const Buffer<Counter> last = LastPicks(ctx, picks, index);
  VisitUnits(picks, values, *table, [&]<typename Unit>(Unit, gpu::Divider width, int64_t size) {
    gpu::launch(ctx, gpu::GridFor(ctx, size), WriteLastRows<Unit>, index, last.data(),
                gpu::Divider(picks.count()), width, reinterpret_cast<const Unit*>(values.bytes()),
                reinterpret_cast<Unit*>(table->bytes()), size);
  });
}

void ClearOverwritten(const GPUContext& ctx, const Picks& picks, DenseTensor* values) {
  if (values->numel() == 0) return;
  const gpu::PickReader index(ctx, picks);
  const Buffer<Counter> last = LastPicks(ctx, picks, index);
  VisitUnits(picks, *values, *values, [&]<typename Unit>(Unit, gpu::Divider width, int64_t size) {
    gpu::launch(ctx, gpu::GridFor(ctx, size), ClearEarlierRows<Unit>, index, last.data(), width,
                reinterpret_cast<Unit*>(values->bytes()), size);
  });
}

void DivideByCounts(const GPUContext& ctx, const Picks& picks, bool includes_self,
                    DenseTensor* table) {
  if (table->numel() == 0) return gpu::CheckPicks(ctx, picks);
  const Buffer<Counter> counts = ctx.Scratch<Counter>(picks.rule.blank() + 1);
  ctx.Zero(counts.data(), counts.size() * sizeof(Counter));
  gpu::launch(ctx, gpu::GridFor(ctx, picks.count()), CountPicks, gpu::PickReader(ctx, picks),
              picks.count(), counts.data());
  VisitFoldType(table->dtype(), [&]<typename T>(T) {
    gpu::launch(ctx, gpu::GridFor(ctx, table->numel()), DivideRows<T>, counts.data(),
                includes_self ? 1 : 0, gpu::Divider(picks.width), table->data<T>(), table->numel());
  });
}

}  // namespace phi::indexing
