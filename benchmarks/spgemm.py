"""A matrix times its transpose, which each contender is given. Results must have sorted columns."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from benchmarks import mkl
from benchmarks.matrices import matrices
from benchmarks.report import print_speed_ups
from benchmarks.sparse_structure import on_csr, race_on_csr, to_scipy, to_torch
from benchmarks.timing import Settings, Timing

# A product with more terms is left out: checking it would take too much memory.
MOST_TERMS = 10**8


def run(settings: Settings, name_filter: str) -> None:
    cases = (
        (name, terms, _time(settings, matrix))
        for name, matrix in matrices(name_filter)
        if (terms := int(np.sum(np.bincount(matrix.indices) ** 2))) <= MOST_TERMS
    )
    print_speed_ups("Sparse x sparse", cases)


def _time(settings: Settings, x: csr_array) -> Mapping[str, Timing]:
    import phiops as phi

    x.data = np.abs(x.data) + np.float32(1)  # SciPy would drop a sum that cancels.
    y = csr_array(x.T)
    ours = phi.asarray(x), phi.asarray(y)
    handles = mkl.Matrix(x), mkl.Matrix(y)
    theirs = to_torch(x), to_torch(y)
    contenders: dict[str, Callable[[], Any]] = {
        "phi": lambda: phi.sparse.matmul(*ours),
        "mkl": lambda: mkl.multiply(*handles),
        "scipy": lambda: _sorted(x @ y),
        "torch": lambda: _sorted(to_scipy(theirs[0] @ theirs[1])),
    }
    expected = _sorted(x.astype(np.float64) @ y)
    return race_on_csr(settings, {k: on_csr(work) for k, work in contenders.items()}, expected)


def _sorted(matrix: csr_array) -> csr_array:
    """In place. PyTorch has no such sort, and lends its arrays to SciPy's."""
    matrix.sort_indices()
    return matrix
