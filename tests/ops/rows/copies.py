"""The creation ops that start from another tensor."""

import numpy as np

from tests.ops.row import ALL, Row, call, data, dense

ROWS = [
    Row(
        op="full_like",
        dtypes=ALL,
        reference=lambda x, value, dtype=None: np.full(x.shape, value),
        samples=[
            call(dense(2, 3), 7),
            call(dense(), 1),
            call(dense(0, 3), 7),
            call(dense(3), -2.5, "float64").typed("float64"),
            call(dense(2), 2**53 + 1, "int64").typed("int64"),
        ],
        large=[call(dense(300, 401), 3)],
    ),
    Row(
        op="zeros_like",
        dtypes=ALL,
        reference=lambda x, dtype=None: np.zeros(x.shape),
        samples=[
            call(dense(2, 3)),
            call(dense()),
            call(dense(3, 0)),
            call(dense(3), "int16").typed("int16"),
        ],
    ),
    Row(
        op="assign",
        dtypes=ALL,
        reference=np.copy,
        samples=[
            call(dense(2, 3)),
            call(dense(19, 2, 21)),
            call(dense()),
            call(dense(0, 3)),
            call(data([2**53 + 3], "int64")).typed("int64"),
        ],
        large=[call(dense(300, 401))],
    ),
]
