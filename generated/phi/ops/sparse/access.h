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

/// A writable view of the stored values, in stored order.
PHI_API phi::Tensor values(const phi::Tensor& x);
PHI_API phi::Tensor& values_out(phi::Tensor& out, const phi::Tensor& x);

PHI_API phi::Tensor values_grad(const phi::Tensor& x, const phi::Tensor& out_grad);
PHI_API phi::Tensor& values_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad);

/// A read-only view of a COO tensor's indices, of shape [sparse_dim, nnz].
PHI_API phi::Tensor indices(const phi::Tensor& x);
PHI_API phi::Tensor& indices_out(phi::Tensor& out, const phi::Tensor& x);

/// A read-only view of a CSR tensor's row offsets.
PHI_API phi::Tensor crows(const phi::Tensor& x);
PHI_API phi::Tensor& crows_out(phi::Tensor& out, const phi::Tensor& x);

/// A read-only view of a CSR tensor's column indices.
PHI_API phi::Tensor cols(const phi::Tensor& x);
PHI_API phi::Tensor& cols_out(phi::Tensor& out, const phi::Tensor& x);

}  // namespace phi::sparse
