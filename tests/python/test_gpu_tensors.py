"""What Python does with a tensor on a GPU."""

import copy
import pickle
import re
import threading

import numpy as np
import pytest
import scipy.io
import scipy.sparse

import phiops as phi
from phiops._testing import view_of
from tests.python.streams import IS_EMULATED, late, needs_gpu


def on_gpu(values, dtype="float32"):
    return phi.asarray(values, dtype).to("cuda")


@pytest.mark.skipif(IS_EMULATED, reason="the emulator always has GPUs")
def test_without_a_gpu_the_error_says_why(new_interpreter):
    code = """
import phiops as phi
assert phi.gpu_count() == 0
phi.synchronize()
for call in (lambda: phi.ones([1]).to("cuda"), lambda: phi.ones([1], place="cuda"),
             phi.stream(0).__enter__):
    try:
        call()
    except phi.Error as error:
        print(error)
"""
    lines = new_interpreter(code, CUDA_VISIBLE_DEVICES="").splitlines()
    assert len(lines) == 3
    for line in lines:
        assert re.search(
            "gpu:0 cannot be used: .*(driver|no CUDA back end|no CUDA-capable)", line
        ), line


@pytest.mark.parametrize("name", ["deterministic", "cpu_fallback"])
def test_switches(name):
    get, set_ = getattr(phi, f"get_{name}"), getattr(phi, f"set_{name}")
    before = get()
    try:
        for value in (True, False):
            set_(value)
            assert get() is value
        with pytest.raises(TypeError, match=f"set_{name}: on must be a bool, not str"):
            set_("off")
    finally:
        set_(before)


@needs_gpu
def test_places():
    x = on_gpu([1, 2])
    assert (x.place, x.to("cuda:0").place, x.to("cpu").place) == ("cuda:0", "cuda:0", "cpu")
    assert phi.zeros_like(x, place=None).place == "cuda:0"
    assert phi.zeros_like(x, place="cpu").place == phi.zeros([1], place=None).place == "cpu"
    with pytest.raises(phi.Error, match=r"add: x is on gpu:0 and y is on cpu"):
        x + np.ones(2, "float32")
    with pytest.raises(phi.Error, match="undefined"):
        x.to(None)


@needs_gpu
@pytest.mark.parametrize("read", [phi.Tensor.numpy, np.asarray, np.array])
def test_numpy_is_told_to_copy(read):
    with pytest.raises(phi.Error, match=re.escape('copy it there with .to("cpu")')):
        read(on_gpu([1, 2]))


@needs_gpu
def test_elements_are_read():
    x = on_gpu([[0, 1.5], [2, 3]])
    assert (bool(x[0, 0]), float(x[0, 1]), int(x[1, 0]), complex(x[1, 1])) == (False, 1.5, 2, 3)
    assert x[1, 1].item() == 3
    assert [row.tolist() for row in x[:, ::-1]] == [[1.5, 0], [3, 2]]
    assert on_gpu([1.5], "bfloat16").tolist() == [1.5]
    assert "abc"[on_gpu(1, "int32")] == "b"
    assert phi.reshape(x, on_gpu([4], "int64")).shape == (4,)
    assert "place=gpu:0" in repr(x)
    assert "[0, 1.5]" in repr(x)


@needs_gpu
def test_printing_moves_only_what_is_shown():
    line = phi.asarray(np.arange(10**6, dtype="int32")).to("cuda")
    rows = repr(phi.expand(line, [10**6, 10**6])).splitlines()[1:]
    shown = "0, 1, 2, ..., 999997, 999998, 999999"
    assert [row.strip(" [],)") for row in rows] == [shown] * 3 + ["..."] + [shown] * 3


@needs_gpu
@pytest.mark.parametrize("shape", [(2000,), (40, 50), (9, 4, 30), (6, 6, 6, 6), (0, 9)])
def test_the_printed_elements_are_numpys(shape):
    array = np.arange(np.prod(shape)).reshape(shape)
    for x in (phi.asarray(array), phi.asarray(array).to("cuda")):
        printed = repr(x[..., ::-1]).split("\n", 1)[1]
        expected = np.array2string(array[..., ::-1], threshold=1000, edgeitems=3)
        assert re.findall(r"\d+|\.{3}", printed) == re.findall(r"\d+|\.{3}", expected)


@needs_gpu
@pytest.mark.parametrize(("op", "rest"), [("sum", []), ("add", [1]), ("reshape", [[3, 1]])])
@pytest.mark.parametrize(("here", "there"), [("gpu:0", "cpu"), ("cpu", "gpu:0")])
def test_a_gradient_must_be_where_its_output_is(op, rest, here, there):
    out, pullback = phi.vjp(op, phi.ones([3], place=here), *rest)
    with pytest.raises(phi.Error, match=f"{op}: .* is on {there} and its output is on {here}"):
        pullback(phi.ones(out.shape, place=there))


@needs_gpu
def test_a_number_as_a_gradient_goes_where_the_output_is():
    x = on_gpu([1, 2, 3])
    (grad,) = phi.vjp("sum", x)[1](2.0)
    assert (grad.place, grad.tolist()) == (x.place, [2, 2, 2])


@needs_gpu
def test_numbers_go_where_the_tensors_are():
    x = on_gpu([1, 2], "int32")
    assert ((3 - x).tolist(), (x / 2).tolist(), (x > 1).tolist()) == ([2, 1], [0.5, 1], [0, 1])
    assert phi.where(x > 1, 5.0, 7.0).tolist() == [7, 5]
    assert phi.where(False, x, 0).tolist() == [0, 0]
    assert phi.gather(x, 1).tolist() == 2


@needs_gpu
def test_writes_take_values_from_anywhere():
    x = on_gpu([0, 0, 0, 0])
    x[0], x[1:3], x[3] = 1, [2, 3], phi.full([], 4)
    x *= 2
    array = np.zeros(4)
    phi.asarray(array).copy_(x)
    assert array.tolist() == [2, 4, 6, 8]


@needs_gpu
@pytest.mark.parametrize("duplicate", [copy.copy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_duplicate_keeps_the_place(duplicate):
    x = on_gpu([1, 2, 3], "bfloat16").with_lod([[0, 1, 3]])
    y = duplicate(x)
    x += 1
    assert (y.place, y.dtype, y.lod, y.tolist()) == ("cuda:0", phi.bfloat16, x.lod, [1, 2, 3])
    a = duplicate(phi.asarray(scipy.sparse.eye_array(2, format="csr")).to("cuda"))
    assert (a.place, a.to_scipy().toarray().tolist()) == ("cuda:0", [[1, 0], [0, 1]])


@needs_gpu
def test_files_are_written(tmp_path):
    x = on_gpu([[1, 0], [2, 3]])
    phi.io.save(tmp_path / "x.npy", x[::-1])
    phi.io.write_matrix_market(tmp_path / "x.mtx", x)
    assert np.load(tmp_path / "x.npy").tolist() == [[2, 3], [1, 0]]
    assert scipy.io.mmread(tmp_path / "x.mtx").tolist() == [[1, 0], [2, 3]]


@needs_gpu
def test_a_fault_is_raised_once_by_the_next_wait():
    x = on_gpu([6], "int32")
    phi.divide(x, 0)
    with pytest.raises(phi.Error, match=r"divide: .*division by zero"):
        phi.synchronize()
    assert phi.divide(x, 2).tolist() == [3]


@needs_gpu
@pytest.mark.parametrize(
    "wait",
    [lambda x: phi.synchronize(), lambda x: x.to("cpu"), phi.Tensor.tolist, float, repr],
    ids=["synchronize", "to", "tolist", "float", "repr"],
)
def test_other_threads_run_during_a_wait(wait, rare_thread_switches):
    def ran_meanwhile():
        go, ran = threading.Event(), threading.Event()
        thread = threading.Thread(target=lambda: (go.wait(), ran.set()))
        thread.start()
        x = late(1, size=1)
        go.set()
        wait(x)
        result = ran.is_set()
        thread.join()
        return result

    assert any(ran_meanwhile() for _ in range(200))


@needs_gpu
def test_a_view_for_tests_stays_in_its_room():
    room = on_gpu(range(8), "uint8")
    like = phi.asarray(np.zeros(8, "uint8")[::-3])
    assert view_of(room, 6, like).tolist() == [6, 3, 0]
    for offset in (5, 8):
        with pytest.raises(phi.Error, match="leaves the room's 8 bytes"):
            view_of(room, offset, like)


@needs_gpu
def test_a_plan_may_move_tensors_between_places():
    p = phi.Program()
    a = p.input("a", [2, 2], "float32", "csr")
    moved = phi.sparse.to_dense(a.to("cuda")) + 1
    plan = p.compile([moved, moved.to("cpu")])
    there, back = plan.run({"a": scipy.sparse.eye_array(2, format="csr", dtype="float32")})
    assert (there.place, back.place, back.tolist()) == ("cuda:0", "cpu", [[2, 1], [1, 2]])
