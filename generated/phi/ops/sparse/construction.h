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

/// A COO tensor. `indices` is int32 or int64, of shape [sparse_dim, nnz], and is copied and
/// checked. `values` has shape [nnz, dense axes...], and is shared if it is contiguous. Entries
/// may come in any order, and duplicates mean their sum. Without a shape, each axis ends after
/// its greatest index.
PHI_API phi::Tensor sparse_coo_tensor(
    const phi::Tensor& values, const phi::Tensor& indices, const std::vector<int64_t>& shape = {});
PHI_API phi::Tensor& sparse_coo_tensor_out(
    phi::Tensor& out, const phi::Tensor& values, const phi::Tensor& indices,
    const std::vector<int64_t>& shape = {});

/// The gradient of `sparse_coo_tensor`, for values.
PHI_API phi::Tensor sparse_coo_tensor_grad(
    const phi::Tensor& values, const phi::Tensor& indices, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int64_t>& shape = {});

/// A CSR matrix, or a batch of them. `crows` holds rows + 1 offsets for each matrix, which
/// restart at 0. The indices are int32 or int64, and are copied and checked. If the columns of
/// each row rise strictly, contiguous `values` are shared; otherwise the entries are sorted and
/// duplicates summed.
PHI_API phi::Tensor sparse_csr_tensor(
    const phi::Tensor& crows, const phi::Tensor& cols, const phi::Tensor& values,
    const std::vector<int64_t>& shape);
PHI_API phi::Tensor& sparse_csr_tensor_out(
    phi::Tensor& out, const phi::Tensor& crows, const phi::Tensor& cols, const phi::Tensor& values,
    const std::vector<int64_t>& shape);

PHI_API phi::Tensor sparse_csr_tensor_grad(
    const phi::Tensor& crows, const phi::Tensor& cols, const phi::Tensor& out_grad);
PHI_API phi::Tensor& sparse_csr_tensor_grad_out(
    phi::Tensor& values_grad, const phi::Tensor& crows, const phi::Tensor& cols,
    const phi::Tensor& out_grad);

/// The pattern of x with other values, one row for each stored entry. Both are shared.
PHI_API phi::Tensor with_values(const phi::Tensor& x, const phi::Tensor& values);
PHI_API phi::Tensor& with_values_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& values);

PHI_API phi::Tensor with_values_grad(const phi::Tensor& out_grad);
PHI_API phi::Tensor& with_values_grad_out(phi::Tensor& values_grad, const phi::Tensor& out_grad);

/// The elements of x, which is dense or sparse, at the stored places of `mask`. The result shares
/// the pattern of `mask`; of its duplicates, the first holds the element and the others 0.
PHI_API phi::Tensor mask_as(const phi::Tensor& x, const phi::Tensor& mask);
PHI_API phi::Tensor& mask_as_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& mask);

/// The gradient of `mask_as`, for x.
PHI_API phi::Tensor mask_as_grad(
    const phi::Tensor& x, const phi::Tensor& mask, const phi::Tensor& out,
    const phi::Tensor& out_grad);

}  // namespace phi::sparse
