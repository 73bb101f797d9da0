"""The products that rest on matmul, and those that sum nothing."""

import functools

import numpy as np

from tests.ops.row import COMPLEX, FLOATING, NUMERIC, Row, call, data, dense

SUMMED = ("int32", "int64", *FLOATING, *COMPLEX)
# An infinity times a sum of both signs is not the sum of its products.
ANY_ORDER = "the order of the products decides between an infinity and NaN"


def addmm(input, x, y, beta=1, alpha=1):
    return (beta * input if beta else np.zeros_like(input)) + alpha * (x @ y)


def bilinear(x, y, weight, bias=None):
    return np.einsum("bi,oij,bj->bo", x, weight, y) + (0 if bias is None else bias)


def cross(x, y, axis=9):
    return np.cross(x, y, axis=x.shape.index(3) if axis == 9 else axis)


def einsum(equation, *shapes):
    return call([dense(*shape) for shape in shapes], equation)


def chain(*shapes):
    return call([dense(*shape) for shape in shapes])


ROWS = [
    Row(
        op="bmm",
        reference=np.matmul,
        dtypes=NUMERIC,
        ulps=4,
        sums=True,
        samples=[call(dense(2, 3, 4), dense(2, 4, 5)), call(dense(2, 3, 0), dense(2, 0, 2))],
        refusals=[
            call(dense(), dense(2, 4, 5)).raises("x must have rank 3"),
            call(dense(1, 3, 4), dense(2, 4, 5)).raises("as many matrices"),
            call(dense(2, 3, 4), dense(2, 3, 5)).raises("the last but one of y"),
        ],
    ),
    Row(
        op="mv",
        reference=np.matmul,
        dtypes=NUMERIC,
        ulps=4,
        sums=True,
        samples=[
            call(dense(3, 4), dense(4)),
            call(dense(2, 3, 4), dense(4)),
            call(dense(3, 0), dense(0)),
        ],
        refusals=[
            call(dense(3, 4), dense()).raises("vec must have rank 1"),
            call(dense(3, 4), dense(3)).raises("must match the length of vec"),
        ],
    ),
    Row(
        op="dot",
        reference=lambda x, y: np.sum(x * y, -1),
        dtypes=SUMMED,
        ulps=4,
        sums=True,
        samples=[
            call(dense(7), dense(7)),
            call(dense(3, 4), dense(3, 4)),
            call(dense(3, 1), dense(3, 1)),
            call(dense(2, 0), dense(2, 0)),
            call(dense(3, dtype="int32"), dense(3, dtype="float32")).typed("float32"),
            call(data([1j, 2]), data([1j, 3])).only(COMPLEX).gives(5),
        ],
        large=[call(dense(70_000), dense(70_000))],
        refusals=[
            call(dense(3), dense(1)).raises("x and y must have one shape"),
            call(dense(2, 2, 2), dense(2, 2, 2)).raises("x must have rank"),
        ],
    ),
    Row(
        op="addmm",
        reference=addmm,
        dtypes=NUMERIC,
        ulps=4,
        sums=True,
        samples=[
            call(dense(3, 2), dense(3, 4), dense(4, 2)),
            call(dense(2), dense(3, 4), dense(4, 2), 2, 3),
            call(dense(), dense(3, 4), dense(4, 2), 0.5, 0.25).only(FLOATING),
            call(dense(3, 1), dense(3, 0), dense(0, 2)),
            call(data([np.nan]), data([[2]]), data([[3]]), beta=0).only(FLOATING).gives([[6]]),
        ],
        refusals=[call(dense(3), dense(3, 4), dense(4, 2)).raises("broadcast")],
    ),
    Row(
        op="einsum",
        reference=lambda x, equation: np.einsum(equation, *x),
        dtypes=SUMMED,
        ulps=4,
        sums=True,
        finite_because=ANY_ORDER,
        samples=[
            einsum("ij,jk->ik", (3, 4), (4, 2)),
            einsum("ij, jk -> ki", (3, 4), (4, 2)),
            einsum("bhqd,bkhd->bqhk", (2, 3, 2, 4), (2, 5, 3, 4)),
            einsum("ajbk,kcj->abc", (2, 3, 4, 2), (2, 3, 3)),
            einsum("ba,aB", (2, 3), (3, 4)),
            einsum("...ij,...jk", (2, 1, 2, 3), (3, 3, 2)),
            einsum("i...i->...i", (3, 2, 3)),
            einsum("ii", (3, 3)),
            einsum("ijk->kj", (2, 3, 4)),
            einsum("ij->ji", (2, 3)),
            einsum("i,j,->ji", (2,), (3,), ()),
            einsum("ij,ij->ij", (2, 1), (2, 3)),
            einsum("ij,jk->i", (2, 1), (3, 4)),
            einsum("iij,jk,kl,m->li", (2, 2, 3), (3, 4), (4, 2), (2,)),
            einsum("a,ab,bc,cd,de,ef,f", (2,), *[(2, 2)] * 5, (2,)).only("int64", "float64"),
            einsum("ij,jk", (2, 0), (0, 3)),
            einsum("ij,jk", (0, 2), (2, 3)),
            call([dense(3, dtype="int32"), dense(3, dtype="float32")], "i,i").typed("float32"),
            call([data([[1, 2], [3, 4]])], "...i->i").gives([4, 6]),
        ],
        large=[einsum("bqhd,bkhd->bhqk", (2, 40, 3, 32), (2, 50, 3, 32))],
        refusals=[
            einsum("ij,jk", (2, 3), (4, 2)).raises("the sizes 3 and 4 of the label j"),
            einsum("ii", (1, 3)).raises("share a label must be equal"),
            einsum("ij,jk", (2, 3)).raises("operands is 2 in the equation and 1 in x"),
            einsum("ij", (2,)).raises('"ij" do not fit x[0], which has rank 1'),
            einsum("i..", (2,)).raises("only ASCII letters"),
            einsum("...i...", (2,)).raises('one "..."'),
            einsum("i->j", (2,)).raises("label j is in no operand"),
            einsum("i->ii", (2,)).raises("has the label i twice"),
        ],
    ),
    Row(
        op="multi_dot",
        reference=lambda x: functools.reduce(np.matmul, x),
        dtypes=SUMMED,
        ulps=4,
        sums=True,
        finite_because=ANY_ORDER,
        samples=[
            chain((2, 3), (3, 4)),
            chain((5, 4), (4, 3), (3, 1), (1, 2)),
            chain((3,), (3, 4), (4,)),
            chain((2, 3), (3, 4), (4,)),
            chain((2, 0), (0, 3), (3, 2)),
        ],
        refusals=[
            chain((2, 3)).raises("x must hold from 2 to 63 tensors, not 1"),
            chain((2, 3), (3,), (3, 2)).raises("x[1] must be a matrix"),
            chain((2, 1), (3, 2)).raises("must equal the first of the next"),
        ],
    ),
    Row(
        op="bilinear",
        reference=bilinear,
        dtypes=SUMMED,
        ulps=4,
        sums=True,
        finite_because=ANY_ORDER,
        samples=[
            call(dense(2, 3), dense(2, 4), dense(5, 3, 4), dense(1, 5)),
            call(dense(2, 3), dense(2, 2), dense(1, 3, 2), None),
            call(dense(0, 3), dense(0, 4), dense(5, 3, 4), dense()),
        ],
        refusals=[call(dense(2, 3), dense(2, 4), dense(5, 4, 4), None).raises("3 and 4")],
    ),
    Row(
        op="kron",
        reference=np.kron,
        dtypes=SUMMED,
        ulps=lambda dtype: 2 if dtype in COMPLEX else 0,
        samples=[
            call(dense(2, 3), dense(3, 2)),
            call(dense(2), dense(2, 1, 3)),
            call(dense(2, 3, 2), dense(4)),
            call(dense(), dense(3)),
            call(dense(2, 0), dense(2, 2)),
        ],
        large=[call(dense(20, 30), dense(16, 12))],
        refusals=[call(dense(*[2] * 5), dense(*[2] * 5)).raises("has 10 axes")],
    ),
    Row(
        op="trace",
        reference=np.trace,
        dtypes=SUMMED,
        ulps=2,
        sums=True,
        samples=[
            call(dense(3, 3)),
            call(dense(3, 5), 1),
            call(dense(4, 2, 3), -1, -1, 0),
            call(dense(2, 3, 4, 2), offset=2, axis1=1, axis2=2),
            call(dense(2, 3), 2),
            call(dense(2, 3), -7),
            call(dense(0, 2, 3)),
        ],
        refusals=[
            call(dense(3)).raises("x must have rank 2 or more"),
            call(dense(3, 3), 0, 1, -1).raises("axis1 and axis2 must differ"),
        ],
    ),
    Row(
        op="cross",
        reference=cross,
        dtypes=("int32", "int64", *FLOATING),
        ulps=2,
        floor=16,
        samples=[
            call(dense(3), dense(3)),
            call(dense(2, 3, 3), dense(2, 3, 3)),
            call(dense(3, 3), dense(3, 3), -1),
            call(dense(3, 0), dense(3, 0)),
        ],
        large=[call(dense(101, 3, 103), dense(101, 3, 103))],
        refusals=[
            call(dense(), dense()).raises("x must have rank 1 or more"),
            call(dense(2, 3), dense(1, 3)).raises("x and y must have one shape"),
            call(dense(2, 4), dense(2, 4)).raises("an axis of size 3"),
            call(dense(2, 3), dense(2, 3), 0).raises("the axis must have size 3"),
        ],
    ),
]
