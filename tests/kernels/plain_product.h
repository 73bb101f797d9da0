#pragma once

// The reference for dense and sparse products.

#include <algorithm>
#include <utility>

#include "tests/samples.h"

namespace phi::test {

/// The elements of x @ y, which has `shape`, by NumPy's rules.
inline Numbers PlainProduct(const Tensor& x, const Tensor& y, const Shape& shape) {
  const auto batch_of = [](const Tensor& t) { return t.shape().slice(0, t.rank() - 2); };
  const int64_t m = x.rank() > 1 ? x.shape()[x.rank() - 2] : 1;
  const int64_t k = x.shape().back();
  const int64_t n = y.rank() > 1 ? y.shape().back() : 1;
  const Shape batch = shape.slice(0, std::max(x.rank(), y.rank()) - 2);
  const std::vector<int64_t> x_items = BroadcastPositions(batch_of(x), batch);
  const std::vector<int64_t> y_items = BroadcastPositions(batch_of(y), batch);
  const Numbers xs = NumbersOf(x);
  const Numbers ys = NumbersOf(y);
  Numbers sums(shape.numel());
  for (size_t item = 0; item < x_items.size(); ++item) {
    for (int64_t i = 0; i < m; ++i) {
      for (int64_t p = 0; p < k; ++p) {
        const Number factor = xs[(x_items[item] * m + i) * k + p];
        if (factor == 0.0) continue;
        for (int64_t j = 0; j < n; ++j) {
          sums[(item * m + i) * n + j] += factor * ys[(y_items[item] * k + p) * n + j];
        }
      }
    }
  }
  return sums;
}

/// A view of `x` with its last two axes swapped, if it has two.
inline Tensor Flipped(const Tensor& x) {
  if (x.rank() < 2) return x;
  Shape shape = x.shape();
  Shape strides = x.strides();
  std::swap(shape[x.rank() - 2], shape[x.rank() - 1]);
  std::swap(strides[x.rank() - 2], strides[x.rank() - 1]);
  return View(x, shape, strides);
}

}  // namespace phi::test
