"""Random integers, choices and further distributions, drawn as docs/random.md says."""

import math

import numpy as np
from scipy import stats

from tests.ops import philox
from tests.ops.harness.options import SEED
from tests.ops.row import DTYPE, FLOATING, Row, call, data, dense

SHAPES = [[], [3, 0], [7], [5, 205]]


def wide_draws(stream, count):
    return philox.draws(SEED, stream, count, wide=True)


def below(draws, count):
    return np.array([draw * count >> 64 for draw in draws.tolist()], "int64")


def randint(low, high, shape, dtype=None):
    return (low + below(wide_draws(philox.RANDINT, math.prod(shape)), high - low)).reshape(shape)


def bernoulli(x):
    return philox.fraction(philox.draws(SEED, philox.BERNOULLI, x.size), 31).reshape(x.shape) < x


def multinomial(x, num_samples=1, replacement=False):
    rows, shape = np.atleast_2d(x), (*x.shape[:-1], num_samples)
    shares = rows / rows.max(1, keepdims=True)
    if not replacement and num_samples != 1:
        waits = philox.standard_exponential(x.size, SEED, philox.MULTINOMIAL, wide=True)
        order = np.argsort(waits.reshape(rows.shape) / shares, kind="stable")
        return order[:, :num_samples].reshape(shape)
    ends = np.cumsum((shares * 2.0 ** (62 - x.size.bit_length()) + 0.5).astype("int64"), 1)
    draws = wide_draws(philox.MULTINOMIAL, math.prod(shape)).reshape(len(rows), num_samples)
    winners = [
        np.searchsorted(row, below(own, int(row[-1])), "right")
        for row, own in zip(ends, draws, strict=True)
    ]
    return np.array(winners, "int64").reshape(shape)


def is_exponential(result, x, lam=1):
    """test_sampling.py checks the draws, which depend on a dtype that is not shown here."""
    assert result.shape == x.shape
    assert np.all((result >= 0) & (result * lam < 45))
    assert x.size < 100 or stats.kstest(result.ravel() * lam, "expon").pvalue > 1e-3


def truncated_gaussian(shape, mean=0, std=1, seed=0, a=-2, b=2, dtype=None):
    draws = philox.draws(seed or SEED, philox.TRUNCATED_GAUSSIAN, math.prod(shape), wide=True)
    u, scale = (draws >> 11 | 1) / 2.0**53, -std if a > mean else std
    least, most = np.sort(stats.norm.cdf([(a - mean) / scale, (b - mean) / scale]))
    return np.clip(mean + scale * stats.norm.ppf(least + u * (most - least)), a, b).reshape(shape)


ROWS = [
    Row(
        op="randint",
        reference=randint,
        dtypes=("int32", "int64"),
        samples=[
            *(call(-3, 10, shape, DTYPE) for shape in SHAPES),
            call(-(2**31), 2**31 - 1, [9], DTYPE),
            call(4, 5, [3]).typed("int64"),
        ],
        large=[call(0, 1000, [40001], DTYPE)],
        refusals=[call(2, 2, [1]).raises("low is 2 and high is 2; low must be less than high")],
    ),
    Row(
        op="randperm",
        reference=lambda n, dtype=None: np.argsort(wide_draws(philox.RANDPERM, n), kind="stable"),
        dtypes=("int32", "int64", "float32", "float64"),
        samples=[call(n, DTYPE) for n in (5, 0, 1, 1000)],
        large=[call(40001).typed("int64")],
        refusals=[
            call(-1).raises("n is -1 and must not be negative"),
            call(2**24 + 2, "float32").raises("float32 holds only the first 16777217 integers"),
        ],
    ),
    Row(
        op="bernoulli",
        reference=bernoulli,
        dtypes=FLOATING,
        finite_because="only probabilities are taken",
        samples=[
            *(call(dense(*shape, low=0, high=1)) for shape in SHAPES),
            call(data([0, 1] * 9)).gives([0, 1] * 9),
        ],
        large=[call(dense(40001, low=0, high=1))],
        refusals=[
            call(data([0.5, bad])).raises("element 1 of x is no probability")
            for bad in (1.5, -0.1, math.nan)
        ],
    ),
    Row(
        op="multinomial",
        reference=multinomial,
        dtypes=FLOATING,
        result_dtype="int64",
        finite_because="only weights are taken",
        samples=[
            call(dense(3, 5, low=0.1)),
            call(dense(2, 7, low=0.1), 30, True),
            call(dense(3, 6, low=0.1), 6),
            call(dense(70, low=0.1), 3),
            call(data([0, 0, 2, 0]), 9, True).gives([2] * 9),
            call(data([0, 3, 0, 1]), 2),
            call(data([1e308, 1e308, 5e-324]), 3).only("float64").without_gradient(),
            call(dense(2, 3, low=0.1), 0),
        ],
        large=[
            call(dense(9, 2100, low=0), 5),
            call(dense(9, 2100, low=0), 5, True),
            call(dense(9, low=0), 9000, True),
        ],
        refusals=[
            call(dense()).raises("x must have rank 1 or 2"),
            call(dense(2, 0)).raises("at least one category"),
            call(dense(2, low=1), 3).raises("must not exceed the number of categories"),
            call(dense(2, low=1), 0.5).raises("num_samples is 0.5 and must be a whole number"),
            call(data([[1, 1], [0, 0]])).raises("row 1 of x has too few positive elements"),
            call(data([1, 0, 0]), 2).raises("too few positive elements; it needs 2"),
            *(
                call(data([1, bad, 1]), count).raises("element 1 of x is negative or not finite")
                for bad in (-1, math.inf, math.nan)
                for count in (1, 2)
            ),
        ],
    ),
    Row(
        op="exponential_",
        holds=is_exponential,
        dtypes=FLOATING,
        samples=[call(dense(*shape), 2.5) for shape in SHAPES],
        large=[call(dense(40001))],
        refusals=[
            call(dense(2), 0).raises("lam is 0 and must be positive"),
            call(dense(2), math.inf).raises("lam is inf"),
            call(dense(2), 1e-40).raises("1 / lam is 1e+40"),
        ],
    ),
    Row(
        op="truncated_gaussian_random",
        reference=truncated_gaussian,
        dtypes=FLOATING,
        ulps=8,
        floor=1,
        samples=[
            *(call(shape, dtype=DTYPE) for shape in SHAPES),
            call([99], 10, 2, 7, 9, 10, DTYPE),
            call([99], 0, 1, -7, 30, math.inf, DTYPE),
            call([99], 0, 0.02, dtype=DTYPE),
            call([3], a=1, b=1, dtype=DTYPE).gives([1, 1, 1]),
        ],
        large=[call([40001], seed=3, dtype=DTYPE)],
        refusals=[
            call([2], a=1, b=0).raises("a is 1 and b is 0; a must not exceed b"),
            call([2], std=0).raises("std is 0 and must be positive"),
            call([2], mean=100).raises("must come within 35 times std of mean"),
        ],
    ),
]
