// A team holds its row in registers, so each tensor is read once unless the rows are very long.

#include "phi/kernels/norms/rows.h"

#include "phi/backends/gpu/divider.h"
#include "phi/kernels/gpu/pack_loop.cuh"
#include "phi/kernels/norms/gpu/piece_moments.cuh"

namespace phi::norms {
namespace {

// Calls `visit(slot, number)` for the thread's elements, with their columns' numbers in `table`.
template <typename T, typename Visit>
__device__ __forceinline__ void ForColumns(const ShareOf<T>& share, const Compute<T>* table,
                                           const Visit& visit) {
  if (table == nullptr) return;
  constexpr int kPack = gpu::kPackSize<Compute<T>>;
  const Compute<T>* own = table + share.piece_start();
  const bool in_packs = share.in_runs() && share.count() % kPack == 0 &&
                        reinterpret_cast<uintptr_t>(table) % gpu::kPackBytes == 0;
#pragma unroll
  for (int first = 0; first < kHeld<T>; first += kPack) {
    if (first >= share.count()) continue;
    gpu::Pack<Compute<T>, kPack> numbers = {};
    if (in_packs) numbers = gpu::Load<kPack>(own + share.IndexOf(first));
#pragma unroll
    for (int i = 0; i < kPack; ++i) {
      if (!in_packs && first + i < share.count()) numbers[i] = own[share.IndexOf(first + i)];
      visit(first + i, numbers[i]);
    }
  }
}

template <typename T>
struct Normalizing : OverMoments<T> {
  using Number = Compute<T>;

  __device__ __forceinline__ void Finish(const ShareOf<T>& share, Held<T> held,
                                         const Moments& row) const {
    if (share.leads_line()) norm.Save(share.line(), row);
    const auto by = norm.StandardOf(row);
#pragma unroll
    for (Number& value : held.items) value = (value - by.centre) * by.factor;
    ForColumns<T>(share, norm.scale, [&](int slot, Number scale) { held[slot] *= scale; });
    ForColumns<T>(share, norm.bias, [&](int slot, Number bias) { held[slot] += bias; });
    share.template Write<kHeld<T>>(out, [&](int slot) { return held[slot]; });
  }

  RowArrays<Number> norm;
  T* out;
};

template <typename T>
struct Backpropagating {
  using Element = T;
  using Number = Compute<T>;
  using Summary = TwoSums;

  struct Terms {
    Held<T> standard;
    Held<T> scaled;
    Number factor;
  };

  bool summarizes() const { return true; }

  __device__ __forceinline__ Terms Read(const ShareOf<T>& share) const {
    Terms terms{ReadHeld(share, x), ReadHeld(share, out_grad), 0};
    const auto by = norm.Saved(share.count() > 0 ? share.line() : 0);
    terms.factor = by.factor;
#pragma unroll
    for (Number& value : terms.standard.items) value = (value - by.centre) * by.factor;
    ForColumns<T>(share, norm.scale, [&](int slot, Number scale) { terms.scaled[slot] *= scale; });
    return terms;
  }

  __device__ __forceinline__ TwoSums Summarize(const ShareOf<T>& share, const Terms& terms) const {
    return SumsOfPiece<T>(
        share, [&](int slot) { return terms.scaled[slot]; },
        [&](int slot) { return terms.standard[slot]; });
  }

  __device__ __forceinline__ void Finish(const ShareOf<T>& share, const Terms& terms,
                                         const TwoSums& row) const {
    const auto flow = norm.BackflowOf(row);
    share.template Write<kHeld<T>>(x_grad, [&](int slot) {
      const Number taken = std::fma(terms.standard[slot], flow.slope, flow.shift);
      return (terms.scaled[slot] - taken) * terms.factor;
    });
  }

  RowArrays<Number> norm;
  const T* x;
  const T* out_grad;
  T* x_grad;
};

// A warp takes a strip of columns of one part. Each lane finds the numbers of one of its rows.
template <typename T>
__global__ void __launch_bounds__(gpu::kThreads)
    SumParts(RowArrays<Compute<T>> norm, int64_t rows, gpu::Divider strips, const T* x,
             const T* out_grad, Compute<T>* sums) {
  using Number = Compute<T>;
  static_assert(kRowsPerPart == gpu::kWarpSize);
  const int64_t parts = CeilDiv(rows, kRowsPerPart);
  const int lane = static_cast<int>(threadIdx.x % gpu::kWarpSize);
  for (const int64_t task : gpu::GridRange(parts * strips.divisor(), gpu::kWarpSize)) {
    const auto [part, strip] = strips.Divide(task);
    const int64_t first = part * kRowsPerPart;
    const int64_t column = strip * gpu::kWarpSize + lane;
    const auto own = norm.Saved(std::min(first + lane, rows - 1));
    Number of_scale = 0;
    Number of_bias = 0;
#pragma unroll 8
    for (int i = 0; i < kRowsPerPart; ++i) {
      const auto by = gpu::Shuffle(own, i);
      if (first + i >= rows || column >= norm.length) continue;
      const int64_t at = (first + i) * norm.length + column;
      const auto gradient = Convert<Number>(out_grad[at]);
      of_scale = std::fma(gradient, (Convert<Number>(x[at]) - by.centre) * by.factor, of_scale);
      of_bias += gradient;
    }
    if (column >= norm.length) continue;
    sums[part * norm.length + column] = of_scale;
    sums[(parts + part) * norm.length + column] = of_bias;
  }
}

template <typename T>
__global__ void AddTerms(gpu::PackLoop<gpu::kPackSize<T>> loop, gpu::Divider length, const T* x,
                         const T* y, const Compute<T>* row, T* sum) {
  loop.Run([&]<int N>(int64_t first, gpu::Width<N>) {
    auto values = gpu::ConvertEach<Compute<T>>(gpu::Load<N>(x + first));
    const auto others = gpu::ConvertEach<Compute<T>>(gpu::Load<N>((y != nullptr ? y : x) + first));
    int64_t column = length.Divide(first).remainder;
#pragma unroll
    for (int i = 0; i < N; ++i) {
      if (y != nullptr) values[i] += others[i];
      if (row != nullptr) values[i] += row[column];
      if (++column == length.divisor()) column = 0;
    }
    gpu::Store(gpu::ConvertEach<T>(values), sum + first);
  });
}

}  // namespace

void NormalizeRows(const GPUContext& ctx, const RowNorm& norm, const DenseTensor& x,
                   DenseTensor* out) {
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    const RowArrays<Compute<T>> arrays(norm);
    const gpu::LinePlan plan = PlanLines<T>(ctx, {norm.rows, norm.length, 1});
    gpu::softmax::RunSweep(
        ctx, plan,
        Normalizing<T>{{plan, x.data<T>(), arrays.is_centred()}, arrays, out->data<T>()});
  });
}

void DifferentiateRows(const GPUContext& ctx, const RowNorm& norm, const DenseTensor& x,
                       const DenseTensor& out_grad, DenseTensor* x_grad, DenseTensor* parts) {
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    const RowArrays<Compute<T>> arrays(norm);
    if (x_grad != nullptr) {
      gpu::softmax::RunSweep(
          ctx, PlanLines<T>(ctx, {norm.rows, norm.length, 1}),
          Backpropagating<T>{arrays, x.data<T>(), out_grad.data<T>(), x_grad->data<T>()});
    }
    if (parts == nullptr) return;
    const int64_t strips = CeilDiv(norm.length, gpu::kWarpSize);
    gpu::launch(ctx, gpu::GridFor(ctx, parts->dims()[1] * strips * gpu::kWarpSize), SumParts<T>,
                arrays, norm.rows, gpu::Divider(strips), x.data<T>(), out_grad.data<T>(),
                parts->data<Compute<T>>());
  });
}

void AddRows(const GPUContext& ctx, int64_t length, const DenseTensor& x, const DenseTensor* y,
             const DenseTensor& row, DenseTensor* sum) {
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    const T* others = y != nullptr ? y->data<T>() : nullptr;
    const gpu::PackLoop<gpu::kPackSize<T>> loop(x.numel(), x.data<T>(), others, sum->data<T>());
    gpu::launch(ctx, loop.grid(ctx), AddTerms<T>, loop, gpu::Divider(length), x.data<T>(), others,
                DataOrNull<Compute<T>>(row), sum->data<T>());
  });
}

}  // namespace phi::norms
