"""Draws every case's speed-up over its fastest peer, with a line for each comparison."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import geometric_mean

WIN, LOSS, INK = "#3572a5", "#d1383d", "#222222"


def update(folder: Path, speed_ups: Mapping[str, Sequence[float]]) -> Path:
    """Comparisons that were not run this time keep their last figures."""
    record, chart = folder / "performance.json", folder / "performance.svg"
    latest = (json.loads(record.read_text()) if record.exists() else {}) | dict(speed_ups)
    record.write_text(json.dumps(latest, indent=1))
    draw(latest, chart)
    return chart


def draw(speed_ups: Mapping[str, Sequence[float]], path: Path) -> None:
    import matplotlib
    from matplotlib.figure import Figure

    means = {name: geometric_mean(cases) for name, cases in speed_ups.items()}
    names = sorted(means, key=means.__getitem__)
    figure = Figure(figsize=(9, 0.9 + 0.22 * len(names)), layout="constrained")
    axes = figure.subplots()
    axes.axvline(1, color=INK, linewidth=0.8)
    dots = [(ratio, line) for line, name in enumerate(names) for ratio in speed_ups[name]]
    for label, colour, chosen in (
        ("phi is ahead", WIN, [dot for dot in dots if dot[0] >= 1]),
        ("a peer is ahead", LOSS, [dot for dot in dots if dot[0] < 1]),
    ):
        if chosen:
            axes.plot(*zip(*chosen, strict=True), "o", ms=4, alpha=0.6, color=colour, label=label)
    in_order = [means[name] for name in names]
    axes.plot(in_order, range(len(names)), "|", ms=11, mew=2, color=INK, label="geometric mean")

    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.set_xlabel("The fastest peer's time over phi's, for each case")
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(-0.7, len(names) - 0.3)
    figures = axes.secondary_yaxis("right")
    figures.set_yticks(range(len(names)), [f"{mean:.2f}x" for mean in in_order])
    axes.grid(color="#e6e6e6")
    axes.legend(loc="lower right")
    # Text stays text, and the same figures give the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "phi"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})
