"""Rewrites the table in docs/paddle.md that says which of phi's ops are Paddle's.

Usage: PHI_DATA_DIR=FOLDER python -m tools.paddle_coverage
FOLDER holds paddle-specs/, a copy of Paddle's paddle/phi/ops/yaml.
"""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from codegen.diagnostics import Diagnostics
from codegen.model import Op
from codegen.parse.entry import parse_spec

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "paddle.md"
BEGIN = "<!-- Written by `python -m tools.paddle_coverage`, down to the next comment. -->\n"
END = "<!-- The end of what it writes. -->\n"

OUR_FILES = [ROOT / "ops.yaml", ROOT / "sparse_ops.yaml"]
PADDLE_FILES = [
    Path(os.environ.get("PHI_DATA_DIR", "")) / "paddle-specs" / f"{name}.yaml"
    for name in ("ops", "dygraph_ops", "fused_ops", "sparse_ops")
]


def forward_ops(files: Iterable[Path]) -> dict[str, Op]:
    """By their full names, in the order of the files."""
    specs = (parse_spec(str(f), Diagnostics(), is_sparse="sparse" in f.name) for f in files)
    return {op.full_name: op for spec in specs for op in spec.ops if not op.is_backward}


def coverage(ours: Mapping[str, Op], theirs: Mapping[str, Op]) -> Iterator[str]:
    """The lines of a table of counts, and of one of names for the dense and the sparse ops."""
    kinds = {"Dense": False, "Sparse": True}
    yield "| Ops | In phi | Of those, in Paddle's specs | In Paddle's specs |"
    yield "|---|---|---|---|"
    for kind, is_sparse in kinds.items():
        own, paddles = (
            {name for name, op in ops.items() if op.is_sparse == is_sparse}
            for ops in (ours, theirs)
        )
        yield f"| {kind} | {len(own)} | {len(own & paddles)} | {len(paddles)} |"
    for kind, is_sparse in kinds.items():
        yield ""
        yield f"| {kind} family | In Paddle's specs | Only in phi's |"
        yield "|---|---|---|"
        ops = [op for op in ours.values() if op.is_sparse == is_sparse]
        for family in dict.fromkeys(op.family for op in ops):
            members = [op for op in ops if op.family == family]
            shared = _names(op for op in members if op.full_name in theirs)
            added = _names(op for op in members if op.full_name not in theirs)
            yield f"| {family.replace('_', ' ').capitalize()} | {shared} | {added} |"


def _names(ops: Iterable[Op]) -> str:
    return ", ".join(f"`{op.name}`" for op in ops)


def refreshed(page: str) -> str:
    """The page, with today's tables between its markers."""
    before, _, rest = page.partition(BEGIN)
    _, end, after = rest.partition(END)
    if not end:
        sys.exit(f"{PAGE} lacks these two lines:\n{BEGIN}{END}")
    lines = coverage(forward_ops(OUR_FILES), forward_ops(PADDLE_FILES))
    return "\n".join([before + BEGIN, *lines, "", END + after])


if __name__ == "__main__":
    for file in PADDLE_FILES:
        if not file.is_file():
            sys.exit(f"there is no {file}; set PHI_DATA_DIR to the folder that holds paddle-specs")
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
