"""Connects an op to the `backward_op` that its `backward` key names."""

from collections.abc import Mapping

from codegen.check.catalog import Catalog
from codegen.diagnostics import SpecError, counted, quote, suggestion
from codegen.model import Op


def backward_op(op: Op, catalog: Catalog) -> Op:
    name = f"sparse.{op.backward[0]}" if op.is_sparse else op.backward[0]
    found = catalog.require(name, op)
    if not found.is_backward:
        raise SpecError(f"{quote(found.name)} must be a 'backward_op' entry")
    return found


def forward_names(op: Op, backward: Op) -> dict[str, str]:
    """The op's arguments and outputs, by the names that the backward op knows them by."""
    own = [*(arg.name for arg in op.args), *(output.name for output in op.outputs)]
    forward = backward.forward
    if forward is None:
        return dict(zip(own, own, strict=True))
    if (len(forward.args), len(forward.outputs)) != (len(op.args), len(op.outputs)):
        raise SpecError(
            f"the 'forward' of {quote(backward.name)} must have "
            f"{counted(len(op.args), 'argument')} and {counted(len(op.outputs), 'output')}"
        )
    theirs = [*(arg.name for arg in forward.args), *(output.name for output in forward.outputs)]
    return dict(zip(theirs, own, strict=True))


def gradient_names(names: Mapping[str, str]) -> dict[str, str]:
    """The same for their gradients, which Paddle spells in two ways."""
    return {
        spelling: own
        for name, own in names.items()
        for spelling in (f"{name}_grad", f"grad_{name}")
    }


def backward_outputs(op: Op, catalog: Catalog) -> dict[str, str]:
    """For each output of the backward op, the input whose gradient it is."""
    backward = backward_op(op, catalog)
    tensors = {arg.name for arg in op.tensors}
    inputs = {name: own for name, own in forward_names(op, backward).items() if own in tensors}
    known = gradient_names(inputs)
    for output in backward.returned:
        if output.name not in known:
            raise SpecError(
                f"the output {quote(output.name)} of {quote(backward.name)} is not the gradient of "
                "an input",
                suggestion(output.name, known),
            )
    return {output.name: known[output.name] for output in backward.returned}
