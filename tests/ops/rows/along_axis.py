"""Indices that have an element for each element that is read or written."""

import numpy as np

from tests.ops.row import ALL, INDEX, Row, call, data, dense, index
from tests.ops.scatters import BOOL_OR_REAL, SOME, reduce_into


def take_along_axis(arr, indices, axis):
    places = list(np.indices(indices.shape))
    places[axis] = indices
    return arr[tuple(places)]


def put_along_axis(arr, indices, values, axis, reduce="assign", include_self=True):
    places = take_along_axis(np.arange(arr.size).reshape(arr.shape), indices, axis)
    values = np.broadcast_to(values, indices.shape).ravel()
    reduce = reduce.replace("multiply", "mul")
    return reduce_into(arr.ravel(), places, values, reduce, include_self).reshape(arr.shape)


def multiplex(inputs, index):
    return np.stack(inputs)[index.ravel(), np.arange(len(index))]


def put(reduce, include_self=True):
    near_1 = {"low": -2, "high": 2, "nonzero": True}
    given = dense(2, 4, **near_1), index(2, 5, below=3), dense(2, 5, **near_1)
    return call(*given, 1, reduce, include_self)


ROWS = [
    Row(
        op="take_along_axis",
        dtypes=ALL,
        reference=take_along_axis,
        samples=[
            call(dense(3, 4), index(3, 6, low=-4, below=4), 1),
            call(dense(3, 4), index(5, 4, below=3), 0).only("float32"),
            call(dense(3, 4, 5), index(2, 6, 3, below=4), -2).only("float32"),
            call(dense(2, 3, 4), index(2, 2, 5, below=4), 2).only("float32"),
            call(dense(2, 30), index(2, 1, below=30), 1).only("float32"),
            call(dense(3, 0), index(3, 0, below=1), 1).only("float32"),
        ],
        large=[call(dense(7, 30, 50), index(7, 29, 70, below=50), 2)],
        refusals=[
            call(dense(2, 3), data([[0], [3]], INDEX), 1).raises("element 1 of the index is 3"),
            call(dense(3), data([-4], INDEX), 0).raises("an index must be in [-3, 3)"),
            call(dense(1, 0), data([[0]], INDEX), 1).raises("the axis has size 0"),
            call(dense(2, 3), index(3, 1, below=3), 1).raises("no larger than arr"),
            call(dense(2, 3), index(2, below=3), 1).raises("indices must have rank 2"),
            call(dense(), index(below=1), 0).raises("has no axis 0"),
        ],
    ),
    Row(
        op="index_sample",
        dtypes=ALL,
        reference=lambda x, index: np.take_along_axis(x, index, 1),
        samples=[
            call(dense(3, 4), index(3, 5, below=4)),
            call(dense(0, 4), index(0, 2, below=4)).only("float32"),
        ],
        refusals=[
            call(dense(1, 3), data([[3]], INDEX)).raises("element 0 of the index is 3"),
            call(dense(2, 3), index(1, 1, below=3)).raises("index must have as many rows as x"),
            call(dense(), index(1, 1, below=3)).raises("x must have rank 2"),
        ],
    ),
    Row(
        op="put_along_axis",
        dtypes=BOOL_OR_REAL,
        reference=put_along_axis,
        ulps=4,
        sums=True,
        floor=1,
        samples=[
            put("assign"),
            *(put(reduce).only(SOME) for reduce in ("add", "mul", "mean", "amax")),
            *(put(reduce, False).only("float32") for reduce in ("add", "multiply", "mean")),
            put("amin", False).only("float32", "int64"),
            call(dense(3, 4, 3), index(2, 3, 2, low=-3, below=3), dense(2), -1).only("float32"),
            call(dense(3, 2), index(4, 2, below=3), dense(), 0, "add").only("float32"),
            call(dense(40), data([3, 3], INDEX), dense(2), 0, "amax", False).only("float32"),
            call(dense(2, 3), index(2, 0, below=3), dense(2, 0), 1, "mean").only("float32"),
            # Products with one factor that is 0, and with two.
            call(data([2, 0, 0]), data([0, 0, 1, 2], INDEX), data([0, 3, 5, 0]), 0, "mul").only(
                "float64"
            ),
        ],
        large=[
            call(dense(6, 10, 9), index(6, 9, 200, below=9), dense(6, 9, 200), 2, reduce)
            for reduce in ("assign", "add")
        ],
        refusals=[
            call(dense(3), data([3], INDEX), dense(1), 0).raises("element 0 of the index is 3"),
            call(dense(3), data([-4], INDEX), dense(1), 0, "mean").raises("must be in [-3, 3)"),
            call(dense(3), index(2, below=3), dense(3), 0).raises("values must broadcast to [2]"),
            put("max").raises('reduce is "max" and must be "assign"'),
        ],
    ),
    Row(
        op="multiplex",
        dtypes=ALL,
        reference=multiplex,
        samples=[
            call([dense(4, 2), dense(4, 2), dense(4, 2)], index(4, 1, below=3)),
            call([dense(4), dense(4)], index(3, below=2)).only("float32"),
            call([dense(2, 0)], index(2, below=1)).only("float32"),
        ],
        refusals=[
            call([dense(2), dense(2)], data([0, -1], INDEX)).raises("an input, in [0, 2)"),
            call([dense(2), dense(3)], index(2, below=2)).raises("the inputs must have one shape"),
            call([dense(2)], index(3, below=1)).raises("no more rows than an input"),
            call([dense()], index(1, below=1)).raises("inputs must have rank 1 or more"),
        ],
    ),
]
