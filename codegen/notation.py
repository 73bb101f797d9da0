"""The model written back in the spec's own notation, for listings, comments and the reference."""

import json

from codegen.model import Argument, Constant, Enumerator, Op, Type


def constant(value: Constant) -> str:
    match value:
        case bool() | str():
            return json.dumps(value, ensure_ascii=False)
        case Enumerator(Type.PLACE, name):
            return f"{name}Place()"
        case Enumerator(kind, name):
            return f"{kind.value}::{name}"
        case tuple():
            return "{" + ", ".join(map(constant, value)) + "}"
    return repr(value)


def argument(arg: Argument) -> str:
    default = "" if arg.default is None else f" = {constant(arg.default)}"
    return f"{arg.type.value} {arg.name}{default}"


def signature(op: Op) -> str:
    outputs = ", ".join(f"{output.type.value}({output.name})" for output in op.outputs)
    return f"{op.name}({', '.join(map(argument, op.args))}) -> {outputs}"


def definition(op: Op) -> str:
    """The key that says how the op is computed, with its value."""
    for key, text in (("formula", op.formula), ("invoke", op.invoke), ("values", op.values)):
        if text is not None:
            return f"{key}: {' '.join(text.split())}"
    variants = op.kernel.variants if op.kernel else ()
    return "kernel: " + ", ".join(dict.fromkeys(variant.func for variant in variants))
