import numpy as np

from tests.ops.row import (
    ALL,
    INDEX,
    Ragged,
    Row,
    call,
    data,
    dense,
    lod_of,
    nest,
    offsets,
    ragged,
    unnest,
    with_lod,
    without_lod,
)

NESTED = [[2, 0, 1], [1, 3, 0]]
MANY = [i % 9 for i in range(2000)] + [9000]


def joined(like, parts):
    return np.concatenate([without_lod(like)[:0], *parts])


def from_sequences(xs):
    return unnest(list(map(nest, xs)), xs[0], len(lod_of(xs[0])) + 1)


def sequence_pad(x, pad_value, padded_length=-1):
    lengths = x.lengths()
    size = lengths.max(initial=0) if padded_length == -1 else padded_length
    out = np.empty((len(lengths), size, *x.shape[1:]), x.dtype)
    out[...] = pad_value
    out[np.arange(size) < lengths[:, None]] = x.values
    return with_lod(out, x.lod[:-1]), lengths


def sequence_unpad(x, length):
    rows = without_lod(x)[np.arange(x.shape[1]) < length[:, None]]
    return Ragged(rows, [*lod_of(x), offsets(length)])


def sequence_mask(x, max_len=-1, out_dtype=None):
    lengths = without_lod(x)
    positions = np.arange(lengths.max(initial=0) if max_len < 0 else max_len)
    return with_lod(positions < lengths[..., None], lod_of(x))


def sequence_expand(x, y, ref_level=-1):
    pairs = zip(nest(x), y.lengths(ref_level), strict=True)
    return unnest([item for item, count in pairs for _ in range(count)], x)


def sequence_concat(xs):
    parts = [rows for same in zip(*(x.sequences() for x in xs), strict=True) for rows in same]
    lengths = sum(x.lengths() for x in xs)
    return Ragged(joined(xs[0], parts), [*xs[0].lod[:-1], offsets(lengths)])


ROWS = [
    Row(
        op="from_sequences",
        dtypes=ALL,
        reference=from_sequences,
        samples=[
            call([dense(2, 3), dense(0, 3), dense(1, 3)]),
            call([ragged([1, 2]), ragged([]), ragged([0, 3])]),
            call([ragged(NESTED, 2), ragged([[1], [2]], 2)]),
            call([dense(0)]),
            call([data([1, 4], "int64"), dense(1, dtype="float32")]).typed("float32"),
        ],
        refusals=[
            call([]).raises("is empty"),
            call([dense()]).raises("must have rank 1 or more"),
            call([dense(2, 3), dense(2, 4)]).raises("must have rows of the same shape"),
            call([dense(2), ragged([2])]).raises("must have equally deep LoDs"),
        ],
    ),
    Row(
        op="lod_reset",
        dtypes=ALL,
        reference=lambda x, target_lod: Ragged(without_lod(x), [target_lod]),
        samples=[
            call(dense(5, 2), [0, 2, 2, 5]),
            call(ragged(NESTED), [0, 4]),
            call(dense(0, 2), [0]),
        ],
        refusals=[
            call(dense(), [0]).raises("must have rank 1 or more"),
            call(dense(3), []).raises("LoD level 0 must start at 0"),
            call(dense(3), [1, 2]).raises("LoD level 0 must start at 0"),
            call(dense(3), [0, 4, 3]).raises("LoD level 0 falls from 4 to 3"),
            call(dense(3), [0, 2]).raises("target_lod must end at the number of rows"),
        ],
    ),
    Row(
        op="sequence_pad",
        dtypes=ALL,
        reference=sequence_pad,
        result_dtype=lambda dtype: (dtype, "int64"),
        constants=["pad_value"],
        samples=[
            call(ragged([2, 0, 3], 2), dense()),
            call(ragged([2, 1], 2, 3), dense(2, 3), 4),
            call(ragged(NESTED), dense(1), padded_length=3),
            call(ragged([1, 2]), data(1, "uint8")),
            call(ragged([0, 0], 4), dense(4), 2),
            call(ragged([0, 0], 2), dense()),
            call(ragged([], 2), dense()),
            call(data([1, 2, 3]).with_lod([[0, 2, 3]]), data(0)).gives(([[1, 2], [3, 0]], [2, 1])),
        ],
        large=[call(ragged(MANY[:-1], 5), dense(5))],
        refusals=[
            call(dense(3), dense()).raises("x must have a LoD"),
            call(ragged([2, 3]), dense(), 2).raises("is 2 and the longest sequence has 3 rows"),
            call(ragged([2]), dense(), -2).raises("must be a length, or -1"),
            call(ragged([2], 3), dense(2)).raises("one element, or the shape of a row"),
        ],
    ),
    Row(
        op="sequence_unpad",
        dtypes=ALL,
        reference=sequence_unpad,
        open_because="the lengths are data",
        samples=[
            call(dense(3, 4, 2), data([2, 0, 4], INDEX)),
            call(ragged([1, 0, 2], 3), data([3, 1, 2], INDEX)),
            call(dense(2, 3), data([0, 0], INDEX)),
            call(dense(2, 0, 2), data([0, 0], INDEX)),
            call(dense(0, 3), data([], INDEX)),
        ],
        large=[call(dense(2000, 8, 5), data(MANY[:-1], INDEX))],
        refusals=[
            call(dense(), data([1], INDEX)).raises("x must have rank 2 or more"),
            call(dense(2, 3), data([1], INDEX)).raises("an element for each sequence"),
            call(dense(2, 3), data([1, 1])).raises("length must be int32 or int64"),
            call(dense(2, 3), data([1, 4], INDEX)).raises("element 1 of length is 4"),
            call(dense(2, 3), data([-1, 3], INDEX)).raises("a length must be from 0 to 3"),
        ],
    ),
    Row(
        op="sequence_mask",
        dtypes=("int32", "int64"),
        reference=sequence_mask,
        result_dtype="int64",
        open_because="the greatest length is data",
        samples=[
            call(data([3, 0, 1, -2])),
            *(call(data([[2, 9], [0, 4]]), 5, name).typed(name).only("int64") for name in ALL),
            call(data(2)),
            call(data([1, 2, 0]).with_lod([[0, 1, 3]]), 2),
            call(data([1, 2]), 0),
            call(data([-1])),
            call(data([])),
        ],
        large=[call(data(MANY), 70, "float32").typed("float32")],
        refusals=[call(data([1]), 1.5).raises("max_len is 1.5 and must be a whole number")],
    ),
    Row(
        op="sequence_expand",
        dtypes=ALL,
        reference=sequence_expand,
        samples=[
            call(dense(3, 2), ragged([2, 0, 3], dtype="int64")),
            call(ragged([2, 1, 0, 3], 2), ragged([3, 2, 2, 0])),
            call(ragged(NESTED), ragged([2, 1, 3], 2)),
            call(dense(3), ragged(NESTED), 0),
            call(dense(2), ragged([[2, 1], [1, 0, 3], [2, 1, 1, 2]]), 0),
            call(ragged([1, 2, 2], 4), ragged(NESTED), ref_level=-2),
            call(ragged([2], 2), ragged([150])).only("float32"),
            call(dense(2, 2), ragged([0, 0])),
            call(ragged([], 2), ragged([])),
            call(data([1, 2, 3, 4]).with_lod([[0, 2, 4]]), ragged([[2, 2], [3, 3, 1, 1]]), 0).gives(
                Ragged([1, 2, 1, 2, 3, 4, 3, 4], [[0, 2, 4, 6, 8]])
            ),
        ],
        large=[
            call(dense(len(MANY), 4), ragged(MANY)),
            call(ragged(MANY[:500], 9), ragged(MANY[1:501])),
        ],
        refusals=[
            call(dense(), ragged([1])).raises("x must have rank 1 or more"),
            call(dense(2), dense(2)).raises("y must have a LoD"),
            call(dense(1), ragged([1]), 1).raises("has depth 1; it must be from -1 to 0"),
            call(ragged([1, 2]), ragged([1])).raises("x has 2 sequences and level 0 of y has 1"),
            call(dense(1), ragged([1, 1])).raises("x has 1 sequences and level 0 of y has 2"),
        ],
    ),
    Row(
        op="sequence_reverse",
        dtypes=ALL,
        reference=lambda x: x.with_values(joined(x, [rows[::-1] for rows in x.sequences()])),
        samples=[
            call(ragged([3, 0, 1, 4], 3)),
            call(ragged(NESTED)),
            call(ragged([2, 3], 2, 8)),
            call(ragged([2], 0)),
            call(ragged([], 2)),
        ],
        large=[call(ragged(MANY, 3))],
        refusals=[call(dense()).raises("x must have a LoD")],
    ),
    Row(
        op="sequence_concat",
        dtypes=ALL,
        reference=sequence_concat,
        samples=[
            call([ragged([2, 0, 1], 2), ragged([1, 0, 3], 2), ragged([0, 0, 0], 2)]),
            call([ragged(NESTED), ragged([NESTED[0], [2, 0, 1]])]),
            call([ragged([2, 1])]),
            call([ragged([], 2), ragged([], 2)]),
            call([ragged([1], dtype="float16"), ragged([2], dtype="float64")]).typed("float64"),
        ],
        large=[call([ragged(MANY, 2), ragged(MANY[::-1], 2)])],
        refusals=[
            call([]).raises("is empty"),
            call([dense()]).raises("xs must have a LoD"),
            call([ragged([1]), dense(1)]).raises("must have equally deep LoDs"),
            call([ragged([1], 2), ragged([1], 3)]).raises("must have rows of the same shape"),
            call([ragged([1]), ragged([1, 1])]).raises("xs[0] has 1 sequences and xs[1] has 2"),
            call([ragged(NESTED), ragged([[1, 1, 1], [1, 3, 0]])]).raises("only in their last"),
        ],
    ),
]
