import pytest

import phiops as phi
from phiops._testing import poisoned_memory


@pytest.fixture(autouse=True)
def _plain_context():
    """One thread, and new memory poisoned, so that an unwritten element shows."""
    threads, isa = phi.get_num_threads(), phi.get_isa()
    phi.set_num_threads(1)
    with poisoned_memory():
        yield
    phi.set_num_threads(threads)
    phi.set_isa(isa)
