import os

import numpy as np
import pytest
import scipy.io
import scipy.sparse

import phiops as phi


def test_matrix_market_both_ways(tmp_path):
    path = tmp_path / "a.mtx"
    dense = np.array([[0, 0.25], [-40, 0]])
    phi.io.write_matrix_market(path, scipy.sparse.csr_array(dense))
    np.testing.assert_array_equal(scipy.io.mmread(path).toarray(), dense)
    assert phi.io.read_matrix_market(str(path)).dtype is phi.float64
    a = phi.io.read_matrix_market(path, dtype="float32")
    np.testing.assert_array_equal(a.to_scipy().toarray(), dense.astype("f4"), strict=True)


def test_npy_both_ways(tmp_path):
    array = np.arange(6, dtype="int16").reshape(2, 3)
    np.save(tmp_path / "theirs.npy", np.asfortranarray(array.astype(">i2")))
    phi.io.save(tmp_path / "ours.npy", phi.io.load(tmp_path / "theirs.npy"))
    np.testing.assert_array_equal(np.load(tmp_path / "ours.npy"), array, strict=True)


@pytest.mark.parametrize("kind", [scipy.sparse.coo_array, scipy.sparse.csr_array])
def test_npz_both_ways(tmp_path, kind):
    dense = np.array([[0, 0.25, 0], [-40, 0, 1]])
    scipy.sparse.save_npz(tmp_path / "theirs.npz", kind(dense))
    phi.io.save(tmp_path / "ours.npz", phi.io.load(tmp_path / "theirs.npz"))
    back = scipy.sparse.load_npz(tmp_path / "ours.npz")
    assert back.format == kind(dense).format
    np.testing.assert_array_equal(back.toarray(), dense, strict=True)


def test_paths_that_name_no_file(tmp_path):
    with pytest.raises(phi.Error, match=r"missing\\xff\.mtx"):
        phi.io.read_matrix_market(os.fsencode(tmp_path) + b"/missing\xff.mtx")
    with pytest.raises(phi.Error, match="write_matrix_market: path cannot name a file"):
        phi.io.write_matrix_market(f"{tmp_path}/a\0b", [[1]])
    with pytest.raises(TypeError, match="read_matrix_market: path must be a string or a path"):
        phi.io.read_matrix_market(3)
    assert list(tmp_path.iterdir()) == []
