"""The ops that give an element several places."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tests.ops.row import ALL, INDEX, Row, call, data, dense


def tensor_unfold(x, axis, size, step):
    windows = sliding_window_view(x, size, axis)
    return np.take(windows, range(0, x.shape[axis] - size + 1, step), axis % x.ndim)


ROWS = [
    Row(
        op="tile",
        dtypes=ALL,
        reference=lambda x, repeat_times=(): np.tile(x, repeat_times),
        samples=[
            call(dense(2, 3), [2, 2]),
            call(dense(2, 1, 3), [3, 1]),
            call(dense(3), [2, 1, 2]),
            call(dense()),
            call(dense(2, 3), [0, 2]),
            call(dense(2, 1, 2, 1, 1, 2), [2] * 6).only("float64", "uint8"),
        ],
        large=[call(dense(501, 3), [8, 17])],
        refusals=[
            call(dense(2), [-1]).raises("may hold no negative number"),
            call(dense(2), [1] * 10).raises("at most 9 axes"),
            call(dense(4), [2**62]).raises("overflows int64"),
        ],
    ),
    Row(
        op="repeat_interleave",
        dtypes=ALL,
        reference=lambda x, repeats, axis=0: np.repeat(x, repeats, axis),
        samples=[
            call(dense(2, 3), 2),
            call(dense(2, 3), 3, -1),
            call(dense(2, 2, 2), 1, 1),
            call(dense(3), 0),
        ],
        large=[call(dense(30001), 3), call(dense(30001), 2)],
        refusals=[
            call(dense(), 2).raises("has no axis 0"),
            call(dense(2), -1).raises("repeats is -1 and must not be negative"),
        ],
    ),
    Row(
        op="repeat_interleave_with_tensor_index",
        dtypes=ALL,
        reference=lambda x, repeats, axis=0: np.repeat(x, repeats, axis),
        open_because="the repeats add up to a size",
        samples=[
            call(dense(3, 2), data([2, 0, 3], INDEX)),
            call(dense(2, 2), data([1, 4], INDEX), -1),
            call(dense(2), data([0, 0], INDEX)),
            call(dense(0, 2), data([], INDEX)),
        ],
        refusals=[
            call(dense(), data([1], INDEX)).raises("has no axis 0"),
            call(dense(2), data([1], INDEX)).raises("a number for each slice of x"),
            call(dense(2), data([3, -1], INDEX)).raises("element 1 of repeats is -1"),
            call(dense(2), data([2**62, 2**62], "int64")).raises("overflows int64"),
            call(dense(2), dense(2)).raises("repeats must be int32 or int64"),
        ],
    ),
    Row(
        op="broadcast_tensors",
        dtypes=ALL,
        reference=lambda tensors: list(np.broadcast_arrays(*tensors)),
        samples=[
            call([dense(2, 1), dense(3), dense()]),
            call([dense(1, 2), dense(0, 1)]),
            call([dense()]),
        ],
        refusals=[call([dense(2), dense(3)]).raises("do not broadcast")],
    ),
    Row(
        op="meshgrid",
        dtypes=ALL,
        reference=lambda inputs: list(np.meshgrid(*inputs, indexing="ij")),
        samples=[
            call([dense(2), dense(3)]),
            call([dense(2), dense(), dense(4)]),
            call([dense(0), dense(2)]),
            call([dense(3)]),
        ],
        refusals=[
            call([dense(2, 2)]).raises("must have rank 0 or 1"),
            call([dense(2), dense(2, dtype="int8")]).raises("must have one dtype"),
            call([dense(1)] * 10).raises("at most 9 axes"),
        ],
    ),
    Row(
        op="tensor_unfold",
        dtypes=ALL,
        reference=tensor_unfold,
        samples=[
            call(dense(9), 0, 3, 1),
            call(dense(2, 12, 3), -2, 5, 2),
            call(dense(8, 2), 0, 2, 3),
            call(dense(4), 0, 3, 2**63 - 1),
            call(dense(3), 0, 0, 2),
        ],
        refusals=[
            call(dense(), 0, 1, 1).raises("has no axis 0"),
            call(dense(3), 0, 4, 1).raises("size must not exceed"),
            call(dense(3), 0, -1, 1).raises("size is -1"),
            call(dense(3), 0, 1, 0).raises("step is 0 and must be positive"),
        ],
    ),
]
