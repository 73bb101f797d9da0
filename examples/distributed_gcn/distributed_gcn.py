"""A graph convolutional network whose nodes are spread over the ranks.

    mpirun -n 4 python examples/distributed_gcn/distributed_gcn.py [FOLDER]

The folder is as for examples/gcn. Without one, each rank generates its part of a graph.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import phiops as phi
from phiops import distributed

HIDDEN = 16
LEARNING_RATE = 0.01

Integers = NDArray[np.int64]


class Part(NamedTuple):
    """A rank's nodes."""

    adjacency: phi.Tensor  # CSR, [its nodes, all nodes]
    features: phi.Tensor  # CSR, [its nodes, features]
    train: Integers  # Counted from its first node.
    labels: Integers  # Of those in `train`.
    classes: int


def read_part(folder: Path) -> Part:
    adjacency, offsets = distributed.sparse.read_rows(folder / "adjacency.mtx")
    features, _ = distributed.sparse.read_rows(folder / "features.mtx", offsets)
    first, last = offsets[distributed.rank() :][:2].tolist()
    labels, train = (np.loadtxt(folder / f"{name}.txt", np.int64) for name in ("labels", "train"))
    train = train[(first <= train) & (train < last)]
    return Part(adjacency, features, train - first, labels[train], int(labels.max()) + 1)


def generate_part(nodes: int, words: int = 1400, classes: int = 7) -> Part:
    """Nodes on a circle, linked mostly to others of their class, with a few of its words each."""
    rank, size = distributed.rank(), distributed.world_size()
    own = np.arange(nodes * rank // size, nodes * (rank + 1) // size)[:, None]

    def ones_at(columns: Integers, width: int) -> phi.Tensor:
        crows = np.arange(0, columns.size + 1, columns.shape[1])
        ones = phi.ones([columns.size])
        return phi.sparse.sparse_csr_tensor(crows, columns.ravel(), ones, [len(own), width])

    steps = np.array([1, classes, 5 * classes, 60 * classes])
    adjacency = ones_at((own + np.concatenate([steps, -steps])) % nodes, nodes)
    scrambled = (own * 18 + np.arange(18)) ** 2 // 97 % words
    is_telling = np.arange(18) < 4
    features = ones_at(scrambled + is_telling * (own % classes - scrambled % classes), words)
    train = np.flatnonzero(own % 10 == 0)
    return Part(adjacency, features, train, own[train, 0] % classes, classes)


def glorot(rows: int, columns: int, seed: int) -> phi.Tensor:
    """The seed makes it the same on every rank."""
    return phi.uniform([rows, columns], min=-1, max=1, seed=seed) * (6 / (rows + columns)) ** 0.5


def training_plan(part: Part, dropout: float) -> phi.Plan:
    """Each run takes a step, and gives the loss over all ranks before it."""
    degrees = phi.sparse.mv(part.adjacency, phi.ones([part.adjacency.shape[1]]))
    roots = phi.rsqrt(degrees + 1)[:, None]

    def spread(x: phi.Tensor) -> phi.Tensor:
        """Over the edges and a loop at each node, divided by the roots of both ends' degrees."""
        sent = roots * x
        return roots * (distributed.sparse.matmul(part.adjacency, sent) + sent)

    weights = glorot(part.features.shape[1], HIDDEN, 1), glorot(HIDDEN, part.classes, 2)
    states = [
        (phi.zeros_like(weight), phi.zeros_like(weight), phi.full([], 0.9), phi.full([], 0.999))
        for weight in weights
    ]
    rate = phi.full([], LEARNING_RATE)
    labelled = distributed.all_reduce(len(part.train)).item()
    with phi.Program() as program:
        hidden = phi.relu(spread(phi.sparse.dropout(part.features, p=dropout) @ weights[0]))
        scores = spread(phi.dropout(hidden, p=dropout) @ weights[1])
        known = phi.gather(scores, part.train)
        own_loss = (
            phi.sum(phi.cross_entropy_with_softmax(known, part.labels[:, None])[1]) / labelled
        )
        # Each rank has its own copy of a weight, so their gradients add up to that of the weight.
        grads = map(distributed.all_reduce, program.gradients(own_loss, weights))
        for weight, grad, state in zip(weights, grads, states, strict=True):
            moment1, moment2, beta1_pow, beta2_pow = state
            phi.adam_(weight, grad, rate, moment1, moment2, None, beta1_pow, beta2_pow)
        return program.compile([distributed.all_reduce(own_loss)])


def peak_megabytes() -> float:
    """From Linux. `getrusage` would start at the peak of the process that started this one."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1e3


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a GCN on the ranks of an MPI job.")
    parser.add_argument("folder", nargs="?", type=Path, help="without one, a generated graph")
    parser.add_argument("--nodes", type=int, default=200_000, help="of the generated graph")
    parser.add_argument("--epochs", type=int, default=50)
    parser.add_argument("--every", type=int, default=10, help="epochs between reports")
    parser.add_argument("--dropout", type=float, default=0.5)
    options = parser.parse_args()
    if options.every < 1 or options.nodes < 1:
        parser.error("--every and --nodes must be at least 1")
    report = print if distributed.rank() == 0 else lambda _text: None
    phi.seed(distributed.rank() + 1)

    at_start = peak_megabytes()
    part = read_part(options.folder) if options.folder else generate_part(options.nodes)
    step = training_plan(part, options.dropout)
    for epoch in range(1, options.epochs + 1):
        (loss,) = step.run()
        if epoch % options.every == 0:
            report(f"epoch {epoch}: loss {loss.item():.7f}")
    gained = distributed.all_reduce(peak_megabytes() - at_start, reduce_type=1).item()
    report(f"{distributed.world_size()} ranks, each of which took at most {gained:.0f} MB")


if __name__ == "__main__":
    main()
