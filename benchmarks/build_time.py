"""How long the library takes to build from nothing, and again after a change to a spec."""

import shutil
import subprocess
import time
from pathlib import Path

from benchmarks.report import print_header, print_row
from benchmarks.timing import Settings

_SOURCES = Path(__file__).resolve().parent.parent
_NEW_OP = """
- op: timed_example
  args: (Tensor x, float beta = 1.0)
  output: Tensor(out)
  formula: x * sigmoid(beta * x)
"""


def run(settings: Settings) -> None:
    tree = settings.scratch / "tree"
    shutil.copytree(_SOURCES, tree, ignore=shutil.ignore_patterns("build", ".*"))
    spec = tree / "ops.yaml"
    configure = [
        "cmake",
        "-B",
        "build",
        "-G",
        "Ninja",
        "-DCMAKE_CXX_COMPILER_LAUNCHER=",
        "-DPHI_WITH_CUDA=OFF",
    ]
    build = ["cmake", "--build", "build", "--target", "phi", "-j", str(settings.threads)]

    def report(what: str, *commands: list[str]) -> None:
        start = time.perf_counter()
        for command in commands:
            subprocess.run(command, cwd=tree, check=True, stdout=subprocess.DEVNULL)
        print_row([what, f"{time.perf_counter() - start:.1f}"])

    print_header("Building the library, without ccache", ["step", "seconds"])
    report("configure and build from nothing", configure, build)
    # The arithmetic family has the most dtypes, and the most files include its header.
    heading = "# == arithmetic ==\n"
    spec.write_text(spec.read_text().replace(heading, heading + _NEW_OP))
    report("add a formula op", build)
    spec.write_text(spec.read_text().replace("sigmoid(beta * x)", "tanh(beta * x)"))
    report("edit its formula", build)
    subprocess.run(["strip", "-o", "stripped", "build/libphi.so"], cwd=tree, check=True)
    print_row(["the stripped library, in MB", f"{(tree / 'stripped').stat().st_size / 1e6:.1f}"])
