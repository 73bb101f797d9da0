"""An epoch of examples/torch_gcn, with phi's sparse product and with each of PyTorch's."""

import statistics
import time
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from benchmarks.report import print_speed_ups
from benchmarks.timing import SPIN_SECONDS, Array, Settings, Timing, keep_freed_memory, race

# Nodes, and links from each. The first has the size of Cora.
GRAPHS = {"small": (2708, 2), "medium": (20_000, 8), "dense": (10_000, 50), "large": (100_000, 8)}
# An epoch's time is about in proportion to the entries.
ENTRIES_PER_TIMING = 3_000_000


def run(settings: Settings, name_filter: str) -> None:
    keep_freed_memory()
    print_speed_ups("A GCN epoch inside PyTorch", _cases(settings, name_filter))


def _cases(settings: Settings, name_filter: str) -> Iterator[tuple[str, int, dict[str, Timing]]]:
    from examples.torch_gcn import torch_gcn

    for name, sizes in GRAPHS.items():
        if name_filter not in name:
            continue
        graph = torch_gcn.generate_graph(*sizes)
        nnz = len(graph.adjacency.values())
        epochs = int(np.clip(ENTRIES_PER_TIMING // nnz, 6, 40))
        products = {"phi": torch_gcn.PRODUCTS["phi"], **_torch_products(graph.adjacency)}
        contenders = {
            peer: partial(_train, graph, product, epochs) for peer, product in products.items()
        }
        yield name, nnz, race(contenders, contenders["sparse.mm"]()[1], 1e-3, settings.rounds)


def _train(graph: Any, product: Any, epochs: int) -> tuple[Timing, Array]:
    from examples.torch_gcn import torch_gcn

    time.sleep(SPIN_SECONDS)
    losses, seconds = torch_gcn.train(graph, product, epochs)
    return Timing(seconds[0], statistics.median(seconds)), np.array(losses)


def _torch_products(adjacency: Any) -> dict[str, Any]:
    """PyTorch's own gradients transpose the matrix each time. At its best it has one written by
    hand, which knows that the matrix is symmetric, over either of its kernels."""
    import torch

    class Symmetric(torch.autograd.Function):
        @staticmethod
        def forward(context: Any, multiply: Any, matrix: Any, dense: Any) -> Any:
            context.multiply = partial(multiply, matrix)
            return multiply(matrix, dense)

        @staticmethod
        def backward(context: Any, grad: Any) -> Any:
            return None, None, context.multiply(grad)

    def reduced(matrix: Any, dense: Any) -> Any:
        return torch.sparse.mm(matrix, dense, "sum")

    # With int32 indices, the gradient of `reduced` is wrong on the largest graph.
    wide = torch.sparse_csr_tensor(
        adjacency.crow_indices().long(),
        adjacency.col_indices().long(),
        adjacency.values(),
        adjacency.shape,
    )
    return {
        "sparse.mm": torch.sparse.mm,
        "sparse.mm, sum": lambda _adjacency, dense: reduced(wide, dense),
        "symmetric": partial(Symmetric.apply, torch.matmul),
        "symmetric, sum": partial(Symmetric.apply, reduced),
    }
