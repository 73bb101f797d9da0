"""Dense ops that memory bounds, against a plain copy's bandwidth and PyTorch."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

import phiops as phi
from benchmarks.gpu.peers import torch
from benchmarks.gpu.timing import Contender, from_phi, from_torch, race
from benchmarks.report import print_header, print_row
from benchmarks.timing import Array

SIDE = 8192  # Of the operands: in any dtype they are several times the size of the cache.
_EPSILON = {"float32": 2.0**-23, "float16": 2.0**-10, "bfloat16": 2.0**-7}


@dataclass(frozen=True)
class Case:
    """Each function takes the matrices x and y, and the row v."""

    name: str
    moved: float  # The least that is read and written, in matrices.
    on_phi: Callable[..., phi.Tensor]
    on_torch: Callable[..., Any]
    reference: Callable[..., Array]
    dtypes: tuple[str, ...] = ("float32",)
    by_rows: bool = True  # Whether rows of the result depend on the same rows of x and y alone.
    magnitude: float = 1  # Of the terms of a result.


def _softmax(x: Array) -> Array:
    return np.exp(x) / np.exp(x).sum(-1, keepdims=True)


def _pointwise() -> Iterator[Case]:
    every = tuple(_EPSILON)
    yield Case(
        "x + y", 3, lambda x, y, v: x + y, lambda x, y, v: x + y, lambda x, y, v: x + y, every
    )
    yield Case(
        "x + row", 2, lambda x, y, v: x + v, lambda x, y, v: x + v, lambda x, y, v: x + v, every
    )
    yield Case("x * 0.3", 2, *[lambda x, y, v: x * 0.3] * 3, every)
    for name, reference in (
        ("relu", lambda x: np.maximum(x, 0)),
        ("exp", np.exp),
        ("tanh", np.tanh),
        ("sigmoid", lambda x: 1 / (1 + np.exp(-x))),
    ):
        yield Case(
            name, 2,
            lambda x, y, v, name=name: getattr(phi, name)(x),
            lambda x, y, v, name=name: getattr(torch, name)(x),
            lambda x, y, v, reference=reference: reference(x),
            every,
        )  # fmt: skip


def _others() -> Iterator[Case]:
    both = ("float32", "bfloat16")
    yield Case(
        "cast to float32",
        3,
        lambda x, y, v: phi.cast(x, "float32"),
        lambda x, y, v: x.float(),
        lambda x, y, v: x,
        ("bfloat16",),
    )
    yield Case(
        "transposed copy",
        2,
        lambda x, y, v: phi.assign(phi.matrix_transpose(x)),
        lambda x, y, v: x.T.contiguous(),
        lambda x, y, v: x.T,
        both,
        by_rows=False,
    )
    yield Case(
        "concat",
        4,
        lambda x, y, v: phi.concat([x, y], 1),
        lambda x, y, v: torch.cat([x, y], 1),
        lambda x, y, v: np.hstack([x, y]),
    )
    yield Case(
        "sum",
        1,
        lambda x, y, v: phi.sum(x),
        lambda x, y, v: x.sum(),
        lambda x, y, v: x.sum(dtype="f8"),
        by_rows=False,
        magnitude=SIDE * 8,
    )
    yield Case(
        "sum of rows",
        1,
        lambda x, y, v: phi.sum(x, [1]),
        lambda x, y, v: x.sum(1),
        lambda x, y, v: x.sum(1),
        both,
        magnitude=SIDE**0.5,
    )
    yield Case(
        "sum of columns",
        1,
        lambda x, y, v: phi.sum(x, [0]),
        lambda x, y, v: x.sum(0),
        lambda x, y, v: x.sum(0, dtype="f8"),
        by_rows=False,
        magnitude=SIDE**0.5,
    )
    yield Case(
        "max of rows",
        1,
        lambda x, y, v: phi.max(x, [1]),
        lambda x, y, v: x.amax(1),
        lambda x, y, v: x.max(1),
    )
    for length in (128, SIDE):
        yield Case(
            f"softmax of {length}", 2,
            lambda x, y, v, n=length: phi.softmax(phi.reshape(x, [SIDE, -1, n])),
            lambda x, y, v, n=length: x.view(SIDE, -1, n).softmax(-1),
            lambda x, y, v, n=length: _softmax(x.reshape(len(x), -1, n)),
            both, magnitude=1 / length,
        )  # fmt: skip


def _time(
    case: Case, dtype: str, operands: list[phi.Tensor], on_host: list[Array]
) -> dict[str, float]:
    stride = 127 if case.by_rows else 1
    x, y, v = on_host
    expected = case.reference(*(a[::stride].astype("f8") if case.by_rows else a for a in (x, y)), v)
    contenders = {"phi": Contender(lambda: case.on_phi(*operands), from_phi)}
    if torch:
        theirs = [torch.from_numpy(a).cuda().to(getattr(torch, dtype)) for a in on_host]
        contenders["PyTorch"] = Contender(lambda: case.on_torch(*theirs), from_torch)
    allowed = 8 * _EPSILON[dtype] * (np.abs(expected) + case.magnitude)
    return race(contenders, expected, allowed, stride)


def run(*, pointwise: bool) -> None:
    cases = list(_pointwise() if pointwise else _others())
    columns = ["op", "dtype", "phi", "PyTorch", "speed-up", "GB/s", "of a copy's"]
    print_header(
        f"{'Pointwise' if pointwise else 'Other dense'} ops on {SIDE} x {SIDE} (microseconds)",
        columns,
    )
    for dtype in _EPSILON:
        if not any(dtype in case.dtypes for case in cases):
            continue
        shapes = ([SIDE, SIDE], [SIDE, SIDE], [SIDE])
        operands = [
            phi.uniform(shape, dtype, -3, 3, seed=1 + i, place="cuda")
            for i, shape in enumerate(shapes)
        ]
        on_host = [from_phi(operand) for operand in operands]
        size = SIDE * SIDE * (4 if dtype == "float32" else 2)
        # A contiguous copy is a cudaMemcpyAsync.
        copy = Contender(lambda x=operands[0]: phi.assign(x), from_phi)
        ceiling = 2 * size / race({"copy": copy}, on_host[0][::127], 0, 127)["copy"]
        print_row(["cudaMemcpy", dtype, "", "", "", f"{ceiling / 1e9:.0f}", ""])
        for case in (case for case in cases if dtype in case.dtypes):
            times = _time(case, dtype, operands, on_host)
            ours, theirs = times["phi"], times.get("PyTorch", np.nan)
            rate = case.moved * size / ours
            cells = [f"{ours * 1e6:.1f}", f"{theirs * 1e6:.1f}", f"{theirs / ours:.2f}"]
            print_row([case.name, dtype, *cells, f"{rate / 1e9:.0f}", f"{rate / ceiling:.0%}"])
