#include "phi/kernels/norms/rows.h"

#include <algorithm>

#include "phi/kernel.h"
#include "phi/kernels/norms/cpu/loops.h"

namespace phi::norms {
namespace {

constexpr int64_t kGrain = 16384;  // Elements.

// Calls `visit(loops, begin, end)` on ranges of `count` items, each of `size` elements.
template <typename T, typename Visit>
void ForRanges(const CPUContext& ctx, int64_t count, int64_t size, const Visit& visit) {
  parallel_for(ctx, count, CeilDiv(kGrain, size), [&](int64_t begin, int64_t end) {
    VisitIsa([&](auto isa) { visit(RowLoops<isa, T>{}, begin, end); });
  });
}

}  // namespace

void NormalizeRows(const CPUContext& ctx, const RowNorm& norm, const DenseTensor& x,
                   DenseTensor* out) {
  VisitComputeType(x.dtype(), [&]<typename T>(T) {
    const RowArrays<T> arrays(norm);
    const DenseTensor values = Converted(ctx, &x, kDataTypeOf<T>);
    DenseTensor results = StandIn(ctx, out, kDataTypeOf<T>);
    ForRanges<T>(ctx, norm.rows, norm.length, [&](auto loops, int64_t begin, int64_t end) {
      loops.Normalize(arrays, begin, end, values.data<T>(), results.data<T>());
    });
    Deliver(ctx, results, out);
  });
}

void DifferentiateRows(const CPUContext& ctx, const RowNorm& norm, const DenseTensor& x,
                       const DenseTensor& out_grad, DenseTensor* x_grad, DenseTensor* parts) {
  VisitComputeType(x.dtype(), [&]<typename T>(T) {
    const RowArrays<T> arrays(norm);
    const DenseTensor values = Converted(ctx, &x, kDataTypeOf<T>);
    const DenseTensor gradient = Converted(ctx, &out_grad, kDataTypeOf<T>);
    DenseTensor results = StandIn(ctx, x_grad, kDataTypeOf<T>);
    const int64_t count = CeilDiv(norm.rows, kRowsPerPart);
    ForRanges<T>(ctx, count, kRowsPerPart * norm.length, [&](auto loops, int64_t from, int64_t to) {
      for (int64_t part = from; part < to; ++part) {
        const int64_t begin = part * kRowsPerPart;
        const int64_t end = std::min(begin + kRowsPerPart, norm.rows);
        if (x_grad != nullptr) {
          loops.InputGradient(arrays, begin, end, values.data<T>(), gradient.data<T>(),
                              results.data<T>());
        }
        if (parts == nullptr) continue;
        T* sums = parts->data<T>() + part * norm.length;
        loops.ParameterGradients(arrays, begin, end, values.data<T>(), gradient.data<T>(), sums,
                                 sums + count * norm.length);
      }
    });
    Deliver(ctx, results, x_grad);
  });
}

void AddRows(const CPUContext& ctx, int64_t length, const DenseTensor& x, const DenseTensor* y,
             const DenseTensor& row, DenseTensor* sum) {
  VisitComputeType(x.dtype(), [&]<typename T>(T) {
    const DenseTensor first = Converted(ctx, &x, kDataTypeOf<T>);
    const DenseTensor second = Converted(ctx, y, kDataTypeOf<T>);
    DenseTensor results = StandIn(ctx, sum, kDataTypeOf<T>);
    ForRanges<T>(ctx, x.numel() / length, length, [&](auto loops, int64_t begin, int64_t end) {
      loops.Add(length, begin, end, first.data<T>(), DataOrNull<T>(second), DataOrNull<T>(row),
                results.data<T>());
    });
    Deliver(ctx, results, sum);
  });
}

}  // namespace phi::norms
