"""all_reduce against MPI's own, and the partitioned product on two ranks against one.

`run` starts this module again under Open MPI's mpirun. Each rank has one thread.
"""

import ctypes
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping

import numpy as np
from scipy.sparse import csr_array

from benchmarks.matrices import matrices
from benchmarks.report import print_header, print_row
from benchmarks.timing import Settings

COLUMNS = 128
LEAST_ENTRIES = 200_000
MACHINES = 64


def run(settings: Settings, name_filter: str) -> None:
    variables = {"PHI_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    launcher = ["mpirun", "--allow-run-as-root", "-n", "2", "--mca", "btl", "self,vader"]
    command = [sys.executable, "-m", __name__, str(settings.rounds), name_filter]
    subprocess.run([*launcher, *command], env=os.environ | variables, check=True)


def _race(works: Mapping[str, Callable[[], object]], rounds: int) -> list[float]:
    """They take turns. A call's time is that of its slowest rank."""
    from phiops import distributed

    def seconds(work: Callable[[], object]) -> float:
        distributed.barrier()
        start = time.perf_counter()
        work()
        return float(distributed.all_reduce([time.perf_counter() - start], reduce_type=1).item())

    turns = [
        [statistics.median([seconds(work) for _ in range(15)][4:]) for work in works.values()]
        for _ in range(rounds)
    ]
    return [statistics.median(times) for times in zip(*turns, strict=True)]


def _all_reduce(rounds: int) -> list[str]:
    import phiops as phi
    from phiops import distributed

    mpi = ctypes.CDLL("libmpi.so")
    handles = [
        ctypes.byref(ctypes.c_char.in_dll(mpi, f"ompi_mpi_{name}"))
        for name in ("float", "op_sum", "comm_world")
    ]
    values = np.arange(1 << 22, dtype=np.float32) % 1000
    x, out = phi.assign(values * (distributed.rank() + 1)), phi.zeros(values.shape)
    buffers = [ctypes.c_void_p(tensor.numpy().ctypes.data) for tensor in (x, out)]
    works = {
        "phi": lambda: distributed.all_reduce(x),
        "MPI": lambda: mpi.MPI_Allreduce(*buffers, x.size, *handles),
    }
    ours, theirs = _race(works, 3 * rounds)
    if not all(np.array_equal(found.numpy(), 3 * values) for found in (works["phi"](), out)):
        raise SystemExit("all_reduce gave a wrong result")
    return [f"{ours * 1e3:.2f}", f"{theirs * 1e3:.2f}", f"{ours / theirs:.2f}"]


def _cuts(a: csr_array, ranks: int) -> tuple[list[int], list[int]]:
    """Of the rows of a, by their entries, and of the dense rows, which match those if they can."""
    rows = [0, *np.searchsorted(a.indptr, a.nnz * np.arange(1, ranks) / ranks), a.shape[0]]
    even = [a.shape[1] * rank // ranks for rank in range(ranks + 1)]
    return rows, rows if a.shape[0] == a.shape[1] else even


def _share_needed(a: csr_array, ranks: int) -> float:
    """Of the rows that an all-gather would bring to the ranks."""
    rows, dense = _cuts(a, ranks)
    met = (np.unique(a[rows[r] : rows[r + 1]].indices) for r in range(ranks))
    needed = sum(np.sum((m < dense[r]) | (m >= dense[r + 1])) for r, m in enumerate(met))
    return float(needed / (a.shape[1] * (ranks - 1)))


def _product(a: csr_array, rounds: int) -> tuple[float, float, int]:
    """The times of one rank and of two, and the bytes that the two receive."""
    import phiops as phi
    from phiops import distributed

    rank = distributed.rank()
    rows, dense = (slice(*cuts[rank : rank + 2]) for cuts in _cuts(a, 2))
    y = np.random.default_rng(1).uniform(-1, 1, (a.shape[1], COLUMNS)).astype(np.float32)
    whole, own = ([phi.asarray(x).clone() for x in pair] for pair in ((a, y), (a[rows], y[dense])))
    works = {
        "one": lambda: phi.sparse.matmul(*whole) if rank == 0 else None,
        "two": lambda: distributed.sparse.matmul(*own),
    }
    one, two = _race(works, rounds)
    before = distributed.received_bytes()
    error = np.abs(works["two"]().numpy() - a[rows].astype(np.float64) @ y)
    if not np.all(error <= 1e-5 * (abs(a[rows]) @ np.abs(y))):
        raise SystemExit("the product gave a wrong result")
    return one, two, int(distributed.all_reduce([distributed.received_bytes() - before]).item())


def _on_each_rank(rounds: int, name_filter: str) -> None:
    from phiops import distributed

    if distributed.rank() > 0:
        sys.stdout = open(os.devnull, "w")  # noqa: PTH123, SIM115
    print_header("all_reduce of 16 MB on two ranks (ms)", ["phi", "MPI", "phi / MPI"])
    print_row(_all_reduce(rounds))

    shares = ["of an all-gather", f"the same on {MACHINES}"]
    title = f"CSR x dense, {COLUMNS} columns (ms)"
    print_header(title, ["", "entries", "one rank", "two", "speed-up", "MB exchanged", *shares])
    speed_ups = []
    for name, a in matrices(name_filter):
        if a.nnz < LEAST_ENTRIES:
            continue
        one, two, moved = _product(a, rounds)
        speed_ups.append(one / two)
        times = [f"{one * 1e3:.2f}", f"{two * 1e3:.2f}", f"{one / two:.2f}", f"{moved / 1e6:.2f}"]
        measured = moved / (a.shape[1] * COLUMNS * 4)
        print_row([name, a.nnz, *times, f"{measured:.1%}", f"{_share_needed(a, MACHINES):.2%}"])
    if speed_ups:
        print_row(["geometric mean", *[""] * 3, f"{statistics.geometric_mean(speed_ups):.2f}"])


if __name__ == "__main__":
    _on_each_rank(int(sys.argv[1]), sys.argv[2])
