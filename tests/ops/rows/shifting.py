"""Copies that are mirrored, or shifted along their axes."""

import numpy as np

from tests.ops.row import ALL, Row, call, dense, lod_of, ragged, with_lod, without_lod

MODES = {"constant": "constant", "reflect": "reflect", "replicate": "edge", "circular": "wrap"}


def flip(x, axis):
    flipped = np.flip(without_lod(x), tuple(axis) if x.shape else ())
    return with_lod(flipped, [] if 0 in axis else lod_of(x))


def roll(x, shifts, axis=()):
    sizes = [x.shape[i] for i in axis] or [x.size]
    shifts = [shift % max(size, 1) for shift, size in zip(shifts, sizes, strict=True)]
    return np.roll(x, shifts, axis) if axis else np.roll(x, shifts[0])


def pad(x, paddings, pad_value=0, mode="constant"):
    if not x.ndim:
        return x
    pairs = np.reshape(paddings, (-1, 2))
    value = {"constant_values": pad_value} if mode == "constant" else {}
    padded = np.pad(x, np.maximum(pairs, 0), MODES[mode], **value)
    cuts = zip(np.maximum(-pairs, 0), padded.shape, strict=True)
    return padded[tuple(slice(before, size - after) for (before, after), size in cuts)]


def pad3d(x, paddings, mode="constant", pad_value=0, data_format="NCDHW"):
    spatial = [*paddings[4:], *paddings[2:4], *paddings[:2]]
    every = [0, 0, 0, 0, *spatial] if data_format == "NCDHW" else [0, 0, *spatial, 0, 0]
    return pad(x, every, pad_value, mode)


def crop(x, shape=(), offsets=None):
    box = zip(offsets or [0] * x.ndim, shape, strict=True)
    return x[(*(slice(at, None if size == -1 else at + size) for at, size in box), ...)]


ROWS = [
    Row(
        op="flip",
        dtypes=ALL,
        reference=flip,
        samples=[
            call(dense(2, 3, 4), [0, -1]),
            call(dense(37), [0]),
            call(dense(2, 3), []),
            call(dense(), [0]),
            call(dense(0, 2), [0, 1]),
            call(ragged([1, 2], 2), [1]),
            call(ragged([1, 2], 2), [0]),
        ],
        large=[call(dense(301, 299), [1]), call(dense(30001, 3), [1])],
        refusals=[
            call(dense(2), [0, -1]).raises("lists the axis 0 twice"),
            call(dense(2), [1]).raises("has no axis 1"),
        ],
    ),
    Row(
        op="reverse",
        dtypes=ALL,
        reference=flip,
        samples=[call(dense(2, 3), [1]), call(dense(), []), call(dense(0), [0])],
    ),
    Row(
        op="roll",
        dtypes=ALL,
        reference=roll,
        samples=[
            call(dense(3, 5), [1, -7], [0, -1]),
            call(dense(2, 3, 4), [2], [1]),
            call(dense(2, 3), [4]),
            call(dense(7), [-(2**63), 2**63 - 1, 3], [0, 0, 0]),
            call(dense(), [1]),
            call(dense(0, 2), [1], [0]),
        ],
        large=[call(dense(70001), [12345]), call(dense(2, 56, 56, 12), [-3, -3], [1, 2])],
        refusals=[
            call(dense(2), [1, 1]).raises("shifts has length 2 and must hold one number"),
            call(dense(2), [], [0]).raises("one number for each listed axis"),
            call(dense(2), [1], [1]).raises("has no axis 1"),
        ],
    ),
    Row(
        op="pad",
        dtypes=ALL,
        reference=pad,
        samples=[
            call(dense(2, 3), [1, 0, 2, 1], 7),
            call(dense(2, 2, 4), [0, 0, 1, 2, 0, 0]),
            call(dense(3, 4), [-1, 1, 1, -2], 1),
            call(dense(), []),
            call(dense(0, 2), [1, 1, 0, 0], 3),
        ],
        large=[call(dense(3, 151, 150), [0, 0, 3, 2, 300, 1], 2.5)],
        refusals=[
            call(dense(2), [1]).raises("must hold two numbers for each axis"),
            call(dense(2), [-2, -1]).raises("must not cut off more than there is"),
        ],
    ),
    Row(
        op="pad3d",
        dtypes=ALL,
        reference=pad3d,
        samples=[
            *(call(dense(1, 2, 2, 3, 4), [3, 1, 0, 2, 1, 1], mode, 5) for mode in MODES),
            *(
                call(dense(2, 1, 3, 3, 2), [1, 2, -1, 1, 0, 0], mode, data_format="NDHWC").only(
                    "float32", "uint8"
                )
                for mode in MODES
            ),
            call(dense(1, 1, 1, 2, 3), [5, 7, 0, 0, 0, 0], "circular").only("float32"),
            call(dense(0, 1, 1, 1, 2), [1, 1, 0, 0, 0, 0], "reflect").only("float32"),
        ],
        large=[
            call(dense(1, 4, 1, 101, 99), [2, 3, 4, 1, 0, 0], "reflect"),
            call(dense(1, 1, 9, 10, 400), [1, 1, 1, 1, 0, 0], "replicate", data_format="NDHWC"),
        ],
        refusals=[
            call(dense(), [0] * 6).raises("x must have rank 5"),
            call(dense(1, 1, 1, 1, 2), [0] * 4).raises("paddings has length 4"),
            call(dense(1, 1, 1, 1, 2), [0] * 6, "edge").raises("mode is 'edge' and must be"),
            call(dense(1, 1, 1, 1, 2), [0] * 6, data_format="NCHW").raises("'NCDHW' or 'NDHWC'"),
            call(dense(1, 1, 1, 1, 2), [2, 0, 0, 0, 0, 0], "reflect").raises("less than the size"),
            call(dense(1, 1, 1, 1, 0), [1, 0, 0, 0, 0, 0], "circular").raises("axis of size 0"),
            call(dense(1, 1, 1, 1, 2), [2**63 - 1, 0, 0, 0, 0, 0]).raises("overflows int64"),
        ],
    ),
    Row(
        op="crop",
        dtypes=ALL,
        reference=crop,
        samples=[
            call(dense(4, 5), [2, -1], [1, 2]),
            call(dense(3, 4), [2, 4]),
            call(dense(2, 3), [0, 2], [2, 1]),
            call(dense()),
        ],
        refusals=[
            call(dense(2, 3), [1]).raises("must hold a number for each axis"),
            call(dense(3), [2], [2]).raises("the box must lie within x"),
            call(dense(3), [1], [-1]).raises("offsets holds -1"),
            call(dense(3), [-2]).raises("shape holds -2"),
        ],
    ),
]
