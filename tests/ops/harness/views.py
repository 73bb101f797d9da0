"""The same values, laid out in memory in other ways."""

import numpy as np


def permuted(array):
    return np.array(array, order="F")


def stepped(array):
    """Every other element on each axis, from an offset."""
    room = np.ones([2 * size + 1 for size in array.shape], array.dtype)
    return _filled(room[(*[slice(1, None, 2)] * array.ndim, ...)], array)


def padded(array):
    """Contiguous rows with gaps between them, at an address that no vector is aligned to."""
    room = np.ones([size + 3 for size in array.shape], array.dtype)
    return _filled(room[(*[slice(1, -2)] * array.ndim, ...)], array)


def backwards(array):
    return _filled(np.empty_like(array)[(*[slice(None, None, -1)] * array.ndim, ...)], array)


VIEWS = (permuted, stepped, padded, backwards)


def repeated(array, axis):
    """Other values: the first slice along an axis, with a stride of 0."""
    if array.size == 0 or array.ndim == 0:
        return array
    return np.broadcast_to(array.take([0], axis), array.shape)


def _filled(view, array):
    view[...] = array
    return view
