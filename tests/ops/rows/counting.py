"""Distinct items, and how often values occur."""

import numpy as np

from tests.ops.row import DTYPE, FLOATING, INDEX, REAL, Row, call, data, dense, index

NAN, INF = float("nan"), float("inf")
OPEN = "the values decide how many results there are"
SLICES = [[3, 1, 3], [1, 2, 1], [3, 1, 3], [3, 1, 3], [3, 0, 3]]


def asked(results, flags):
    return results[0], *(y if flag else None for y, flag in zip(results[1:], flags, strict=True))


def unique(x, first=False, inverse=False, counts=False, axis=(), dtype="int64"):
    items, along = (x, axis[0]) if axis else (x.ravel(), None)
    results = np.unique(items, True, True, True, along, equal_nan=False)
    return asked(results, (first, inverse, counts))


def unique_consecutive(x, inverse=False, counts=False, axis=(), dtype="int64"):
    items, along = (x, axis[0]) if axis else (x.ravel(), 0)
    slices = np.moveaxis(items, along, 0)
    is_new = [i == 0 or np.any(slices[i] != slices[i - 1]) for i in range(len(slices))]
    starts = np.flatnonzero(is_new)
    results = items.take(starts, along), np.cumsum(is_new) - 1, np.diff([*starts, len(slices)])
    return asked(results, (inverse, counts))


def histogram(x, weight=None, bins=100, min=0, max=0, density=False):
    if min == max and x.size:
        min, max = x.min(), x.max()
    limits = (min - 1, max + 1) if min == max else (min, max)
    return np.histogram(x, bins, limits, density, weight)[0]


def indexed(count, dtype="int64"):
    return (DTYPE, *[dtype] * count)


def bad_requests():
    return [
        call(dense(2, 3), axis=[2]).raises("axis 2"),
        call(dense(2, 3), axis=[0, 1]).raises("may list one at most"),
        call(dense(2, 3), dtype="float32").raises("dtype must be int32 or int64"),
    ]


ROWS = [
    Row(
        op="unique",
        reference=unique,
        dtypes=REAL,
        result_dtype=indexed(3),
        open_because=OPEN,
        samples=[
            call(dense(4, 6), True, True, True),
            call(data(SLICES)),
            call(data(SLICES), True, True, True, [0], "int32").typed(indexed(3, "int32")),
            call(data([SLICES, SLICES]), False, True, False, [-1]),
            call(data([NAN, 0.0, NAN, -0.0]), True, True, True).only(FLOATING),
            call(dense(), True, True, True),
            call(dense(0, 2), True, True, True),
            call(dense(0, 2), True, True, True, [0]),
        ],
        large=[
            call(dense(40_003, low=-900, high=900), True, True, True).only("int64"),
            call(dense(3000, 3), True, True, True, [0]).only("int8"),
        ],
        refusals=bad_requests(),
    ),
    Row(
        op="unique_consecutive",
        reference=unique_consecutive,
        dtypes=REAL,
        result_dtype=indexed(2),
        open_because=OPEN,
        samples=[
            call(dense(4, 6, low=0, high=2), True, True),
            call(data(SLICES)),
            call(data(SLICES), True, True, [0], "int32").typed(indexed(2, "int32")),
            call(data([NAN, NAN, 0.0, -0.0]), False, True).only(FLOATING),
            call(dense(), True, True),
            call(dense(0, 2), True, True),
            call(dense(3, 0), True, True, [0]),
        ],
        large=[call(dense(9001, low=0, high=1), True, True).only("int32")],
        refusals=bad_requests(),
    ),
    Row(
        op="bincount",
        reference=lambda x, weights=None, minlength=0: np.bincount(x, weights, minlength),
        dtypes=("int32", "int64", "float32", "float64"),
        result_dtype=lambda dtype: "float32" if dtype == "float32" else "float64",
        ulps=4,
        sums=True,
        open_because=OPEN,
        samples=[
            call(index(20, below=7), dense(20)),
            call(data([1, 1, 3], INDEX), dense(3), 6),
            call(index(20, below=7), None).typed("int64"),
            call(index(0, below=7), None, 3).typed("int64"),
            call(index(0, below=7), dense(0)),
        ],
        large=[
            call(index(50_000, below=300), dense(50_000)),
            *(call(index(50_000, below=size), None).typed("int64") for size in (300, 9000)),
        ],
        refusals=[
            call(data([1, -2], INDEX), None).raises("x holds -2"),
            call(data(1, INDEX), None).raises("x must have rank 1"),
            call(dense(2), None).raises("int32 or int64"),
            call(index(2, below=3), dense(3)).raises("weights must have the shape of x"),
            call(index(2, below=3), None, -1).raises("minlength is -1"),
        ],
    ),
    Row(
        op="histogram",
        reference=histogram,
        dtypes=REAL,
        result_dtype="int64",
        ulps=2,
        floor=4,
        finite_because="a range that is taken from the values must be finite",
        samples=[
            call(dense(5, 9), None, 4),
            call(dense(40), None, 8, -1, 3),
            call(dense(40), dense(40, dtype="float32"), 4, 0, 4).typed("float32"),
            call(dense(40), None, 2, 0, 3, True).typed("float32"),
            call(data([1, 2, 4]), data([1, 1, 6]), 2, density=True)
            .typed("float32")
            .gives([1 / 6, 1 / 2]),
            call(data(2), None, 4).gives([0, 0, 1, 0]),
            call(dense(0), None, 3),
            call(data([NAN, INF, -INF, 1, 2]), None, 2, 0, 2).only(FLOATING).gives([0, 2]),
        ],
        large=[call(dense(50_000), None, 64, -2, 2)],
        refusals=[
            call(dense(3), None, 0).raises("bins is 0"),
            call(dense(3), None, 2, 1, 0).raises("must be finite and in order"),
            call(dense(3), dense(2)).raises("weight must have the shape of input"),
            *(
                call(data([1, bad]), None).raises("the range of input is not finite")
                for bad in (NAN, INF)
            ),
        ],
    ),
]
