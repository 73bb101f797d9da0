import os
from pathlib import Path

import pytest

from codegen.diagnostics import Diagnostics
from codegen.parse.entry import parse_spec

PADDLE = Path(os.environ.get("PHI_DATA_DIR", "")) / "paddle-specs"
OURS = Path(__file__).parents[2] / "phi/distributed"
COLLECTIVES = {"all_reduce", "all_gather", "reduce_scatter", "broadcast", "all_to_all", "barrier"}


def arguments(folder, file, names):
    ops = parse_spec(str(folder / file), Diagnostics(), is_sparse="sparse" in file).ops
    # A tensor may be optional here that is not in Paddle.
    return {
        op.name: [(a.name, a.type.value.rstrip("?")) for a in op.args]
        for op in ops
        if op.name in names
    }


@pytest.mark.skipif(not PADDLE.is_dir(), reason="PHI_DATA_DIR has no paddle-specs")
@pytest.mark.parametrize(
    ("file", "names"), [("ops.yaml", COLLECTIVES), ("sparse_ops.yaml", {"sync_batch_norm_"})]
)
def test_the_arguments_start_with_paddles(file, names):
    theirs, ours = arguments(PADDLE, file, names), arguments(OURS, file, names)
    assert theirs.keys() == names
    assert {name: args[: len(theirs[name])] for name, args in ours.items()} == theirs
