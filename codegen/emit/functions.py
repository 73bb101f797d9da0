"""An op's public functions: the plain form, `_out`, and the in-place form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from codegen.check.project import Project
from codegen.emit import cpp
from codegen.model import Op, Output, Type


@dataclass(frozen=True)
class Function:
    declaration: str | None  # None for a function that only its own file calls.
    head: str  # Of the definition.
    body: Sequence[str]


def definition_namespace(op: Op) -> str:
    """Where an op's `OpDef` is, relative to the op's own namespace."""
    return f"op_defs::{op.name}"


def qualified_definition(op: Op, project: Project) -> str:
    return "::".join((*project.namespace_of(op), definition_namespace(op)))


def local_function(op: Op) -> Function:
    plain = _plain(op)
    return Function(None, f"[[maybe_unused]] static {plain.head}", plain.body)


def public_functions(op: Op) -> list[Function]:
    if op.derived_from is not None:
        return [_plain(op)] if op.name.islower() and not op.derived_from.is_private else []
    if op.is_private:
        return [local_function(op)]
    if op.is_inplace_only:
        return [_inplace(op, op.name)]
    functions = [_plain(op), _out(op)]
    if (overloaded := op.name.removesuffix("_with_numbers")) != op.name:
        functions += [_plain(op, overloaded), _out(op, overloaded)]
    if op.intermediate:
        functions.append(_plain(replace(op, intermediate=()), f"{op.name}_intermediate"))
    return [*functions, _inplace(op, f"{op.name}_")] if op.inplace else functions


def _local(op: Op, output: Output) -> str:
    taken = {cpp.variable(arg.name) for arg in op.args}
    taken.update(cpp.variable(other.name) for other in op.outputs if other is not output)
    name = cpp.variable(output.name)
    return name if name not in taken else f"Result{op.outputs.index(output)}"


def _parameters(op: Op, changed: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """With defaults, as far as C++ allows them, and without."""
    declared: list[str] = []
    defined: list[str] = []
    trailing = True
    for arg in reversed(op.args):
        default = None if arg.default is None else cpp.constant(arg.default)
        if arg.name in op.optional and arg.name not in changed:
            default = "std::nullopt" if arg.type is Type.OPTIONAL_TENSOR else "{}"
        trailing = trailing and default is not None
        kind = (
            cpp.type_name(arg.type) + "&" if arg.name in changed else cpp.parameter_type(arg.type)
        )
        defined.insert(0, f"{kind} {cpp.variable(arg.name)}")
        declared.insert(0, defined[0] + (f" = {default}" if trailing else ""))
    return declared, defined


def _function(
    result: str, name: str, parameters: tuple[list[str], list[str]], body: list[str]
) -> Function:
    declared, defined = parameters
    opening = f"{result} {name}("
    declaration = cpp.wrap(f"PHI_API {opening}", declared, ");")
    return Function(declaration, cpp.wrap(opening, defined, ") {"), body)


def _call(op: Op, destinations: Mapping[str, str]) -> list[str]:
    """Runs the op. Outputs without a destination go to new local variables."""
    fresh = [output for output in op.outputs if output.name not in destinations]
    arguments = ", ".join(f"&{cpp.variable(arg.name)}" for arg in op.args)
    outputs = ", ".join(destinations.get(out.name, f"&{_local(op, out)}") for out in op.outputs)
    parts = [f"{definition_namespace(op)}::kDef", f"{{{arguments}}}", f"{{{outputs}}}"]
    return [
        *(f"{cpp.type_name(output.type)} {_local(op, output)};" for output in fresh),
        cpp.wrap("phi::detail::Call(", parts, ");", indent=2),
    ]


def _into(variable: str, name: str) -> str:
    return f"phi::detail::Output::Into({variable}, {cpp.string(name)})"


def _returning(results: Sequence[tuple[str, str]]) -> tuple[str, str]:
    """The return type and statement for (type, variable) pairs."""
    if len(results) == 1:
        return results[0][0], f"return {results[0][1]};"
    kinds, variables = zip(*results, strict=True)
    return f"std::tuple<{', '.join(kinds)}>", f"return {{{', '.join(variables)}}};"


def _plain(op: Op, name: str = "") -> Function:
    kind, statement = _returning([(cpp.type_name(o.type), _local(op, o)) for o in op.returned])
    return _function(kind, name or op.name, _parameters(op, {}), [*_call(op, {}), statement])


def _out(op: Op, name: str = "") -> Function:
    results = [(cpp.type_name(o.type) + "&", _local(op, o)) for o in op.returned]
    targets = [f"{kind} {variable}" for kind, variable in results]
    declared, defined = _parameters(op, {})
    call = _call(op, {o.name: _into(_local(op, o), o.name) for o in op.returned})
    kind, statement = _returning(results)
    parameters = (targets + declared, targets + defined)
    return _function(kind, f"{name or op.name}_out", parameters, [*call, statement])


def _inplace(op: Op, name: str) -> Function:
    sources = {output: source for source, output in op.inplace.items()}
    destinations = {}
    results = []
    for output in op.outputs:
        arg = op.arg(sources.get(output.name, ""))
        kind, variable = cpp.type_name(output.type), _local(op, output)
        if arg is not None:
            kind, variable = cpp.type_name(arg.type) + "&", cpp.variable(arg.name)
            # A view has nothing to write: the handle is rebound to it.
            is_view = op.view.get(arg.name) == output.name
            destinations[output.name] = f"&{variable}" if is_view else _into(variable, arg.name)
        if output in op.returned:
            results.append((kind, variable))
    kind, statement = _returning(results)
    return _function(kind, name, _parameters(op, op.inplace), [*_call(op, destinations), statement])
