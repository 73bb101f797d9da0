// A reduction is a series of passes. Each folds blocks along one axis into a much smaller array,
// until every reduced axis has length 1.

#include "phi/kernels/cpu/reduce.h"

#include <array>
#include <cstddef>

#include "phi/backends/cpu/pointwise.h"

namespace phi::cpu {
namespace {

constexpr int64_t kBlockBytes = 128 << 10;
constexpr int64_t kLeastPieceLength = kBlockBytes / kMaxBlockWidthBytes;
constexpr int64_t kGrain = 1 << 15;

struct Elements {
  const std::byte* first;
  DataType dtype;
  Terms terms = {};
};

// Hands out the blocks of an array as terms of the accumulator type, which are made in the cache.
class Pass {
 public:
  Pass(Reducer reducer, const Elements& x, const AxisSplit& split, DataType dtype)
      : x_(x),
        dtype_(dtype),
        blocks_(split, Limits(MakesTerms() || reducer == Reducer::kLogSumExp, SizeOf(dtype))) {}

  const Blocks& blocks() const { return blocks_; }

  // Calls `visit(elements, block, offset of the results)`.
  void Run(const CPUContext& ctx,
           FunctionRef<void(const void*, const Block&, int64_t)> visit) const {
    blocks_.ForEach(ctx, kGrain, [&](const PlacedBlock& placed) {
      Block block = placed.block;
      const std::byte* source = x_.first + placed.source * SizeOf(x_.dtype);
      if (!MakesTerms()) return visit(source, block, placed.result);

      alignas(64) std::byte terms[kMaxBufferedBlockBytes];
      const int64_t runs = block.width == block.stride ? 1 : block.rows;
      const int64_t run = block.items * block.rows / runs * block.width;
      for (int64_t i = 0; i < runs; ++i) {
        MakeTerms(terms + i * run * SizeOf(dtype_), source + i * block.stride * SizeOf(x_.dtype),
                  run);
      }
      block.stride = block.width;
      visit(terms, block, placed.result);
    });
  }

 private:
  bool MakesTerms() const { return x_.dtype != dtype_ || x_.terms.loop != nullptr; }

  void MakeTerms(void* terms, const void* source, int64_t count) const {
    if (x_.dtype != dtype_) {
      ConvertElements(terms, dtype_, source, x_.dtype, count);
      source = terms;
    }
    if (x_.terms.loop != nullptr) x_.terms.loop(terms, &source, &x_.terms.attribute, count);
  }

  static BlockLimits Limits(bool buffered, int64_t element_bytes) {
    const int64_t elements = (buffered ? kMaxBufferedBlockBytes : kBlockBytes) / element_bytes;
    return {.elements = elements,
            .width = elements / kLeastPieceLength,
            .columns = elements,
            .cuts_axis = true};
  }

  Elements x_;
  DataType dtype_;
  Blocks blocks_;
};

FoldLoop FoldLoopFor(Reducer reducer, DataType dtype) {
  return VisitIsa([&](auto isa) { return FindFoldLoop<isa>(reducer, dtype); });
}

// At least one of `axes` is reduced.
void FoldAxes(const CPUContext& ctx, Reducer reducer, const Elements& x, const ReductionAxes& axes,
              DataType dtype, std::byte* out) {
  const int axis = axes.Longest();
  const AxisSplit split = axes.SplitAt(axis);
  const Pass pass(reducer, x, split, dtype);
  const ReductionAxes left = axes.Resized(axis, pass.blocks().pieces());
  const FoldLoop fold = FoldLoopFor(reducer, dtype);
  const auto fold_into = [&](std::byte* results) {
    pass.Run(ctx, [&](const void* elements, const Block& block, int64_t result) {
      fold(results + result * SizeOf(dtype), elements, block);
    });
  };
  if (left.Longest() < 0) return fold_into(out);
  DenseTensor partial = ctx.Empty({split.outer, pass.blocks().pieces(), split.inner}, dtype);
  fold_into(partial.bytes());
  FoldAxes(ctx, OfResults(reducer), {partial.bytes(), dtype}, left, dtype, out);
}

// Finds the extreme of each piece of the axis, and then the piece with the extreme of those.
void LocateExtremes(const CPUContext& ctx, Reducer reducer, const Elements& x,
                    const AxisSplit& split, int64_t* out) {
  const DataType dtype = AccumulatorType(reducer, x.dtype);
  const Pass pass(reducer, x, split, dtype);
  const AxisSplit left{split.outer, pass.blocks().pieces(), split.inner};
  DenseTensor extremes = ctx.Empty({left.outer, left.length, left.inner}, dtype);
  const Buffer<int32_t> rows = ctx.Scratch<int32_t>(extremes.numel());
  const FoldLoop fold = FoldLoopFor(reducer, dtype);
  const LocateLoop locate = VisitIsa([&](auto isa) { return FindLocateLoop<isa>(dtype); });
  pass.Run(ctx, [&](const void* elements, const Block& block, int64_t result) {
    std::byte* wanted = extremes.bytes() + result * SizeOf(dtype);
    fold(wanted, elements, block);
    locate(rows.data() + result, wanted, elements, block);
  });
  if (left.length == 1) {
    std::copy(rows.begin(), rows.end(), out);
    return;
  }
  LocateExtremes(ctx, reducer, {extremes.bytes(), dtype}, left, out);
  for (int64_t item = 0; item < left.outer; ++item) {
    for (int64_t column = 0; column < left.inner; ++column, ++out) {
      const int64_t piece = *out;
      *out = piece * pass.blocks().piece_length() +
             rows[(item * left.length + piece) * left.inner + column];
    }
  }
}

}  // namespace

DataType AccumulatorType(Reducer reducer, DataType dtype) {
  using enum DataType;
  if (reducer == Reducer::kProduct) return KindOf(dtype) == NumberKind::kFloating ? FLOAT64 : INT64;
  if (KindOf(dtype) >= NumberKind::kFloating) return ComputeType(dtype);
  if (reducer == Reducer::kSum || dtype == INT64) return INT64;
  return dtype == BOOL || dtype == UINT8 ? UINT8 : INT32;
}

void Reduce(const CPUContext& ctx, Reducer reducer, const DenseTensor& x, AxisSet axes,
            DenseTensor* out, const Terms& terms) {
  if (x.numel() == 0) return Fill(ctx, 0, out);
  const DataType dtype = AccumulatorType(reducer, out->dtype());
  if (x.numel() == out->numel()) {
    const DenseTensor alone = x.Strided(out->dims(), ContiguousStrides(out->dims()));
    if (terms.loop == nullptr) return Copy(ctx, alone, out);
    const std::array inputs{PointwiseInput{&alone, dtype}};
    return RunPointwise(ctx, {terms.loop, inputs, &terms.attribute, dtype}, out);
  }
  ReductionAxes merged(x.dims(), axes);
  if (KindOf(x.dtype()) == NumberKind::kComplex) {
    // A sum adds the real and the imaginary parts separately.
    const DataType part = x.dtype() == DataType::COMPLEX64 ? DataType::FLOAT32 : DataType::FLOAT64;
    merged.Append(2, false);
    return FoldAxes(ctx, reducer, {x.bytes(), part}, merged, part, out->bytes());
  }
  DenseTensor result = dtype == out->dtype() ? *out : ctx.Empty(out->dims(), dtype);
  FoldAxes(ctx, reducer, {x.bytes(), x.dtype(), terms}, merged, dtype, result.bytes());
  if (dtype != out->dtype()) Copy(ctx, result, out);
}

void ArgReduce(const CPUContext& ctx, Reducer reducer, const DenseTensor& x, const AxisSplit& split,
               DenseTensor* out) {
  if (out->numel() == 0) return;
  const bool direct = out->dtype() == DataType::INT64;
  DenseTensor indices = direct ? *out : ctx.Empty(out->dims(), DataType::INT64);
  LocateExtremes(ctx, reducer, {x.bytes(), x.dtype()}, split, indices.data<int64_t>());
  if (!direct) Copy(ctx, indices, out);
}

}  // namespace phi::cpu
