"""What a row cannot say about the optimisers: many steps, and tensors that play two parts."""

import numpy as np
import pytest

import phiops as phi


def test_a_master_keeps_steps_that_a_half_rounds_away():
    plain, param, master = phi.ones([2], "float16"), phi.ones([2], "float16"), phi.ones([2])
    rate, grad = phi.full([], 2**-13), phi.ones([2], "float16")
    for _ in range(64):
        phi.sgd_(plain, rate, grad)
        phi.sgd_(param, rate, grad, master, multi_precision=True)
    assert plain.tolist() == [1, 1]
    assert param.tolist() == master.tolist() == [1 - 2**-7] * 2


def test_adam_moves_by_the_learning_rate_under_a_steady_gradient():
    param, moments = phi.zeros([3]), (phi.zeros([3]), phi.zeros([3]))
    powers = phi.full([], 0.9), phi.full([], 0.999)
    for _ in range(200):
        phi.adam_(param, phi.asarray([50, -0.1, 0]), phi.full([], 0.01), *moments, None, *powers)
    assert np.allclose(param.numpy(), [-2, 2, 0], rtol=1e-5, atol=0)


def test_state_whose_switch_is_off_is_left_alone():
    param, master, greatest = phi.ones([2]), phi.full([2], 5.0), phi.zeros([2])
    state = phi.zeros([2]), phi.zeros([2]), greatest, phi.full([], 0.9), phi.full([], 0.999)
    phi.sgd_(param, phi.full([], 0.25), phi.ones([2]), master)
    phi.adam_(param, phi.ones([2]), phi.full([], 0.25), *state, master)
    assert param.tolist() == pytest.approx([0.5, 0.5])
    assert (master.tolist(), greatest.tolist()) == ([5, 5], [0, 0])


def test_the_gradient_and_the_rate_may_overlap_param():
    x = phi.asarray([1.0, 2.0, 4.0, 8.0])
    phi.sgd_(x[1:], x[1], x[:-1])
    assert x.tolist() == [1, 0, 0, 0]
