"""Starts ranks on this machine, which talk through shared memory and the loopback device alone."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest

import phiops as phi

ROOT = Path(__file__).parents[2]
SETTINGS = {
    "pml": "ob1",
    "btl": "self,vader",
    "btl_vader_single_copy_mechanism": "none",  # Containers may forbid the others.
    "oob_tcp_if_include": "lo",
    "mpi_yield_when_idle": "1",
    "rmaps_base_oversubscribe": "1",
    "hwloc_base_binding_policy": "none",
    "opal_signal": "",  # The CUDA emulator has its own use for SIGSEGV.
}

needs_mpi = pytest.mark.skipif(
    importlib.util.find_spec("phiops._distributed") is None, reason="phi was built without MPI"
)


def attempt(ranks, *command, **variables):
    """With None for `ranks`, there is no mpirun. A job that hangs is ended, and fails."""
    launcher = [] if ranks is None else ["mpirun", "--timeout", "600", "-n", str(ranks)]
    environment = {
        **os.environ,
        **{f"OMPI_MCA_{name}": value for name, value in SETTINGS.items()},
        "OMPI_ALLOW_RUN_AS_ROOT": "1",
        "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
        "PYTHONPATH": str(Path(phi.__file__).parents[1]),
        "PHI_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        **variables,
    }
    return subprocess.run(
        [*launcher, *map(str, command)], cwd=ROOT, env=environment, capture_output=True, text=True
    )


def run(ranks, *command, **variables):
    result = attempt(ranks, *command, **variables)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def python(ranks, *arguments, **variables):
    return run(ranks, sys.executable, *arguments, **variables)
