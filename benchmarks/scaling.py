"""How the ops' time grows with ten times the work, and how much memory they take."""

import multiprocessing
import re
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.report import print_header, print_row

_NODES = 40_000
_DEGREE = 8
# A call that grows by more has most likely outgrown a cache, and is tried ten times larger again.
_STEEP = 16

# x and y are random graphs, as CSR. Each call is on patterns that have nothing cached.
_CALLS = (
    "coalesce(shuffled)",
    "to_sparse_csr(shuffled)",
    "to_sparse_coo(x)",
    "relu(x)",
    "add(x, y)",
    "multiply(coo, y)",
    "multiply(x, vector)",
    "divide(x, y)",
    "mask_as(x, y)",
    "transpose(x, [1, 0])",
    "transpose(coo, [1, 0])",
    "reshape(coo, [-1, 1000])",
    "slice(x, [1], [0], [20000])",
    "concat([x, y], 1)",
    "index_select(x, order, 0)",
    "index_select(coo, order, 1)",
    "diagonal(x)",
    "prune(x, 0.5)",
    "sum(x, [1])",
    "sum(coo, [0])",
    "mean(x, [0])",
    "max(x, [1])",
    "softmax(x)",
    "softmax(coo, 0)",
    "mv(x, vector)",
    "matmul(x, features)",
    "matmul(x, features, True)",
    "matmul(x, y)",
    "spmm_reduce(x, features, 'max')",
    "masked_matmul(features, features, x, False, True)",
    "conv3d(cloud, kernel, subm=True)",
    "conv3d(cloud, kernel, strides=[2])",
    "maxpool(cloud, [2], strides=[2])",
    "phi.exp(features)",
    "phi.sum(features, [0])",
    "phi.softmax(features)",
    "phi.cumsum(features, 0)",
    "phi.argsort(vector)",
    "phi.matmul(features, features, True)",
    "phi.conv2d(images, filters)",
    "phi.group_norm(images, groups=4)",
    "phi.sequence_pool(ragged, pooltype='SUM')",
    "phi.fused_embedding_seq_pool(features, ids)",
)


def run(name_filter: str) -> None:
    columns = ["call", "ms", "ms at 10x", "growth", "from 10x to 100x", "peak / (inputs + outputs)"]
    print_header(f"Scaling from {_NODES * _DEGREE:,} entries", columns)
    # A process for each, so that no memory is left over from another call.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for call in (call for call in _CALLS if name_filter in call):
            small, _ = pool.apply(_measure, (call, _NODES))
            large, peak = pool.apply(_measure, (call, 10 * _NODES))
            further = ""
            if large > _STEEP * small:
                further = f"{pool.apply(_measure, (call, 100 * _NODES))[0] / large:.1f}"
            times = [f"{small * 1e3:.2f}", f"{large * 1e3:.1f}", f"{large / small:.1f}", further]
            print_row([f"`{call}`", *times, f"{peak:.2f}"])


def _measure(call: str, nodes: int) -> tuple[float, float]:
    import phiops as phi

    code = compile(call, "<call>", "eval")
    inputs = {name: make() for name, make in _operands(nodes).items() if name in code.co_names}
    scope = vars(phi.sparse) | {"phi": phi} | inputs
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before = _status_bytes("VmRSS")
    result = eval(code, scope)
    taken = _status_bytes("VmHWM") - before
    given = sum(map(_bytes, inputs.values()))
    peak = (given + taken) / (given + _bytes(result))
    del result
    samples = []
    for _ in range(5):
        for tensor in inputs.values():
            if tensor.is_sparse:
                tensor.release_caches()
        start = time.perf_counter()
        eval(code, scope)
        samples.append(time.perf_counter() - start)
    return statistics.median(samples), peak


def _operands(nodes: int) -> dict[str, Callable[[], Any]]:
    import phiops as phi

    random = np.random.default_rng(0)

    def dense(*shape: int) -> Any:
        return phi.asarray(random.random(shape, np.float32))

    def sites(shape: list[int], count: int) -> Any:
        offsets = np.sort(random.choice(np.prod(shape), count, replace=False))
        return np.array(np.unravel_index(offsets, shape), np.int32)

    def coo(indices: Any, shape: list[int]) -> Any:
        values = dense(indices.shape[1], *shape[len(indices) :])
        return phi.sparse.sparse_coo_tensor(values, indices, shape)

    def csr() -> Any:
        rows, cols = sites(square, entries)
        crows = np.searchsorted(rows, np.arange(nodes + 1)).astype(np.int32)
        return phi.sparse.sparse_csr_tensor(crows, cols, dense(entries), square)

    def ragged(rows: Any) -> Any:
        return rows.with_lod([list(range(0, rows.shape[0] + 1, _DEGREE))])

    square, entries, grid = [nodes, nodes], nodes * _DEGREE, [1, nodes // 1000, 100, 100]
    return {
        "x": csr,
        "y": csr,
        "coo": lambda: coo(sites(square, entries), square),
        "shuffled": lambda: coo(random.permutation(sites(square, entries), axis=1), square),
        "vector": lambda: dense(nodes),
        "features": lambda: dense(nodes, 16),
        "order": lambda: phi.asarray(random.permutation(nodes)),
        "cloud": lambda: coo(sites(grid, nodes), [*grid, 32]),
        "kernel": lambda: dense(3, 3, 3, 32, 32),
        "images": lambda: dense(nodes // 1000, 16, 32, 32),
        "filters": lambda: dense(16, 16, 3, 3),
        "ragged": lambda: ragged(dense(nodes, 16)),
        "ids": lambda: ragged(phi.asarray(random.integers(0, nodes, (entries, 1)))),
    }


def _bytes(x: Any) -> int:
    import phiops as phi

    if isinstance(x, tuple):
        return sum(map(_bytes, x))
    accessors = {"dense": [], "coo": ["indices", "values"], "csr": ["crows", "cols", "values"]}
    parts = [getattr(phi.sparse, name)(x) for name in accessors[x.format]] or [x]
    return sum(part.numpy().nbytes for part in parts)


def _status_bytes(key: str) -> int:
    (kibibytes,) = re.findall(rf"{key}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kibibytes) << 10
