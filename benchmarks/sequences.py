"""Pooling and reordering of sequences, from Python, in float32. Most sequences are short."""

import ctypes
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.report import print_speed_ups
from benchmarks.timing import Array, Settings, Timing, in_python, race

Case = tuple[str, int, dict[str, Timing]]

# Sequences, their mean length, and the width of a row.
POOLED = [(4096, 20, 64), (256, 200, 512), (100_000, 10, 1), (32, 20, 64)]
REORDERED = [(4096, 20, 256), (256, 30, 4096), (128, 20, 1024)]
POOLS = {"SUM": "sum", "AVERAGE": "mean", "MAX": "max"}


def run(settings: Settings, name_filter: str) -> None:
    pools = [(name, shape) for name in POOLS for shape in POOLED]
    print_speed_ups(
        "sequence_pool",
        (_pool(settings, *case) for case in pools if name_filter in _name(*case)),
        "sequences x mean length x width",
    )
    print_speed_ups(
        "Reordering sequences, against memcpy",
        (_reorder(settings, s) for s in REORDERED if name_filter in _name("reorder", s)),
    )


def _name(kind: str, shape: tuple[int, int, int]) -> str:
    return f"{kind} {' x '.join(map(str, shape))}"


def _batch(count: int, mean_length: int, width: int) -> tuple[Array, NDArray[np.int64]]:
    """The rows, and the offsets of log-normal lengths."""
    random = np.random.default_rng(1)
    lengths = np.ceil(random.lognormal(-0.5, 1, count) * (mean_length - 0.5)).astype(np.int64)
    offsets = np.concatenate([[0], np.cumsum(lengths)])
    return random.random((offsets[-1], width), np.float32), offsets


def _pool(settings: Settings, pooltype: str, shape: tuple[int, int, int]) -> Case:
    """PyTorch gets offsets and is told not to check them, which is its quickest form."""
    import torch

    import phiops as phi

    rows, offsets = _batch(*shape)
    ours = phi.asarray(rows).with_lod([offsets.tolist()])
    theirs, starts = torch.from_numpy(rows), torch.from_numpy(offsets)
    reduce: Any = getattr(np, POOLS[pooltype])
    expected = np.stack([reduce(rows[a:b].astype(np.float64), 0) for a, b in pairwise(offsets)])
    contenders = {
        "phi": in_python(lambda: phi.sequence_pool(ours, pooltype=pooltype)),
        "torch": in_python(
            lambda: torch.segment_reduce(theirs, POOLS[pooltype], offsets=starts, unsafe=True)
        ),
    }
    timings = race(contenders, expected, 1e-5 * expected, settings.rounds)
    return _name(pooltype, shape), rows.size, timings


def _reorder(settings: Settings, shape: tuple[int, int, int]) -> Case:
    """phi allocates its result. memcpy writes into memory that it has written before."""
    import phiops as phi

    rows, offsets = _batch(*shape)
    order = np.argsort(-np.diff(offsets), kind="stable")
    expected = np.concatenate([rows[offsets[i] : offsets[i + 1]] for i in order])
    ours = phi.asarray(rows).with_lod([offsets.tolist()])
    table = phi.lod_rank_table(ours)
    source, target = expected.copy(), np.zeros_like(expected)
    cuts = [rows.nbytes * i // settings.threads for i in range(settings.threads + 1)]
    own, *others = [
        (target.ctypes.data + begin, source.ctypes.data + begin, end - begin)
        for begin, end in pairwise(cuts)
    ]

    with ThreadPoolExecutor(settings.threads) as pool:

        def copy() -> Array:
            jobs = [pool.submit(ctypes.memmove, *share) for share in others]
            ctypes.memmove(*own)
            for job in jobs:
                job.result()
            return target

        contenders = {
            "phi": in_python(lambda: phi.reorder_lod_tensor_by_rank(ours, table)),
            "memcpy": in_python(copy),
        }
        return _name("reorder", shape), rows.size, race(contenders, expected, 0, settings.rounds)
