"""Runs trials on phi, and carries tensors between it and NumPy."""

import contextlib
import functools

import ml_dtypes
import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.catalog import ROWS
from tests.ops.harness.dtypes import ALL, narrow
from tests.ops.harness.sparse import Sparse

_DTYPE_NAMES = {getattr(phi, name): name for name in ALL}


def each_row(condition=lambda row: True):
    """Parametrizes a test by the rows that meet a condition."""
    rows = [row for row in ROWS.values() if condition(row)]
    return pytest.mark.parametrize("row", rows, ids=[row.op for row in rows])


@contextlib.contextmanager
def naming(trial):
    """Says in a failure which call it was."""
    try:
        yield
    except (Exception, pytest.fail.Exception) as error:
        raise AssertionError(f"{trial}: {error}") from error


def find_function(name):
    return functools.reduce(getattr, name.split("."), phi)


def dtype_name(tensor):
    return _DTYPE_NAMES[tensor.dtype]


def borrow(array):
    """A tensor over an array's own memory, strides and all."""
    return phi.asarray(array)


def to_phi(x):
    """A contiguous copy."""
    if isinstance(x, Sparse):
        values, shape = to_phi(x.values), list(x.shape)
        if x.format == "coo":
            return phi.sparse.sparse_coo_tensor(values, to_phi(x.indices), shape)
        return phi.sparse.sparse_csr_tensor(to_phi(x.crows()), to_phi(x.indices[-1]), values, shape)
    if x.dtype == ml_dtypes.bfloat16:  # NumPy cannot export it.
        return phi.cast(to_phi(x.astype("float32")), "bfloat16")
    return phi.asarray(np.array(x, order="C"))


def from_phi(x):
    """A copy of a result in NumPy form. A sparse one must keep the invariants of its format."""
    if isinstance(x, list | tuple):
        return type(x)(from_phi(item) for item in x)
    if x is None:
        return None
    if x.format != "dense":
        return _read_sparse(x)
    if x.dtype == phi.bfloat16:
        return narrow(phi.cast(x, "float32").numpy(), "bfloat16")
    return np.array(x.numpy(), order="C")


def run(live, function=None, **extra):
    """Calls the op on a trial whose tensors are phi's. Random ops draw the same each time."""
    phi.seed(2024)
    return (function or find_function(live.row.op))(*live.args, **live.kwargs, **extra)


def evaluate(trial):
    return from_phi(run(trial.map(to_phi)))


def _read_sparse(x):
    values, shape = from_phi(phi.sparse.values(x)), tuple(x.shape)
    if x.format == "coo":
        made = Sparse("coo", shape, from_phi(phi.sparse.indices(x)), values)
    else:
        crows, cols = from_phi(phi.sparse.crows(x)), from_phi(phi.sparse.cols(x))
        assert crows.dtype == cols.dtype, "crows and cols differ in dtype"
        made = Sparse.from_csr(crows, cols, values, shape)
        made = Sparse("csr", shape, made.indices.astype(cols.dtype), values)
        assert np.array_equal(made.crows(), crows), f"the offsets {crows} do not start at 0"
    assert made.indices.dtype.name in ("int32", "int64")
    assert made.indices.shape[1] == len(values) == x.nnz, "the counts of entries differ"
    assert values.shape[1:] == shape[made.sparse_dim :], "the values lack the dense axes"
    for line, size in zip(made.indices, shape, strict=False):
        assert ((line >= 0) & (line < size)).all(), f"the indices {line} leave [0, {size})"
    assert x.format == "coo" or made.is_ordered(), "the columns of a row do not rise strictly"
    return made
