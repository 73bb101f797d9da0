"""Sparse tensors between PyTorch and phi, and the patterns that are kept for them."""

import gc

import pytest

import phiops as phi

torch = pytest.importorskip("torch")

from phiops import _torch_tensors  # noqa: E402
from phiops.torch import op  # noqa: E402

pytestmark = pytest.mark.filterwarnings("ignore:Sparse CSR tensor support is in beta")

assert_close = torch.testing.assert_close
matmul, with_values, to_dense = (op(f"sparse.{x}") for x in ("matmul", "with_values", "to_dense"))

DENSE = torch.tensor([[1, 0, 2, 0], [0, 0, 0, 0], [0, 3, 4, 5]], dtype=torch.float64)


def csr(crows, cols, values, shape=(3, 4)):
    return torch.sparse_csr_tensor(crows, cols, values, shape, check_invariants=False)


def parts(dtype=torch.int64):
    crows, cols = (torch.tensor(x, dtype=dtype) for x in ([0, 2, 2, 5], [0, 2, 1, 2, 3]))
    return crows, cols, torch.arange(1.0, 6, dtype=torch.float64)


def draw(*shape):
    return torch.randn(shape, dtype=torch.float64, requires_grad=True)


FORMS = {
    "csr": lambda: csr(*parts()),
    "csr, int32": lambda: csr(*parts(torch.int32)),
    "batched csr": lambda: torch.stack([DENSE, DENSE.flip(0)]).to_sparse_csr(),
    "empty csr": lambda: (DENSE * 0).to_sparse_csr(),
    "coo": DENSE.to_sparse,
    "coo of rows": lambda: DENSE.to_sparse(1),
}


@pytest.fixture
def checks(monkeypatch):
    """A list that grows each time that indices go through a constructor of phi."""
    made = []
    for name in ("_csr", "_coo"):
        constructor = getattr(_torch_tensors, name)
        monkeypatch.setattr(
            _torch_tensors, name, lambda *args, make=constructor: made.append(1) or make(*args)
        )
    return made


@pytest.mark.parametrize("form", FORMS)
def test_values_pass_both_ways_without_a_copy(form):
    a = FORMS[form]()
    values = op("sparse.values")(a)
    assert values.data_ptr() == a.values().data_ptr() or values.numel() == 0
    doubled = 2 * values
    b = with_values(a, doubled)
    assert b.values().data_ptr() == doubled.data_ptr() or values.numel() == 0
    assert b.layout == a.layout
    assert_close(b.to_dense(), 2 * a.to_dense())


@pytest.mark.parametrize("form", ["csr", "csr, int32", "batched csr", "coo"])
def test_gradients_through_sparse_results(form):
    a = FORMS[form]()

    def attend(values, x):
        return matmul(op("sparse.softmax")(with_values(a, values)), x)

    assert torch.autograd.gradcheck(attend, [draw(a.values().numel()), draw(4, 2)])


@pytest.mark.parametrize("form", ["csr", "coo"])
def test_a_sparse_leaf_gets_a_gradient_on_its_pattern(form):
    a, x = FORMS[form]().requires_grad_(), draw(4, 2)
    for _ in range(2):
        matmul(a, x).square().sum().backward()
    assert a.grad.layout == a.layout
    assert_close(a.grad.to_dense(), 4 * (DENSE @ x @ x.T) * (DENSE != 0))
    assert_close(x.grad, 4 * DENSE.T @ DENSE @ x)


def test_pytorchs_sparse_ops_may_come_before_and_after():
    def product(values):
        a = torch.sparse_coo_tensor([[1, 0, 1], [2, 0, 2]], values, (2, 3))  # With a duplicate.
        return op("sparse.square")(a).to_dense()

    assert torch.autograd.gradcheck(product, draw(3))


def test_a_table_may_get_a_coo_gradient():
    table = draw(3, 2)
    op("embedding")(torch.tensor([2, 0, 2]), table, sparse=True).sum().backward()
    assert table.grad.is_sparse
    assert table.grad.to_dense().tolist() == [[1, 1], [0, 0], [2, 2]]


def test_an_op_with_state_and_a_gradient():
    values, scale, bias = draw(4, 2), draw(2), draw(2)
    sites = torch.ones(4, 2).to_sparse(1)

    def normalise(values, scale, bias, mean=None):
        mean, variance = torch.zeros(2).double() if mean is None else mean, torch.ones(2).double()
        results = op("sparse.batch_norm_")(
            with_values(sites, values),
            mean,
            variance,
            scale,
            bias,
            momentum=0.5,
            data_format="NHWC",
        )
        assert results[1] is mean
        return op("sparse.values")(results[0])

    mean = torch.zeros(2).double()
    expected = torch.nn.functional.batch_norm(values, None, None, scale, bias, training=True)
    assert_close(normalise(values, scale, bias, mean), expected)
    assert_close(mean, values.mean(0) / 2)
    assert torch.autograd.gradcheck(normalise, [values, scale, bias])


def test_a_pattern_is_checked_once_whichever_tensor_has_it(checks):
    crows, cols, values = parts()
    a, x = csr(crows, cols, values), draw(4, 2)
    matmul(a, x)
    values.mul_(2)
    assert_close(matmul(a, x), 2 * DENSE @ x)
    assert_close(matmul(csr(crows, cols, -values), x), -2 * DENSE @ x)
    learned = draw(5)
    matmul(op("sparse.relu")(with_values(a, learned)), x).sum().backward()
    assert len(checks) == 1


def test_the_same_indices_with_another_shape_are_another_pattern():
    crows, cols, values = parts()
    for columns in (4, 6, 4):
        assert to_dense(csr(crows, cols, values, (3, columns))).shape == (3, columns)


@pytest.mark.parametrize("way", ["accessor", "original", "numpy"])
def test_a_write_into_the_indices_is_seen(way):
    crows, cols, values = parts()
    a = csr(crows, cols, values)
    to_dense(a)
    target = {"accessor": a.col_indices(), "original": cols, "numpy": cols.numpy()}[way]
    target[1] = 3
    assert to_dense(a)[0].tolist() == [1, 0, 0, 2]
    target[1] = 4
    with pytest.raises(phi.Error, match=r"sparse\.to_dense: x .* 4"):
        to_dense(a)


def test_a_write_far_into_long_indices_is_seen():
    count = 200_000
    indices = torch.arange(count)[None]
    a = torch.sparse_coo_tensor(indices, torch.ones(count), (count + 1,))
    assert to_dense(a)[-2:].tolist() == [1, 0]
    indices[0, -1] += 1
    assert to_dense(a)[-2:].tolist() == [0, 1]


def test_a_result_has_indices_of_its_own():
    a = csr(*parts())
    op("sparse.relu")(a).col_indices().fill_(1000)
    assert_close(a.to_dense(), DENSE)
    assert_close(to_dense(a), DENSE)


def test_changing_saved_values_is_an_error():
    a = csr(*parts())
    result = matmul(a, draw(4, 2))
    a.values().mul_(2)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        result.sum().backward()


def test_unsorted_columns_are_sorted_each_time():
    crows, cols, values = parts()
    order = [1, 0, 4, 2, 3]
    a = csr(crows, cols[order], values[order])
    for _ in range(2):
        assert_close(to_dense(a), DENSE)


def test_patterns_are_bounded_and_go_with_their_indices():
    gc.collect()
    before = len(_torch_tensors._patterns)
    crows, cols, values = parts()
    for columns in range(4, 20):
        to_dense(csr(crows, cols, values, (3, columns)))
    assert len(_torch_tensors._patterns) == before + 1
    assert len(_torch_tensors._patterns[cols.untyped_storage()]) == 4
    del cols
    assert len(_torch_tensors._patterns) == before


def test_a_batch_that_pytorch_cannot_hold_is_refused():
    with pytest.raises(phi.Error, match="matrices of 0 and of 5 entries"):
        op("sparse.to_sparse_csr")(torch.stack([DENSE, DENSE * 0]))
