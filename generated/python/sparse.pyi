# Generated from the op specs. Do not edit.

import builtins
from collections.abc import Sequence

from phiops._core import DType, Tensor, _Array, _DTypeLike, _Integers, _Layout, _TensorLike

def sparse_coo_tensor(
    values: _TensorLike,
    indices: _TensorLike,
    shape: _Integers = [],
    *,
    out: _Array | None = None,
) -> Tensor:
    """A COO tensor. `indices` is int32 or int64, of shape [sparse_dim, nnz], and is copied and checked.
    `values` has shape [nnz, dense axes...], and is shared if it is contiguous. Entries may come in any
    order, and duplicates mean their sum. Without a shape, each axis ends after its greatest index.
    """

def sparse_csr_tensor(
    crows: _TensorLike,
    cols: _TensorLike,
    values: _TensorLike,
    shape: _Integers,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A CSR matrix, or a batch of them. `crows` holds rows + 1 offsets for each matrix, which restart at
    0. The indices are int32 or int64, and are copied and checked. If the columns of each row rise
    strictly, contiguous `values` are shared; otherwise the entries are sorted and duplicates summed.
    """

def with_values(
    x: _TensorLike,
    values: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The pattern of x with other values, one row for each stored entry. Both are shared."""

def mask_as(
    x: _TensorLike,
    mask: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The elements of x, which is dense or sparse, at the stored places of `mask`. The result shares the
    pattern of `mask`; of its duplicates, the first holds the element and the others 0.
    """

def values(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A writable view of the stored values, in stored order."""

def indices(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A read-only view of a COO tensor's indices, of shape [sparse_dim, nnz]."""

def crows(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A read-only view of a CSR tensor's row offsets."""

def cols(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A read-only view of a CSR tensor's column indices."""

def coalesce(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """x with its entries in row-major order and its duplicates summed. If it is so already, as a CSR
    tensor always is, the result shares its values.
    """

def to_dense(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The dense tensor that x stands for, with its layout."""

def to_sparse_coo(
    x: _TensorLike,
    sparse_dim: builtins.int = -1,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A coalesced COO copy of x whose first `sparse_dim` axes are sparse; -1 means all of a dense x, and
    those that a sparse x has. Of a dense x it stores, under int64 indices, each block that holds
    anything but zeros.
    """

def to_sparse_csr(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A CSR copy of x, which has rank 2 or 3. Of a dense x it stores, under int64 indices, all but the
    zeros.
    """

def abs(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The `abs` of each stored value. Zeros that it makes stay stored."""

def abs_(
    x: _Array,
) -> Tensor:
    """`abs` in place: the result goes into x."""

def relu(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The `relu` of each stored value. Zeros that it makes stay stored."""

def relu_(
    x: _Array,
) -> Tensor:
    """`relu` in place: the result goes into x."""

def tanh(
    x: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The `tanh` of each stored value. Zeros that it makes stay stored."""

def tanh_(
    x: _Array,
) -> Tensor:
    """`tanh` in place: the result goes into x."""

def matmul(
    x: _TensorLike,
    y: _TensorLike,
    transpose_x: builtins.bool = False,
    transpose_y: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A sparse matrix, or a batch of them, times a dense tensor, by the rules of the dense `matmul`. An
    absent entry contributes nothing, even against inf or NaN.
    """

def mv(
    x: _TensorLike,
    vec: _TensorLike,
    *,
    out: _Array | None = None,
) -> Tensor:
    """A sparse matrix, or a batch of them, times one dense vector."""

def masked_matmul(
    x: _TensorLike,
    y: _TensorLike,
    mask: _TensorLike,
    transpose_x: builtins.bool = False,
    transpose_y: builtins.bool = False,
    *,
    out: _Array | None = None,
) -> Tensor:
    """The dense product of x and y, computed only at the stored places of `mask`, whose values do not
    matter. Leading axes broadcast, and the products along those that `mask` lacks are summed. It is
    fastest with `transpose_y`, or with a y that is a transposed view.
    """
