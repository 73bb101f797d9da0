"""CSR x dense, CSR x vector and the sampled product, against the fastest peer on each matrix."""

from collections.abc import Callable
from statistics import geometric_mean

import numpy as np
from scipy.sparse import csr_array

from benchmarks import limits
from benchmarks.matrices import matrices
from benchmarks.report import print_header, print_row, speed_up
from benchmarks.timing import Array, Settings, Timing, in_python, race

# The error allowed in a result, relative to the sum of the magnitudes of its terms.
TOLERANCE = 1e-5


def run_product(settings: Settings, width: int, name_filter: str) -> None:
    def timings(matrix: csr_array) -> dict[str, Timing]:
        dense = random_operand(matrix.shape[1], width, seed=1)
        dense = dense[:, 0] if width == 1 else dense
        _save(settings, matrix, dense=dense)
        contenders = {
            name: settings.executable(name, "product", matrix.shape[1], width)
            for name in ("phi", "mkl", "torch", "eigen")
        }
        contenders["scipy"] = in_python(lambda: matrix @ dense)
        allowed = TOLERANCE * (abs(matrix) @ np.abs(dense))
        return race(contenders, matrix.astype(np.float64) @ dense, allowed, settings.rounds)

    title = "CSR x vector" if width == 1 else f"CSR x dense, {width} columns"
    _table(settings, title, width, timings, name_filter)


def run_sampled(settings: Settings, width: int, name_filter: str) -> None:
    def timings(matrix: csr_array) -> dict[str, Timing]:
        left = random_operand(matrix.shape[0], width, seed=2)
        dense = random_operand(matrix.shape[1], width, seed=1)
        _save(settings, matrix, dense=dense, left=left)
        terms = left[matrix.tocoo().row] * dense[matrix.indices].astype(np.float64)
        contenders = {
            name: settings.executable(name, "sampled", matrix.shape[1], width)
            for name in ("phi", "torch")
        }
        return race(contenders, terms.sum(1), TOLERANCE * np.abs(terms).sum(1), settings.rounds)

    _table(settings, f"masked_matmul, {width} columns", width, timings, name_filter)


def random_operand(rows: int, width: int, seed: int) -> Array:
    return np.random.default_rng(seed).uniform(-1, 1, (rows, width)).astype(np.float32)


def _save(settings: Settings, matrix: csr_array, **dense: Array) -> None:
    arrays = {"crows": matrix.indptr, "cols": matrix.indices, "values": matrix.data, **dense}
    for name, array in arrays.items():
        array.tofile(settings.scratch / name)


def _table(
    settings: Settings,
    title: str,
    width: int,
    time_all: Callable[[csr_array], dict[str, Timing]],
    name_filter: str,
) -> None:
    figures: list[tuple[float, float, float]] = []
    for name, matrix in matrices(name_filter):
        timings = time_all(matrix)
        if not figures:
            more = ["speed-up", "on the first call", "of the limit"]
            print_header(f"{title} (microseconds)", ["matrix", "entries", *timings, *more])
        ours = timings["phi"]
        first = min(timing.first for timing in timings.values() if timing is not ours) / ours.first
        # The indices, the values, and a dense row for each row and each column.
        size = 4 * (2 * matrix.nnz + matrix.shape[0] + width * sum(matrix.shape))
        least = limits.least_seconds(settings, 2 * matrix.nnz * width, size)
        figures.append((speed_up(title, timings), first, least / ours.median))
        times = [f"{timing.median * 1e6:.1f}" for timing in timings.values()]
        print_row([name, matrix.nnz, *times, *_cells(*figures[-1])])
    if figures:
        means = map(geometric_mean, zip(*figures, strict=True))
        print_row(["geometric mean", *[""] * (1 + len(times)), *_cells(*means)])


def _cells(warm: float, first: float, share: float) -> list[str]:
    return [f"{warm:.2f}", f"{first:.2f}", f"{share:.0%}"]
