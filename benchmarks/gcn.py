"""An epoch of examples/gcn, against the same network in eager PyTorch with CSR tensors."""

import os
import statistics
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.report import print_rivals
from benchmarks.timing import SPIN_SECONDS, Array, Settings, Timing, keep_freed_memory, race

# It takes a step, and gives the loss before it.
Step = Callable[[], float]
# From the first weights and the dropout rate.
Trainer = Callable[[list[Array], float], Step]


def run(settings: Settings) -> None:
    """Without dropout the losses must be the same. With it, each library draws its own masks."""
    from examples.gcn import gcn

    keep_freed_memory()
    data = os.environ.get("PHI_DATA_DIR")
    graph = gcn.normalised(
        gcn.read_graph(Path(data, "data", "cora")) if data else gcn.generate_graph()
    )
    weights = [weight.numpy() for weight in gcn.new_weights(graph)]
    trainers: dict[str, Trainer] = {
        "phi": partial(_in_phi, graph),
        "torch": partial(_in_torch, graph, False),
        "torch, transposes kept": partial(_in_torch, graph, True),
    }
    for dropout, epochs, allowed, rounds in (
        (0.0, 20, 1e-4, 1),
        (gcn.DROPOUT, gcn.EPOCHS, 0.25, settings.rounds),
    ):
        contenders = {
            name: partial(_train, trainer, weights, dropout, epochs)
            for name, trainer in trainers.items()
        }
        timings = race(contenders, contenders["torch"]()[1], allowed, rounds)
    print_rivals(f"A GCN epoch on {'Cora' if data else 'a generated graph'}", timings)


def _train(
    trainer: Trainer, weights: list[Array], dropout: float, epochs: int
) -> tuple[Timing, Array]:
    """The time of an epoch, and the mean loss of each ten."""
    step = trainer(weights, dropout)
    time.sleep(SPIN_SECONDS)
    seconds, losses = [], []
    for _ in range(epochs):
        start = time.perf_counter()
        losses.append(step())
        seconds.append(time.perf_counter() - start)
    return Timing(seconds[0], statistics.median(seconds)), np.reshape(losses, (-1, 10)).mean(1)


def _in_phi(graph: Any, weights: list[Array], dropout: float) -> Step:
    import phiops as phi
    from examples.gcn import gcn

    own = gcn.Weights(*(phi.asarray(weight, copy=True) for weight in weights))
    plan = gcn.training_plan(graph, own, dropout)
    return lambda: float(plan.run()[0].item())


def _in_torch(graph: Any, keeps_transposes: bool, weights: list[Array], dropout: float) -> Step:
    """PyTorch's own gradient of a CSR product transposes the matrix each time. The one written
    here keeps the transposed pattern, as phi does."""
    import torch
    from torch.nn import functional

    from examples.gcn import gcn

    warnings.filterwarnings("ignore", "Sparse CSR tensor support is in beta")

    class Product(torch.autograd.Function):
        @staticmethod
        def forward(context: Any, matrix: Any, transposed: Any, dense: Any) -> Any:
            context.transposed = transposed
            return matrix @ dense

        @staticmethod
        def backward(context: Any, grad: Any) -> Any:
            return None, None, context.transposed @ grad

    def csr_of(pattern: Any) -> Callable[[Any], Any]:
        indices = [torch.tensor(i, dtype=torch.int32) for i in (pattern.indptr, pattern.indices)]
        return partial(
            torch.sparse_csr_tensor, *indices, size=pattern.shape, check_invariants=False
        )

    def times(matrix: Any, transposed: Any, dense: Any) -> Any:
        return Product.apply(matrix, transposed, dense) if keeps_transposes else matrix @ dense

    symmetric, features = graph.adjacency.to_scipy(), graph.features.to_scipy()
    adjacency = csr_of(symmetric)(torch.tensor(symmetric.data))
    as_rows, as_columns = csr_of(features), csr_of(features.T.tocsr())
    values = torch.tensor(features.data)
    by_column = torch.tensor(np.argsort(features.indices, kind="stable"))
    train, labels = torch.tensor(graph.train), torch.tensor(graph.labels[graph.train])
    first, second = (torch.tensor(weight, requires_grad=True) for weight in weights)
    groups = [{"params": [first], "weight_decay": gcn.WEIGHT_DECAY}, {"params": [second]}]
    adam = torch.optim.Adam(groups, gcn.LEARNING_RATE, fused=True)

    def step() -> float:
        kept = functional.dropout(values, dropout)
        transposed = as_columns(kept.index_select(0, by_column)) if keeps_transposes else None
        hidden = times(adjacency, adjacency, times(as_rows(kept), transposed, first)).relu()
        scores = times(adjacency, adjacency, functional.dropout(hidden, dropout) @ second)
        loss = functional.cross_entropy(scores.index_select(0, train), labels)
        penalty = float(torch.linalg.vector_norm(first.detach())) ** 2 * gcn.WEIGHT_DECAY / 2
        adam.zero_grad()
        loss.backward()
        adam.step()
        return float(loss.item()) + penalty

    return step
