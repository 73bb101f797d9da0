"""Files exchanged with NumPy and SciPy themselves."""

import io
import os
import zipfile
from pathlib import Path

import numpy as np
import pytest
import scipy.sparse
from numpy.testing import assert_array_equal

import phiops as phi

SPARSE_DTYPES = ["?", "u1", "i1", "i2", "i4", "i8", "f4", "f8", "c8", "c16"]
DTYPES = [*SPARSE_DTYPES, "f2"]
SHAPES = [(), (0,), (3, 0, 2), (5,), (2, 3, 4), (1,) * 8 + (2,)]
SCIPY_FORMATS = ["coo", "csr", "csc", "bsr", "dia"]

needs_any_rank = pytest.mark.skipif(
    np.lib.NumpyVersion(scipy.__version__) < "1.17.0",
    reason="this SciPy saves sparse arrays of rank 2 only",
)


def sample(shape, dtype="f4"):
    """About half zeros."""
    random = np.random.default_rng(0)
    values = random.uniform(1, 120, shape)
    if np.dtype(dtype).kind == "c":
        values = values + 1j * random.uniform(1, 120, shape)
    return np.asarray(values * random.integers(0, 2, shape)).astype(dtype)


def assert_same(actual, expected):
    assert_array_equal(actual, expected, strict=True)


def dense_of(x):
    return phi.sparse.to_dense(x).numpy()


@pytest.fixture
def npy(tmp_path):
    return tmp_path / "a.npy"


@pytest.fixture
def npz(tmp_path):
    return tmp_path / "a.npz"


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("byte_order", "<>")
@pytest.mark.parametrize("order", "CF")
def test_loads_what_numpy_saves(npy, dtype, byte_order, order):
    for shape in SHAPES:
        array = sample(shape, dtype)
        np.save(npy, array.astype(array.dtype.newbyteorder(byte_order), order=order))
        assert_same(phi.io.load(npy).numpy(), array)


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
def test_loads_each_version(npy, version):
    with npy.open("wb") as file:
        np.lib.format.write_array(file, sample((2, 3)), version)
    assert_same(phi.io.load(npy).numpy(), sample((2, 3)))


@pytest.mark.parametrize("dtype", DTYPES)
def test_numpy_loads_what_is_saved(npy, dtype):
    views = [sample((4, 6), dtype).T, sample((4, 6), dtype)[::-1, ::2]]
    for array in [sample(shape, dtype) for shape in SHAPES] + views:
        phi.io.save(npy, phi.asarray(array))
        assert_same(np.load(npy), array)


def test_special_values_keep_their_bits(npy):
    bits = np.array([0x7FC00123, 0x7F800001, 0xFF800000, 0x80000000, 1], "u4")
    phi.io.save(npy, phi.asarray(bits.view("f4")))
    assert_same(np.load(npy, mmap_mode="r").view("u4"), bits)
    assert_same(phi.io.load(npy).numpy().view("u4"), bits)


@pytest.mark.parametrize(
    ("dtype", "cause"),
    [
        ("O", "object array, and phi never loads pickles"),
        ("i4,f4", "structured"),
        ([(f"field{i}", "i1") for i in range(9)] + [("tail", "O")], "structured"),
        ("u8", r"\(uint64\)"),
        ("U3", r"\(str\)"),
        ("m8[s]", r"\(timedelta64\)"),
    ],
)
def test_refuses_dtypes_by_name(npy, dtype, cause):
    np.save(npy, np.zeros(2, dtype))
    with pytest.raises(phi.Error, match=f"a.npy: .*{cause}"):
        phi.io.load(npy)


def test_refuses_an_archive_of_dense_arrays(npz):
    np.savez(npz, *np.eye(7))
    with pytest.raises(phi.Error, match=r"holds 'arr_0.npy', .* and 2 more, but no format.npy"):
        phi.io.load(npz)


@pytest.mark.parametrize("form", SCIPY_FORMATS)
@pytest.mark.parametrize("compressed", [False, True])
def test_loads_what_scipy_saves(npz, form, compressed):
    arrays = [sample((6, 4), dtype) for dtype in SPARSE_DTYPES]
    for dense in [*arrays, sample((3, 8)), np.zeros((3, 4))]:
        scipy.sparse.save_npz(npz, scipy.sparse.coo_matrix(dense).asformat(form), compressed)
        x = phi.io.load(npz)
        assert x.format == ("csr" if form == "csr" else "coo")
        assert_same(dense_of(x), dense)


@pytest.mark.parametrize("block", [(2, 3), (4, 1), (4, 6)])
def test_loads_blocks_of_any_shape(npz, block):
    scipy.sparse.save_npz(npz, scipy.sparse.bsr_array(sample((8, 6)), blocksize=block))
    assert_same(dense_of(phi.io.load(npz)), sample((8, 6)))


@pytest.mark.parametrize("width", [2, 5, 8])
def test_loads_diagonals_of_any_stored_width(npz, width):
    data = np.arange(1.0, 4 * width + 1).reshape(4, width)
    matrix = scipy.sparse.dia_array((data, [3, -2, 0, 7]), shape=(4, 5))
    scipy.sparse.save_npz(npz, matrix)
    assert_same(dense_of(phi.io.load(npz)), matrix.toarray())


def test_loads_a_matrix_that_compresses_a_thousandfold(npz):
    count = 500_000
    zeros = np.zeros(count, "i4")
    scipy.sparse.save_npz(npz, scipy.sparse.coo_array((np.ones(count), (zeros, zeros))))
    assert_same(dense_of(phi.io.load(npz)), np.full((1, 1), count, "f8"))


def test_loads_an_archive_that_was_written_to_a_stream(npz):
    class Unseekable(io.BytesIO):
        def seek(self, *arguments):
            raise io.UnsupportedOperation

    stream = Unseekable()
    scipy.sparse.save_npz(stream, scipy.sparse.csr_array(sample((5, 7))))
    npz.write_bytes(stream.getvalue())
    with zipfile.ZipFile(npz) as archive:
        assert archive.getinfo("data.npy").flag_bits & 8, "the sizes are in a data descriptor"
    assert_same(dense_of(phi.io.load(npz)), sample((5, 7)))


@pytest.mark.parametrize("form", ["coo", "csr"])
@pytest.mark.parametrize("dtype", SPARSE_DTYPES)
def test_scipy_loads_what_is_saved(npz, form, dtype):
    for dense in [sample((5, 7), dtype), np.zeros((2, 3), dtype)]:
        phi.io.save(npz, phi.asarray(scipy.sparse.coo_array(dense).asformat(form)))
        matrix = scipy.sparse.load_npz(npz)
        assert matrix.format == form
        assert_same(matrix.toarray(), dense)


@needs_any_rank
@pytest.mark.parametrize(("form", "shape"), [("coo", (9,)), ("csr", (9,)), ("coo", (2, 3, 4, 2))])
def test_other_ranks_go_both_ways(npz, form, shape):
    scipy.sparse.save_npz(npz, scipy.sparse.coo_array(sample(shape)).asformat(form))
    x = phi.io.load(npz)
    assert x.format == "coo"
    assert_same(dense_of(x), sample(shape))
    phi.io.save(npz, x)
    assert_same(scipy.sparse.load_npz(npz).toarray(), sample(shape))


def test_the_archive_holds_the_documented_members(npz):
    values, indices = np.array([5, 0, 7], "f4"), np.array([[2**40, 0, 2**40], [1, 2, 1]])
    x = phi.sparse.sparse_coo_tensor(values, indices, [2**41, 3]).with_layout("NHWC")
    phi.io.save(npz, x)
    expected = {
        "row": indices[0],
        "col": indices[1],
        "format": np.array(b"coo"),
        "shape": np.array([2**41, 3]),
        "data": values,
        "_is_array": np.array(True),
        "phi_layout": np.array(b"NHWC"),
    }
    with np.load(npz) as members:
        assert members.files == list(expected)
        for name, array in expected.items():
            assert_same(members[name], array)
    with zipfile.ZipFile(npz) as archive:
        styles = {(member.compress_type, member.date_time) for member in archive.infolist()}
    assert styles == {(zipfile.ZIP_STORED, (1980, 1, 1, 0, 0, 0))}
    assert scipy.sparse.load_npz(npz).shape == (2**41, 3)
    assert phi.io.load(npz).layout == "NHWC"


def test_a_lod_or_a_layout_is_dropped_only_on_request(npy):
    x = phi.asarray(sample((3,))).with_lod([[0, 1, 3]]).with_layout("NHWC")
    with pytest.raises(phi.Error, match="no place for a LoD"):
        phi.io.save(npy, x)
    with pytest.raises(phi.Error, match="no place for the layout NHWC"):
        phi.io.save(npy, x.with_lod([]))
    phi.io.save(npy, x.with_lod([]).with_layout("NCHW"))
    assert_same(np.load(npy), sample((3,)))


@pytest.mark.skipif(not os.environ.get("PHI_DATA_DIR"), reason="PHI_DATA_DIR is not set")
@pytest.mark.parametrize("name", ["room_scan1_5cm.npy", "capture0001_1cm.npy"])
def test_point_clouds(name):
    path = Path(os.environ["PHI_DATA_DIR"], "data", "pointcloud", name)
    assert_same(phi.io.load(path).numpy(), np.load(path))
