#include <array>

#include "phi/backends/cpu/pointwise.h"
#include "phi/kernels/special/functions.h"

namespace phi::special {
namespace {

void Loop(void* out, const void* const* inputs, const Scalar* attributes, int64_t count) {
  const auto function = static_cast<Function>(attributes[0].to<int32_t>());
  const int order = attributes[1].to<int32_t>();
  const auto* x = static_cast<const double*>(inputs[0]);
  for (int64_t i = 0; i < count; ++i)
    static_cast<double*>(out)[i] = Evaluate(function, order, x[i]);
}

}  // namespace

void Apply(const CPUContext& ctx, Function function, int order, const DenseTensor& x,
           DenseTensor* out) {
  constexpr int kCost = 100;
  const cpu::PointwiseInput input{&x, DataType::FLOAT64};
  const std::array<Scalar, 2> attributes{static_cast<int>(function), order};
  cpu::RunPointwise(ctx, {Loop, {&input, 1}, attributes.data(), DataType::FLOAT64, kCost}, out);
}

}  // namespace phi::special
