"""The gradients of reductions where finite differences cannot tell them."""

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.running import from_phi, to_phi


@pytest.mark.parametrize(("op", "sign"), [("max", 1), ("min", -1)])
def test_ties_share_the_gradient_and_a_nan_spreads(op, sign):
    x = sign * np.array([[1, 3, 3], [2, 2, 2], [0, np.nan, 1]])
    _, pullback = phi.vjp(op, to_phi(x), axis=[1])
    (grad,) = pullback(to_phi(np.full(3, 6.0)))
    np.testing.assert_array_equal(from_phi(grad), [[0, 3, 3], [2, 2, 2], [np.nan] * 3])


def gradient(op, x, out_grad, **attributes):
    _, pullback = phi.vjp(op, to_phi(np.array(x, float)), **attributes)
    others = [None] if op.startswith("cumm") else []
    return from_phi(pullback(to_phi(np.array(out_grad, float)), *others)[0])


@pytest.mark.parametrize("porder", [0, 0.5, 1, 2, 3, np.inf])
def test_a_norm_has_the_gradient_0_at_0(porder):
    grad = gradient("p_norm", [[0, 0], [0, -2]], [1, 1], porder=porder)
    np.testing.assert_allclose(grad, [[0, 0], [0, -1 if porder else 0]], rtol=1e-15)


@pytest.mark.parametrize(("op", "sign"), [("cummax", 1), ("cummin", -1)])
def test_a_running_extreme_gives_the_gradient_to_the_last_of_a_tie(op, sign):
    grad = gradient(op, sign * np.array([2, 1, 2, 0, 3]), [1, 2, 4, 8, np.inf])
    np.testing.assert_array_equal(grad, [3, 0, 12, 0, np.inf])


def test_masked_exponents_get_no_gradient():
    grad = gradient("logsumexp", [[-np.inf, -np.inf], [-np.inf, 1]], [1, 1], axis=[1])
    np.testing.assert_array_equal(grad, [[0, 0], [0, 1]])
    grad = gradient("logcumsumexp", [-np.inf, 0, 0], [1, 1, 1])
    np.testing.assert_allclose(grad, [0, 1.5, 0.5], rtol=1e-15)


def test_the_gradient_of_an_exclusive_logcumsumexp():
    grad = gradient("logcumsumexp", [0, 0, 5], [7, 1, 2], exclusive=True)
    np.testing.assert_allclose(grad, [2, 1, 0], rtol=1e-15)


def test_the_gradient_of_cumprod_along_a_long_line_with_a_zero():
    x = np.ones(5000)
    x[3000] = 0
    wanted = np.concatenate([np.arange(3000, 0, -1), [2000], np.zeros(1999)])
    np.testing.assert_array_equal(gradient("cumprod", x, np.ones(5000)), wanted)
