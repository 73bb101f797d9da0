"""Products, truth and sums of exponentials, and other names for the plain reductions."""

import numpy as np
from scipy.special import logsumexp as scipy_logsumexp

from tests.ops.row import ALL, FLOATING, NUMERIC, Row, call, data, dense
from tests.ops.rows.reduction import NAN, ORDERED, axes_of, bad_axes, mean, over_axes

INF = float("inf")


def reducing(function):
    def reference(x, axis=(), keepdim=False, reduce_all=False):
        return function(x, axes_of(x, () if reduce_all else axis), keepdims=keepdim)

    return reference


def product(x, axis, keepdims):
    wide = x.astype(np.longdouble) if x.dtype == np.float64 else x
    return np.prod(wide, axis, keepdims=keepdims).astype(x.dtype)


def logsumexp(x, axis=(0,), keepdim=False, reduce_all=False):
    if x.ndim == 0:
        return x
    return reducing(scipy_logsumexp)(x, axis, keepdim, reduce_all)


def argmin(x, axis=-1, keepdims=False, flatten=False, dtype="int64"):
    return np.argmin(x, None if flatten or x.ndim == 0 else axis, keepdims=keepdims).astype(dtype)


def few_axes():
    return [call(dense(3, 4)), call(dense(2, 3, 4), [2, 0], True), call(dense())]


def alias(op, function):
    return Row(
        op=op,
        reference=reducing(function),
        dtypes=ORDERED,
        samples=few_axes(),
        refusals=[call(dense(0, 2), [0]).raises("an axis of size 0 has no element")],
    )


def truth(op, function, usual):
    """Its result turns on the few elements that are not `usual`."""
    mostly = np.full((3, 70), usual)
    mostly[0, 69] = mostly[2, 5] = not usual
    return Row(
        op=op,
        reference=reducing(function),
        dtypes=ALL,
        result_dtype="bool",
        samples=[
            *few_axes(),
            *(call(data(mostly), [axis]) for axis in (0, 1)),
            call(dense(2, 1), [1]),
            call(dense(0, 2), [0]),
            call(data([NAN, 0.25])).only(FLOATING).gives(True),
            call(data([1j])).only("complex64").gives(True),
        ],
        large=[call(data(np.tile(mostly, (40, 30))), [0]).only("bool")],
        refusals=bad_axes(),
    )


def near_one(*shape):
    return dense(*shape, low=0.99, high=1.01)


def changed_at(place):
    return data(np.arange(70_000) == place)


ROWS = [
    alias("amax", np.max),
    alias("amin", np.min),
    truth("all", np.all, True),
    truth("any", np.any, False),
    Row(
        op="mean_all",
        reference=mean,
        dtypes=NUMERIC,
        ulps=4,
        sums=True,
        samples=[call(dense(3, 4)), call(dense()), call(dense(0)).only(FLOATING).gives(NAN)],
    ),
    Row(
        op="argmin",
        reference=argmin,
        dtypes=ORDERED,
        result_dtype="int64",
        samples=[
            call(dense(3, 80)),
            call(dense(19, 21), 0, True),
            call(dense(2, 3, 4), 1, flatten=True, dtype="int32").typed("int32"),
            call(dense()),
            call(dense(0, 2), 1),
            call(data([9, NAN, -10, NAN])).only(FLOATING).gives(1),
            call(data([INF] * 70)).only(FLOATING).gives(0),
            call(data([255] * 70)).only("uint8").gives(0),
        ],
        large=[call(dense(100_003)), call(dense(2, 20_001, 3), 1).only("int16")],
        refusals=[call(dense(2, 0), 1).raises("an axis of size 0 has no element")],
    ),
    Row(
        op="equal_all",
        reference=lambda x, y: np.array(np.array_equal(x, y)),
        dtypes=ALL,
        result_dtype="bool",
        samples=[
            call(dense(3, 4), dense(3, 4)),
            call(data([[1, 0, 1]]), data([[1, 0, 1]])),
            call(data([[1, 0, 1]]), data([[1, 0, 0]])),
            call(data([1, 1]), data([1])),
            call(data(1), data(1)),
            call(dense(0, 2), dense(0, 2)),
            call(dense(0, 2), dense(2, 0)),
            call(data([0.0]), data([-0.0])).only(FLOATING),
            call(data([NAN]), data([NAN])).only(FLOATING),
            call(data([1 + 1j]), data([1 + 2j])).only("complex64"),
            call(data([2], "int32"), data([2.5], "float32")),
        ],
        large=[call(changed_at(5), changed_at(place)) for place in (5, 69_999)],
    ),
    Row(
        op="allclose",
        reference=lambda *args, **kwargs: np.array(np.allclose(*args, **kwargs)),
        dtypes=ORDERED,
        result_dtype="bool",
        samples=[
            call(dense(3, 4), dense(3, 4)),
            *(call(data([1, 64]), data([1, 66]), rtol) for rtol in (0.02, 0.04)),
            call(dense(3, 4), dense(4), 0, 9.5),
            *(call(data(NAN), data(NAN), equal_nan=equal) for equal in (False, True)),
            call(dense(0, 2), dense(0, 2)),
        ],
        refusals=[call(dense(2), dense(3)).raises("broadcast")],
    ),
    Row(
        op="prod",
        reference=reducing(product),
        dtypes=("int32", "int64", *FLOATING),
        ulps=lambda dtype: 16 if dtype == "float64" else 1,
        samples=[
            call(dense(3, 4, low=-1.5, high=1.5), [1]),
            call(dense(2, 3, 2, low=0.7, high=1.3), [2, 0], True),
            call(near_one(3, 4), [0], reduce_all=True),
            call(near_one(2, 37), [1]),
            call(near_one(19, 20), [0]),
            call(dense(40), []).only("int32", "int64"),
            call(data([[2, 0, 3], [0, 2, 0], [1, 2, 3]]), [1]),
            call(dense(2, 1), [1]),
            call(dense()),
            call(dense(0, 2), [0]),
            call(data([2.0**100] * 2 + [2.0**-100] * 2)).only("float32").gives(1),
        ],
        large=[
            call(near_one(100_003)),
            call(near_one(700, 100), [0]),
            call(data(np.full(70_001, 3))).only("int64"),
        ],
        refusals=bad_axes(),
    ),
    Row(
        op="logsumexp",
        reference=logsumexp,
        dtypes=FLOATING,
        ulps=4,
        floor=2,
        samples=[
            *over_axes(),
            call(dense(3, 4), [0], reduce_all=True),
            call(dense(0, 2), [0]).gives([-INF, -INF]),
            call(data([[-INF, -INF], [INF, INF], [-INF, 3]]), [1]).gives([-INF, INF, 3]),
            call(data([[1024, 0], [-1024, -2048]]), [1]).gives([1024, -1024]),
        ],
        large=[
            call(dense(100_003)),
            call(dense(70, 1100), [0]),
            call(dense(30, 20, 90), [0, 2]).only("float64"),
            call(dense(4000, 17), [1]).only("bfloat16"),
        ],
        refusals=bad_axes(),
    ),
]
