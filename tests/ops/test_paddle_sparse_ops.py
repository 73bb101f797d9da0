"""Each of Paddle's sparse ops is here, with its signature and its combinations of formats."""

import os
from pathlib import Path

import pytest

from codegen.diagnostics import Diagnostics
from codegen.parse.entry import parse_spec
from tests.ops.harness.catalog import ROWS, SPECS
from tests.ops.harness.results import flatten
from tests.ops.harness.running import evaluate
from tests.ops.harness.trial import trials

FILE = Path(os.environ.get("PHI_DATA_DIR", "")) / "paddle-specs" / "sparse_ops.yaml"
if not FILE.is_file():
    pytest.skip("PHI_DATA_DIR has no paddle-specs", allow_module_level=True)

DISTRIBUTED = {"sync_batch_norm_"}  # See tests/distributed.
# Outputs that only the gradient needs, which Paddle returns and phi does not.
SCRATCH = {"saved_mean", "saved_variance", "reserve_space"}
OPS = [
    op
    for op in parse_spec(str(FILE), Diagnostics(), is_sparse=True).ops
    if op.name not in DISTRIBUTED
]
each_op = pytest.mark.parametrize("theirs", OPS, ids=[op.full_name for op in OPS])


def format_of(x):
    return getattr(x, "format", "dense").upper()


def test_the_whole_file_is_read():
    assert len(OPS) + len(DISTRIBUTED) == 51


@each_op
def test_a_call_ports_unchanged(theirs):
    ours = SPECS[theirs.full_name]
    assert [(a.name, a.type) for a in ours.args[: len(theirs.args)]] == [
        (a.name, a.type) for a in theirs.args
    ]
    for own, arg in zip(ours.args, theirs.args, strict=False):
        assert arg.default is None or own.default == arg.default, arg.name
    assert all(arg.default is not None for arg in ours.args[len(theirs.args) :])
    results = [output.name for output in theirs.returned if output.name not in SCRATCH]
    assert [output.name for output in ours.returned] == results


@each_op
@pytest.mark.usefixtures("whole_rows")
def test_each_variant_is_among_the_samples_of_the_row(theirs):
    made = list(trials(ROWS[theirs.full_name]))
    for variant in theirs.kernel.variants:
        wanted = {a.name: f.name for a, f in zip(theirs.tensors, variant.inputs, strict=True)}
        fitting = (
            trial
            for trial in made
            if all(format_of(trial.by_name().get(name)) == wanted[name] for name in wanted)
        )
        trial = next(fitting, None)
        assert trial, f"no sample has the formats of {variant.func}"
        assert format_of(flatten(evaluate(trial))[0]) == variant.outputs[0].name, variant.func
