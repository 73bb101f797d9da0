"""Rounding, signs, division, logarithms and ranges."""

import math

import numpy as np

from tests.ops.row import FLOATING, INTEGER, REAL, SIGNED, Row, call, data, dense
from tests.ops.rows.activation import anywhere, curve, of_one
from tests.ops.rows.pointwise import INF, LARGE, NAN, ORDERED, edges

WIDE = ("int32", "int64", *FLOATING)


def of_two(op, reference, dtypes, *options, x=None, y=None, samples=(), refusals=(), **fields):
    """A function of two tensors. `x` and `y` say how they are drawn."""
    x, y, options = x or {}, y or {}, options or [()]

    def pair(x_shape, y_shape, given=options[0]):
        return call(dense(*x_shape, **x), dense(*y_shape, **y), *given)

    def second_edges(dtype):
        values = edges(dtype)
        return values[values != 0] if y.get("nonzero") and dtype in INTEGER else values

    corners = (data(lambda dtype: edges(dtype)[:, None]), data(second_edges))
    return Row(
        op=op,
        reference=reference,
        dtypes=dtypes,
        samples=[
            *(pair((2, 19), (2, 19), given) for given in options),
            pair((3, 1), (4,)),
            pair((), ()),
            pair((0, 2), (2,)),
            *(call(*corners, *given).only(REAL).without_gradient() for given in options),
            *samples,
        ],
        refusals=[pair((2, 3), (2,)).raises("broadcast"), *refusals],
        **fields,
    )


def integers_for_bools(dtype):
    return "int64" if dtype == "bool" else dtype


def rounded(x, decimals=0):
    # NumPy's scaling overflows, or moves a number that has no such digits.
    return np.where(np.abs(x) * 10.0**decimals < 2**52, np.round(x, decimals), x)


def halves(dtype):
    large = 2.0 ** np.array([[10], [22], [23], [51], [52]]) + [-0.5, 0.5, 1]
    return np.concatenate([anywhere(dtype), np.arange(-5, 5, 0.5), large.ravel()])


def next_in(dtype):
    x, y = edges(dtype)[:, None], edges(dtype)
    with np.errstate(all="ignore"):
        wanted = np.nextafter(x.astype(dtype), y.astype(dtype)).astype("float64")
    return call(data(x), data(y)).only(dtype).gives(wanted)


def logit(x, eps=1e-6):
    exact = np.where(x < 0.25, np.log(x / (1 - x)), 2 * np.arctanh(2 * x - 1))
    if not eps:
        return exact
    limit = -logit(np.longdouble(eps), 0)
    return np.where(x < eps, -limit, np.where(1 - x < eps, limit, exact))


def heaviside(x, y):
    # NumPy's would make floats of integers.
    return np.heaviside(x, y) if x.dtype.kind == "f" else np.where(x == 0, y, x > 0)


def power(x, y):
    if np.result_type(x, y).kind == "f":
        return np.power(x.astype(np.longdouble), y).astype("float64")
    return np.where(y < 0, (np.abs(x) == 1) * x ** (y % 2), x ** np.maximum(y, 0))


def atan2(x, y):
    return np.arctan2(x.astype(np.longdouble), y).astype("float64")


def isclose(x, y, rtol=1e-5, atol=1e-8, equal_nan=False):
    return np.isclose(x, y, rtol, atol, equal_nan)


def lerp(x, y, weight):
    return (x + weight * (y.astype(np.longdouble) - x)).astype("float64")


def division(op, reference, known, overflowed, by_one, **fields):
    return of_two(
        op,
        reference,
        REAL,
        y={"nonzero": True},
        samples=[
            call(data([-7, 7, -7]), data([2, -2, -2])).only(SIGNED, FLOATING).gives(known),
            call(data([-(2**31)]), data([-1])).only("int32").gives([overflowed]),
            call(data([9007199254740995]), data([1])).only("int64").gives([by_one]),
            # Quotients that round up to a whole number, and ones with no digits to spare.
            call(data([1, 0.3, 6e6, -3e7]), data([0.1, 0.1, 0.7, 7]))
            .only("float32", "float64")
            .without_gradient(),
        ],
        refusals=[call(data([1, 2]), data([1, 0])).only(INTEGER).raises("division by zero")],
        **fields,
    )


ROUNDING = [
    of_one("floor", np.floor, at=halves),
    of_one("ceil", np.ceil, at=halves),
    of_one("trunc", np.trunc, at=halves),
    of_one(
        "round",
        rounded,
        (),
        (2,),
        (-1,),
        at=halves,
        samples=[
            call(data([0.5, 1.5, 2.5, -2.5])).gives([0, 2, 2, -2]),
            call(data([1.25, INF]), 2**31 - 1).gives([1.25, INF]),
            call(data([1.25, INF]), -(2**31)).gives([0, INF]),
        ],
    ),
    Row(
        op="nextafter",
        reference=np.nextafter,
        dtypes=("float32", "float64"),
        samples=[
            call(data([1, -1]), data(2)).only("float32").gives([1 + 2**-23, -1 + 2**-24]),
            *(call(dense(*shape), dense()).only("float64") for shape in [(2, 19), (), (0,)]),
            next_in("float32"),
            next_in("float64"),
        ],
    ),
]

SIGNS = [
    of_one("sign", np.sign, dtypes=WIDE),
    of_two("copysign", np.copysign, FLOATING),
    of_two("heaviside", heaviside, WIDE, samples=[call(data([0, 1]), dense(2))]),
    of_two("atan2", atan2, FLOATING, x={"nonzero": True}, ulps=4),
]

DIVISION = [
    division("remainder", np.remainder, [1, -1, -1], 0, 0),
    division("floor_divide", np.floor_divide, [-4, -4, 3], -(2**31), 9007199254740995),
    of_one("reciprocal", np.reciprocal, low=0.5),
    curve("rsqrt", lambda x: 1 / np.sqrt(x), low=0.5, ulps=2),
    of_two(
        "elementwise_pow",
        power,
        REAL,
        x={"low": 0.5, "high": 2},
        y={"low": -2, "high": 2},
        ulps=4,
        samples=[call(data([3, -3]), data(39)).only("int64").gives([3**39, -(3**39)])],
    ),
]

LOGARITHMS = [
    curve("log2", np.log2, low=0.25),
    curve("log10", np.log10, low=0.25),
    curve(
        "logit",
        logit,
        (2**-20,),
        (0.3125,),
        low=0.05,
        high=0.95,
        samples=[call(data(anywhere), 0).only(FLOATING).without_gradient(), call(dense(9))],
        dtypes=ORDERED,
        result_dtype=lambda dtype: dtype if dtype in FLOATING else "float32",
    ),
    of_one("erf", np.vectorize(math.erf, otypes="d"), ulps=4, large=[call(dense(LARGE // 8))]),
]

RANGES = [
    of_one(
        "clip",
        np.clip,
        (0, 2),
        (3, 1),
        dtypes=ORDERED,
        result_dtype=integers_for_bools,
        samples=[
            call(data([0, 5, 127]), -1000, 2**40).only(INTEGER).gives([0, 5, 127]),
            call(data([1, 5]), 1.5, 2.5).only(INTEGER).typed("float32").gives([1.5, 2.5]),
        ],
    ),
    of_two("fmax", np.fmax, WIDE),
    of_two("fmin", np.fmin, WIDE),
    Row(
        op="lerp",
        reference=lerp,
        dtypes=FLOATING,
        # Three roundings, of terms that may cancel.
        ulps=2,
        floor=8,
        finite_because="it starts from the nearer end, which decides what infinities give",
        samples=[
            call(dense(2, 19), dense(2, 19), dense(2, 19, low=-0.5, high=1.5)),
            call(dense(3, 1), dense(4), dense(low=0, high=1)),
            call(dense(0), dense(), dense(1)),
            call(data([1000, 1000]), data([2**-20] * 2), data([1, NAN])).gives([2**-20, NAN]),
        ],
    ),
    of_one(
        "increment",
        lambda x, value=1: x + value,
        (),
        (-3,),
        dtypes=(*ORDERED, "complex64", "complex128"),
        result_dtype=integers_for_bools,
    ),
]

PREDICATES = [
    of_one("isinf", np.isinf, dtypes=WIDE, result_dtype="bool"),
    of_one("isfinite", np.isfinite, dtypes=WIDE, result_dtype="bool"),
    of_two(
        "isclose",
        isclose,
        ORDERED,
        (),
        (0.25, 0.5, True),
        result_dtype="bool",
        samples=[call(data([1, 4]), data([4, 1]), 0.75, 0).gives([True, False]).only(REAL)],
    ),
]

ROWS = [*ROUNDING, *SIGNS, *DIVISION, *LOGARITHMS, *RANGES, *PREDICATES]
