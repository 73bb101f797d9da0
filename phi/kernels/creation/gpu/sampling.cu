// Scans and sorts run over all rows at once, so few long rows fill the chip as many short ones do.

#include <bit>

#include "phi/gpu_kernel.h"
#include "phi/kernels/creation/sampling.h"
#include "phi/kernels/floating.h"

namespace phi {
namespace {

struct Tickets {
  double most;
  int64_t* tickets;

  __device__ void operator()(int64_t i, double weight, double greatest) const {
    tickets[i] = TicketsFor(weight, greatest, most);
  }
};

struct Arrivals {
  double* times;

  __device__ void operator()(int64_t i, double weight, double greatest) const {
    times[i] = ArrivalOf(weight, greatest, times[i]);
  }
};

template <typename T, typename Visitor>
__global__ void __launch_bounds__(gpu::kThreads)
    VisitWeights(const T* x, int64_t count, gpu::Divider categories, const double* greatest,
                 gpu::Fault fault, Visitor visit) {
  for (const int64_t i : gpu::GridRange(count)) {
    const auto weight = Convert<double>(x[i]);
    if (!IsWeight(weight)) gpu::Raise(fault, i);
    visit(i, IsWeight(weight) ? weight : 0, greatest[categories.Divide(i).quotient]);
  }
}

template <typename Visitor>
void ForEachWeight(const GPUContext& ctx, const Weights& weights, const Visitor& visit) {
  VisitFloatingType(weights.x.dtype(), [&]<typename T>(T) {
    gpu::launch(ctx, gpu::GridFor(ctx, weights.x.numel()), VisitWeights<T, Visitor>,
                weights.x.data<T>(), weights.x.numel(), gpu::Divider(weights.categories()),
                weights.greatest, ctx.NewFault(DescribeBadWeight), visit);
  });
}

__global__ void __launch_bounds__(gpu::kThreads)
    FindWinners(const int64_t* starts, int64_t categories, gpu::Divider per_row, gpu::Fault fault,
                int64_t* samples, int64_t count) {
  for (const int64_t i : gpu::GridRange(count)) {
    const int64_t row = per_row.Divide(i).quotient;
    const int64_t* own = starts + row * categories;
    if (own[categories] == own[0]) gpu::Raise(fault, row, 1);
    samples[i] = WinnerOf(samples[i], own, categories);
  }
}

__global__ void __launch_bounds__(gpu::kThreads)
    FindRows(const int64_t* positions, gpu::Divider categories, uint64_t* rows, int64_t count) {
  for (const int64_t i : gpu::GridRange(count)) rows[i] = categories.Divide(positions[i]).quotient;
}

__global__ void __launch_bounds__(gpu::kThreads)
    TakeFirst(const int64_t* order, const double* times, int64_t categories, gpu::Divider per_row,
              gpu::Fault fault, int64_t* samples, int64_t count) {
  for (const int64_t i : gpu::GridRange(count)) {
    const gpu::Divider::Result at = per_row.Divide(i);
    const int64_t position = order[at.quotient * categories + at.remainder];
    if (times[position] == kNever) gpu::Raise(fault, at.quotient, per_row.divisor());
    samples[i] = position - at.quotient * categories;
  }
}

// The positions of 64-bit keys, in the order of their bits.
void OrderKeys(const GPUContext& ctx, const void* keys, int64_t count, int64_t* order) {
  DenseTensor positions = ctx.Empty({count}, DataType::INT64);
  Tabulate(ctx, WholeSteps{0, 1}, &positions);
  gpu::SortPairs(ctx, static_cast<const uint64_t*>(keys), positions.data<int64_t>(), count, 64,
                 ctx.Scratch<uint64_t>(count).data(), order);
}

}  // namespace

void OrderDraws(const GPUContext& ctx, const DenseTensor& draws, DenseTensor* out) {
  OrderKeys(ctx, draws.bytes(), draws.numel(), out->data<int64_t>());
}

void RunLottery(const GPUContext& ctx, const Weights& weights, DenseTensor* out) {
  const int64_t size = weights.x.numel();
  const Buffer<int64_t> starts = ctx.Scratch<int64_t>(size + 1);
  ctx.Zero(starts.data() + size, sizeof(int64_t));
  ForEachWeight(ctx, weights, Tickets{weights.most_tickets(), starts.data()});
  gpu::ExclusiveSum(ctx, starts.data(), size + 1, starts.data());
  gpu::launch(ctx, gpu::GridFor(ctx, out->numel()), FindWinners, starts.data(),
              weights.categories(), gpu::Divider(out->dims().back()),
              ctx.NewFault(DescribeTooFewWeights), out->data<int64_t>(), out->numel());
}

// Times are positive, so their bits sort as they do. A stable sort by row then parts the races.
void RunRace(const GPUContext& ctx, const Weights& weights, double* waits, DenseTensor* out) {
  const int64_t size = weights.x.numel();
  ForEachWeight(ctx, weights, Arrivals{waits});
  Buffer<int64_t> order = ctx.Scratch<int64_t>(size);
  OrderKeys(ctx, waits, size, order.data());
  if (weights.rows() > 1) {
    const Buffer<uint64_t> rows = ctx.Scratch<uint64_t>(size);
    const Buffer<int64_t> by_row = ctx.Scratch<int64_t>(size);
    gpu::launch(ctx, gpu::GridFor(ctx, size), FindRows, order.data(),
                gpu::Divider(weights.categories()), rows.data(), size);
    gpu::SortPairs(ctx, rows.data(), order.data(), size,
                   static_cast<int>(std::bit_width<uint64_t>(weights.rows() - 1)),
                   ctx.Scratch<uint64_t>(size).data(), by_row.data());
    order = by_row;
  }
  gpu::launch(ctx, gpu::GridFor(ctx, out->numel()), TakeFirst, order.data(), waits,
              weights.categories(), gpu::Divider(out->dims().back()),
              ctx.NewFault(DescribeTooFewWeights), out->data<int64_t>(), out->numel());
}

}  // namespace phi
