"""Pooling of dense images."""

import math

import numpy as np

from tests.ops.row import DTYPE, FLOATING, Row, call, data, dense
from tests.ops.windows import each_axis, in_any_format, paddings_of


def windows(
    sizes,
    kernel_size,
    strides=1,
    paddings=(0,),
    *,
    ceil_mode=False,
    global_pooling=False,
    adaptive=False,
    padding_algorithm="",
):
    """For each axis, the range of each window, as far as the image and its padding reach."""
    taps = each_axis(1 if global_pooling else kernel_size, len(sizes))
    if adaptive or global_pooling:
        return [
            [range(i * size // count, math.ceil((i + 1) * size / count)) for i in range(count)]
            for size, count in zip(sizes, taps, strict=True)
        ]
    strides = each_axis(strides, len(sizes))
    pads = paddings_of(sizes, taps, strides, paddings, padding_algorithm)
    rounding = math.ceil if ceil_mode and padding_algorithm != "SAME" else math.floor
    axes = []
    for size, count, stride, (before, after) in zip(sizes, taps, strides, pads, strict=True):
        firsts = np.arange(rounding((before + size + after - count) / stride) + 1) * stride - before
        axes.append([range(first, min(first + count, size + after)) for first in firsts])
    return axes


def each_window(x, fold, *args, **kwargs):
    """Gathers `fold(elements, their places in a flattened channel, the size with padding)`."""
    sizes = x.shape[2:]
    axes = windows(sizes, *args, **kwargs)
    numbers = np.arange(math.prod(sizes)).reshape(sizes)
    flat = x.reshape(*x.shape[:2], numbers.size)
    out = np.empty((*x.shape[:2], *map(len, axes)))
    for place in np.ndindex(*out.shape[2:]):
        ranges = [axis[i] for axis, i in zip(axes, place, strict=True)]
        inside = numbers[tuple(slice(max(r.start, 0), max(r.stop, 0)) for r in ranges)].ravel()
        out[(..., *place)] = fold(flat[..., inside], inside, math.prod(map(len, ranges)))
    return out


@in_any_format
def pool(x, *args, pooling_type="max", exclusive=True, **kwargs):
    def fold(elements, places, padded):
        if pooling_type == "max":
            return elements.max(-1, initial=-np.inf)
        return elements.sum(-1) / max(len(places) if exclusive else padded, 1)

    return each_window(x, fold, *args, **kwargs)


def max_pool_with_index(x, *args, **kwargs):
    def first(elements, places, padded):
        return places[elements.argmax(-1)] if len(places) else -1

    return pool(x, *args, **kwargs), each_window(x, first, *args, **kwargs).astype(np.int64)


MEAN = {"pooling_type": "avg"}
LAST = {"data_format": "NHWC"}
X = dense(1, 2, 4, 4)

ROWS = [
    Row(
        op="pool2d",
        reference=pool,
        dtypes=FLOATING,
        ulps=4,
        sums=True,
        samples=[
            call(dense(2, 3, 6, 5), [3, 2], [2, 1], [1, 0]),
            call(dense(1, 3, 4, 9), [2], [2], [0, 1, 1, 0], ceil_mode=True, **LAST),
            call(dense(2, 5, 7, 9), [3], [1, 2], [1], **MEAN),
            call(dense(1, 4, 5, 70), [3], [2], [1, 2], exclusive=False, **MEAN, **LAST),
            call(dense(1, 2, 5, 2), [2, 3], [2], ceil_mode=True, exclusive=False, **MEAN),
            call(X, [2], [3], [2, 0, 0, 1], exclusive=False, **MEAN).only("float32"),
            call(X, [1, 3], [2], ceil_mode=True, padding_algorithm="SAME").only("float32"),
            call(X, [2], [1], [1], padding_algorithm="VALID", **MEAN).only("float32"),
            call(dense(1, 2, 7, 3), [3, 5], adaptive=True, **MEAN),
            call(dense(1, 5, 4, 1), [2, 3], adaptive=True, **LAST).only("float32"),
            call(dense(2, 3, 4, 5), [], global_pooling=True),
            call(dense(2, 3, 4, 5), [1], adaptive=True, **MEAN, **LAST),
            call(dense(0, 2, 4, 4), [2]),
            call(data([[[[1, 2]]]]), [1, 2], [1], [0, 2]).gives([[[[-np.inf, 1, 2, 2, -np.inf]]]]),
        ],
        large=[
            call(dense(2, 40, 22, 23), [3], [2], [1]),
            call(dense(2, 22, 23, 40), [3], [2], [1], **LAST),
            call(dense(2, 40, 22, 23), [2], [2], **MEAN),
        ],
        refusals=[
            call(dense(), [2]).raises("x must have rank 4"),
            call(dense(1, 1, 0, 2), [1]).raises("no spatial axis may be empty"),
            call(X, [2, 2, 2]).raises("kernel_size is [2, 2, 2]"),
            call(X, [0], adaptive=True).raises("each must be at least 1"),
            call(X, [5], [2]).raises("must fit in the padded image"),
            call(X, [2], pooling_type="sum").raises('pooling_type is "sum"'),
        ],
    ),
    Row(
        op="pool3d",
        reference=pool,
        dtypes=FLOATING,
        ulps=4,
        sums=True,
        samples=[
            call(dense(1, 2, 4, 3, 4), [2, 2, 3], [2, 1, 1], [1, 0, 1]),
            call(dense(2, 3, 4, 3, 5), [2], [2], [1], data_format="NDHWC", **MEAN),
            call(dense(1, 2, 5, 3, 2), [2, 2, 1], adaptive=True, **MEAN),
            call(dense(1, 0, 2, 2, 2), [2]),
        ],
        refusals=[call(dense(), [2]).raises("x must have rank 5")],
    ),
    Row(
        op="max_pool2d_with_index",
        reference=max_pool_with_index,
        dtypes=FLOATING,
        result_dtype=(DTYPE, "int32"),
        samples=[
            call(dense(2, 3, 5, 6), [3, 2], [2], [1, 0], ceil_mode=True),
            call(dense(1, 67, 3, 3), [2], adaptive=True),
            call(dense(1, 2, 3, 3), [1], global_pooling=True),
            call(dense(0, 2, 4, 4), [2]),
            call(data([[[[0, 7], [7, 7]]]]), [2]).gives(([[[[7]]]], [[[[1]]]])),
            call(data([[[[1, np.nan, np.nan]]]]), [1, 3]).gives(([[[[np.nan]]]], [[[[1]]]])),
            call(data([[[[-np.inf]]]]), [1], [1], [0, 0, 1, 0]).gives(
                ([[[[-np.inf, -np.inf]]]], [[[[-1, 0]]]])
            ),
        ],
        refusals=[call(dense(), [2]).raises("x must have rank 4")],
    ),
    Row(
        op="max_pool3d_with_index",
        reference=max_pool_with_index,
        dtypes=FLOATING,
        result_dtype=(DTYPE, "int32"),
        samples=[
            call(dense(2, 2, 4, 3, 4), [2, 2, 3], [2, 1, 1], [1, 0, 1]),
            call(dense(1, 0, 2, 2, 2), [2]),
        ],
        refusals=[call(dense(), [2]).raises("x must have rank 5")],
    ),
]
