"""From complex numbers to their parts, and back."""

import numpy as np

from tests.ops.row import COMPLEX, FLOATING, Row, call, data, dense, ragged, with_lod, without_lod
from tests.ops.rows.maths import of_two
from tests.ops.rows.pointwise import INF

PARTS = ("float32", "float64")
PART_OF = dict(zip(COMPLEX, PARTS, strict=True))
PAIR_OF = dict(zip(PARTS, COMPLEX, strict=True))


def paired(real, imag):
    # Not by arithmetic, in which an infinite part would spoil the other.
    z = np.empty(np.broadcast_shapes(real.shape, imag.shape), complex)
    z.real, z.imag = real, imag
    return z


def by_rows(function):
    return lambda x: with_lod(function(without_lod(x)), getattr(x, "lod", []))


def of_complex(op, function, *, samples=(), **fields):
    drawn = [call(x) for x in (dense(2, 3, 7), dense(), dense(0, 2), ragged([2, 0, 1], 2))]
    fields = {"dtypes": COMPLEX, "result_dtype": PART_OF.get, **fields}
    return Row(op=op, reference=by_rows(function), samples=[*drawn, *samples], **fields)


ROWS = [
    of_two("complex", paired, PARTS, result_dtype=PAIR_OF.get),
    of_complex("real", np.real),
    of_complex("imag", np.imag),
    of_complex(
        "as_real",
        lambda x: np.stack([x.real, x.imag], -1),
        refusals=[call(dense(*[1] * 9)).raises("rank")],
    ),
    of_complex("conj", np.conj, dtypes=(*FLOATING, *COMPLEX), result_dtype=lambda dtype: dtype),
    of_complex(
        "angle",
        np.angle,
        ulps=4,
        samples=[call(data([0, complex(-1, 0.0), complex(-1, -0.0), complex(-INF, INF)]))],
    ),
    Row(
        op="as_complex",
        reference=by_rows(lambda x: paired(x[..., 0], x[..., 1])),
        dtypes=PARTS,
        result_dtype=PAIR_OF.get,
        samples=[call(x) for x in (dense(3, 5, 2), dense(2), dense(0, 2), ragged([2, 0, 1], 2))],
        refusals=[
            call(dense(2, 3)).raises("the last size of x must be 2"),
            call(dense()).raises("rank"),
        ],
    ),
]
