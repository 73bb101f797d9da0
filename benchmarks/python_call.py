"""What Python pays for a small call, and for the import."""

import statistics
import subprocess
import sys
import timeit

import numpy as np

from benchmarks.report import print_header, print_row, speed_up
from benchmarks.timing import Timing

_ROUNDS = 15
_CALLS = 50_000
_IMPORT = "import time, numpy; t = time.perf_counter(); import {}; print(time.perf_counter() - t)"


def _small_calls() -> None:
    import torch

    import phiops

    x, y = np.random.default_rng(0).uniform(-1, 1, (2, 8)).astype(np.float32)
    libraries = {"phi": phiops, "NumPy": np, "PyTorch": torch}
    print_header("8 floats from Python (nanoseconds)", ["", *libraries, "speed-up"])
    for statement, expected in (("x + y", x + y), ("add(x, y)", x + y), ("x * 0.5", x * 0.5)):
        timers = {}
        for name, library in libraries.items():
            scope = {"x": library.asarray(x), "y": library.asarray(y), "add": library.add}
            if not np.array_equal(eval(statement, scope), expected):
                raise SystemExit(f"{name} gave a wrong result")
            timers[name] = timeit.Timer(statement, globals=scope)
        # In turns, so that a slow spell of the machine falls on all alike.
        rounds = [[timer.timeit(_CALLS) for timer in timers.values()] for _ in range(_ROUNDS)]
        medians = np.median(rounds, axis=0) / _CALLS * 1e9
        cells = [f"{median:.0f}" for median in medians]
        timings = {name: Timing(t, t) for name, t in zip(timers, medians, strict=True)}
        print_row([f"`{statement}`", *cells, f"{speed_up('An eager call in Python', timings):.1f}"])


def _import_seconds(module: str) -> float:
    command = [sys.executable, "-c", _IMPORT.format(module)]
    return statistics.median(float(subprocess.check_output(command)) for _ in range(5))


def run() -> None:
    _small_calls()
    print_header("import, after NumPy's (milliseconds)", ["phiops", "torch"])
    print_row([f"{_import_seconds(module) * 1e3:.0f}" for module in ("phiops", "torch")])
