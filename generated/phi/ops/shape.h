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

/// The elements of x, in row-major order, under another shape: a view if the strides allow, and
/// else a copy. One size may be -1, and is then inferred. A 0 keeps the size that x has on that
/// axis, unless x is empty.
phi::Tensor reshape(const phi::Tensor& x, const std::vector<int64_t>& shape);
phi::Tensor& reshape_out(phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& shape);
phi::Tensor& reshape_(phi::Tensor& x, const std::vector<int64_t>& shape);

/// A view of x whose axis i is the axis `perm[i]` of x.
phi::Tensor transpose(const phi::Tensor& x, const std::vector<int>& perm);
phi::Tensor& transpose_out(phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& perm);
phi::Tensor& transpose_(phi::Tensor& x, const std::vector<int>& perm);

}  // namespace phi
