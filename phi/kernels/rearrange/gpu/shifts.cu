// Threads go through the result in order, in the widest units that the last axis allows.

#include <cstring>
#include <vector>

#include "phi/gpu_kernel.h"
#include "phi/kernels/gpu/units.cuh"
#include "phi/kernels/rearrange/shifts.h"

namespace phi {
namespace {

constexpr int kMaxAxes = kMaxRank + 1;  // One more, for the parts of an element.

// The last axis is counted in units.
template <typename Unit>
struct UnitShifts {
  static constexpr int kConstantUnits = sizeof(Shifts::constant) / sizeof(Unit);

  // -1 stands for the constant.
  __device__ int64_t SourceOf(int64_t position) const {
    int64_t offset = 0;
    int64_t stride = 1;
#pragma unroll 1
    for (int axis = rank - 1; axis >= 0; --axis) {
      const gpu::Divider::Result index = sizes[axis].Divide(position);
      const int64_t from = axes[axis].SourceOf(index.remainder, edge);
      if (from < 0) return -1;
      offset += from * stride;
      stride *= axes[axis].source_size;
      position = index.quotient;
    }
    return offset;
  }

  Unit constant[kConstantUnits];
  ShiftedAxis axes[kMaxAxes];
  gpu::Divider sizes[kMaxAxes];
  int rank;
  Edge edge;
};

template <typename Unit>
__global__ void __launch_bounds__(gpu::kThreads)
    ShiftUnits(const __grid_constant__ UnitShifts<Unit> shifts, const Unit* __restrict__ source,
               Unit* __restrict__ target, int64_t num_units) {
  for (const int64_t tile : gpu::TileRange(num_units)) {
    Unit units[gpu::kUnitsPerThread];
#pragma unroll
    for (int turn = 0; turn < gpu::kUnitsPerThread; ++turn) {
      const int64_t position = gpu::UnitInTile(tile, turn);
      const int64_t from = position < num_units ? shifts.SourceOf(position) : -1;
      units[turn] = shifts.constant[position % UnitShifts<Unit>::kConstantUnits];
      if (from >= 0) units[turn] = source[from];
    }
#pragma unroll
    for (int turn = 0; turn < gpu::kUnitsPerThread; ++turn) {
      const int64_t position = gpu::UnitInTile(tile, turn);
      if (position < num_units) target[position] = units[turn];
    }
  }
}

}  // namespace

void CopyShifted(const GPUContext& ctx, const Shifts& shifts, const DenseTensor& x,
                 DenseTensor* out) {
  const int64_t element = SizeOf(x.dtype());
  std::vector<ShiftedAxis> axes = shifts.axes;
  if (!axes.back().is_untouched() && !IgnoresSlices(shifts.edge)) axes.push_back({1, 1, 0});
  ShiftedAxis& last = axes.back();
  gpu::WidestUnit widest;
  widest.Fit(x.bytes());
  widest.Fit(out->bytes());
  for (const int64_t count : {last.source_size, last.size, last.shift}) widest.Fit(count * element);
  widest.Visit([&]<typename Unit>(Unit) {
    const auto units = [&](int64_t count) { return count * element / int64_t{sizeof(Unit)}; };
    last = {units(last.source_size), units(last.size), units(last.shift)};
    if (axes.size() > 1 && last.is_untouched() && last.size == 1) axes.pop_back();
    UnitShifts<Unit> in_units{};
    std::memcpy(in_units.constant, shifts.constant.data(), shifts.constant.size());
    in_units.edge = shifts.edge;
    for (const ShiftedAxis& axis : axes) {
      in_units.axes[in_units.rank] = axis;
      in_units.sizes[in_units.rank++] = gpu::Divider(axis.size);
    }
    const int64_t num_units = units(out->numel());
    gpu::launch(ctx, gpu::GridForTiles(ctx, num_units), ShiftUnits<Unit>, in_units,
                reinterpret_cast<const Unit*>(x.bytes()), reinterpret_cast<Unit*>(out->bytes()),
                num_units);
  });
}

}  // namespace phi
