"""No op goes untested, and each example in the specs runs."""

import numpy as np
import pytest

import phiops as phi
from codegen.model import Format
from tests.ops.harness.catalog import CPU_ONLY, ENTRIES, ROWS, SPECS
from tests.ops.harness.dtypes import FLOATING
from tests.ops.harness.options import options
from tests.ops.harness.results import elements, flatten
from tests.ops.harness.running import each_row, evaluate
from tests.ops.harness.sparse import Sparse
from tests.ops.harness.trial import trials

# These take integers and complex numbers on the CPU alone, as docs/cuda.md says.
FLOATING_ON_GPU = ("sparse.matmul", "sparse.mv", "sparse.masked_matmul")


def test_every_op_has_a_row_and_every_row_an_op():
    # Other tests may have loaded ops of their own, which have a namespace.
    ours = {name for name in phi.op_names() if "." not in name.removeprefix("sparse.")}
    assert ours == set(SPECS)
    assert ours == set(ROWS)


def test_every_kernel_has_the_same_dtypes_on_both_back_ends():
    declared = {op.full_name: op.dtypes for op in ENTRIES if op.formula}
    for op in ENTRIES:
        variants = op.kernel.variants if op.kernel else ()
        if op.full_name.removesuffix("_grad") in CPU_ONLY:
            assert not any(v.dtypes.get("gpu") for v in variants)
            continue
        if op.full_name in FLOATING_ON_GPU:
            assert all(set(v.dtypes["gpu"]) == set(FLOATING) for v in variants)
            continue
        declared |= {f"{op.full_name} {v.func} {i}": v.dtypes for i, v in enumerate(variants)}
    assert not [name for name, dtypes in declared.items() if dtypes.get("cpu") != dtypes.get("gpu")]


@pytest.mark.skipif(options.on_gpu, reason="the rows are the same for every place")
@each_row()
def test_a_row_reaches_size_0_and_rank_0(row):
    seen = [x for trial in trials(row, samples=row.refusals) for x in trial.tensors()]
    for trial in trials(row):
        seen += trial.tensors() + flatten(evaluate(trial))
    assert any(elements(x).size == 0 for x in seen), "no sample or refusal has an empty tensor"
    can_have_any_rank = SPECS[row.op].tensors or SPECS[row.op].arg("shape")
    if can_have_any_rank and not any(isinstance(x, Sparse) for x in seen):
        assert any(x.ndim == 0 for x in seen), "no sample or refusal has a tensor of rank 0"


@pytest.mark.skipif(options.on_gpu, reason="the rows are the same for every place")
@pytest.mark.usefixtures("whole_rows")
@each_row(lambda row: row.op.startswith("sparse."))
def test_a_row_gives_each_coo_argument_shuffled_duplicates(row):
    spec = SPECS[row.op]
    names = [arg.name for arg in spec.tensors]
    takes_coo = {
        name
        for variant in (spec.kernel.variants if spec.kernel else ())
        for name, format in zip(names, variant.inputs, strict=False)
        if format is Format.COO
    }
    shuffled = set()
    for trial in trials(row):
        for name, given in trial.by_name().items():
            for x in flatten(given):
                if isinstance(x, Sparse) and x.format == "coo":
                    takes_coo.add(name)
                    if trial.variant.format == "shuffled" and x.repeats().any():
                        shuffled.add(name)
    assert takes_coo == shuffled, f"no sample has shuffled duplicates in {takes_coo - shuffled}"


@pytest.mark.skipif(options.on_gpu, reason="the examples make CPU tensors")
@pytest.mark.parametrize("name", SPECS)
def test_example(name):
    example = SPECS[name].example
    assert "assert" in example, "the op's entry needs an `example` that ends in an assert"
    exec(compile(example, f"<the example of {name}>", "exec"), {"phi": phi, "np": np})
