// Generated from the op specs. Do not edit.

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "phi/api/tensor.h"

namespace phi {

/// Integers drawn evenly from `low` up to, but never at, `high`.
PHI_API phi::Tensor randint(
    int low, int high, const std::vector<int64_t>& shape,
    phi::DataType dtype = phi::DataType::INT64, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& randint_out(
    phi::Tensor& out, int low, int high, const std::vector<int64_t>& shape,
    phi::DataType dtype = phi::DataType::INT64, const phi::Place& place = phi::Place());

/// The integers from 0 to n - 1, in a random order.
PHI_API phi::Tensor randperm(
    int n, phi::DataType dtype = phi::DataType::INT64, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& randperm_out(
    phi::Tensor& out, int n, phi::DataType dtype = phi::DataType::INT64,
    const phi::Place& place = phi::Place());

/// For each element of x, which must be from 0 to 1, a 1 with that probability and else a 0.
PHI_API phi::Tensor bernoulli(const phi::Tensor& x);
PHI_API phi::Tensor& bernoulli_out(phi::Tensor& out, const phi::Tensor& x);

/// `num_samples` int64 indices into the vector x, or into each row of the matrix x, each drawn in
/// proportion to its element. Elements must be finite and not negative. Without `replacement`, no
/// index is drawn twice, so a row needs as many positive elements as there are samples.
PHI_API phi::Tensor multinomial(
    const phi::Tensor& x, const phi::Scalar& num_samples = 1, bool replacement = false);
PHI_API phi::Tensor& multinomial_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& num_samples = 1,
    bool replacement = false);

/// Fills x with positive numbers from the exponential distribution whose mean is 1 / `lam`.
PHI_API phi::Tensor& exponential_(phi::Tensor& x, double lam = 1.0);

/// Numbers drawn from the part between `a` and `b` of the normal distribution with `mean` and the
/// standard deviation `std`. The bounds are values, and do not scale with `std`. A `seed` of 0
/// draws from the context's generator; any other always gives the same tensor.
PHI_API phi::Tensor truncated_gaussian_random(
    const std::vector<int>& shape, double mean = 0.0, double arg_std = 1.0, int seed = 0,
    double a = -2.0, double b = 2.0, phi::DataType dtype = phi::DataType::FLOAT32,
    const phi::Place& place = phi::Place());
PHI_API phi::Tensor& truncated_gaussian_random_out(
    phi::Tensor& out, const std::vector<int>& shape, double mean = 0.0, double arg_std = 1.0,
    int seed = 0, double a = -2.0, double b = 2.0, phi::DataType dtype = phi::DataType::FLOAT32,
    const phi::Place& place = phi::Place());

}  // namespace phi
