"""Tensors of one value, and changes of dtype."""

import math

import numpy as np

from tests.ops.row import ALL, COMPLEX, DTYPE, FLOATING, INTEGER, Row, call, data, dense


def filled(op, value):
    return Row(
        op=op,
        reference=lambda shape, dtype="float32": np.full(shape, value),
        dtypes=ALL,
        samples=[
            *(call(shape, DTYPE) for shape in ([2, 3], [], [0, 2], [67])),
            call([3]).typed("float32"),
        ],
        refusals=[call([2, -1]).raises("a size cannot be negative")],
    )


def cast(x, dtype):
    if dtype == "bool":
        return x != 0
    if dtype in COMPLEX:
        return x
    if dtype not in INTEGER or x.dtype.kind in "bi":
        return x.real
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    whole = [int(max(low, min(high, v))) if v == v else 0 for v in x.real.ravel().tolist()]
    return np.array(whole, "int64").reshape(x.shape)


ROWS = [
    Row(
        op="full",
        reference=lambda shape, value, dtype="float32": np.full(shape, value),
        dtypes=ALL,
        samples=[
            *(call(shape, 3, DTYPE) for shape in ([2, 3], [], [0, 2], [67])),
            call([3], 0.1).typed("float32"),
            call([3], 0.1, DTYPE).only(FLOATING, COMPLEX),
            call([3], math.nan, DTYPE).only(FLOATING),
            call([3], -math.inf, DTYPE).only(FLOATING),
            call([2], 2**63 - 1, DTYPE).only("int64"),
        ],
        large=[call([700, 501], 3, DTYPE)],
        refusals=[
            call([2, -1], 0).raises("a size cannot be negative"),
            call([1] * 10, 0).raises("at most 9 axes"),
            call([2**40, 2**40], 0).raises("overflows int64"),
        ],
    ),
    filled("zeros", 0),
    filled("ones", 1),
    Row(
        op="cast",
        reference=cast,
        dtypes=ALL,
        samples=[
            call(dense(2, 3), DTYPE),
            call(dense(), "float64").typed("float64"),
            call(dense(0, 2), "float16").typed("float16"),
            *(call(dense(35), dtype).typed(dtype) for dtype in ALL if dtype not in COMPLEX),
            *(call(dense(35), dtype).typed(dtype).without_gradient() for dtype in COMPLEX),
            call(data([math.nan, 1e10, -1e10, -2.9], "float32"), "int32")
            .typed("int32")
            .gives([0, 2**31 - 1, -(2**31), -2]),
            call(data([300, -1], "int32"), "uint8").typed("uint8").gives([44, 255]),
            call(data([2049, 2051], "float32"), "float16").typed("float16").gives([2048, 2052]),
            call(data([257, 259], "float32"), "bfloat16").typed("bfloat16").gives([256, 260]),
        ],
        large=[call(dense(300_001), "float16").typed("float16")],
        refusals=[call(dense(2), "float33").raises("float33")],
    ),
]
