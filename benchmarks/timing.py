"""Runs contenders, checks their results, and reports medians."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]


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
        variables = ("PHI_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")
        environment = os.environ | dict.fromkeys(variables, str(self.threads))
        command = [self.build / "benchmarks" / f"contender_{name}", self.scratch, *map(str, args)]

        def run() -> tuple[Timing, Array]:
            printed = subprocess.check_output(command, env=environment, text=True)
            return Timing(*map(float, printed.split())), np.fromfile(self.scratch / "out", "f4")

        return run


def in_python(work: Callable[[], Array]) -> Contender:
    def seconds() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    def run() -> tuple[Timing, Array]:
        samples = [seconds()]
        while len(samples) < 4 or sum(samples) < 0.05:
            samples.append(seconds())
        return Timing(samples[0], statistics.median(samples[1:])), work()

    return run


def race(
    contenders: Mapping[str, Contender], expected: Array, allowed: Array | float, rounds: int
) -> dict[str, Timing]:
    """Takes turns, so that a slow spell of the machine falls on all alike."""
    timings: dict[str, list[Timing]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, contender in contenders.items():
            timing, result = contender()
            if not np.all(np.abs(result.reshape(expected.shape) - expected) <= allowed):
                raise SystemExit(f"{name} gave a wrong result")
            timings[name].append(timing)
    return {
        name: Timing(
            statistics.median(run.first for run in runs),
            statistics.median(run.median for run in runs),
        )
        for name, runs in timings.items()
    }


def print_row(cells: Sequence[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(title: str, columns: Sequence[str]) -> None:
    print(f"\n## {title}\n")
    print_row(columns)
    print_row(["---"] * len(columns))
