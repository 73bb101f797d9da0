"""Pooled embeddings, from Python. Both libraries read the very same table and ids."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from benchmarks.report import print_speed_ups
from benchmarks.timing import Array, Contender, Settings, Timing, in_python, race

ROWS, WIDTH = 1_000_000, 64
SEQUENCES = 4096
# Calls go through several batches, so that none finds its rows in a cache from the last time.
BATCHES = 4
SHORT_CALLS, SHORT_LENGTH = 1000, 10


@dataclass(frozen=True)
class Batch:
    ids: NDArray[np.int64]
    offsets: NDArray[np.int64]

    def matrix(self) -> csr_array:
        """What the table is multiplied by."""
        parts = np.ones(len(self.ids)), self.ids.copy(), self.offsets.copy()
        return csr_array(parts, shape=(len(self.offsets) - 1, ROWS))

    def for_phi(self) -> Any:
        import phiops as phi

        return phi.asarray(self.ids[:, None]).with_lod([self.offsets.tolist()])

    def for_torch(self) -> tuple[Any, Any]:
        import torch

        return torch.from_numpy(self.ids), torch.from_numpy(self.offsets)


def _workloads() -> dict[str, list[Batch]]:
    rng = np.random.default_rng(0)
    by_rank = rng.permutation(ROWS)

    def uniform(count: int) -> NDArray[np.int64]:
        return rng.integers(0, ROWS, count)

    def zipf(count: int) -> NDArray[np.int64]:
        return by_rank[(ROWS ** rng.random(count)).astype(np.int64) - 1]

    def skewed(draw_ids: Callable[[int], NDArray[np.int64]]) -> Batch:
        """Log-normal lengths, with a median of 16 and a longest of about 1,000."""
        lengths = np.ceil(rng.lognormal(np.log(16), 1.2, SEQUENCES)).astype(np.int64)
        return Batch(draw_ids(lengths.sum()), np.cumsum([0, *lengths]))

    short = np.array([0, SHORT_LENGTH])
    return {
        "skewed lengths, uniform ids": [skewed(uniform) for _ in range(BATCHES)],
        "skewed lengths, Zipf ids": [skewed(zipf) for _ in range(BATCHES)],
        "one short sequence": [Batch(uniform(SHORT_LENGTH), short) for _ in range(SHORT_CALLS)],
    }


def _over(
    inputs: Sequence[Any], call: Callable[[Any], Any], fetch: Callable[[Any], Array] = np.asarray
) -> Contender:
    """Gives the time of one call, and the result of the last."""

    def work() -> Any:
        for item in inputs[:-1]:
            call(item)
        return call(inputs[-1])

    def run() -> tuple[Timing, Array]:
        timing, result = in_python(work, fetch)()
        return Timing(timing.first / len(inputs), timing.median / len(inputs)), result

    return run


def _forward(table: Any, batches: Sequence[Batch], rounds: int) -> Mapping[str, Timing]:
    import torch
    from torch.nn.functional import embedding_bag

    import phiops as phi

    weight, theirs = torch.from_dlpack(table), [batch.for_torch() for batch in batches]
    contenders = {
        "phi": _over(
            [batch.for_phi() for batch in batches],
            lambda ids: phi.fused_embedding_seq_pool(table, ids),
        ),
        "F.embedding_bag": _over(
            theirs,
            lambda x: embedding_bag(x[0], weight, x[1], mode="sum", include_last_offset=True),
        ),
        # The same kernel, without the checks that the function above makes in Python.
        "torch.embedding_bag": _over(
            theirs, lambda x: torch.embedding_bag(weight, *x, False, 0, False, None, True)[0]
        ),
    }
    used = np.unique(batches[-1].ids)
    matrix, rows = batches[-1].matrix()[:, used], table.numpy()[used].astype(np.float64)
    with torch.inference_mode():
        return race(contenders, matrix @ rows, 1e-5 * (matrix @ np.abs(rows)), rounds)


def _with_gradient(table: Any, batches: Sequence[Batch], rounds: int) -> Mapping[str, Timing]:
    import torch
    from torch.nn.functional import embedding_bag

    import phiops as phi

    shape = len(batches[0].offsets) - 1, WIDTH
    out_grad = np.random.default_rng(1).uniform(-1, 1, shape).astype(np.float32)
    our_grad, their_grad = phi.asarray(out_grad), torch.from_numpy(out_grad)
    weight = torch.from_dlpack(table).requires_grad_()

    def ours(ids: Any) -> Any:
        return phi.vjp("fused_embedding_seq_pool", table, ids, is_sparse=True)[1](our_grad)[0]

    def theirs(x: Any) -> Any:
        out = embedding_bag(x[0], weight, x[1], mode="sum", sparse=True, include_last_offset=True)
        return torch.autograd.grad(out, weight, their_grad)[0]

    def our_entries(grad: Any) -> Array:
        return np.column_stack([phi.sparse.indices(grad)[0], phi.sparse.values(grad)])

    def their_entries(grad: Any) -> Array:
        summed = grad.coalesce()
        return np.column_stack([summed.indices()[0], summed.values()])

    inputs = [batch.for_torch() for batch in batches]
    contenders = {
        "phi": _over([batch.for_phi() for batch in batches], ours, our_entries),
        "torch, coalesced": _over(inputs, lambda x: theirs(x).coalesce(), their_entries),
        "torch, not coalesced": _over(inputs, theirs, their_entries),
    }
    used = np.unique(batches[-1].ids)
    spread = batches[-1].matrix()[:, used].T
    allowed = np.column_stack([0 * used, 1e-5 * (spread @ np.abs(out_grad))])
    return race(contenders, np.column_stack([used, spread @ out_grad]), allowed, rounds)


def run(settings: Settings, name_filter: str) -> None:
    import phiops as phi

    table = phi.uniform([ROWS, WIDTH], seed=1)  # Aligned, and on huge pages.
    workloads = {name: batches for name, batches in _workloads().items() if name_filter in name}
    for title, heat in (
        ("Pooled embeddings", _forward),
        ("Pooled embeddings with their gradient", _with_gradient),
    ):
        print_speed_ups(
            title,
            (
                (name, len(batches[-1].ids), heat(table, batches, settings.rounds))
                for name, batches in workloads.items()
            ),
        )
