"""The gradients of the normalisations, at sizes that are cut into parts and pieces."""

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.running import from_phi, to_phi


def assert_gradients(op, shape, scale_shape, axes, *running, **attributes):
    """Against the textbook's formulas, for statistics over `axes`."""
    rng = np.random.default_rng(0)
    # With a gradient of one sign, that of the scale would magnify the last bit of the mean.
    x, out_grad = rng.uniform(0.5, 2, shape), rng.uniform(-1, 1, shape)
    scale = rng.uniform(0.5, 2, scale_shape)
    factor = 1 / np.sqrt(x.var(axes, keepdims=True) + 1e-5)
    standard, scaled = (x - x.mean(axes, keepdims=True)) * factor, out_grad * scale
    shift, slope = (terms.mean(axes, keepdims=True) for terms in (scaled, scaled * standard))
    shared = tuple(axis for axis, size in enumerate(scale_shape) if size == 1)
    x_grad = (scaled - shift - standard * slope) * factor
    wanted = x_grad, (out_grad * standard).sum(shared), out_grad.sum(shared)

    inputs = map(to_phi, (x, *running, scale.ravel(), scale.ravel()))
    _, pullback = phi.vjp(op, *inputs, **attributes)
    grads = pullback(to_phi(out_grad), *[None] * len(running))
    for got, want in zip((grads[0], *grads[-2:]), wanted, strict=True):
        np.testing.assert_allclose(from_phi(got), want, rtol=0, atol=1e-13 * np.abs(want).max())


@pytest.mark.parametrize("shape", [(70, 130), (2, 4100), (2, 4101)], ids=str)
def test_layer_norm(shape):
    assert_gradients("layer_norm", shape, (1, shape[1]), (1,))


@pytest.mark.parametrize("shape", [(2, 2, 4200), (40, 3, 9), (300, 131, 1)], ids=str)
def test_batch_norm(shape):
    running = np.ones((2, shape[1]))
    assert_gradients("batch_norm", shape, (1, shape[1], 1), (0, 2), *running)


def test_group_norm_with_the_channels_last():
    assert_gradients("group_norm", (2, 150, 40), (1, 1, 40), (1, 2), groups=1, data_format="NLC")
