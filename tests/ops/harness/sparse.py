"""A sparse tensor in plain NumPy, as references take and give it."""

import math
from dataclasses import dataclass, replace

import numpy as np


@dataclass(frozen=True, eq=False)
class Sparse:
    """The stored entries in stored order. CSR is held by coordinates too."""

    format: str
    shape: tuple[int, ...]
    indices: np.ndarray  # [sparse_dim, nnz]
    values: np.ndarray  # [nnz, dense axes...]

    @staticmethod
    def from_dense(array, format="coo", sparse_dim=None):
        """Stores each block that holds anything but zeros."""
        array = np.asarray(array)
        dense_axes = tuple(range(array.ndim if sparse_dim is None else sparse_dim, array.ndim))
        indices = np.argwhere((array != 0).any(axis=dense_axes)).T
        return Sparse(format, array.shape, indices, array[tuple(indices)])

    @staticmethod
    def from_csr(crows, cols, values, shape):
        *batch, rows, _ = shape
        matrices = math.prod(batch)
        lengths = np.diff(np.reshape(crows, (matrices, rows + 1))).ravel()
        leading = np.unravel_index(np.repeat(np.arange(matrices * rows), lengths), shape[:-1])
        cols = np.asarray(cols)
        indices = np.stack([*leading, cols]).astype(cols.dtype if cols.size else "int64")
        return Sparse("csr", tuple(shape), indices, np.asarray(values))

    @property
    def dtype(self):
        return self.values.dtype

    @property
    def ndim(self):
        return len(self.shape)

    @property
    def sparse_dim(self):
        return len(self.indices)

    @property
    def nnz(self):
        return len(self.values)

    def crows(self):
        lengths = np.zeros((*self.shape[:-2], self.shape[-2] + 1), self.indices.dtype)
        np.add.at(lengths, (*self.indices[:-2], self.indices[-2] + 1), 1)
        return lengths.cumsum(-1, dtype=lengths.dtype).ravel()

    def dense(self):
        array = np.zeros(self.shape, self.dtype)
        np.add.at(array, tuple(self.indices), self.values)
        return array

    def mask(self):
        """A dense bool array: where there is an entry."""
        return self.with_values(np.ones(self.values.shape, bool)).dense()

    def with_values(self, values):
        shape = self.shape[: self.sparse_dim] + values.shape[1:]
        return replace(self, shape=shape, values=values)

    def with_format(self, format):
        return replace(self, format=format)

    def taking(self, array):
        """This pattern, with the values that a dense array has there."""
        return self.with_values(array[tuple(self.indices)])

    def coalesced(self):
        _, firsts, places = np.unique(self._offsets(), return_index=True, return_inverse=True)
        values = np.zeros((len(firsts), *self.values.shape[1:]), self.dtype)
        np.add.at(values, places, self.values)
        return replace(self, indices=self.indices[:, firsts], values=values)

    def repeats(self):
        """For each entry, whether an earlier one has its coordinates."""
        repeated = np.ones(self.nnz, bool)
        repeated[np.unique(self._offsets(), return_index=True)[1]] = False
        return repeated

    def is_ordered(self):
        return bool((np.diff(self._offsets()) > 0).all())

    def _offsets(self):
        return np.ravel_multi_index(tuple(self.indices), self.shape[: self.sparse_dim])
