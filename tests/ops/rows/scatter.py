"""Slices at an index along one axis, or at tuples of indices."""

import numpy as np

from tests.ops.row import ALL, INDEX, Row, call, data, dense, index
from tests.ops.scatters import BOOL_OR_REAL, SOME, reduce_into

SUMS = {"dtypes": BOOL_OR_REAL, "ulps": 4, "sums": True}


def mask(values):
    return data(values, "bool")


def tuples_of(index):
    """With a first axis of size 1 before those of x, a tuple may be empty."""
    return (np.zeros(index.shape[:-1], int), *np.moveaxis(index, -1, 0))


def scatter_nd_add(x, index, updates):
    result = x[np.newaxis].copy()
    np.add.at(result, tuples_of(index), updates)
    return result[0]


def scatter(x, index, updates, overwrite=True):
    rows = updates.reshape(index.size, *x.shape[1:])
    return reduce_into(x, index, rows, "assign" if overwrite else "add")


def index_add(x, index, add_value, axis=0):
    result = x.copy()
    np.add.at(np.moveaxis(result, axis, 0), index, np.moveaxis(add_value, axis, 0))
    return result


def index_put(x, indices, value, accumulate=False):
    places = np.arange(x.size).reshape(x.shape)[tuple(indices)]
    values = np.broadcast_to(value, places.shape).ravel()
    reduce = "add" if accumulate else "assign"
    return reduce_into(x.ravel(), places, values, reduce, accumulate).reshape(x.shape)


ROWS = [
    Row(
        op="gather_nd",
        dtypes=ALL,
        reference=lambda x, index: x[np.newaxis][tuples_of(index)],
        samples=[
            call(dense(3, 4, 2), index(5, 2, low=-3, below=3)),
            call(dense(3, 4), index(2, 3, 1, below=3)).only("float32"),
            call(dense(3, 4), index(2, below=3)).only("float32"),
            call(dense(2, 2), index(3, 0, below=1)).only("float32"),
            call(dense(3, 2), index(0, 2, below=1)).only("float32"),
        ],
        large=[call(dense(20, 30, 3), index(9000, 2, below=20))],
        refusals=[
            call(dense(3, 4), data([[0, 0], [2, -5]], INDEX)).raises(
                "index tuple 1 has -5 for axis 1 of x, which has size 4"
            ),
            call(dense(0, 4), data([[0]], INDEX)).raises("which has size 0"),
            call(dense(3), index(1, 2, below=1)).raises("must be at most the rank of x"),
            call(dense(3), index(below=1)).raises("index must have rank 1 or more"),
        ],
    ),
    Row(
        op="scatter_nd_add",
        reference=scatter_nd_add,
        **SUMS,
        samples=[
            call(dense(2, 3, 8), index(7, 2, low=-2, below=2), dense(7, 8)),
            call(dense(3, 2), index(2, 4, 2, below=2), dense(2, 4)).only(SOME),
            call(dense(3, 2), index(2, below=2), dense()).only("float32"),
            call(dense(2), index(3, 0, below=1), dense(3, 2)).only("float32"),
        ],
        refusals=[
            call(dense(3), data([[3]], INDEX), dense(1)).raises("index tuple 0 has 3 for axis 0"),
            call(dense(3, 2), index(4, 1, below=3), dense(4, 3)).raises("updates must have a"),
            call(dense(3, 2), index(4, 1, below=3), dense(4)).raises("updates must have a"),
        ],
    ),
    Row(
        op="scatter",
        reference=scatter,
        **SUMS,
        samples=[
            call(dense(4, 3), index(6, low=-3, below=3), dense(6, 3)),
            call(dense(4, 8), index(6, 1, below=3), dense(6, 8), False).only(SOME, "bool"),
            call(dense(4, 32), index(6, below=3), dense(6, 32)).only("float32"),
            call(dense(4), index(6, below=3), dense(6), False).only("float32"),
            call(dense(3), index(below=3), dense()).only("float32"),
            call(dense(3, 2), index(0, below=3), dense(0, 2)).only("float32"),
        ],
        large=[call(dense(300, 40), index(1500, below=300), dense(1500, 40))],
        refusals=[
            call(dense(3), data([0, 3], INDEX), dense(2)).raises("element 1 of index is 3"),
            call(dense(3, 0), data([3], INDEX), dense(1, 0)).raises("element 0 of index is 3"),
            call(dense(3), index(1, below=3), dense(2)).raises("a row of x for each index"),
        ],
    ),
    Row(
        op="index_add",
        reference=index_add,
        **SUMS,
        samples=[
            call(dense(4, 5), index(6, low=-4, below=4), dense(6, 5)),
            call(dense(2, 3, 2), index(5, below=3), dense(2, 5, 2), 1).only(SOME),
            call(dense(2, 40), data([7, 7], INDEX), dense(2, 2), axis=-1).only("float32"),
            call(dense(2, 260), index(40, below=2), dense(40, 260)).only("float32", "bfloat16"),
            call(dense(3, 0), index(2, below=3), dense(2, 0)).only("float32"),
            call(data([0]), data([0] * 1001, INDEX), data([2**24] + [1] * 1000))
            .only("float32")
            .gives([2**24 + 1000]),
            call(data([0]), data([0] * 3000, INDEX), data([1] * 3000))
            .only("float16")
            .gives([3000]),
        ],
        large=[
            call(dense(100, 24), index(2000, below=100), dense(2000, 24)),
            call(dense(12, 50), index(1000, below=50), dense(12, 1000), 1),
        ],
        refusals=[
            call(dense(2, 3), data([-4], INDEX), dense(2, 1), 1).raises("axis 1 of x has size 3"),
            call(dense(3, 2), index(2, below=3), dense(2)).raises("a slice of x for each index"),
            call(dense(), index(1, below=1), dense(1)).raises("has no axis 0"),
        ],
    ),
    Row(
        op="index_put",
        reference=index_put,
        **SUMS,
        samples=[
            call(dense(3, 4), [index(7, low=-3, below=3), index(7, below=2)], dense(7)),
            call(dense(3, 4, 2), [index(2, 1, below=3), index(3, below=2)], dense(3, 1), True).only(
                SOME
            ),
            call(dense(3, 4), [index(5, below=3)], dense(4)).only("float32"),
            call(dense(2, 3), [mask([[1, 0, 1], [0, 0, 1]])], dense()).only("float32"),
            call(dense(3, 4), [mask([1, 0, 1]), index(2, below=4)], dense(2)).only("float32"),
            call(dense(2, 2), [mask([[0, 0], [0, 0]])], dense(1)).only("float32"),
            call(dense(3, 2), [index(0, below=3)], dense(0, 2)).only("float32"),
        ],
        refusals=[
            call(dense(3, 2), [data([0], INDEX), data([2], INDEX)], dense()).raises(
                "index tuple 0 has 2 for axis 1"
            ),
            call(dense(3), [index(2, below=3)], dense(3)).raises("value must broadcast to [2]"),
            call(dense(3), [mask([1, 1, 0])], dense(3)).raises("value must broadcast to [2]"),
            call(dense(3), [mask([1, 1])], dense()).raises(
                "a mask must have the sizes of its axes"
            ),
            call(dense(3), [index(1, below=3)] * 2, dense()).raises("more axes than x has"),
            call(dense(3), [dense(1)], dense()).raises("indices must be int32 or int64"),
            call(dense(3), [], dense()).raises("indices must hold at least one tensor"),
        ],
    ),
]
