"""What phi's own tests need of the package."""

from collections.abc import Iterator
from contextlib import contextmanager

from phiops import _core
from phiops._core import view_of as view_of


@contextmanager
def poisoned_memory(most_bytes: int = 2**62) -> Iterator[None]:
    """Fills this thread's new tensors and scratch with 0xFF bytes, which read as NaN or -1.

    The block has a random generator of its own. Of the GPUs it may use only the first, or that of a
    `stream` block inside it. A block of more than `most_bytes` is refused.
    """
    _core.enter_poisoned(most_bytes)
    try:
        yield
    finally:
        _core.leave_scope()
