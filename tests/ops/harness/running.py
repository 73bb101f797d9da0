"""Runs trials on phi, and carries tensors between it and NumPy."""

import contextlib
import functools

import ml_dtypes
import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.catalog import CPU_ONLY, ROWS, SPECS
from tests.ops.harness.dtypes import ALL, narrow
from tests.ops.harness.options import SEED, options
from tests.ops.harness.ragged import Ragged, with_lod
from tests.ops.harness.sparse import Sparse

_DTYPE_NAMES = {getattr(phi, name): name for name in ALL}


def each_row(condition=lambda row: True):
    """Parametrizes a test by the rows that meet a condition, and that run at the place."""
    absent = CPU_ONLY if options.on_gpu else ()
    rows = [row for row in ROWS.values() if row.op not in absent and condition(row)]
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


def placed(function):
    """An op that makes a tensor from nothing, made to do so at the place under test."""
    return functools.partial(function, place=options.place)


def to_phi(x):
    """A contiguous copy at the place under test."""
    return _on_cpu(x).to(options.place)


def from_phi(x):
    """A copy of a result in NumPy form. A sparse one must keep the invariants of its format."""
    if isinstance(x, list | tuple):
        return type(x)(from_phi(item) for item in x)
    if x is None:
        return None
    assert x.place == options.place, f"the result is on {x.place}"
    if x.is_sparse:
        return _read_sparse(x.to("cpu"))
    assert not x.lod or x.lod[-1][-1] == len(x), f"the LoD {x.lod} is not that of {len(x)} rows"
    return with_lod(_read_dense(x.to("cpu")), x.lod)


def run(live, function=None, **extra):
    """Calls the op on a trial whose tensors are phi's, and waits for it.

    Random ops draw the same each time.
    """
    phi.seed(SEED)
    spec = SPECS[live.row.op]
    if spec.arg("place") and not spec.tensors:
        extra["place"] = options.place
    result = (function or find_function(live.row.op))(*live.args, **live.kwargs, **extra)
    phi.synchronize()
    return result


def evaluate(trial):
    return from_phi(run(trial.map(to_phi)))


def _on_cpu(x):
    if isinstance(x, Ragged):
        return _on_cpu(x.values).with_lod(x.lod)
    if isinstance(x, Sparse):
        values, shape = _on_cpu(x.values), list(x.shape)
        if x.format == "coo":
            return phi.sparse.sparse_coo_tensor(values, x.indices, shape)
        return phi.sparse.sparse_csr_tensor(x.crows(), x.indices[-1], values, shape)
    array = np.array(x, order="C")
    if array.dtype == ml_dtypes.bfloat16:  # NumPy cannot export it.
        return phi.cast(array.astype("float32"), "bfloat16")
    return phi.asarray(array)


def _read_dense(x):
    return narrow(x.numpy(), "bfloat16") if x.dtype == phi.bfloat16 else x.numpy().copy()


def _read_sparse(x):
    values, shape = _read_dense(phi.sparse.values(x)), tuple(x.shape)
    if x.format == "coo":
        made = Sparse("coo", shape, _read_dense(phi.sparse.indices(x)), values)
    else:
        crows, cols = _read_dense(phi.sparse.crows(x)), _read_dense(phi.sparse.cols(x))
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
