"""What a row cannot say about the optimisers: many steps, and tensors that play two parts."""

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.running import from_phi, placed, to_phi

full, ones, zeros = map(placed, (phi.full, phi.ones, phi.zeros))


def test_a_master_keeps_steps_that_a_half_rounds_away():
    plain, param, master = ones([2], "float16"), ones([2], "float16"), ones([2])
    rate, grad = full([], 2**-13), ones([2], "float16")
    for _ in range(64):
        phi.sgd_(plain, rate, grad)
        phi.sgd_(param, rate, grad, master, multi_precision=True)
    assert plain.tolist() == [1, 1]
    assert param.tolist() == master.tolist() == [1 - 2**-7] * 2


def test_adam_moves_by_the_learning_rate_under_a_steady_gradient():
    param, moments = zeros([3]), (zeros([3]), zeros([3]))
    powers = full([], 0.9), full([], 0.999)
    for _ in range(200):
        phi.adam_(param, to_phi([50, -0.1, 0]), full([], 0.01), *moments, None, *powers)
    assert np.allclose(from_phi(param), [-2, 2, 0], rtol=1e-5, atol=0)


def test_centered_rmsprop_stays_finite_under_a_steady_gradient():
    grad = to_phi(np.linspace(1, 9, 64, dtype="float32"))
    param, mean_square, moment, mean = (zeros([64]) for _ in range(4))
    for _ in range(40):
        phi.rmsprop_(param, mean_square, grad, moment, ones([]), mean, decay=0.3, centered=True)
    assert (from_phi(param) < 0).all()


def test_state_whose_switch_is_off_is_left_alone():
    param, master, greatest = ones([2]), full([2], 5.0), zeros([2])
    state = zeros([2]), zeros([2]), greatest, full([], 0.9), full([], 0.999)
    phi.sgd_(param, full([], 0.25), ones([2]), master)
    phi.adam_(param, ones([2]), full([], 0.25), *state, master)
    assert param.tolist() == pytest.approx([0.5, 0.5])
    assert (master.tolist(), greatest.tolist()) == ([5, 5], [0, 0])


def test_the_gradient_and_the_rate_may_overlap_param():
    x = to_phi([1.0, 2.0, 4.0, 8.0])
    phi.sgd_(x[1:], x[1], x[:-1])
    assert x.tolist() == [1, 0, 0, 0]


def test_a_refused_step_changes_nothing():
    param, moment1, moment2, power1 = ones([5]), zeros([5]), zeros([5]), full([], 0.5)

    def step():
        phi.adam_(param, ones([5]), ones([]), moment1, moment2, None, power1, ones([]))
        phi.synchronize()

    with pytest.raises(phi.Error, match="beta2_pow is 1 and"):
        step()
    assert (param.tolist(), moment1.tolist(), power1.tolist()) == ([1] * 5, [0] * 5, 0.5)


@pytest.mark.parametrize("width", [1, 7, 64, 1500])
def test_adam_that_is_not_lazy_has_the_bits_of_the_dense_step(width):
    rng = np.random.default_rng(0)
    shape = [40000 // width, width]
    picked = rng.integers(0, shape[0], (1, shape[0] // 3))
    values = rng.normal(size=(picked.size, width)).astype("float32")
    rows = phi.sparse.sparse_coo_tensor(to_phi(values), to_phi(picked), shape)

    def stepped(grad):
        state = ones(shape), full(shape, 0.5), full(shape, 0.25)
        powers = full([], 0.9), full([], 0.999)
        phi.adam_(state[0], grad, full([], 0.1), *state[1:], None, *powers)
        return [from_phi(x).tobytes() for x in (*state, *powers)]

    assert stepped(rows) == stepped(phi.sparse.to_dense(phi.sparse.coalesce(rows)))


def test_the_gradient_of_an_embedding_steps_only_its_rows():
    table, moments = ones([4, 2]), (ones([4, 2]), ones([4, 2]))
    _, pullback = phi.vjp("embedding", to_phi([2, 0, 2]), table, sparse=True)
    grad = pullback(ones([3, 2]))[1]
    phi.sgd_(table, full([], 0.25), grad)
    assert table.tolist() == [[0.75] * 2, [1] * 2, [0.5] * 2, [1] * 2]
    powers = full([], 0.5), full([], 0.5)
    phi.adam_(table, grad, ones([]), *moments, None, *powers, beta1=0.5, beta2=0.5, lazy_mode=True)
    assert moments[0].tolist() == [[1] * 2, [1] * 2, [1.5] * 2, [1] * 2]
    assert table[1::2].tolist() == [[1] * 2] * 2
