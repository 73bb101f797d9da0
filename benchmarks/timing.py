"""Runs contenders, checks their results, and takes medians."""

import ctypes
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]
Result = TypeVar("Result")

# Longer than the idle threads of the last contender spin: 0.2 s for Intel's and LLVM's OpenMP.
SPIN_SECONDS = 0.25


@dataclass(frozen=True)
class Timing:
    first: float
    median: float


# Times the work once, and gives its result.
Contender = Callable[[], tuple[Timing, Array]]


@dataclass(frozen=True)
class Settings:
    build: Path
    scratch: Path
    threads: int
    rounds: int

    def executable(self, name: str, *args: object) -> Contender:
        """A C++ contender, which finds its inputs in the scratch folder."""
        command = [self.build / "benchmarks" / f"contender_{name}", self.scratch, *map(str, args)]

        def run() -> tuple[Timing, Array]:
            printed = subprocess.check_output(command, text=True)
            return Timing(*map(float, printed.split())), np.fromfile(self.scratch / "out", "f4")

        return run


def in_python(
    work: Callable[[], Result], fetch: Callable[[Result], Array] = np.asarray
) -> Contender:
    """A contender in this process. `fetch` turns its result into an array, and is not timed."""

    def seconds() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    def run() -> tuple[Timing, Array]:
        time.sleep(SPIN_SECONDS)
        samples = [seconds()]
        while len(samples) < 4 or sum(samples[1:]) < 0.1:
            samples.append(seconds())
        return Timing(samples[0], statistics.median(samples[1:])), fetch(work())

    return run


def keep_freed_memory() -> None:
    """Has glibc reuse large blocks, as phi does, so that a peer's results cost no page faults."""
    trim_threshold, mmap_threshold = -1, -3
    ctypes.CDLL(None).mallopt(trim_threshold, 1 << 30)
    ctypes.CDLL(None).mallopt(mmap_threshold, 32 << 20)


def race(
    contenders: Mapping[str, Contender], expected: Array, allowed: Array | float, rounds: int
) -> dict[str, Timing]:
    """Takes turns, so that a slow spell of the machine falls on all alike."""
    timings: dict[str, list[Timing]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, contender in contenders.items():
            timing, result = contender()
            if result.size != expected.size or not np.all(
                np.abs(result.reshape(expected.shape) - expected) <= allowed
            ):
                raise SystemExit(f"{name} gave a wrong result")
            timings[name].append(timing)
    return {
        name: Timing(
            statistics.median(run.first for run in runs),
            statistics.median(run.median for run in runs),
        )
        for name, runs in timings.items()
    }
