"""Norms of vectors."""

import numpy as np

from tests.ops.row import FLOATING, Row, call, data, dense
from tests.ops.rows.reduction import axes_of, bad_axes, total

INF = float("inf")
ORDERS = (0, 1, 2, 3, 1.5, INF, -INF)


def norm_over(x, order, axis, keepdim=False):
    size, axes = np.abs(x), axes_of(x, axis)
    if order == INF:
        return np.max(size, axes, keepdims=keepdim, initial=0)
    if order == -INF:
        return np.min(size, axes, keepdims=keepdim, initial=INF)
    if order == 0:
        return np.sum(size != 0, axes, np.float64, keepdims=keepdim)
    sums = total(np.asarray(size**order), axis, keepdim=keepdim)
    return (sums.astype(np.longdouble) ** (1 / np.longdouble(order))).astype(np.float64)


def p_norm(x, porder=2, axis=-1, epsilon=1e-12, keepdim=False, asvector=False):
    return norm_over(x, porder, [] if asvector else [axis], keepdim)


def frobenius_norm(x, axis=(), keep_dim=False, reduce_all=False):
    return norm_over(x, 2, () if reduce_all else axis, keep_dim)


def norm(x, axis=-1, epsilon=1e-10, is_test=False):
    norms = np.sqrt(total(np.asarray(x * x), [axis], keepdim=True) + epsilon)
    return x / norms, norms


def clip_by_norm(x, max_norm):
    size = norm_over(x, 2, ())
    return x if size <= max_norm else x * (max_norm / size)


def norm_row(op, reference, samples, **rest):
    return Row(op=op, reference=reference, dtypes=FLOATING, ulps=4, samples=samples, **rest)


def of_everything():
    return [call(dense(3, 14)), call(dense()), call(dense(0, 2))]


ROWS = [
    norm_row(
        "p_norm",
        p_norm,
        [
            *(call(dense(3, 37), order) for order in ORDERS),
            *(call(dense(2, 9, 4), order, 1, keepdim=True) for order in (1, 2, INF)),
            call(dense(3, 4, low=1), -1, 0),
            call(dense(3, 4), 2, keepdim=True, asvector=True),
            *(call(dense(), order) for order in (0, 2)),
            *(call(dense(2, 0), order) for order in (2, INF, -1)),
            call(data([3, 0, -4]), 0).gives(2),
            call(data([3000, 4000])).only("float16").gives(5000),
        ],
        large=[
            call(dense(100_003)),
            call(dense(70, 1100), 1, 0),
            call(dense(3, 20_001), 3).only("float64"),
            call(dense(1500, 36), INF, 0).only("float16"),
        ],
        refusals=[
            call(dense(2, 3), 2, 2).raises("axis 2"),
            call(dense(2, 3), float("nan")).raises("cannot be NaN"),
        ],
    ),
    norm_row(
        "frobenius_norm",
        frobenius_norm,
        [
            *of_everything(),
            call(dense(2, 3, 4), [2, 0], True),
            call(dense(2, 3, 4), [1, 2]),
            call(dense(2, 3), [1], reduce_all=True),
        ],
        large=[call(dense(30, 20, 90), [0, 2])],
        refusals=bad_axes(),
    ),
    norm_row("squared_l2_norm", lambda x: total(np.asarray(x * x)).reshape(1), of_everything()),
    norm_row("l1_norm", lambda x: norm_over(x, 1, ()), of_everything()),
    norm_row(
        "dist",
        lambda x, y, p=2: norm_over(x - y, p, ()),
        [
            call(dense(3, 4), dense(3, 4)),
            call(dense(3, 4), dense(4), 1),
            call(dense(), dense()),
            call(dense(0, 2), dense(2), INF),
        ],
        refusals=[call(dense(2), dense(3)).raises("broadcast")],
    ),
    norm_row(
        "norm",
        norm,
        [
            call(dense(3, 37)),
            call(dense(2, 9, 4), 1, 0.5, True),
            call(dense(), 0, 1.0),
            call(dense(2, 0), 1, 4.0),
            call(dense(0, 2)),
        ],
        large=[call(dense(3, 200, 100), 1)],
        refusals=[
            call(dense(2, 3), 2).raises("axis 2"),
            call(dense(2, 3), 1, -1.0).raises("epsilon is -1"),
        ],
    ),
    norm_row(
        "clip_by_norm",
        clip_by_norm,
        [
            call(dense(3, 14), 2.0),
            call(dense(3, 4), 100.0),
            call(dense(low=2), 1.0),
            call(dense(0, 2), 1.0),
            call(data([48000, 64000]), 5.0).only("float16").gives([3, 4]),
        ],
        large=[call(dense(100_003), 1.0)],
        refusals=[call(dense(2), 0.0).raises("max_norm is 0 and must be above 0")],
    ),
]
