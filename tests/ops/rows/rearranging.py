"""The same elements under another shape or order of axes."""

from tests.ops.row import ALL, Row, call, dense


def reshape(x, shape):
    return x.reshape([x.shape[i] if n == 0 and x.size else n for i, n in enumerate(shape)])


ROWS = [
    Row(
        op="reshape",
        reference=reshape,
        dtypes=ALL,
        samples=[
            call(dense(2, 6), [3, 4]),
            call(dense(2, 3, 4), [-1]),
            call(dense(2, 3, 4), [0, -1, 2]),
            call(dense(2, 3, 4), [6, 1, 4]),
            call(dense(), [1, 1]),
            call(dense(1, 1), []),
            call(dense(2, 0), [0, 5]),
            call(dense(0, 4), [2, -1]),
        ],
        refusals=[
            call(dense(2, 3), [4]).raises("the new shape [4] must have the same number"),
            call(dense(2, 3), [4, -1]).raises("must have the same number of elements"),
            call(dense(4), [-1, -1]).raises("may hold -1 only once"),
            call(dense(4), [-2, -2]).raises("no negative size but -1"),
            call(dense(4), [4, 0]).raises("keeps an axis that x lacks"),
            call(dense(0), [0, -1]).raises("could be any size"),
        ],
    ),
    Row(
        op="transpose",
        reference=lambda x, perm: x.transpose(perm),
        dtypes=ALL,
        samples=[
            call(dense(2, 3), [1, 0]),
            call(dense(3, 3), [1, 0]),
            call(dense(2, 3, 4), [1, 2, 0]),
            call(dense(2, 3, 4), [-1, 0, -2]),
            call(dense(2, 3), [0, 1]),
            call(dense(), []),
            call(dense(0, 3), [1, 0]),
        ],
        refusals=[
            call(dense(2, 3), [0]).raises("perm is [0] and must list each axis of x once"),
            call(dense(2, 3), [1, -1]).raises("must list each axis of x once"),
            call(dense(2, 3), [0, 2]).raises("has no axis 2"),
        ],
    ),
]
