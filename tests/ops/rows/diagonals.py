"""Diagonals and triangles of matrices."""

import numpy as np

from tests.ops.row import ALL, DTYPE, Row, call, dense

LEAST, GREATEST = -(2**31), 2**31 - 1


def triangle_rows(name, keeps):
    def mask(rows, columns, diagonal):
        return keeps(np.arange(columns) - np.arange(rows)[:, None], diagonal)

    yield Row(
        op=name,
        dtypes=ALL,
        reference=lambda x, diagonal=0: np.where(mask(*x.shape[-2:], diagonal), x, 0),
        samples=[
            call(dense(3, 3)),
            call(dense(2, 5, 16), 2),
            call(dense(5, 2), -1),
            *(call(dense(2, 3), diagonal).only("float32") for diagonal in (LEAST, GREATEST)),
            call(dense(2, 0, 3)),
        ],
        large=[call(dense(3, 101, 132), 5)],
        refusals=[call(dense()).raises("x must have rank 2 or more")],
    )
    yield Row(
        op=f"{name}_indices",
        dtypes=("int32", "int64"),
        reference=lambda m, n, offset=0, dtype=None: np.array(np.nonzero(mask(m, n, offset))),
        samples=[
            *(call(4, 3, offset, DTYPE) for offset in (0, 1, -2, 3, -4, LEAST, GREATEST)),
            call(2, 40).typed("int64"),
            call(0, 3, 0, DTYPE),
            call(GREATEST, 1, 0 if name == "triu" else 1 - GREATEST, DTYPE).gives(
                [[0 if name == "triu" else GREATEST - 1], [0]]
            ),
        ],
        large=[call(301, 200, -7, DTYPE)],
        refusals=[call(-1, 2).raises("the number of rows is -1")],
    )


def with_diagonal(x, y, offset=0, dim1=0, dim2=1):
    out, places = x.copy(), np.arange(x.size).reshape(x.shape)
    out.flat[np.diagonal(places, offset, dim1, dim2).ravel()] = np.ravel(y)
    return out


def diag_embed(x, offset=0, dim1=-2, dim2=-1, padding=0):
    side = x.shape[-1] + abs(offset)
    blank = np.full((*x.shape[:-1], side, side), padding, x.dtype)
    return np.moveaxis(with_diagonal(blank, x, offset, -2, -1), (-2, -1), (dim1, dim2))


def diag(x, offset=0, padding_value=0):
    return (
        np.diag(x, offset) if x.ndim == 2 else diag_embed(x.ravel(), offset, padding=padding_value)
    )


def fill_diagonal(x, value=0, offset=0, wrap=False):
    *leading, last = np.indices(x.shape)
    period = x.shape[-1] + 1
    hit = np.all([(i % period if wrap else i) + offset == last for i in leading], 0)
    return np.where(hit, x.dtype.type(value), x)


ROWS = [
    *triangle_rows("tril", np.less_equal),
    *triangle_rows("triu", np.greater_equal),
    Row(
        op="diagonal",
        dtypes=ALL,
        reference=np.diagonal,
        samples=[
            call(dense(3, 4)),
            call(dense(3, 2, 4), 2, 0, -1),
            call(dense(2, 3, 4), -1, 2, 1),
            call(dense(2, 3), -2),
            call(dense(2, 3), LEAST).gives([]),
        ],
        refusals=[
            call(dense()).raises("x must have rank 2 or more"),
            call(dense(2, 2), 0, 1, -1).raises("the axes 1 and -1 must differ"),
        ],
    ),
    Row(
        op="diag_embed",
        dtypes=ALL,
        reference=diag_embed,
        samples=[call(dense(2, 3)), call(dense(2, 3), 1, 2, 0), call(dense(0), -2)],
        refusals=[
            call(dense()).raises("input must have rank 1 or more"),
            call(dense(2), 0, 0, 0).raises("must differ"),
        ],
    ),
    Row(
        op="diag",
        dtypes=ALL,
        reference=diag,
        samples=[
            call(dense(3)),
            call(dense(2), -1, 3),
            call(dense(), 1),
            call(dense(3, 5), 1),
            call(dense(2, 2), 5),
        ],
        refusals=[call(dense(1, 1, 1)).raises("x must have rank 0 to 2")],
    ),
    Row(
        op="eye",
        dtypes=ALL,
        reference=lambda rows, columns=-1, dtype=None: np.eye(
            rows, None if columns < 0 else columns
        ),
        samples=[
            *(call(*sizes, DTYPE) for sizes in [(2, 4), (5, 2), (3, -1), (0, 2)]),
            call(2).typed("float32"),
        ],
        refusals=[
            call(2.5).raises("num_rows is 2.5 and must be a whole number"),
            call(2, -2).raises("num_columns is -2"),
        ],
    ),
    Row(
        op="fill_diagonal",
        dtypes=ALL,
        reference=fill_diagonal,
        samples=[
            call(dense(3, 4), 7),
            call(dense(5, 3), 7, -1),
            call(dense(10, 3), 7, 1, True),
            call(dense(3, 3, 3), 7, 1),
            call(dense(0, 2)),
        ],
        refusals=[
            call(dense()).raises("x must have rank 2 or more"),
            call(dense(2, 2, 3)).raises("all sizes of x must be equal"),
        ],
    ),
    Row(
        op="fill_diagonal_tensor",
        dtypes=ALL,
        reference=with_diagonal,
        samples=[
            call(dense(3, 4), dense(3)),
            call(dense(3, 2, 4), dense(2, 2), -2, 2, 0),
            call(dense(2, 2), dense(0), 2),
        ],
        refusals=[call(dense(2, 2), dense()).raises("y must have the shape of the diagonal")],
    ),
]
