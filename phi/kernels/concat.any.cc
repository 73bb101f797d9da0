// concat and split, stack and unstack: the same copy, in opposite directions.

#include <type_traits>
#include <vector>

#include "phi/infermeta/axis.h"
#include "phi/infermeta/rearranging.h"
#include "phi/kernel.h"
#include "phi/kernels/bands.h"

namespace phi {
namespace {

// The parts are read if they are const, and else written. One that lacks the axis is one slice.
template <typename DeviceContext, typename Part>
void CopyParts(const DeviceContext& ctx, const std::vector<Part*>& parts, int axis,
               DenseTensor whole) {
  constexpr Direction kDirection = std::is_const_v<Part> ? Direction::kJoin : Direction::kSplit;
  if (whole.numel() == 0) return;
  const Shape strides = whole.strides();
  const int64_t step = ContiguousStrides(whole.dims())[axis] * SizeOf(whole.dtype());
  std::vector<Band> bands;
  bands.reserve(parts.size());
  int64_t end = 0;
  for (Part* part : parts) {
    const int64_t begin = end;
    const bool is_slice = part->rank() < whole.rank();
    end += is_slice ? 1 : part->dims()[axis];
    if (begin == end) continue;
    if (whole.is_contiguous() && part->is_contiguous() && part->dtype() == whole.dtype()) {
      bands.push_back({const_cast<std::byte*>(part->bytes()), begin * step, end * step});
      continue;
    }
    DenseTensor window = whole.Strided(
        part->dims(), is_slice ? WithoutAxes(strides, axis) : strides, begin * strides[axis]);
    if constexpr (kDirection == Direction::kJoin) {
      Copy(ctx, *part, &window);
    } else {
      Copy(ctx, window, part);
    }
  }
  if (bands.empty()) return;
  CopyBands(ctx, kDirection, bands, whole.bytes(), whole.dims().slice(0, axis).numel(), end * step);
}

template <typename DeviceContext>
void Split(const DeviceContext& ctx, const DenseTensor& x, int axis,
           const std::vector<DenseTensor*>& parts) {
  // Each part of a strided x takes a launch of its own, which soon costs more than a copy of x.
  constexpr size_t kFewParts = 8;
  const bool gather_first = ctx.place().is_gpu() && parts.size() > kFewParts;
  CopyParts(ctx, parts, axis, gather_first ? Contiguous(ctx, x, x.dtype()) : x);
}

}  // namespace

template <typename T, typename DeviceContext>
void ConcatKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& x,
                  const Scalar& axis, DenseTensor* out) {
  CopyParts(ctx, x, AxisOf(axis, out->rank()), *out);
}

template <typename T, typename DeviceContext>
void FromSequencesKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& xs,
                         DenseTensor* out) {
  CopyParts(ctx, xs, 0, *out);
}

template <typename T, typename DeviceContext>
void SplitKernel(const DeviceContext& ctx, const DenseTensor& x, const Scalar& axis,
                 std::vector<DenseTensor*> out) {  // NOLINT(performance-unnecessary-value-param)
  Split(ctx, x, AxisOf(axis, x.rank()), out);
}

template <typename T, typename DeviceContext>
void StackKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& x, int axis,
                 DenseTensor* out) {
  CopyParts(ctx, x, NormalizeAxis(axis, out->rank()), *out);
}

template <typename T, typename DeviceContext>
void UnstackKernel(const DeviceContext& ctx, const DenseTensor& x, int axis,
                   std::vector<DenseTensor*> out) {  // NOLINT(performance-unnecessary-value-param)
  Split(ctx, x, NormalizeAxis(axis, x.rank()), out);
}

}  // namespace phi
