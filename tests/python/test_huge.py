"""Tensors of more than 2^31 elements. Together they take 7 GB."""

import os

import numpy as np
import pytest

import phiops as phi

COUNT = 2**31 + 2**20
MARKED = [0, 2**31 - 1, 2**31, COUNT - 1]

pytestmark = pytest.mark.skipif(
    os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") < 12 << 30, reason="takes 7 GB"
)


@pytest.fixture(scope="module")
def x():
    """Ones, with 2, 3, 4 and 5 at the marked places."""
    array = np.ones(COUNT, "int8")
    array[MARKED] = [2, 3, 4, 5]
    return phi.asarray(array)


def assert_marked(tensor, marks, others):
    array = tensor.numpy().reshape(-1)
    assert array[MARKED].tolist() == marks
    array[MARKED] = others
    assert array.min() == array.max() == others


def test_pointwise_ops(x):
    assert_marked(x * x, [4, 9, 16, 25], 1)
    assert_marked(x > 2, [False, True, True, True], False)
    assert_marked(phi.reshape(x, [-1, 1024]) + np.ones(1024, "int8"), [3, 4, 5, 6], 2)


def test_reductions(x):
    assert phi.sum(x).item() == COUNT + 10
    assert phi.max(x).item() == 5
    assert phi.argmax(x, 0).item() == COUNT - 1
    rows = phi.reshape(x, [-1, 2**20])
    assert (phi.sum(rows, [1]).numpy() - 2**20)[[0, 1, -2, -1]].tolist() == [1, 0, 2, 7]
    assert (phi.sum(rows, [0]).numpy() - len(rows))[[0, 1, -1]].tolist() == [4, 0, 6]


def test_copies(x):
    assert_marked(x.clone(), [2, 3, 4, 5], 1)
    assert_marked(phi.cast(x, "uint8"), [2, 3, 4, 5], 1)
    assert_marked(phi.concat([x[:5], x[5:]], 0), [2, 3, 4, 5], 1)
    assert x[::-1].contiguous().numpy()[[0, 1, 2**20 - 1, -1]].tolist() == [5, 1, 4, 2]
    columns = phi.transpose(phi.reshape(x, [-1, 2**20]), [1, 0]).contiguous().numpy()
    assert columns[[0, -1, 0, -1, 1], [0, -2, -1, -1, -1]].tolist() == [2, 3, 4, 5, 1]
    assert phi.gather(x, np.array(MARKED)).tolist() == [2, 3, 4, 5]
