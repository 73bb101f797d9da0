"""Softmax, the normalisations and attention, from Python, in float32."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from benchmarks.report import print_speed_ups
from benchmarks.timing import Array, Settings, Timing, in_python, keep_freed_memory, race

Case = tuple[str, int, dict[str, Timing]]
Work = Callable[[], Any]

MATRICES = [(1024, 64), (64, 1024), (8192, 128), (1024, 1024)]
IMAGES = [(8, 64, 56, 56), (8, 512, 7, 7)]
# Batch, length, heads and head size.
ATTENDED = [(1, 1024, 8, 64), (1, 1024, 4, 128)]


def run_norms(settings: Settings, name_filter: str) -> None:
    keep_freed_memory()
    tables = {
        "softmax and layer_norm, into a target": _rows(into_target=True),
        "softmax and layer_norm, allocating": _rows(into_target=False),
        "batch_norm and group_norm": _images(),
    }
    for title, works in tables.items():
        print_speed_ups(title, (_race(settings, *w) for w in works if name_filter in w[0]))


def run_attention(settings: Settings, name_filter: str) -> None:
    """Against PyTorch's flash attention, each in its own layout."""
    keep_freed_memory()
    print_speed_ups(
        "Attention",
        (_race(settings, *work) for work in _attention() if name_filter in work[0]),
    )


def _draw(*shape: int) -> Array:
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


def _name(op: str, shape: tuple[int, ...]) -> str:
    return f"{op} {' x '.join(map(str, shape))}"


def _race(settings: Settings, name: str, ours: Work, theirs: Work) -> Case:
    """Each must give what PyTorch first gave."""
    expected = np.array(theirs())
    contenders = {"phi": in_python(ours), "torch": in_python(theirs)}
    allowed = 1e-5 * np.abs(expected).max()
    return name, expected.size, race(contenders, expected, allowed, settings.rounds)


def _rows(into_target: bool) -> Iterator[tuple[str, Work, Work]]:
    """PyTorch's layer_norm allocates even when given a target, so it gets none."""
    import torch

    import phiops as phi

    for shape in MATRICES:
        arrays = _draw(*shape), *_draw(2, shape[1])
        (x, *vectors), (y, *weights) = map(phi.asarray, arrays), map(torch.from_numpy, arrays)
        ours = {"out": phi.zeros(shape)} if into_target else {}
        theirs = {"out": torch.zeros(shape)} if into_target else {}
        yield (
            _name("softmax", shape),
            partial(phi.softmax, x, -1, **ours),
            partial(torch.softmax, y, -1, **theirs),
        )
        yield (
            _name("layer_norm", shape),
            partial(phi.layer_norm, x, *vectors, **ours),
            partial(torch.layer_norm, y, shape[1:], *weights),
        )


def _first(work: Work) -> Any:
    return work()[0]


def _images() -> Iterator[tuple[str, Work, Work]]:
    import torch

    import phiops as phi

    for shape in IMAGES:
        arrays = _draw(*shape), *np.abs(_draw(4, shape[1]))
        (x, *vectors), (y, *weights) = map(phi.asarray, arrays), map(torch.tensor, arrays)
        yield (
            _name("batch_norm", shape),
            partial(_first, partial(phi.batch_norm, x, *vectors)),
            partial(torch.nn.functional.batch_norm, y, *weights, training=True),
        )
        yield (
            _name("group_norm", shape),
            partial(phi.group_norm, x, *vectors[2:], groups=32),
            partial(torch.group_norm, y, 32, *weights[2:]),
        )


def _attention() -> Iterator[tuple[str, Work, Work]]:
    for shape in ATTENDED:
        for is_causal in (False, True):
            yield from _both_passes(shape, is_causal)


def _both_passes(shape: tuple[int, ...], is_causal: bool) -> Iterator[tuple[str, Work, Work]]:
    """The backward pass computes all three gradients, and that of the keys is checked."""
    import torch

    import phiops as phi

    arrays = _draw(4, *shape)
    *inputs, out_grad = map(phi.asarray, arrays)
    *operands, incoming = (torch.from_numpy(x).transpose(1, 2).contiguous() for x in arrays)
    flash = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu
    backward = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu_backward
    name = _name("causal" if is_causal else "full", shape)
    yield (
        f"forward, {name}",
        lambda: phi.scaled_dot_product_attention(*inputs, is_causal=is_causal),
        lambda: flash(*operands, 0.0, is_causal)[0].transpose(1, 2),
    )
    _, pullback = phi.vjp("scaled_dot_product_attention", *inputs, is_causal=is_causal)
    saved = flash(*operands, 0.0, is_causal)
    yield (
        f"backward, {name}",
        lambda: pullback(out_grad)[1],
        lambda: backward(incoming, *operands, *saved, 0.0, is_causal)[1].transpose(1, 2),
    )
