"""Resizing images. The reference finds its positions in exact fractions."""

import functools
import math
from fractions import Fraction

import numpy as np

from tests.ops.row import FLOATING, INDEX, Row, call, data, dense
from tests.ops.windows import in_any_format

HALF = Fraction(1, 2)


def cubic(d, a=Fraction(-3, 4)):
    if d <= 1:
        return (a + 2) * d**3 - (a + 3) * d**2 + 1
    return a * d**3 - 5 * a * d**2 + 8 * a * d - 4 * a


@functools.cache
def weights_along(method, size, count, scale, align_corners, align_mode):
    matrix = np.zeros((count, size))
    for i in range(count):
        if align_corners:
            position = Fraction(i * (size - 1), max(count - 1, 1))
        elif method == "cubic" or (method == "linear" and align_mode == 0):
            position = (i + HALF) / scale - HALF
        else:
            position = i / scale
        floor = math.floor(position)
        if method == "nearest":
            terms = {math.floor(position + HALF) if align_corners else floor: 1}
        elif method == "linear":
            terms = {j: 1 - abs(j - position) for j in (floor, floor + 1)}
        else:
            terms = {j: cubic(abs(j - position)) for j in range(floor - 1, floor + 3)}
        for j, weight in terms.items():
            matrix[i, min(max(j, 0), size - 1)] += float(weight)
    return matrix


def interpolation(method):
    @in_any_format
    def reference(x, out_size, size_tensor, scale_tensor, *, scale=None, **given):
        sizes = x.shape[2:]
        scale = scale if scale_tensor is None else scale_tensor
        if size_tensor or out_size is not None:
            counts, scale = [n.item() for n in size_tensor or out_size], None
        elif scale is None:
            counts = [given[name] for name in ("out_d", "out_h", "out_w")[-len(sizes) :]]
        if scale is None:
            scales = list(map(Fraction, counts, sizes))
        else:
            scales = [Fraction(float(s)) for s in np.broadcast_to(scale, len(sizes))]
            counts = [math.floor(size * s) for size, s in zip(sizes, scales, strict=True)]
        if tuple(counts) == sizes:
            return x
        aligning = given.get("align_corners", True), given.get("align_mode", 1)
        for along in zip(sizes, counts, scales, strict=True):
            matrix = weights_along(method, *along, *aligning)
            x = np.where(matrix != 0, np.moveaxis(x, 2, -1)[..., None, :] * matrix, 0).sum(-1)
        return x

    return reference


def resize(x, out_size=None, size_tensor=(), scale_tensor=None, **attributes):
    return call(x, out_size, list(size_tensor), scale_tensor, **attributes)


def row(op, method, rank, samples, refusals=(), **more):
    return Row(
        op=op,
        reference=interpolation(method),
        dtypes=FLOATING,
        samples=[*samples, resize(dense(0, *[2] * (rank - 1)), scale=[2])],
        refusals=[resize(dense(), scale=[2]).raises("x must have rank"), *refusals],
        constants=["scale_tensor"],
        open_because="tensors may hold the sizes",
        **more,
    )


CORNER = {"align_corners": False}
CENTRE = {"align_corners": False, "align_mode": 0}
SUMS = {"ulps": 4, "sums": True}
X = dense(1, 2, 3, 4)

ROWS = [
    row(
        "bilinear_interp",
        "linear",
        4,
        [
            resize(dense(2, 3, 4, 5), out_h=7, out_w=9),
            resize(dense(1, 5, 4, 9), out_h=3, out_w=6, data_format="NHWC", **CENTRE),
            resize(X, scale=[1.5, 0.75], **CORNER),
            resize(X, out_h=1, out_w=1, **CENTRE).only("float32"),
            resize(X, scale=[1.125], **CENTRE).only("float32"),
            resize(X, data([5, 2], INDEX), scale=[3], **CENTRE).only("float32"),
            resize(X, size_tensor=[data([2], INDEX), data(6, INDEX)]).only("float32"),
            resize(X, scale_tensor=data([2.5, 1.375], "float32"), **CENTRE).only("float32"),
            resize(data([[[[3] * 10]]]), scale_tensor=data([1, 0.7], "float32"))
            .only("float32")
            .gives([[[[3] * 7]]]),
        ],
        [
            resize(X).raises("must be at least 1, and one is 0"),
            resize(X, data([2, -1], INDEX)).raises("must be at least 1, and one is -1"),
            resize(X, data([2], INDEX)).raises("out_size must have an element for each"),
            resize(X, data([2, 2])).raises("out_size"),
            resize(X, size_tensor=[data([2], INDEX)]).raises("a tensor for each spatial axis"),
            resize(X, scale_tensor=data([1, 2, 3])).raises("scale_tensor must have one element"),
            resize(X, scale_tensor=data([np.nan])).raises("must be positive"),
            resize(X, scale=[0.25]).raises("times the scale 0.25 must be at least 1"),
            resize(X, scale=[1, 2, 3]).raises("scale must have one number"),
            resize(X, scale=[2], align_mode=2).raises("align_mode is 2"),
            resize(X, scale=[2], interp_method="nearest").raises('interp_method is "nearest"'),
            resize(dense(1, 1, 0, 2), out_h=2, out_w=2).raises("no spatial axis may be empty"),
        ],
        large=[
            resize(dense(2, 20, 15, 16), scale=[2], **CENTRE),
            resize(dense(2, 15, 16, 20), scale=[2], data_format="NHWC"),
        ],
        **SUMS,
    ),
    row(
        "nearest_interp",
        "nearest",
        4,
        [
            resize(dense(2, 3, 4, 3), scale=[2], interp_method="nearest", **CORNER),
            resize(dense(1, 4, 5, 3), out_h=3, out_w=9, data_format="NHWC"),
            resize(dense(1, 1, 2), out_w=82, **CORNER).only("float32"),
            resize(dense(1, 2, 3, 2, 2), scale=[0.75, 1.5, 1], **CENTRE).only("float32"),
        ],
    ),
    row(
        "linear_interp",
        "linear",
        3,
        [
            resize(dense(2, 3, 5), out_w=8, **CENTRE),
            resize(dense(1, 6, 2), out_w=4, data_format="NWC"),
            resize(dense(1, 1, 4), scale=[2.5], **CORNER).only("float32"),
        ],
        **SUMS,
    ),
    row(
        "trilinear_interp",
        "linear",
        5,
        [
            resize(dense(1, 2, 2, 3, 4), out_d=3, out_h=5, out_w=3),
            resize(dense(2, 2, 3, 2, 3), scale=[1.5], data_format="NDHWC", **CENTRE),
        ],
        **SUMS,
    ),
    row(
        "bicubic_interp",
        "cubic",
        4,
        [
            resize(dense(1, 2, 4, 5), out_h=7, out_w=4),
            resize(dense(1, 5, 2, 3), scale=[0.75, 2], data_format="NHWC", **CORNER),
        ],
        # Some weights are negative, so terms as great as the inputs cancel.
        ulps=4,
        floor=4,
    ),
]
