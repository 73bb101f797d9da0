"""The ops on sparse matrices whose rows are spread over the ranks."""

import os as _os

from phiops import _core, _functions

_ops = _functions.under("distributed.sparse", module=__name__)
matmul = _ops["matmul"]
sync_batch_norm_ = _ops["sync_batch_norm_"]


def read_rows(
    path: str | _os.PathLike[str], offsets: object = None, dtype: object = None, ring_id: int = 0
) -> tuple[_core.Tensor, _core.Tensor]:
    rows, row_offsets = _ops["read_rows"](_os.fspath(path), offsets, dtype, ring_id)
    return rows, row_offsets


read_rows.__doc__ = _ops["read_rows"].__doc__
