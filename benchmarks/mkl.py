"""MKL's sparse ops whose result is sparse, through ctypes."""

import ctypes
import functools
import sys
from ctypes import POINTER, byref, c_float, c_int, c_void_p
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

NON_TRANSPOSE = 10
_ZERO_BASED = 0


@functools.cache
def library() -> ctypes.CDLL:
    return ctypes.CDLL(str(min(Path(sys.prefix, "lib").glob("libmkl_rt.so*"))))


def call(name: str, *args: object) -> None:
    if status := getattr(library(), f"mkl_sparse_{name}")(*args):
        raise RuntimeError(f"mkl_sparse_{name} gave status {status}")


class Matrix:
    """A handle to a float32 CSR matrix with int32 indices. Without one, it awaits a result."""

    def __init__(self, matrix: csr_array | None = None) -> None:
        self.handle = c_void_p()
        self._borrowed = matrix
        if matrix is not None:
            arrays = (matrix.indptr, matrix.indptr[1:], matrix.indices, matrix.data)
            pointers = [c_void_p(array.ctypes.data) for array in arrays]
            call("s_create_csr", byref(self.handle), _ZERO_BASED, *matrix.shape, *pointers)

    def __del__(self) -> None:
        if self.handle:
            call("destroy", self.handle)

    def to_scipy(self) -> csr_array:
        base, rows, columns = c_int(), c_int(), c_int()
        starts, ends, cols = (POINTER(c_int)() for _ in range(3))
        values = POINTER(c_float)()
        outputs: list[Any] = [base, rows, columns, starts, ends, cols, values]
        call("s_export_csr", self.handle, *map(byref, outputs))
        crows = np.append(np.ctypeslib.as_array(starts, [rows.value]), ends[rows.value - 1])
        entries = [np.ctypeslib.as_array(array, [crows[-1]]).copy() for array in (values, cols)]
        return csr_array((*entries, crows), shape=(rows.value, columns.value))


def add(x: Matrix, y: Matrix) -> Matrix:
    """Sorted operands give a sorted sum, which the benchmark checks."""
    out = Matrix()
    call("s_add", NON_TRANSPOSE, x.handle, c_float(1), y.handle, byref(out.handle))
    return out


def multiply(x: Matrix, y: Matrix) -> Matrix:
    out = Matrix()
    call("spmm", NON_TRANSPOSE, x.handle, y.handle, byref(out.handle))
    call("order", out.handle)
    return out
