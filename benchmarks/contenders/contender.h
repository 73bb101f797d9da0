#pragma once

// One library in the benchmark. Each is an executable of its own, so that no library's idle threads
// spin on the processors that another is being timed on.

#include <cstdint>
#include <functional>
#include <span>

namespace bench {

/// A float32 CSR matrix times a row-major matrix of `width` columns; a vector if `width` is 1.
struct Product {
  int32_t rows;
  int32_t columns;
  int32_t width;
  std::span<int32_t> crows;
  std::span<int32_t> cols;
  std::span<float> values;
  std::span<float> dense;
  std::span<float> out;  // For libraries that write into the caller's memory.
};

struct Work {
  /// Called once before `run`, and counted in the first call's time.
  std::function<void()> optimise;
  /// Does the work `count` times.
  std::function<void(int64_t count)> run;
  /// Does it once more, and leaves the result in the caller's memory.
  std::function<void()> fetch;
};

Work PrepareProduct(const Product& product);

/// For each entry (i, j) of the matrix, the dot product of row i of `left` and row j of `dense`.
/// Here `out` has an element for each entry. A library without such an op gives no `run`.
Work PrepareSampled(const Product& product, std::span<float> left);

/// out = x + y. A library without such an op gives no `run`.
Work PrepareAdd(std::span<float> x, std::span<float> y, std::span<float> out);

}  // namespace bench
