"""The command line of the Python suites, and the package that they test."""

import os
import sys
from pathlib import Path

import pytest

# Fused GPU kernels stay out of the user's cache.
os.environ["PHI_KERNEL_CACHE"] = "0"

# Not an option, since the package is imported before those are read.
if build := os.environ.get("PHI_TEST_BUILD"):
    package = Path(build, "python", "phiops").resolve()
    if not package.is_dir():
        raise pytest.UsageError(f"PHI_TEST_BUILD is {build}, and there is no {package}")
    sys.path.insert(0, str(package.parent))


def pytest_addoption(parser):
    add = parser.getgroup("phi", "the op harness in tests/ops").addoption
    add("--place", choices=("cpu", "cuda"), default="cpu", help="where the tensors are")
    add(
        "--thin",
        type=int,
        default=1,
        metavar="N",
        help="run each sample in its first variant, and in one in N of the others",
    )
    add(
        "--fuzz",
        type=float,
        default=0,
        metavar="SECONDS",
        help="run each test in tests/fuzz this long on new seeds, not briefly on fixed ones",
    )
    add("--no-poison", action="store_true", help="leave new memory unwritten, for a checker")
