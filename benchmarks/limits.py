"""What the machine can do at most: multiply-adds in registers, and STREAM's triad."""

import functools

import numpy as np

from benchmarks.report import print_header, print_row
from benchmarks.timing import Settings, race

TRIAD_BYTES = 12  # For each element, two floats are read and one is written.
_MULTIPLY_ADDS = 3 << 24  # On each thread.


def run(settings: Settings) -> None:
    print_header("The machine's limits", ["", "rate"])
    print_row(["multiply-adds", f"{peak_flops(settings) / 1e9:.0f} GFLOP/s"])
    for size in (3 << 18, 3 << 22, 3 << 26):
        rate = size / triad_seconds(settings, size)
        print_row([f"the triad on {size / 2**20:g} MiB", f"{rate / 1e9:.0f} GB/s"])


def least_seconds(settings: Settings, flops: int, size: int) -> float:
    """For so much arithmetic on operands and results of `size` bytes in all: the roofline."""
    return max(flops / peak_flops(settings), triad_seconds(settings, size))


@functools.cache
def peak_flops(settings: Settings) -> float:
    contenders = {"peak": settings.executable("limits", "multiply_add", _MULTIPLY_ADDS)}
    seconds = race(contenders, np.array([2.0]), 1e-6, settings.rounds)["peak"].median
    return 2 * _MULTIPLY_ADDS * settings.threads / seconds


def triad_seconds(settings: Settings, size: int) -> float:
    """On arrays of `size` bytes in all, which stay in whichever cache holds them."""
    x, y = np.random.default_rng(0).random((2, size // TRIAD_BYTES), np.float32)
    x.tofile(settings.scratch / "x")
    y.tofile(settings.scratch / "y")
    contenders = {"triad": settings.executable("limits", "triad")}
    return race(contenders, x + 3 * y, 1e-5, 1)["triad"].median
