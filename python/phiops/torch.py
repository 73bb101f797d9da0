"""phi's ops as differentiable functions of PyTorch's tensors. Only this module needs PyTorch."""

import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch.autograd.forward_ad import unpack_dual

from phiops import _by_name, _core, _functions
from phiops._core import Error, Tensor
from phiops._torch_resources import resources_for
from phiops._torch_tensors import Exchange

__all__ = ["Ragged", "op"]


class Ragged(NamedTuple):
    """A tensor whose rows are grouped into sequences, as an argument or a result."""

    values: torch.Tensor
    lod: Sequence[Sequence[int]]


@functools.cache
def op(name: str, /) -> Callable[..., Any]:
    """The registered op `name`, such as "sparse.matmul" or "my_ops.swish_beta".

    It takes what the op's function in `phiops` takes, and PyTorch's tensors, dtypes and devices.
    It returns PyTorch's tensors, and autograd follows it.
    """
    return _Op(name)


class _Op:
    def __init__(self, name: str) -> None:
        self.schema = _by_name.schema(name)
        self.function = _core.function(name, False)
        self.args = {_functions.identifier(arg.name): arg for arg in self.schema.args}
        tensor_names = [name for name, arg in self.args.items() if arg.is_tensor]
        # Where the pullback gives each tensor argument's gradient.
        self.grad_positions = {name: i for i, name in enumerate(tensor_names)}
        # By output, the argument that it is written into.
        self.updates = {
            i: _functions.identifier(output.inplace_argument)
            for i, output in enumerate(self.schema.outputs)
            if output.inplace_argument and name.endswith("_")
        }
        self.__doc__ = self.schema.doc

    def __repr__(self) -> str:
        return f"<op {self.schema.name} for PyTorch>"

    def __reduce__(self) -> tuple[object, ...]:
        return op, (self.schema.name,)

    def __call__(self, /, *args: object, **kwargs: object) -> Any:
        given = dict(zip(self.args, args, strict=False)) | kwargs
        if len(given) < len(args) + len(kwargs) or not self.args.keys() >= kwargs.keys():
            raise TypeError(
                f"{self.schema.name}: takes ({', '.join(self.args)}), and was given {len(args)} "
                f"positional arguments and the keywords {list(kwargs)}"
            )
        call = _Call(self, given)
        tracked = [x.tensor for x in call.tracked]
        return call.returned(_Differentiated.apply(call, *tracked) if tracked else call.run())


class _Input(NamedTuple):
    tensor: torch.Tensor
    name: str
    item: int | None  # Of a list.
    lod: Sequence[Sequence[int]] | None


# For each output, where its tensor or its tensors are among all the results. None if it has none.
_Places = list[int | range | None]


def _arranged(items: Sequence[Any], places: _Places) -> list[Any]:
    return [
        [items[i] for i in at] if isinstance(at, range) else None if at is None else items[at]
        for at in places
    ]


class _Call:
    """PyTorch's autograd knows flat tuples of tensors. This takes a call to those, and back."""

    def __init__(self, op: _Op, given: dict[str, Any]) -> None:
        self.op, self.given = op, given
        self.inputs: list[_Input] = []
        self.arguments = {name: self._take(name, value) for name, value in given.items()}
        is_tracking = torch.is_grad_enabled()
        self.tracked = [x for x in self.inputs if is_tracking and x.tensor.requires_grad]
        self.targets = [self._target(x) for x in self.inputs if x.name in op.updates.values()]
        self.results: list[Tensor] = []
        self.places: _Places = []
        self.pullback: _core.Pullback | None = None
        self.kept: list[torch.Tensor] = []  # Those whose memory the pullback reads.

    def run(self) -> tuple[torch.Tensor, ...]:
        tensors, exchange = [x.tensor for x in self.inputs], Exchange()
        with resources_for(tensors):
            borrowed = [self._borrow(x, exchange) for x in self.inputs]
            if self.tracked:
                wanted = [x.name for x in self.tracked]
                result, self.pullback = _core.vjp(self.op.schema.name, (), self.arguments, wanted)
            else:
                result = self.op.function(**self.arguments)
            self._flatten(result if len(self.op.schema.outputs) > 1 else [result])
            outputs = [exchange.to_torch(x) for x in self.results]
        for target in self.targets:
            torch.autograd.graph.increment_version(target)
        if self.pullback is not None:
            pairs = zip(tensors + outputs, borrowed + self.results, strict=True)
            self.kept = [theirs for theirs, ours in pairs if self.pullback.keeps(ours)]
        return tuple(outputs)

    def returned(self, outputs: Sequence[torch.Tensor]) -> Any:
        pairs = zip(outputs, (x.lod for x in self.results), strict=True)
        returned = _arranged([Ragged(x, lod) if lod else x for x, lod in pairs], self.places)
        for position, name in self.op.updates.items():
            returned[position] = self.given.get(name)
        return returned[0] if len(returned) == 1 else tuple(returned)

    def _take(self, name: str, value: Any, item: int | None = None) -> Any:
        """Notes PyTorch's tensors, which `_borrow` then replaces, and converts its other types."""
        if isinstance(value, torch.dtype | torch.device):
            return str(value).removeprefix("torch.")
        if isinstance(value, torch.Tensor | Ragged):
            tensor, lod = value if isinstance(value, Ragged) else (value, None)
            if name in self.op.grad_positions:
                self.inputs.append(_Input(tensor, name, item, lod))
            elif tensor.requires_grad and torch.is_grad_enabled():
                raise TypeError(
                    f"{self._subject(name)} is an attribute, so it can have no gradient"
                )
        elif (
            item is None
            and isinstance(value, list | tuple)
            and "Tensor[" in self.op.args[name].type
        ):
            return [self._take(name, one, i) for i, one in enumerate(value)]
        return value

    def _target(self, x: _Input) -> torch.Tensor:
        tensor, subject = x.tensor, f"{self._subject(x.name)} is updated in place"
        if tensor.requires_grad and torch.is_grad_enabled():
            raise Error(f"{subject} and requires a gradient; call the op under torch.no_grad()")
        if tensor.layout is not torch.strided or tensor.is_conj() or tensor.is_neg():
            raise Error(f"{subject}, so it must be dense, and not lazily conjugated or negated")
        return tensor

    def _borrow(self, x: _Input, exchange: Exchange) -> Tensor:
        if x.tensor.layout is torch.strided and unpack_dual(x.tensor).tangent is not None:
            raise Error(f"{self._subject(x.name)} has a tangent, and phi has no forward mode")
        borrowed = exchange.to_phi(x.tensor, self._subject(x.name))
        if x.lod is not None:
            borrowed = borrowed.with_lod(x.lod)
        if x.item is None:
            self.arguments[x.name] = borrowed
        else:
            self.arguments[x.name][x.item] = borrowed
        return borrowed

    def _flatten(self, outputs: Sequence[Any]) -> None:
        for position, output in enumerate(outputs):
            first = len(self.results)
            if output is None or position in self.op.updates:
                self.places.append(None)
            elif isinstance(output, list):
                self.places.append(range(first, first + len(output)))
                self.results += output
            else:
                self.places.append(first)
                self.results.append(output)

    def _subject(self, name: str) -> str:
        return f"{self.op.schema.name}: {name}"


class _Differentiated(torch.autograd.Function):
    # The context must not hold the call, whose tensors would then live as long as the graph.
    @staticmethod
    def forward(context: Any, call: _Call, *_tracked: torch.Tensor) -> tuple[torch.Tensor, ...]:
        outputs = call.run()
        context.set_materialize_grads(False)
        context.save_for_backward(*call.kept)
        if not any(call.op.args[x.name].has_grad for x in call.tracked):
            context.mark_non_differentiable(*outputs)
        context.op_name, context.pullback = call.op.schema.name, call.pullback
        context.output_places = call.places
        context.input_places = [(call.op.grad_positions[x.name], x.item) for x in call.tracked]
        return outputs

    @staticmethod
    def backward(context: Any, *grads: torch.Tensor | None) -> tuple[torch.Tensor | None, ...]:
        if torch.is_grad_enabled():
            raise Error(
                f"{context.op_name}: phi has no gradients of gradients; create_graph must be off"
            )
        # Raises if one was changed in place, or if an earlier pass has freed them.
        _ = context.saved_tensors
        exchange, subject = Exchange(), f"{context.op_name}: a gradient"
        with resources_for(grads):
            borrowed = [None if x is None else exchange.to_phi(x, subject) for x in grads]
            made = context.pullback(*_arranged(borrowed, context.output_places))
            chosen = [
                made[i] if item is None else made[i][item] for i, item in context.input_places
            ]
            input_grads = [None if x is None else exchange.to_unshared(x) for x in chosen]
        if not torch._C._autograd._get_current_graph_task_keep_graph():
            context.pullback = None
        return None, *input_grads
