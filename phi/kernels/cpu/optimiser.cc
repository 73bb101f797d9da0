#include "phi/kernels/cpu/optimiser.h"

#include <algorithm>
#include <array>
#include <span>
#include <variant>

#include "phi/kernel.h"
#include "phi/kernels/cpu/compute_block.h"
#include "phi/kernels/optimiser_steps.h"

namespace phi::optimiser {
namespace {

constexpr int64_t kSgdGrain = 32;
constexpr int64_t kStatefulGrain = 8;
constexpr int64_t kRowOverhead = 64;  // What reaching a row costs, in elements.
constexpr int64_t kRowsAhead = 4;
constexpr int64_t kLineBytes = 64;
constexpr int64_t kFetchedBytes = 512;  // The processor follows a longer row by itself.

template <typename T>
T OnlyElement(const DenseTensor& x) {
  T value;
  cpu::ConvertElements(&value, kDataTypeOf<T>, x.bytes(), x.dtype(), 1);
  return value;
}

// What a step goes through besides the gradient. Some may be null.
using Touched = std::span<const DenseTensor* const>;

[[gnu::always_inline]] inline void FetchRow(Touched touched, int64_t row, int64_t width) {
  for (const DenseTensor* x : touched) {
    if (x == nullptr) continue;
    const int64_t bytes = width * SizeOf(x->dtype());
    for (int64_t at = 0; at < std::min(bytes, kFetchedBytes); at += kLineBytes) {
      __builtin_prefetch(x->bytes() + row * bytes + at, /*for writing*/ 1);
    }
  }
}

// Calls `visit(range, slopes)` on the blocks of each stored row.
template <typename T>
void VisitStoredRows(const CPUContext& ctx, const Slopes& slopes, std::span<const int64_t> rows,
                     int64_t grain, Touched touched, const auto& visit) {
  const int64_t width = slopes.width;
  const int64_t row_grain = CeilDiv(grain * cpu::kBlockSize, width + kRowOverhead);
  parallel_for(ctx, std::ssize(rows), row_grain, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) {
      if (i + kRowsAhead < end) FetchRow(touched, rows[i + kRowsAhead], width);
      for (int64_t at = 0; at < width; at += cpu::kBlockSize) {
        const int64_t count = std::min(cpu::kBlockSize, width - at);
        cpu::ComputeBlock<T> block({i * width + at, count});
        visit(cpu::BlockRange{rows[i] * width + at, count}, block.Read(slopes.values));
      }
    }
  });
}

// Fills `block` with that range of the dense gradient.
template <typename T>
void SpreadRows(const Slopes& slopes, std::span<const int64_t> rows, cpu::BlockRange range,
                T* block) {
  const int64_t width = slopes.width;
  const int64_t end = range.first + range.count;
  const DataType dtype = slopes.values.dtype();
  std::fill_n(block, range.count, T{0});
  auto row = std::ranges::lower_bound(rows, range.first / width);
  for (; row != rows.end() && *row * width < end; ++row) {
    const int64_t first = std::max(*row * width, range.first);
    const int64_t stored = first - (*row - (row - rows.begin())) * width;
    cpu::ConvertElements(block + (first - range.first), kDataTypeOf<T>,
                         slopes.values.bytes() + stored * SizeOf(dtype), dtype,
                         std::min((*row + 1) * width, end) - first);
  }
}

// Calls `visit(range, slopes)` on each block of `numel` weights that the step changes.
template <typename T>
void VisitSlopes(const CPUContext& ctx, const Slopes& slopes, int64_t numel, int64_t grain,
                 Touched touched, const auto& visit) {
  if (slopes.rows == nullptr) {
    return cpu::ForEachBlock(ctx, numel, grain, [&](cpu::BlockRange range) {
      visit(range, cpu::ComputeBlock<T>(range).Read(slopes.values));
    });
  }
  const DenseTensor wide_rows = Contiguous(ctx, *slopes.rows, DataType::INT64);
  const std::span rows(wide_rows.data<int64_t>(), wide_rows.numel());
  if (slopes.is_lazy) return VisitStoredRows<T>(ctx, slopes, rows, grain, touched, visit);
  cpu::ForEachBlock(ctx, numel, grain, [&](cpu::BlockRange range) {
    alignas(kLineBytes) T block[cpu::kBlockSize];
    SpreadRows(slopes, rows, range, block);
    visit(range, block);
  });
}

double CheckedPower(const Power& power, int number) {
  if (power.now == nullptr) return 0;
  const auto value = OnlyElement<double>(*power.now);
  if (!IsPowerOfBeta(value)) Fail(DescribeBadPower(number, value));
  return value;
}

template <typename T>
Pace<T> Advance(const Schedule& schedule) {
  const double rate = OnlyElement<double>(schedule.learning_rate) * schedule.rate_scale;
  const double power1 = CheckedPower(schedule.powers[0], 1);
  const double power2 = CheckedPower(schedule.powers[1], 2);
  for (const Power& power : schedule.powers) {
    if (power.next == nullptr) continue;
    *power.next->data<T>() = *power.now->data<T>() * static_cast<T>(power.beta);
  }
  return Pace<T>::Of(rate, power1, power2);
}

template <typename T>
void StepIn(const CPUContext& ctx, const Rule& rule, const Schedule& schedule, const Slopes& slopes,
            const Parameters& parameters) {
  const Pace<T> pace = Advance<T>(schedule);
  DenseTensor* const param = parameters.param;
  const auto& states = parameters.states;
  const DenseTensor* const touched[] = {param, parameters.master, states[0], states[1], states[2]};
  const auto loop = VisitIsa([](auto isa) { return &StepLoop<isa, T>; });
  const auto update = [&](cpu::BlockRange range, const T* grad) {
    StateArrays<T> arrays = {};
    for (int k = 0; k < kMaxStates && states[k] != nullptr; ++k) {
      arrays[k] = states[k]->data<T>() + range.first;
    }
    cpu::ComputeBlock<T> block(range);
    T* weights = block.Modify(parameters.master != nullptr ? parameters.master : param);
    loop(rule, pace, grad, range.count, weights, arrays);
    block.Write(weights, param);
  };
  const int64_t grain = std::holds_alternative<Sgd>(rule) ? kSgdGrain : kStatefulGrain;
  VisitSlopes<T>(ctx, slopes, param->numel(), grain, touched, update);
}

}  // namespace

void TakeStep(const CPUContext& ctx, const Rule& rule, const Schedule& schedule,
              const Slopes& slopes, const Parameters& parameters) {
  if (schedule.skip_update != nullptr && OnlyElement<bool>(*schedule.skip_update)) return;
  const auto step = parameters.param->dtype() == DataType::FLOAT64 ? StepIn<double> : StepIn<float>;
  step(ctx, rule, schedule, slopes, parameters);
}

}  // namespace phi::optimiser
