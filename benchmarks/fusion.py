"""relu(x * y + x) * sigmoid(y) - x * 0.5 in float32, from Python."""

import ctypes
from typing import Any

import numpy as np

from benchmarks import limits
from benchmarks.report import print_header, print_rivals, print_row
from benchmarks.timing import Array, Contender, Settings, in_python, keep_freed_memory, race

CACHED = 1 << 20
UNCACHED = 1 << 24


def run(settings: Settings) -> None:
    x, y, expected = _operands(CACHED)
    contenders = {"phi": _plan(x, y), **_peers(x, y)}
    timings = race(contenders, expected, 1e-5, settings.rounds)
    print_rivals("Six fused ops on 1M floats", timings)
    _run_against_triad(settings)


def _run_against_triad(settings: Settings) -> None:
    """Both read two arrays and write a third. Only phi allocates that."""
    x, y, expected = _operands(UNCACHED)
    contenders, size = {"phi": _plan(x, y)}, limits.TRIAD_BYTES * UNCACHED
    seconds = [
        [race(contenders, expected, 1e-5, 1)["phi"].median, limits.triad_seconds(settings, size)]
        for _ in range(settings.rounds)
    ]
    ours, triad = size / np.median(seconds, axis=0) / 1e9
    print_header(f"the same on {UNCACHED} floats (GB/s)", ["phi", "triad", "share"])
    print_row([f"{ours:.1f}", f"{triad:.1f}", f"{ours / triad:.0%}"])


def _formula(library: Any, x: Any, y: Any) -> Any:
    return library.relu(x * y + x) * library.sigmoid(y) - x * 0.5


def _operands(count: int) -> tuple[Array, Array, Array]:
    """x, y, and the result in float64."""
    x, y = np.random.default_rng(0).uniform(-3, 3, (2, count)).astype(np.float32)
    a, b = x.astype(np.float64), y.astype(np.float64)
    return x, y, np.maximum(a * b + a, 0) / (1 + np.exp(-b)) - a / 2


def _plan(x: Array, y: Array) -> Contender:
    import phiops as phi

    inputs = {"x": phi.asarray(x, copy=True), "y": phi.asarray(y, copy=True)}
    program = phi.Program()
    symbols = [program.input(name, ["count"], "float32") for name in inputs]
    plan = program.compile([_formula(phi, *symbols)])
    return in_python(lambda: plan.run(inputs)[0])


def _peers(x: Array, y: Array) -> dict[str, Contender]:
    """numexpr writes into the caller's memory, and gets its half as a float32 so as to stay in
    that dtype. torch.compile knows the size, and has compiled before it is timed."""
    import numexpr
    import torch
    from torch._inductor import config

    # conda's torch.compile does not link SLEEF, and so falls back to scalar code. libtorch has it.
    ctypes.CDLL(f"{torch.__path__[0]}/lib/libtorch_cpu.so", ctypes.RTLD_GLOBAL)
    config.cpp.vec_isa_ok = True
    keep_freed_memory()
    names = {"x": x, "y": y, "half": np.float32(0.5)}
    text, out = "maximum(x * y + x, 0) / (1 + exp(-y)) - x * half", np.empty_like(x)
    a, b = torch.tensor(x), torch.tensor(y)
    compiled = torch.compile(lambda a, b: _formula(torch, a, b), fullgraph=True, dynamic=False)
    compiled(a, b)
    return {
        "torch": in_python(lambda: _formula(torch, a, b)),
        "numexpr": in_python(lambda: numexpr.evaluate(text, names, out=out)),
        "torch.compile": in_python(lambda: compiled(a, b)),
    }
