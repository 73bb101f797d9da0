#pragma once

// What the scans compute, for both back ends. A rule has
//
//   State                              with `Identity()` and an associative `Combine(earlier,
//   later)` Read(at)                           the state of one element alone Write(at, before,
//   after)           given the line's state without that element, and with it
//
// All is constexpr so that device code may call it.

#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "phi/backends/scalar_primitives.h"
#include "phi/kernels/log_sum.h"

namespace phi::scan {

/// An element's place in memory, and in its line.
struct At {
  int64_t offset;
  int64_t index;
};

/// The type that sums and products of `T` are kept in.
template <typename T>
using Wide = std::conditional_t<std::integral<T>, int64_t, double>;

template <typename T>
struct Sum {
  T value;

  static constexpr Sum Identity() { return {0}; }
  static constexpr Sum Of(T term) { return {term}; }
  static constexpr Sum Combine(Sum a, Sum b) { return {scalar::Add(a.value, b.value)}; }
  constexpr T Result() const { return value; }
};

template <typename T>
struct Product {
  T value;

  static constexpr Product Identity() { return {1}; }
  static constexpr Product Of(T factor) { return {factor}; }
  static constexpr Product Combine(Product a, Product b) {
    return {scalar::Multiply(a.value, b.value)};
  }
  constexpr T Result() const { return value; }
};

/// The result of the elements so far or, if `exclusive`, of the earlier ones.
template <template <typename> typename Total, typename T>
struct Running {
  using State = Total<Wide<T>>;

  const T* x;
  T* out;
  bool exclusive;

  constexpr State Read(At at) const { return State::Of(x[at.offset]); }
  constexpr void Write(At at, State before, State after) const {
    out[at.offset] = static_cast<T>((exclusive ? before : after).Result());
  }
};

/// The last greatest element, or the last NaN.
template <typename T>
struct Greatest {
  T value;
  int64_t index;

  static constexpr Greatest Identity() {
    using Limits = std::numeric_limits<T>;
    return {Limits::has_infinity ? -Limits::infinity() : Limits::min(), 0};
  }
  static constexpr Greatest Combine(Greatest a, Greatest b) {
    return b.value >= a.value || b.value != b.value ? b : a;
  }
};

template <typename T>
struct RunningExtreme {
  using State = Greatest<T>;

  const T* x;
  T* out;
  int64_t* indices;
  bool least;

  constexpr State Read(At at) const { return {Ordered(x[at.offset]), at.index}; }
  constexpr void Write(At at, State /*before*/, State after) const {
    out[at.offset] = Ordered(after.value);
    indices[at.offset] = after.index;
  }

  /// The least is the greatest in the reverse order.
  constexpr T Ordered(T value) const {
    if constexpr (std::integral<T>) {
      return least ? ~value : value;
    } else {
      return least ? -value : value;
    }
  }
};

// The rules of the gradients run against the direction of their ops.

/// The map from s to `factor * s + sum`.
struct Affine {
  double factor;
  double sum;

  static constexpr Affine Identity() { return {1, 0}; }
  static constexpr Affine Combine(Affine a, Affine b) {
    return {a.factor * b.factor, b.factor * a.sum + b.sum};
  }
};

/// An element's gradient is the product of the earlier elements, which `x_grad` holds on entry,
/// times a sum over the later ones by Horner's rule. Nothing is divided, so zeros need no care.
template <typename T>
struct ProductSlopes {
  using State = Affine;

  const T* x;
  const T* out_grad;
  T* x_grad;
  bool exclusive;

  constexpr State Read(At at) const {
    const double factor = x[at.offset];
    return {factor, (exclusive ? 1 : factor) * out_grad[at.offset]};
  }
  constexpr void Write(At at, State before, State /*after*/) const {
    const double later = exclusive ? before.sum : before.sum + out_grad[at.offset];
    x_grad[at.offset] = static_cast<T>(x_grad[at.offset] * later);
  }
};

/// An element's gradient is `exp(x)` times the sum of `out_grad * exp(-out)` over the results that
/// it is a part of.
template <typename T>
struct LogSumSlopes {
  using State = LogSum<double>;

  const T* x;
  const T* out;
  const T* out_grad;
  T* x_grad;
  bool exclusive;

  constexpr State Read(At at) const { return {-out[at.offset], out_grad[at.offset]}; }
  constexpr void Write(At at, State before, State after) const {
    const State sum = exclusive ? before : after;
    const bool is_masked = x[at.offset] == State::Identity().peak;
    x_grad[at.offset] =
        is_masked ? 0 : static_cast<T>(sum.total * std::exp(x[at.offset] + sum.peak));
  }
};

/// The sum since the last restart.
struct Stretch {
  double sum;
  int64_t restarts;  // 0 or 1. With a bool, the padding would go through local memory on a GPU.

  static constexpr Stretch Identity() { return {0, 0}; }
  static constexpr Stretch Combine(Stretch a, Stretch b) {
    return b.restarts != 0 ? b : Stretch{a.sum + b.sum, a.restarts};
  }
};

/// An element that becomes the extreme gets the gradients for as long as it stays so.
template <typename T>
struct ExtremeSlopes {
  using State = Stretch;

  const int64_t* indices;
  const T* out_grad;
  T* x_grad;

  constexpr State Read(At at) const {
    const T gradient = out_grad[at.offset];
    return indices[at.offset] == at.index ? State{0, 1} : State{gradient, 0};
  }
  constexpr void Write(At at, State before, State /*after*/) const {
    const auto sum = static_cast<T>(before.sum + out_grad[at.offset]);
    x_grad[at.offset] = indices[at.offset] == at.index ? sum : 0;
  }
};

}  // namespace phi::scan
