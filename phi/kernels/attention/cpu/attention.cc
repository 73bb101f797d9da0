#include "phi/kernels/attention/attention.h"

#include <algorithm>
#include <initializer_list>

#include "phi/kernel.h"
#include "phi/kernels/attention/cpu/loops.h"
#include "phi/kernels/reduction.h"

namespace phi::attention {
namespace {

constexpr int64_t kFewQueries = 4;
constexpr int64_t kGrain = 1 << 17;  // Multiplications.

// A tensor of `dims` in `room`, in which the rows of each head follow each other `row_step` apart.
// Rows with those of all other heads between them would compete for a few sets of the cache.
DenseTensor ByHeadIn(const DenseTensor& room, const Shape& dims, int64_t row_step,
                     int64_t offset = 0) {
  const int64_t head_step = dims[1] * row_step;
  return room.Strided(dims, {dims[2] * head_step, row_step, head_step, 1}, offset);
}

void GatherHeads(const CPUContext& ctx, Attention& call) {
  for (DenseTensor* x : {&call.key, &call.value}) {
    if (x->dims()[2] == 1) continue;
    DenseTensor gathered = ByHeadIn(ctx.Empty({x->numel()}, x->dtype()), x->dims(), x->dims()[3]);
    Copy(ctx, *x, &gathered);
    *x = gathered;
  }
}

// Tiles are numbered by item, head and first query.
template <typename T>
Queries TileAt(const Arrays<T>& call, int64_t number) {
  const int64_t per_head = CeilDiv(call.queries, kTileQueries);
  const int64_t first = number % per_head * kTileQueries;
  return {number / per_head / call.heads, number / per_head % call.heads, first,
          std::min(kTileQueries, call.queries - first)};
}

// Calls `visit(loops, task, scratch)` for each of `count` tasks, of so many tiles each.
template <typename T, typename Visit>
void ForEachTask(const CPUContext& ctx, const Arrays<T>& call, int64_t count, int64_t tiles,
                 const Visit& visit) {
  const int64_t cost = tiles * std::min(call.queries, kTileQueries) * (call.keys + 1) *
                       (call.key.size + call.value.size + 1);
  parallel_for(ctx, count, CeilDiv(kGrain, cost), [&](int64_t begin, int64_t end) {
    const Buffer<T> scratch = ctx.Scratch<T>(ScratchSize(call.key.size, call.value.size));
    for (int64_t task = begin; task < end; ++task) {
      VisitIsa([&](auto isa) { visit(Loops<isa, T>{}, task, scratch.data()); });
    }
  });
}

// The gradient of the keys or the values, as a sum with a term for each part of the queries.
class PartialSums {
 public:
  PartialSums(const CPUContext& ctx, const DenseTensor& gradient, int64_t parts)
      : ctx_(ctx), gradient_(gradient) {
    if (!gradient.initialized()) return;
    const Shape& dims = gradient.dims();
    terms_ = ctx.Empty({parts, dims[0], dims[1], dims[2], PaddedSize(dims[3])}, gradient.dtype());
    Fill(ctx, 0, &terms_);
  }

  DenseTensor Term(int64_t part) const {
    return gradient_.initialized() ? TermIn(terms_, part) : DenseTensor();
  }

  void Finish() {
    if (!gradient_.initialized()) return;
    DenseTensor sum = terms_;
    if (terms_.dims()[0] > 1) {
      sum = ctx_.Empty(terms_.dims().slice(1, terms_.rank()), terms_.dtype());
      reduction::Sum(ctx_, terms_, AxisSet().set(0), &sum);
    }
    Copy(ctx_, TermIn(sum, 0), &gradient_);
  }

 private:
  DenseTensor TermIn(const DenseTensor& room, int64_t part) const {
    const int64_t size = terms_.numel() / terms_.dims()[0];
    return ByHeadIn(room, gradient_.dims(), terms_.dims().back(), part * size);
  }

  const CPUContext& ctx_;
  DenseTensor gradient_;
  DenseTensor terms_;
};

}  // namespace

void Attend(const CPUContext& ctx, Attention call) {
  const bool singly = call.query.dims()[1] <= kFewQueries;
  if (!singly) GatherHeads(ctx, call);
  VisitComputeType(call.out.dtype(), [&]<typename T>(T) {
    const Arrays<T> arrays(call);
    const int64_t count = arrays.items * arrays.heads * CeilDiv(arrays.queries, kTileQueries);
    ForEachTask(ctx, arrays, count, 1, [&](auto loops, int64_t task, T* scratch) {
      const Queries tile = TileAt(arrays, task);
      singly ? loops.AttendSingly(arrays, tile) : loops.Attend(arrays, tile, scratch);
    });
  });
}

// A task alone adds to the gradients of a head of keys. Where there are few of those, each has its
// tiles dealt out to several parts, whose number depends on the sizes alone.
void Differentiate(const CPUContext& ctx, Attention call, const Gradients& gradients) {
  constexpr int64_t kEnoughTasks = 8;
  GatherHeads(ctx, call);
  VisitComputeType(call.out.dtype(), [&]<typename T>(T) {
    const Arrays<T> arrays(call);
    const int64_t owners = arrays.items * arrays.key_heads;
    const int64_t tiles = arrays.group() * CeilDiv(arrays.queries, kTileQueries);
    const int64_t parts = std::min(CeilDiv(kEnoughTasks, owners), tiles);
    PartialSums of_keys(ctx, gradients.key, parts);
    PartialSums of_values(ctx, gradients.value, parts);
    const auto run = [&](auto loops, int64_t task, T* scratch) {
      const int64_t part = task % parts;
      const GradientArrays<T> own{Heads<T>(gradients.out), Heads<T>(gradients.query),
                                  Heads<T>(of_keys.Term(part)), Heads<T>(of_values.Term(part))};
      for (int64_t tile = part; tile < tiles; tile += parts) {
        loops.Differentiate(arrays, TileAt(arrays, task / parts * tiles + tile), own, scratch);
      }
    };
    ForEachTask(ctx, arrays, owners * parts, tiles / parts, run);
    of_keys.Finish();
    of_values.Finish();
  });
}

}  // namespace phi::attention
