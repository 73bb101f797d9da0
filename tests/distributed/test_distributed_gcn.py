"""examples/distributed_gcn"""

import os
import re
from pathlib import Path

import numpy as np
import pytest
import scipy.io
import scipy.sparse
import scipy.special

import phiops as phi
from tests.distributed.launch import ROOT, needs_mpi, python

pytestmark = needs_mpi
CORA = Path(os.environ.get("PHI_DATA_DIR", "")) / "data" / "cora"


def train(ranks, *arguments):
    """The losses, and the most memory that a rank gained, in MB."""
    example = ROOT / "examples/distributed_gcn/distributed_gcn.py"
    printed = python(ranks, example, "--dropout", 0, "--every", 1, *arguments)
    losses = [float(loss) for loss in re.findall(r"loss (\S+)", printed)]
    return losses, float(re.search(r"(\d+) MB", printed)[1])


def test_more_ranks_give_the_same_losses_in_less_memory():
    alone, two, four = (train(n, "--nodes", 200_000, "--epochs", 8) for n in (None, 2, 4))
    assert len(alone[0]) == 8
    assert alone[0] == sorted(alone[0], reverse=True)
    for losses, _ in (two, four):
        np.testing.assert_allclose(losses, alone[0], rtol=1e-5)
    assert two[1] < 0.7 * alone[1]
    assert four[1] < 0.7 * two[1]


@pytest.mark.skipif(not CORA.is_dir(), reason="PHI_DATA_DIR has no Cora")
def test_the_first_loss_on_cora_is_scipys_and_one_rank_has_all_the_labels():
    adjacency, features = (
        scipy.sparse.csr_array(scipy.io.mmread(CORA / f"{name}.mtx"))
        for name in ("adjacency", "features")
    )
    labels, known = (np.loadtxt(CORA / f"{name}.txt", int) for name in ("labels", "train"))
    looped = adjacency + scipy.sparse.eye_array(len(labels))
    roots = looped.sum(1)[:, None] ** -0.5
    first, second = (
        phi.uniform(shape, min=-1, max=1, seed=seed).numpy() * (6 / sum(shape)) ** 0.5
        for seed, shape in enumerate([(features.shape[1], 16), (16, 7)], 1)
    )
    hidden = np.maximum(roots * (looped @ (roots * (features @ first))), 0)
    scores = scipy.special.log_softmax(roots * (looped @ (roots * (hidden @ second))), 1)

    alone, three = (train(n, CORA, "--epochs", 30)[0] for n in (None, 3))
    assert alone[0] == pytest.approx(-scores[known, labels[known]].mean(), rel=1e-5)
    assert alone[-1] < alone[0] / 4
    np.testing.assert_allclose(three, alone, rtol=1e-4)
