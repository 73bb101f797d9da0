import re
import weakref

import numpy as np
import pytest

import phiops as phi


def test_schema():
    op = phi.schema("linear")
    assert [(arg.name, arg.type, arg.is_optional) for arg in op.args] == [
        ("x", "Tensor", False),
        ("weight", "Tensor", False),
        ("bias", "Tensor?", True),
    ]
    assert (op.name, op.has_grad) == ("linear", True)
    assert "cpu" in op.backends
    assert not phi.schema("equal").has_grad
    assert phi.schema("add").outputs == (("out", False, False, "x"),)
    assert [arg.default for arg in phi.schema("zeros").args] == [None, phi.float32, "cpu"]


def test_infer_runs_no_kernel():
    huge = phi.placeholder([10**6, 10**6], "float32", format="csr")
    out = phi.infer("sparse.matmul", huge, phi.placeholder([7, 10**6]), transpose_y=True)
    assert (out.shape, out.dtype, out.is_placeholder) == ((10**6, 7), phi.float32, True)
    assert phi.infer("sparse.values", huge).shape == (None,)
    assert phi.infer("add", np.ones(2, "int8"), 1).dtype is phi.int8
    assert [part.shape for part in phi.infer("split", np.ones(3), [1, 2], 0)] == [(1,), (2,)]


def test_vjp_gives_a_gradient_for_each_tensor_argument():
    out, pullback = phi.vjp("linear", [[1.0, 2.0]], weight=[[3.0], [4.0]])
    dx, dweight, dbias = pullback([[10.0]])
    assert (out.tolist(), dx.tolist()) == ([[11]], [[30, 40]])
    assert (dweight.tolist(), dbias) == ([[10], [20]], None)


def test_vjp_of_lists():
    (dxs,) = phi.vjp("concat", [[1.0], [2.0, 3.0]], axis=0)[1]([4.0, 5.0, 6.0])
    assert [dx.tolist() for dx in dxs] == [[4], [5, 6]]
    (dx,) = phi.vjp("split", [1.0, 2.0, 3.0], [1, 2], 0)[1]([None, [5.0, 6.0]])
    assert dx.tolist() == [0, 5, 6]


def test_a_pullback_keeps_only_what_the_wanted_gradients_read():
    x, y = np.array([2.0]), np.array([3.0])
    alive = weakref.ref(x), weakref.ref(y)
    _, pullback = phi.vjp("multiply", x, y, wanted=["x"])
    del x, y
    assert [array() is not None for array in alive] == [False, True]
    dx, dy = pullback([10.0])
    assert (dx.tolist(), dy) == ([30], None)


def test_a_pullback_refuses_a_tensor_that_has_changed():
    x = phi.asarray([2.0])
    _, pullback = phi.vjp("multiply", x, x)
    x[0] = 5
    with pytest.raises(phi.Error, match="multiply"):
        pullback([1.0])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: phi.schema("matmull"), phi.Error, "did you mean 'matmul'"),
        (lambda: phi.vjp(None), TypeError, "vjp: name must be a string"),
        (lambda: phi.vjp("scale", 1.0, wanted=["bias"]), phi.Error, "not a tensor argument of"),
        (lambda: phi.vjp("exp", 1.0)[1](), TypeError, "exp: the pullback takes a gradient for"),
        (lambda: phi.vjp("exp", 1.0)[1]("x"), TypeError, "exp: out_grad must be a tensor"),
        (lambda: phi.infer("exp", 1.0, z=1), TypeError, "exp: has no argument 'z'"),
        (lambda: phi.placeholder([-1]), phi.Error, "placeholder: shape holds -1"),
        (lambda: phi.placeholder([1], format="csc"), phi.Error, "one of dense, coo, csr"),
    ],
)
def test_refusals(call, error, message):
    with pytest.raises(error, match=re.escape(message)):
        call()
