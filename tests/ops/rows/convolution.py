"""Dense convolution, its transpose, and patches."""

import numpy as np

from tests.ops.row import FLOATING, Row, call, data, dense
from tests.ops.windows import each_axis, in_any_format, paddings_of


def weights(*shape):
    """A filter that stays finite: what padding makes of an infinite weight is unspecified."""
    return data(np.random.default_rng(shape).uniform(-1, 1, shape))


def geometry(sizes, taps, strides, paddings, algorithm, dilations):
    strides = each_axis(strides, len(sizes))
    dilations = each_axis(1 if algorithm == "SAME" else dilations, len(sizes))
    reaches = (np.array(taps) - 1) * dilations + 1
    return strides, dilations, reaches, paddings_of(sizes, taps, strides, paddings, algorithm)


def read_by(tap, places, strides, dilations):
    """The elements of a padded image that one tap reads."""
    axes = zip(tap, places, strides, dilations, strict=True)
    return (..., *(slice(t * d, t * d + n * s, s) for t, n, s, d in axes))


def patches(x, taps, strides, paddings, algorithm, dilations):
    """[batch, channels, taps, places...]"""
    strides, dilations, reaches, pads = geometry(
        x.shape[2:], taps, strides, paddings, algorithm, dilations
    )
    x = np.pad(x, [(0, 0), (0, 0), *pads])
    places = (x.shape[2:] - reaches) // strides + 1
    return np.stack([x[read_by(tap, places, strides, dilations)] for tap in np.ndindex(*taps)], 2)


def overlay(parts, taps, strides, dilations, pads, sizes):
    """The transpose of `patches`, into images of `sizes`."""
    padded = [before + size + after for size, (before, after) in zip(sizes, pads, strict=True)]
    out = np.zeros((*parts.shape[:2], *padded))
    for number, tap in enumerate(np.ndindex(*taps)):
        out[read_by(tap, parts.shape[3:], strides, dilations)] += parts[:, :, number]
    return out[(..., *(slice(p[0], p[0] + size) for size, p in zip(sizes, pads, strict=True)))]


def grouped(filter, groups):
    return filter.reshape(groups, len(filter) // groups, filter.shape[1], np.prod(filter.shape[2:]))


@in_any_format
def conv(x, filter, strides=1, paddings=(0,), *, padding_algorithm="", dilations=1, groups=1):
    read = patches(x, filter.shape[2:], strides, paddings, padding_algorithm, dilations)
    places = read.shape[3:]
    read = read.reshape(len(x), groups, filter.shape[1], *read.shape[2:])
    out = np.einsum("goct,ngct...->ngo...", grouped(filter, groups), read)
    return out.reshape(len(x), len(filter), *places)


@in_any_format
def conv_transpose(
    x,
    filter,
    strides=1,
    paddings=(0,),
    *,
    output_padding=0,
    output_size=None,
    padding_algorithm="",
    groups=1,
    dilations=1,
):
    places, taps = x.shape[2:], filter.shape[2:]
    strides, dilations, reaches, pads = geometry(
        places, taps, strides, paddings, padding_algorithm, dilations
    )
    sizes = (np.array(places) - 1) * strides + reaches - np.sum(pads, 1) + output_padding
    x = x.reshape(len(x), groups, len(filter) // groups, *places)
    parts = np.einsum("gcot,ngc...->ngot...", grouped(filter, groups), x)
    parts = parts.reshape(len(x), groups * filter.shape[1], *parts.shape[3:])
    return overlay(parts, taps, strides, dilations, pads, output_size or sizes)


def conv_transpose_bias(x, filter, bias, data_format="NCHW", **window):
    out = conv_transpose(x, filter, data_format=data_format, **window)
    return out + (bias if data_format == "NHWC" else bias[:, None, None])


def in_pairs(paddings):
    return [paddings[i] for i in (0, 2, 1, 3)] if len(paddings) == 4 else paddings


def unfold(x, kernel_sizes, strides=1, paddings=(0,), dilations=1):
    read = patches(x, kernel_sizes, strides, in_pairs(paddings), "", dilations)
    return read.reshape(len(x), x.shape[1] * read.shape[2], np.prod(read.shape[3:]))


def fold(x, output_sizes, kernel_sizes, strides=1, paddings=(0,), dilations=1):
    strides, dilations, reaches, pads = geometry(
        output_sizes, kernel_sizes, strides, in_pairs(paddings), "", dilations
    )
    places = (np.sum(pads, 1) + output_sizes - reaches) // strides + 1
    taps = np.prod(kernel_sizes)
    parts = x.reshape(len(x), x.shape[1] // taps, taps, *places)
    return overlay(parts, kernel_sizes, strides, dilations, pads, output_sizes)


def row(op, reference, **cases):
    return Row(op=op, reference=reference, dtypes=FLOATING, ulps=4, sums=True, **cases)


LAST = {"data_format": "NHWC"}
X, FILTER = dense(1, 2, 4, 4), dense(2, 2, 3, 3)

ROWS = [
    row(
        "conv2d",
        conv,
        samples=[
            call(dense(2, 3, 5, 6), dense(4, 3, 3, 2)),
            call(dense(2, 4, 5, 5), weights(19, 4, 3, 3), [1], [1]),
            call(dense(2, 6, 5, 5), weights(6, 5, 3, 2), [2, 1], [1, 0, 2, 1], **LAST),
            call(dense(1, 6, 6, 7), weights(12, 3, 2, 3), [2, 4], [1], dilations=[3, 2], groups=2),
            call(dense(1, 4, 4, 4), weights(6, 2, 2, 2), [1], [3, 0], groups=2, **LAST),
            call(dense(2, 18, 3, 2), dense(17, 18, 1, 1)),
            call(dense(2, 5, 6, 3), weights(4, 5, 1, 1), [2], [0, 0, 1, 0]).only("float32"),
            call(dense(1, 4, 5, 10), dense(8, 5, 1, 1), [2, 3], groups=2, **LAST),
            call(dense(1, 2, 5, 6), weights(3, 2, 4, 3), [2], padding_algorithm="SAME"),
            call(X, weights(2, 2, 3, 3), padding_algorithm="SAME", dilations=[2]).only("float32"),
            call(X, FILTER, [1], [1], padding_algorithm="VALID").only("float32"),
            call(dense(1, 2, 3, 3, dtype="float16"), FILTER).only("float32"),
            call(dense(0, 2, 4, 4), FILTER),
            call(dense(1, 0, 4, 4), dense(2, 0, 3, 3)),
            call(dense(1, 2, 0, 4), weights(2, 2, 3, 3), [1], [2]),
            call(data([[[[1] * 3000]]]), data([[[[1] * 3000]]]))
            .only("float16")
            .gives([[[[3000]]]]),
        ],
        large=[
            call(dense(2, 8, 19, 18), dense(20, 8, 3, 3), [1], [1]),
            call(dense(2, 33, 11, 12), dense(35, 33, 3, 3), [1], [1, 0, 2, 1]),
            call(dense(2, 4, 25, 53), dense(42, 2, 5, 3), [1, 2], [2], groups=2),
            call(dense(2, 5, 6, 7), dense(9, 5, 1, 1)),
            call(dense(3, 6, 11, 20), dense(8, 3, 1, 1), [2, 3], groups=2),
            call(dense(2, 0, 6, 7), dense(3, 0, 1, 1)),
            call(dense(1, 4, 4, 330), dense(18, 330, 3, 3), [2], [1], **LAST),
        ],
        refusals=[
            call(dense(), FILTER).raises("input must have rank 4"),
            call(X, dense(2, 2, 3)).raises("filter must have rank 4"),
            call(X, dense(2, 3, 3, 3)).raises("groups times the second size of filter"),
            call(X, dense(3, 1, 3, 3), groups=2).raises("groups must divide"),
            call(X, FILTER, groups=0).raises("groups is 0"),
            call(X, dense(2, 2, 0, 3)).raises("the window must not be empty"),
            call(X, FILTER, dilations=[2]).raises("must fit in the padded image"),
            call(X, FILTER, [0, 1]).raises("strides is [0, 1] and each must be at least 1"),
            call(X, FILTER, [1], [1, 1, 1]).raises("one or two for each of the 2 spatial axes"),
            call(X, FILTER, [1], [0, -1]).raises("each must be at least 0"),
            call(X, FILTER, padding_algorithm="FULL").raises("EXPLICIT, SAME or VALID"),
            call(X, FILTER, data_format="CHWN").raises('data_format is "CHWN"'),
        ],
    ),
    row(
        "depthwise_conv2d",
        conv,
        samples=[
            call(dense(2, 3, 5, 4), weights(3, 1, 3, 3), [1], [1], groups=3),
            call(dense(1, 4, 3, 75), weights(75, 1, 3, 2), [2], [1], groups=75, **LAST),
            call(dense(1, 2, 5, 5), dense(6, 1, 2, 2), groups=2, dilations=[2, 1]),
            call(dense(0, 2, 3, 3), dense(2, 1, 2, 2), groups=2),
        ],
        large=[call(dense(2, 100, 14, 13), dense(100, 1, 3, 3), [1], [1], groups=100)],
        refusals=[call(dense(), FILTER).raises("input must have rank 4")],
    ),
    row(
        "conv3d",
        conv,
        samples=[
            call(dense(2, 2, 3, 4, 3), weights(3, 2, 2, 3, 2), [1, 2, 1], [1, 0, 1]),
            call(
                dense(1, 4, 3, 3, 4),
                weights(5, 4, 2, 2, 2),
                [2, 1, 1],
                [1, 2, 0, 1, 0, 0],
                dilations=[3, 1, 2],
                data_format="NDHWC",
            ),
            call(dense(1, 2, 3, 3, 3), weights(2, 1, 3, 3, 3), [1], [1], groups=2),
            call(dense(1, 1, 2, 2, 2), dense(0, 1, 1, 1, 1)),
        ],
        refusals=[call(dense(), FILTER).raises("input must have rank 5")],
    ),
    row(
        "conv2d_transpose",
        conv_transpose,
        samples=[
            call(dense(2, 3, 3, 4), weights(3, 2, 3, 2)),
            call(dense(1, 4, 3, 3), weights(4, 17, 4, 3), [2], [1], output_padding=[0, 1]),
            call(dense(2, 2, 3, 10), weights(10, 4, 2, 2), [3, 2], groups=2, **LAST),
            call(dense(1, 2, 3, 2), weights(2, 2, 3, 3), [4, 3], [0, 2, 1, 0], dilations=[2, 2]),
            call(dense(1, 2, 2, 3), weights(2, 1, 2, 2), [3], output_size=[7, 8]).only("float32"),
            call(X, weights(2, 1, 3, 4), [2], padding_algorithm="SAME").only("float32"),
            call(dense(0, 2, 4, 4), FILTER),
        ],
        large=[call(dense(2, 12, 14, 15), dense(12, 18, 3, 3), [2], [1])],
        refusals=[
            call(dense(), FILTER).raises("x must have rank 4"),
            call(X, dense(3, 2, 3, 3)).raises("must equal the first size of filter"),
            call(dense(1, 2, 0, 4), FILTER).raises("no spatial axis may be empty"),
            call(X, FILTER, [1], [3]).raises("must leave something of the result"),
            call(X, FILTER, [2], output_padding=[2]).raises("less than the stride or the dilation"),
            call(X, FILTER, [2], output_size=[8, 9]).raises("output_size must be at least"),
            call(X, FILTER, [2], output_size=[9, 11]).raises("less than a stride"),
            call(X, FILTER, [2], [0], [1], [10]).raises(
                "only one of output_size and output_padding"
            ),
        ],
    ),
    row(
        "conv2d_transpose_bias",
        conv_transpose_bias,
        samples=[
            call(dense(1, 2, 2, 2), weights(2, 3, 2, 2), dense(3), strides=[2]),
            call(dense(1, 2, 2, 2), weights(2, 3, 2, 2), dense(3), **LAST),
            call(dense(0, 2, 4, 4), FILTER, dense(2)),
        ],
        refusals=[
            call(dense(), FILTER, dense(2)).raises("x must have rank 4"),
            call(X, FILTER, dense(3)).raises("broadcast"),
        ],
    ),
    row(
        "depthwise_conv2d_transpose",
        conv_transpose,
        samples=[
            call(dense(1, 9, 3, 2), weights(9, 1, 4, 4), [2], [1], groups=9),
            call(dense(0, 2, 4, 4), FILTER),
        ],
        refusals=[call(dense(), FILTER).raises("x must have rank 4")],
    ),
    row(
        "conv3d_transpose",
        conv_transpose,
        samples=[
            call(dense(1, 4, 2, 2, 3), weights(4, 5, 3, 2, 2), [2, 1, 2], [1, 0, 0]),
            call(
                dense(2, 2, 1, 2, 2),
                weights(2, 1, 2, 2, 2),
                [2],
                output_size=[5, 2, 4],
                data_format="NDHWC",
            ),
            call(dense(0, 1, 2, 2, 2), dense(1, 1, 1, 1, 1)),
        ],
        refusals=[call(dense(), FILTER).raises("x must have rank 5")],
    ),
    Row(
        op="unfold",
        reference=unfold,
        dtypes=FLOATING,
        samples=[
            call(dense(2, 3, 4, 5), [2, 3]),
            call(dense(1, 2, 5, 6), [3, 2], [2, 3], [1, 2, 0, 1], [1, 2]),
            call(dense(1, 1, 0, 2), [2, 2], [1], [1]),
        ],
        large=[call(dense(2, 6, 30, 31), [3, 3], [1], [1])],
        refusals=[
            call(dense(), [2]).raises("x must have rank 4"),
            call(X, [2, 0]).raises("kernel_sizes is [2, 0]"),
            call(X, [5]).raises("must fit in the padded image"),
        ],
    ),
    row(
        "fold",
        fold,
        samples=[
            call(dense(2, 12, 9), [4, 5], [2, 3]),
            call(dense(1, 12, 6), [5, 6], [3, 2], [2, 3], [1, 2, 0, 1], [1, 2]),
            call(dense(0, 4, 1), [2, 2], [2, 2]),
        ],
        refusals=[
            call(dense(), [2], [2]).raises("x must have rank 3"),
            call(dense(1, 4, 3), [3], [2]).raises("must equal the number of patches"),
            call(dense(1, 5, 4), [3], [2]).raises("must divide the second size of x"),
        ],
    ),
]
