"""Prints results as Markdown tables, and keeps the speed-ups for the chart."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from benchmarks.timing import Timing

# For each comparison made so far, the time of the fastest peer over phi's in each of its cases.
speed_ups: defaultdict[str, list[float]] = defaultdict(list)


def speed_up(comparison: str, timings: Mapping[str, Timing]) -> float:
    """Of "phi" over the fastest of the others. It counts as one more case of the comparison."""
    fastest = min(timing.median for peer, timing in timings.items() if peer != "phi")
    speed_ups[comparison].append(fastest / timings["phi"].median)
    return speed_ups[comparison][-1]


def print_row(cells: Sequence[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(title: str, columns: Sequence[str]) -> None:
    print(f"\n## {title}\n")
    print_row(columns)
    print_row(["---"] * len(columns))


def print_rivals(comparison: str, timings: Mapping[str, Timing]) -> None:
    """One case, with a row for each contender."""
    print_header(comparison, ["", "microseconds", "phi's speed-up"])
    for name, timing in timings.items():
        ratio = timing.median / timings["phi"].median
        print_row([name, f"{timing.median * 1e6:.0f}", f"{ratio:.2f}"])
    speed_up(comparison, timings)


def print_speed_ups(
    comparison: str, cases: Iterable[tuple[str, int, Mapping[str, Timing]]], legend: str = ""
) -> None:
    """For each case its name, its size, and the timings of "phi" and its peers."""
    ratios: list[float] = []
    for name, size, timings in cases:
        if not ratios:
            print_header(f"{comparison} (microseconds)", [legend, "size", *timings, "speed-up"])
        ratios.append(speed_up(comparison, timings))
        times = [f"{timing.median * 1e6:.1f}" for timing in timings.values()]
        print_row([name, size, *times, f"{ratios[-1]:.2f}"])
    if ratios:
        mean = statistics.geometric_mean(ratios)
        print_row(["geometric mean", *[""] * (1 + len(times)), f"{mean:.2f}"])
