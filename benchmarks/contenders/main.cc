// Times one contender on the arrays in a folder, and leaves its result there to be checked.
//
//   contender FOLDER product COLUMNS WIDTH    reads crows, cols, values and dense
//   contender FOLDER sampled COLUMNS WIDTH    reads those and left
//   contender FOLDER add                      reads x and y
//
// Prints the seconds that the first call took, and the median of the later ones.

#include <sys/mman.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "contender.h"

namespace {

// Every contender gets aligned memory on huge pages. It lives until the process ends.
template <typename T>
std::span<T> Allocate(size_t count) {
  constexpr size_t kHugePage = size_t{2} << 20;
  const size_t bytes = (count * sizeof(T) / kHugePage + 1) * kHugePage;
  void* block = std::aligned_alloc(kHugePage, bytes);
  madvise(block, bytes, MADV_HUGEPAGE);
  std::fill_n(static_cast<T*>(block), count, T{});
  return {static_cast<T*>(block), count};
}

template <typename T>
std::span<T> Read(const std::filesystem::path& path) {
  const std::span<T> array = Allocate<T>(std::filesystem::file_size(path) / sizeof(T));
  std::ifstream(path, std::ios::binary)
      .read(reinterpret_cast<char*>(array.data()),
            static_cast<std::streamsize>(array.size_bytes()));
  return array;
}

template <typename Action>
double Seconds(const Action& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Each sample is a batch of calls long enough for the clock not to matter.
double MedianSeconds(const bench::Work& work) {
  constexpr double kSampleSeconds = 1e-3;
  constexpr double kTotalSeconds = 0.1;
  constexpr size_t kFewestSamples = 7;
  work.run(4);
  int64_t batch = 1;
  while (Seconds([&] { work.run(batch); }) < kSampleSeconds) batch *= 2;
  std::vector<double> samples;
  for (double total = 0; total < kTotalSeconds || samples.size() < kFewestSamples;) {
    const double seconds = Seconds([&] { work.run(batch); });
    samples.push_back(seconds / static_cast<double>(batch));
    total += seconds;
  }
  std::sort(samples.begin(), samples.end());
  return samples[samples.size() / 2];
}

double FirstCallSeconds(const bench::Work& work) {
  return Seconds([&] {
    if (work.optimise) work.optimise();
    work.run(1);
  });
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> args(argv + 1, argv + argc);
  const std::filesystem::path folder = args.at(0);
  std::span<float> out;
  std::function<bench::Work()> prepare;
  if (args.at(1) == "add") {
    const auto x = Read<float>(folder / "x");
    const auto y = Read<float>(folder / "y");
    out = Allocate<float>(x.size());
    prepare = [=] { return bench::PrepareAdd(x, y, out); };
  } else {
    const auto crows = Read<int32_t>(folder / "crows");
    const auto rows = static_cast<int32_t>(crows.size() - 1);
    const int32_t width = std::stoi(args.at(3));
    const bool sampled = args.at(1) == "sampled";
    const auto left = sampled ? Read<float>(folder / "left") : std::span<float>();
    out = Allocate<float>(sampled ? crows.back() : static_cast<size_t>(rows) * width);
    const bench::Product product{rows,
                                 std::stoi(args.at(2)),
                                 width,
                                 crows,
                                 Read<int32_t>(folder / "cols"),
                                 Read<float>(folder / "values"),
                                 Read<float>(folder / "dense"),
                                 out};
    prepare = [=] {
      return sampled ? bench::PrepareSampled(product, left) : bench::PrepareProduct(product);
    };
  }

  // A copy that is thrown away loads the library and starts its threads. What is timed as the first
  // call is the first on a matrix, not the first of the process.
  if (const bench::Work rehearsal = prepare(); rehearsal.run) FirstCallSeconds(rehearsal);
  const bench::Work work = prepare();
  if (!work.run) return EXIT_FAILURE;
  const double first = FirstCallSeconds(work);
  std::cout << first << ' ' << MedianSeconds(work) << '\n';

  std::fill(out.begin(), out.end(), 0.0F);
  work.fetch();
  std::ofstream(folder / "out", std::ios::binary)
      .write(reinterpret_cast<char*>(out.data()), static_cast<std::streamsize>(out.size_bytes()));
}
