"""The samples of tests/ops/rows through phiops.torch: they give what phi gives, bit for bit."""

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.catalog import SPECS
from tests.ops.harness.gradients import has_gradient, is_floating
from tests.ops.harness.ragged import Ragged
from tests.ops.harness.results import flatten
from tests.ops.harness.running import each_row, evaluate, from_phi, naming, run, to_phi
from tests.ops.harness.sparse import Sparse
from tests.ops.harness.trial import trials

torch = pytest.importorskip("torch")

import phiops.torch  # noqa: E402

pytestmark = pytest.mark.filterwarnings("ignore:Sparse CSR tensor support is in beta")


def to_torch(x):
    if isinstance(x, Ragged):
        return phiops.torch.Ragged(to_torch(x.values), x.lod)
    if not isinstance(x, Sparse):
        return torch.from_dlpack(to_phi(x))
    indices, values = torch.tensor(x.indices), to_torch(x.values)
    if x.format == "coo":
        return torch.sparse_coo_tensor(indices, values, x.shape)
    batch = x.shape[:-2]
    parts = torch.tensor(x.crows()), indices[-1], values
    return torch.sparse_csr_tensor(*(part.view(*batch, -1) for part in parts), x.shape)


def fits_torch(x):
    """Its COO has only int64 indices, and its batched CSR as many entries in each matrix."""
    if not isinstance(x, Sparse):
        return True
    if x.format == "coo":
        return x.indices.dtype == np.int64
    return x.ndim == 2 or len(set(np.bincount(x.indices[0], minlength=x.shape[0]))) == 1


def bare(x):
    return x.values if isinstance(x, phiops.torch.Ragged) else x


def tensors_of(result):
    if isinstance(result, list | tuple) and not isinstance(result, phiops.torch.Ragged):
        return [x for item in result for x in tensors_of(item)]
    return [] if result is None else [result]


def assert_same(got, wanted):
    if isinstance(wanted, Ragged):
        assert got.lod == wanted.lod
    got, wanted = bare(got), bare(to_torch(wanted))
    torch.testing.assert_close(got, wanted, rtol=0, atol=0, equal_nan=True)


def check_gradients(trial, function):
    """Each result is its own gradient."""
    spec = SPECS[trial.row.op]
    given, live = trial.map(to_torch), trial.map(to_phi)
    leaves = {
        name: [bare(x).requires_grad_() for x in tensors_of(given.by_name()[name])]
        for name, x in trial.by_name().items()
        if name in [arg.name for arg in phi.schema(spec.full_name).args if arg.has_grad]
        and flatten(x)
        and all(hasattr(one, "dtype") and is_floating(one) for one in flatten(x))
    }
    outputs = [x for x in map(bare, tensors_of(run(given, function))) if x.requires_grad]
    if not outputs:
        return
    torch.autograd.backward(outputs, [x.detach() for x in outputs])
    result, pullback = run(live, lambda *a, **k: phi.vjp(spec.full_name, *a, wanted=[*leaves], **k))
    grads = from_phi(pullback(*(result if isinstance(result, tuple) else [result])))
    for arg, grad in zip(spec.tensors, grads, strict=True):
        for leaf, wanted in zip(leaves.get(arg.name, []), flatten(grad), strict=False):
            got, wanted = leaf.grad.to_dense(), bare(to_torch(wanted)).to_dense()
            torch.testing.assert_close(got, wanted, rtol=0, atol=0, equal_nan=True)


@each_row()
def test_samples(row):
    function = phiops.torch.op(row.op)
    for trial in trials(row):
        wanted = flatten(evaluate(trial))
        if not all(map(fits_torch, [*trial.tensors(), *wanted])):
            continue
        with naming(trial):
            got = tensors_of(run(trial.map(to_torch), function))
            for pair in zip(got, wanted, strict=True):
                assert_same(*pair)
            if has_gradient(row) and trial.sample.checks_gradient:
                check_gradients(trial, function)
