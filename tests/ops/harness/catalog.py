"""The rows of every file in rows/, and the specs' entries, each by the op's name."""

import importlib
from pathlib import Path

from codegen.diagnostics import Diagnostics
from codegen.parse.entry import parse_spec

_TESTS = Path(__file__).parents[1]
_ROOT = _TESTS.parents[1]


def _find_rows():
    rows = {}
    for path in sorted((_TESTS / "rows").glob("*.py")):
        for row in importlib.import_module(f"tests.ops.rows.{path.stem}").ROWS:
            if rows.setdefault(row.op, row) is not row:
                raise ValueError(f"{path.name} has a second row for {row.op}")
    return rows


def _read_entries():
    specs = (
        parse_spec(str(_ROOT / name), Diagnostics(), is_sparse=name.startswith("sparse"))
        for name in ("ops.yaml", "sparse_ops.yaml")
    )
    return [op for spec in specs for op in spec.ops]


ROWS = _find_rows()
ENTRIES = _read_entries()
SPECS = {op.full_name: op for op in ENTRIES if not (op.is_backward or op.is_private)}

# The decompositions, as docs/cuda.md says.
CPU_ONLY = (
    *("inverse", "solve", "triangular_solve", "cholesky", "cholesky_solve", "det", "slogdet", "qr"),
    *("eigh", "eigvalsh", "svd", "svdvals", "matrix_rank", "matrix_rank_tol"),
)
