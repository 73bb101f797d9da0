"""Dense products in float32, from Python. Every contender writes into memory that it is given."""

import ctypes
import functools
import statistics
import timeit
from collections.abc import Callable, Iterator
from ctypes import c_float, c_void_p
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import mkl
from benchmarks.report import print_speed_ups
from benchmarks.timing import Array, Contender, Settings, Timing, in_python, race

# m, n, k, and "t" for each operand that is stored transposed.
Problem = tuple[int, int, int, str]
Case = tuple[str, int, dict[str, Timing]]

SQUARE: list[Problem] = [
    *((size, size, size, "nn") for size in (64, 128, 256, 512, 1000, 2048)),
    (1024, 1024, 1024, "nt"),
    (1024, 1024, 1024, "tn"),
]
SKINNY: list[Problem] = [
    (1, 4096, 4096, "nn"),
    (1, 4096, 4096, "nt"),
    (16, 4096, 4096, "nn"),
    (16, 4096, 4096, "nt"),
    (64, 4096, 1024, "nn"),
    (4096, 16, 4096, "nn"),
    (4096, 64, 1024, "nn"),
    (2048, 2048, 16, "nn"),
    (64, 64, 65536, "tn"),
]
TINY: list[Problem] = [(size, size, size, "nn") for size in (2, 4, 8, 16)]
TINY_CALLS = 200

_ROW_MAJOR = 101
_TRANSPOSITION = {"n": 111, "t": 112}


def run(settings: Settings, name_filter: str) -> None:
    def cases(
        kind: str, problems: list[Problem], time: Callable[[Settings, Problem], dict[str, Timing]]
    ) -> Iterator[Case]:
        for problem in problems:
            m, n, k, form = problem
            if name_filter in (name := f"{kind} {m} x {n} x {k} {form}"):
                yield name, m * n * k, time(settings, problem)

    legend = "m x n x k"
    print_speed_ups("matmul, square", cases("square", SQUARE, _against_blas), legend)
    print_speed_ups("matmul, skinny", cases("skinny", SKINNY, _against_blas), legend)
    tiny = cases("tiny", TINY, _against_torch)
    print_speed_ups("matmul, tiny", tiny, f"{TINY_CALLS} calls on {legend}")


@functools.cache
def _openblas() -> ctypes.CDLL:
    import scipy_openblas32

    return ctypes.CDLL(str(min(Path(scipy_openblas32.get_lib_dir()).glob("libscipy_openblas*"))))


def _operands(problem: Problem) -> tuple[Array, Array, Array]:
    """x and y as they are stored, and their product. They are whole, so that it is exact."""
    m, n, k, form = problem
    random = np.random.default_rng(0)
    x, y = random.integers(-4, 5, (m, k)), random.integers(-4, 5, (k, n))
    product = x.astype(np.float64) @ y.astype(np.float64)
    return _aligned(x.T if form[0] == "t" else x), _aligned(y.T if form[1] == "t" else y), product


def _aligned(values: np.typing.ArrayLike) -> Array:
    import phiops as phi

    return np.asarray(phi.assign(np.ascontiguousarray(values, np.float32)).numpy())


def _blas(sgemm: Callable[..., object], problem: Problem, x: Array, y: Array) -> Contender:
    """The time that ctypes takes, which is that of a call with no rows, is not counted."""
    m, n, k, form = problem
    out = _aligned(np.zeros((m, n)))
    a, b, c = ((c_void_p(array.ctypes.data), array.shape[1]) for array in (x, y, out))
    head, tail = [_TRANSPOSITION[letter] for letter in form], (c_float(1), *a, *b, c_float(0), *c)
    call, idle = (functools.partial(sgemm, _ROW_MAJOR, *head, rows, n, k, *tail) for rows in (m, 0))

    def contender() -> tuple[Timing, Array]:
        timing, result = in_python(call, lambda _: out)()
        overhead = statistics.median(timeit.repeat(idle, number=100)) / 100
        return Timing(timing.first - overhead, timing.median - overhead), result

    return contender


def _against_blas(settings: Settings, problem: Problem) -> dict[str, Timing]:
    import phiops as phi

    x, y, expected = _operands(problem)
    left, right, out = phi.asarray(x), phi.asarray(y), phi.zeros(expected.shape)
    transpose_x, transpose_y = (letter == "t" for letter in problem[3])
    contenders = {
        "phi": in_python(lambda: phi.matmul(left, right, transpose_x, transpose_y, out=out)),
        "MKL": _blas(mkl.library().cblas_sgemm, problem, x, y),
        "OpenBLAS": _blas(_openblas().scipy_cblas_sgemm, problem, x, y),
    }
    return race(contenders, expected, 0, settings.rounds)


def _against_torch(settings: Settings, problem: Problem) -> dict[str, Timing]:
    """Each library is timed with and without `out` and as `a @ b`, and its best time counts."""
    import torch

    import phiops as phi

    x, y, expected = _operands(problem)

    def best(multiply: Callable[..., object], a: Any, b: Any) -> Contender:
        out = multiply(a, b)

        def allocating() -> object:
            for _ in range(TINY_CALLS - 1):
                multiply(a, b)
            return multiply(a, b)

        def operator() -> object:
            for _ in range(TINY_CALLS - 1):
                a @ b
            return a @ b

        def into_out() -> object:
            for _ in range(TINY_CALLS):
                multiply(a, b, out=out)
            return out

        ways = (allocating, operator, into_out)
        return lambda: min((in_python(way)() for way in ways), key=lambda r: r[0].median)

    contenders = {
        "phi": best(phi.matmul, phi.asarray(x), phi.asarray(y)),
        "PyTorch": best(torch.mm, torch.from_numpy(x), torch.from_numpy(y)),
    }
    return race(contenders, expected, 0, settings.rounds)
