"""What a program costs besides its kernels, from C++. See contenders/plan.cc."""

import numpy as np

from benchmarks.report import print_header, print_row
from benchmarks.timing import Array, Settings, race

CHAIN_OPS = 100
NETWORK_OPS = (10_000, 100_000)


def run(settings: Settings) -> None:
    x, y = np.random.default_rng(0).uniform(0.9, 1.1, (2, 1, 8)).astype(np.float32)
    x.tofile(settings.scratch / "x")
    y.tofile(settings.scratch / "y")

    ways = {way: settings.executable("plan", way, CHAIN_OPS) for way in ("plan", "eager")}
    timings = race(ways, _chain(x, y), 0, settings.rounds)
    print_header(f"a chain of {CHAIN_OPS} ops on 8 floats, unfused (nanoseconds an op)", list(ways))
    print_row([f"{timing.median / CHAIN_OPS * 1e9:.1f}" for timing in timings.values()])

    print_header("building, inferring and compiling", ["ops", "milliseconds", "microseconds an op"])
    for ops in NETWORK_OPS:
        expected = _network(x, y, ops)
        contenders = {"phi": settings.executable("plan", "compile", ops)}
        seconds = race(contenders, expected, 1e-5 * expected, settings.rounds)["phi"].median
        print_row([ops, f"{seconds * 1e3:.0f}", f"{seconds / ops * 1e6:.1f}"])


def _chain(x: Array, y: Array) -> Array:
    for _ in range(CHAIN_OPS // 4):
        x = np.maximum((x + y) * y, 0) - y
    return x


def _network(state: Array, gate: Array, ops: int) -> Array:
    weight = state.T @ gate
    for _ in range(ops // 5):
        state = np.tanh(state @ weight + state) * gate + state
    return state
