"""Runs the checks in on_each_rank/ on several ranks, and sees how jobs start and end."""

import os
import re
import sys
from pathlib import Path

import pytest

from tests.distributed.launch import attempt, needs_mpi, python

pytestmark = needs_mpi
CHECKS = sorted(Path(__file__).with_name("on_each_rank").glob("check_*.py"))


@pytest.mark.parametrize(("ranks", "piece_bytes"), [(None, None), (2, None), (3, 48), (4, None)])
def test_each_rank_passes_its_checks(pytestconfig, ranks, piece_bytes):
    place = pytestconfig.option.place
    if place != "cpu" and ranks != 2:
        pytest.skip("staging through the host is the same for any number of ranks")
    variables = {"PHI_TEST_MPI_PIECE_BYTES": str(piece_bytes)} if piece_bytes else {}
    options = ("-xq", "--capture=sys", "-p", "no:cacheprovider", "--place", place)
    printed = python(ranks, "-m", "pytest", *options, *CHECKS, RANKS=str(ranks or 1), **variables)
    assert len(re.findall(r"\d+ passed", printed)) == (ranks or 1)


def test_a_rank_that_fails_ends_the_job():
    code = "import phiops.distributed as d; assert d.rank() == 0, 'lost'; d.barrier()"
    result = attempt(2, sys.executable, "-c", code)
    assert result.returncode == 1
    assert "AssertionError: lost" in result.stderr


def test_the_core_package_loads_no_mpi():
    code = "import phiops; print('libmpi' in open('/proc/self/maps').read())"
    assert python(None, "-c", code) == "False\n"


@pytest.mark.skipif("PHI_TEST_HUGE" not in os.environ, reason="takes 14 GB; set PHI_TEST_HUGE=1")
def test_counts_past_two_to_the_31():
    code = """
import numpy as np, phiops as phi, phiops.distributed as d
count, rank = 2**31 + 6, d.rank()
marked = [0, 2**30 - 1, 2**30, count // 2 - 1, count // 2, 2**31, count - 1]
def make(rank):
    x = np.full(count, rank + 1, np.int8)
    x[marked] = np.arange(10, 17) * (rank + 1)
    return x
def same(result, *parts):
    found = np.split(result.numpy(), len(parts))
    step = 2**28
    assert all(
        np.array_equal(a[i : i + step], b[i : i + step] * np.int8(factor) // np.int8(rank + 1))
        for a, (b, factor) in zip(found, parts)
        for i in range(0, len(b), step)
    )
x = make(rank)
own = np.split(x, 2)[rank]
same(d.all_reduce(x), (x, 3))
same(d.broadcast(x, root=1), (x, 2))
same(d.reduce_scatter(x), (own, 3))
same(d.all_to_all(x), (own, 1), (own, 2))
same(d.all_gather(x), (x, 1), (x, 2))
print("right")
"""
    assert python(2, "-c", code).count("right") == 2
