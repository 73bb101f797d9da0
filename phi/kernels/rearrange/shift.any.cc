#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/gather_picks.h"
#include "phi/kernels/rearrange/shifts.h"
#include "phi/kernels/sequence/host_arrays.h"

namespace phi {
namespace {

int64_t Modulo(int64_t number, int64_t size) {
  const int64_t rest = number % size;
  return rest < 0 ? rest + size : rest;
}

ShiftedAxis AxisFor(int64_t source_size, int64_t size, int64_t shift, Edge edge) {
  return {source_size, size, edge == Edge::kCircular ? Modulo(shift, source_size) : shift};
}

Shifts Describe(const DenseTensor& x, const Shape& dims, const Shape& shifts, Edge edge,
                const Scalar& constant) {
  Shifts described{{{1, 1, 0}}, edge, {}};
  for (int i = 0; i < dims.size(); ++i) {
    const ShiftedAxis axis = AxisFor(x.dims()[i], dims[i], shifts[i], edge);
    ShiftedAxis& last = described.axes.back();
    if (axis.is_untouched() && (last.is_untouched() || IgnoresSlices(edge))) {
      last = {last.source_size * axis.size, last.size * axis.size, last.shift * axis.size};
    } else if (last.is_untouched() && last.size == 1) {
      last = axis;
    } else {
      described.axes.push_back(axis);
    }
  }
  VisitDataType(x.dtype(), [&]<typename T>(T) {
    std::array<T, sizeof(described.constant) / sizeof(T)> elements;
    elements.fill(constant.to<T>());
    described.constant = std::bit_cast<decltype(described.constant)>(elements);
  });
  return described;
}

template <typename DeviceContext>
void Shift(const DeviceContext& ctx, const DenseTensor& x, const Shape& shifts, Edge edge,
           const Scalar& constant, DenseTensor* out) {
  if (x.numel() == 0 || out->numel() == 0) return Fill(ctx, constant, out);
  CopyShifted(ctx, Describe(x, out->dims(), shifts, edge, constant), x, out);
}

// The first padding of each axis, times `sign`.
template <typename Integer>
Shape LeadingPaddings(const std::vector<Integer>& paddings, int64_t sign) {
  Shape shifts;
  for (size_t i = 0; i < paddings.size(); i += 2) shifts.push_back(sign * paddings[i]);
  return shifts;
}

// One axis at a time, the sum of the slices that came from each slice of `out`.
template <typename DeviceContext>
void SumShifted(const DeviceContext& ctx, const DenseTensor& terms, const Shape& shifts, Edge edge,
                DenseTensor* out) {
  if (terms.numel() == 0) return Fill(ctx, 0, out);
  DenseTensor partial = Contiguous(ctx, terms, ComputeType(terms.dtype()));
  Shape left = shifts;
  for (int i = 0; i < terms.rank(); ++i) {
    const ShiftedAxis axis = AxisFor(out->dims()[i], terms.dims()[i], shifts[i], edge);
    left[i] = 0;
    if (axis.is_untouched()) continue;
    ScratchVector<int64_t> sources(axis.size, ctx);
    for (int64_t at = 0; at < axis.size; ++at) sources[at] = axis.SourceOf(at, edge);
    DenseTensor index = ctx.Empty({axis.size}, DataType::INT64);
    WriteFromHost(ctx, sources, index.data<int64_t>());
    Shape dims = partial.dims();
    dims[i] = axis.source_size;
    const bool is_last = dims == out->dims() && partial.dtype() == out->dtype() &&
                         std::ranges::count(left, 0) == left.size();
    DenseTensor sums = is_last ? *out : ctx.Empty(dims, partial.dtype());
    SumPicks(ctx, GatherPicks(dims, index, i, i), partial, &sums);
    if (is_last) return;
    partial = sums;
  }
  Copy(ctx, partial, out);
}

template <typename DeviceContext>
void Roll(const DeviceContext& ctx, const DenseTensor& x, const IntArray& shifts,
          const IntArray& axes, bool undo, DenseTensor* out) {
  if (x.numel() == 0) return;
  if (axes.empty()) {
    DenseTensor flat = out->Strided({x.numel()}, {1});
    return Roll(ctx, x.Strided({x.numel()}, {1}), shifts, {0}, undo, &flat);
  }
  Shape totals(IntArray(x.rank()));
  for (size_t i = 0; i < axes.size(); ++i) {
    const int axis = NormalizeAxis(axes[i], x.rank());
    const int64_t shift = shifts[i] % x.dims()[axis];
    totals[axis] = (totals[axis] + (undo ? -shift : shift)) % x.dims()[axis];
  }
  Shift(ctx, x, totals, Edge::kCircular, 0, out);
}

template <typename DeviceContext>
void Crop(const DeviceContext& ctx, const DenseTensor& x, const IntArray& offsets, bool undo,
          DenseTensor* out) {
  Shape shifts(IntArray(x.rank()));
  for (int axis = 0; axis < std::ssize(offsets); ++axis) {
    shifts[axis] = undo ? offsets[axis] : -offsets[axis];
  }
  Shift(ctx, x, shifts, Edge::kConstant, 0, out);
}

template <typename DeviceContext>
void Pad3d(const DeviceContext& ctx, const DenseTensor& x, const IntArray& paddings,
           const std::string& mode, double constant, const std::string& data_format,
           DenseTensor* out) {
  const Shape shifts = LeadingPaddings(PaddingsOfAllAxes(paddings, data_format), 1);
  Shift(ctx, x, shifts, EdgeNamed(mode), constant, out);
}

template <typename DeviceContext>
void Flip(const DeviceContext& ctx, const DenseTensor& x, const IntArray& axes, DenseTensor* out) {
  if (x.numel() == 0) return;
  const AxisSet flipped = FlippedAxes(axes, x.rank());
  Shape strides = x.strides();
  int64_t first = 0;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (!flipped[axis]) continue;
    first += (x.dims()[axis] - 1) * strides[axis];
    strides[axis] = -strides[axis];
  }
  Copy(ctx, x.Strided(x.dims(), strides, first), out);
}

}  // namespace

template <typename T, typename DeviceContext>
void FlipKernel(const DeviceContext& ctx, const DenseTensor& x, const std::vector<int>& axis,
                DenseTensor* out) {
  Flip(ctx, x, IntArray(axis.begin(), axis.end()), out);
}

template <typename T, typename DeviceContext>
void ReverseKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& axis,
                   DenseTensor* out) {
  Flip(ctx, x, axis, out);
}

template <typename T, typename DeviceContext>
void RollKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& shifts,
                const IntArray& axis, bool undo, DenseTensor* out) {
  Roll(ctx, x, shifts, axis, undo, out);
}

template <typename T, typename DeviceContext>
void CropKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& offsets, bool undo,
                DenseTensor* out) {
  Crop(ctx, x, offsets, undo, out);
}

template <typename T, typename DeviceContext>
void PadKernel(const DeviceContext& ctx, const DenseTensor& x, const std::vector<int>& paddings,
               const Scalar& pad_value, DenseTensor* out) {
  Shift(ctx, x, LeadingPaddings(paddings, 1), Edge::kConstant, pad_value, out);
}

template <typename T, typename DeviceContext>
void PadGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad,
                   const std::vector<int>& paddings, DenseTensor* x_grad) {
  Shift(ctx, out_grad, LeadingPaddings(paddings, -1), Edge::kConstant, 0, x_grad);
}

template <typename T, typename DeviceContext>
void Pad3dKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& paddings,
                 const std::string& mode, double pad_value, const std::string& data_format,
                 DenseTensor* out) {
  Pad3d(ctx, x, paddings, mode, pad_value, data_format, out);
}

template <typename T, typename DeviceContext>
void Pad3dGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad,
                     const IntArray& paddings, const std::string& mode,
                     const std::string& data_format, DenseTensor* x_grad) {
  const IntArray all = PaddingsOfAllAxes(paddings, data_format);
  const Edge edge = EdgeNamed(mode);
  if (edge == Edge::kConstant)
    return Shift(ctx, out_grad, LeadingPaddings(all, -1), edge, 0, x_grad);
  SumShifted(ctx, out_grad, LeadingPaddings(all, 1), edge, x_grad);
}

}  // namespace phi
