#pragma once

// What each optimiser does to one weight and its state. The rules are constexpr so that device code
// may call them, and always inlined because loops built for each ISA do.

#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <variant>

#include "phi/core/text.h"

namespace phi::optimiser {

/// Powers that start at 1 instead of beta would turn every weight into NaN.
constexpr bool IsPowerOfBeta(double power) { return power >= 0 && power < 1; }

/// `number` is 1 or 2.
inline std::string DescribeBadPower(int64_t number, double power) {
  return Concat("beta", number, "_pow is ", power,
                " and must be at least 0 and less than 1; before the first step it is the beta "
                "itself");
}

/// The numbers of a step that come from tensors.
template <typename T>
struct Pace {
  T rate;
  /// The rate, corrected for the bias of both moments.
  T corrected_rate = rate;
  /// What the root of the second moment falls short by.
  T root_bias = 1;

  /// The power of a moment that the rule does not have is 0.
  static constexpr Pace Of(double rate, double beta1_pow, double beta2_pow) {
    const double root_bias = std::sqrt(1 - beta2_pow);
    return {static_cast<T>(rate), static_cast<T>(rate * root_bias / (1 - beta1_pow)),
            static_cast<T>(root_bias)};
  }
};

/// A moving average, after `value`.
template <typename T>
[[gnu::always_inline]] constexpr T Blend(double decay, T average, T value) {
  return T(decay) * average + (1 - T(decay)) * value;
}

/// The same after the square of `value`, which by itself might overflow.
template <typename T>
[[gnu::always_inline]] constexpr T BlendSquare(double decay, T average, T value) {
  return T(decay) * average + (1 - T(decay)) * value * value;
}

/// NaN if either is.
template <typename T>
[[gnu::always_inline]] constexpr T Greater(T a, T b) {
  return a > b || a != a ? a : b;
}

struct Sgd {
  static constexpr int kNumStates = 0;

  template <typename T>
  [[gnu::always_inline]] constexpr void Step(Pace<T> pace, T grad, T& weight,
                                             std::array<T, 0>& /*state*/) const {
    weight -= pace.rate * grad;
  }
};

struct Momentum {
  static constexpr int kNumStates = 1;
  double mu;
  bool is_nesterov;
  double weight_decay;
  double grad_scale;

  template <typename T>
  [[gnu::always_inline]] constexpr void Step(Pace<T> pace, T grad, T& weight,
                                             std::array<T, 1>& state) const {
    auto& [velocity] = state;
    grad *= T(grad_scale);
    if (weight_decay != 0) grad += T(weight_decay) * weight;
    velocity = T(mu) * velocity + grad;
    weight -= pace.rate * (is_nesterov ? grad + T(mu) * velocity : velocity);
  }
};

struct Adagrad {
  static constexpr int kNumStates = 1;
  double epsilon;

  template <typename T>
  [[gnu::always_inline]] constexpr void Step(Pace<T> pace, T grad, T& weight,
                                             std::array<T, 1>& state) const {
    auto& [squares] = state;
    squares += grad * grad;
    weight -= pace.rate * (grad / (std::sqrt(squares) + T(epsilon)));
  }
};

struct Adadelta {
  static constexpr int kNumStates = 2;
  double rho;
  double epsilon;

  template <typename T>
  [[gnu::always_inline]] constexpr void Step(Pace<T> pace, T grad, T& weight,
                                             std::array<T, 2>& state) const {
    auto& [squared_grad, squared_update] = state;
    squared_grad = BlendSquare(rho, squared_grad, grad);
    const T update = std::sqrt((squared_update + T(epsilon)) / (squared_grad + T(epsilon))) * grad;
    squared_update = BlendSquare(rho, squared_update, update);
    weight -= pace.rate * update;
  }
};

/// The state is the mean square, the moment and, if `is_centered`, the mean gradient.
template <bool is_centered>
struct RmsProp {
  static constexpr int kNumStates = is_centered ? 3 : 2;
  double epsilon;
  double decay;
  double momentum;

  template <typename T>
  [[gnu::always_inline]] constexpr void Step(Pace<T> pace, T grad, T& weight,
                                             std::array<T, kNumStates>& state) const {
    T variance = state[0] = BlendSquare(decay, state[0], grad);
    if constexpr (is_centered) {
      const T mean = state[2] = Blend(decay, state[2], grad);
      // Under a steady gradient, rounding would take it below 0.
      variance = Greater(variance - mean * mean, T{0});
    }
    T& moment = state[1];
    moment = T(momentum) * moment + pace.rate * (grad / std::sqrt(variance + T(epsilon)));
    weight -= moment;
  }
};

/// The state is the two moments and, if `is_amsgrad`, the greatest second moment so far.
template <bool is_amsgrad>
struct Adam {
  static constexpr int kNumStates = is_amsgrad ? 3 : 2;
  double beta1;
  double beta2;
  double epsilon;
  double weight_decay;  // AdamW's, which the moments do not see.

  template <typename T>
  [[gnu::always_inline]] constexpr void Step(Pace<T> pace, T grad, T& weight,
                                             std::array<T, kNumStates>& state) const {
    const T mean = state[0] = Blend(beta1, state[0], grad);
    T variance = state[1] = BlendSquare(beta2, state[1], grad);
    if constexpr (is_amsgrad) variance = state[2] = Greater(state[2], variance);
    weight *= 1 - pace.rate * T(weight_decay);
    weight -= pace.corrected_rate * (mean / (std::sqrt(variance) + T(epsilon) * pace.root_bias));
  }
};

struct Adamax {
  static constexpr int kNumStates = 2;
  double beta1;
  double beta2;
  double epsilon;

  template <typename T>
  [[gnu::always_inline]] constexpr void Step(Pace<T> pace, T grad, T& weight,
                                             std::array<T, 2>& state) const {
    auto& [mean, norm] = state;
    mean = Blend(beta1, mean, grad);
    norm = Greater(std::fabs(grad), T(beta2) * norm + T(epsilon));
    weight -= pace.corrected_rate * (mean / norm);
  }
};

using Rule = std::variant<Sgd, Momentum, Adagrad, Adadelta, RmsProp<false>, RmsProp<true>,
                          Adam<false>, Adam<true>, Adamax>;

inline constexpr int kMaxStates = 3;

}  // namespace phi::optimiser
