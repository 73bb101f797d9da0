"""A graph convolutional network in PyTorch, trained with PyTorch's sparse product and with phi's.

python examples/torch_gcn/torch_gcn.py [--nodes N] [--epochs N]
"""

import argparse
import statistics
import time
import warnings
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch.nn import functional

import phiops.torch

FEATURES = 64
HIDDEN = 64
CLASSES = 16

# A CSR matrix times a dense one.
Product = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]

PRODUCTS: dict[str, Product] = {
    "PyTorch": torch.sparse.mm,
    "phi": phiops.torch.op("sparse.matmul"),  # This is all that changes.
}


class Graph(NamedTuple):
    adjacency: torch.Tensor  # CSR, [nodes, nodes]
    features: torch.Tensor
    labels: torch.Tensor


class Gcn(torch.nn.Module):
    def __init__(self, product: Product) -> None:
        super().__init__()
        self.product = product
        self.first = torch.nn.Linear(FEATURES, HIDDEN)
        self.second = torch.nn.Linear(HIDDEN, CLASSES)

    def forward(self, adjacency: torch.Tensor, features: torch.Tensor) -> torch.Tensor:
        hidden = self.product(adjacency, self.first(features)).relu()
        return self.product(adjacency, self.second(hidden))


def generate_graph(nodes: int, links_per_node: int = 8) -> Graph:
    """Most links stay within a class, and a node's features are a faint sign of its own."""
    torch.manual_seed(0)
    nodes -= nodes % CLASSES
    labels = torch.arange(nodes) % CLASSES
    sources = torch.arange(nodes).repeat(links_per_node)
    targets = torch.randint_like(sources, nodes)
    is_loyal = torch.rand(len(sources)) < 0.7
    targets = torch.where(is_loyal, targets - labels[targets] + labels[sources], targets)
    features = torch.randn(nodes, FEATURES) + 0.2 * torch.randn(CLASSES, FEATURES)[labels]
    return Graph(normalised(torch.stack([sources, targets]), nodes), features, labels)


def normalised(links: torch.Tensor, nodes: int) -> torch.Tensor:
    """The links both ways and a loop on each node, divided by the roots of both degrees."""
    pairs = torch.cat([links, links.flip(0), torch.arange(nodes).expand(2, nodes)], 1)
    keys = torch.unique(pairs[0] * nodes + pairs[1])
    rows, cols = keys // nodes, keys % nodes
    degrees = torch.bincount(rows)
    crows = functional.pad(degrees.cumsum(0), (1, 0))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sparse CSR tensor support is in beta")
        return torch.sparse_csr_tensor(
            crows.int(), cols.int(), (degrees[rows] * degrees[cols]).rsqrt(), (nodes, nodes)
        )


def train(graph: Graph, product: Product, epochs: int) -> tuple[list[float], list[float]]:
    """The loss and the seconds of each epoch."""
    torch.manual_seed(1)
    model = Gcn(product)
    optimiser = torch.optim.Adam(model.parameters(), 0.01, fused=True)
    losses, seconds = [], []
    for _ in range(epochs):
        start = time.perf_counter()
        optimiser.zero_grad()
        loss = functional.cross_entropy(model(graph.adjacency, graph.features), graph.labels)
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
        seconds.append(time.perf_counter() - start)
    return losses, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a GCN with each sparse product.")
    parser.add_argument("--nodes", type=int, default=20_000)
    parser.add_argument("--epochs", type=int, default=40)
    options = parser.parse_args()
    if options.nodes < CLASSES or options.epochs < 1:
        parser.error(f"there must be at least {CLASSES} nodes and 1 epoch")
    graph = generate_graph(options.nodes)
    for name, product in PRODUCTS.items():
        losses, seconds = train(graph, product, options.epochs)
        print(
            f"{name}: loss {losses[0]:.4f} to {losses[-1]:.4f}, "
            f"{statistics.median(seconds) * 1e3:.1f} ms an epoch"
        )


if __name__ == "__main__":
    main()
