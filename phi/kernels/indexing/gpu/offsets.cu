// From indices to offsets, and for `ListNonzeros` back.

#include "phi/kernels/indexing/offsets.h"

#include <array>

#include "phi/backends/gpu/walk.h"
#include "phi/kernels/gpu/pick_reader.cuh"
#include "phi/kernels/gpu/units.cuh"
#include "phi/kernels/indexing/nonzeros.h"
#include "phi/kernels/sparse/gpu/marks.h"

namespace phi::indexing {
namespace {

__global__ void LocateTuples(const __grid_constant__ Tuples tuples, gpu::Fault fault,
                             int64_t* __restrict__ offsets) {
  for (const int64_t i : gpu::GridRange(tuples.count)) {
    int64_t offset = 0;
    for (int axis = 0; axis < tuples.length; ++axis) {
      const PickRule rule = tuples.coordinates[axis].rule();
      const int64_t value = tuples.coordinates[axis][i];
      if (!rule.Accepts(value)) {
        gpu::Raise(fault, PlaceOfCoordinate(i, axis), value, rule.num_rows);
        offset = tuples.num_rows;
        break;
      }
      offset = offset * rule.num_rows + rule.RowOf(value);
    }
    offsets[i] = offset;
  }
}

// `Along`, for a kernel. Its index has elements.
class AlongReader {
 public:
  AlongReader(const GPUContext& ctx, const Along& along)
      : index_(ctx, along.picks),
        lines_(MergedAxes(std::array{&along.lines})),
        stride_(along.picks.width),
        blank_(along.table_size) {}

  __device__ int64_t blank() const { return blank_; }
  __device__ int64_t ValueAt(int64_t i) const { return index_.ValueAt(i); }

  __device__ int64_t OffsetOf(int64_t i, int64_t value) const {
    index_.Check(i, value);
    if (!index_.rule().Accepts(value)) return blank_;
    return lines_.OffsetsAt(i)[0] + index_.rule().RowOf(value) * stride_;
  }

 private:
  gpu::PickReader index_;
  gpu::Walk<1> lines_;
  int64_t stride_;
  int64_t blank_;
};

__global__ void LocateAlong(const __grid_constant__ AlongReader along, int64_t count,
                            int64_t* __restrict__ offsets) {
  for (const int64_t i : gpu::GridRange(count)) offsets[i] = along.OffsetOf(i, along.ValueAt(i));
}

// Turns past the end repeat the last element's loads, so that none needs a branch.
template <typename Unit>
__global__ void __launch_bounds__(gpu::kThreads, 4)
    TakeElements(const __grid_constant__ AlongReader along, const Unit* __restrict__ table,
                 Unit* __restrict__ out, int64_t count) {
  for (const int64_t tile : gpu::TileRange(count)) {
    const auto element = [&](int turn) { return std::min(gpu::UnitInTile(tile, turn), count - 1); };
    int64_t values[gpu::kUnitsPerThread];
#pragma unroll
    for (int turn = 0; turn < gpu::kUnitsPerThread; ++turn) {
      values[turn] = along.ValueAt(element(turn));
    }
    Unit units[gpu::kUnitsPerThread] = {};
#pragma unroll
    for (int turn = 0; turn < gpu::kUnitsPerThread; ++turn) {
      const int64_t offset = along.OffsetOf(element(turn), values[turn]);
      if (offset != along.blank()) units[turn] = table[offset];
    }
#pragma unroll
    for (int turn = 0; turn < gpu::kUnitsPerThread; ++turn) {
      if (const int64_t i = gpu::UnitInTile(tile, turn); i < count) out[i] = units[turn];
    }
  }
}

struct Radices {
  gpu::Divider rank;
  gpu::Divider strides[kMaxRank];
  gpu::Divider sizes[kMaxRank];
};

// A thread writes one index, so that stores are adjacent.
__global__ void SplitOffsets(const int64_t* __restrict__ offsets,
                             const __grid_constant__ Radices radices, int64_t* __restrict__ indices,
                             int64_t count) {
  for (const int64_t i : gpu::GridRange(count)) {
    const auto [entry, axis] = radices.rank.Divide(i);
    const int64_t steps = radices.strides[axis].Divide(offsets[entry]).quotient;
    indices[i] = radices.sizes[axis].Divide(steps).remainder;
  }
}

}  // namespace

DenseTensor OffsetsOf(const GPUContext& ctx, const Tuples& tuples) {
  DenseTensor offsets = ctx.Empty({tuples.count}, DataType::INT64);
  gpu::launch(ctx, gpu::GridFor(ctx, tuples.count), LocateTuples, tuples,
              ctx.NewFault(DescribeBadCoordinate), offsets.data<int64_t>());
  return offsets;
}

DenseTensor OffsetsOf(const GPUContext& ctx, const Along& along) {
  const int64_t count = along.picks.count();
  DenseTensor offsets = ctx.Empty({count}, DataType::INT64);
  if (count == 0) return offsets;
  gpu::launch(ctx, gpu::GridFor(ctx, count), LocateAlong, AlongReader(ctx, along), count,
              offsets.data<int64_t>());
  return offsets;
}

void TakeAlong(const GPUContext& ctx, const Along& along, const DenseTensor& table,
               DenseTensor* out) {
  const int64_t count = out->numel();
  if (count == 0) return;
  const int64_t size = SizeOf(table.dtype());
  // A complex number may be aligned to its parts only.
  if (!gpu::IsAligned(table.bytes(), size) || !gpu::IsAligned(out->bytes(), size)) {
    return CopyPicks(ctx, PicksAt(OffsetsOf(ctx, along), table.numel(), 1), table, out);
  }
  gpu::WidestUnit element;
  element.Fit(size);
  element.Visit([&]<typename Unit>(Unit) {
    gpu::launch(ctx, gpu::GridForTiles(ctx, count), TakeElements<Unit>, AlongReader(ctx, along),
                reinterpret_cast<const Unit*>(table.bytes()), reinterpret_cast<Unit*>(out->bytes()),
                count);
  });
}

void ListNonzeros(const GPUContext& ctx, const DenseTensor& x, DenseTensor* indices) {
  Buffer<int64_t> offsets;
  if (x.numel() > 0)
    offsets = sparse::ListMarked(ctx, sparse::MarkNonzeroBlocks(ctx, x, x.numel()));
  ctx.Alloc(&indices->Resize({offsets.size(), x.rank()}));
  if (indices->numel() == 0) return;
  Radices radices{gpu::Divider(x.rank()), {}, {}};
  const Shape strides = ContiguousStrides(x.dims());
  for (int axis = 0; axis < x.rank(); ++axis) {
    radices.strides[axis] = gpu::Divider(strides[axis]);
    radices.sizes[axis] = gpu::Divider(x.dims()[axis]);
  }
  gpu::launch(ctx, gpu::GridFor(ctx, indices->numel()), SplitOffsets, offsets.data(), radices,
              indices->data<int64_t>(), indices->numel());
}

}  // namespace phi::indexing
