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

/// x sorted along `axis`, and the int64 index that each element came from. A NaN counts as the
/// greatest. Equal elements keep their order, whatever `stable` is.
PHI_API std::tuple<phi::Tensor, phi::Tensor> argsort(
    const phi::Tensor& x, int axis = -1, bool descending = false, bool stable = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> argsort_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, int axis = -1,
    bool descending = false, bool stable = false);

/// The gradient of `argsort`, for x.
PHI_API phi::Tensor argsort_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, int axis = -1,
    bool descending = false, bool stable = false);

/// The first `k` of what `argsort` gives, from the greatest down if `largest`. They are in order,
/// whatever `sorted` is.
PHI_API std::tuple<phi::Tensor, phi::Tensor> topk(
    const phi::Tensor& x, const phi::Scalar& k = 1, int axis = -1, bool largest = true,
    bool sorted = true);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> topk_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, const phi::Scalar& k = 1,
    int axis = -1, bool largest = true, bool sorted = true);

/// The gradient of `topk`, for x.
PHI_API phi::Tensor topk_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, const phi::Scalar& k = 1,
    int axis = -1, bool largest = true, bool sorted = true);

/// The `k`th of what `argsort` gives along `axis`, counted from 1.
PHI_API std::tuple<phi::Tensor, phi::Tensor> kthvalue(
    const phi::Tensor& x, int k = 1, int axis = -1, bool keepdim = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> kthvalue_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, int k = 1, int axis = -1,
    bool keepdim = false);

/// The gradient of `kthvalue`, for x.
PHI_API phi::Tensor kthvalue_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, int k = 1, int axis = -1,
    bool keepdim = false);

/// The least of the most frequent elements along `axis`, and its last index. A NaN equals
/// nothing.
PHI_API std::tuple<phi::Tensor, phi::Tensor> mode(
    const phi::Tensor& x, int axis = -1, bool keepdim = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> mode_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, int axis = -1,
    bool keepdim = false);

/// The gradient of `mode`, for x.
PHI_API phi::Tensor mode_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, int axis = -1,
    bool keepdim = false);

/// Zeros in the shape of x, with `out_grad` at the distinct `indices` along `axis`.
PHI_API phi::Tensor chosen_grad(
    const phi::Tensor& x, const phi::Tensor& indices, const phi::Tensor& out_grad, int axis);
PHI_API phi::Tensor& chosen_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& indices,
    const phi::Tensor& out_grad, int axis);

/// For each of `values`, how many elements of `sorted_sequence` are less or, with `right`, not
/// greater. The sequence is in the order of `argsort`. It is a vector, or has a row for each row
/// of `values`.
PHI_API phi::Tensor searchsorted(
    const phi::Tensor& sorted_sequence, const phi::Tensor& values, bool out_int32 = false,
    bool right = false);
PHI_API phi::Tensor& searchsorted_out(
    phi::Tensor& out, const phi::Tensor& sorted_sequence, const phi::Tensor& values,
    bool out_int32 = false, bool right = false);

/// The distinct elements of x in order or, with an `axis`, its distinct slices along that. A NaN
/// equals nothing. On request it also gives where each first stands in x, which of them each item
/// of x is, and how often each occurs. Those three are vectors of `dtype`.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor> unique(
    const phi::Tensor& x, bool return_index = false, bool return_inverse = false,
    bool return_counts = false, const std::vector<int>& axis = {},
    phi::DataType dtype = phi::DataType::INT64);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, phi::Tensor&> unique_out(
    phi::Tensor& out, phi::Tensor& indices, phi::Tensor& inverse, phi::Tensor& counts,
    const phi::Tensor& x, bool return_index = false, bool return_inverse = false,
    bool return_counts = false, const std::vector<int>& axis = {},
    phi::DataType dtype = phi::DataType::INT64);

/// Like `unique`, but it keeps the order of x and merges only neighbours. `index` is the inverse.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> unique_consecutive(
    const phi::Tensor& x, bool return_inverse = false, bool return_counts = false,
    const std::vector<int>& axis = {}, phi::DataType dtype = phi::DataType::INT64);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> unique_consecutive_out(
    phi::Tensor& out, phi::Tensor& index, phi::Tensor& counts, const phi::Tensor& x,
    bool return_inverse = false, bool return_counts = false, const std::vector<int>& axis = {},
    phi::DataType dtype = phi::DataType::INT64);

/// How often each number from 0 up occurs in the int32 or int64 vector x, or the sum of the
/// `weights` that go with it. The result ends after the greatest, or at `minlength` if that is
/// later. Integer weights sum to float64.
PHI_API phi::Tensor bincount(
    const phi::Tensor& x, const std::optional<phi::Tensor>& weights = std::nullopt,
    const phi::Scalar& minlength = 0);
PHI_API phi::Tensor& bincount_out(
    phi::Tensor& out, const phi::Tensor& x,
    const std::optional<phi::Tensor>& weights = std::nullopt, const phi::Scalar& minlength = 0);

/// The gradient of `bincount`, for weights.
PHI_API phi::Tensor bincount_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& weights, const phi::Tensor& out,
    const phi::Tensor& out_grad, const phi::Scalar& minlength = 0);

/// How many elements fall in each of `bins` equal bins from `min` to `max`, or the sum of their
/// `weight`. The last bin includes `max`. If the two are equal, the range is that of `input`, or
/// within 1 of its only value. With `density`, the result's integral is 1. Counts are int64, and
/// all else is float32.
PHI_API phi::Tensor histogram(
    const phi::Tensor& input, const std::optional<phi::Tensor>& weight = std::nullopt,
    int64_t bins = 100, double min = 0.0, double max = 0.0, bool density = false);
PHI_API phi::Tensor& histogram_out(
    phi::Tensor& out, const phi::Tensor& input,
    const std::optional<phi::Tensor>& weight = std::nullopt, int64_t bins = 100, double min = 0.0,
    double max = 0.0, bool density = false);

}  // namespace phi
