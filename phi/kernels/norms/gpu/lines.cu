// A thread keeps to one line, so it loads that line's numbers once.

#include <algorithm>
#include <bit>

#include "phi/kernels/norms/gpu/piece_moments.cuh"
#include "phi/kernels/norms/groups.h"

namespace phi::norms {
namespace {

template <typename T>
struct Weighing {
  using Element = T;
  using Number = Compute<T>;
  using Summary = TwoSums;

  __device__ __forceinline__ Held<T> Read(const ShareOf<T>& share) const {
    return ReadHeld(share, x);
  }

  __device__ __forceinline__ TwoSums Summarize(const ShareOf<T>& share, const Held<T>& held) const {
    const Held<T> terms = ReadHeld(share, y);
    const Number own_centre = share.count() > 0 ? centre[share.line()] : 0;
    return SumsOfPiece<T>(
        share, [&](int slot) { return terms[slot]; },
        [&](int slot) { return std::min(held[slot] - own_centre, ceiling); });
  }

  const T* x;
  const T* y;
  const Number* centre;
  Number ceiling;
};

// No kernel here needs a whole line at once, so none needs a larger block than the usual.
template <typename T>
gpu::LinePlan PlanPieces(const GPUContext& ctx, const AxisSplit& split) {
  return PlanLines<T>(ctx, split, gpu::kThreads);
}

template <typename Sweep>
__global__ void __launch_bounds__(gpu::kThreads)
    SummarizePieces(const __grid_constant__ gpu::LinePlan plan, const __grid_constant__ Sweep sweep,
                    typename Sweep::Summary* summaries) {
  const ShareOf<typename Sweep::Element> share(plan);
  const auto summary = sweep.Summarize(share, sweep.Read(share));
  if (share.leads_piece()) summaries[share.result()] = summary;
}

template <typename Sweep>
auto SummarizeLines(const GPUContext& ctx, const gpu::LinePlan& plan, const Sweep& sweep) {
  const auto of_pieces = ctx.Scratch<typename Sweep::Summary>(plan.results().numel());
  gpu::launch(ctx, GridFor(plan), SummarizePieces<Sweep>, plan, sweep, of_pieces.data());
  return gpu::softmax::Merged(ctx, of_pieces, plan.results());
}

template <typename T>
__global__ void __launch_bounds__(gpu::kThreads)
    MapPieces(const __grid_constant__ gpu::LinePlan plan, LineForm form,
              Coefficients<Compute<T>> table, const T* x, const T* y, T* out) {
  using Number = Compute<T>;
  const ShareOf<T> share(plan);
  if (share.count() == 0) return;
  const Held<T> a = ReadHeld(share, x);
  const Held<T> b = y == x ? a : ReadHeld(share, y);
  const bool is_affine = form == LineForm::kAffine || form == LineForm::kBiaffine;
  const Number centre = is_affine ? table.centre[share.line()] : 0;
  const Number slope = is_affine ? table.slope[share.line()] : 0;
  const Number offset = is_affine ? table.offset[share.line()] : 0;
  const Number gain = form == LineForm::kAffine ? 0 : table.gain[share.line()];
  share.template Write<kHeld<T>>(out, [&](int i) {
    if (!is_affine) return form == LineForm::kRectified && a[i] > 0 ? b[i] : b[i] * gain;
    const Number affine = std::fma(a[i] - centre, slope, offset);
    return form == LineForm::kAffine ? affine : std::fma(b[i], gain, affine);
  });
}

// Each group has a team of `width` lanes.
template <typename Step>
__global__ void StepGroups(const __grid_constant__ Step step, int width) {
  using Summary = typename Step::Summary;
  const auto merge = [](const Summary& a, const Summary& b) { return Summary::Merge(a, b); };
  const int64_t members = step.grouping.members;
  const int64_t lane = threadIdx.x % width;
  for (const int64_t group : gpu::GridRange(step.grouping.groups(), width)) {
    Summary summary;
#pragma unroll 1
    for (int64_t member = lane; member < members; member += width) {
      summary = merge(summary, step.Of(step.grouping.LineOf(group, member)));
    }
    summary = gpu::TeamReduce(summary, merge, width);
#pragma unroll 1
    for (int64_t member = lane; member < members; member += width) {
      step.Finish(group, member, summary);
    }
  }
}

}  // namespace

Buffer<Moments> MomentsOfLines(const GPUContext& ctx, const AxisSplit& split,
                               const DenseTensor& x) {
  Buffer<Moments> found;
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    const gpu::LinePlan plan = PlanPieces<T>(ctx, split);
    found = SummarizeLines(ctx, plan, OverMoments<T>(plan, x.data<T>(), true));
  });
  return found;
}

Buffer<TwoSums> WeighLines(const GPUContext& ctx, const AxisSplit& split, const DenseTensor& x,
                           const DenseTensor& y, const DenseTensor& centre, double ceiling) {
  Buffer<TwoSums> found;
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    found = SummarizeLines(ctx, PlanPieces<T>(ctx, split),
                           Weighing<T>{x.data<T>(), y.data<T>(), centre.data<Compute<T>>(),
                                       static_cast<Compute<T>>(ceiling)});
  });
  return found;
}

void MapLines(const GPUContext& ctx, const AxisSplit& split, LineForm form,
              const DenseTensor& coefficients, const DenseTensor& x, const DenseTensor& y,
              DenseTensor* out) {
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    const gpu::LinePlan plan = PlanPieces<T>(ctx, split);
    gpu::launch(ctx, GridFor(plan), MapPieces<T>, plan, form,
                Coefficients<Compute<T>>(coefficients), x.data<T>(), y.data<T>(), out->data<T>());
  });
}

template <typename Step>
void RunStep(const GPUContext& ctx, const Step& step) {
  const auto members = static_cast<uint64_t>(step.grouping.members);
  const auto width = static_cast<int>(std::min<uint64_t>(std::bit_ceil(members), gpu::kWarpSize));
  gpu::launch(ctx, gpu::GridFor(ctx, step.grouping.groups() * width), StepGroups<Step>, step,
              width);
}

template void RunStep(const GPUContext&, const Standardizing<float>&);
template void RunStep(const GPUContext&, const Standardizing<double>&);
template void RunStep(const GPUContext&, const Differentiating<float>&);
template void RunStep(const GPUContext&, const Differentiating<double>&);

}  // namespace phi::norms
