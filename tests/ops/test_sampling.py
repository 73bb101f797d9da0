"""What a row cannot say about the sampling ops: their distributions."""

import itertools
from collections import Counter

import numpy as np
import pytest
from scipy import stats

import phiops as phi
from tests.ops import philox
from tests.ops.harness.paths import code_paths
from tests.ops.harness.running import from_phi, placed, to_phi

WEIGHTS = np.array([0.5, 0, 3, 1.5])


@pytest.fixture(autouse=True)
def _seeded():
    phi.seed(1)


def assert_frequencies(outcomes, probabilities):
    counts = Counter(outcomes)
    assert set(counts) == set(probabilities)
    expected = [p * counts.total() for p in probabilities.values()]
    assert stats.chisquare([counts[key] for key in probabilities], expected).pvalue > 1e-3


def test_randint_is_even():
    drawn = from_phi(placed(phi.randint)(-2, 5, [20000])).tolist()
    assert_frequencies(drawn, dict.fromkeys(range(-2, 5), 1 / 7))


def test_randperm_gives_each_order_alike():
    drawn = (tuple(placed(phi.randperm)(3).tolist()) for _ in range(300))
    assert_frequencies(drawn, dict.fromkeys(itertools.permutations(range(3)), 1 / 6))


def test_bernoulli_follows_its_probability():
    drawn = from_phi(phi.bernoulli(to_phi(np.full(20000, 0.3)))).tolist()
    assert_frequencies(drawn, {0: 0.7, 1: 0.3})


@pytest.mark.parametrize("replacement", [False, True])
def test_multinomial_draws_pairs_in_proportion(replacement):
    drawn = from_phi(phi.multinomial(to_phi(np.tile(WEIGHTS, (5000, 1))), 2, replacement))
    p = WEIGHTS / WEIGHTS.sum()
    pairs = {
        (i, j): p[i] * p[j] / (1 if replacement else 1 - p[i])
        for i, j in itertools.product([0, 2, 3], repeat=2)
        if replacement or i != j
    }
    assert_frequencies(map(tuple, drawn.tolist()), pairs)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_exponential_draws_as_the_manual_says(dtype):
    expected = philox.standard_exponential(5001, 1, philox.EXPONENTIAL, wide=dtype == "float64") / 4
    for path in code_paths():
        phi.seed(1)
        drawn = from_phi(phi.exponential_(placed(phi.empty)([5001], dtype), 4))
        assert np.allclose(drawn, expected, 4 * np.finfo(dtype).eps, 0), path


@pytest.mark.parametrize(("a", "b"), [(0, 4), (21, np.inf), (-np.inf, -9)])
def test_truncated_gaussian_has_its_distribution(a, b):
    drawn = from_phi(placed(phi.truncated_gaussian_random)([20000], 1, 2, 0, a, b, "float64"))
    assert stats.kstest(drawn, stats.truncnorm((a - 1) / 2, (b - 1) / 2, 1, 2).cdf).pvalue > 1e-3
