// Generated from the op specs. Do not edit.

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "phi/api/tensor.h"

namespace phi::sparse {

/// A sparse matrix, or a batch of them, times a dense tensor, by the rules of the dense `matmul`.
/// An
/// absent entry contributes nothing, even against inf or NaN.
phi::Tensor matmul(
    const phi::Tensor& x, const phi::Tensor& y, bool transpose_x = false, bool transpose_y = false);
phi::Tensor& matmul_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool transpose_x = false,
    bool transpose_y = false);

/// A sparse matrix, or a batch of them, times one dense vector.
phi::Tensor mv(const phi::Tensor& x, const phi::Tensor& vec);
phi::Tensor& mv_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& vec);

}  // namespace phi::sparse
