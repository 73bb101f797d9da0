"""Ops that only move memory, on 16M float32 elements, against a plain copy and PyTorch."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from benchmarks.report import print_header, print_row, speed_up
from benchmarks.timing import Array, Settings, Timing, in_python, race

SIDE = 4096


@dataclass(frozen=True)
class Case:
    name: str
    expected: Array
    bytes_read: int
    # Each takes `out`, which may be None.
    ours: Callable[[Any], Any]
    theirs: Callable[[Any], Any]

    def rates(self, timings: dict[str, Timing]) -> list[float]:
        gigabytes = (self.bytes_read + self.expected.nbytes) / 1e9
        return [gigabytes / timing.median for timing in timings.values()]


def run(settings: Settings, name_filter: str) -> None:
    """Bytes read and written count alike. The copy is the faster of phi's and PyTorch's."""
    for allocates in (False, True):
        title = f"Moving 16M elements, {'allocating' if allocates else 'into a target'}"
        print_header(f"{title} (GB/s)", ["", "phi", "torch", "copy", "phi / copy", "speed-up"])
        copy, *others = _cases()
        for case in others:
            if name_filter in f"{title}: {case.name}":
                # Each case has its own copy to compare with, since the machine's speed drifts.
                best = max(copy.rates(_race(settings, copy, allocates=False)))
                timings = _race(settings, case, allocates=allocates)
                rates = [*case.rates(timings), best]
                shares = [f"{rates[0] / best:.0%}", f"{speed_up(title, timings):.2f}"]
                print_row([case.name, *(f"{rate:.1f}" for rate in rates), *shares])


def _cases() -> Iterator[Case]:
    """Both libraries work on the same memory, which phi has put on huge pages."""
    import torch

    import phiops as phi

    x, y = (phi.uniform([SIDE, SIDE], seed=seed) for seed in (1, 2))
    a, b = x.numpy(), y.numpy()
    s, t = torch.from_numpy(a), torch.from_numpy(b)

    def copied(source: Any, dtype: Any = torch.float32) -> Callable[[Any], Any]:
        return lambda out: (torch.empty(source.shape, dtype=dtype) if out is None else out).copy_(
            source
        )

    def cast(dtype: str) -> Case:
        return Case(
            f"cast to {dtype}",
            a.astype(dtype),
            a.nbytes,
            lambda out: phi.cast(x, dtype, out=out),
            copied(s, getattr(torch, dtype)),
        )

    def concat(axis: int) -> Case:
        ours = phi.split_with_num(x, 4, axis)
        theirs = [torch.from_numpy(part.numpy()) for part in ours]
        return Case(
            f"concat of 4 on axis {axis}",
            a,
            a.nbytes,
            lambda out: phi.concat(ours, axis, out=out),
            lambda out: torch.cat(theirs, axis, out=out),
        )

    yield Case("copy", a, a.nbytes, lambda out: phi.assign(x, out=out), copied(s))
    yield Case(
        "add",
        a + b,
        2 * a.nbytes,
        lambda out: phi.add(x, y, out=out),
        lambda out: torch.add(s, t, out=out),
    )
    yield from map(cast, ("float16", "float64"))
    turned = phi.transpose(x, [1, 0])
    yield Case("transpose", a.T, a.nbytes, lambda out: phi.assign(turned, out=out), copied(s.T))
    yield from map(concat, (0, 1))


def _race(settings: Settings, case: Case, *, allocates: bool) -> dict[str, Timing]:
    import torch

    import phiops as phi

    def blank() -> phi.Tensor:
        return phi.zeros(case.expected.shape, case.expected.dtype)

    ours, theirs = (None, None) if allocates else (blank(), torch.from_numpy(blank().numpy()))
    contenders = {
        "phi": in_python(lambda: case.ours(ours)),
        "torch": in_python(lambda: case.theirs(theirs)),
    }
    return race(contenders, case.expected, 0, settings.rounds)
