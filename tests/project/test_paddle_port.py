"""examples/paddle_port, whose entries have none but Paddle's keys."""

import yaml
from downstream import ROOT, Project, run

EXAMPLE = ROOT / "examples/paddle_port"
PADDLE_KEYS = {
    *("op", "backward_op", "args", "output", "forward", "backward", "interfaces"),
    *("infer_meta", "kernel", "func", "param", "data_type", "layout"),
}


def keys_of(entry):
    nested = (keys_of(value) for value in entry.values() if isinstance(value, dict))
    return set(entry).union(*nested)


def test_entries_in_paddles_keys_build_and_run(prefix, tmp_path):
    for entry in yaml.safe_load((EXAMPLE / "sparse_ops.yaml").read_text()):
        assert keys_of(entry) <= PADDLE_KEYS
    project = Project(EXAMPLE, tmp_path, prefix, "-GNinja", "-DPHI_WITH_CUDA=OFF")
    project.configure()
    project.build()
    result, gradient = run(project.binary / "scale_rows").splitlines()
    # The entries are 1 and 2 in a row with the factor 10, and 3 in one with 100.
    assert result.split() == ["11", "22", "303"]
    assert gradient.split() == ["10", "10", "100"]
