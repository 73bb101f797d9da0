"""Parses spec files into ops."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import yaml

from codegen.diagnostics import Diagnostics
from codegen.model import Op, Type
from codegen.parse.document import RawEntry, read_entries
from codegen.parse.fields import Fields, boolean, names, pairs, text
from codegen.parse.kernel import read_formula_dtypes, read_infer_meta, read_kernel
from codegen.parse.signature import (
    parse_args,
    parse_forward,
    parse_name,
    parse_outputs,
    parse_pairs,
)

RUNTIME_SHAPE_KEY = "all_kernels_must_compute_runtime_shape"

_NAME_KEYS = ("op", "backward_op")
# Nothing else in an entry can be checked without these.
_SIGNATURE_KEYS = (*_NAME_KEYS, "args", "output", "optional", "intermediate")
# These serve Paddle's compiler only.
_IGNORED_KEYS = ("traits", "interfaces", "composite", "support_dygraph_mode", "spmd_rule")
KEYS = (
    *_NAME_KEYS,
    *("args", "output", "doc", "example", "optional", "intermediate", "inplace", "view"),
    *("formula", "invoke", "values", "same_as_dense", "dtypes", "private"),
    *("infer_meta", "kernel", "data_transform", RUNTIME_SHAPE_KEY),
    *("grad", "backward", "forward", "no_need_buffer"),
    *_IGNORED_KEYS,
)


@dataclass(frozen=True)
class Spec:
    ops: tuple[Op, ...]
    # The full names of entries with errors. A reference to one is no further error.
    unread: frozenset[str]


def parse_spec(path: str, diagnostics: Diagnostics, *, is_sparse: bool) -> Spec:
    ops = []
    unread: set[str] = set()
    for entry in read_entries(path, diagnostics, unread):
        if not isinstance(entry.node, yaml.MappingNode):
            diagnostics.report(entry.locate(entry.node), None, "an entry starts with '- op: NAME'")
            continue
        op = _parse_entry(entry, diagnostics, is_sparse=is_sparse)
        if op is None or op.faulty_keys:
            unread.add(_written_name(entry) or "")
        if op is not None:
            ops.append(op)
    _check_distinct(ops, diagnostics)
    return Spec(tuple(ops), frozenset(f"sparse.{name}" if is_sparse else name for name in unread))


def _check_distinct(ops: Iterable[Op], diagnostics: Diagnostics) -> None:
    firsts: dict[str, Op] = {}
    for op in ops:
        if (first := firsts.setdefault(op.name, op)) is not op:
            message = f"it is defined twice (first at {first.location})"
            diagnostics.report(op.location, op.name, message)


def _written_name(entry: RawEntry) -> str | None:
    for key, value in entry.node.value:
        if key.value in _NAME_KEYS and isinstance(value, yaml.ScalarNode):
            return str(value.value)
    return None


def _parse_entry(entry: RawEntry, diagnostics: Diagnostics, *, is_sparse: bool) -> Op | None:
    fields = Fields(entry, _written_name(entry), diagnostics)
    fields.add(entry.node, KEYS)
    fields.expand("data_transform")
    is_backward = "backward_op" in fields and "op" not in fields
    name_key = "backward_op" if is_backward else "op"
    if "backward_op" not in fields.faulty:
        fields.require(name_key)
    fields.require("args")
    fields.require("output")

    optional = fields.read("optional", names, ())
    args = tuple(
        replace(arg, type=Type.OPTIONAL_TENSOR)
        if arg.name in optional and arg.type is Type.TENSOR
        else arg
        for arg in fields.parse("args", parse_args, ())
    )
    arg_names = tuple(arg.name for arg in args)
    op = Op(
        name=fields.parse(name_key, parse_name, ""),
        is_sparse=is_sparse,
        is_backward=is_backward,
        is_private=fields.read("private", boolean, False),
        family=entry.family,
        location=entry.locate(entry.node),
        key_locations=fields.locations,
        args=args,
        outputs=fields.parse("output", parse_outputs, ()),
        doc=fields.read("doc", text, "").strip(),
        example=fields.read("example", text, "").rstrip(),
        infer_meta=read_infer_meta(fields, arg_names),
        kernel=read_kernel(fields, arg_names),
        formula=fields.read("formula", text, None),
        invoke=fields.read("invoke", text, None),
        values=fields.read("values", text, None),
        dtypes=read_formula_dtypes(fields) if "formula" in fields else {},
        optional=optional,
        intermediate=fields.read("intermediate", names, ()),
        inplace=fields.parse("inplace", parse_pairs, {}),
        view=fields.parse("view", parse_pairs, {}),
        skip_transform=fields.read("data_transform.skip_transform", names, ()),
        support_trans_dtype=fields.read("data_transform.support_trans_dtype", names, ()),
        kernels_compute_shape=fields.read(RUNTIME_SHAPE_KEY, boolean, False),
        same_as_dense=fields.read("same_as_dense", boolean, False),
        grad=fields.read("grad", _texts_by_name, {}),
        backward=fields.read("backward", names, ()),
        forward=fields.parse("forward", parse_forward, None),
        no_need_buffer=fields.read("no_need_buffer", names, ()),
    )
    faulty_keys = frozenset(key.partition(".")[0] for key in fields.faulty)
    return replace(op, faulty_keys=faulty_keys) if faulty_keys.isdisjoint(_SIGNATURE_KEYS) else None


def _texts_by_name(node: yaml.Node) -> dict[str, str]:
    return {name: text(value) for name, value in pairs(node).items()}
