"""Sorting, selecting by rank, and searching."""

import numpy as np

from tests.ops.row import DTYPE, FLOATING, REAL, Row, call, data, dense

NAN, INF = float("nan"), float("inf")
RANDOM = np.random.default_rng(0)
# Their leading bits cannot tell the numbers near 1 apart.
CROWDED = np.append(1 + RANDOM.integers(0, 50, 99) * 2.0**-50, -1e300)


def argsort(x, axis=-1, descending=False, stable=False):
    if x.ndim == 0:
        return x, np.array(0)
    if descending:
        backwards = np.argsort(np.flip(x, axis), axis, kind="stable")
        indices = np.flip(x.shape[axis] - 1 - backwards, axis)
    else:
        indices = np.argsort(x, axis, kind="stable")
    return np.take_along_axis(x, indices, axis), indices


def topk(x, k=1, axis=-1, largest=True, sorted=True):
    return tuple(y.take(range(k), axis) if x.ndim else y for y in argsort(x, axis, largest))


def kthvalue(x, k=1, axis=-1, keepdim=False):
    rank = [k - 1] if keepdim else k - 1
    return tuple(y.take(rank, axis) if x.ndim else y for y in argsort(x, axis))


def last_of_the_mode(line):
    values, counts = np.unique(line, return_counts=True, equal_nan=False)
    places = np.flatnonzero(line == values[np.argmax(counts)])
    return places[-1] if places.size else 0


def mode(x, axis=-1, keepdim=False):
    if x.ndim == 0:
        return x, np.array(0)
    indices = np.expand_dims(np.apply_along_axis(last_of_the_mode, axis, x), axis)
    results = np.take_along_axis(x, indices, axis), indices
    return tuple(y if keepdim else y.squeeze(axis) for y in results)


def searchsorted(sequence, values, out_int32=False, right=False):
    if sequence.ndim == 1:
        return np.searchsorted(sequence, values, "right" if right else "left")
    return np.array(
        [searchsorted(*pair, right=right) for pair in zip(sequence, values, strict=True)]
    )


def choosing(op, reference, samples, large, refusals):
    return Row(
        op=op,
        reference=reference,
        dtypes=REAL,
        result_dtype=(DTYPE, "int64"),
        samples=[*samples, call(dense())],
        large=large,
        refusals=[call(dense(2, 3), axis=2).raises("axis 2"), *refusals],
    )


def special(repeats):
    return data([1, NAN, -0.0, INF, -NAN, 0.0, -INF, -0.0] * repeats)


def exact(sample, *dtypes):
    """A sample with ties or numbers that finite differences cannot move."""
    return sample.only(*dtypes).without_gradient()


ROWS = [
    choosing(
        "argsort",
        argsort,
        [
            call(dense(3, 5)),
            call(dense(2, 70), 1, True),
            call(dense(2, 5, 3), 1, stable=True),
            call(dense(2, 0)),
            *(exact(call(special(9), 0, descending), FLOATING) for descending in (False, True)),
            exact(call(data(CROWDED)), "float64"),
            exact(call(data([2**63 - 1, 1, -(2**63), 0, 2**63 - 2])), "int64"),
        ],
        [
            call(dense(40_003)),
            call(dense(20, 256)).only("float64"),
            call(dense(9, 300), 1, True).only("float16"),
            call(dense(2100, 3), 0, True).only("int64"),
            exact(call(data(np.tile(CROWDED, 330))), "float64"),
        ],
        [],
    ),
    choosing(
        "topk",
        topk,
        [
            call(dense(3, 5), 2),
            call(dense(2, 131), 3),
            call(dense(70, 2), 2, 0, False, False),
            call(dense(2, 3), 3, largest=False),
            call(dense(2, 3), 0),
            *(
                exact(call(special(30), k, 0, largest), FLOATING)
                for k in (2, 14)
                for largest in (False, True)
            ),
            exact(call(data([NAN] * 40 + [1]), 2, 0, False), FLOATING),
        ],
        [
            call(dense(4, 4100), 10),
            call(data(np.arange(9000)), 500).only("int32"),
            call(dense(2, 2100), 600, 1, False).only("float64"),
        ],
        [
            call(dense(2, 3), 4).raises("k must be at most the size of x along the axis"),
            call(dense(2, 3), -1).raises("k is -1 and must be a whole number, 0 or more"),
            call(dense(), 0).raises("k must be 1 for an x of rank 0"),
        ],
    ),
    choosing(
        "kthvalue",
        kthvalue,
        [call(dense(3, 5), 4), call(dense(70, 2), 2, 0, True), call(dense(0, 3), 2)],
        [call(dense(40_003), 20_000), call(dense(2, 4100), 7).only("int16")],
        [
            call(dense(2, 3), 4).raises("k must be at most the size of x along the axis"),
            call(dense(2, 3), 0).raises("k is 0 and must be 1 or more"),
        ],
    ),
    choosing(
        "mode",
        mode,
        [
            call(dense(3, 9)),
            call(dense(2, 9, 3), 1, True),
            call(data([1, 3, 3, 1, 0, 1, 3])).gives((1, 5)),
            call(data([NAN, NAN, 2])).only(FLOATING).gives((2, 2)),
        ],
        [call(dense(3, 3000, low=-50, high=50)).only("int32")],
        [call(dense(2, 0)).raises("an axis of size 0 has no element")],
    ),
    Row(
        op="searchsorted",
        reference=searchsorted,
        dtypes=REAL,
        result_dtype="int64",
        samples=[
            call(data([0, 1, 1, 1, 3]), dense(3, 9)),
            call(data([0, 1, 1, 1, 3]), data([0, 1, 2, 3, 4]), True, True).typed("int32"),
            call(data([[0, 2, 4], [1, 1, 2]]), dense(2, 5), right=True),
            call(data([1, 2]), dense()),
            call(dense(0), dense(2)),
            call(data([1, 2], "int32"), data([1.5], "float32")),
            *(
                call(data([-INF, 0, INF, NAN, NAN]), special(1), right=right).only(FLOATING)
                for right in (False, True)
            ),
        ],
        large=[call(data(np.linspace(-3, 3, 1001)), dense(20_000))],
        refusals=[
            call(dense(), dense(2)).raises("sorted_sequence must have rank 1"),
            call(dense(2, 3), dense(3, 3)).raises("differ from values only in its last size"),
            call(dense(2, 3), dense(2)).raises("values must have rank 2"),
        ],
    ),
]
