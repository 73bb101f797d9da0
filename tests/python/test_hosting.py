"""What the extension gives phiops.torch, as far as that can be tested without PyTorch."""

import ctypes.util

import numpy as np
import pytest

import phiops as phi
from phiops import _core
from tests.python.streams import needs_gpu


def test_a_pullback_tells_what_it_keeps():
    x, y = phi.ones([2]), phi.ones([2])
    out, pullback = phi.vjp("multiply", x, y, wanted=["x"])
    assert [pullback.keeps(one) for one in (x, y, y[1:], out)] == [False, True, True, False]


@pytest.mark.parametrize("place", ["cpu", pytest.param("cuda", marks=needs_gpu)])
def test_a_pattern_knows_its_indices(place):
    def tensors(*lists, dtype="int64"):
        return [phi.asarray(one, dtype).to(place) for one in lists]

    indices = tensors([0, 1, 2], [1, 0])
    pattern = _core.Pattern(phi.sparse.sparse_csr_tensor(*indices, *tensors([1, 2]), [2, 2]))
    assert pattern.describes([2, 2], indices)
    assert not pattern.describes([2, 3], indices)
    assert not pattern.describes([2, 2], indices[:1])
    assert not pattern.describes([2, 2], tensors([0, 1, 2], [1, 1]))
    assert not pattern.describes([2, 2], tensors([0, 0, 2], [1, 0]))
    assert not pattern.describes([2, 2], tensors([0, 1, 2], [1, 0], dtype="int32"))
    other = pattern.with_values(tensors([5, 0, 6], dtype="float32")[0][::2])
    np.testing.assert_array_equal(other.to_scipy().toarray(), [[0, 5], [6, 0]])


@pytest.mark.skipif(not ctypes.util.find_library("gomp"), reason="there is no libgomp")
def test_kernels_can_run_on_the_threads_of_libgomp(new_interpreter):
    code = """
import ctypes, os, phiops
from phiops import _core
count = lambda: len(os.listdir("/proc/self/task"))
before = count()
ctypes.CDLL("libgomp.so.1")
_core.OpenMp("libgomp.so.1").enter(4)
total = phiops.sum(phiops.ones([1 << 20]) * 3).item()
_core.leave_scope()
print(total, count() - before)
"""
    assert new_interpreter(code, PHI_NUM_THREADS="1") == f"{3.0 * 2**20} 3"
