"""A sparse product that is repeated goes by what it has cached, and must give the same bits."""

import numpy as np
import pytest
from scipy.sparse import csr_array, diags_array, kron, kronsum

import phiops as phi
from tests.ops.harness.options import options
from tests.ops.harness.paths import code_paths

pytestmark = pytest.mark.skipif(options.on_gpu, reason="the caches are the CPU's")

CALLS = 10


def scattered(lengths, columns):
    rng = np.random.default_rng(0)
    cols = [np.sort(rng.choice(columns, length, replace=False)) for length in lengths]
    crows = np.cumsum([0, *lengths])
    return csr_array((np.ones(crows[-1]), np.concatenate(cols), crows), (len(lengths), columns))


def families():
    """Runs of one to seven equal rows. Every third ends in a row that differs in one column."""
    kinds = scattered([length for length in (0, 5, 8, 9, 16, 31, 140) for _ in range(21)], 300)
    x = kinds[np.repeat(np.arange(147), np.arange(147) % 7 + 1)].tolil()
    for row in np.cumsum(np.arange(147) % 7 + 1)[21::3] - 1:
        unused = np.setdiff1d(np.arange(300), x.rows[row])
        x[row, x.rows[row][-1]], x[row, unused[-1]] = 0, 1
    return csr_array(x)


def check_every_call(x, width, dtype, index_dtype):
    rng = np.random.default_rng(1)
    x.sort_indices()
    x.data = rng.uniform(-1, 1, x.nnz).astype(dtype)
    y = rng.random((x.shape[1], width), dtype)
    expected, allowed = x.astype("float64") @ y, 16 * np.finfo(dtype).eps * (abs(x) @ y)
    crows, cols = x.indptr.astype(index_dtype), x.indices.astype(index_dtype)
    ours = phi.asarray(y)
    for path in code_paths():
        a = phi.sparse.sparse_csr_tensor(crows, cols, x.data, x.shape)
        first = phi.sparse.matmul(a, ours).numpy()
        assert np.all(np.abs(first - expected) <= allowed), path
        for _ in range(CALLS):
            assert np.array_equal(phi.sparse.matmul(a, ours).numpy(), first), path


each_type = pytest.mark.parametrize("types", [("float32", "int32"), ("float64", "int64")], ids=str)


@each_type
@pytest.mark.parametrize("width", [1, 16, 64, 75])
def test_rows_with_the_same_columns(width, types):
    check_every_call(families(), width, *types)


@each_type
@pytest.mark.parametrize("span", [65_536, 65_537])
def test_columns_around_the_range_of_16_bits(span, types):
    x = scattered(np.arange(400) % 40, span).tolil()
    x[::7, [0, span - 1]] = 1
    check_every_call(csr_array(kron([[0, 1]], x)), 1, *types)


@each_type
def test_a_row_with_more_entries_than_16_bits_count(types):
    check_every_call(scattered([3, 65_536, 9, 0, 65_530, 2], 65_536), 1, *types)


@pytest.mark.parametrize(
    ("width", "types"), [(128, ("float32", "int64")), (67, ("float64", "int32"))]
)
def test_a_mesh_whose_nodes_are_shuffled(width, types):
    line = diags_array([1.0, 1.0, 1.0], offsets=[-1, 0, 1], shape=(224, 224))
    mesh = csr_array(kronsum(line, line))
    order = np.random.default_rng(2).permutation(mesh.shape[0])
    mesh = csr_array(diags_array((order % 101 > 0).astype(float)) @ mesh)  # With some empty rows.
    check_every_call(mesh[order][:, order], width, *types)
