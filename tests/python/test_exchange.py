import gc
import re
import weakref

import numpy as np
import pytest
import scipy.sparse

import phiops as phi

NUMPY_DTYPES = [dtype.name for dtype in phi.DType if dtype is not phi.bfloat16]


class Producer:
    """Another library's array."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()


class OldProducer(Producer):
    """One from before DLPack 1.0."""

    def __dlpack__(self, stream=None):
        return self.array.__dlpack__()


class LazilyNegated(Producer):
    """PyTorch's `z.conj().imag`, whose memory holds the values with the other sign."""

    def is_neg(self):
        return True


def read_only(array):
    array.flags.writeable = False
    return array


@pytest.mark.parametrize("dtype", NUMPY_DTYPES)
@pytest.mark.parametrize("wrap", [np.asarray, Producer, OldProducer])
def test_memory_is_shared_both_ways(dtype, wrap):
    array = np.arange(6).reshape(2, 3).astype(dtype)
    x = phi.asarray(wrap(array))
    for back in (x.numpy(), np.asarray(x), np.from_dlpack(x), np.from_dlpack(OldProducer(x))):
        np.testing.assert_array_equal(back, array, strict=True)
        assert np.shares_memory(back, array)


@pytest.mark.parametrize("key", [np.s_[::-1, 1::2], np.s_[1, 2, ...], np.s_[:0], np.s_[:, None]])
def test_strided_arrays(key):
    array = np.arange(12.0).reshape(3, 4).T[key]
    x = phi.from_dlpack(array)
    np.testing.assert_array_equal((x + 1).numpy(), array + 1, strict=True)
    assert np.shares_memory(x.numpy(), array) or array.size == 0


def test_awkward_arrays_are_copied_to_be_read_and_refused_as_targets():
    swapped = np.array([1, 2], np.dtype("f4").newbyteorder())
    unaligned = np.zeros(2, [("pad", "i1"), ("x", "f4")])["x"]
    unaligned[:] = [1, 2]
    for array in (swapped, unaligned):
        assert phi.asarray(array).tolist() == [1, 2]
        with pytest.raises(phi.Error, match="add_: x is unaligned or in another byte order"):
            phi.add_(array, 1)


def test_asarray_converts_and_copies_on_request():
    array = np.array([1.5])
    assert phi.asarray(array, "int8").tolist() == [1]
    assert np.shares_memory(phi.asarray(array, "float64").numpy(), array)
    assert not np.shares_memory(phi.asarray(array, copy=True).numpy(), array)
    dtypes = [phi.asarray(value).dtype for value in (True, [1], [[0.1]], 1j, [])]
    assert dtypes == [phi.bool, phi.int64, phi.float64, phi.complex128, phi.float64]


def test_numpy_converts_and_copies_on_request():
    x = phi.ones([2])
    assert not np.shares_memory(np.array(x), x.numpy())
    assert np.asarray(x, "int8").dtype == np.int8
    with pytest.raises(ValueError, match="without a copy"):
        np.asarray(x, "int8", copy=False)


def test_bfloat16():
    x = phi.asarray([1.5, 257], "bfloat16")
    assert (x.numpy().dtype, x.tolist(), x.numpy().flags.writeable) == ("f4", [1.5, 256], False)
    phi.from_dlpack(Producer(x)).copy_(3)
    assert x.tolist() == [3, 3]


@pytest.mark.parametrize("wrap", [np.asarray, Producer])
def test_borrowed_memory_lives_as_long_as_any_view_of_it(wrap):
    array = np.arange(1000.0)
    alive = weakref.ref(array)
    exported = np.from_dlpack(phi.asarray(wrap(array))[1:])
    del array
    gc.collect()
    assert alive() is not None
    assert exported[0] == 1
    del exported
    assert alive() is None


def test_a_capsule_that_nobody_takes_lets_go():
    array = np.arange(3.0)
    alive = weakref.ref(array)
    capsule = phi.asarray(array).__dlpack__()
    del array, capsule
    assert alive() is None


@pytest.mark.parametrize("wrap", [np.asarray, Producer])
def test_read_only_arrays_are_never_written(wrap):
    array = read_only(np.array([1.0, 2.0]))
    x = phi.asarray(wrap(array))
    writes = (
        lambda: phi.add_(x, 1),
        lambda: phi.add(x, x, out=wrap(array)),
        lambda: x.copy_(0),
        lambda: x.__iadd__(1),
        lambda: x.__setitem__(0, 5),
    )
    for write in writes:
        with pytest.raises(phi.Error, match="read-only"):
            write()
    assert not x.numpy().flags.writeable
    assert array.tolist() == [1, 2]


def test_read_only_memory_is_flagged_or_else_copied():
    cols = phi.sparse.cols(phi.sparse.to_sparse_csr([[0, 1]]))
    flagged = np.from_dlpack(cols)
    assert np.shares_memory(flagged, cols.numpy())
    assert not flagged.flags.writeable
    assert not np.shares_memory(np.from_dlpack(OldProducer(cols)), cols.numpy())
    with pytest.raises(BufferError, match="read-only"):
        cols.__dlpack__(copy=False)


def test_negative_strides_are_exported_only_on_demand():
    x = phi.asarray([1, 2])[::-1]
    assert np.from_dlpack(x).strides == (8,)
    assert np.from_dlpack(x, copy=False).strides == (-8,)


@pytest.mark.parametrize("stored", ["coo", "csr", "csc", "lil", "dia"])
@pytest.mark.parametrize("kind", [scipy.sparse.coo_array, scipy.sparse.coo_matrix])
def test_scipy_both_ways(kind, stored):
    dense = np.array([[0, 2, 0], [0, 0, 0], [3, 0, 4]], "float32")
    a = phi.asarray(kind(dense).asformat(stored))
    assert (a.format, a.nnz) == ("coo" if stored == "coo" else "csr", 3)
    np.testing.assert_array_equal(phi.sparse.to_dense(a).numpy(), dense, strict=True)
    back = a.to_scipy()
    assert back.format == a.format
    np.testing.assert_array_equal(back.toarray(), dense, strict=True)


def test_scipys_unsorted_and_duplicate_columns():
    matrix = scipy.sparse.csr_array(([1.0, 2.0, 4.0], [2, 0, 2], [0, 3]), shape=(1, 3))
    a = phi.asarray(matrix, "float32")
    assert (phi.sparse.cols(a).tolist(), phi.sparse.values(a).tolist()) == ([0, 2], [2, 5])
    assert a.dtype is phi.float32
    assert matrix.indices.tolist() == [2, 0, 2]


def test_scipy_cannot_damage_a_tensor():
    a = phi.sparse.sparse_csr_tensor([0, 2], [0, 1], [0.0, 5.0], [1, 2])
    a.to_scipy().eliminate_zeros()
    assert (phi.sparse.cols(a).tolist(), phi.sparse.values(a).tolist()) == ([0, 1], [0, 5])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: phi.asarray(["a"]), TypeError, "asarray: value must be a tensor, an array or"),
        (lambda: phi.asarray(np.ma.masked_all(1)), TypeError, "a masked array"),
        (lambda: phi.asarray(Producer(np.ones(1, "u2"))), phi.Error, "type code 1 with 16 bits"),
        (lambda: phi.asarray(np.ones([1] * 10)), phi.Error, "at most 9 axes"),
        (lambda: phi.asarray(LazilyNegated(np.ones(1))), phi.Error, "resolve_neg"),
        (lambda: phi.from_dlpack([1]), TypeError, "from_dlpack: value must be a tensor or an"),
        (lambda: phi.ones([1]).to_scipy(), phi.Error, "to_scipy: the tensor is dense"),
        (lambda: phi.sparse.to_sparse_csr(phi.ones([1] * 3)).to_scipy(), phi.Error, "nor batches"),
    ],
)
def test_refusals(call, error, message):
    with pytest.raises(error, match=re.escape(message)):
        call()
