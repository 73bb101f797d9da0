"""Every rank draws the inputs of all, and so can work out the whole result in NumPy."""

import os

import numpy as np

import phiops as phi
from phiops import distributed

RANK, SIZE = distributed.rank(), distributed.world_size()
LAST = SIZE - 1
assert int(os.environ["RANKS"]) == SIZE


def draw(shape, dtype="float64", seed=0):
    """One for each rank. Whole numbers, whose sums and products are exact in any order."""
    random = np.random.default_rng(seed)
    values = random.integers(-3, 4, (SIZE, *shape))
    if np.dtype(dtype).kind == "c":
        values = values + 1j * random.integers(-3, 4, (SIZE, *shape))
    return (values > 0 if dtype == "bool" else values).astype(dtype)


def to_numpy(x):
    return (phi.sparse.values(x) if x.is_sparse else x).to("cpu").numpy()


def slopes(function, x):
    """Central differences of a function of the array `x`, which they change and restore."""
    found = np.zeros(x.shape)
    for at in np.ndindex(x.shape):
        middle, ends = x[at], []
        for step in (-1e-6, 1e-6):
            x[at] = middle + step
            ends.append(function())
        x[at], found[at] = middle, (ends[1] - ends[0]) / 2e-6
    return found
