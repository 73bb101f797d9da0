"""A transformer block and a residual network, each recorded with its gradients and run as one plan.

The reference is the same network in NumPy, and its gradients are central differences of that.
"""

from typing import ClassVar

import numpy as np
import pytest
import scipy.special
from numpy.lib.stride_tricks import sliding_window_view

import phiops as phi

BATCH, LENGTH, HEADS, WIDTH, WORDS = 2, 5, 2, 8, 7
RNG = np.random.default_rng(0)
TOKENS, NEXT_TOKENS = RNG.integers(0, WORDS, (2, BATCH, LENGTH))
CLASSES = np.array([2, 0, 1])


def cross_entropy(scores, labels):
    picked = np.take_along_axis(scipy.special.log_softmax(scores, -1), labels[..., None], -1)
    return -picked.mean()


def standardised(x, axes):
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + 1e-5)


class Transformer:
    shapes: ClassVar = {
        "table": (WORDS, WIDTH),
        **dict.fromkeys(("query", "key", "value", "merge"), (WIDTH, WIDTH)),
        **dict.fromkeys(("scale", "shift", "second_scale"), (WIDTH,)),
        **{"up": (WIDTH, 12), "up_bias": (12,), "down": (12, WIDTH)},
    }

    @staticmethod
    def loss(w):
        x = phi.embedding(TOKENS, w["table"])
        normed = phi.layer_norm(x, w["scale"], w["shift"], begin_norm_axis=2)
        query, key, value = (
            phi.reshape(normed @ w[name], [BATCH, LENGTH, HEADS, -1])
            for name in ("query", "key", "value")
        )
        heads = phi.scaled_dot_product_attention(query, key, value, is_causal=True)
        x = x + phi.reshape(heads, [BATCH, LENGTH, WIDTH]) @ w["merge"]
        normed = phi.layer_norm(x, w["second_scale"], begin_norm_axis=2)
        x = x + phi.gelu(phi.linear(normed, w["up"], w["up_bias"])) @ w["down"]
        scores = phi.matmul(x, w["table"], transpose_y=True)
        return phi.mean(phi.cross_entropy_with_softmax(scores, NEXT_TOKENS[..., None])[1])

    @staticmethod
    def reference(w):
        x = w["table"][TOKENS]
        normed = standardised(x, -1) * w["scale"] + w["shift"]
        query, key, value = (
            (normed @ w[name]).reshape(BATCH, LENGTH, HEADS, -1)
            for name in ("query", "key", "value")
        )
        likeness = np.einsum("bihd,bjhd->bhij", query, key) / np.sqrt(WIDTH / HEADS)
        weights = scipy.special.softmax(np.where(np.tri(LENGTH), likeness, -np.inf), -1)
        x = x + np.einsum("bhij,bjhd->bihd", weights, value).reshape(x.shape) @ w["merge"]
        hidden = standardised(x, -1) * w["second_scale"] @ w["up"] + w["up_bias"]
        x = x + hidden * scipy.special.ndtr(hidden) @ w["down"]
        return cross_entropy(x @ w["table"].T, NEXT_TOKENS)


class Residual:
    shapes: ClassVar = {
        "images": (3, 2, 8, 8),
        **{"stem": (4, 2, 3, 3), "first": (6, 4, 3, 3), "second": (6, 6, 3, 3)},
        **{"shortcut": (6, 4, 1, 1), "scale": (6,), "shift": (6,), "head": (6, 3)},
    }

    @staticmethod
    def loss(w):
        x = phi.pool2d(
            phi.relu(phi.conv2d(w["images"], w["stem"], paddings=[1, 1])), [2, 2], [2, 2]
        )
        y = phi.conv2d(x, w["first"], strides=[2, 2], paddings=[1, 1])
        running = (phi.zeros([6], x.dtype), phi.ones([6], x.dtype))
        y = phi.relu(phi.batch_norm(y, *running, w["scale"], w["shift"])[0])
        y = phi.conv2d(y, w["second"], paddings=[1, 1])
        x = phi.relu(y + phi.conv2d(x, w["shortcut"], strides=[2, 2]))
        pooled = phi.pool2d(x, [1, 1], pooling_type="avg", adaptive=True)
        scores = phi.reshape(pooled, [3, 6]) @ w["head"]
        return phi.mean(phi.cross_entropy_with_softmax(scores, CLASSES[:, None])[1])

    @staticmethod
    def reference(w):
        def convolve(x, kernel, stride=1):
            margin = kernel.shape[-1] // 2
            padded = np.pad(x, [(0, 0), (0, 0), (margin, margin), (margin, margin)])
            windows = sliding_window_view(padded, kernel.shape[2:], (2, 3))
            return np.einsum("nchwij,ocij->nohw", windows[:, :, ::stride, ::stride], kernel)

        x = np.maximum(convolve(w["images"], w["stem"]), 0).reshape(3, 4, 4, 2, 4, 2).max((3, 5))
        y = standardised(convolve(x, w["first"], 2), (0, 2, 3))
        y = np.maximum(y * w["scale"][:, None, None] + w["shift"][:, None, None], 0)
        x = np.maximum(convolve(y, w["second"]) + convolve(x, w["shortcut"], 2), 0)
        return cross_entropy(x.mean((2, 3)) @ w["head"], CLASSES)


def central_differences(function, weights, name, step=1e-6):
    slopes = np.empty_like(weights[name])
    for index in np.ndindex(slopes.shape):
        shift = np.zeros_like(slopes)
        shift[index] = step
        above, below = (function(weights | {name: weights[name] + s}) for s in (shift, -shift))
        slopes[index] = (above - below) / (2 * step)
    return slopes


@pytest.mark.parametrize("network", [Transformer, Residual])
def test_the_loss_and_every_gradient(network):
    rng = np.random.default_rng(1)
    weights = {
        name: rng.normal(0, 0.4, shape).astype("f4").astype("f8")
        for name, shape in network.shapes.items()
    }
    expected = [network.reference(weights)]
    expected += (central_differences(network.reference, weights, name) for name in weights)
    for dtype, tolerance in (("float64", 1e-7), ("float32", 1e-4)):
        tensors = {name: phi.asarray(array.astype(dtype)) for name, array in weights.items()}
        program = phi.Program()
        with program:
            loss = network.loss(tensors)
            gradients = program.gradients(loss, list(tensors.values()))
        results = program.compile([loss, *gradients]).run({})
        for name, result, wanted in zip(["loss", *weights], results, expected, strict=True):
            assert np.abs(wanted).max() > 1e-3, name
            np.testing.assert_allclose(
                result.numpy(), wanted, rtol=0, atol=tolerance * np.abs(wanted).max(), err_msg=name
            )
