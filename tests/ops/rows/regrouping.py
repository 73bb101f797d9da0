"""The ops that report sizes, and those that split or merge axes."""

import math

import numpy as np

from tests.ops.row import ALL, Row, call, dense, lod_of, ragged, with_lod, without_lod

ANY_SHAPE = [call(dense(2, 3)), call(dense()), call(dense(4, 0, 1))]


def flatten(x, start_axis=1, stop_axis=1):
    shape = x.shape or (1,)
    first, last = start_axis % len(shape), stop_axis % len(shape)
    merged = math.prod(shape[first : last + 1])
    flat = without_lod(x).reshape(*shape[:first], merged, *shape[last + 1 :])
    return with_lod(flat, lod_of(x) if first > 0 else [])


def in_any_format(reference):
    def arranged(x, factor=1, data_format="NCHW"):
        if data_format == "NCHW":
            return reference(x, factor)
        return np.moveaxis(reference(np.moveaxis(x, 3, 1), factor), 1, 3)

    return arranged


def pixel_shuffle(x, r):
    n, c, h, w = x.shape
    out = np.empty((n, c // r**2, h * r, w * r), x.dtype)
    for i, j in np.ndindex(r, r):
        out[:, :, i::r, j::r] = x[:, i * r + j :: r * r]
    return out


def pixel_unshuffle(x, r):
    n, c, h, w = x.shape
    out = np.empty((n, c * r * r, h // r, w // r), x.dtype)
    for i, j in np.ndindex(r, r):
        out[:, i * r + j :: r * r] = x[:, :, i::r, j::r]
    return out


def channel_shuffle(x, groups):
    return x[:, np.arange(x.shape[1]).reshape(groups, x.shape[1] // groups).T.ravel()]


ROWS = [
    *(
        Row(
            op=op,
            dtypes=ALL,
            result_dtype=dtype,
            reference=lambda x: np.array(x.shape, "int64"),
            samples=ANY_SHAPE,
        )
        for op, dtype in (("shape", "int32"), ("shape64", "int64"))
    ),
    Row(
        op="is_empty",
        dtypes=ALL,
        result_dtype="bool",
        reference=lambda x: np.array(x.size == 0),
        samples=ANY_SHAPE,
    ),
    Row(
        op="flatten",
        dtypes=ALL,
        reference=flatten,
        samples=[
            call(dense(2, 3, 4), 1, -1),
            call(dense(2, 3, 2, 2), 0, 2),
            call(dense(2, 3)),
            call(dense(), 0, -1),
            call(dense(2, 0, 3), 0, 1),
            call(ragged([1, 2], 2, 2), 1, 2),
            call(ragged([1, 2], 1), 0, 1),
        ],
        refusals=[
            call(dense(2, 3), 1, 0).raises("must not come after stop_axis"),
            call(dense(2, 3), 0, 2).raises("has no axis 2"),
        ],
    ),
    Row(
        op="trans_layout",
        dtypes=ALL,
        reference=np.transpose,
        samples=[call(dense(2, 3, 4), [2, 0, 1]), call(dense(), []), call(dense(0, 2), [1, 0])],
        refusals=[call(dense(2, 3), [0, 0]).raises("must list each axis")],
    ),
    Row(
        op="pixel_shuffle",
        dtypes=ALL,
        reference=in_any_format(pixel_shuffle),
        samples=[
            call(dense(2, 8, 2, 3), 2),
            call(dense(1, 2, 1, 18), 3, "NHWC"),
            call(dense(2, 0, 2, 1), 2),
        ],
        large=[call(dense(2, 12, 50, 61), 2), call(dense(1, 31, 50, 36), 3, "NHWC")],
        refusals=[
            call(dense(), 1).raises("x must have rank 4"),
            call(dense(1, 6, 1, 1), 2).raises("channels must be a multiple of 4"),
            call(dense(1, 4, 1, 1), 0).raises("upscale_factor is 0 and must be positive"),
            call(dense(1, 4, 1, 1), 2, "CHWN").raises("must be 'NCHW' or 'NHWC'"),
        ],
    ),
    Row(
        op="pixel_unshuffle",
        dtypes=ALL,
        reference=in_any_format(pixel_unshuffle),
        samples=[
            call(dense(2, 2, 4, 6), 2),
            call(dense(1, 3, 6, 2), 3, "NHWC"),
            call(dense(2, 1, 0, 2), 2),
        ],
        large=[call(dense(2, 3, 100, 122), 2)],
        refusals=[
            call(dense(), 1).raises("x must have rank 4"),
            call(dense(1, 1, 2, 3), 2).raises("the width must be a multiple of 2"),
        ],
    ),
    Row(
        op="channel_shuffle",
        dtypes=ALL,
        reference=in_any_format(channel_shuffle),
        samples=[
            call(dense(2, 6, 2, 3), 2),
            call(dense(1, 2, 2, 6), 3, "NHWC"),
            call(dense(2, 0, 1, 1), 4),
        ],
        large=[call(dense(2, 24, 24, 58), 2, "NHWC")],
        refusals=[
            call(dense(), 1).raises("x must have rank 4"),
            call(dense(1, 6, 1, 1), 4).raises("channels must be a multiple of 4"),
            call(dense(1, 6, 1, 1), -2).raises("groups is -2 and must be positive"),
        ],
    ),
    Row(
        op="shuffle_channel",
        dtypes=ALL,
        reference=channel_shuffle,
        samples=[call(dense(2, 6, 1, 2), 3), call(dense(0, 2, 1, 1), 2)],
        refusals=[call(dense(), 1).raises("x must have rank 4")],
    ),
]
