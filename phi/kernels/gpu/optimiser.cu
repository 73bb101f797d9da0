// Nothing here waits for the stream: rates, powers and flags are read on the device.

#include <array>
#include <bit>
#include <string>
#include <variant>

#include "phi/gpu_kernel.h"
#include "phi/kernels/gpu/slopes.cuh"
#include "phi/kernels/optimiser_steps.h"

namespace phi::optimiser {
namespace {

using gpu::Floats;
using gpu::Pack;

template <typename C, typename Tensor>
auto* DataOrNull(Tensor* x) {
  return x != nullptr ? x->template data<C>() : nullptr;
}

// `Parameters`, for a kernel. As with `Floats`, one kernel serves each dtype that computes in `C`.
template <typename C>
struct Weights {
  explicit Weights(const Parameters& parameters)
      : param(parameters.param->bytes()),
        dtype(parameters.param->dtype()),
        master(DataOrNull<C>(parameters.master)) {
    for (int k = 0; k < kMaxStates; ++k) states[k] = DataOrNull<C>(parameters.states[k]);
  }

  template <typename Visitor>
  __device__ auto VisitParam(const Visitor& visit) const {
    if constexpr (std::same_as<C, float>) {
      if (dtype == DataType::FLOAT16) return visit(static_cast<float16*>(param));
      if (dtype == DataType::BFLOAT16) return visit(static_cast<bfloat16*>(param));
    }
    return visit(static_cast<C*>(param));
  }

  template <int N>
  __device__ Pack<C, N> Load(int64_t first) const {
    if (master != nullptr) return gpu::Load<N>(master + first);
    return VisitParam([&](auto* data) { return gpu::ConvertEach<C>(gpu::Load<N>(data + first)); });
  }

  template <int N>
  __device__ void Store(const Pack<C, N>& weights, int64_t first) const {
    if (master != nullptr) gpu::Store(weights, master + first);
    VisitParam(
        [&]<typename T>(T* data) { gpu::Store(gpu::ConvertEach<T>(weights), data + first); });
  }

  void* param;
  DataType dtype;
  C* master;
  C* states[kMaxStates];
};

__global__ void NumberRows(const int64_t* __restrict__ rows, int64_t count,
                           int64_t* __restrict__ entries) {
  for (const int64_t i : gpu::GridRange(count)) entries[rows[i]] = i + 1;
}

// The `map` of a `SlopeLoop`.
DenseTensor MapRows(const GPUContext& ctx, const Slopes& slopes, int64_t num_rows) {
  DenseTensor rows = Contiguous(ctx, *slopes.rows, DataType::INT64);
  if (slopes.is_lazy) return rows;
  DenseTensor entries = ctx.Empty({num_rows}, DataType::INT64);
  ctx.Zero(entries.bytes(), num_rows * sizeof(int64_t));
  gpu::launch(ctx, gpu::GridFor(ctx, rows.numel()), NumberRows, rows.data<int64_t>(), rows.numel(),
              entries.data<int64_t>());
  return entries;
}

template <typename C>
struct Plan {
  Pace<C> pace;
  bool skips;
};

// `Power`, for a kernel.
template <typename C>
struct DevicePower {
  explicit DevicePower(const Power& power)
      : now(DataOrNull<C>(power.now)),
        next(DataOrNull<C>(power.next)),
        beta(static_cast<C>(power.beta)) {}

  __device__ double Read() const { return now != nullptr ? *now : 0; }
  __device__ void Advance() const {
    if (next != nullptr) *next = *now * beta;
  }

  const C* now;
  C* next;
  C beta;
};

// One thread works out the pace and moves the powers on, ahead of all that take the step.
template <typename C>
__global__ void MakePlan(Floats learning_rate, double rate_scale, const bool* skip_update,
                         DevicePower<C> first, DevicePower<C> second, gpu::Fault fault,
                         Plan<C>* plan) {
  plan->skips = true;
  if (skip_update != nullptr && *skip_update) return;
  const double power1 = first.Read();
  const double power2 = second.Read();
  if (!IsPowerOfBeta(power1)) return gpu::Raise(fault, 1, __double_as_longlong(power1));
  if (!IsPowerOfBeta(power2)) return gpu::Raise(fault, 2, __double_as_longlong(power2));
  *plan = {Pace<C>::Of(learning_rate.OnlyElement<double>() * rate_scale, power1, power2), false};
  first.Advance();
  second.Advance();
}

std::string DescribePowerFault(int64_t number, int64_t bits, int64_t /*unused*/) {
  return DescribeBadPower(number, std::bit_cast<double>(bits));
}

// Null if the pace is just the learning rate, which saves a launch.
template <typename C>
Buffer<Plan<C>> QueuePlan(const GPUContext& ctx, const Schedule& schedule) {
  if (schedule.powers[0].now == nullptr) return {};
  Buffer<Plan<C>> plan = ctx.Scratch<Plan<C>>(1);
  gpu::launch(ctx, {1, 1}, MakePlan<C>, Floats(schedule.learning_rate), schedule.rate_scale,
              DataOrNull<bool>(schedule.skip_update), DevicePower<C>(schedule.powers[0]),
              DevicePower<C>(schedule.powers[1]), ctx.NewFault(DescribePowerFault), plan.data());
  return plan;
}

// Roots and quotients of doubles need more registers than four blocks would leave.
template <typename OneRule, typename C>
__global__ void __launch_bounds__(gpu::kThreads, sizeof(C) > 4 ? 3 : 4)
    Descend(OneRule rule, const Plan<C>* __restrict__ plan, Floats learning_rate,
            gpu::SlopeLoop<C> slopes, Weights<C> weights) {
  if (plan != nullptr && plan->skips) return;
  const Pace<C> pace = plan != nullptr ? plan->pace : Pace<C>{learning_rate.OnlyElement<C>()};
  slopes.Run([&]<int N>(int64_t first, const Pack<C, N>& grad) {
    constexpr int kNumStates = OneRule::kNumStates;
    Pack<C, N> states[kMaxStates];
#pragma unroll
    for (int k = 0; k < kNumStates; ++k) states[k] = gpu::Load<N>(weights.states[k] + first);
    Pack<C, N> w = weights.template Load<N>(first);
#pragma unroll
    for (int i = 0; i < N; ++i) {
      std::array<C, kNumStates> state;
#pragma unroll
      for (int k = 0; k < kNumStates; ++k) state[k] = states[k][i];
      rule.Step(pace, grad[i], w[i], state);
#pragma unroll
      for (int k = 0; k < kNumStates; ++k) states[k][i] = state[k];
    }
#pragma unroll
    for (int k = 0; k < kNumStates; ++k) gpu::Store(states[k], weights.states[k] + first);
    weights.Store(w, first);
  });
}

template <typename C>
void StepIn(const GPUContext& ctx, const Rule& rule, const Schedule& schedule, const Slopes& slopes,
            const Parameters& parameters) {
  const Buffer<Plan<C>> plan = QueuePlan<C>(ctx, schedule);
  const DenseTensor& param = *parameters.param;
  if (param.numel() == 0) return;
  const Weights<C> weights(parameters);
  // Packs keep within rows if the second row is aligned as the first is.
  const gpu::PackLoop<gpu::kPackSize<C>> loop(
      slopes.is_lazy ? slopes.values.numel() : param.numel(), slopes.values.bytes(), param.bytes(),
      param.bytes() + slopes.width * SizeOf(param.dtype()), weights.master, weights.states[0],
      weights.states[1], weights.states[2]);
  gpu::SlopeLoop<C> way{loop, Floats(slopes.values), nullptr, {}, slopes.is_lazy};
  DenseTensor map;
  if (slopes.rows != nullptr) {
    map = MapRows(ctx, slopes, param.numel() / slopes.width);
    way.map = map.data<int64_t>();
    way.width = gpu::Divider(slopes.width);
  }
  const auto start = [&]<typename OneRule>(const OneRule& one) {
    gpu::launch(ctx, loop.grid(ctx), Descend<OneRule, C>, one, plan.data(),
                Floats(schedule.learning_rate), way, weights);
  };
  std::visit(start, rule);
}

}  // namespace

void TakeStep(const GPUContext& ctx, const Rule& rule, const Schedule& schedule,
              const Slopes& slopes, const Parameters& parameters) {
  const auto step = parameters.param->dtype() == DataType::FLOAT64 ? StepIn<double> : StepIn<float>;
  step(ctx, rule, schedule, slopes, parameters);
}

}  // namespace phi::optimiser
