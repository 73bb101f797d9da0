"""Parses `kernel`, `infer_meta` and `dtypes`."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace

import yaml

from codegen import dtypes
from codegen.diagnostics import SpecError, quote, unknown
from codegen.model import BACKENDS, Enumerator, Format, InferMeta, Kernel, Literal, Param, Variant
from codegen.parse import constants
from codegen.parse.expression import Call, Name, parse_expression
from codegen.parse.fields import Fields, names, pairs, text, words
from codegen.parse.tokens import Tokens

_DEFAULT_KERNEL_DTYPES = ("float32", "float64")
_DEFAULT_KERNEL_BACKENDS = ("cpu",)

_FORMATS = {
    "dense": Format.DENSE,
    "sparse_coo": Format.COO,
    "sparse_csr": Format.CSR,
    "selected_rows": Format.COO,
}

# The words for a variant and a back end, or None where the spec leaves them to the default.
Choice = Callable[[str, str], tuple[str, ...] | None]


def read_infer_meta(fields: Fields, arg_names: tuple[str, ...]) -> InferMeta | None:
    if "infer_meta" not in fields:
        return None
    fields.expand("infer_meta")
    fields.require("infer_meta.func")
    return InferMeta(
        fields.parse("infer_meta.func", _function_name, ""),
        fields.read("infer_meta.param", lambda node: _params(node, arg_names), arg_names),
    )


def read_kernel(fields: Fields, arg_names: tuple[str, ...]) -> Kernel | None:
    if "kernel" not in fields:
        return None
    fields.expand("kernel")
    fields.require("kernel.func")
    variants = fields.read("kernel.func", _variants, ())
    funcs = [variant.func for variant in variants]
    dtypes_of = fields.read("dtypes", lambda node: _choice(node, funcs, _dtypes), _no_choice)
    backends_of = fields.read(
        "kernel.backends", lambda node: _choice(node, funcs, _backends), _no_choice
    )

    def with_dtypes(variant: Variant) -> Variant:
        backends = backends_of(variant.func, "") or _DEFAULT_KERNEL_BACKENDS
        chosen = {b: dtypes_of(variant.func, b) or _DEFAULT_KERNEL_DTYPES for b in backends}
        return replace(variant, dtypes=chosen)

    data_type, fixed_dtype = fields.read("kernel.data_type", _data_type, ((), None))
    return Kernel(
        variants=tuple(map(with_dtypes, variants)),
        params=fields.read("kernel.param", lambda node: _params(node, arg_names), arg_names),
        data_type=data_type,
        fixed_dtype=fixed_dtype,
        backend=fields.read("kernel.backend", names, ()),
        layout=fields.read("kernel.layout", names, ()),
    )


def read_formula_dtypes(fields: Fields) -> dict[str, tuple[str, ...]]:
    dtypes_of = fields.read("dtypes", lambda node: _choice(node, (), _dtypes), _no_choice)
    return {backend: dtypes_of("", backend) or dtypes.FLOATING for backend in BACKENDS}


def _function_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*(::[A-Za-z_]\w*)*", name, re.ASCII):
        raise SpecError(f"{quote(name)} is not the name of a C++ function")
    return name


def _params(node: yaml.Node, arg_names: Collection[str]) -> tuple[Param, ...]:
    def param(word: str) -> Param:
        parsed = parse_expression(word)
        if isinstance(parsed, Name) and (word in arg_names or word not in constants.NAMED):
            return word
        value = constants.evaluate(parsed)
        if not isinstance(value, int | float) or abs(value) >= 2**63:
            raise SpecError(f"{quote(word)} is neither an argument nor a number")
        return Literal(value)

    return tuple(map(param, words(node)))


def _variants(node: yaml.Node) -> tuple[Variant, ...]:
    """`name{dense, sparse_coo -> dense}, ...`, where Paddle often leaves a comma out or over."""
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    tokens = Tokens(" ".join(map(text, items)))

    def storage_format() -> Format:
        word = tokens.name("a format")
        if word not in _FORMATS:
            raise unknown("format", word, _FORMATS)
        return _FORMATS[word]

    variants: list[Variant] = []
    while not variants or not tokens.at_end():
        func = tokens.name("a kernel's name")
        inputs = outputs = None
        if tokens.accept("{"):
            inputs = tokens.items(storage_format, "->")
            outputs = tokens.items(storage_format, "}")
        variants.append(Variant(func, inputs, outputs, {}))
        tokens.accept(",")
    return tuple(variants)


def _data_type(node: yaml.Node) -> tuple[tuple[str, ...], str | None]:
    """The arguments that give the kernel's dtype, and the dtype to use if none does."""
    arguments = []
    fixed = None
    for word in words(node):
        match parse_expression(word):
            case Name(name) | Call("complex", (Name(name),)) if "::" not in name:
                arguments.append(name)
            case other:
                value = constants.evaluate(other)
                if not isinstance(value, Enumerator) or value.name.lower() not in dtypes.ALL:
                    raise SpecError(f"{quote(word)} is neither an argument nor a dtype")
                fixed = value.name.lower()
    return tuple(arguments), fixed


def _no_choice(_func: str, _backend: str) -> None:
    return None


def _choice(
    node: yaml.Node,
    funcs: Collection[str],
    leaf: Callable[[yaml.Node], tuple[str, ...]],
    backends: Collection[str] = BACKENDS,
) -> Choice:
    """A value given once, or under keys that name variants or back ends, in either order."""
    if not isinstance(node, yaml.MappingNode):
        value = leaf(node)
        return lambda _func, _backend: value
    if leaf is _backends:
        backends = ()
    branches = {}
    for key, child in pairs(node).items():
        if key in funcs:
            branches[key] = _choice(child, (), leaf, backends)
        elif key in backends:
            branches[key] = _choice(child, funcs, leaf, ())
        else:
            raise unknown("variant or back end", key, (*funcs, *backends))
    return lambda func, backend: branches.get(func, branches.get(backend, _no_choice))(
        func, backend
    )


def _dtypes(node: yaml.Node) -> tuple[str, ...]:
    meanings = {dtype: (dtype,) for dtype in dtypes.ALL} | dtypes.CLASSES
    return dtypes.ordered(
        dtype for word in _known_words(node, "dtype", meanings) for dtype in meanings[word]
    )


def _backends(node: yaml.Node) -> tuple[str, ...]:
    listed = _known_words(node, "back end", BACKENDS)
    return tuple(backend for backend in BACKENDS if backend in listed)


def _known_words(node: yaml.Node, what: str, known: Collection[str]) -> tuple[str, ...]:
    listed = words(node)
    if not listed:
        raise SpecError(f"expected at least one {what}")
    for word in listed:
        if word not in known:
            raise unknown(what, word, known)
    return listed
