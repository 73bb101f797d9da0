#include "phi/kernels/vector_norms.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "phi/kernel.h"
#include "phi/kernels/cpu/fold_terms.h"
#include "phi/kernels/cpu/reduce.h"

namespace phi::reduction {

void SumPowers(const CPUContext& ctx, const DenseTensor& x, AxisSet axes, double order,
               DenseTensor* totals) {
  using enum cpu::Reducer;
  if (order == 2 && x.numel() > totals->numel()) {
    return cpu::Reduce(ctx, kSumOfSquares, x, axes, totals);
  }
  const cpu::Reducer extreme = order > 0 ? kMax : kMin;
  const cpu::PointwiseLoop power =
      VisitIsa([&](auto isa) { return cpu::FindPowerLoop<isa>(order, totals->dtype()); });
  cpu::Reduce(ctx, std::isinf(order) ? extreme : kSum, x, axes, totals, {power, order});
}

void TakeRoots(const CPUContext& ctx, const Root& root, DenseTensor* totals) {
  constexpr int64_t kGrain = 2048;
  const auto take = [&](auto* values) {
    parallel_for(ctx, totals->numel(), kGrain, [&](int64_t begin, int64_t end) {
      std::transform(values + begin, values + end, values + begin, root);
    });
  };
  totals->dtype() == DataType::FLOAT32 ? take(totals->data<float>()) : take(totals->data<double>());
}

void DivideLines(const CPUContext& ctx, const DenseTensor& x, const AxisSplit& split,
                 const DenseTensor& divisors, DenseTensor* out) {
  const Shape dims = split.dims();
  const DenseTensor lines = x.Strided(dims, ContiguousStrides(dims));
  const DenseTensor by = divisors.Strided(dims, {split.inner, 0, 1});
  DenseTensor quotients = out->Strided(dims, ContiguousStrides(dims));
  const DataType dtype = divisors.dtype();
  const cpu::PointwiseLoop loop =
      VisitIsa([&](auto isa) { return cpu::FindQuotientLoop<isa>(dtype); });
  const std::array<cpu::PointwiseInput, 2> inputs{{{&lines, dtype}, {&by, dtype}}};
  cpu::RunPointwise(ctx, {loop, inputs, nullptr, dtype, 2}, &quotients);
}

}  // namespace phi::reduction
