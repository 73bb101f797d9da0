"""The losses, but for the one that is built on softmax."""

import numpy as np
from scipy.special import huber, log_expit

from tests.ops.row import FLOATING, INDEX, NUMERIC, REAL, Row, call, data, dense, index

WIDE = ("float32", "float64")


def reduced(loss, reduction):
    if reduction == "none":
        return loss
    counts = {"sum": 1, "mean": loss.size, "batchmean": len(np.atleast_1d(loss))}
    return loss.sum() / np.float64(counts[reduction])


def bce_loss(input, label):
    logs = np.maximum(np.log(input), -100), np.maximum(np.log1p(-input), -100)
    return -(label * logs[0] + (1 - label) * logs[1])


def log_loss(input, label, epsilon=1e-4):
    return -label * np.log(input + epsilon) - (1 - label) * np.log(1 - input + epsilon)


def sigmoid_cross_entropy(x, label, pos_weight=1, normalize=False, ignore_index=-100):
    counted = np.broadcast_to(label != ignore_index, np.broadcast(x, label).shape)
    loss = np.where(counted, (1 - label) * x - pos_weight * log_expit(x), 0)
    return loss / max(counted.sum(), 1) if normalize else loss


def kldiv_loss(x, label, reduction="mean", log_target=False):
    plain = np.where(label <= 0, 0, label * (np.log(label) - x))
    return reduced(np.exp(label) * (label - x) if log_target else plain, reduction)


def nll_loss(input, label, weight=None, ignore_index=-100, reduction="mean"):
    counted = label != ignore_index
    classes = np.where(counted, label, 0)
    weights = np.where(counted, 1.0 if weight is None else weight[classes], 0)
    picked = np.take_along_axis(input, classes[:, None], 1)[:, 0]
    loss, total = np.where(counted, -weights * picked, 0), weights.sum()
    return loss.sum() / (total or 1) if reduction == "mean" else reduced(loss, reduction), total


def label_smooth(label, prior_dist=None, epsilon=0.0):
    prior = np.ones(label.shape[-1]) / label.shape[-1] if prior_dist is None else prior_dist
    return (1 - epsilon) * label + epsilon * prior


def chances(*shape):
    return dense(*shape, low=0.1, high=0.9)


def logs(*shape):
    return dense(*shape, high=0)


def pairs(first, second, *attributes):
    shapes = [((3, 15), (3, 15)), ((2, 3), (3,)), ((), ()), ((0, 2), (0, 2))]
    return [call(first(*a), second(*b), *attributes) for a, b in shapes]


def promoting(first, *samples):
    """For a formula with a number, which names no dtype but the promoted one when it refuses."""
    return {
        "dtypes": ("bool", *REAL),
        "result_dtype": lambda dtype: "float64" if dtype == "float64" else "float32",
        "samples": [
            call(first, data([0.25, 0.5], "float32")),
            *(sample.only(WIDE) for sample in samples),
        ],
    }


def error_row(op, error):
    return Row(
        op=op,
        reference=lambda input, label, reduction="mean": reduced(error(input - label), reduction),
        dtypes=FLOATING,
        ulps=4,
        samples=[
            *pairs(dense, dense),
            call(dense(2, 3), dense(2, 3), "sum"),
            call(dense(2, 3), dense(2, 1), "none"),
        ],
        refusals=[
            call(dense(2), dense(2), "max").raises("reduction is 'max' and must be none, sum or"),
            call(dense(2), dense(3)).raises("broadcast"),
        ],
    )


ROWS = [
    error_row("mse_loss", np.square),
    error_row("l1_loss", np.abs),
    Row(
        op="huber_loss",
        reference=lambda input, label, delta=1.0: huber(delta, input - label),
        ulps=4,
        **promoting(dense(2), *pairs(dense, dense), call(dense(9), dense(9), 2.5)),
    ),
    Row(
        op="hinge_loss",
        reference=lambda logits, labels: np.maximum(1 - logits * (2 * labels - 1), 0),
        dtypes=WIDE,
        ulps=2,
        floor=4,  # The product, of up to 4, cancels against 1.
        samples=[*pairs(dense, chances), call(data([3, 3]), data([1, 0])).gives([0, 4])],
    ),
    Row(
        op="log_loss",
        reference=log_loss,
        ulps=6,
        floor=1,  # A logarithm near 0 has the error of its rounded argument.
        **promoting(chances(2), *pairs(chances, chances, 0.01)),
    ),
    Row(
        op="bce_loss",
        reference=bce_loss,
        dtypes=WIDE,
        ulps=6,
        samples=[
            *pairs(chances, chances),
            call(data([0, 1, 0, 1]), data([1, 0, 0, 1])).gives([100, 100, 0, 0]),
            call(data([-1, 2]), data([0, 1])).gives([np.nan, np.nan]),
        ],
    ),
    Row(
        op="sigmoid_cross_entropy_with_logits",
        reference=sigmoid_cross_entropy,
        ulps=8,
        floor=1,  # The two terms of the reference cancel.
        finite_because="the reference's two terms are both infinite where x is -inf",
        **promoting(
            dense(2),
            *pairs(dense, chances),
            call(dense(2, 3), chances(2, 3), dense(3, low=1, high=2), True),
            call(dense(4), data([1, -1, 0, -1], "int64"), normalize=True, ignore_index=-1),
            call(dense(2), data([-100, -100], "int64"), normalize=True),
            call(data([0, 0]), data([0, 1])),
            call(data([-1000, 1000, 1000]), data([1, 0, 1])).gives([1000, 1000, 0]),
            call(data([-50]), data([0])).gives([np.exp(-50)]),
        ),
    ),
    Row(
        op="kldiv_loss",
        reference=kldiv_loss,
        dtypes=WIDE,
        ulps=8,
        floor=1,  # The two logarithms cancel.
        samples=[
            *pairs(logs, chances),
            call(logs(2, 3), chances(2, 3), "batchmean"),
            call(logs(2, 3), logs(2, 3), "sum", True),
            call(logs(9), dense(9, low=-1, high=1), "none"),
            call(data([-np.inf, -1]), data([0, 1]), "none").gives([0, 1]),
        ],
        refusals=[call(dense(2), dense(2), "max").raises("must be none, sum, mean or batchmean")],
    ),
    Row(
        op="nll_loss",
        reference=nll_loss,
        dtypes=WIDE,
        ulps=4,
        constants=["weight"],
        samples=[
            call(logs(5, 4), index(5, below=4)),
            call(logs(2, 3, 2, 2), index(2, 2, 2, below=3), chances(3), 1),
            call(logs(3, 4), data([1, -100, 3], INDEX), chances(4), reduction="none"),
            call(logs(3, 4), index(3, below=4), reduction="sum"),
            call(logs(1, 2), data([-100], INDEX)),
            call(logs(0, 2), index(0, below=2)),
        ],
        large=[call(logs(9000, 3), index(9000, below=3), chances(3))],
        refusals=[
            call(logs(2, 3), data([0, 3], INDEX)).raises("element 1 of label is 3"),
            call(logs(2, 3), data([-1, 0], INDEX)).raises("it must be from 0 to 2"),
            call(logs(2, 3), index(2, 1, below=3)).raises("the shape of input without axis 1"),
            call(logs(2, 3), index(2, below=3), dense(2)).raises("an element for each class"),
            call(logs(2, 3), index(2, below=3), reduction="max").raises("reduction is 'max'"),
            call(logs(), index(below=1)).raises("input must have rank 2 or more"),
        ],
    ),
    Row(
        op="label_smooth",
        reference=label_smooth,
        dtypes=FLOATING,
        ulps=2,
        samples=[
            call(chances(3, 5), epsilon=0.25),
            call(chances(2, 2, 3), chances(1, 3), 0.1),
            call(chances(4, 1), chances(1), 0.5).only("float32"),
            call(chances(0, 3)).only("float32"),
        ],
        refusals=[
            call(chances(2, 3), chances(2, 3), 0.1).raises("prior_dist must be one row"),
            call(chances(2, 3), epsilon=2).raises("epsilon is 2 and must be from 0 to 1"),
            call(chances()).raises("label must have rank 1 or more"),
        ],
    ),
    Row(
        op="identity_loss",
        reference=lambda x, reduction=1: reduced(x, ("sum", "mean", "none")[reduction]),
        dtypes=NUMERIC,
        ulps=4,
        sums=True,
        samples=[
            call(data([[1, 2], [3, 6]])),
            call(dense(2, 3), 0).only(FLOATING),
            call(dense(2, 3), 2),
            call(dense()).only("float32"),
            call(dense(0, 2), 0).only("float32"),
        ],
        refusals=[call(dense(2), 3).raises("reduction is 3 and must be 0, 1 or 2")],
    ),
]
