"""Reductions and softmax along axes that are cut into pieces, or read in packs."""

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.running import from_phi, to_phi
from tests.ops.rows.softmax import softmax

along_axis_1 = pytest.mark.parametrize(
    "shape", [(5, 2000), (2, 17_000), (2, 17_001), (2, 600, 20)], ids=str
)


def draw(count, shape):
    return np.random.default_rng(0).uniform(0.5, 2, (count, *shape))


def total(x):
    return x.sum(1, keepdims=True)


def assert_close(got, wanted):
    np.testing.assert_allclose(from_phi(got), wanted, rtol=0, atol=1e-14 * np.abs(wanted).max())


@along_axis_1
def test_the_gradients_of_softmax(shape):
    x, weights = draw(2, shape)
    p = softmax(x, 1)
    for op, wanted in (
        ("softmax", p * (weights - total(weights * p))),
        ("log_softmax", weights - p * total(weights)),
    ):
        _, pullback = phi.vjp(op, to_phi(x), axis=1)
        assert_close(pullback(to_phi(weights))[0], wanted)


@along_axis_1
@pytest.mark.parametrize("soft", [False, True])
@pytest.mark.parametrize("through_softmax", [False, True])
def test_the_gradient_of_the_cross_entropy(shape, soft, through_softmax):
    x, label, softmax_grad, loss_grad = draw(4, shape)
    p, loss_grad = softmax(x, 1), loss_grad[:, :1]
    weights = label
    if not soft:
        label = label.argmax(1, keepdims=True)
        weights = np.zeros(shape)
        np.put_along_axis(weights, label, 1, 1)
    wanted = (p * total(weights) - weights) * loss_grad
    if through_softmax:
        wanted += p * (softmax_grad - total(softmax_grad * p))
    _, pullback = phi.vjp("cross_entropy_with_softmax", to_phi(x), to_phi(label), soft, axis=1)
    got, _ = pullback(to_phi(softmax_grad) if through_softmax else None, to_phi(loss_grad))
    assert_close(got, wanted)


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
@pytest.mark.parametrize("shape", [(5, 2000), (2, 40_000), (2, 600, 20)], ids=str)
@pytest.mark.parametrize(("op", "axis"), [("sum", [1]), ("argmax", 1), ("softmax", 1)], ids=str)
def test_where_a_view_starts_changes_no_bit(op, axis, shape, dtype):
    x = draw(1, shape)[0].astype(dtype)
    shifted = phi.reshape(to_phi(np.append(x.flat[0], x))[1:], shape)
    function = getattr(phi, op)
    np.testing.assert_array_equal(
        from_phi(function(shifted, axis)), from_phi(function(to_phi(x), axis))
    )


@pytest.mark.parametrize("dtype", ["float32", "float64", "int64"])
@pytest.mark.parametrize("shape", [(11, 517), (9, 4099), (3, 8197), (1, 70_001)], ids=str)
def test_lines_that_the_cpu_reads_as_several_streams(shape, dtype):
    x = np.random.default_rng(0).integers(1, 100, shape).astype(dtype)
    np.testing.assert_array_equal(from_phi(phi.sum(to_phi(x), [1])), x.astype("int64").sum(1))
    for place in (0, shape[1] // 4, shape[1] // 2, -9, -1):
        x[:, place] = x.max() + 1
        np.testing.assert_array_equal(from_phi(phi.max(to_phi(x), [1])), x[:, place])
