"""Attention's gradients over several tiles, and what it does with a NaN."""

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.options import options
from tests.ops.harness.paths import code_paths
from tests.ops.harness.running import from_phi, to_phi
from tests.ops.rows.attention import weights_of


def gradients(query, key, value, out_grad, weights):
    """For one head of keys and values, which all heads of the queries share."""
    key, value, scale = key[:, :, 0], value[:, :, 0], query.shape[-1] ** -0.5
    slopes = weights * np.einsum("bqhd,bkd->bhqk", out_grad, value)
    slopes = (slopes - weights * slopes.sum(-1, keepdims=True)) * scale
    return (
        np.einsum("bhqk,bkd->bqhd", slopes, key),
        np.einsum("bhqk,bqhd->bkd", slopes, query)[:, :, None],
        np.einsum("bhqk,bqhd->bkd", weights, out_grad)[:, :, None],
    )


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(("queries", "keys", "size"), [(70, 130, 6), (135, 66, 6), (9, 5, 131)])
def test_gradients_over_several_tiles(dtype, queries, keys, size):
    rng = np.random.default_rng(0)
    shapes = [(1, queries, 2, size), (1, keys, 1, size), (1, keys, 1, size), (1, queries, 2, size)]
    arrays = [rng.uniform(-1, 1, shape).astype(dtype) for shape in shapes]
    mask = rng.random((2, queries, keys)) < 0.8
    wide = [x.astype(np.float64) for x in arrays]
    wanted = gradients(*wide, weights_of(*wide[:2], mask, keys - queries))
    for _ in code_paths("flash_attn"):
        *inputs, out_grad = map(to_phi, arrays)
        _, pullback = phi.vjp("flash_attn", *inputs, attn_mask=to_phi(mask), causal=True)
        for got, want in zip(pullback(out_grad)[:3], wanted, strict=True):
            allowed = 16 * np.finfo(dtype).eps * np.abs(want).max()
            np.testing.assert_allclose(from_phi(got), want, rtol=0, atol=allowed)


@pytest.mark.parametrize("queries", [2, 40])
def test_a_nan_key_spoils_the_queries_that_see_it(queries):
    ones = np.ones((queries, 1, 3), np.float32)
    key = ones.copy()
    key[1, 0, 2] = np.nan
    out = phi.scaled_dot_product_attention(to_phi(ones), to_phi(key), to_phi(ones), is_causal=True)
    assert from_phi(out)[0].tolist() == [[1, 1, 1]]
    assert np.isnan(from_phi(out)[1:]).all()


def test_empty_keys_and_values_take_no_time():
    query, keys = (phi.zeros([1, n, 2, 0], place=options.place) for n in (5, 2**50))
    out, pullback = phi.vjp("scaled_dot_product_attention", query, keys, keys)
    assert (out.shape, pullback(out)[1].shape) == (query.shape, keys.shape)
