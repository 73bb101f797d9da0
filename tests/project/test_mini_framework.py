"""examples/mini_framework, as the program in host_resources/ observes it."""

import os
import platform
import re

import numpy as np
import pytest
import scipy.sparse
import scipy.special
import yaml
from downstream import ROOT, Project, run

pytestmark = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc's malloc")

# Handles, shapes and argument lists are on the heap, and none of them is larger than this.
LARGEST_RECORD = 4096


@pytest.fixture(scope="module")
def binary(prefix, tmp_path_factory):
    project = Project(
        ROOT / "tests/project/host_resources",
        tmp_path_factory.mktemp("host"),
        prefix,
        "-GNinja",
        f"-DMINI_FRAMEWORK={ROOT / 'examples/mini_framework'}",
    )
    project.configure()
    project.build()
    return project.binary


def observe(binary, what, **options):
    environment = os.environ | {"PHI_NUM_THREADS": "2"}
    return yaml.safe_load(run(binary / "observe_host", what, env=environment, **options))


@pytest.fixture(scope="module")
def lent(binary):
    return observe(binary, "lent")


def loss_and_gradients(features, labels, first, first_bias, second, second_bias):
    hidden = np.maximum(features @ first + first_bias, 0)
    softmax = scipy.special.softmax(hidden @ second + second_bias, axis=1)
    wanted = np.eye(softmax.shape[1])[labels]
    scores_grad = (softmax - wanted) / len(labels)
    hidden_grad = (scores_grad @ second.T) * (hidden > 0)
    grads = features.T @ hidden_grad, hidden_grad.sum(0), hidden.T @ scores_grad, scores_grad.sum(0)
    return -np.log(softmax[wanted == 1]).mean(), grads


def test_the_example_learns(binary):
    printed = run(binary / "mini_framework/train_classifier")
    losses = [float(loss) for loss in re.findall(r"loss (\S+)", printed)]
    assert losses == sorted(losses, reverse=True)
    assert losses[0] > np.log(8) > 10 * losses[-1]


def test_steps_follow_numpys_gradients_in_the_hosts_own_memory(binary, tmp_path):
    seen = observe(binary, "training", cwd=tmp_path)
    assert seen["shares_values"] is True
    assert seen["bytes_for_classifier"] == 4  # The learning rate.
    features = scipy.sparse.load_npz(tmp_path / "features.npz")
    labels = np.load(tmp_path / "labels.npy")[:, 0]
    for step in (0, 1):
        before, after = (
            [np.load(tmp_path / f"{at}_{i}.npy").astype("float64") for i in range(4)]
            for at in (step, step + 1)
        )
        loss, grads = loss_and_gradients(features, labels, *before)
        assert seen["losses"][step] == pytest.approx(loss, rel=1e-6)
        for old, new, grad in zip(before, after, grads, strict=True):
            assert np.abs(grad).max() > 1e-4
            np.testing.assert_allclose(old - new, grad, rtol=0, atol=1e-7)  # The rate is 1.


def test_the_tape_sums_over_lists_and_repeated_uses(binary):
    # The loss is x1 x0 + x2 x1 + x0 x2, at (1, 2, 3).
    assert observe(binary, "shared-use")["grad"] == [5, 4, 3]


def test_phi_runs_on_the_hosts_threads_and_starts_none(lent):
    assert lent["new_threads"] == 0
    assert lent["jobs"] > 0


def test_all_that_grows_with_the_tensors_is_from_the_hosts_allocator(lent):
    assert len(lent["memory"]) > 20
    strays = {
        name: use
        for name, use in lent["memory"].items()
        if use["largest"] > LARGEST_RECORD or use["heap"] > use["arena"] / 50
    }
    assert strays == {}
    assert lent["left"] == 0


def test_the_observer_does_see_phis_own_threads_and_memory(binary):
    seen = observe(binary, "defaults")
    assert (seen["new_threads"], seen["jobs"]) == (1, 0)
    assert seen["memory"]["training"]["largest"] > 100 * LARGEST_RECORD


def test_contexts_on_several_threads_do_not_disturb_each_other(binary):
    seen = observe(binary, "neighbours")
    assert seen["together"] == seen["alone"]
    first, second, starved = seen["together"]
    assert len(first["losses"]) == len(second["losses"]) == 30
    assert first["losses"] != second["losses"]  # They differ in their seeds.
    assert min(first["jobs"], second["jobs"]) > 0
    assert "out of memory" in starved["failure"]
    assert [host["left"] for host in seen["together"]] == [0, 0, 0]
    assert seen["default_draws"] == 0
