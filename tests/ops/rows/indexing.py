import numpy as np

from tests.ops.row import ALL, COMPLEX, FLOATING, INDEX, Row, call, data, dense, index


def gather(x, picks, axis=0):
    return np.take(x, picks[:, 0] if picks.ndim == 2 else picks, axis)


def embedding(x, weight, padding_idx=-1, sparse=False):
    return np.where((x == padding_idx)[..., np.newaxis], 0, weight[x])


def masked_select(x, mask):
    x, mask = np.broadcast_arrays(x, mask)
    return x[mask]


def shard_index(input, index_num, nshards, shard_id, ignore_value=-1):
    shard, local = np.divmod(input, -(-index_num // nshards))
    return np.where(shard == shard_id, local, ignore_value)


def flags(*shape):
    return dense(*shape, dtype="bool")


def ids(*shape, below):
    return dense(*shape, low=0, high=below - 1)


ROWS = [
    Row(
        op="gather",
        dtypes=ALL,
        reference=gather,
        samples=[
            call(dense(4, 3), index(6, below=4)),
            call(dense(2, 5, 2), index(7, low=-5, below=5), 1),
            call(dense(3, 4), index(5, 1, below=4), axis=-1),
            call(dense(2, 3, 2), index(below=3), 1),
            call(dense(2, 3, 16), index(4, below=3), 1),
            call(dense(2, 13), index(3, below=13), 1),
            call(dense(3), index(below=3)),
            call(dense(3, 2), index(0, below=3)),
            call(dense(3, 0), index(2, below=3)),
        ],
        large=[
            call(dense(500, 70), index(3000, below=500)),
            call(dense(9, 100), index(9000, below=100), 1),
        ],
        refusals=[
            call(dense(3), data([0, 3], INDEX)).raises("element 1 of index is 3"),
            call(dense(3), data([-4], INDEX)).raises("an index must be in [-3, 3)"),
            call(dense(2, 3, 2), data([1, 7], INDEX), 1).raises("is 7 and axis 1 of x has size 3"),
            call(dense(3, 0), data([3], INDEX)).raises("element 0 of index is 3"),
            call(dense(0, 2), data([0], INDEX)).raises("axis 0 of x has size 0"),
            call(dense(3), data([2**32], "int64")).raises("is 4294967296"),
            call(dense(3), data([0], "float32")).raises("index must be int32 or int64"),
            call(dense(3), index(2, 2, below=3)).raises("must have one column"),
            call(dense(3), index(1, 1, 1, below=3)).raises("index must have rank 0 to 2"),
            call(dense(), index(1, below=1)).raises("has no axis 0"),
        ],
    ),
    Row(
        op="embedding",
        dtypes=ALL,
        reference=embedding,
        samples=[
            call(index(2, 4, below=5), dense(5, 3)),
            call(data([1, 0, 1, 2, 2], INDEX), dense(4, 2), 1),
            call(data([0, 0], INDEX), dense(1, 2), padding_idx=0),
            call(index(below=3), dense(3, 4)),
            call(index(0, 2, below=3), dense(3, 4)),
            call(index(2, below=3), dense(3, 0)),
            # Its gradient is a COO tensor, which test_embedding.py checks.
            call(index(4, below=3), dense(3, 2), sparse=True).without_gradient(),
        ],
        large=[call(index(40, 50, below=300), dense(300, 260), 7)],
        refusals=[
            call(data([0, 3], INDEX), dense(3, 2)).raises("element 1 of x is 3"),
            call(data([-1], INDEX), dense(3, 2)).raises("a row of weight, in [0, 3)"),
            call(data([0], "float32"), dense(3, 2)).raises("x must be int32 or int64"),
            call(index(1, below=3), dense(3)).raises("weight must have rank 2"),
            call(index(1, below=3), dense(3, 2), 3).raises("padding_idx must be a row of weight"),
            call(index(1, below=3), dense(3, 2), -2).raises("padding_idx is -2"),
        ],
    ),
    Row(
        op="index_select",
        dtypes=ALL,
        reference=gather,
        samples=[
            call(dense(2, 4, 2), index(5, low=-4, below=4), 1),
            call(dense(3, 2), index(0, 1, below=3)).only("float32"),
        ],
        refusals=[
            call(dense(3), data([3], INDEX)).raises("element 0 of index is 3"),
            call(dense(), index(1, below=1)).raises("has no axis 0"),
        ],
    ),
    Row(
        op="nonzero",
        dtypes=ALL,
        reference=np.argwhere,
        result_dtype="int64",
        open_because="the elements give the number of rows",
        samples=[
            call(data([[0, 2, 0], [0, 0, 0], [1, 0, 3]])),
            call(data([-0.0, np.nan, 0.5, 0])).only(FLOATING),
            call(data([1j, 0])).only(COMPLEX),
            *(call(flags(*shape)) for shape in [(1100,), (3, 5, 7), (70, 1), (2, 0)]),
            *(call(data(value, "int8")) for value in (0, 3)),
        ],
        large=[call(flags(41, 1001)), call(dense(9, 40, 101, low=0, high=1)).only("int16")],
    ),
    Row(
        op="masked_select",
        dtypes=ALL,
        reference=masked_select,
        open_because="the mask gives the length",
        samples=[
            call(dense(3, 5), flags(3, 5)),
            call(dense(3, 1), flags(2, 1, 4)).only("float32"),
            call(dense(), data(True, "bool")).only("float32"),
            call(dense(2), data([0, 0], "bool")).only("float32"),
            call(dense(0, 2), flags(2)).only("float32"),
        ],
        large=[call(dense(40000), flags(40000))],
        refusals=[
            call(dense(2), dense(2)).raises("mask must be bool"),
            call(dense(2), flags(3)).raises("broadcast"),
        ],
    ),
    Row(
        op="one_hot",
        dtypes=("int32", "int64"),
        reference=lambda x, num_classes: x[..., np.newaxis] == np.arange(num_classes),
        result_dtype="float32",
        samples=[call(ids(2, 3, below=4), 4), call(data(1), 2), call(ids(0, below=1), 0)],
        large=[call(ids(2000, below=20), 20)],
        refusals=[
            call(data([0, 3]), 3).raises("element 1 of x is 3; a class must be in [0, 3)"),
            call(data([-1]), 3).raises("element 0 of x is -1"),
            call(data([0]), -1).raises("num_classes is -1"),
        ],
    ),
    Row(
        op="shard_index",
        dtypes=("int32", "int64"),
        reference=shard_index,
        samples=[
            call(data(np.arange(10).reshape(10, 1)), 10, 3, 1),
            call(data(9), 10, 3, 2, ignore_value=7),
            call(ids(0, below=1), 4, 2, 0),
        ],
        large=[call(ids(9000, below=100), 100, 3, 2, -5)],
        refusals=[
            call(data([0, 4]), 4, 2, 0).raises("element 1 of input is 4; an id must be in [0, 4)"),
            call(data([0]), 4, 2, 2).raises("shard_id is 2"),
            call(data([0]), 4, 0, 0).raises("less than nshards, which is 0"),
            call(data([0]), 0, 1, 0).raises("index_num is 0"),
        ],
    ),
]
