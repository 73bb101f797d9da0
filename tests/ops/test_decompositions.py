"""What a row cannot say: factors that are not unique, and gradients where values tie."""

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.options import options

pytestmark = pytest.mark.skipif(options.on_gpu, reason="only the CPU has these ops")

RNG = np.random.default_rng(0)
HARD = {
    "random": RNG.standard_normal((70, 45)),
    "low_rank": RNG.standard_normal((50, 3)) @ RNG.standard_normal((3, 60)),
    "graded": RNG.standard_normal((40, 40)) * np.logspace(0, -250, 40),
    "huge": RNG.standard_normal((20, 20)) * 1e200,
    "ones": np.ones((64, 64)),
    "zeros": np.zeros((20, 33)),
    "tied": np.kron(np.eye(12), RNG.standard_normal((3, 3))),
}
each_hard_matrix = pytest.mark.parametrize("x", HARD.values(), ids=HARD)


def assert_restores(x, product, *orthogonal):
    error = 16 * max(x.shape) * np.finfo(float).eps
    assert np.abs(product - x).max() <= error * np.abs(x).max()
    for q in orthogonal:
        assert np.abs(q.T @ q - np.eye(q.shape[1])).max() <= error


@each_hard_matrix
def test_the_factors_are_orthogonal_and_restore_x(x):
    u, s, vh = (factor.numpy() for factor in phi.svd(x))
    assert_restores(x, u * s @ vh, u, vh.T)
    assert_restores(s, np.linalg.svdvals(x))
    assert_restores(s, phi.svdvals(x).numpy())
    q, r = (factor.numpy() for factor in phi.qr(x, "complete"))
    assert_restores(x, q @ np.triu(r), q)
    square = x[: len(s), : len(s)]
    w, v = (factor.numpy() for factor in phi.eigh(square + square.T))
    assert_restores(square + square.T, v * w @ v.T, v)


def test_singular_values_may_cluster_and_vanish():
    rng = np.random.default_rng(1)
    for m, n in rng.integers(16, 70, (40, 2)):
        thin = min(m, n)
        left, right = (np.linalg.qr(rng.standard_normal((rows, thin))).Q for rows in (m, n))
        clustered = left * rng.choice([0, 1e-17, 1e-9, 1, 1 + 1e-15, 2], thin) @ right.T
        above = rng.choice([0, 1e-160, 1e-16, 1e-8, 1], n)
        bidiagonal = np.eye(m, n) * rng.integers(0, 3, n) + np.eye(m, n, 1) * above
        for x in (clustered, bidiagonal):
            u, s, vh = (factor.numpy() for factor in phi.svd(x))
            assert_restores(x, u * s @ vh, u, vh.T)


def test_tied_values_have_a_gradient():
    _, pullback = phi.vjp("eigh", np.eye(3))
    assert np.allclose(pullback(np.ones(3), None)[0].numpy(), np.eye(3))
    _, pullback = phi.vjp("svd", np.eye(3, 2))
    assert np.allclose(pullback(None, np.ones(2), None)[0].numpy(), np.eye(3, 2))


@pytest.mark.parametrize(("op", "full"), [("qr", "complete"), ("svd", True)])
def test_only_the_unique_vectors_of_a_full_basis_have_a_gradient(op, full):
    x, gradient = HARD["random"][:4, :2], HARD["random"][4:8, :4]
    rest = [None] * (1 if op == "qr" else 2)
    thin, whole = phi.vjp(op, x)[1], phi.vjp(op, x, full)[1]
    with pytest.raises(phi.Error, match="are not unique"):
        whole(gradient, *rest)
    padded = whole(gradient * [1, 1, 0, 0], *rest)[0].numpy()
    assert np.allclose(padded, thin(gradient[:, :2], *rest)[0].numpy())
