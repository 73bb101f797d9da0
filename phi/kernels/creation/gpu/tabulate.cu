#include "phi/gpu_kernel.h"
#include "phi/kernels/creation/tabulate.h"
#include "phi/kernels/gpu/philox.cuh"

namespace phi {
namespace {

// One kernel serves every dtype by a branch, which all threads take alike.
struct Target {
  explicit Target(DenseTensor* out)
      : elements(out->bytes()), dtype(out->dtype()), count(out->numel()) {}

  template <typename Value>
  __device__ void Set(int64_t i, Value value) const {
    SetAsOneOf<float, int64_t, int32_t, double, float16, bfloat16, int16_t, int8_t, uint8_t>(i,
                                                                                             value);
  }

  template <typename T, typename... Others, typename Value>
  __device__ void SetAsOneOf(int64_t i, Value value) const {
    if (dtype == kDataTypeOf<T>) {
      static_cast<T*>(elements)[i] = Convert<T>(value);
    } else if constexpr (sizeof...(Others) > 0) {
      SetAsOneOf<Others...>(i, value);
    }
  }

  void* elements;
  DataType dtype;
  int64_t count;
};

template <typename Rule>
__global__ void __launch_bounds__(gpu::kThreads) FromPositions(Rule rule, Target target) {
  for (const int64_t i : gpu::GridRange(target.count)) target.Set(i, rule(i));
}

// A thread takes a counter, which gives two elements.
template <typename Rule>
__global__ void __launch_bounds__(gpu::kThreads)
    FromDraws(PhiloxCounter counter, Rule rule, Target target) {
  for (const int64_t pair : gpu::GridRange(CeilDiv(target.count, 2))) {
    const gpu::Draws<uint64_t> draws = gpu::RunPhilox<uint64_t>(counter, pair);
    target.Set(2 * pair, rule(draws[0]));
    if (2 * pair + 1 < target.count) target.Set(2 * pair + 1, rule(draws[1]));
  }
}

}  // namespace

void Tabulate(const GPUContext& ctx, const PositionRule& rule, DenseTensor* out) {
  const auto launch = [&]<typename Rule>(const Rule& chosen) {
    gpu::launch(ctx, gpu::GridFor(ctx, out->numel()), FromPositions<Rule>, chosen, Target(out));
  };
  std::visit(launch, rule);
}

void Tabulate(const GPUContext& ctx, PhiloxCounter counter, const DrawRule& rule,
              DenseTensor* out) {
  const auto launch = [&]<typename Rule>(const Rule& chosen) {
    gpu::launch(ctx, gpu::GridFor(ctx, CeilDiv(out->numel(), 2)), FromDraws<Rule>, counter, chosen,
                Target(out));
  };
  std::visit(launch, rule);
}

}  // namespace phi
