"""CSR x dense and CSR x vector, against the fastest peer on each matrix."""

from statistics import geometric_mean

import numpy as np
from scipy.sparse import csr_array

from benchmarks.matrices import matrices
from benchmarks.timing import Settings, Timing, in_python, print_header, print_row, race

PEERS = ("mkl", "torch", "eigen", "scipy")


def run(settings: Settings, width: int, name_filter: str) -> None:
    title = "CSR x vector" if width == 1 else f"CSR x dense, {width} columns"
    columns = ["matrix", "entries", "phi", *PEERS, "speed-up", "phi's first call", "its speed-up"]
    print_header(f"{title} (microseconds)", columns)
    warm, first = [], []
    for name, matrix in matrices(name_filter):
        timings = _race(settings, matrix, width)
        ours = timings["phi"]
        warm.append(min(timings[peer].median for peer in PEERS) / ours.median)
        first.append(min(timings[peer].first for peer in PEERS) / ours.first)
        times = [f"{timings[contender].median * 1e6:.1f}" for contender in ("phi", *PEERS)]
        ratios = [f"{warm[-1]:.2f}", f"{ours.first * 1e6:.1f}", f"{first[-1]:.2f}"]
        print_row([name, matrix.nnz, *times, *ratios])
    if warm:
        means = [f"{geometric_mean(warm):.2f}", "", f"{geometric_mean(first):.2f}"]
        print_row(["geometric mean", *[""] * (2 + len(PEERS)), *means])


def _race(settings: Settings, matrix: csr_array, width: int) -> dict[str, Timing]:
    shape = (matrix.shape[1],) if width == 1 else (matrix.shape[1], width)
    dense = np.random.default_rng(1).uniform(-1, 1, shape).astype(np.float32)
    arrays = {"crows": matrix.indptr, "cols": matrix.indices, "values": matrix.data, "dense": dense}
    for name, array in arrays.items():
        array.tofile(settings.scratch / name)
    contenders = {
        name: settings.executable(name, "product", matrix.shape[1], width)
        for name in ("phi", "mkl", "torch", "eigen")
    }
    contenders["scipy"] = in_python(lambda: matrix @ dense)
    expected = matrix.astype(np.float64) @ dense
    return race(contenders, expected, 1e-5 * (abs(matrix) @ np.abs(dense)), settings.rounds)
