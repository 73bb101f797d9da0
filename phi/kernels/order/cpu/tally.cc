// Parts of the input are tallied apart, in 64 bits. Their number follows from the sizes alone, so
// the number of threads changes no bit.

#include "phi/kernels/order/tally.h"

#include <algorithm>
#include <cstdint>

#include "phi/kernel.h"
#include "phi/kernels/reduction.h"
#include "phi/kernels/write_as.h"

namespace phi::order {
namespace {

constexpr int64_t kLeastPart = 16384;
constexpr int64_t kMostParts = 32;

void TallyPart(const DenseTensor& bins, const DenseTensor* weights, int64_t begin, int64_t end,
               void* table) {
  const auto add = [&](auto* totals, auto weight) {
    VisitIndexType(bins.dtype(), [&]<typename Index>(Index) {
      const auto* bin = bins.data<Index>();
      for (int64_t i = begin, last = end; i < last; ++i) totals[bin[i]] += weight(i);
    });
  };
  const auto add_weights = [&](const auto* terms) {
    add(static_cast<double*>(table), [terms](int64_t i) { return terms[i]; });
  };
  if (weights == nullptr) return add(static_cast<int64_t*>(table), [](int64_t) { return 1; });
  weights->dtype() == DataType::FLOAT32 ? add_weights(weights->data<float>())
                                        : add_weights(weights->data<double>());
}

}  // namespace

void Tally(const CPUContext& ctx, const DenseTensor& bins, const DenseTensor* weights,
           DenseTensor* out) {
  const int64_t size = out->numel();
  const int64_t count = bins.numel();
  const int64_t parts = std::clamp<int64_t>(count / std::max(kLeastPart, 4 * size), 1, kMostParts);
  const DataType dtype = weights != nullptr ? DataType::FLOAT64 : DataType::INT64;
  WriteAs(ctx, dtype, out, [&](DenseTensor* totals) {
    DenseTensor tables = parts == 1 ? *totals : ctx.Empty({parts, size}, dtype);
    Fill(ctx, 0, &tables);
    parallel_for(ctx, parts, 1, [&](int64_t first, int64_t last) {
      for (int64_t part = first; part < last; ++part) {
        TallyPart(bins, weights, count * part / parts, count * (part + 1) / parts,
                  tables.bytes() + part * size * SizeOf(dtype));
      }
    });
    if (parts > 1) reduction::Sum(ctx, tables, AxisSet().set(0), totals);
  });
}

}  // namespace phi::order
