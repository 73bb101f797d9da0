"""The C++ library, CMake package and generator that the package carries."""

import runpy
import sys
from pathlib import Path

PREFIX = Path(__file__).resolve().parent


def cmake_dir() -> str:
    """The folder to give CMake as `phi_DIR`, or in `CMAKE_PREFIX_PATH`, for `find_package(phi)`."""
    return str(next(PREFIX.glob("lib*/**/phi-config.cmake")).parent)


def run_generator() -> None:
    """The command `phi-codegen`."""
    sys.path.insert(0, str(PREFIX / "share" / "phi"))
    runpy.run_module("codegen", run_name="__main__")
