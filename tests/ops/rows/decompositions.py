"""Decompositions and linear systems, against LAPACK."""

import itertools

import numpy as np

from tests.ops.harness.options import options
from tests.ops.row import Row, call, data, dense

NAN, INF = np.nan, np.inf
SINGULAR = data([[1, 2], [2, 4]])
WITH_NAN = data([[1, 0], [NAN, 4]])
ALL_NAN = np.full((2, 2), NAN)
NOT_SQUARE = [
    call(dense()).raises("x must have rank 2 or more"),
    call(dense(2, 3)).raises("the matrices of x must be square"),
]


def drawn(*shape, symmetric=False):
    """Matrices whose singular values are spread evenly from 1 to 2."""
    *batch, m, n = shape
    rng, thin = np.random.default_rng(shape), min(m, n)
    u, v = (np.linalg.qr(rng.standard_normal((*batch, rows, thin))).Q for rows in (m, n))
    x = u * np.linspace(1, 2, thin) @ (u if symmetric else v).mT
    return (x + x.mT) / 2 if symmetric else x


def general(*shape):
    return data(drawn(*shape))


def definite(*shape):
    return data(drawn(*shape, symmetric=True))


def factor(*shape):
    """Either triangle is a well-conditioned matrix."""
    return data(drawn(*shape) / 2 + 1.5 * np.eye(shape[-1]))


def triangle(x, upper):
    return np.triu(x) if upper else np.tril(x)


def signs(columns):
    """Those that make the largest element of each column positive."""
    if not columns.size:
        return np.ones((*columns.shape[:-2], 1, columns.shape[-1]))
    return np.sign(np.take_along_axis(columns, abs(columns).argmax(-2, keepdims=True), -2))


def solve(x, y):
    if y.ndim == 1 or y.shape == x.shape[:-1]:
        return np.linalg.solve(x, y[..., None])[..., 0]
    return np.linalg.solve(x, y)


def triangular_solve(x, y, upper=True, transpose=False, unitriangular=False):
    x = triangle(np.where(np.eye(x.shape[-1]), 1, x) if unitriangular else x, upper)
    return np.linalg.solve(x.mT if transpose else x, y)


def cholesky_solve(x, y, upper=False):
    lower = np.tril(y.mT if upper else y)
    return np.linalg.solve(lower @ lower.mT, x)


def qr(x, mode="reduced"):
    return (np.zeros(0), np.linalg.qr(x, "r")) if mode == "r" else tuple(np.linalg.qr(x, mode))


def eigh(x, uplo="L"):
    w, v = np.linalg.eigh((x + x.mT) / 2)
    return w, v * signs(v)


def svd(x, full_matrices=False):
    u, s, vh = np.linalg.svd(x, full_matrices)
    of_v, thin = signs(vh.mT), s.shape[-1]
    of_v[..., :thin] = signs(u)[..., :thin]
    return u * signs(u), s, vh * of_v.mT


def matrix_rank(x, tol=0, use_default_tol=True, hermitian=False):
    values = abs(np.linalg.eigvalsh(x)) if hermitian else np.linalg.svdvals(x)
    # No sample has a value between the default tolerances and this.
    return np.sum(values > np.expand_dims(1e-4 if use_default_tol else tol, -1), -1)


def row(op, reference, samples, refusals, **fields):
    """float32 is computed in double and rounded, and double is as inexact as the reference."""
    defaults = {"ulps": lambda dtype: 1 if dtype == "float32" else 64, "floor": 2} | fields
    return Row(
        op=op,
        reference=reference,
        dtypes=("float32", "float64"),
        samples=samples,
        refusals=refusals,
        finite_because="LAPACK spreads NaN in its own way",
        **defaults,
    )


ROWS = [
    row(
        "inverse",
        np.linalg.inv,
        [
            call(general(4, 4)),
            call(general(2, 1, 3, 3)),
            call(general(2, 0, 0)),
            call(WITH_NAN).gives(ALL_NAN),
            call(data([[INF, 0], [0, 1]])).gives(ALL_NAN),
        ],
        [
            *NOT_SQUARE,
            call(SINGULAR).raises("x is singular"),
            call(data([[[1]], [[0]]])).raises("x is singular, in item 1 of the batch"),
        ],
        large=[call(general(5, 40, 40))],
    ),
    row(
        "matrix_power",
        np.linalg.matrix_power,
        [
            *(call(data(drawn(2, 3, 3) * 0.6), n) for n in (0, 1, 2, 7)),
            call(general(0, 0), 2),
            *([] if options.on_gpu else [call(general(2, 3, 3), -1), call(general(3, 3), -3)]),
        ],
        [
            call(dense(), 2).raises("x must have rank 2 or more"),
            call(dense(2, 3), 2).raises("must be square"),
            call(SINGULAR, -1).raises("only the CPU" if options.on_gpu else "x is singular"),
        ],
        ulps=8,
    ),
    row(
        "solve",
        solve,
        [
            call(general(4, 4), general(4, 2)),
            call(general(2, 3, 3), data([1, -1, 2])),
            call(general(3, 3, 3), general(3, 3)),
            call(general(2, 3, 3), general(3, 2)),
            call(general(2, 1, 3, 3), general(1, 3, 3, 1)),
            call(general(2, 2), general(2, 0)),
            call(WITH_NAN, general(2, 2)).gives(ALL_NAN),
        ],
        [
            call(dense(2, 2), dense()).raises("y must have rank 1 or more"),
            call(dense(2, 3), dense(2)).raises("must be square"),
            call(dense(2, 2), dense(3, 2)).raises("x and y must have as many rows"),
            call(SINGULAR, dense(2)).raises("x is singular"),
        ],
        large=[call(general(5, 40, 40), general(5, 40, 7))],
    ),
    row(
        "triangular_solve",
        triangular_solve,
        [
            *(
                call(factor(3, 3), general(3, 2), *flags)
                for flags in itertools.product((False, True), repeat=3)
            ),
            call(factor(2, 1, 3, 3), general(2, 3, 1)),
            call(factor(0, 0), general(0, 2)),
            call(WITH_NAN, data([[1], [2]])).gives([[1], [0.5]]),
            call(data([[0]]), data([[1]])).gives([[INF]]),
        ],
        [
            call(dense(2, 2), dense()).raises("y must have rank 2 or more"),
            call(dense(2, 2), dense(3, 2)).raises("as many rows"),
        ],
    ),
    row(
        "cholesky",
        lambda x, upper=False: np.linalg.cholesky((x + x.mT) / 2, upper=upper),
        [
            call(definite(4, 4)),
            call(definite(2, 3, 3), True),
            call(definite(0, 0)),
            call(data([[4, NAN], [2, 5]])).gives([[2, 0], [1, 2]]),
            call(data([[4, 2], [NAN, 5]]), True).gives([[2, 1], [0, 2]]),
            call(WITH_NAN).gives([[NAN, 0], [NAN, NAN]]),
        ],
        [*NOT_SQUARE, call(SINGULAR).raises("x is not positive definite")],
        large=[call(definite(5, 40, 40))],
    ),
    row(
        "cholesky_solve",
        cholesky_solve,
        [
            call(general(3, 2), factor(3, 3)),
            call(general(2, 1, 3, 2), factor(2, 3, 3), True),
            call(general(0, 3, 2), factor(3, 3)),
        ],
        [
            call(dense(), dense(2, 2)).raises("x must have rank 2 or more"),
            call(dense(2, 2), dense(2, 3)).raises("the matrices of y must be square"),
        ],
    ),
    row(
        "det",
        np.linalg.det,
        [
            call(general(4, 4)),
            call(general(2, 3, 3, 3)),
            call(general(2, 0, 0)),
            call(SINGULAR),
            call(WITH_NAN).gives(NAN),
            call(data(np.diag([2.0**700] * 2 + [2.0**-700] * 2))).only("float64").gives(1),
        ],
        NOT_SQUARE,
    ),
    row(
        "slogdet",
        lambda x: np.stack(np.linalg.slogdet(x)),
        [
            call(general(4, 4)),
            call(general(2, 3, 3, 3)),
            call(general(0, 0)),
            call(SINGULAR).gives([0, -INF]),
            call(WITH_NAN).gives([NAN, NAN]),
        ],
        NOT_SQUARE,
    ),
    row(
        "qr",
        qr,
        [
            call(general(3, 3)),
            call(general(2, 5, 3)),
            call(general(2, 4), "complete"),
            call(general(4, 2), "complete").without_gradient(),
            call(general(2, 4, 3), "r"),
            call(general(2, 0), "complete").without_gradient(),
            call(data([[3e-200], [4e-200]])).only("float64").gives(([[-0.6], [-0.8]], [[-5e-200]])),
            call(WITH_NAN).gives((ALL_NAN, [[NAN, NAN], [0, NAN]])),
        ],
        [NOT_SQUARE[0], call(dense(2, 2), "raw").raises('not "raw"')],
        large=[call(general(3, 70, 50))],
    ),
    row(
        "eigh",
        eigh,
        [
            call(definite(3, 3)),
            call(data(drawn(2, 4, 4, symmetric=True) - 1.5 * np.eye(4)), "U"),
            call(definite(0, 0)),
            call(WITH_NAN, "U").gives(([1, 4], np.eye(2))),
            call(WITH_NAN).gives(([NAN, NAN], ALL_NAN)),
        ],
        [*NOT_SQUARE, call(dense(2, 2), "X").raises('must be "L" or "U", not "X"')],
    ),
    row(
        "eigvalsh",
        lambda x, uplo="L": eigh(x)[0],
        [
            call(definite(2, 4, 4)),
            call(definite(0, 3, 3), "U"),
            call(WITH_NAN, "U", True).gives([1, 4]),
        ],
        NOT_SQUARE,
        large=[call(definite(5, 40, 40))],
    ),
    row(
        "svd",
        svd,
        [
            call(general(3, 3), True),
            call(general(2, 5, 3)),
            call(general(2, 4)),
            call(general(4, 3), True).without_gradient(),
            call(general(2, 2, 3), True).without_gradient(),
            call(general(3, 1)),
            call(general(2, 0)),
            call(WITH_NAN).gives((ALL_NAN, [NAN, NAN], ALL_NAN)),
        ],
        NOT_SQUARE[:1],
    ),
    row(
        "svdvals",
        np.linalg.svdvals,
        [call(general(2, 5, 3)), call(general(2, 4)), call(general(0, 3))],
        NOT_SQUARE[:1],
        large=[call(general(3, 50, 40))],
    ),
    row(
        "matrix_rank",
        matrix_rank,
        [
            call(data(drawn(2, 5, 2) @ drawn(2, 4))),
            call(general(3, 4), 1.2, False),
            call(data([[-3, 9], [0, 0]]), hermitian=True),
            call(general(0, 2)),
        ],
        [
            NOT_SQUARE[0],
            call(dense(2, 3), hermitian=True).raises("must be square"),
            call(WITH_NAN).raises("x holds NaN or an infinity"),
        ],
        result_dtype="int64",
    ),
    row(
        "matrix_rank_tol",
        matrix_rank,
        [
            call(general(2, 3, 4), data([[0.5], [1.2], [1.7]]), False),
            call(SINGULAR, data(9)),
            call(general(0, 2, 2), data(1), False),
        ],
        [call(dense(2, 3, 3), dense(3), False).raises("broadcast")],
        result_dtype="int64",
    ),
]
