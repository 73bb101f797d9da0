// A repeat is a copy that broadcasts, and its gradient a sum over the axes that were broadcast.

#include <algorithm>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/gather_picks.h"
#include "phi/kernels/reduction.h"
#include "phi/kernels/sequence/host_arrays.h"

namespace phi {
namespace {

DenseTensor Reshaped(const DenseTensor& contiguous, const Shape& dims) {
  return contiguous.Strided(dims, ContiguousStrides(dims));
}

// A contiguous result, with the repeats on axes of their own.
struct Repetition {
  Shape dims;
  AxisSet repeats;

  Shape SourceDims() const {
    Shape source = dims;
    for (int axis = 0; axis < dims.size(); ++axis) source[axis] = repeats[axis] ? 1 : dims[axis];
    return source;
  }
};

// Each tiled axis becomes two, so a pass can take only some of them. No size is 0.
std::vector<Repetition> TilingPasses(const Shape& from, const Shape& to) {
  Shape dims = to;
  for (int back = 1; back <= to.size(); ++back) {
    dims[to.size() - back] = back <= from.size() ? from[from.size() - back] : 1;
  }
  std::vector<Repetition> passes;
  do {
    Repetition& pass = passes.emplace_back(Repetition{{1}, {}});
    for (int axis = 0; axis < to.size(); ++axis) {
      if (dims[axis] != to[axis] && pass.dims.size() + 2 <= kMaxRank) {
        pass.repeats.set(pass.dims.size());
        pass.dims.push_back(to[axis] / dims[axis]);
        pass.dims.push_back(dims[axis]);
        dims[axis] = to[axis];
      } else {
        pass.dims[pass.dims.size() - 1] *= dims[axis];
      }
    }
  } while (dims != to);
  return passes;
}

Repetition Interleaving(const Shape& dims, int repeats, int axis) {
  const AxisSplit split = AxisSplit::At(dims, NormalizeAxis(axis, dims.size()));
  return {{split.outer * split.length, repeats, split.inner}, AxisSet().set(1)};
}

template <typename DeviceContext>
void Repeat(const DeviceContext& ctx, DenseTensor source, const std::vector<Repetition>& passes,
            DenseTensor* out) {
  for (const Repetition& pass : passes) {
    DenseTensor target =
        &pass == &passes.back() ? Reshaped(*out, pass.dims) : ctx.Empty(pass.dims, out->dtype());
    Copy(ctx, Reshaped(source, pass.SourceDims()), &target);
    source = target;
  }
}

template <typename DeviceContext>
void SumRepeats(const DeviceContext& ctx, DenseTensor terms, const std::vector<Repetition>& passes,
                DenseTensor* out) {
  for (auto pass = passes.rbegin(); pass != passes.rend(); ++pass) {
    DenseTensor sums =
        &*pass == &passes.front() ? *out : ctx.Empty(pass->SourceDims(), out->dtype());
    reduction::Sum(ctx, Reshaped(terms, pass->dims), pass->repeats, &sums);
    terms = sums;
  }
}

int64_t TotalOf(const ScratchVector<int64_t>& repeats) {
  int64_t total = 0;
  for (size_t i = 0; i < repeats.size(); ++i) {
    if (repeats[i] < 0) Fail("element ", i, " of repeats is ", repeats[i], " and is negative");
    total = CheckedAdd(total, repeats[i]);
  }
  return total;
}

// For each of the `total` slices of the result, the one of x that it repeats.
template <typename DeviceContext>
DenseTensor SourceSlices(const DeviceContext& ctx, const ScratchVector<int64_t>& repeats,
                         int64_t total) {
  DenseTensor index = ctx.Empty({total}, DataType::INT64);
  ScratchVector<int64_t> sources(total, ctx);
  auto next = sources.begin();
  for (int64_t i = 0; i < std::ssize(repeats); ++i) next = std::fill_n(next, repeats[i], i);
  WriteFromHost(ctx, sources, index.data<int64_t>());
  return index;
}

template <typename DeviceContext>
void RepeatEach(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& repeats,
                int axis, DenseTensor* out) {
  const ScratchVector<int64_t> counts = ToHost(ctx, repeats);
  Shape dims = x.dims();
  dims[axis] = TotalOf(counts);
  ctx.Alloc(&out->Resize(dims));
  if (out->numel() == 0) return;
  const DenseTensor index = SourceSlices(ctx, counts, dims[axis]);
  CopyPicks(ctx, GatherPicks(x.dims(), index, axis, axis), x, out);
}

template <typename DeviceContext>
void SumEach(const DeviceContext& ctx, const DenseTensor& repeats, const DenseTensor& out_grad,
             int axis, DenseTensor* x_grad) {
  const ScratchVector<int64_t> counts = ToHost(ctx, repeats);
  const int64_t total = TotalOf(counts);
  Require(total == out_grad.dims()[axis], "out_grad has ", out_grad.dims()[axis],
          " slices, and repeats add up to ", total);
  if (out_grad.numel() == 0) return Fill(ctx, 0, x_grad);
  const DenseTensor index = SourceSlices(ctx, counts, total);
  SumPicks(ctx, GatherPicks(x_grad->dims(), index, axis, axis), out_grad, x_grad);
}

// Windows that are `num_layers` apart do not overlap. So window w is copied to its place in layer
// w % num_layers, and the layers are summed.
template <typename DeviceContext>
void SumWindows(const DeviceContext& ctx, const DenseTensor& windows, int axis, int64_t step,
                DenseTensor* out) {
  if (windows.numel() == 0) return Fill(ctx, 0, out);
  const auto [outer, length, inner] = AxisSplit::At(out->dims(), axis);
  const int64_t count = windows.dims()[axis];
  const int64_t size = windows.dims().back();
  const int64_t num_layers = std::min(CeilDiv(size, step), count);
  const int64_t hop = std::min(step, length) * inner;
  DenseTensor layers = num_layers > 1 ? ctx.Empty({num_layers, out->numel()}, out->dtype()) : *out;
  Fill(ctx, 0, &layers);
  const auto place = [&](int64_t first, int64_t rounds, int64_t in_round) {
    const Shape dims{outer, rounds, in_round, size, inner};
    const int64_t window = inner * size;
    DenseTensor target = layers.Strided(
        dims, {length * inner, num_layers * hop, out->numel() + hop, inner, 1}, first * hop);
    Copy(ctx,
         windows.Strided(dims, {count * window, num_layers * window, window, 1, size},
                         first * window),
         &target);
  };
  place(0, count / num_layers, num_layers);
  place(count - count % num_layers, 1, count % num_layers);
  if (num_layers > 1) reduction::Sum(ctx, layers, AxisSet().set(0), out);
}

}  // namespace

template <typename T, typename DeviceContext>
void TileKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  if (out->numel() > 0) Repeat(ctx, x, TilingPasses(x.dims(), out->dims()), out);
}

template <typename T, typename DeviceContext>
void TileGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad, DenseTensor* x_grad) {
  if (out_grad.numel() == 0) return Fill(ctx, 0, x_grad);
  SumRepeats(ctx, out_grad, TilingPasses(x_grad->dims(), out_grad.dims()), x_grad);
}

template <typename T, typename DeviceContext>
void RepeatInterleaveKernel(const DeviceContext& ctx, const DenseTensor& x, int repeats, int axis,
                            DenseTensor* out) {
  if (out->numel() > 0) Repeat(ctx, x, {Interleaving(x.dims(), repeats, axis)}, out);
}

template <typename T, typename DeviceContext>
void RepeatInterleaveGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad, int repeats,
                                int axis, DenseTensor* x_grad) {
  if (out_grad.numel() == 0) return Fill(ctx, 0, x_grad);
  SumRepeats(ctx, out_grad, {Interleaving(x_grad->dims(), repeats, axis)}, x_grad);
}

template <typename T, typename DeviceContext>
void RepeatEachKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& repeats,
                      int axis, DenseTensor* out) {
  RepeatEach(ctx, x, repeats, NormalizeAxis(axis, x.rank()), out);
}

template <typename T, typename DeviceContext>
void RepeatEachGradKernel(const DeviceContext& ctx, const DenseTensor& repeats,
                          const DenseTensor& out_grad, int axis, DenseTensor* x_grad) {
  SumEach(ctx, repeats, out_grad, NormalizeAxis(axis, out_grad.rank()), x_grad);
}

template <typename T, typename DeviceContext>
void MeshgridGradKernel(
    const DeviceContext& ctx, const std::vector<const DenseTensor*>& out_grad,
    std::vector<DenseTensor*> inputs_grad) {  // NOLINT(performance-unnecessary-value-param)
  for (size_t axis = 0; axis < out_grad.size(); ++axis) {
    reduction::Sum(ctx, *out_grad[axis], ~AxisSet().set(axis), inputs_grad[axis]);
  }
}

template <typename T, typename DeviceContext>
void TensorUnfoldGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad, int64_t axis,
                            int64_t step, DenseTensor* input_grad) {
  SumWindows(ctx, out_grad, NormalizeAxis(axis, input_grad->rank()), step, input_grad);
}

}  // namespace phi
