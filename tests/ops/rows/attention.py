"""Attention over dense tensors."""

import numpy as np

from tests.ops.row import FLOATING, Row, call, data, dense

INF = float("inf")


def weights_of(query, key, mask=None, diagonal=None, scale=0):
    """[batch, heads, queries, keys]. Query i sees no key after key i + `diagonal`."""
    key = np.repeat(key, query.shape[-2] // key.shape[-2], -2)
    scores = np.moveaxis(query, -3, -2) @ np.moveaxis(key, -3, -1)
    scores = scores * (scale or max(query.shape[-1], 1) ** -0.5)
    if mask is not None:
        scores = scores + (np.where(mask, 0, -INF) if mask.dtype == bool else mask)
    if diagonal is not None:
        scores = np.where(np.tri(*scores.shape[-2:], diagonal, bool), scores, -INF)
    weights = np.exp(scores - scores.max(-1, keepdims=True, initial=-1e300))
    total = weights.sum(-1, keepdims=True)
    return weights / np.where(total == 0, 1, total)


def attend(query, key, value, *rules):
    value = np.repeat(value, query.shape[-2] // key.shape[-2], -2)
    return np.moveaxis(weights_of(query, key, *rules) @ np.moveaxis(value, -3, -2), -3, -2)


def attention(query, key, value, attn_mask=None, is_causal=False, scale=0, **_):
    return attend(query, key, value, attn_mask, 0 if is_causal else None, scale)


def flash_attn(q, k, v, attn_mask=None, causal=False, **_):
    return attend(q, k, v, attn_mask, k.shape[1] - q.shape[1] if causal else None)


def unit(*shape):
    return dense(*shape, low=-1, high=1)


def over(queries, keys, heads=1, size=4, batch=(1,), key_heads=None, value_size=None, **attributes):
    known = (*batch, keys, key_heads or heads)
    values = unit(*known, size if value_size is None else value_size)
    return call(unit(*batch, queries, heads, size), unit(*known, size), values, **attributes)


def single(*samples):
    return [sample.only("float32") for sample in samples]


# A result is a mean of values of up to 1, of either sign, whose weights are each a few last places
# off.
SHARED = {
    "dtypes": FLOATING,
    "ulps": 4,
    "floor": 1,
    "constants": ["attn_mask"],
    "finite_because": "a hidden value is multiplied by 0 in some tiles, and skipped in others",
}
SOME_UNSEEN = np.arange(42).reshape(6, 7) % 9 < np.arange(6)[:, None]

ROWS = [
    Row(
        op="scaled_dot_product_attention",
        reference=attention,
        **SHARED,
        samples=[
            over(5, 6, heads=2, size=3, is_causal=True),
            over(2, 5, heads=2, key_heads=1, value_size=5, attn_mask=dense(2, 1, 5)),
            *single(
                over(6, 7, batch=(2,), attn_mask=data(SOME_UNSEEN, "bool"), scale=0.75),
                over(7, 3, heads=4, key_heads=2, batch=(), attn_mask=dense(7, 3), is_causal=True),
                over(1, 2, dropout_p=0.5, training=False, attn_mask=data([-INF, -INF])),
                over(0, 3),
                over(5, 0),
                over(2, 3, size=0, value_size=2),
            ),
        ],
        large=[
            over(130, 200, heads=2, size=20, is_causal=True),
            over(70, 100, heads=2, key_heads=1, size=35, value_size=133, attn_mask=dense(70, 100)),
            over(3, 300, heads=3, size=40),
        ],
        refusals=[
            over(2, 2, heads=3, key_heads=2).raises("heads of the keys must divide those"),
            over(2, 2, heads=2, key_heads=1, enable_gqa=False).raises("without enable_gqa"),
            over(2, 3, attn_mask=dense(2, 1, 2, 3)).raises("attn_mask must broadcast to"),
            over(2, 3, attn_mask=dense(3, dtype="int32")).raises("must be bool or floating"),
            over(2, 2, dropout_p=0.1).raises("must be 0 in training"),
            over(2, 2, backend="p2p").raises("backend is 'p2p' and must be empty"),
            call(dense(2, 1, 3), dense(2, 1, 4), dense(2, 1, 4)).raises("the same last size"),
            call(dense(2, 1, 3), dense(2, 1, 3), dense(3, 1, 3)).raises(
                "differ only in their last"
            ),
            call(dense(), dense(), dense()).raises("query must have rank"),
        ],
    ),
    Row(
        op="flash_attn",
        reference=flash_attn,
        **SHARED,
        samples=[
            over(2, 5, causal=True),
            *single(
                over(7, 5, heads=2, key_heads=1, causal=True),
                over(2, 3, attn_mask=dense(2, 3), dropout=0.5, is_test=True),
                over(2, 2, batch=(0,)),
            ),
        ],
        refusals=[
            over(2, 2, dropout=0.1).raises("must be 0 in training"),
            over(2, 2, return_softmax=True).raises("return_softmax must be false"),
            over(2, 2, size=0, value_size=0).raises("the size of a head must be 1 or more"),
            call(dense(), dense(), dense()).raises("q must have rank 4"),
        ],
    ),
]
