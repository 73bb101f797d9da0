"""What the rows of convolution and pooling cannot reach: ties, and work that is cut into slices."""

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.running import from_phi, to_phi
from tests.ops.rows.convolution import conv, conv_transpose, patches


@pytest.mark.parametrize(
    ("images", "filter", "groups"),
    [
        ((3, 4, 300, 300), (5, 4, 1, 2), 1),  # Several slices of a batch, of places and of taps.
        ((1, 200, 3, 4), (34, 100, 2, 2), 2),  # Several tasks for a group's inputs.
        ((3, 35, 13, 11), (33, 35, 3, 3), 1),  # Winograd's method on the CPU, both ways.
        ((1, 100, 2, 9), (100, 1, 2, 3), 100),
    ],
)
def test_large_convolutions_of_small_integers_are_exact(images, filter, groups):
    rng = np.random.default_rng(0)
    x, w = (rng.integers(-3, 4, shape).astype("float32") for shape in (images, filter))
    out, pullback = phi.vjp("conv2d", to_phi(x), to_phi(w), paddings=[0, 1], groups=groups)
    out_grad = rng.integers(-3, 4, out.shape).astype("float32")
    x_grad, w_grad = from_phi(pullback(to_phi(out_grad)))

    assert np.array_equal(from_phi(out), conv(x, w, 1, [0, 1], groups=groups))
    assert np.array_equal(x_grad, conv_transpose(out_grad, w, 1, [0, 1], groups=groups))
    read = patches(x, filter[2:], 1, [0, 1], "", 1)
    by_group = (a.reshape(len(a), groups, -1, np.prod(out.shape[2:])) for a in (out_grad, read))
    assert np.array_equal(w_grad, np.einsum("ngop,ngkp->gok", *by_group).reshape(filter))


@pytest.mark.parametrize("special", [np.inf, np.nan, 3e38])
def test_a_large_3x3_convolution_keeps_infinities_and_makes_none(special):
    x, w = np.zeros((1, 32, 16, 16), "float32"), np.full((32, 32, 3, 3), 0.25, "float32")
    x[0, 5, 7, 7:9] = special
    out = from_phi(phi.conv2d(to_phi(x), to_phi(w)))
    assert np.array_equal(out, conv(x.astype("float64"), w), equal_nan=True)


def test_the_first_of_tied_maxima_gets_the_gradient():
    x = np.array([[[[0, 7, 7], [7, 7, 0]]]], "float32")
    _, pullback = phi.vjp("pool2d", to_phi(x), [2, 2])
    (grad,) = from_phi(pullback(to_phi(np.array([[[[1, 10]]]], "float32"))))
    assert grad.tolist() == [[[[0, 11, 0], [0, 0, 0]]]]


@pytest.mark.parametrize("data_format", ["NCHW", "NHWC"])
def test_the_gradient_of_maxima_in_many_channels_and_slices(data_format):
    x = np.random.default_rng(0).permutation(3 * 40 * 96 * 96).astype("float32")
    blocks = x.reshape(3, 40, 48, 2, 48, 2)
    wanted = blocks == blocks.max((3, 5), keepdims=True)
    order = (0, 2, 3, 1) if data_format == "NHWC" else (0, 1, 2, 3)
    x, wanted = (a.reshape(3, 40, 96, 96).transpose(order) for a in (x, wanted))
    out, pullback = phi.vjp("pool2d", to_phi(x), [2], [2], data_format=data_format)
    assert np.array_equal(from_phi(pullback(out))[0], x * wanted)
