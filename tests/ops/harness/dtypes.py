"""Dtypes by name, and what NumPy makes of them."""

import ml_dtypes
import numpy as np

SIGNED = ("int8", "int16", "int32", "int64")
INTEGER = ("uint8", *SIGNED)
HALVES = ("float16", "bfloat16")
FLOATING = (*HALVES, "float32", "float64")
COMPLEX = ("complex64", "complex128")
REAL = (*INTEGER, *FLOATING)
NUMERIC = (*REAL, *COMPLEX)
ALL = ("bool", *NUMERIC)


def numpy_dtype(name):
    return np.dtype(ml_dtypes.bfloat16 if name == "bfloat16" else name)


_WIDEST = {numpy_dtype(name): kind[-1] for kind in (INTEGER, FLOATING, COMPLEX) for name in kind}


def float_info(name):
    return ml_dtypes.finfo(numpy_dtype(name))


def widen(array):
    """A copy in the widest dtype of its kind."""
    return array.astype(_WIDEST.get(array.dtype, array.dtype), order="C")


def narrow(values, name):
    """Floats are rounded and integers wrap."""
    with np.errstate(all="ignore"):
        return np.asarray(values).astype(numpy_dtype(name))
