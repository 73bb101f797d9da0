"""Lists of tensors of one shape."""

import numpy as np

from tests.ops.row import ALL, COMPLEX, FLOATING, Row, call, data, dense


def unstack(x, axis=0, num=0):
    return [np.take(x, i, axis) for i in range(x.shape[axis])]


SLICED = [
    call(dense(3, 2)),
    call(dense(2, 10, 3), -2),
    call(dense(2)),
    call(dense(0, 2), 1),
    call(dense(0, 2)).without_gradient(),
]

ROWS = [
    Row(
        op="stack",
        dtypes=ALL,
        reference=np.stack,
        samples=[
            call([dense(2, 3), dense(2, 3)]),
            call([dense(2, 3)] * 3, 1),
            call([dense(2, 3)] * 2, axis=-1),
            call([dense(), dense()]),
            call([dense(0, 2)], 2),
            call([data([1, 4], "int64"), dense(2, dtype="float32")], 1).typed("float32"),
        ],
        large=[call([dense(201, 101)] * 3, 2)],
        refusals=[
            call([]).raises("is empty"),
            call([dense(2), dense(3)]).raises("the tensors of x must have one shape"),
            call([dense(2), dense(2, 1)]).raises("the tensors of x must have one shape"),
            call([dense(2)], 2).raises("has no axis 2"),
        ],
    ),
    Row(
        op="unstack",
        dtypes=ALL,
        reference=unstack,
        samples=[*SLICED, call(dense(2, 3), 1, 3)],
        large=[call(dense(20001, 3), 1)],
        refusals=[
            call(dense()).raises("has no axis 0"),
            call(dense(2, 3), 0, 3).raises("num is 3 and must be 0 or the size on that axis"),
            call(dense(2, 3), 0, -2).raises("num is -2"),
        ],
    ),
    Row(
        op="unbind",
        dtypes=ALL,
        reference=unstack,
        samples=SLICED,
        refusals=[
            call(dense()).raises("has no axis 0"),
            call(dense(2**31, 0)).raises("there would be 2147483648 parts"),
        ],
    ),
    Row(
        op="split_with_num",
        dtypes=ALL,
        reference=np.split,
        samples=[call(dense(4, 3), 2), call(dense(2, 6), 3, -1), call(dense(0, 2), 3)],
        refusals=[
            call(dense(0), 2**30).raises("there would be 1073741824 parts"),
            call(dense(5), 2).raises("num is 2 and must divide the size of x on axis 0"),
            call(dense(5), 0).raises("num is 0 and must be positive"),
            call(dense(), 1).raises("has no axis 0"),
        ],
    ),
    Row(
        op="add_n",
        dtypes=("int32", "int64", *FLOATING, *COMPLEX),
        reference=lambda inputs: np.sum(inputs, 0),
        ulps=2,
        sums=True,
        samples=[
            call([dense(2, 3), dense(2, 3)]),
            call([dense(37)] * 4),
            call([dense()]),
            call([dense(0, 2)] * 2),
            call([data([1, 4], "int64"), dense(2, dtype="float32")]).typed("float32"),
            call([data([2048]), data([1]), data([1])]).only("float16").gives([2050]),
            call([data([2**31 - 1]), data([1])]).only("int32").gives([-(2**31)]),
        ],
        large=[call([dense(40001)] * 3), call([dense(9)] * 300).only("int32").without_gradient()],
        refusals=[
            call([]).raises("is empty"),
            call([dense(2), dense(1)]).raises("the tensors of inputs must have one shape"),
        ],
    ),
]
