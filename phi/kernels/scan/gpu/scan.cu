// A team of lanes goes along a piece of a line. Lines are cut only if they are too few to fill the
// device: a first pass then finds the total of each piece, and a scan of those gives its start.

#include "phi/kernels/scan/scan.h"

#include <algorithm>
#include <bit>

#include "phi/backends/gpu/divider.h"
#include "phi/backends/gpu/warp.cuh"

namespace phi::scan {
namespace {

constexpr int kAhead = 4;        // Elements that a lane loads before it uses the first.
constexpr int kLeastBlocks = 3;  // Left to itself, ptxas spills to fit one block more.

// Pieces are numbered as in [outer, pieces, inner].
struct Plan {
  Plan(const GPUContext& ctx, const Lines& all) : lines(all), inner(all.split.inner) {
    constexpr int64_t kCoalescedColumns = 8;
    constexpr int64_t kThreadsToFillMultiprocessor = 1024;
    constexpr int64_t kLeastRounds = 4;
    constexpr int64_t kLeastCuts = 4;  // Fewer do not repay reading the lines twice.
    const auto [outer, length, columns] = all.split;
    const auto useful =
        static_cast<unsigned>(std::min<int64_t>(CeilDiv(length, kAhead), gpu::kWarpSize));
    team = columns >= kCoalescedColumns ? 1 : static_cast<int>(std::bit_ceil(useful));
    const int64_t round = int64_t{team} * kAhead;
    const int64_t cuts = std::min(
        CeilDiv(ctx.num_multiprocessors() * kThreadsToFillMultiprocessor, outer * columns * team),
        length / (round * kLeastRounds));
    piece_length = cuts < kLeastCuts ? length : CeilDiv(length, cuts * round) * round;
    pieces = gpu::Divider(CeilDiv(length, piece_length));
    count = outer * pieces.divisor() * columns;
  }

  Lines lines;
  gpu::Divider inner;
  gpu::Divider pieces;
  int64_t piece_length;
  int64_t count;
  int team;
};

// Turns the totals of pieces into their starts.
template <typename S>
struct Carrying {
  using State = S;

  State* totals;

  __device__ State Read(At at) const { return totals[at.offset]; }
  __device__ void Write(At at, State before, State /*after*/) const { totals[at.offset] = before; }
};

template <typename State>
struct Advance {
  State before;  // The lane's element.
  State after;
  State total;  // After the whole team's.
};

template <typename State>
__device__ Advance<State> ScanTeam(State start, State own, int lane, int team) {
  if (team == 1) {
    own = State::Combine(start, own);
    return {start, own, own};
  }
  if (lane == 0) own = State::Combine(start, own);
#pragma unroll 1
  for (int distance = 1; distance < team; distance *= 2) {
    const State earlier = gpu::Shuffle(own, (lane - distance) & (team - 1), team);
    if (lane >= distance) own = State::Combine(earlier, own);
  }
  // The first lane gets the total, and only it needs that.
  const State neighbour = gpu::Shuffle(own, (lane - 1) & (team - 1), team);
  return {lane == 0 ? start : neighbour, own, neighbour};
}

// With `totals` it fills those, and writes nothing else.
template <typename R>
__global__ void __launch_bounds__(gpu::kThreads, kLeastBlocks)
    ScanPieces(const __grid_constant__ Plan plan, const R rule, const typename R::State* starts,
               typename R::State* totals) {
  using State = typename R::State;
  const int lane = static_cast<int>(threadIdx.x) & (plan.team - 1);
  for (const int64_t task : gpu::GridRange(plan.count, plan.team)) {
    const auto [row, column] = plan.inner.Divide(task);
    const auto [item, piece] = plan.pieces.Divide(row);
    const int64_t end = std::min((piece + 1) * plan.piece_length, plan.lines.split.length);
    State total = starts != nullptr ? starts[task] : State::Identity();
    for (int64_t first = piece * plan.piece_length; first < end;
         first += int64_t{kAhead} * plan.team) {
      State own[kAhead];
#pragma unroll
      for (int turn = 0; turn < kAhead; ++turn) {
        const int64_t step = first + (turn * plan.team + lane);
        own[turn] = step < end ? rule.Read(plan.lines.Find(item, step, column)) : State::Identity();
      }
#pragma unroll
      for (int turn = 0; turn < kAhead; ++turn) {
        const int64_t step = first + (turn * plan.team + lane);
        const Advance<State> advance = ScanTeam(total, own[turn], lane, plan.team);
        total = advance.total;
        if (totals != nullptr || step >= end) continue;
        rule.Write(plan.lines.Find(item, step, column), advance.before, advance.after);
      }
    }
    if (totals != nullptr && lane == 0) totals[task] = total;
  }
}

template <typename R>
void ScanBy(const GPUContext& ctx, const Lines& lines, const R& rule) {
  using State = typename R::State;
  const Plan plan(ctx, lines);
  const gpu::Grid grid = gpu::GridFor(ctx, plan.count * plan.team);
  Buffer<State> starts;
  if (plan.pieces.divisor() > 1) {
    starts = ctx.Scratch<State>(plan.count);
    gpu::launch(ctx, grid, ScanPieces<R>, plan, rule, nullptr, starts.data());
    ScanBy(ctx, {{lines.split.outer, plan.pieces.divisor(), lines.split.inner}},
           Carrying<State>{starts.data()});
  }
  gpu::launch(ctx, grid, ScanPieces<R>, plan, rule, starts.data(), nullptr);
}

}  // namespace

void Scan(const GPUContext& ctx, const Lines& lines, const Rule& rule) {
  if (lines.split.numel() == 0) return;
  std::visit([&](const auto& chosen) { ScanBy(ctx, lines, chosen); }, rule);
}

}  // namespace phi::scan
