"""Evenly spaced numbers, and the tensors that are made before they are filled."""

import math

import numpy as np

from tests.ops.row import ALL, DTYPE, FLOATING, INDEX, REAL, Row, call, data, dense

BIG = 2**63 - 1


def arange(start, end, step=1, dtype=None):
    start, end, step = (np.asarray(x).item() for x in (start, end, step))
    if all(isinstance(x, int) for x in (start, end, step)):
        return np.array(list(range(start, end, step)), "int64")
    return np.array([start + i * step for i in range(math.ceil((end - start) / step))])


def linspace(start, stop, number, dtype=None):
    return np.linspace(*(np.asarray(x).item() for x in (start, stop, number)))


def logspace(start, stop, num, base=10, dtype=None):
    return np.asarray(base, "float64").item() ** linspace(start, stop, num)


def floating(dtype):
    return dtype if dtype in FLOATING else "float32"


def has_shape(result, like, dtype=None):
    assert result.shape == tuple(like if isinstance(like, list) else like.shape)


ROWS = [
    Row(
        op="empty",
        holds=has_shape,
        dtypes=ALL,
        samples=[call(shape, DTYPE) for shape in ([2, 3], [], [0, 2])],
        refusals=[call([-1]).raises("cannot be negative")],
    ),
    Row(
        op="empty_like",
        holds=has_shape,
        dtypes=ALL,
        samples=[call(dense(2, 3)), call(dense()), call(dense(0), "int8").typed("int8")],
    ),
    Row(
        op="ones_like",
        reference=lambda x, dtype=None: np.ones(x.shape),
        dtypes=ALL,
        samples=[call(dense(2, 3)), call(dense()), call(dense(0), "int8").typed("int8")],
    ),
    Row(
        op="fill",
        reference=lambda x, value=0: np.full(x.shape, value),
        dtypes=ALL,
        samples=[
            call(dense(2, 3), 7),
            call(dense()),
            call(dense(0), 1),
            call(dense(2), BIG).only("int64"),
        ],
    ),
    Row(
        op="arange",
        reference=arange,
        dtypes=REAL,
        open_because="the numbers in the tensors decide the size",
        samples=[
            call(data(1), data([10]), data(3)),
            call(data(2), data(5)),
            call(data(5), data(2)),
            call(data(1), data(0), data(-0.25)).only(FLOATING),
            call(data(1, "int32"), data(3.5, "float64")).typed("float64"),
            call(data(0.5), data(4), dtype="int8").only("float32").typed("int8"),
        ],
        refusals=[
            call(data(0), data(1), data(0)).raises("step must not be 0"),
            call(data([0, 1]), data(1)).raises("start must have one element"),
            call(data(0), data(math.inf)).raises("end is inf and must be a finite real number"),
            call(data(0), data(1j, "complex64"), dtype="float32").raises("end must be real"),
        ],
    ),
    Row(
        op="arange_with_numbers",
        reference=arange,
        dtypes=REAL,
        samples=[
            call(3, 70, 2, DTYPE),
            call(10, 0, -3).typed("int64"),
            call(0, 1, 0.1).typed("float32"),
            call(0, 2.5).typed("float32"),
            call(0.5, 7, 0.3, DTYPE).only(FLOATING),
            call(2, 2).typed("int64"),
            call(BIG - 3, BIG).typed("int64"),
            call(-BIG - 1, BIG, BIG).typed("int64"),
            call(BIG, -BIG - 1, -BIG - 1).typed("int64"),
        ],
        large=[call(0, 70001, 1, DTYPE), call(0, 1, 1e-5, DTYPE)],
        refusals=[
            call(0, 1, 0).raises("step must not be 0"),
            call(math.nan, 1).raises("start is nan"),
            call(0, 1j).raises("must be a finite real number"),
            call(0, 1e30).raises("overflows int64"),
            call(-BIG, BIG).raises("overflows int64"),
        ],
    ),
    Row(
        op="linspace",
        reference=linspace,
        dtypes=REAL,
        result_dtype=floating,
        ulps=2,
        open_because="a tensor holds the size",
        samples=[
            call(data(1), data([5]), data(7, INDEX)),
            call(data(1), data(5), data([0], INDEX)),
            call(data(-5), data(5), data(4, INDEX), "int64").only("int8").typed("int64"),
        ],
        refusals=[
            call(data(0), data(1), data(-1, INDEX)).raises("the number of points is -1"),
            call(data(0), data(1), data(2)).raises("number must be int32 or int64"),
            call(data(0), data([]), data(2, INDEX)).raises("stop must have one element"),
        ],
    ),
    Row(
        op="linspace_with_numbers",
        reference=linspace,
        dtypes=REAL,
        ulps=2,
        floor=1,
        samples=[
            call(0, 10, 5, DTYPE),
            *(call(0.1, -0.7, number, DTYPE).only(FLOATING) for number in (0, 1, 2, 38)),
            call(-1e308, 1e308, 3, "float64").typed("float64").gives([-1e308, 0, 1e308]),
        ],
        large=[call(-1, 1, 70001, DTYPE)],
        refusals=[
            call(0, 1, -1).raises("the number of points is -1"),
            call(0, math.inf, 2).raises("stop is inf"),
        ],
    ),
    Row(
        op="logspace",
        reference=logspace,
        dtypes=REAL,
        result_dtype=floating,
        ulps=4,
        open_because="a tensor holds the size",
        samples=[
            call(data(0), data(4), data(9, INDEX), data([2])),
            call(data(0), data(2), data(3, INDEX)),
            call(data(0), data(2), data(0, INDEX)),
        ],
        refusals=[call(data(0), data(1), data(2, INDEX), dense(2)).raises("base must have one")],
    ),
    Row(
        op="logspace_with_numbers",
        reference=logspace,
        dtypes=REAL,
        ulps=4,
        samples=[
            call(0, 6, 7, 2, DTYPE),
            call(-2, 2, 17, dtype=DTYPE).only(FLOATING),
            call(0, 1, 0, dtype=DTYPE),
        ],
        refusals=[call(0, 1, -1).raises("the number of points is -1")],
    ),
]
