"""PyTorch's tensors as phi's and back, with the elements left where they are."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

import torch
from torch.utils.dlpack import from_dlpack, to_dlpack

from phiops import _core
from phiops._core import Error, Pattern, Tensor

_coo, _csr, _values, _indices, _crows, _cols = (
    _core.function(f"sparse.{name}", False)
    for name in ("sparse_coo_tensor", "sparse_csr_tensor", "values", "indices", "crows", "cols")
)

# The last few patterns that were made from the indices in a storage, for as long as that lives.
# They are only candidates. Indices can be written without a trace, through the tensor that the
# constructor was given or through NumPy, so each use compares them with the pattern's own copy.
_patterns: WeakKeyDictionary[Any, tuple[Pattern, ...]] = WeakKeyDictionary()
_PATTERNS_PER_STORAGE = 4


class Exchange:
    """Converts the tensors of one call, and knows whose memory is whose."""

    def __init__(self) -> None:
        # By phi's storage. Holding phi's tensor keeps that key from being used again.
        self._lenders: dict[int, tuple[torch.Tensor, Tensor]] = {}

    def to_phi(self, x: torch.Tensor, subject: str) -> Tensor:
        try:
            if x.layout is torch.strided:
                return self._borrow(x)
            return self._borrow_sparse(x.detach())
        except (BufferError, RuntimeError) as error:
            raise Error(f"{subject} cannot be a tensor of phi: {error}") from None

    def to_torch(self, x: Tensor) -> torch.Tensor:
        if not x.is_sparse:
            return self._lend(x)
        # The indices are copies: phi trusts its own, and PyTorch's in-place ops write into theirs.
        values = self._lend(_values(x))
        if x.format == "coo":
            indices = _export(_indices(x), copy=True).long()
            result = torch.sparse_coo_tensor(
                indices, values, x.shape, check_invariants=False, is_coalesced=x.is_coalesced
            )
        else:
            crows, indices = _export(_crows(x), copy=True), _export(_cols(x), copy=True)
            parts = (crows, indices, values)
            if x.ndim == 3:
                parts = _by_matrix(*parts, x.shape)
            result = torch.sparse_csr_tensor(*parts, x.shape, check_invariants=False)
        _remember(indices, Pattern(x))
        return result

    def to_unshared(self, x: Tensor) -> torch.Tensor:
        """Over memory that no other tensor of the exchange has, for autograd to add into."""
        storage, _ = _core.memory_of(x)
        if storage in self._lenders:
            return self.to_torch(x.clone())
        result = self.to_torch(x)
        self._lenders[storage] = (result, x)
        return result

    def _borrow(self, x: torch.Tensor) -> Tensor:
        x = x.resolve_conj().resolve_neg()
        borrowed = _import(x)
        self._lenders[_core.memory_of(borrowed)[0]] = (x, borrowed)
        return borrowed

    def _borrow_sparse(self, x: torch.Tensor) -> Tensor:
        if x.layout is torch.sparse_coo:
            parts, values, shape = [x._indices()], x._values(), x.shape[: x.sparse_dim()]
        elif x.layout is torch.sparse_csr and x.dense_dim() == 0:
            parts, values, shape = [x.crow_indices(), x.col_indices()], x.values(), x.shape
            if len(shape) > 2:
                parts, values = [part.flatten() for part in parts], values.flatten()
        else:
            raise Error(
                f"it is {x.layout} with {x.dense_dim()} dense axes, and phi takes strided, "
                "sparse_coo, and sparse_csr without dense axes"
            )
        indices, elements = [_import(part) for part in parts], self._borrow(values)
        for pattern in _patterns.get(parts[-1].untyped_storage(), ()):
            if pattern.describes(shape, indices):
                return pattern.with_values(elements)
        made: Tensor = (
            _coo(elements, *indices, x.shape) if x.is_sparse else _csr(*indices, elements, shape)
        )
        pattern = Pattern(made)
        if pattern.describes(shape, indices):  # Not if the columns had to be sorted.
            _remember(parts[-1], pattern)
        return made

    def _lend(self, x: Tensor) -> torch.Tensor:
        """A view of an input must be PyTorch's own view of it, or autograd would miss writes."""
        storage, offset = _core.memory_of(x)
        if storage not in self._lenders:
            return _export(x)
        lender, borrowed = self._lenders[storage]
        if x.dtype is not borrowed.dtype or x.size == 0 or min(x.strides, default=0) < 0:
            return _export(x, copy=True)
        return lender.as_strided(x.shape, x.strides, lender.storage_offset() + offset)


# Neither direction orders streams, since phi is on PyTorch's.
def _import(x: torch.Tensor) -> Tensor:
    return _core.borrow(to_dlpack(x.detach()))


def _export(x: Tensor, copy: bool | None = None) -> torch.Tensor:
    return from_dlpack(x.__dlpack__(stream=-1, copy=copy))


def _remember(indices: torch.Tensor, pattern: Pattern) -> None:
    storage = indices.untyped_storage()
    _patterns[storage] = (pattern, *_patterns.get(storage, ()))[:_PATTERNS_PER_STORAGE]


def _by_matrix(
    crows: torch.Tensor, cols: torch.Tensor, values: torch.Tensor, shape: Sequence[int]
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    crows = crows.view(shape[0], shape[1] + 1)
    counts = set(crows[:, -1].tolist())
    if len(counts) > 1:
        raise Error(
            f"a CSR result has matrices of {min(counts)} and of {max(counts)} entries, and PyTorch "
            "needs as many in each; use COO"
        )
    each = (shape[0], max(counts, default=0))
    return crows, cols.view(each), values.view(each)
