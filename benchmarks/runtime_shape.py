"""What skipping InferMeta saves on examples/text_matching.

The three ops that skip it are built once more from their own specs and sources, with the key true
and with it false. The example then runs on each set in turn.
"""

import os
import runpy
import time
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock

import numpy as np

from benchmarks.report import print_header, print_row
from benchmarks.timing import Settings

_ROOT = Path(__file__).parents[1]
_OPS = ("sequence_enumerate", "hash", "fused_embedding_seq_pool")
# Theirs, and those of what they call that the library does not export.
_SOURCES = (
    "phi/infermeta/indexing.cc",
    "phi/infermeta/lod.cc",
    "phi/infermeta/sequence_ids.cc",
    "phi/kernels/cpu/picks.cc",
    "phi/kernels/sequence/cpu/bag_loop.simd.cc",
    "phi/kernels/sequence/cpu/bags.cc",
    "phi/kernels/sequence/cpu/ids.cc",
    "phi/kernels/sequence/ids.any.cc",
    "phi/kernels/sequence/bags.any.cc",
)
_SUFFIXES = {"skipping": True, "inferring": False}
_QUERIES = 200
_TURNS_PER_ROUND = 100


def _build_both(folder: Path) -> Any:
    import yaml

    import phiops as phi
    from codegen.parse.entry import RUNTIME_SHAPE_KEY

    entries = []
    for entry in yaml.safe_load((_ROOT / "ops.yaml").read_text()):
        if entry.get("op") in _OPS:
            entry.pop("backward", None)
            entry["kernel"]["backends"] = ["cpu"]
            entries += [
                entry | {"op": f"{entry['op']}_{suffix}", RUNTIME_SHAPE_KEY: skips}
                for suffix, skips in _SUFFIXES.items()
            ]
    spec = folder / "both.yaml"
    spec.write_text("".join(yaml.safe_dump([entry]) for entry in entries))
    # The sources include headers that an install leaves out.
    with mock.patch.dict(os.environ, CPATH=str(_ROOT), PHI_CACHE_DIR=str(folder)):
        return phi.load_ops(spec, sources=[_ROOT / source for source in _SOURCES])


def _example_on(ops: dict[str, Any]) -> Any:
    import phiops as phi

    names = runpy.run_path(str(_ROOT / "examples/text_matching/text_matching.py"))
    names["score"].__globals__["phi"] = SimpleNamespace(**vars(phi) | ops)
    return SimpleNamespace(**names)


def run(settings: Settings) -> None:
    both = _build_both(settings.scratch)
    shipped = _example_on({})
    rng, model = np.random.default_rng(0), shipped.new_model()
    queries = [shipped.as_ragged(shipped.draw_query(rng)[0]) for _ in range(_QUERIES)]
    scorers = [
        _example_on({op: getattr(both, f"{op}_{suffix}") for op in _OPS}).score
        for suffix in _SUFFIXES
    ]
    for query in queries:
        expected = shipped.score(model, query).tolist()
        if any(score(model, query).tolist() != expected for score in scorers):
            raise SystemExit("the rebuilt ops gave a wrong result")

    def seconds(score: Callable[[Any, Any], Any]) -> float:
        start = time.perf_counter()
        for query in queries:
            score(model, query)
        return (time.perf_counter() - start) / len(queries)

    # In many short turns, since the difference is less than the machine's drift.
    turns = np.array([[*map(seconds, scorers)] for _ in range(settings.rounds * _TURNS_PER_ROUND)])
    low, saved, high = np.quantile(1 - turns[:, 0] / turns[:, 1], [0.25, 0.5, 0.75])
    columns = ["InferMeta skipped", "InferMeta run", "saved", "quartiles"]
    print_header("Scoring one query of text_matching (microseconds)", columns)
    times = [f"{median * 1e6:.2f}" for median in np.median(turns, axis=0)]
    print_row([*times, f"{saved:.1%}", f"{low:.1%} to {high:.1%}"])
