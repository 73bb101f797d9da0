"""The sparse products, against each of cuSPARSE's algorithms and PyTorch."""

import ctypes
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from statistics import geometric_mean
from typing import Any

import numpy as np
from scipy.sparse import csr_array

import phiops as phi
from benchmarks.gpu.peers import torch
from benchmarks.gpu.timing import Contender, contenders_library, from_phi, from_torch, race
from benchmarks.matrices import large_matrices, matrices
from benchmarks.report import print_header, print_row
from benchmarks.sparse_products import TOLERANCE, random_operand
from benchmarks.timing import Array

# By the names and numbers of cusparse.h.
_SPMV = {"CSR_ALG1": 2, "CSR_ALG2": 3, "COO_ALG1": 1}
_SPMM = {"CSR_ALG1": 4, "CSR_ALG2": 6, "CSR_ALG3": 12, "COO_ALG4": 5}
_SDDMM = {"CSR_DEFAULT": 0}
# Of a larger result, rows at even steps are checked: the reference would take longer than the rest.
_CHECKED_PRODUCTS = 2e7


class _Operands(ctypes.Structure):
    _fields_ = (("sizes", ctypes.c_int64 * 4), ("arrays", ctypes.c_void_p * 6))


@dataclass(frozen=True)
class Problem:
    matrix: csr_array
    dense: Array
    left: Array | None  # Of a sampled product.

    @staticmethod
    def of(matrix: csr_array, width: int, *, sampled: bool) -> "Problem":
        dense = random_operand(matrix.shape[1], width, seed=1)
        left = random_operand(matrix.shape[0], width, seed=2) if sampled else None
        return Problem(matrix, dense[:, 0] if width == 1 else dense, left)

    @property
    def width(self) -> int:
        return self.dense.size // self.matrix.shape[1]

    def reference(self) -> tuple[Array, Array, int]:
        """What `race` checks against."""
        stride = int(self.matrix.nnz * self.width / _CHECKED_PRODUCTS) | 1
        if self.left is None:
            rows = self.matrix[::stride]
            return rows.astype("f8") @ self.dense, TOLERANCE * (abs(rows) @ abs(self.dense)), stride
        entries = self.matrix.tocoo()
        terms = self.left[entries.row[::stride]].astype("f8") * self.dense[entries.col[::stride]]
        return terms.sum(1), TOLERANCE * np.abs(terms).sum(1), stride

    def on_phi(self) -> Callable[[], phi.Tensor]:
        a, dense = phi.asarray(self.matrix).to("cuda"), phi.asarray(self.dense).to("cuda")
        if self.left is None:
            return lambda: phi.sparse.matmul(a, dense)
        left = phi.asarray(self.left).to("cuda")
        return lambda: phi.sparse.masked_matmul(left, dense, a, transpose_y=True)

    def on_torch(self) -> Callable[[], Any]:
        m = self.matrix
        a = torch.sparse_csr_tensor(m.indptr, m.indices, m.data, m.shape, device="cuda")
        dense = torch.from_numpy(self.dense).cuda()
        if self.left is not None:
            left, right = torch.from_numpy(self.left).cuda(), dense.T
            return lambda: torch.sparse.sampled_addmm(a, left, right, beta=0, out=a)
        out = torch.empty(m.shape[0], *dense.shape[1:], device="cuda")
        product = torch.addmv if self.width == 1 else torch.addmm
        return lambda: product(out, a, dense, beta=0, out=out)

    def on_cusparse(self, stack: ExitStack) -> Iterator[tuple[str, Contender]]:
        library, m = contenders_library(), self.matrix
        arrays = (
            m.indptr,
            m.tocoo().row.astype(np.int32),
            m.indices,
            m.data,
            self.dense,
            self.left,
        )
        addresses = tuple(None if array is None else array.ctypes.data for array in arrays)
        operands = _Operands((*m.shape, m.nnz, self.width), addresses)
        out = np.empty((m.shape[0], self.width) if self.left is None else m.nnz, np.float32)

        def fetch(product: ctypes.c_void_p) -> Array:
            library.fetch(product, ctypes.c_void_p(out.ctypes.data))
            return out

        algorithms = _SDDMM if self.left is not None else _SPMV if self.width == 1 else _SPMM
        for name, number in algorithms.items():
            made = ctypes.c_void_p(library.prepare(ctypes.byref(operands), "COO" in name, number))
            if made:
                stack.callback(library.release, made)
                yield name, Contender(lambda p=made: library.run(p), lambda _, p=made: fetch(p))


def _switched(run: Callable[[], phi.Tensor], *, on_cusparse: bool) -> Contender:
    def switched() -> phi.Tensor:
        phi.set_deterministic(not on_cusparse)
        return run()

    return Contender(switched, from_phi)


@cache
def all_matrices(name_filter: str) -> Mapping[str, csr_array]:
    return dict((*matrices(name_filter), *large_matrices(name_filter)))


def run(width: int, name_filter: str, *, sampled: bool = False) -> None:
    title = "masked_matmul" if sampled else "CSR x vector" if width == 1 else "CSR x dense"
    columns = ["matrix", "entries", "phi", "phi on cuSPARSE", "cuSPARSE", "its best", "PyTorch"]
    print_header(f"{title}, width {width} (microseconds)", [*columns, "speed-up"])
    ratios = []
    for name, matrix in all_matrices(name_filter).items():
        problem = Problem.of(matrix, width, sampled=sampled)
        with ExitStack() as stack:
            algorithms = dict(problem.on_cusparse(stack))
            ours = problem.on_phi()
            others = {
                "phi": _switched(ours, on_cusparse=False),
                "phi on cuSPARSE": _switched(ours, on_cusparse=True),
            }
            if torch:
                others["PyTorch"] = Contender(problem.on_torch(), from_torch)
            times = race(others | algorithms, *problem.reference())
        best = min(algorithms, key=times.__getitem__)
        ratios.append(min(times[best], times.get("PyTorch", np.inf)) / times["phi"])
        shown = {key: f"{seconds * 1e6:.1f}" for key, seconds in times.items()}
        cells = [
            shown["phi"],
            shown["phi on cuSPARSE"],
            shown[best],
            best,
            shown.get("PyTorch", ""),
        ]
        print_row([name, matrix.nnz, *cells, f"{ratios[-1]:.2f}"])
    if ratios:
        print_row(["geometric mean", *[""] * (len(columns) - 1), f"{geometric_mean(ratios):.2f}"])
