"""Submanifold convolution of point clouds. No contender may keep its rulebook between calls."""

import multiprocessing
import os
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.report import print_speed_ups
from benchmarks.timing import Array, Settings, Timing, in_python, race

# Sorted and distinct, of shape [4, sites]: batch, depth, height and width.
Sites = NDArray[np.int32]

CHANNELS = 32
WINDOW = (3, 3, 3)


def run(settings: Settings, name_filter: str) -> None:
    # Paddle brings an OpenMP and an MKL of its own, so it gets a process without PyTorch's.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:

        def case(name: str, sites: Sites) -> tuple[str, int, dict[str, Timing]]:
            random = np.random.default_rng(0)
            values = random.uniform(-1, 1, (sites.shape[1], CHANNELS)).astype(np.float32)
            kernel = random.uniform(-1, 1, (*WINDOW, CHANNELS, CHANNELS)).astype(np.float32)
            inputs = sites, values, kernel
            paddle = process.submit(time_paddle, *inputs, settings.threads).result()
            contenders = {
                "phi": lambda: time_phi(*inputs),
                "paddle": lambda: paddle,
                "torch": lambda: time_torch(*inputs),
            }
            allowed = 1e-6 * convolve(sites, np.abs(values), np.abs(kernel))
            return name, len(values), race(contenders, convolve(*inputs), allowed, settings.rounds)

        legend = f"3x3x3, {CHANNELS} channels, rulebook included"
        cases = (case(*cloud) for cloud in clouds() if name_filter in cloud[0])
        print_speed_ups("Submanifold conv3d", cases, legend)


def time_phi(sites: Sites, values: Array, kernel: Array) -> tuple[Timing, Array]:
    import phiops as phi

    x = phi.sparse.coalesce(phi.sparse.sparse_coo_tensor(values, sites, shape_of(sites)))
    weights = phi.asarray(kernel)

    def work() -> Any:
        x.release_caches()
        return phi.sparse.conv3d(x, weights, subm=True)

    return in_python(work, lambda out: phi.sparse.values(out).numpy())()


def time_paddle(sites: Sites, values: Array, kernel: Array, threads: int) -> tuple[Timing, Array]:
    """One call, after a small one to warm up. Its time grows with the square of the sites, and is
    minutes for a large cloud."""
    import paddle

    paddle.base.core.set_num_threads(threads)
    weights = paddle.to_tensor(kernel)
    for count in (100, len(values)):
        x = paddle.sparse.sparse_coo_tensor(sites[:, :count], values[:count], shape_of(sites))
        x = paddle.sparse.coalesce(x)
        start = time.perf_counter()
        out = paddle.sparse.nn.functional.subm_conv3d(x, weights)
        seconds = time.perf_counter() - start
    return Timing(seconds, seconds), out.values().numpy()


def time_torch(sites: Sites, values: Array, kernel: Array) -> tuple[Timing, Array]:
    """PyTorch has no such op, so this is the usual gather, product and scatter for each tap. One
    search serves two opposite taps, and the centre needs none."""
    import torch

    indices, x = torch.from_numpy(sites).long(), torch.from_numpy(values)
    weights = torch.from_numpy(kernel).flatten(0, 2)
    pitches = torch.from_numpy(np.cumprod([1, *(sites.max(1)[1:] + WINDOW)[::-1]])[::-1].copy())
    offsets = (torch.tensor(list(np.ndindex(WINDOW))) - torch.tensor(WINDOW) // 2) @ pitches[1:]
    centre = len(weights) // 2

    def work() -> Any:
        keys = (indices * pitches[:, None]).sum(0)
        out = x @ weights[centre]
        for tap in range(centre):
            wanted = keys + offsets[tap]
            found = torch.searchsorted(keys, wanted)
            targets = torch.nonzero(keys.index_select(0, found) == wanted)[:, 0]
            sources = found.index_select(0, targets)
            out.index_add_(0, targets, x.index_select(0, sources) @ weights[tap])
            out.index_add_(0, sources, x.index_select(0, targets) @ weights[-1 - tap])
        return out

    with torch.inference_mode():
        return in_python(work, lambda out: out.numpy())()


def convolve(sites: Sites, values: Array, kernel: Array) -> Array:
    """In float64, with neighbours looked up in a dense grid."""
    rows = np.full(np.add(sites.max(1), [1, *WINDOW]), -1, np.int32)
    rows[tuple(sites + np.array([0, *WINDOW])[:, None] // 2)] = np.arange(len(values))
    out = np.zeros((len(values), kernel.shape[-1]))
    for tap in np.ndindex(WINDOW):
        found = rows[tuple(sites + np.array([0, *tap])[:, None])]
        out[found >= 0] += values[found[found >= 0]] @ kernel[tap].astype(np.float64)
    return out


def shape_of(sites: Sites) -> list[int]:
    return [*(sites.max(1) + 1).tolist(), CHANNELS]


def clouds() -> Iterator[tuple[str, Sites]]:
    """The voxels in $PHI_DATA_DIR/data/pointcloud, or else those of a generated surface."""
    folder = os.environ.get("PHI_DATA_DIR")
    files = sorted(Path(folder, "data", "pointcloud").glob("*.npy")) if folder else []
    found = {path.stem: np.load(path) for path in files} or {"generated_sphere": _sphere()}
    for name, voxels in found.items():
        yield name, np.pad(np.unique(voxels, axis=0).T, [(1, 0), (0, 0)]).astype(np.int32, "C")


def _sphere(radius: int = 70, points: int = 150_000) -> NDArray[np.int32]:
    directions = np.random.default_rng(0).normal(size=(points, 3))
    return np.asarray(radius * (1 + directions / np.linalg.norm(directions, axis=1)[:, None]), "i4")
