"""Programs from Python, where they meet real tensors, writes and sizes that the data decides."""

import json
import pickle

import numpy as np
import pytest
import scipy.sparse

import phiops as phi

X = np.array([1, 2], "float32")


@pytest.fixture
def p():
    return phi.Program()


@pytest.fixture
def x(p):
    return p.input("x", [2], "float32")


def values(p, outputs, **inputs):
    return [result.tolist() for result in p.compile(outputs).run(inputs)]


def test_a_gradient_follows_a_write_into_a_real_tensor(p, x):
    total = phi.zeros([2])
    with p:
        total += x * 3
        y = phi.sum(total * total) + phi.sum(x)
    assert values(p, p.gradients(y, [x, total]), x=X) == [[19, 37], [6, 12]]


@pytest.mark.parametrize("into_x", [False, True])
def test_a_write_through_a_view_never_gives_a_wrong_gradient(p, x, into_x):
    with p:
        whole = x if into_x else phi.zeros([4])
        whole[0:2] = 0.0 if into_x else x * 3
        y = phi.sum(whole)
    with pytest.raises(phi.Error, match="changed in place through another handle"):
        p.gradients(y, [x])


def test_a_real_tensors_gradient_is_whole_or_refused(p, x):
    w, square = phi.ones([2]), phi.ones([2, 2])
    y = phi.sum(x * w + x * w.with_layout("NHWC")) + phi.sum(x @ phi.transpose(square, [1, 0]))
    assert values(p, p.gradients(y, [w]), x=X) == [[2, 4]]
    with pytest.raises(phi.Error, match=r"a view of xs\[0\] that was made outside the program"):
        p.gradients(y, [square])
    with pytest.raises(phi.Error, match=r"no op of the program has been given xs\[1\]"):
        p.gradients(y, [w, w.clone()])


def test_each_gradient_may_be_changed_in_place(p, x):
    z = p.input("z", [2], "float32")
    phi.cast(x, "complex64")  # No gradient passes through it.
    x_grad, z_grad = p.gradients((x + z) * 3, [x, z])
    x_grad *= 10
    assert values(p, [x_grad, z_grad], x=X, z=X) == [[30, 30], [3, 3]]


def test_a_written_real_tensor_is_read_with_its_new_lod(p):
    x, target = p.input("x", [2], "float32", lod_level=1), phi.zeros([2])
    with p:
        phi.add(x, x, out=target)
        y = target * 1
    assert p.compile([y]).run({"x": phi.asarray(X).with_lod([[0, 1, 2]])})[0].lod == [[0, 1, 2]]


def test_conversions_and_files_are_not_recorded(p, tmp_path):
    half = phi.cast(phi.ones([2]), "bfloat16")
    with p:
        assert pickle.loads(pickle.dumps(half)).tolist() == [1, 1]
        assert phi.asarray(np.ones(2), "float32").tolist() == [1, 1]
        phi.io.save(tmp_path / "a.npz", phi.asarray(scipy.sparse.eye_array(2, format="csr")))
        phi.io.write_matrix_market(tmp_path / "a.mtx", phi.io.load(tmp_path / "a.npz"))
        read = pickle.loads(pickle.dumps(phi.io.read_matrix_market(tmp_path / "a.mtx")))
        assert read.to_scipy().toarray().tolist() == [[1, 0], [0, 1]]
    assert str(p) == ""
    with pytest.raises(phi.Error, match="is a placeholder"):
        phi.io.write_matrix_market(tmp_path / "b.mtx", p.input("a", [2, 2], "float32", "coo"))


def test_refused_sparse_calls_change_nothing(p, x):
    a = phi.sparse.to_sparse_coo(phi.ones([3]))
    before = str(p)
    with pytest.raises(phi.Error, match="do not broadcast"):
        a + x
    with p, pytest.raises(phi.Error, match="is a real sparse tensor"):
        a *= 2
    assert (str(p), phi.sparse.values(a).tolist()) == (before, [1, 1, 1])


def test_a_size_that_the_data_decides_is_checked_by_each_run(p, x):
    nonzeros = phi.sparse.values(phi.sparse.to_sparse_coo(x))
    with p:
        doubled = phi.add(nonzeros, nonzeros, out=phi.zeros([2]))
    plan = p.compile([doubled])
    assert plan.run({"x": X})[0].tolist() == [2, 4]
    with pytest.raises(phi.Error, match="it has 1 entries, and must have 2"):
        plan.run({"x": X * np.float32([0, 1])})


def test_inputs_are_checked_before_anything_is_written(p):
    w, x = phi.zeros([2]), p.input("x", [2], "float32", layout="NHWC")
    with p:
        w += 1
        x += 1
    plan = p.compile([])
    with pytest.raises(phi.Error, match="'x' has the layout NCHW; it must have NHWC"):
        plan.run({"x": X.copy()})
    with pytest.raises(phi.Error, match="'x' is read-only, and the program writes it"):
        plan.run({"x": np.broadcast_to(X, 2)})
    assert w.tolist() == [0, 0]


def test_blocks_must_end_in_order(p):
    with p, phi.Program(), pytest.raises(phi.Error, match="must end before the one around it"):
        p.__exit__(None, None, None)
    assert not phi.ones([1]).is_symbolic


def test_a_symbolic_size_may_be_indexed(p):
    x = p.input("x", ["n", 2], "float32")
    assert (x[-1].shape, x[:, 0].shape) == ((2,), ("n",))
    assert values(p, [x[-1], x[1]], x=np.float32([[1, 2], [3, 4], [5, 6]])) == [[5, 6], [3, 4]]


def test_a_profile_is_written_as_a_chrome_trace(p, x, tmp_path):
    p.compile([phi.sum(x * x + x)]).profile({"x": X}).write_chrome_trace(tmp_path / "trace.json")
    events = json.loads((tmp_path / "trace.json").read_text())["traceEvents"]
    assert [event["name"] for event in events] == ["fused(multiply, add)", "sum"]


def test_a_plan_prints_its_ops_with_the_fused_ones_set_in(p):
    x = p.input("x", ["n"], "float32")
    assert str(p.compile([(phi.relu(x) * x).clone()])).splitlines() == [
        '%0: float32[n] = input "x"',
        "fused:",
        "  %1: float32[n] = relu(%0)",
        "  %2: float32[n] = multiply(%1, %0)",
        "%3: float32[n] = clone(%2)",
        "return %3",
    ]


def test_a_lod_may_be_given_while_recording(p):
    x = p.input("x", [2], "float32")
    (y,) = p.compile([phi.sequence_pool(x.with_lod([[0, 0, 2]]), pooltype="SUM")]).run({"x": X})
    assert y.tolist() == [0, 3]
