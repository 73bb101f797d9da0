import pytest

import phiops as phi
from phiops._testing import poisoned_memory


@pytest.fixture
def put(pytestconfig):
    """Makes a tensor at the place under test."""
    return lambda value: phi.asarray(value).to(pytestconfig.option.place)


@pytest.fixture(autouse=True)
def _poison():
    with poisoned_memory():
        yield
