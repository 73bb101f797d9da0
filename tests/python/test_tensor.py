import copy
import operator
import pickle
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import phiops as phi

COMPARISONS = [operator.lt, operator.le, operator.eq, operator.ne, operator.gt, operator.ge]
ARITHMETIC = [operator.add, operator.sub, operator.mul, operator.truediv]


def test_metadata():
    x = phi.asarray(np.zeros((3, 2), "float32").T).with_layout("NHWC").with_lod([[0, 0, 2]])
    assert (x.shape, x.ndim, x.size, len(x), x.strides) == ((2, 3), 2, 6, 2, (1, 2))
    assert (x.dtype, x.layout, x.format, x.place) == (phi.float32, "NHWC", "dense", "cpu")
    assert x.lod == [[0, 0, 2]]
    assert (x.is_contiguous, x.contiguous().is_contiguous) == (False, True)
    a = phi.sparse.to_sparse_coo([[0, 1], [0, 0]], 1)
    assert (a.format, a.nnz, a.sparse_dim, a.index_dtype) == ("coo", 1, 1, phi.int64)


def test_repr():
    assert repr(phi.asarray([1, 2])) == "Tensor(shape=[2], dtype=int64,\n       [1, 2])"


@pytest.mark.parametrize("apply", ARITHMETIC + COMPARISONS)
@pytest.mark.parametrize("size", [3, 3000])
def test_operators(apply, size):
    a, b = np.resize([1.0, 2.0, 8.0], size), np.resize([4.0, 2.0, 1.0], size)
    x = phi.asarray(a)
    for other, reference in ((phi.asarray(b), b), (b, b), (b.tolist(), b), (2, 2), (np.int8(2), 2)):
        np.testing.assert_array_equal(apply(x, other).numpy(), apply(a, reference), strict=True)
        np.testing.assert_array_equal(apply(other, x).numpy(), apply(reference, a), strict=True)


@pytest.mark.parametrize("name", ["floordiv", "mod", "pow", "and", "or", "xor", "lshift", "rshift"])
def test_integer_operators(name):
    apply, update = getattr(operator, f"__{name}__"), getattr(operator, f"__i{name}__")
    a, b = np.array([-7, 7, 12]), np.array([2, 3, 5])
    x, y = phi.asarray(a.copy()), phi.asarray(b)
    for got, wanted in (
        (apply(x, y), apply(a, b)),
        (apply(x, 3), apply(a, 3)),
        (apply(-9, y), apply(-9, b)),
    ):
        np.testing.assert_array_equal(got.numpy(), wanted, strict=True)
    assert update(x, y) is x
    assert x.tolist() == apply(a, b).tolist()


def test_masks_and_powers():
    x = phi.asarray([1.0, 4.0, 9.0])
    assert (~(x > 1) | (x > 1) & (x > 5)).tolist() == [True, False, True]
    assert ((x**0.5).tolist(), (x % 2.5).tolist()) == ([1, 2, 3], [1, 1.5, 1.5])
    with pytest.raises(TypeError, match="unsupported operand"):
        pow(x, 2, 5)


def test_unary_operators_and_products():
    x = phi.asarray([[-1, 2], [3, 4]])
    assert ((-x)[0].tolist(), (+x)[0].tolist(), abs(x)[0].tolist()) == ([1, -2], [-1, 2], [1, 2])
    assert (x @ [1, 10]).tolist() == [19, 43]
    assert (np.array([1, 10]) @ x).tolist() == [29, 42]
    assert (phi.sparse.to_sparse_csr([[0.0, 2.0]]) @ [1.0, 10.0]).tolist() == [20]


def test_true_division_of_integers_gives_floats():
    x = phi.asarray([3, 150], "uint8")
    assert (x / phi.asarray([2, 0], "uint8")).tolist() == [1.5, np.inf]
    assert ((x / 300).dtype, (x / 300)[1].item(), (300 / x).tolist()) == (
        phi.float32,
        0.5,
        [100, 2],
    )
    with pytest.raises(phi.Error, match="x is uint8 and the result is float32"):
        x /= 2


def test_augmented_assignment_writes_in_place():
    array = np.array([1.0, 2.0])
    x = same = phi.asarray(array)
    x += 1
    x *= x
    x -= [1, 3]
    x /= 2
    assert x is same
    assert array.tolist() == [1.5, 3]


def test_overlapping_slices():
    v = phi.asarray([1, 2, 4, 8])
    v[1:] += v[:-1]
    assert v.tolist() == [1, 3, 6, 12]


def test_other_types_get_their_turn():
    class Other:
        def __radd__(self, left):
            return "theirs"

    x = phi.ones([2])
    assert x + Other() == "theirs"
    assert (x == "text") is False
    with pytest.raises(TypeError, match="unsupported operand"):
        x + None


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.data())
def test_basic_indexing_is_numpys(data):
    shape = data.draw(arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=4))
    key = data.draw(arrays.basic_indices(shape, allow_newaxis=True, max_dims=6))
    array = np.arange(np.prod(shape, dtype=int)).reshape(shape)
    x = phi.asarray(array, copy=True)
    np.testing.assert_array_equal(x[key].numpy(), array[key], strict=True)
    x[key] = array[key] = -1
    np.testing.assert_array_equal(x.numpy(), array)


@pytest.mark.parametrize("step", [1, -1, 2**70, -(2**70)])
@pytest.mark.parametrize("bounds", [(None, None), (-(2**70), 2**70), (2**70, -(2**70)), (2, -1)])
def test_huge_slices(bounds, step):
    key = slice(*bounds, step)
    assert phi.asarray([1, 2, 3])[key].tolist() == [1, 2, 3][key]


def test_python_numbers():
    x = phi.asarray([[2.5]])
    assert (x.item(), float(x), int(x), complex(x), bool(x)) == (2.5, 2.5, 2, 2.5, True)
    assert not phi.zeros([])
    assert "abc"[phi.asarray(1)] == "b"
    assert [row.tolist() for row in phi.asarray([[1], [2]])] == [[1], [2]]
    assert {x: "state"}[x] == "state"


def test_copies():
    x = phi.asarray([1.0, 2.0])
    clone = x.clone()
    assert x.copy_(0.1) is x
    assert (x.tolist(), clone.tolist()) == ([0.1, 0.1], [1, 2])
    assert x.copy_([3, 4]).tolist() == [3, 4]


def pickled(x):
    return pickle.loads(pickle.dumps(x, protocol=5))


@pytest.mark.parametrize("duplicate", [pickled, copy.deepcopy, copy.copy])
@pytest.mark.parametrize("dtype", phi.DType)
def test_pickles_and_copies_keep_everything(dtype, duplicate):
    x = phi.asarray([[0, 1], [1, 0], [0, 0]], dtype).with_layout("NHWC")
    dense = duplicate(x.with_lod([[0, 3]]))
    assert (dense.dtype, dense.layout, dense.lod) == (dtype, "NHWC", [[0, 3]])
    assert dense.tolist() == x.tolist()
    dense.copy_(1)
    assert x[0, 0].item() == 0
    for a in (phi.sparse.to_sparse_csr(x), phi.sparse.to_sparse_coo(x, 1)):
        b = duplicate(a)
        assert (b.format, b.dtype, b.layout, b.nnz) == (a.format, dtype, "NHWC", 2)
        assert phi.sparse.to_dense(b).tolist() == x.tolist()


X = phi.zeros([2, 3])
A = phi.sparse.to_sparse_csr(X)
P = phi.placeholder([1])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: X[2], IndexError, "2 is out of range for axis 0 of a tensor of shape [2, 3]"),
        (lambda: X[0, -4], phi.Error, "-4 is out of range for axis 1"),
        (lambda: X[0, 0, 0], IndexError, "3 axes were indexed"),
        (lambda: X[..., ...], IndexError, "2 ellipses"),
        (lambda: X[::0], phi.Error, "the step of a slice cannot be 0"),
        (lambda: X[[0]], TypeError, "not list; see gather"),
        (lambda: X[True], TypeError, "not bool"),
        (lambda: X[0.5:], TypeError, "slice indices must be integers"),
        (lambda: A[0], phi.Error, "the tensor is csr; only a dense one can be indexed"),
        (lambda: bool(X), phi.Error, "bool: the tensor has shape [2, 3]"),
        (lambda: len(X[0, 0]), TypeError, "rank 0"),
        (lambda: iter(X[0, 0]), TypeError, "rank 0"),
        (lambda: A.numpy(), phi.Error, "numpy: the tensor is csr"),
        (lambda: X.nnz, phi.Error, "the tensor is dense"),
        (lambda: X.to("cuda:99"), phi.Error, "gpu:99"),
        (lambda: X.with_layout("HW"), phi.Error, "layout is 'HW'; it must be one of NCHW, NHWC"),
        (lambda: X.with_lod([0, 2]), TypeError, "with_lod: lod must be lists of offsets, not int"),
        (lambda: X.with_lod([[0, 3]]), phi.Error, "must end at the number of rows"),
        (lambda: P.numpy(), phi.Error, "placeholder"),
        (lambda: P.item(), phi.Error, "placeholder"),
        (lambda: P.clone(), phi.Error, "placeholder"),
        (lambda: P.copy_(1), phi.Error, "placeholder"),
        (lambda: P + P, phi.Error, "placeholder"),
        (lambda: phi.Tensor([1]), TypeError, "asarray"),
    ],
)
def test_refusals(call, error, message):
    with pytest.raises(error, match=re.escape(message)):
        call()


@pytest.mark.filterwarnings("ignore:nanobind")
@pytest.mark.parametrize("use", [lambda x: x + x, lambda x: X + x, operator.neg, phi.relu, len])
def test_a_tensor_that_was_never_initialised_is_refused(use):
    with pytest.raises((TypeError, RuntimeError)):
        use(phi.Tensor.__new__(phi.Tensor))
