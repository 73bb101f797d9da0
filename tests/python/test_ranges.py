"""`arange` and its like, called with plain numbers."""

import numpy as np
import pytest

import phiops as phi


def test_numbers_keep_their_precision():
    assert phi.arange(0, 0.35, 0.1, "float64").tolist() == [0, 0.1, 0.2, 3 * 0.1]
    assert phi.arange(np.int64(2**62), end=2**62 + 2).tolist() == [2**62, 2**62 + 1]
    assert phi.linspace(0.1, 0.7, 7, dtype="float64").tolist()[::6] == [0.1, 0.7]


def test_a_program_knows_the_size_of_a_range_of_numbers():
    p = phi.Program()
    with p:
        made = [phi.arange(0, 10, 2), phi.linspace(0.0, 1.0, 3), phi.logspace(0, 1, 2)]
    assert [x.shape for x in made] == [(5,), (3,), (2,)]
    results = p.compile(made).run({})
    assert [x.tolist() for x in results] == [[0, 2, 4, 6, 8], [0, 0.5, 1], [1, 10]]


def test_a_range_up_to_a_tensor_follows_each_run():
    p = phi.Program()
    positions = phi.arange(0, phi.numel(p.input("x", ["n"], "float32")))
    assert positions.shape == (None,)
    plan = p.compile([positions])
    for n in (3, 5):
        assert plan.run({"x": phi.zeros([n])})[0].tolist() == list(range(n))


def test_numbers_go_into_out():
    out = np.zeros(3, np.int64)
    phi.arange(1, 4, out=out)
    assert out.tolist() == [1, 2, 3]


def test_a_missing_number_is_named():
    with pytest.raises(TypeError, match="end is needed"):
        phi.arange(5)
