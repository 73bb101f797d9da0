import numpy as np

from tests.ops.row import ALL, Row, call, dense

LOWEST, HIGHEST = -(2**63), 2**63 - 1


def strided_slice(x, axes, starts, ends, strides):
    cuts = [slice(None)] * x.ndim
    for axis, *bounds in zip(axes, starts, ends, strides, strict=True):
        cuts[axis] = slice(*bounds)
    return x[(*cuts, ...)]


def plain_slice(x, axes, starts, ends, infer_flags=(), decrease_axis=()):
    return np.squeeze(strided_slice(x, axes, starts, ends, [1] * len(axes)), tuple(decrease_axis))


ROWS = [
    Row(
        op="slice",
        dtypes=ALL,
        reference=plain_slice,
        samples=[
            call(dense(2, 9, 7), [-1], [2], [5]),
            call(dense(4, 5), [1, 0], [-3, 1], [100, -1]),
            call(dense(4), [0], [LOWEST], [HIGHEST]),
            call(dense(3, 4, 2), [1], [-1], [4], [1], [1]),
            call(dense(3), [0], [1], [2], decrease_axis=[0]),
            call(dense(4, 2), [0], [3], [1]),
            call(dense(0, 3), [1], [1], [2]),
            call(dense(), [], [], []),
        ],
        large=[call(dense(400, 501), [0, 1], [3, 7], [-5, -1])],
        refusals=[
            call(dense(3), [1], [0], [1]).raises("has no axis 1"),
            call(dense(3, 3), [1, -1], [0, 0], [1, 1]).raises("lists the axis 1 twice"),
            call(dense(3), [0], [0, 1], [1]).raises("starts has length 2 and axes has length 1"),
            call(dense(3), [0], [0], []).raises("ends has length 0 and axes has length 1"),
            call(dense(3), [0], [0], [2], [], [0]).raises("size 1 on each axis in decrease_axis"),
        ],
    ),
    Row(
        op="strided_slice",
        dtypes=ALL,
        reference=strided_slice,
        samples=[
            call(dense(7, 6), [0, 1], [1, 0], [7, 5], [2, 3]),
            call(dense(5), [0], [-1], [-6], [-1]),
            call(dense(5, 8), [-1, 0], [HIGHEST, 3], [LOWEST, 0], [-3, -2]),
            call(dense(4, 3), [0, 1], [2, 1], [LOWEST, HIGHEST], [LOWEST, HIGHEST]),
            call(dense(5), [0], [3], [-1], [-1]),
            call(dense(0, 2), [0], [-1], [-9], [-1]),
            call(dense(), [], [], [], []),
        ],
        large=[call(dense(600, 501), [0, 1], [-1, 1], [0, 501], [-1, 2])],
        refusals=[
            call(dense(3), [0], [0], [3], [0]).raises("a stride must not be 0"),
            call(dense(3), [0], [0], [3], []).raises("strides has length 0 and axes has length 1"),
            call(dense(), [0], [0], [1], [1]).raises("has no axis 0"),
        ],
    ),
]
