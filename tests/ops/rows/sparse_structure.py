"""Building sparse tensors, reading their parts, and converting them."""

from tests.ops.row import ALL, INDEX, SIGNED, Row, Sparse, call, data, dense, index, sparse, stored

WITH_SIGNS = (*SIGNED, "float32", "float64")
ORDERED = ("coo", "csr")
COO = ("coo", "shuffled")
DUPLICATES = stored([2, 3], [((0, 1), 2), ((1, 2), -4), ((0, 1), 5), ((1, 2), 1)])
UNORDERED = stored([3, 4], [((2, 3), 7), ((0, 2), 1), ((2, 0), 9), ((0, 1), 4)])
BATCH = [[[0, 3, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]], [[1, 0, 2], [0, 4, 0]]]


def matrices(formats=None):
    shapes = [(3, 4), (3, 2, 4), (0, 3), (2, 0), (0, 2, 2)]
    return [
        *(sparse(*shape, formats=formats) for shape in shapes),
        sparse(3, 4, density=0, formats=formats),
        sparse(2, 3, density=1, formats=formats),
        sparse(9, 4, density=0.1, formats=formats),
    ]


def others(formats=None):
    """What only COO can hold."""
    return [
        sparse(7, formats=formats),
        sparse(2, 3, 2, 2, formats=formats),
        sparse(4, 3, sparse_dim=1, formats=formats),
        sparse(2, 3, 2, sparse_dim=2, formats=formats),
        sparse(3, 0, sparse_dim=1, formats=formats),
    ]


def indices(values):
    return data(values, INDEX)


def sparse_coo_tensor(values, indices, shape=()):
    shape = shape or [*(indices.max(axis=1, initial=-1) + 1).tolist(), *values.shape[1:]]
    return Sparse("coo", tuple(shape), indices, values)


def sparse_csr_tensor(crows, cols, values, shape):
    return Sparse.from_csr(crows, cols, values, shape).coalesced()


def csr_call(crows, cols, shape):
    return call(indices(crows), indices(cols), dense(len(cols)), shape)


def mask_as(x, mask):
    taken = mask.taking(x.dense() if isinstance(x, Sparse) else x)
    taken.values[mask.repeats()] = 0
    return taken


def to_sparse_coo(x, sparse_dim=-1):
    if isinstance(x, Sparse):
        return x.coalesced().with_format("coo")
    return Sparse.from_dense(x, "coo", None if sparse_dim == -1 else sparse_dim)


def to_sparse_csr(x):
    if isinstance(x, Sparse):
        return x.coalesced().with_format("csr")
    return Sparse.from_dense(x, "csr")


CONSTRUCTION = [
    Row(
        op="sparse.sparse_coo_tensor",
        reference=sparse_coo_tensor,
        dtypes=ALL,
        samples=[
            call(dense(3), indices([[0, 1, 1], [2, 0, 2]]), [2, 3]),
            call(dense(9), index(2, 9, below=3), [3, 3]),
            call(dense(3), indices([[4, 0, 1], [2, 0, 2]])),
            call(dense(2, 3), indices([[3, 1]]), [5, 3]),
            call(dense(2, 3), indices([[3, 1]])),
            call(dense(0), index(2, 0, below=1), [2, 3]),
            call(dense(0), index(2, 0, below=1)),
        ],
        refusals=[
            call(dense(2), indices([[2, -1]]), [5]).raises(
                "indices[0, 1] is -1; an index on axis 0 must be in [0, 5)"
            ),
            call(dense(1), indices([[0], [3]]), [2, 3]).raises("indices[1, 0] is 3"),
            call(dense(3), indices([[0, 1]]), [2]).raises("a column for each value"),
            call(dense(2), indices([[0, 1]]), [2, 2]).raises("an axis for each row of indices"),
            call(dense(2), indices([0, 1]), [2]).raises("indices must have rank 2"),
            call(dense(), indices([[0]]), [2]).raises("values must have rank 1 or more"),
            call(dense(1), data([[0]]), [2]).raises("indices must be int32 or int64"),
        ],
    ),
    Row(
        op="sparse.sparse_csr_tensor",
        reference=sparse_csr_tensor,
        dtypes=ALL,
        ulps=0.5,
        samples=[
            csr_call([0, 2, 2, 4], [1, 2, 0, 3], [3, 4]),
            csr_call([0, 3, 5], [2, 0, 2, 1, 0], [2, 3]),
            csr_call([0, 1, 1, 0, 0, 0, 0, 2, 3], [1, 0, 2, 1], [3, 2, 3]),
            csr_call([0, 0, 0], [], [2, 3]),
            csr_call([0], [], [0, 3]),
        ],
        refusals=[
            csr_call([0, 1, 2], [1, 4], [2, 4]).raises("cols[1] is 4; a column must be in [0, 4)"),
            csr_call([0, 2, 1, 2], [0, 1], [3, 3]).raises("offsets must not fall"),
            csr_call([1, 1, 2, 2], [0, 1], [3, 3]).raises("must start at 0"),
            csr_call([0, 1, 2, 3], [0, 1], [3, 3]).raises("must end at the number of entries"),
            csr_call([0, 1, 2], [0, 1], [3, 3]).raises("crows must have length 4"),
            csr_call([0, 1], [0], [3]).raises("must have rank 2 or 3"),
            call(indices([0, 1]), indices([0]), dense(2), [1, 1]).raises("equally long"),
        ],
    ),
    Row(
        op="sparse.with_values",
        reference=lambda x, values: x.with_values(values),
        dtypes=ALL,
        samples=[
            call(sparse(3, 4, formats=ORDERED), dense(6)),
            call(sparse(3, 4, formats=["shuffled"]), dense(9)),
            call(sparse(2, 2, 2, formats=ORDERED, dtype="bool"), dense(4)),
            call(sparse(4, formats=["coo"]), dense(2, 3)),
            call(sparse(3, 4, density=0), dense(0)),
        ],
        refusals=[
            call(sparse(3, 4), dense(5)).raises("a row for each stored entry of x"),
            call(sparse(3, 4, formats=["csr"]), dense(6, 2)).raises("values must have rank 1"),
        ],
    ),
    Row(
        op="sparse.mask_as",
        reference=mask_as,
        dtypes=ALL,
        samples=[
            call(dense(3, 4), sparse(3, 4)),
            call(dense(2, 3, 4), sparse(2, 3, 4, dtype="bool")),
            call(dense(4, 3), sparse(4, 3, sparse_dim=1)),
            call(dense(0, 3), sparse(0, 3)),
            call(sparse(3, 4), sparse(3, 4)),
            call(sparse(2, 3, 4, formats=["csr"]), sparse(2, 3, 4)),
            call(sparse(3, 4, formats=["shuffled"]), sparse(3, 4, formats=["csr"])),
            call(sparse(4, 3, sparse_dim=1), sparse(4, 3, sparse_dim=1)),
            call(sparse(3, 4, density=0), sparse(3, 4)),
        ],
        large=[call(dense(400, 500), sparse(400, 500)), call(sparse(400, 500), sparse(400, 500))],
        refusals=[
            call(dense(4), sparse(3, 4)).raises("x and mask must have the same shape"),
            call(sparse(3, 4, sparse_dim=1), sparse(3, 4)).raises("as many sparse axes as mask"),
            call(dense(3), dense(3)).raises("mask is dense"),
        ],
    ),
]

ACCESS = [
    Row(
        op="sparse.values",
        reference=lambda x: x.values,
        dtypes=ALL,
        samples=[
            *map(call, matrices(ORDERED) + others(["coo"])),
            call(sparse(3, 4, formats=["shuffled"])).without_gradient(),
            call(UNORDERED),
        ],
        refusals=[call(dense(2)).raises("x is dense")],
    ),
    Row(
        op="sparse.indices",
        reference=lambda x: x.indices,
        dtypes=ALL,
        result_dtype=INDEX,
        samples=[*map(call, matrices(COO) + others())],
        refusals=[call(sparse(2, 2, formats=["csr"])).raises("x is csr")],
    ),
    Row(
        op="sparse.crows",
        reference=lambda x: x.crows(),
        dtypes=ALL,
        result_dtype=INDEX,
        samples=[*map(call, matrices(["csr"]))],
        refusals=[call(sparse(2, 2, formats=COO)).raises("x is coo")],
    ),
    Row(
        op="sparse.cols",
        reference=lambda x: x.indices[-1],
        dtypes=ALL,
        result_dtype=INDEX,
        samples=[*map(call, matrices(["csr"]))],
        refusals=[call(sparse(2, 2, formats=COO)).raises("x is coo")],
    ),
]

CONVERSION = [
    Row(
        op="sparse.coalesce",
        reference=lambda x: x.coalesced(),
        dtypes=ALL,
        samples=[
            *map(call, matrices() + others()),
            call(stored([2], [((1,), True)] * 256))
            .only("bool")
            .gives(Sparse.from_dense([False, True])),
            call(stored([2], [((1,), 1)] * 3000))
            .only("float16")
            .gives(Sparse.from_dense([0, 3000])),
            # Entries that cancel stay stored.
            call(stored([2], [((1,), 2), ((1,), -2)])).only(WITH_SIGNS),
        ],
        large=[call(sparse(400, 500))],
        refusals=[call(dense(2)).raises("x is dense")],
    ),
    Row(
        op="sparse.to_dense",
        reference=lambda x: x.dense(),
        dtypes=ALL,
        samples=[
            *map(call, matrices() + others()),
            call(DUPLICATES).only(WITH_SIGNS).gives([[0, 7, 0], [0, 0, -3]]),
        ],
        large=[call(sparse(400, 500))],
        refusals=[call(dense(2)).raises("x is dense")],
    ),
    Row(
        op="sparse.to_sparse_coo",
        reference=to_sparse_coo,
        dtypes=ALL,
        samples=[
            call(dense(3, 4)),
            call(dense(5)),
            call(dense(3, 2, 2), 2),
            call(dense(0, 3)),
            call(dense(2, 0), 1),
            # A zero that moves changes the pattern.
            *(call(data(BATCH), sparse_dim).without_gradient() for sparse_dim in (-1, 1, 2, 3)),
            *map(call, matrices() + others()),
        ],
        large=[call(dense(400, 500)), call(sparse(400, 500))],
        refusals=[
            call(dense()).raises("x must have rank 1 or more"),
            call(dense(2, 2), 3).raises("sparse_dim is 3 and must be from 1 to the rank of x"),
            call(dense(2, 2), 0).raises("sparse_dim is 0"),
            call(sparse(2, 2), 1).raises("x has 2 sparse axes"),
        ],
    ),
    Row(
        op="sparse.to_sparse_csr",
        reference=to_sparse_csr,
        dtypes=ALL,
        samples=[
            call(dense(3, 4)),
            call(dense(0, 3)),
            call(data(BATCH)).gives(
                Sparse.from_csr([0, 1, 1, 0, 0, 0, 0, 2, 3], [1, 0, 2, 1], [3, 1, 2, 4], [3, 2, 3])
            ),
            call(UNORDERED).gives(
                Sparse.from_csr([0, 2, 2, 4], [1, 2, 0, 3], [4, 1, 9, 7], [3, 4])
            ),
            *map(call, matrices()),
        ],
        large=[call(dense(400, 500)), call(sparse(400, 500))],
        refusals=[
            call(dense(3)).raises("x must have rank 2 or 3"),
            call(sparse(3, 2, sparse_dim=1)).raises("every axis of x must be sparse"),
        ],
    ),
]

ROWS = [*CONSTRUCTION, *ACCESS, *CONVERSION]
