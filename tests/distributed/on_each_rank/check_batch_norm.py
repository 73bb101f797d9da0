import numpy as np
import pytest

import phiops as phi
from phiops import distributed
from tests.distributed.on_each_rank.ranks import LAST, RANK, SIZE, slopes, to_numpy

CHANNELS, EPSILON, MOMENTUM = 3, 0.01, 0.75
NAME = "distributed.sparse.sync_batch_norm_"


class Batch:
    """Each rank has its own scale and bias. Of several, the first has no entries."""

    def __init__(self, kind):
        random = np.random.default_rng(0)
        self.kind = kind
        self.masks = random.random((SIZE, 6, 1 if kind == "hybrid" else CHANNELS)) < 0.7
        self.masks[0] &= SIZE == 1
        self.masks[..., 1:2] = False  # Where channels are indexed, one has no entries at all.
        self.masks = np.broadcast_to(self.masks, (SIZE, 6, CHANNELS))
        self.xs, self.grads = random.normal(size=(2, SIZE, 6, CHANNELS))
        self.xs += 5 * np.arange(1, SIZE + 1)[:, None, None]
        self.scales, self.biases = random.normal(size=(2, SIZE, CHANNELS))
        self.running = random.random((2, CHANNELS)) + 1

    def moments(self):
        count = np.maximum(self.masks.sum((0, 1)), 1)
        mean = self.xs.sum((0, 1), where=self.masks) / count
        return mean, ((self.xs - mean) ** 2).sum((0, 1), where=self.masks) / count

    def outs(self, is_test):
        mean, variance = self.running if is_test else self.moments()
        standard = (self.xs - mean) / np.sqrt(variance + EPSILON)
        return standard * self.scales[:, None] + self.biases[:, None]

    def stored(self, array):
        return array[self.masks[RANK]]

    def tensor(self, arrays, dtype):
        mask, values = self.masks[RANK], self.stored(arrays[RANK]).astype(dtype)
        if self.kind == "hybrid":
            mask, values = mask[:, 0], values.reshape(-1, CHANNELS)
        x = phi.sparse.sparse_coo_tensor(values, np.array(mask.nonzero()), [6, CHANNELS])
        return phi.sparse.to_sparse_csr(x) if self.kind == "csr" else x


@pytest.mark.parametrize("kind", ["hybrid", "coo", "csr"])
@pytest.mark.parametrize("is_test", [False, True])
@pytest.mark.parametrize(("dtype", "tolerance"), [("float64", 1e-6), ("float32", 5e-5)])
def test_results_and_gradients(put, kind, is_test, dtype, tolerance):
    def assert_close(found, expected):
        np.testing.assert_allclose(to_numpy(found).ravel(), expected, tolerance, tolerance)

    batch = Batch(kind)
    vectors = (*batch.running, batch.scales[RANK], batch.biases[RANK])
    mean, variance, scale, bias = (put(vector.astype(dtype)) for vector in vectors)
    x = put(batch.tensor(batch.xs, dtype))
    (out, *_), pullback = phi.vjp(NAME, x, mean, variance, scale, bias, is_test, MOMENTUM, EPSILON)
    assert_close(out, batch.stored(batch.outs(is_test)[RANK]))
    moves = batch.masks.any((0, 1)) & (not is_test)
    for found, old, seen in zip((mean, variance), batch.running, batch.moments(), strict=True):
        assert_close(found, np.where(moves, MOMENTUM * old + (1 - MOMENTUM) * seen, old))

    def loss():
        return (batch.outs(is_test) * batch.grads).sum(where=batch.masks)

    x_grad, _, _, scale_grad, bias_grad = pullback(
        put(batch.tensor(batch.grads, dtype)), None, None
    )
    assert_close(x_grad, batch.stored(slopes(loss, batch.xs[RANK])))
    assert_close(scale_grad, slopes(loss, batch.scales[RANK]))
    assert_close(bias_grad, slopes(loss, batch.biases[RANK]))


def test_a_plan_moves_the_running_statistics(put):
    batch = Batch("hybrid")
    x, mean, variance = put(batch.tensor(batch.xs, "float64")), *map(put, np.zeros((2, CHANNELS)))
    ones = put(np.ones(CHANNELS))
    with phi.Program() as program:
        out, _, _ = distributed.sparse.sync_batch_norm_(x, mean, variance, ones, ones, momentum=0.5)
    plan = program.compile([out])
    for share in (0.5, 0.75):
        plan.run()
        np.testing.assert_allclose(to_numpy(mean), share * batch.moments()[0])


@pytest.mark.skipif(SIZE == 1, reason="takes several ranks")
def test_all_ranks_get_an_error_if_one_differs_and_keep_their_statistics(put):
    for channels, length, dtype, message in [
        (2, 2, "float32", rf"rank {LAST} .* a scale of \[2\]"),
        (3, 3, "float64", f"rank {LAST} calls sync_batch_norm_ on float64"),
        (3, 3, "int32", f"rank {LAST} calls sync_batch_norm_ on int32"),
        (2, 3, "float32", f"on rank {LAST}, mean must have an element for each channel of x"),
    ]:
        own = (channels, length, dtype) if RANK == LAST else (3, 3, "float32")
        x = phi.sparse.to_sparse_coo(put(np.full((4, own[0]), 2, own[2])), 1)
        vectors = [put(np.ones(own[1], own[2])) for _ in range(4)]
        with pytest.raises(phi.Error, match=message):
            distributed.sparse.sync_batch_norm_(x, *vectors)
        assert set(vectors[0].tolist()) == {1}
