import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import (
    bags,
    bandwidth,
    build_time,
    call_overhead,
    chart,
    conv2d,
    distributed,
    fusion,
    gcn,
    layers,
    limits,
    matmul,
    plan,
    pointwise,
    python_call,
    reductions,
    report,
    runtime_shape,
    scaling,
    sequences,
    sparse_conv,
    sparse_products,
    sparse_structure,
    spgemm,
    torch_gcn,
)
from benchmarks.timing import Settings


def main() -> None:
    suites: dict[str, Callable[[Settings], None]] = {
        "limits": limits.run,
        "spmv": lambda settings: sparse_products.run_product(settings, 1, options.matrix),
        "spmm16": lambda settings: sparse_products.run_product(settings, 16, options.matrix),
        "spmm128": lambda settings: sparse_products.run_product(settings, 128, options.matrix),
        "sddmm64": lambda settings: sparse_products.run_sampled(settings, 64, options.matrix),
        "spgemm": lambda settings: spgemm.run(settings, options.matrix),
        "matmul": lambda settings: matmul.run(settings, options.matrix),
        "to_csr": lambda settings: sparse_structure.run_to_csr(settings, options.matrix),
        "add": lambda settings: sparse_structure.run_add(settings, options.matrix),
        "softmax": lambda settings: sparse_structure.run_softmax(settings, options.matrix),
        "rows": lambda settings: sparse_structure.run_rows(settings, options.matrix),
        "mtx": lambda settings: sparse_structure.run_reading(settings, options.matrix),
        "sequences": lambda settings: sequences.run(settings, options.matrix),
        "conv3d": lambda settings: sparse_conv.run(settings, options.matrix),
        "reductions": lambda settings: reductions.run(settings, options.matrix),
        "bandwidth": lambda settings: bandwidth.run(settings, options.matrix),
        "distributed": lambda settings: distributed.run(settings, options.matrix),
        "plan": plan.run,
        "scaling": lambda _settings: scaling.run(options.matrix),
        "bags": lambda settings: bags.run(settings, options.matrix),
        "infermeta": runtime_shape.run,
        "call": call_overhead.run,
        "python": lambda _settings: python_call.run(),
        # These change how malloc works in this process, so they come late.
        "pointwise": lambda settings: pointwise.run(settings, options.matrix),
        "fusion": fusion.run,
        "gcn": gcn.run,
        "torch_gcn": lambda settings: torch_gcn.run(settings, options.matrix),
        "norms": lambda settings: layers.run_norms(settings, options.matrix),
        "attention": lambda settings: layers.run_attention(settings, options.matrix),
        "conv2d": lambda settings: conv2d.run(settings, options.matrix),
        "build": build_time.run,
    }
    parser = argparse.ArgumentParser(prog="tools/bench", description="Times phi and its peers.")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"of {', '.join(suites)}")
    parser.add_argument(
        "--matrix", default="", help="only matrices or cases with this in their name"
    )
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := set(options.suites) - set(suites):
        parser.error(f"unknown suite {min(unknown)!r}; there are {', '.join(suites)}")
    # Each library reads its variable when it loads, so the suites import them late.
    variables = ("PHI_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "NUMEXPR_NUM_THREADS")
    os.environ.update(dict.fromkeys(variables, str(options.threads)))
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.suites or suites:
            suites[name](Settings(options.build, Path(scratch), options.threads, options.rounds))
    if report.speed_ups and not options.matrix:
        print(f"\nThe chart is in {chart.update(options.build, report.speed_ups)}")


main()
