"""phiops.torch's functions and their gradients, against PyTorch's own. tools/compare runs it."""

import copy
import gc
import runpy
import weakref
from pathlib import Path

import numpy as np
import pytest

import phiops as phi
from tests.python.streams import needs_gpu

torch = pytest.importorskip("torch")

from phiops._torch_resources import resources_for  # noqa: E402
from phiops.torch import Ragged, op  # noqa: E402

pytestmark = pytest.mark.filterwarnings("ignore:Sparse CS. tensor support is in beta")

ROOT = Path(__file__).parents[2]
assert_close = torch.testing.assert_close


def draw(*shape):
    return torch.randn(shape, dtype=torch.float64, requires_grad=True)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def cross_entropy(x):
    return op("cross_entropy_with_softmax")(x, torch.tensor([[2], [0]]))


def rows_of(weight):
    return op("embedding")(torch.tensor([2, 0, 2]), weight)


def pooled(x):
    return op("sequence_pool")(Ragged(x, [[0, 2, 5]]), pooltype="SUM")


# What is called, the same in PyTorch, and the shapes of the inputs.
CALLS = {
    "broadcast": (op("multiply"), torch.mul, [(3, 1), (4,)]),
    "rank 0": (op("tanh"), torch.tanh, [()]),
    "empty": (op("matmul"), torch.matmul, [(2, 0), (0, 3)]),
    "number": (lambda x: op("subtract")(2, x), lambda x: 2 - x, [(3,)]),
    "same tensor twice": (lambda x: op("multiply")(x, x), torch.square, [(3,)]),
    "keywords": (
        lambda x, y: op("matmul")(y=y, x=x, transpose_y=True),
        lambda x, y: x @ y.T,
        [(2, 3), (4, 3)],
    ),
    "optional given": (op("linear"), lambda x, w, b: x @ w + b, [(2, 3), (3, 4), (4,)]),
    "optional None": (lambda x, w: op("linear")(x, w, None), torch.matmul, [(2, 3), (3, 4)]),
    "list in": (lambda *xs: op("concat")(xs, 1), lambda *xs: torch.cat(xs, 1), [(2, 1), (2, 3)]),
    "list out": (
        lambda x: tuple(op("split")(x, [1, 3])),
        lambda x: x.split([1, 3]),
        [(4, 2)],
    ),
    "two outputs": (
        cross_entropy,
        lambda x: (x.softmax(1), -x.log_softmax(1)[[0, 1], [2, 0], None]),
        [(2, 3)],
    ),
    "indices": (rows_of, lambda weight: weight[[2, 0, 2]], [(3, 2)]),
    "strided": (
        lambda x, y: op("matmul")(x.T[::2], y.expand(3, 2)),
        lambda x, y: x.T[::2] @ y.expand(3, 2),
        [(3, 4), (1, 2)],
    ),
    "view": (lambda x: op("transpose")(x[1:], [1, 0]), lambda x: x[1:].T, [(3, 2)]),
    "reversed": (lambda x: op("strided_slice")(x, 0, 3, 0, -1), lambda x: x[1:].flip(0), [(4,)]),
    "negated": (lambda x: op("exp")(torch._neg_view(x)), lambda x: (-x).exp(), [(3,)]),
    "ragged": (pooled, lambda x: torch.stack([x[:2].sum(0), x[2:].sum(0)]), [(5, 2)]),
}


@pytest.mark.parametrize("name", CALLS)
def test_results_and_gradients(name):
    ours, theirs, shapes = CALLS[name]
    inputs = [draw(*shape) for shape in shapes]
    assert_close(ours(*inputs), theirs(*inputs))
    with torch.no_grad():
        assert_close(ours(*inputs), theirs(*inputs))
    assert torch.autograd.gradcheck(ours, inputs)


def test_an_op_from_out_of_tree(my_ops):
    x = draw(5)
    swish = op(f"{my_ops.__name__}.swish_beta")
    assert_close(swish(x, beta=2), x * torch.sigmoid(2 * x))
    assert torch.autograd.gradcheck(lambda x: swish(x, beta=2), x)
    assert_close(op(f"{my_ops.__name__}.decay")(x, lambda_=3, negate=True), -3 * x)


def test_every_op_can_be_had_and_copied_with_a_model():
    for name in phi.op_names():
        assert op(name).__doc__ == phi.schema(name).doc
        assert copy.deepcopy(op(name)) is op(name)


@pytest.mark.parametrize("name", [dtype.name for dtype in phi.DType])
def test_each_dtype_passes_as_a_tensor_and_as_an_attribute(name):
    dtype = getattr(torch, name)
    x = op("ones")(torch.Size([2]), dtype, torch.device("cpu"))
    assert_close(op("concat")([x, torch.zeros(1, dtype=dtype)]), torch.tensor([1, 1, 0]).to(dtype))


def test_other_arrays_are_constants():
    x = draw(2)
    op("concat")([np.ones(1), x, phi.asarray([2.0])]).sum().backward()
    assert x.grad.tolist() == [1, 1]


def test_a_result_with_a_lod_is_ragged():
    x = draw(3)
    values, lod = op("sequence_softmax")(Ragged(x, [[0, 1, 3]]))
    assert lod == [[0, 1, 3]]
    assert_close(values, torch.cat([x[:1].softmax(0), x[1:].softmax(0)]))
    assert values.requires_grad


def test_only_what_can_have_a_gradient_requires_one():
    x = draw(3)
    padded, lengths = op("sequence_pad")(Ragged(x, [[0, 1, 3]]), 0.0)
    assert (padded.requires_grad, lengths.requires_grad) == (True, False)
    assert not op("argmax")(x, 0).requires_grad
    assert not op("zeros_like")(x).requires_grad
    assert not op("exp")(x.detach()).requires_grad
    for mode in (torch.no_grad, torch.inference_mode):
        with mode():
            assert not op("exp")(x).requires_grad


def test_a_view_shares_its_inputs_memory_and_version():
    x = torch.zeros(2, 3)
    version = x._version
    op("slice")(x, [1], [1], [2]).add_(1)
    assert x.tolist() == [[0, 1, 0], [0, 1, 0]]
    assert x._version > version
    with pytest.raises(RuntimeError, match="is a view and is being modified inplace"):
        op("reshape")(draw(2) * 1, [2, 1]).add_(1)


def test_gradients_share_no_memory():
    x, y = draw(3), draw(3)
    incoming = torch.ones(3, dtype=torch.float64)
    for _ in range(2):
        op("add")(x, y).backward(incoming)
    assert (x.grad.tolist(), y.grad.tolist(), incoming.tolist()) == ([2] * 3, [2] * 3, [1] * 3)


def test_changing_what_the_gradient_reads_is_an_error():
    x, constant = draw(3), torch.ones(3, dtype=torch.float64)
    for result, changed in ((op("multiply")(x, constant), constant), (op("exp")(x),) * 2):
        changed.add_(1)
        with pytest.raises(RuntimeError, match="modified by an inplace operation"):
            result.sum().backward()


def test_the_rest_may_change():
    x = draw(3)
    middle = x * 1
    result = op("multiply")(middle, torch.full([3], 5.0, dtype=torch.float64))
    middle.zero_()
    result.mul_(2).sum().backward()
    assert x.grad.tolist() == [10] * 3


def test_a_tensor_is_kept_only_while_a_wanted_gradient_reads_it():
    x, y = draw(3) * 1, torch.ones(3, dtype=torch.float64)
    memories = [weakref.ref(one.untyped_storage()) for one in (x, y)]
    gc.disable()
    try:
        loss = op("multiply")(x, y).sum()
        del x, y
        assert [memory() is None for memory in memories] == [True, False]
        loss.backward(retain_graph=True)
        assert memories[1]() is not None
        loss.backward()
        assert memories[1]() is None
    finally:
        gc.enable()


def test_a_second_pass_needs_the_graph_retained():
    result = op("add")(draw(), 1)
    result.backward()
    with pytest.raises(RuntimeError, match="backward through the graph a second time"):
        result.backward()


def test_gradients_of_gradients_are_refused():
    x = draw()
    with pytest.raises(phi.Error, match="tanh: phi has no gradients of gradients"):
        torch.autograd.grad(op("tanh")(x), x, create_graph=True)


def test_forward_mode_is_refused():
    with torch.autograd.forward_ad.dual_level():
        dual = torch.autograd.forward_ad.make_dual(torch.ones(1), torch.ones(1))
        with pytest.raises(phi.Error, match="tanh: x has a tangent"):
            op("tanh")(dual)


def test_an_op_that_works_in_place():
    weight, rate = torch.ones(2, 2, requires_grad=True), torch.tensor(0.5)
    with pytest.raises(phi.Error, match="sgd_: param is updated in place and requires a gradient"):
        op("sgd_")(weight, rate, torch.ones(2, 2))
    stale = weight.square().sum()
    with torch.no_grad():
        updated, absent = op("sgd_")(weight, rate, torch.eye(2))
    assert (updated is weight, absent) == (True, None)
    assert weight.tolist() == [[0.5, 1], [1, 0.5]]
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        stale.backward()


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: op("matmull"), phi.Error, "matmul"),
        (lambda: op("matmul")(draw(2, 3), draw(2, 3)), phi.Error, r"matmul: x has shape \[2, 3\]"),
        (lambda: op("exp")(), TypeError, "exp: x is needed"),
        (lambda: op("exp")(draw(), draw()), TypeError, r"exp: takes \(x\)"),
        (lambda: op("exp")(draw(), x=draw()), TypeError, r"exp: takes \(x\)"),
        (lambda: op("exp")(draw(), out=draw()), TypeError, r"keywords \['out'\]"),
        (lambda: op("scale")(draw(), draw()), TypeError, "scale: scale is an attribute"),
        (lambda: op("exp")(torch.ones(1, device="meta")), phi.Error, "exp: x cannot be"),
        (lambda: op("exp")(torch.ones(1, dtype=torch.uint16)), phi.Error, "exp: x cannot be"),
        (lambda: op("relu")(torch.eye(2).to_sparse_csc()), phi.Error, "relu: x .*sparse_csc"),
        (lambda: op("sgd_")(torch.eye(2).to_sparse(), 1, 1), phi.Error, "param .* must be dense"),
    ],
)
def test_refusals(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


def test_kernels_run_on_pytorchs_threads(new_interpreter):
    code = """
import os, torch, phiops.torch
torch.set_num_threads(3)
x = torch.ones(1 << 20)
count = lambda: len(os.listdir("/proc/self/task"))
x.exp()
before = count()
assert phiops.torch.op("add")(x, x).eq(2).all()
lent = count() - before
phiops.add(x, x)
print(lent, count() - before)
"""
    assert new_interpreter(code, PHI_NUM_THREADS="2") == "0 1"


@needs_gpu
def test_ops_are_queued_on_pytorchs_current_stream(monkeypatch, side):
    """With a stand-in for that, since PyTorch may have been built without CUDA."""
    side.device = torch.device("cuda:0")
    monkeypatch.setattr(torch.cuda, "is_initialized", lambda: True)
    monkeypatch.setattr(torch.cuda, "current_stream", lambda device: side)
    with resources_for([]):
        assert phi._core.current_stream() == side.cuda_stream
    assert phi._core.current_stream() == 0


def test_random_ops_follow_phis_seed():
    phi.seed(5)
    expected = [phi.uniform([4]).tolist() for _ in range(2)]
    phi.seed(5)
    assert [op("uniform")([4]).tolist() for _ in range(2)] == expected


def test_the_example_trains_alike_with_either_product():
    example = runpy.run_path(str(ROOT / "examples/torch_gcn/torch_gcn.py"))
    graph = example["generate_graph"](800)
    theirs, ours = (example["train"](graph, one, 30)[0] for one in example["PRODUCTS"].values())
    assert ours == pytest.approx(theirs, abs=1e-4)
    assert ours[-1] < ours[0] / 4
