// The machine's limits, on OpenMP's threads. It reports as main.cc does.
//
//   contender FOLDER triad                 STREAM's triad on x and y
//   contender FOLDER multiply_add COUNT    so many on each thread, in registers

#include <array>
#include <iostream>
#include <string>

#include "measure.h"

namespace {

#if defined(__AVX512F__)
constexpr int kLanes = 16;
#elif defined(__AVX__)
constexpr int kLanes = 8;
#else
constexpr int kLanes = 4;
#endif
using Vector [[gnu::vector_size(kLanes * sizeof(float))]] = float;

// Every chain tends to 2. There are enough of them to hide each other's latency.
float MultiplyAdd(int64_t count) {
  constexpr int kChains = 12;
  Vector chains[kChains];
  for (int i = 0; i < kChains; ++i) chains[i] = Vector{} + static_cast<float>(count + i);
  for (; count > 0; count -= int64_t{kChains} * kLanes) {
#pragma GCC unroll 12
    for (Vector& chain : chains) chain = chain * 0.5F + 1;
  }
  Vector total{};
  for (const Vector& chain : chains) total += chain;
  float sum = 0;
  for (int lane = 0; lane < kLanes; ++lane) sum += total[lane];
  return sum / (kChains * kLanes);
}

void Report(const std::filesystem::path& folder, const std::function<void()>& work,
            std::span<const float> out) {
  const auto run = [&](int64_t count) {
    for (; count > 0; --count) work();
  };
  std::cout << bench::Seconds(work) << ' ' << bench::MedianSeconds(run) << '\n';
  bench::Write(folder / "out", out);
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> args(argv + 1, argv + argc);
  const std::filesystem::path folder = args.at(0);
  if (args.at(1) == "triad") {
    const auto x = bench::Read<float>(folder / "x");
    const auto y = bench::Read<float>(folder / "y");
    const auto out = bench::Allocate<float>(x.size());
    const auto triad = [=] {
#pragma omp parallel for simd firstprivate(x, y, out)
      for (size_t i = 0; i < out.size(); ++i) out[i] = x[i] + 3 * y[i];
    };
    Report(folder, triad, out);
  } else {
    std::array<float, 1> out{};
    const auto on_each_thread = [&out, count = std::stoll(args.at(2))] {
      float greatest = 0;
#pragma omp parallel reduction(max : greatest)
      greatest = MultiplyAdd(count);
      out[0] = greatest;
    };
    Report(folder, on_each_thread, out);
  }
}
