"""The normalisations of dense tensors, and the other ops with numbers for each channel."""

import math

import numpy as np

from tests.ops.row import FLOATING, HALVES, Row, call, data, dense

# The bias, of up to 4, cancels against the scaled value. The rounded mean is off by half a last
# place of the elements, which the scale multiplies and the deviation divides.
CANCELLING = {"ulps": 8, "floor": 4}


def moments(x, axes):
    x = x.astype(np.longdouble)
    count = math.prod(x.shape[axis] for axis in axes)
    mean = x.sum(axes, keepdims=True) / count
    return mean, ((x - mean) ** 2).sum(axes, keepdims=True) / count


def affine(x, scale, bias, shape):
    x = x if scale is None else x * scale.reshape(shape)
    return (x if bias is None else x + bias.reshape(shape)).astype(np.float64)


def standardized(x, axes, epsilon):
    mean, variance = moments(x, axes)
    return (x - mean) / np.sqrt(variance + epsilon)


def channel_axis(x, data_format):
    return 1 if data_format.startswith("NC") else x.ndim - 1


def along(x, axis):
    return [size if i == axis else 1 for i, size in enumerate(x.shape)]


def layer_norm(x, scale=None, bias=None, epsilon=1e-5, begin_norm_axis=1):
    axes = tuple(range(x.ndim)[begin_norm_axis:])
    return affine(standardized(x, axes, epsilon), scale, bias, x.shape[begin_norm_axis:])


def rms_norm(
    x, bias=None, residual=None, norm_weight=None, norm_bias=None, epsilon=1e-5, begin_norm_axis=-1
):
    shape = x.shape[begin_norm_axis:]
    x = affine(x if residual is None else x + residual, None, bias, shape)
    mean_square, _ = moments(x * x, tuple(range(x.ndim)[begin_norm_axis:]))
    out = affine(x / np.sqrt(mean_square + epsilon), norm_weight, norm_bias, shape)
    return out, None if residual is None else x


def batch_norm(x, mean, variance, scale=None, bias=None, is_test=False, **attributes):
    momentum, epsilon = attributes.get("momentum", 0.9), attributes.get("epsilon", 1e-5)
    axis = channel_axis(x, attributes.get("data_format", "NCHW"))
    shape = along(x, axis)
    centre, spread = mean.reshape(shape), variance.reshape(shape)
    trains = not is_test or attributes.get("trainable_statistics")
    if trains and x.size and not attributes.get("use_global_stats"):
        centre, spread = moments(x, tuple(i for i in range(x.ndim) if i != axis))
        mean = momentum * mean + (1 - momentum) * centre.ravel().astype(np.float64)
        variance = momentum * variance + (1 - momentum) * spread.ravel().astype(np.float64)
    return affine((x - centre) / np.sqrt(spread + epsilon), scale, bias, shape), mean, variance


def group_norm(x, scale=None, bias=None, epsilon=1e-5, groups=-1, data_format="NCHW"):
    axis = channel_axis(x, data_format)
    first = np.moveaxis(x, axis, 1)
    grouped = first.reshape(len(x), groups, math.prod(x.shape[1:]) // groups)
    standard = standardized(grouped, (2,), epsilon).reshape(first.shape)
    return affine(np.moveaxis(standard, 1, axis), scale, bias, along(x, axis))


def instance_norm(x, scale=None, bias=None, epsilon=1e-5):
    return affine(standardized(x, tuple(range(2, x.ndim)), epsilon), scale, bias, along(x, 1))


def affine_channel(x, scale, bias, data_layout="AnyLayout"):
    return affine(x, scale, bias, along(x, channel_axis(x, data_layout)))


def prelu(x, alpha, data_format="NCHW", mode="all"):
    shapes = {"all": (), "channel": along(x, channel_axis(x, data_format)), "element": x.shape[1:]}
    return np.where(x > 0, x, x * alpha.reshape(shapes[mode]))


def scaled(x, size, **attributes):
    return call(x, dense(size), dense(size), **attributes)


def tracked(x, channels, **attributes):
    variance = dense(channels, low=0.5, high=2)
    return call(x, dense(channels), variance, dense(channels), dense(channels), **attributes)


def single(*samples):
    """Those that try an attribute or a size, and would show nothing new in another dtype."""
    return [sample.only("float32") for sample in samples]


WIDER = dense(6, dtype="float32")
# Their squares do not fit the digits of a float32, and their spread does.
FAR_FROM_ZERO = [2.0**23 + 2, 2.0**23 - 2] * 3

ROWS = [
    Row(
        op="layer_norm",
        reference=layer_norm,
        dtypes=FLOATING,
        **CANCELLING,
        samples=[
            scaled(dense(3, 6), 6),
            scaled(dense(2, 75), 75, epsilon=0.5),
            scaled(dense(2, 2, 48), 48, begin_norm_axis=-1),
            call(dense(3, 6), WIDER, WIDER).only(HALVES),
            *single(
                call(dense(2, 3, 4)),
                call(dense(9), None, dense(9), begin_norm_axis=0),
                call(dense(35, 12), dense(12)),
                scaled(dense(0, 3), 3),
                scaled(dense(3, 0), 0),
                call(data([FAR_FROM_ZERO]), epsilon=0).gives([[1, -1] * 3]),
                call(data([[12345.678] * 37])).gives([[0] * 37]),
            ),
        ],
        large=[scaled(dense(700, 100), 100), scaled(dense(2, 20_001), 20_001)],
        refusals=[
            scaled(dense(2, 3, 4), 4).raises("scale must have as many elements as the axes of x"),
            call(dense(2, 3), None, dense(1, 3)).raises("bias must have rank 1"),
            call(dense(2, 3), dense(3, dtype="int32")).raises("scale must be floating"),
            call(dense(2, 3), begin_norm_axis=2).raises("axis 2"),
            call(dense(2, 3), epsilon=-1).raises("epsilon is -1 and must be at least 0"),
            call(dense()).raises("x must have rank 1 or more"),
        ],
    ),
    Row(
        op="rms_norm",
        reference=rms_norm,
        dtypes=FLOATING,
        **CANCELLING,
        samples=[
            call(dense(3, 6), norm_weight=dense(6)),
            call(dense(2, 75), dense(75), dense(2, 75), dense(75), dense(75), 0.5),
            call(dense(2, 6), None, dense(2, 6), WIDER).only(HALVES),
            *single(
                call(dense(2, 3, 4), dense(12), begin_norm_axis=1),
                call(dense(40), residual=dense(40)),
                call(dense(0, 3), dense(3), dense(0, 3), dense(3)),
                call(dense(3, 0), norm_weight=dense(0)),
            ),
        ],
        large=[
            call(dense(700, 100), dense(100), dense(700, 100), dense(100)),
            call(dense(2, 20_000)),
        ],
        refusals=[
            call(dense(2, 3), norm_weight=dense(2)).raises("norm_weight must have as many"),
            call(dense(2, 3), residual=dense(3)).raises("residual must have the shape of x"),
            call(dense(2, 3), quant_scale=0.5).raises("the result cannot be quantised"),
            call(dense()).raises("x must have rank 1 or more"),
        ],
    ),
    Row(
        op="batch_norm",
        reference=batch_norm,
        dtypes=FLOATING,
        **CANCELLING,
        constants=("mean", "variance"),
        samples=[
            tracked(dense(2, 3, 2, 4), 3),
            tracked(dense(2, 4, 43), 43, data_format="NLC", momentum=0.25, epsilon=0.5),
            tracked(dense(2, 3, 5), 3, is_test=True),
            call(dense(9, 6), dense(6), dense(6, low=1), WIDER, WIDER).only(HALVES),
            *single(
                tracked(dense(2, 2, 43), 2, is_test=True, trainable_statistics=True),
                tracked(dense(2, 2, 2, 3), 3, data_format="NHWC", use_global_stats=True),
                call(dense(9, 2), dense(2), dense(2, low=1)),
                tracked(dense(0, 3, 2), 3),
                tracked(dense(2, 0, 2), 0),
                call(data(np.c_[FAR_FROM_ZERO]), data([0]), data([0]), momentum=0, epsilon=0).gives(
                    ([[1], [-1]] * 3, [2**23], [4])
                ),
            ),
        ],
        large=[
            tracked(dense(40, 20, 7, 7), 20),
            tracked(dense(2, 2, 9000), 2),
            tracked(dense(3, 100, 150), 150, data_format="NLC"),
        ],
        refusals=[
            tracked(dense(2, 3), 2).raises("mean must have an element for each channel of x"),
            tracked(dense(), 1).raises("x must have rank 2 or more"),
            tracked(dense(2, 3), 3, momentum=1.5).raises("momentum is 1.5 and must be from 0 to 1"),
            tracked(dense(2, 3), 3, data_format="CHW").raises("data_format is 'CHW' and must be"),
        ],
    ),
    Row(
        op="group_norm",
        reference=group_norm,
        dtypes=FLOATING,
        **CANCELLING,
        samples=[
            scaled(dense(2, 6, 2, 2), 6, groups=3),
            scaled(dense(2, 3, 2, 10), 10, groups=2, data_format="NHWC", epsilon=0.5),
            *single(
                call(dense(2, 40), groups=1),
                call(dense(2, 2, 37), None, dense(2), groups=2),
                scaled(dense(0, 4, 3), 4, groups=2),
                scaled(dense(2, 4, 0), 4, groups=2),
            ),
        ],
        large=[
            scaled(dense(3, 300, 48), 48, groups=4, data_format="NLC"),
            scaled(dense(9, 12, 7, 7), 12, groups=4),
            scaled(dense(1, 2, 33_000), 2, groups=1),
        ],
        refusals=[
            call(dense(2, 6, 3), groups=4).raises("groups must divide the channels of x"),
            call(dense(2, 6, 3)).raises("groups is -1 and must be at least 1"),
            scaled(dense(2, 6, 3), 3, groups=3).raises("scale must have an element for each"),
            call(dense(), groups=1).raises("x must have rank 2 or more"),
        ],
    ),
    Row(
        op="instance_norm",
        reference=instance_norm,
        dtypes=FLOATING,
        **CANCELLING,
        samples=[
            scaled(dense(2, 3, 3, 4), 3),
            *single(
                call(dense(2, 2, 41), epsilon=0.5),
                call(dense(1, 2, 9), None, dense(2)),
                scaled(dense(0, 3, 2), 3),
                scaled(dense(2, 0, 2), 0),
            ),
        ],
        large=[scaled(dense(4, 30, 20, 20), 30)],
        refusals=[
            scaled(dense(2, 3, 4), 4).raises("scale must have an element for each channel of x"),
            call(dense()).raises("x must have rank 2 or more"),
        ],
    ),
    Row(
        op="affine_channel",
        reference=affine_channel,
        dtypes=FLOATING,
        ulps=2,
        sums=True,
        samples=[
            scaled(dense(2, 3, 2, 5), 3, data_layout="NCHW"),
            *single(
                scaled(dense(2, 2, 1, 41), 41),
                scaled(dense(3, 2), 2, data_layout="NHWC"),
                scaled(dense(0, 2), 2),
            ),
        ],
        large=[scaled(dense(30, 1100), 1100)],
        refusals=[
            scaled(dense(2, 3), 2).raises("scale must have an element for each channel of x"),
            scaled(dense(2, 3), 3, data_layout="CHW").raises("data_layout is 'CHW' and must be"),
            scaled(dense(), 1).raises("x must have rank 2 or more"),
        ],
    ),
    Row(
        op="prelu",
        reference=prelu,
        dtypes=FLOATING,
        samples=[
            call(dense(3, 15), dense(1)),
            call(dense(2, 3, 5), dense(3), mode="channel"),
            *single(
                call(dense(2, 2, 41), dense(41), "NLC", "channel"),
                call(dense(3, 2, 4), dense(1, 2, 4), mode="element"),
                call(dense(), dense()),
                call(dense(0, 3), dense(3), mode="channel"),
            ),
        ],
        large=[call(dense(40_000), dense(1)), call(dense(8, 50, 100), dense(50), mode="channel")],
        refusals=[
            call(dense(2, 3), dense(3)).raises("alpha must have one element"),
            call(dense(3), dense(3), mode="channel").raises("x must have rank 2 or more"),
            call(dense(3), dense(1), mode="each").raises("mode is 'each' and must be"),
        ],
    ),
]
