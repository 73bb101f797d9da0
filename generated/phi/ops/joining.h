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

/// The tensors of x, one after the other along `axis`, in the dtype that they promote to. On axis
/// 0, LoDs are joined too if all the tensors have the same number of levels.
PHI_API phi::Tensor concat(const std::vector<phi::Tensor>& x, const phi::Scalar& axis = 0);
PHI_API phi::Tensor& concat_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& x, const phi::Scalar& axis = 0);

/// `out_grad` split into the shapes of the tensors of x.
PHI_API std::vector<phi::Tensor> concat_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out_grad, const phi::Scalar& axis = 0);
PHI_API std::vector<phi::Tensor>& concat_grad_out(
    std::vector<phi::Tensor>& x_grad, const std::vector<phi::Tensor>& x,
    const phi::Tensor& out_grad, const phi::Scalar& axis = 0);

/// Copies of the consecutive parts of x whose sizes along `axis` are `sections`. One size may be
/// -1, and that part takes the rest.
PHI_API std::vector<phi::Tensor> split(
    const phi::Tensor& x, const std::vector<int64_t>& sections, const phi::Scalar& axis = 0);
PHI_API std::vector<phi::Tensor>& split_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& x, const std::vector<int64_t>& sections,
    const phi::Scalar& axis = 0);

/// The gradient of `split`, for x.
PHI_API phi::Tensor split_grad(
    const phi::Tensor& x, const std::vector<phi::Tensor>& out,
    const std::vector<phi::Tensor>& out_grad, const std::vector<int64_t>& sections,
    const phi::Scalar& axis = 0);

}  // namespace phi
