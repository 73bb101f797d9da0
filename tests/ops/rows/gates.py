"""Activations that combine several elements."""

import numpy as np
from scipy.special import expit

from tests.ops.row import FLOATING, Row, call, data, dense


def swiglu(x, y=None):
    gate, value = np.split(x, 2, -1) if y is None else (x, y)
    return gate * expit(gate) * value


def maxout(x, groups, axis=1):
    last = np.moveaxis(x, axis, -1)
    grouped = last.reshape(*last.shape[:-1], last.shape[-1] // groups, groups)
    return np.moveaxis(grouped.max(-1), -1, axis)


ROWS = [
    Row(
        op="swiglu",
        reference=swiglu,
        dtypes=FLOATING,
        ulps=6,  # The sigmoid's 4, and two products.
        samples=[
            call(dense(3, 15), dense(3, 15)),
            call(dense(3, 10)),
            call(dense(2, 80)),
            call(dense(), dense()).only("float32"),
            call(dense(2, 0)).only("float32"),
            call(data([-1000, 1000]), data([3, 3])).gives([0, 3000]).only("float32"),
        ],
        large=[call(dense(33, 1002)), call(dense(20_001), dense(20_001))],
        refusals=[
            call(dense(2, 3)).raises("without y, the last size of x must be even"),
            call(dense(2, 3), dense(2, 1)).raises("y must have the shape of x"),
            call(dense()).raises("x must have rank 1 or more"),
        ],
    ),
    Row(
        op="maxout",
        reference=maxout,
        dtypes=FLOATING,
        samples=[
            call(dense(2, 6, 2, 2), 3),
            call(dense(2, 1, 2, 4), 2, -1).only("float32"),
            call(dense(2, 3), 1).only("float32"),
            call(dense(0, 4), 2).only("float32"),
        ],
        refusals=[
            call(dense(2, 5), 2).raises("groups must divide the size along axis"),
            call(dense(2, 4), 0).raises("groups is 0 and must be at least 1"),
            call(dense(), 1).raises("x must have rank 1 or more"),
        ],
    ),
]
