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

/// The tensors of x, which have one shape, side by side along the new axis `axis`, in the dtype
/// that they promote to.
PHI_API phi::Tensor stack(const std::vector<phi::Tensor>& x, int axis = 0);
PHI_API phi::Tensor& stack_out(phi::Tensor& out, const std::vector<phi::Tensor>& x, int axis = 0);

/// The gradient of `stack`, for x.
PHI_API std::vector<phi::Tensor> stack_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int axis = 0);

/// A copy of each slice of x along `axis`, without that axis. A `num` other than 0 must be their
/// number, and lets a program record the op while that size is unknown.
PHI_API std::vector<phi::Tensor> unstack(const phi::Tensor& x, int axis = 0, int num = 0);
PHI_API std::vector<phi::Tensor>& unstack_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& x, int axis = 0, int num = 0);

/// The tensors of `out_grad`, stacked into the shape of x.
PHI_API phi::Tensor unstack_grad(
    const phi::Tensor& x, const std::vector<phi::Tensor>& out_grad, int axis = 0);
PHI_API phi::Tensor& unstack_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::vector<phi::Tensor>& out_grad,
    int axis = 0);

/// A view of each slice of `input` along `axis`, without that axis.
PHI_API std::vector<phi::Tensor> unbind(const phi::Tensor& input, int axis = 0);
PHI_API std::vector<phi::Tensor>& unbind_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& input, int axis = 0);

/// The gradient of `unbind`, for input.
PHI_API phi::Tensor unbind_grad(
    const phi::Tensor& input, const std::vector<phi::Tensor>& out,
    const std::vector<phi::Tensor>& out_grad, int axis = 0);

/// Copies of the `num` equal, consecutive parts of x along `axis`.
PHI_API std::vector<phi::Tensor> split_with_num(
    const phi::Tensor& x, int num, const phi::Scalar& axis = 0);
PHI_API std::vector<phi::Tensor>& split_with_num_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& x, int num, const phi::Scalar& axis = 0);

/// The gradient of `split_with_num`, for x.
PHI_API phi::Tensor split_with_num_grad(
    const phi::Tensor& x, const std::vector<phi::Tensor>& out,
    const std::vector<phi::Tensor>& out_grad, int num, const phi::Scalar& axis = 0);

/// The sum of tensors of one shape, from the first to the last, in the dtype that they promote
/// to. Halves are summed in float32.
PHI_API phi::Tensor add_n(const std::vector<phi::Tensor>& inputs);
PHI_API phi::Tensor& add_n_out(phi::Tensor& out, const std::vector<phi::Tensor>& inputs);

/// A view of `out_grad` for each of the inputs.
PHI_API std::vector<phi::Tensor> add_n_grad(
    const std::vector<phi::Tensor>& inputs, const phi::Tensor& out_grad);
PHI_API std::vector<phi::Tensor>& add_n_grad_out(
    std::vector<phi::Tensor>& inputs_grad, const std::vector<phi::Tensor>& inputs,
    const phi::Tensor& out_grad);

}  // namespace phi
