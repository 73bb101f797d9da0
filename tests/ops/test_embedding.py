"""The gradient of `embedding` with `sparse`, whose format no row can state."""

import numpy as np
import pytest

import phiops as phi


@pytest.mark.parametrize("shape", [(), (0,), (6, 9)])
def test_the_sparse_gradient_stores_the_sum_for_each_id_but_the_padding(shape):
    rng = np.random.default_rng(0)
    ids = np.asarray(rng.integers(0, 40, shape) // 2)
    out_grad = rng.integers(-4, 5, (*shape, 3)).astype("float32")
    sums = np.zeros((50, 3))
    np.add.at(sums, ids, out_grad)
    used = np.setdiff1d(ids, [5])

    _, pullback = phi.vjp("embedding", ids, phi.ones([50, 3]), padding_idx=5, sparse=True)
    _, grad = pullback(out_grad)

    assert (grad.format, grad.shape, grad.dtype) == ("coo", (50, 3), phi.float32)
    assert phi.sparse.indices(grad).tolist() == [used.tolist()]
    assert phi.sparse.values(grad).tolist() == sums[used].tolist()
