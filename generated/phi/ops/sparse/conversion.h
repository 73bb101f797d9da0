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

/// x with its entries in row-major order and its duplicates summed. If it is so already, as a CSR
/// tensor always is, the result shares its values.
PHI_API phi::Tensor coalesce(const phi::Tensor& x);
PHI_API phi::Tensor& coalesce_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `coalesce`, for x.
PHI_API phi::Tensor coalesce_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The dense tensor that x stands for, with its layout.
PHI_API phi::Tensor to_dense(const phi::Tensor& x);
PHI_API phi::Tensor& to_dense_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `to_dense`, for x.
PHI_API phi::Tensor to_dense_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// A coalesced COO copy of x whose first `sparse_dim` axes are sparse; -1 means all of a dense x,
/// and those that a sparse x has. Of a dense x it stores, under int64 indices, each block that
/// holds anything but zeros.
PHI_API phi::Tensor to_sparse_coo(const phi::Tensor& x, int64_t sparse_dim = -1);
PHI_API phi::Tensor& to_sparse_coo_out(
    phi::Tensor& out, const phi::Tensor& x, int64_t sparse_dim = -1);

/// The gradient of `to_sparse_coo`, for x.
PHI_API phi::Tensor to_sparse_coo_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int64_t sparse_dim = -1);

/// A CSR copy of x, which has rank 2 or 3. Of a dense x it stores, under int64 indices, all but
/// the zeros.
PHI_API phi::Tensor to_sparse_csr(const phi::Tensor& x);
PHI_API phi::Tensor& to_sparse_csr_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `to_sparse_csr`, for x.
PHI_API phi::Tensor to_sparse_csr_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi::sparse
