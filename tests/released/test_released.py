"""What was stored with a release opens in every later one. Each folder is a release's."""

from pathlib import Path

import numpy as np
import pytest

import phiops as phi
from codegen.cli import main

HERE = Path(__file__).parent
STORED = np.array([[1.5, 0, -3], [0, 0.1, 0]], "float32")


@pytest.mark.parametrize(
    ("name", "format", "shape", "layout"),
    [
        ("0.1/dense.npy", "dense", (2, 3), "NCHW"),
        ("0.1/csr.npz", "csr", (2, 3), "NHWC"),
        ("0.1/coo.npz", "coo", (1, 2, 3), "NCHW"),
        ("0.1/array.mtx", "dense", (2, 3), "NCHW"),
        ("0.1/coordinate.mtx.gz", "coo", (2, 3), "NCHW"),
    ],
)
def test_tensors(name, format, shape, layout):
    path = HERE / name
    x = phi.io.read_matrix_market(path, "float32") if ".mtx" in name else phi.io.load(path)
    assert (x.format, x.shape, x.layout, x.dtype) == (format, shape, layout, phi.float32)
    dense = phi.sparse.to_dense(x) if x.is_sparse else x
    assert np.array_equal(dense.numpy(), STORED.reshape(shape))


def test_specs():
    assert main(["check", str(HERE / "0.1/ops.yaml"), str(HERE / "0.1/sparse_ops.yaml")]) == 0
