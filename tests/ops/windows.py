"""What the references of convolution, pooling and interpolation share."""

import functools

import numpy as np


def each_axis(numbers, axes):
    return [int(number) for number in np.broadcast_to(numbers, axes)]


def paddings_of(sizes, taps, strides, paddings, algorithm):
    """The zeros before and after each axis."""
    if algorithm == "SAME":
        totals = [
            max((-(-size // stride) - 1) * stride + count - size, 0)
            for size, count, stride in zip(sizes, taps, strides, strict=True)
        ]
        return [(total // 2, total - total // 2) for total in totals]
    if algorithm == "VALID":
        paddings = [0]
    if len(paddings) == 2 * len(sizes):
        return list(zip(paddings[::2], paddings[1::2], strict=True))
    return [(padding, padding) for padding in each_axis(paddings, len(sizes))]


def in_any_format(reference):
    """Gives a reference for images with their channels first the keyword `data_format`."""

    @functools.wraps(reference)
    def wrapper(x, *args, data_format="NCHW", **kwargs):
        if not data_format.endswith("C"):
            return reference(x, *args, **kwargs)
        return np.moveaxis(reference(np.moveaxis(x, -1, 1), *args, **kwargs), 1, -1)

    return wrapper
