#include "reference.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace reference {
namespace {

std::vector<int64_t> Widened(const phi::Tensor& indices) {
  return phi::cast(indices, phi::DataType::INT64).to_vector<int64_t>();
}

}  // namespace

void Check::Compare(float actual, double expected, double magnitude, int64_t roundings) {
  using Limits = std::numeric_limits<float>;
  if (actual == expected || (std::isnan(actual) && std::isnan(expected))) return;
  // Below the normal numbers, the error of a rounding no longer shrinks with the magnitude.
  const double error = std::abs(actual - expected) / std::max<double>(magnitude, Limits::min());
  passed_ = passed_ && error <= static_cast<double>(roundings) * Limits::epsilon();
  error_ = std::max(error_, error);
}

Check RowNormalize(const phi::Tensor& a, const phi::Tensor& out) {
  const auto crows = Widened(phi::sparse::crows(a));
  const auto values = phi::sparse::values(a).to_vector<float>();
  const auto actual = phi::sparse::values(out).to_vector<float>();
  Check check;
  for (size_t row = 0; row + 1 < crows.size(); ++row) {
    double sum = 0;
    for (int64_t i = crows[row]; i < crows[row + 1]; ++i) sum += std::abs(values[i]);
    for (int64_t i = crows[row]; i < crows[row + 1]; ++i) {
      const double expected = sum == 0 ? 0 : values[i] / sum;
      check.Compare(actual[i], expected, std::abs(expected), 1);
    }
  }
  return check;
}

// By central differences of a row's outputs, weighted by their gradients.
Check RowNormalizeGrad(const phi::Tensor& a, const phi::Tensor& out_grad,
                       const phi::Tensor& a_grad) {
  const auto crows = Widened(phi::sparse::crows(a));
  const auto values = phi::sparse::values(a).to_vector<float>();
  const auto weights = phi::sparse::values(out_grad).to_vector<float>();
  const auto actual = phi::sparse::values(a_grad).to_vector<float>();
  Check check;
  for (size_t row = 0; row + 1 < crows.size(); ++row) {
    double sum = 0;
    double weighted = 0;
    for (int64_t i = crows[row]; i < crows[row + 1]; ++i) {
      sum += std::abs(values[i]);
      weighted += static_cast<double>(weights[i]) * values[i];
    }
    if (sum < std::numeric_limits<float>::min()) continue;  // No slope that a float holds.
    for (int64_t i = crows[row]; i < crows[row + 1]; ++i) {
      const double slope = values[i] == 0 ? 0 : std::copysign(1.0, values[i]);
      const auto moved = [&](double step) {
        return (weighted + weights[i] * step) / (sum + slope * step);
      };
      const double step = 1e-5 * sum;
      check.Compare(actual[i], (moved(step) - moved(-step)) / (2 * step), 2 / sum, 1);
    }
  }
  return check;
}

Check Matmul(const phi::Tensor& a, const phi::Tensor& x, const phi::Tensor& out) {
  const auto crows = Widened(phi::sparse::crows(a));
  const auto cols = Widened(phi::sparse::cols(a));
  const auto values = phi::sparse::values(a).to_vector<float>();
  const auto* dense = x.data<float>();
  const auto* actual = out.data<float>();
  const int64_t width = x.shape()[1];
  Check check;
  for (int64_t row = 0; row + 1 < std::ssize(crows); ++row) {
    for (int64_t j = 0; j < width; ++j) {
      double sum = 0;
      double magnitude = 0;
      for (int64_t i = crows[row]; i < crows[row + 1]; ++i) {
        const double term = static_cast<double>(values[i]) * dense[cols[i] * width + j];
        sum += term;
        magnitude += std::abs(term);
      }
      check.Compare(actual[row * width + j], sum, magnitude, crows[row + 1] - crows[row]);
    }
  }
  return check;
}

Check SwishBeta(const phi::Tensor& x, double beta, const phi::Tensor& out) {
  const auto* values = x.data<float>();
  const auto* actual = out.data<float>();
  const int64_t count = x.numel();
  Check check;
  for (int64_t i = 0; i < count; ++i) {
    const double expected = values[i] / (1 + std::exp(-beta * values[i]));
    // Four for the sigmoid, and one for each product.
    check.Compare(actual[i], expected, std::abs(expected), 6);
  }
  return check;
}

}  // namespace reference
