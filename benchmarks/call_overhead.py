"""What one small call costs."""

import numpy as np

from benchmarks.report import print_header, print_row, speed_up
from benchmarks.timing import Settings, race


def run(settings: Settings) -> None:
    x, y = np.random.default_rng(0).uniform(-1, 1, (2, 8)).astype(np.float32)
    x.tofile(settings.scratch / "x")
    y.tofile(settings.scratch / "y")
    contenders = {name: settings.executable(name, "add") for name in ("phi", "torch")}
    timings = race(contenders, x + y, 0, settings.rounds)
    ours, theirs = timings["phi"].median, timings["torch"].median
    print_header("add of 8 floats, result allocated (nanoseconds)", ["phi", "libtorch", "speed-up"])
    ratio = speed_up("An eager call in C++", timings)
    print_row([f"{ours * 1e9:.0f}", f"{theirs * 1e9:.0f}", f"{ratio:.1f}"])
