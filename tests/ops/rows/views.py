"""The ops that add, drop and repeat axes."""

import functools

import numpy as np

from tests.ops.row import ALL, Row, call, dense


def squeeze(x, axis=()):
    listed = {item % x.ndim for item in axis} if axis and x.ndim else range(x.ndim)
    return np.squeeze(x, tuple(i for i in listed if x.shape[i] == 1))


def expand(x, shape=()):
    sizes = [x.shape[i - len(shape)] if size == -1 else size for i, size in enumerate(shape)]
    return np.broadcast_to(x, sizes)


ROWS = [
    Row(
        op="reshape_as",
        dtypes=ALL,
        reference=lambda x, target: x.reshape(target.shape),
        samples=[
            call(dense(2, 6), dense(3, 2, 2)),
            call(dense(6), dense(2, 3, dtype="int8")),
            call(dense(1, 1), dense()),
            call(dense(0, 3), dense(5, 0)),
        ],
        refusals=[call(dense(2, 3), dense(5)).raises("the same number of elements")],
    ),
    Row(
        op="squeeze",
        dtypes=ALL,
        reference=squeeze,
        samples=[
            call(dense(1, 3, 1, 2)),
            call(dense(1, 3, 1, 2), [-2]),
            call(dense(1, 3, 1, 2), [0, 1, 0]),
            call(dense(1, 1)),
            call(dense(), [-1]),
            call(dense(1, 0)),
        ],
        refusals=[
            call(dense(1, 3), [2]).raises("has no axis 2"),
            call(dense(), [1]).raises("has no axis 1"),
        ],
    ),
    Row(
        op="unsqueeze",
        dtypes=ALL,
        reference=lambda x, axis=(): functools.reduce(np.expand_dims, axis, x),
        samples=[
            call(dense(2, 3), [1]),
            call(dense(2, 3), [2, 0, -2]),
            call(dense(2, 3)),
            call(dense(), [0, 0]),
            call(dense(0), [-1]),
        ],
        refusals=[
            call(dense(2, 3), [3]).raises("the new axis must be from -3 to 2"),
            call(dense(2, 3), [0] * 8).raises("at most 9 axes"),
        ],
    ),
    Row(
        op="expand",
        dtypes=ALL,
        reference=expand,
        samples=[
            call(dense(3, 1), [2, -1, 4]),
            call(dense(1, 2, 3), [4, 2, 3]),
            call(dense(), [2, 3]),
            call(dense()),
            call(dense(1, 2), [0, 2]),
        ],
        refusals=[
            call(dense(2), [4]).raises("only a size of 1 can change"),
            call(dense(2), [1]).raises("only a size of 1 can change"),
            call(dense(1, 2), [2]).raises("at least the rank of x"),
            call(dense(2), [-1, 2]).raises("keeps an axis that x lacks"),
            call(dense(2), [-2]).raises("no negative size but -1"),
            call(dense(4), [2**62, 4]).raises("overflows int64"),
        ],
    ),
    Row(
        op="expand_as",
        dtypes=ALL,
        reference=lambda x, y, target_shape=(): expand(x, target_shape if y is None else y.shape),
        samples=[
            call(dense(3, 1), dense(2, 3, 4)),
            call(dense(), dense(2, dtype="bool")),
            call(dense(1), dense(2, 0)),
            call(dense(3), None, [2, 3]),
        ],
        refusals=[call(dense(2, 3), dense(2, 1)).raises("only a size of 1 can change")],
    ),
    Row(
        op="numel",
        dtypes=ALL,
        reference=lambda x: np.array(x.size),
        result_dtype="int64",
        samples=[call(dense(2, 3, 4)), call(dense()), call(dense(5, 0))],
    ),
]
