"""Ops across the processes of an MPI job. Without `mpirun`, the world has one rank."""

import typing as _typing
from importlib.util import find_spec as _find_spec

if _find_spec("phiops._distributed") is None:
    raise ImportError("phiops was built without MPI; install MPI, and build it again")

from phiops import _core, _distributed, _functions
from phiops._distributed import rank as rank
from phiops._distributed import received_bytes as received_bytes
from phiops._distributed import remove_ring as remove_ring
from phiops._distributed import world_size as world_size
from phiops.distributed import sparse as sparse


class _Communicator(_typing.Protocol):
    def py2f(self) -> int: ...


def add_ring(comm: _Communicator | int) -> int:
    """The `ring_id` of a new ring, over a duplicate of `comm`. All of its ranks must call this.

    `comm` is a communicator of mpi4py, or the number that `MPI_Comm_c2f` gives.
    """
    if not isinstance(comm, int) and not hasattr(comm, "py2f"):
        raise TypeError(f"add_ring: comm must be a communicator, not {type(comm).__name__}")
    return _distributed.add_ring(comm if isinstance(comm, int) else comm.py2f())


globals().update(_functions.under("distributed", module=__name__))

if _typing.TYPE_CHECKING:

    def __getattr__(op: str) -> _core.Function: ...
