"""Pooling by segment, and messages along edges."""

import numpy as np

from tests.ops.row import INDEX, REAL, Row, call, data, dense, index
from tests.ops.scatters import SOME, reduce_into

POOLINGS = {"SUM": "add", "MEAN": "mean", "MAX": "amax", "MIN": "amin"}
MESSAGES = {"ADD": np.add, "MUL": np.multiply}
SUMS = {"dtypes": REAL, "ulps": 4, "sums": True, "floor": 1}


def pool(rows, ids, size, pooling):
    zeros = np.zeros((size, *rows.shape[1:]), rows.dtype)
    return reduce_into(zeros, ids, rows, POOLINGS[pooling])


def segment_pool(x, segment_ids, pooltype="SUM"):
    return pool(x, segment_ids, segment_ids.max(initial=-1) + 1, pooltype)


def send_u_recv(x, src_index, dst_index, reduce_op="SUM", out_size=(0,)):
    return pool(x[src_index.ravel()], dst_index, max(out_size[0], 0) or len(x), reduce_op)


def send_uv(x, y, src_index, dst_index, message_op="ADD"):
    return MESSAGES[message_op](x[src_index], y[dst_index])


def send_ue_recv(x, y, src_index, dst_index, message_op="ADD", reduce_op="SUM", out_size=(0,)):
    return pool(MESSAGES[message_op](x[src_index], y), dst_index, out_size[0] or len(x), reduce_op)


def edges(count, sources, targets=None):
    return index(count, below=sources), index(count, below=targets or sources)


def edge(source, target):
    return data([source], INDEX), data([target], INDEX)


IDS = data([0, 0, 0, 2, 3, 3], INDEX)

ROWS = [
    Row(
        op="segment_pool",
        reference=segment_pool,
        **SUMS,
        open_because="the greatest id gives the number of rows",
        samples=[
            call(dense(6, 5), IDS),
            call(dense(6, 2), IDS, "MEAN").only(SOME),
            call(dense(6, 5), IDS, "MAX").only(SOME),
            call(dense(70), index(70, 1, below=2), "MIN").only("float32"),
            call(dense(0, 2), index(0, below=1)).only("float32"),
            call(data([4e4, 4e4]), data([0, 0], INDEX), "MEAN").only("float16").gives([4e4]),
        ],
        large=[call(dense(2500, 12), index(2500, below=2), "MAX")],
        refusals=[
            call(dense(2), data([1, -1], INDEX)).raises("element 1 of segment_ids is -1"),
            call(dense(1), data([-3], INDEX)).raises("element 0 of segment_ids is -3"),
            call(dense(5), IDS).raises("each row of x must have one id"),
            call(dense(), IDS).raises("x must have rank 1 or more"),
            call(dense(6), IDS, "sum").raises('pooltype is "sum" and must be "SUM"'),
        ],
    ),
    Row(
        op="send_u_recv",
        reference=send_u_recv,
        **SUMS,
        samples=[
            call(dense(4, 8), *edges(9, 4, 3)),
            call(dense(4, 2), *edges(9, 4, 5), "MEAN", [6]).only(SOME),
            call(dense(4, 5), *edges(9, 4, 2), "MAX", [2]).only(SOME),
            call(dense(3), data([1, 1, 2], INDEX), data([0, 0, 0], INDEX), "MIN", [-1]).only(
                "float32"
            ),
            call(dense(3, 2), *edges(0, 3)).only("float32"),
        ],
        large=[call(dense(200, 16), *edges(9000, 200))],
        refusals=[
            call(dense(3), *edge(3, 0)).raises("element 0 of src_index is 3"),
            call(dense(3, 8), *edge(-1, 0), "MAX").raises("a node must be in [0, 3)"),
            call(dense(0, 2), *edge(0, 0), "SUM", [1]).raises("a node must be in [0, 0)"),
            call(dense(3), *edge(0, 2), "SUM", [2]).raises("element 0 of dst_index is 2"),
            call(dense(3), index(1, below=3), index(2, below=3)).raises("must have one length"),
            call(dense(3), *edge(0, 0), "PROD").raises('reduce_op is "PROD"'),
            call(dense(3), *edge(0, 0), "SUM", [1, 2]).raises("out_size must hold one number"),
            call(dense(), *edge(0, 0)).raises("x must have rank 1 or more"),
        ],
    ),
    Row(
        op="send_uv",
        dtypes=REAL,
        reference=send_uv,
        samples=[
            call(dense(3, 4), dense(2, 4), *edges(5, 3, 2)),
            call(dense(3, 2, 1), dense(3, 1, 3), *edges(4, 3), "MUL").only("float32", "int64"),
            call(dense(3), dense(3), *edges(4, 3), "MUL").only("float32"),
            call(dense(3, 2), dense(3, 2), *edges(0, 3)).only("float32"),
        ],
        large=[call(dense(50, 4, 6), dense(50, 4, 1), *edges(1500, 50), "MUL")],
        refusals=[
            call(dense(3), dense(2), *edge(3, 0)).raises("element 0 of src_index is 3"),
            call(dense(3), dense(2), *edge(0, 2)).raises("element 0 of dst_index is 2"),
            call(dense(3), dense(), *edge(0, 0)).raises("y must have the rank of x"),
            call(dense(3), dense(3), *edge(0, 0), "SUB").raises('message_op is "SUB"'),
        ],
    ),
    Row(
        op="send_ue_recv",
        reference=send_ue_recv,
        **SUMS,
        samples=[
            call(dense(3, 5), dense(6, 5), *edges(6, 3)),
            call(dense(3, 2, 3), dense(6, 2, 1), *edges(6, 3), "MUL", "MEAN", [4]).only("float64"),
            call(dense(3, 1), dense(6, 2), *edges(6, 3), "MUL", "MAX").only("float64", "int32"),
            call(dense(3), dense(6), *edges(6, 3), "ADD", "MIN").only("float64"),
            call(dense(3, 2), dense(0, 2), *edges(0, 3)).only("float32"),
        ],
        refusals=[
            call(dense(3), dense(1), *edge(3, 0)).raises("element 0 of src_index is 3"),
            call(dense(3), dense(1), *edge(0, 3)).raises("element 0 of dst_index is 3"),
            call(dense(3), dense(2), *edge(0, 0)).raises("y must have a row for each edge"),
            call(dense(3), dense(), *edge(0, 0)).raises("y must have the rank of x"),
        ],
    ),
]
