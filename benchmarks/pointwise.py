"""Elementary functions and activations from Python, in float32, on normally distributed numbers."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import scipy.special

from benchmarks.report import print_speed_ups
from benchmarks.timing import Array, Settings, Timing, in_python, keep_freed_memory, race

SIZES = (1 << 16, 1 << 20)
REFERENCES: dict[str, Callable[[Array], Array]] = {
    "exp": np.exp,
    "log": np.log,
    "tanh": np.tanh,
    "sigmoid": scipy.special.expit,
    "gelu": lambda x: x * scipy.special.ndtr(x),
}


def run(settings: Settings, name_filter: str) -> None:
    keep_freed_memory()
    names = [name for name in REFERENCES if name_filter in name]
    print_speed_ups("Elementary functions, into a target", _cases(settings, names, allocates=False))
    print_speed_ups("Elementary functions, allocating", _cases(settings, names, allocates=True))


def _cases(
    settings: Settings, names: list[str], allocates: bool
) -> Iterator[tuple[str, int, dict[str, Timing]]]:
    import torch

    import phiops as phi

    for name in names:
        for size in SIZES:
            drawn = np.random.default_rng(1).standard_normal(size, np.float32)
            x = np.abs(drawn) if name == "log" else drawn
            # Each library allocates its own tensors, and so aligns them as it likes.
            ours, theirs = phi.asarray(x).clone(), torch.from_numpy(x).clone()
            peer = getattr(torch.nn.functional if name == "gelu" else torch, name)
            works = {"phi": partial(getattr(phi, name), ours), "torch": partial(peer, theirs)}
            if not allocates:
                works["phi"] = partial(works["phi"], out=ours.clone())
                works["torch"] = partial(works["torch"], out=theirs.clone())
            expected = REFERENCES[name](x.astype(np.float64))
            contenders = {library: in_python(work) for library, work in works.items()}
            allowed = 1e-6 * (1 + np.abs(expected))
            yield name, size, race(contenders, expected, allowed, settings.rounds)
