"""Ops by name: their schemas, their outputs' metadata, and their gradients."""

from collections.abc import Collection
from typing import Any, NamedTuple

from phiops import _core


class ArgumentSchema(NamedTuple):
    name: str
    type: str  # "Tensor", "Tensor?" if optional, "int64_t[]" and so on.
    default: Any
    is_optional: bool  # It may be left out.
    has_grad: bool

    @property
    def is_tensor(self) -> bool:
        return self.type.startswith("Tensor")


class OutputSchema(NamedTuple):
    name: str
    is_list: bool
    is_optional: bool
    inplace_argument: str | None  # What the in-place form writes it into.


class Schema(NamedTuple):
    name: str
    doc: str
    args: tuple[ArgumentSchema, ...]
    outputs: tuple[OutputSchema, ...]
    backends: frozenset[str]  # As the spec declares them, whether or not this build has them.
    has_grad: bool


def schema(name: str) -> Schema:
    """What the spec says of the op `name`."""
    doc, args, outputs, backends, has_grad = _core.describe(name)
    return Schema(
        name,
        doc,
        tuple(map(ArgumentSchema._make, args)),
        tuple(map(OutputSchema._make, outputs)),
        frozenset(backends),
        has_grad,
    )


def infer(name: str, /, *args: object, **attributes: object) -> Any:
    """What the op would return, as placeholders, without running a kernel.

    The inputs may be placeholders too. A size that only the data can tell is None.
    """
    return _core.infer(name, args, attributes)


def vjp(
    name: str, /, *args: object, wanted: Collection[str] | None = None, **attributes: object
) -> tuple[Any, _core.Pullback]:
    """Runs the op, and returns what it returns together with its pullback.

    `wanted` names the arguments whose gradients will be needed; by default, all. The pullback keeps
    alive only the tensors that those gradients read.
    """
    return _core.vjp(name, args, attributes, wanted)
