"""The reference for ops that send several values to one element, and their samples' dtypes."""

from collections import defaultdict

import numpy as np

from tests.ops.row import REAL

BOOL_OR_REAL = ("bool", *REAL)
# One dtype for each kind of kernel. A row's first samples run in all.
SOME = ("float32", "float64", "float16", "int32")


def mean(terms):
    total = np.sum(terms, axis=0)
    if total.dtype.kind == "f":
        return total / len(terms)
    return np.sign(total) * (np.abs(total) // len(terms))


REDUCTIONS = {
    "assign": lambda terms: terms[-1],
    "add": lambda terms: np.sum(terms, axis=0),
    "mul": lambda terms: np.prod(terms, axis=0),
    "mean": mean,
    "amax": lambda terms: np.max(terms, axis=0),
    "amin": lambda terms: np.min(terms, axis=0),
}


def reduce_into(table, rows, values, reduce, include_self=False):
    """A copy of `table` in which each of `rows` is the reduction of its rows of `values`."""
    positions = defaultdict(list)
    for position, row in enumerate((np.ravel(rows) % max(len(table), 1)).tolist()):
        positions[row].append(position)
    result = table.copy()
    for row, own in positions.items():
        terms = np.concatenate([table[[row]], values[own]]) if include_self else values[own]
        result[row] = REDUCTIONS[reduce](terms)
    return result
