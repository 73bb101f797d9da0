"""Sparse work other than products, from Python. Every contender must give a canonical result."""

import warnings
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import scipy.io
from scipy.sparse import coo_array, csr_array

from benchmarks import mkl
from benchmarks.matrices import matrices
from benchmarks.report import print_speed_ups
from benchmarks.timing import Array, Contender, Settings, Timing, in_python, race

# The contenders for one matrix, and the result that they must give.
Heat = tuple[Mapping[str, Contender], csr_array]

warnings.filterwarnings("ignore", "Sparse CSR tensor support is in beta")


def run_to_csr(settings: Settings, name_filter: str) -> None:
    """From three arrays, so that the time includes checking the indices and nothing is cached."""
    import torch

    import phiops as phi

    def heat(matrix: csr_array) -> Heat:
        entries, shape = matrix.tocoo(), matrix.shape
        order = np.random.default_rng(1).permutation(matrix.nnz)
        indices, values = np.stack([entries.row[order], entries.col[order]]), entries.data[order]
        ours = phi.asarray(values), phi.asarray(indices), list(shape)
        theirs = torch.from_numpy(indices.astype(np.int64)), torch.from_numpy(values), shape
        return {
            "phi": on_csr(lambda: phi.sparse.to_sparse_csr(phi.sparse.sparse_coo_tensor(*ours))),
            "scipy": on_csr(lambda: coo_array((values, tuple(indices)), shape=shape).tocsr()),
            "torch": on_csr(lambda: torch.sparse_coo_tensor(*theirs).to_sparse_csr()),
        }, matrix

    run_heats(settings, "Shuffled COO to CSR", heat, name_filter)


def run_add(settings: Settings, name_filter: str) -> None:
    """The operands are two random parts of the matrix. Each has 70% of its entries."""
    import phiops as phi

    def heat(matrix: csr_array) -> Heat:
        x, y = _part_of(matrix, seed=1), _part_of(matrix, seed=2)
        ours = phi.asarray(x), phi.asarray(y)
        theirs = to_torch(x), to_torch(y)
        handles = mkl.Matrix(x), mkl.Matrix(y)
        return {
            "phi": on_csr(lambda: phi.sparse.add(*ours)),
            "mkl": on_csr(lambda: mkl.add(*handles)),
            "scipy": on_csr(lambda: x + y),
            "torch": on_csr(lambda: theirs[0] + theirs[1]),
        }, x.astype(np.float64) + y

    run_heats(settings, "Add, different patterns", heat, name_filter)


def run_softmax(settings: Settings, name_filter: str) -> None:
    """Both get coalesced COO, since `torch.sparse.softmax` takes nothing else."""
    import torch

    import phiops as phi

    def heat(matrix: csr_array) -> Heat:
        ours = phi.sparse.to_sparse_coo(phi.asarray(matrix))
        theirs = to_torch(matrix).to_sparse_coo().coalesce()
        expected = matrix.astype(np.float64)
        expected.data = np.exp(expected.data)
        expected.data /= np.repeat(expected.sum(1), np.diff(expected.indptr))
        return {
            "phi": on_csr(lambda: phi.sparse.softmax(ours)),
            "torch": on_csr(lambda: torch.sparse.softmax(theirs, 1)),
        }, expected

    run_heats(settings, "Row softmax", heat, name_filter)


def run_rows(settings: Settings, name_filter: str) -> None:
    """Half as many rows as there are, drawn with repeats. PyTorch selects from COO alone."""
    import torch

    import phiops as phi

    def heat(matrix: csr_array) -> Heat:
        rows = np.random.default_rng(1).integers(0, matrix.shape[0], matrix.shape[0] // 2)
        ours = phi.asarray(matrix), phi.asarray(rows)
        coo, index = to_torch(matrix).to_sparse_coo().coalesce(), torch.from_numpy(rows)
        return {
            "phi": on_csr(lambda: phi.sparse.index_select(*ours)),
            "scipy": on_csr(lambda: matrix[rows]),
            "torch": on_csr(lambda: coo.index_select(0, index).coalesce()),
        }, matrix[rows]

    run_heats(settings, "Selecting rows", heat, name_filter)


def run_reading(settings: Settings, name_filter: str) -> None:
    """Plain text from the page cache. Both give the entries in the order of the file."""
    import phiops as phi

    def heat(matrix: csr_array) -> Heat:
        path = settings.scratch / "matrix.mtx"
        scipy.io.mmwrite(path, matrix.astype(np.float64), symmetry="general")
        return {
            "phi": on_csr(lambda: phi.io.read_matrix_market(path)),
            "scipy": on_csr(lambda: scipy.io.mmread(path)),
        }, matrix

    run_heats(settings, "Reading Matrix Market", heat, name_filter)


def run_heats(
    settings: Settings, title: str, heat: Callable[[csr_array], Heat], name_filter: str
) -> None:
    def case(name: str, matrix: csr_array) -> tuple[str, int, Any]:
        return name, matrix.nnz, race_on_csr(settings, *heat(matrix))

    print_speed_ups(title, (case(*named) for named in matrices(name_filter)))


def race_on_csr(
    settings: Settings, contenders: Mapping[str, Contender], expected: csr_array
) -> dict[str, Timing]:
    allowed = np.zeros(len(_flattened(expected)))
    allowed[-expected.nnz :] = 1e-5 * np.abs(expected.data) + 1e-7
    return race(contenders, _flattened(expected), allowed, settings.rounds)


def on_csr(work: Callable[[], Any]) -> Contender:
    """A contender whose result is a sparse matrix of any of the libraries."""
    return in_python(work, lambda result: _flattened(to_scipy(result)))


def to_torch(matrix: csr_array) -> Any:
    import torch

    arrays = map(torch.from_numpy, (matrix.indptr, matrix.indices, matrix.data))
    return torch.sparse_csr_tensor(*arrays, matrix.shape, check_invariants=False)


def to_scipy(result: Any) -> csr_array:
    if hasattr(result, "to_scipy"):
        return csr_array(result.to_scipy())
    if hasattr(result, "to_sparse_csr"):
        csr = result.to_sparse_csr()
        arrays = (csr.values(), csr.col_indices(), csr.crow_indices())
        return csr_array(tuple(array.numpy() for array in arrays), shape=tuple(csr.shape))
    return csr_array(result)


def _flattened(matrix: csr_array) -> Array:
    """Structure and values in stored order, so that unsorted columns count as wrong."""
    return np.concatenate([matrix.indptr, matrix.indices, matrix.data], dtype=np.float64)


def _part_of(matrix: csr_array, seed: int) -> csr_array:
    random = np.random.default_rng(seed)
    part = matrix.copy()
    part.data = random.uniform(1, 2, part.nnz).astype(np.float32) * (random.random(part.nnz) < 0.7)
    part.eliminate_zeros()
    return part
