"""Checks that an entry's keys go together, and that the names in them are declared."""

import re
from collections.abc import Collection, Iterable, Iterator

from codegen.diagnostics import quote, suggestion
from codegen.model import Op, Type
from codegen.parse.entry import RUNTIME_SHAPE_KEY
from codegen.reserved import is_reserved

_IMPLEMENTATIONS = ("formula", "invoke", "values", "kernel")
_NEEDS = {
    "dtypes": ("formula", "kernel"),
    "infer_meta": ("kernel",),
    "data_transform": ("kernel",),
    "intermediate": ("kernel",),
    RUNTIME_SHAPE_KEY: ("kernel",),
    "view": ("kernel", "invoke"),
    "kernel": ("infer_meta",),
}

# The key at fault, and what is wrong.
Problem = tuple[str, str]


def key_problems(op: Op, namespace: str) -> Iterator[Problem]:
    yield from _name_problems(op, namespace)
    if not op.faulty_keys:
        yield from _combination_problems(op)
    yield from _undeclared_names(op)
    yield from _alias_problems(op)


def _name_problems(op: Op, namespace: str) -> Iterator[Problem]:
    if not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*_?", op.name):
        yield "op", "an op's name is in lower case, with single underscores between its words"
    elif is_reserved(op.name) or op.name == namespace:
        yield "op", "C++ or phi reserves this name; choose another"
    if op.is_inplace_only and not op.inplace and "inplace" not in op.faulty_keys:
        yield "op", "a name that ends in '_' is for an op that works in place; add 'inplace'"


def _combination_problems(op: Op) -> Iterator[Problem]:
    keys = op.key_locations
    given = [key for key in _IMPLEMENTATIONS if key in keys]
    if not given:
        yield "op", "it needs one of 'formula', 'invoke', 'values' and 'kernel'"
        return
    for key in given[1:]:
        yield key, f"{quote(given[0])} and {quote(key)} exclude each other"
    for key, companions in _NEEDS.items():
        if key in keys and not any(companion in keys for companion in companions):
            yield key, f"{quote(key)} needs " + " or ".join(map(quote, companions))
    if "op" in keys and "backward_op" in keys:
        yield "backward_op", "an entry is an 'op' or a 'backward_op', not both"
    if not op.returned:
        yield "intermediate", "at least one output must not be intermediate"
    if op.kernels_compute_shape and any(out.type is Type.TENSOR_LIST for out in op.outputs):
        yield RUNTIME_SHAPE_KEY, "only InferMeta can give a Tensor[] output its length"


def _undeclared_names(op: Op) -> Iterator[Problem]:
    args = [arg.name for arg in op.args]
    tensors = [arg.name for arg in op.tensors]
    outputs = [output.name for output in op.outputs]

    def of_type(kind: Type) -> list[str]:
        return tensors + [arg.name for arg in op.args if arg.type is kind]

    uses: list[tuple[str, Iterable[object], Collection[str], str]] = [
        ("optional", op.optional, tensors + outputs, "a tensor of the op"),
        ("intermediate", op.intermediate, outputs, "an output"),
        ("inplace", op.inplace, tensors, "a tensor argument"),
        ("inplace", op.inplace.values(), outputs, "an output"),
        ("view", op.view, tensors, "a tensor argument"),
        ("view", op.view.values(), outputs, "an output"),
        ("no_need_buffer", op.no_need_buffer, tensors, "a tensor argument"),
        ("grad", op.grad, tensors, "a tensor argument"),
        ("data_transform.skip_transform", op.skip_transform, tensors, "a tensor argument"),
        (
            "data_transform.support_trans_dtype",
            op.support_trans_dtype,
            tensors,
            "a tensor argument",
        ),
    ]
    if op.infer_meta:
        uses.append(("infer_meta.param", op.infer_meta.params, args, "an argument"))
    if kernel := op.kernel:
        uses += [
            ("kernel.param", kernel.params, args, "an argument"),
            ("kernel.data_type", kernel.data_type, of_type(Type.DATA_TYPE), "a tensor or DataType"),
            ("kernel.backend", kernel.backend, of_type(Type.PLACE), "a tensor or Place"),
            ("kernel.layout", kernel.layout, of_type(Type.DATA_LAYOUT), "a tensor or DataLayout"),
        ]
    for key, used, declared, what in uses:
        for name in used:
            if isinstance(name, str) and name not in declared:
                yield key, f"{quote(name)} in {key} is not {what}{suggestion(name, declared)}"


def _alias_problems(op: Op) -> Iterator[Problem]:
    output_types = {output.name: output.type for output in op.outputs}
    for source, target in op.inplace.items():
        arg = op.arg(source)
        if arg is None or target not in output_types:
            continue
        if (arg.type is Type.TENSOR_LIST) != (output_types[target] is Type.TENSOR_LIST):
            yield "inplace", f"{quote(source)} and {quote(target)} must both be lists, or neither"
        if arg.type is Type.OPTIONAL_TENSOR and source in op.view:
            yield "inplace", f"{quote(source)} is optional, so it cannot be rebound to a view"
    if len(set(op.inplace.values())) != len(op.inplace):
        yield "inplace", "an output can be written into only one input"
