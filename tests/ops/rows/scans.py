"""Results so far along an axis."""

import numpy as np

from tests.ops.row import DTYPE, FLOATING, INTEGER, REAL, Row, call, data, dense

NAN, INF = float("nan"), float("inf")
WIDE_OR_FLOATING = ("int32", "int64", *FLOATING)


def scanning(ufunc, identity):
    def reference(x, axis=-1, flatten=False, exclusive=False, reverse=False):
        if flatten or x.ndim == 0:
            shape = -1 if flatten else ()
            return reference(x.reshape(1, -1), 1, False, exclusive, reverse).reshape(shape)
        lines = np.moveaxis(x, axis, 0)[:: -1 if reverse else 1]
        wide = lines.astype(np.longdouble) if x.dtype == np.float64 else lines
        if exclusive:
            wide = np.concatenate([np.full_like(wide[:1], identity), wide[:-1]])
        results = ufunc.accumulate(wide).astype(x.dtype)
        return np.moveaxis(results[:: -1 if reverse else 1], 0, axis)

    return reference


def cumprod(x, dim=-1, exclusive=False, reverse=False):
    return scanning(np.multiply, 1)(x, dim, False, exclusive, reverse)


def running_extreme(ufunc):
    def reference(x, axis=-1, dtype="int64"):
        if x.ndim == 0:
            return x, np.array(0)
        lines = np.moveaxis(x, axis, -1)
        extremes = ufunc.accumulate(lines, -1)
        places = np.where((lines == extremes) | np.isnan(lines), np.arange(lines.shape[-1]), 0)
        return tuple(
            np.moveaxis(y, -1, axis) for y in (extremes, np.maximum.accumulate(places, -1))
        )

    return reference


def in_every_way(**drawing):
    return [
        call(dense(2, 23, **drawing)),
        call(dense(2, 10, **drawing), reverse=True),
        call(dense(2, 9, **drawing), exclusive=True),
        call(dense(2, 6, **drawing), exclusive=True, reverse=True),
        call(dense(7, 9, **drawing), 0),
        call(dense(2, 5, 3, **drawing), 1, exclusive=True, reverse=True),
        call(dense(3, 1, **drawing), exclusive=True),
        call(dense(**drawing)),
        call(dense(2, 0)),
    ]


def long_lines(**drawing):
    return [
        call(dense(20_003, **drawing)),
        call(dense(30, 700, **drawing), 1),
        call(dense(130, 150, **drawing), 0),
        call(dense(5, 4200, **drawing), 0),
        call(dense(3001, 3, **drawing), 0),
    ]


def bad_axis():
    return call(dense(2, 3), 2).raises("axis 2")


def extreme(op, ufunc, sign):
    return Row(
        op=op,
        reference=running_extreme(ufunc),
        dtypes=WIDE_OR_FLOATING,
        result_dtype=(DTYPE, "int64"),
        samples=[
            call(dense(2, 23)),
            call(dense(7, 9), 0),
            call(dense(2, 5, 3), 1, "int32").typed((DTYPE, "int32")),
            call(dense()),
            call(dense(2, 0)),
            call(data(sign * np.array([1, 3, 3, NAN, 5, NAN])))
            .only(FLOATING)
            .gives((sign * np.array([1, 3, 3, NAN, NAN, NAN]), [0, 1, 2, 3, 3, 5])),
            call(data([-sign * INF] * 2)).only(FLOATING).gives(([-sign * INF] * 2, [0, 1])),
        ],
        large=[call(dense(20_003)).only("int32"), call(dense(130, 150), 0)],
        refusals=[bad_axis(), call(dense(2), 0, "int8").raises("dtype must be int32 or int64")],
    )


ROWS = [
    Row(
        op="cumsum",
        reference=scanning(np.add, 0),
        dtypes=REAL,
        ulps=lambda dtype: 4 if dtype == "float64" else 1,
        sums=True,
        samples=[
            *in_every_way(),
            call(dense(3, 4), flatten=True),
            call(dense(), flatten=True),
            call(data([2**24] + [1] * 4)).only("float32").without_gradient(),
            call(data([1] * 600)).only("bfloat16").without_gradient(),
            call(data([100, 100, 100])).only(INTEGER),
        ],
        large=[*long_lines(), call(dense(9001), exclusive=True, reverse=True).only("int64")],
        refusals=[bad_axis(), call(dense(2), 0.5).raises("must be a whole number")],
    ),
    Row(
        op="cumprod",
        reference=cumprod,
        dtypes=WIDE_OR_FLOATING,
        ulps=lambda dtype: 8 if dtype == "float64" else 1,
        samples=[
            *in_every_way(low=-1.5, high=1.5),
            call(dense(50, low=2)).only("int32", "int64"),
            *(
                call(data([[2, 0, 3, 0, 1], [0, 1, 2, 3, 0.5]]), 1, exclusive, reverse)
                for exclusive in (False, True)
                for reverse in (False, True)
            ),
        ],
        large=long_lines(low=0.99, high=1.01)[::2],
        refusals=[bad_axis()],
    ),
    Row(
        op="logcumsumexp",
        reference=scanning(np.logaddexp, -INF),
        dtypes=FLOATING,
        ulps=4,
        floor=2,
        samples=[
            # An exclusive result starts with -inf, which has no differences.
            *(c.without_gradient() if c.kwargs.get("exclusive") else c for c in in_every_way()),
            call(dense(3, 4), flatten=True),
            call(data([-INF, -INF, 1024, 0, INF, INF])).gives([-INF, -INF, 1024, 1024, INF, INF]),
        ],
        large=long_lines()[::2],
        refusals=[bad_axis()],
    ),
    extreme("cummax", np.maximum, 1),
    extreme("cummin", np.minimum, -1),
]
