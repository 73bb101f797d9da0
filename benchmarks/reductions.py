"""Reductions, scans and sorting, from Python, in float32. PyTorch gets its outputs ready."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from benchmarks.report import print_header, print_row, print_speed_ups, speed_up
from benchmarks.timing import Array, Settings, Timing, in_python, race

Case = tuple[str, int, dict[str, Timing]]
Shape = tuple[int, ...]

SUMMED = [((1 << 24,), 0), ((4096, 4096), 0), ((4096, 4096), 1), ((256, 256, 256), 1)]
ALONG = [((1 << 20,), 0), ((1024, 1000), 1), ((16384, 64), 1), ((1024, 1000), 0)]
K = 10


@dataclass(frozen=True)
class Op:
    """Each takes the module, x and the axis. PyTorch's also takes `out`."""

    ours: Callable[..., Any]
    theirs: Callable[..., Any]


OPS = {
    "max": Op(lambda m, x, a: m.max(x, [a]), lambda m, x, a, **out: m.amax(x, a, **out)),
    "p_norm": Op(
        lambda m, x, a: m.p_norm(x, 2, a),
        lambda m, x, a, **out: m.linalg.vector_norm(x, 2, a, **out),
    ),
    "logsumexp": Op(
        lambda m, x, a: m.logsumexp(x, [a]), lambda m, x, a, **out: m.logsumexp(x, a, **out)
    ),
    "cumsum": Op(lambda m, x, a: m.cumsum(x, a), lambda m, x, a, **out: m.cumsum(x, a, **out)),
    "topk": Op(lambda m, x, a: m.topk(x, K, a), lambda m, x, a, **out: m.topk(x, K, a, **out)),
    "argsort": Op(lambda m, x, a: m.argsort(x, a), lambda m, x, a, **out: m.sort(x, a, **out)),
}


def run(settings: Settings, name_filter: str) -> None:
    if name_filter in "sum":
        _sums(settings)
    for name in OPS:
        if name_filter in name:
            print_speed_ups(name, (_along(settings, name, *case) for case in ALONG))


def _name(shape: Shape, axis: int) -> str:
    return f"{' x '.join(map(str, shape))}, axis {axis}"


def _values(result: Any) -> Array:
    return np.asarray(result[0] if isinstance(result, tuple) else result)


def _sums(settings: Settings) -> None:
    """A copy's bandwidth counts what it reads and what it writes."""
    import torch

    import phiops as phi

    flat = np.random.default_rng(1).random(1 << 24, np.float32)
    source, target = phi.assign(phi.asarray(flat)), phi.zeros([flat.size])
    copies = {
        "phi": in_python(lambda: phi.assign(source, out=target)),
        "torch": in_python(lambda: torch.from_dlpack(target).copy_(torch.from_dlpack(source))),
    }
    copy = min(timing.median for timing in race(copies, flat, 0, settings.rounds).values())
    copy_rate = 2 * flat.nbytes / copy / 1e9
    print_header(
        f"sum (GB/s); the faster copy moves {copy_rate:.1f}",
        ["", "phi", "torch", "of a copy", "speed-up"],
    )
    summing = Op(lambda m, x, a: m.sum(x, [a]), lambda m, x, a, **out: m.sum(x, a, **out))
    for shape, axis in SUMMED:
        timings = _race(settings, summing, phi.reshape(source, shape), axis)
        ours, theirs = (flat.nbytes / timing.median / 1e9 for timing in timings.values())
        shares = [f"{ours / copy_rate:.0%}", f"{speed_up('sum', timings):.2f}"]
        print_row([_name(shape, axis), f"{ours:.1f}", f"{theirs:.1f}", *shares])


def _along(settings: Settings, name: str, shape: Shape, axis: int) -> Case:
    import phiops as phi

    x = np.random.default_rng(1).standard_normal(shape, np.float32)
    return _name(shape, axis), x.size, _race(settings, OPS[name], phi.asarray(x), axis)


def _race(settings: Settings, op: Op, ours: Any, axis: int) -> dict[str, Timing]:
    """Both read the same memory, and are held to PyTorch's result in float64."""
    import torch

    import phiops as phi

    theirs = torch.from_dlpack(ours)
    expected = _values(op.theirs(torch, theirs.double(), axis))
    out = op.theirs(torch, theirs, axis)
    out = tuple(out) if isinstance(out, tuple) else out
    contenders = {
        "phi": in_python(lambda: op.ours(phi, ours, axis), _values),
        "torch": in_python(lambda: op.theirs(torch, theirs, axis, out=out), _values),
    }
    return race(contenders, expected, 1e-4 * (1 + np.abs(expected)), settings.rounds)
