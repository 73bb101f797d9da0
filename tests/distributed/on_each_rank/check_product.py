import itertools

import numpy as np
import pytest
import scipy.io
import scipy.sparse

import phiops as phi
from phiops import distributed
from tests.distributed.on_each_rank.ranks import LAST, RANK, SIZE, to_numpy

ROWS, COLUMNS = 41, 53
several = pytest.mark.skipif(SIZE == 1, reason="takes several ranks")


def matrix(seed=0, dtype="float64", density=0.1):
    random = np.random.default_rng(seed)
    values = random.integers(1, 5, (ROWS, COLUMNS)) * (random.random((ROWS, COLUMNS)) < density)
    return scipy.sparse.csr_array(values.astype(dtype))


def whole(*shape, dtype="float64"):
    return np.random.default_rng(shape).integers(-4, 5, shape).astype(dtype)


def own(count, how="even"):
    """This rank's share of so many rows."""
    cuts = {
        "even": [count * rank // SIZE for rank in range(SIZE + 1)],
        "all on the first": [0] + [count] * SIZE,
        "none on the first": [0, *(count * rank // LAST for rank in range(LAST)), count],
    }[how]
    return slice(cuts[RANK], cuts[RANK + 1])


def as_tensor(a, index_dtype="int32"):
    indices = (array.astype(index_dtype) for array in (a.indptr, a.indices))
    return phi.sparse.sparse_csr_tensor(*indices, a.data, a.shape)


SHARES = ["even", "all on the first", "none on the first"]


@pytest.mark.parametrize(("of_x", "of_y"), list(itertools.product(SHARES, SHARES)))
def test_the_product_and_its_gradients(put, of_x, of_y):
    rows, dense_rows = own(ROWS, of_x), own(COLUMNS, of_y)
    for dtype, row in (("float32", (139,)), ("float64", (43,)), ("float32", ()), ("float64", (0,))):
        a, y, grad = matrix(dtype=dtype), whole(COLUMNS, *row, dtype=dtype), whole(ROWS, *row)
        x = put(as_tensor(a[rows], "int64" if RANK % 2 else "int32"))
        out, pullback = phi.vjp("distributed.sparse.matmul", x, put(y[dense_rows]))
        x_grad, y_grad = pullback(put(grad[rows]))
        assert (out.dtype, out.place) == (x.dtype, x.place)
        np.testing.assert_array_equal(to_numpy(out), (a @ y)[rows])
        np.testing.assert_array_equal(to_numpy(y_grad), (a.T @ grad)[dense_rows])
        dots = grad @ y.T if row else np.outer(grad, y)
        np.testing.assert_array_equal(to_numpy(x_grad), dots[rows][a[rows].nonzero()])


def test_long_rows(put):
    a, y = scipy.sparse.csr_array(whole(ROWS, 300)), whole(300, 7)
    found = distributed.sparse.matmul(put(as_tensor(a[own(ROWS)])), put(y[own(300)]))
    np.testing.assert_array_equal(to_numpy(found), (a @ y)[own(ROWS)])


def test_only_the_rows_that_are_needed_travel(put):
    a, dense_rows = matrix(density=0.03)[own(ROWS)], own(COLUMNS)
    needed = set(a.indices) - set(range(COLUMNS)[dense_rows])
    assert SIZE == 1 or 0 < len(needed) < COLUMNS - len(range(COLUMNS)[dense_rows])
    before = distributed.received_bytes()
    distributed.sparse.matmul(put(as_tensor(a)), put(whole(COLUMNS, 5)[dense_rows]))
    assert distributed.received_bytes() - before == len(needed) * 5 * 8


def test_a_plan_is_made_anew_when_any_rank_needs_that(put):
    rows, y = own(ROWS), whole(COLUMNS, 3)
    a = matrix()[rows]
    x = put(as_tensor(a))

    def check(x, a, how="even"):
        found = distributed.sparse.matmul(x, put(y[own(COLUMNS, how)]))
        np.testing.assert_array_equal(to_numpy(found), a @ y)

    check(x, a)
    check(x * 2, a * 2)  # The same pattern.
    if RANK == LAST:
        x.release_caches()
    check(x, a)
    other = matrix(seed=1)[rows]
    check(*((put(as_tensor(other)), other) if RANK == LAST else (x, a)))
    check(x, a)
    check(x, a, "none on the first")


def test_in_a_program(put):
    a, y, rows, dense_rows = matrix(), whole(COLUMNS, 2), own(ROWS), own(COLUMNS)
    x, program = put(as_tensor(a[rows])), phi.Program()
    given = program.input("y", [None, 2], "float64", place=x.place)
    out = distributed.sparse.matmul(x, given)
    assert out.shape == (a[rows].shape[0], 2)
    plan = program.compile([out, *program.gradients(phi.sum(out * out), [given])])
    for factor in (1, 2):
        result, grad = plan.run({"y": put(factor * y[dense_rows])})
        np.testing.assert_array_equal(to_numpy(result), factor * (a @ y)[rows])
        np.testing.assert_array_equal(to_numpy(grad), 2 * factor * (a.T @ (a @ y))[dense_rows])


@several
def test_all_ranks_get_an_error_if_one_differs(put):
    a, y = matrix(dtype="float32")[own(ROWS)], whole(COLUMNS, 3, dtype="float32")[own(COLUMNS)]
    for odd_a, odd_y, message in [
        (a, y[:, :2], rf"rank {LAST} .* rows of float32 \[2\]"),
        (a, y.astype("float64"), rf"rank {LAST} .* rows of float64 \[3\]"),
        (a.astype("int32"), y.astype("int32"), rf"rank {LAST} .* rows of int32"),
        (a, y[None], "disagree"),
        (a[:, 1:], y, f"rank {LAST} calls sparse.matmul on {COLUMNS - 1} columns"),
        (a, y[1:], f"x has {COLUMNS} columns, and over all ranks y has {COLUMNS - 1} rows"),
    ]:
        mine = (odd_a, odd_y) if RANK == LAST else (a, y)
        with pytest.raises(phi.Error, match=message):
            distributed.sparse.matmul(put(as_tensor(mine[0])), put(mine[1]))

    wanted = ["x" if RANK == LAST else "y"]
    out, pullback = phi.vjp("distributed.sparse.matmul", put(as_tensor(a)), put(y), wanted=wanted)
    with pytest.raises(phi.Error, match=r"matmul_grad of y .*matmul_grad of x"):
        pullback(out)


def test_other_dtypes_are_refused(put):
    x, y = as_tensor(matrix(dtype="int32")[own(ROWS)]), whole(COLUMNS, dtype="int32")[own(COLUMNS)]
    with pytest.raises(phi.Error, match="int32 and must be float32 or float64"):
        distributed.sparse.matmul(put(x), put(y))


def test_rows_are_balanced_by_their_entries():
    lengths = np.random.default_rng(0).zipf(2, 5000).clip(max=50) * np.repeat([9, 0, 1, 1], 1250)
    crows = np.concatenate([[0], lengths.cumsum()])
    offsets = distributed.balance_rows(crows).numpy()
    assert (offsets[0], offsets[-1]) == (0, 5000)
    assert np.abs(crows[offsets] - crows[-1] * np.arange(SIZE + 1) / SIZE).max() <= 9 * 50 / 2 + 1
    assert distributed.balance_rows([0] * 13).tolist() == list(range(0, 13, 12 // SIZE))
    for wrong, message in (([1, 2], "start at 0"), ([0, 2, 1], "never fall"), (crows[:0], "empty")):
        with pytest.raises(phi.Error, match=message):
            distributed.balance_rows(wrong)


@pytest.mark.parametrize(
    ("side", "symmetry"), [(1, "general"), (400, "general"), (400, "symmetric")]
)
def test_each_rank_reads_its_own_rows(tmp_path, side, symmetry):
    # The larger files are read in several blocks.
    lower = np.tril(whole(side, side) * (whole(side, side, 1)[..., 0] > 2))
    a = scipy.sparse.csr_array(lower + lower.T if symmetry == "symmetric" else lower)
    scipy.io.mmwrite(tmp_path / "a.mtx", a.tocsc(), symmetry=symmetry)
    rows, offsets = distributed.sparse.read_rows(tmp_path / "a.mtx")
    cuts = offsets.tolist()
    assert (rows.format, rows.dtype, cuts[0], cuts[-1]) == ("csr", phi.float32, 0, side)
    assert abs(rows.nnz - a.nnz / SIZE) <= side
    np.testing.assert_array_equal(
        rows.to_scipy().toarray(), a[cuts[RANK] : cuts[RANK + 1]].toarray()
    )

    rows, _ = distributed.sparse.read_rows(tmp_path / "a.mtx", [0] * SIZE + [side], "int64")
    np.testing.assert_array_equal(
        rows.to_scipy().toarray(), a[: side if RANK == LAST else 0].toarray()
    )


def test_a_file_that_one_rank_cannot_read_is_an_error_on_all(tmp_path):
    good, bad = tmp_path / "good.mtx", tmp_path / "bad.mtx"
    scipy.io.mmwrite(good, matrix())
    for text, message in {
        None: "bad.mtx.*No such file",
        "%%MatrixMarket matrix coordinate real general\n2 2 1\n3 1 1\n": "bad.mtx:3: the row index",
        "%%MatrixMarket matrix array real general\n1 1\n1\n": 'it is an "array" file',
    }.items():
        if text:
            bad.write_text(text)
        with pytest.raises(phi.Error, match=message):
            distributed.sparse.read_rows(bad if RANK == LAST else good)
    for offsets, message in (([0] * SIZE + [5], "offsets end at 5"), ([0], "one for each rank")):
        with pytest.raises(phi.Error, match=message):
            distributed.sparse.read_rows(good, offsets)
