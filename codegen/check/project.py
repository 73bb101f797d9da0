"""Checks the specs of one project together."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from codegen.check.catalog import Catalog
from codegen.check.definitions import Definitions
from codegen.check.formula import check_formula_dtypes, check_formula_signature
from codegen.check.keys import key_problems
from codegen.check.parts import Parts
from codegen.check.steps import Formula
from codegen.check.terms import OpCall, Term
from codegen.check.written import Written, check_written
from codegen.diagnostics import Diagnostics, SpecError, quote, within
from codegen.gradient.flow import Flow
from codegen.gradient.gradient_op import Gradient, build_gradient
from codegen.model import Op
from codegen.parse.entry import Spec

LIBRARY_NAMESPACE = "phi"

Implementation = Formula | Term | Written


@dataclass(frozen=True)
class Project:
    namespace: str
    catalog: Catalog
    ops: Mapping[Op, Implementation]  # In the order of the specs.
    definitions: Definitions | None
    parts: Parts
    gradients: Mapping[Op, Gradient]
    left_out: frozenset[Op] = frozenset()  # Of a trimmed build: ops and gradient ops.

    def keeps(self, op: Op) -> bool:
        return op not in self.left_out

    def namespace_of(self, op: Op) -> tuple[str, ...]:
        is_own = self.catalog.is_own(op.derived_from or op)
        return _namespace(self.namespace if is_own else LIBRARY_NAMESPACE, op)

    @property
    def folder(self) -> str:
        """Of the generated files."""
        return self.namespace.replace("::", "/")

    @property
    def registry_prefix(self) -> str:
        return self.namespace.removeprefix(f"{LIBRARY_NAMESPACE}::").replace("::", ".")

    def registered_name(self, op: Op) -> str:
        forward = op.derived_from
        name = f"{forward.full_name.removesuffix('_')}_grad" if forward else op.full_name
        return name if self.namespace == LIBRARY_NAMESPACE else f"{self.registry_prefix}.{name}"

    def sparse_namesake(self, op: Op) -> Op | None:
        return None if op.is_sparse else self.catalog.own.get(f"sparse.{op.name}")


def check_project(
    namespace: str,
    specs: Sequence[Spec],
    library: Sequence[Spec],
    definitions: Definitions | None,
    diagnostics: Diagnostics,
) -> Project:
    """`library` holds phi's specs, unless `specs` are they. The result is whole only if no error
    was reported."""
    ops = [op for spec in specs for op in spec.ops]
    unread = [name for spec in specs for name in spec.unread]
    catalog = Catalog(ops, (op for spec in library for op in spec.ops), unread)
    parts = Parts(catalog)
    checked: dict[Op, Implementation] = {}
    _check_function_names(ops, diagnostics)
    for op in ops:
        for key, message in key_problems(op, namespace):
            diagnostics.report(op.at(key), op.name, message)
        if op.same_as_dense:
            with diagnostics.attempt(op.at("same_as_dense"), op.name):
                _check_same_as_dense(op, catalog, namespace)
        if op.kernel is not None:
            scope = _namespace(namespace, op)
            if op.faulty_keys.isdisjoint(("kernel", "infer_meta")):
                checked[op] = check_written(op, op.kernel, scope, definitions, diagnostics)
        elif op.formula is not None:
            with diagnostics.attempt(op.at("args"), op.name):
                check_formula_signature(op)
            with diagnostics.attempt(op.at("formula"), op.name):
                with within("formula"):
                    checked[op] = formula = parts.formulas.lower(op)
                check_formula_dtypes(op, formula)
        else:
            key = "invoke" if op.invoke is not None else "values"
            with diagnostics.attempt(op.at(key), op.name), within(key):
                if body := parts.body(op):
                    checked[op] = body
    _check_no_cycle(checked, diagnostics)
    gradients = _build_gradients(checked, parts, diagnostics)
    return Project(namespace, catalog, checked, definitions, parts, gradients)


def _build_gradients(
    ops: Iterable[Op], parts: Parts, diagnostics: Diagnostics
) -> dict[Op, Gradient]:
    flow = Flow(parts)
    gradients = {}
    for op in sorted(ops, key=lambda op: not (op.grad or op.backward)):
        key = next((key for key in ("grad", "backward") if key in op.key_locations), None)
        if key is None and diagnostics:
            continue  # A derived gradient rests on other entries, and would repeat their errors.
        if op.faulty_keys or not set(op.grad) <= {arg.name for arg in op.tensors}:
            continue
        with diagnostics.attempt(op.at(key or "formula"), op.name):
            if gradient := build_gradient(op, parts, flow):
                gradients[op] = gradient
    return gradients


def _namespace(root: str, op: Op) -> tuple[str, ...]:
    parts = root.split("::")
    return (*parts, "sparse") if op.is_sparse else tuple(parts)


def _function_names(op: Op) -> Iterator[str]:
    yield op.full_name
    if not op.is_inplace_only:
        yield f"{op.full_name}_out"
        if op.inplace:
            yield f"{op.full_name}_"
        if op.intermediate:
            yield f"{op.full_name}_intermediate"


def _check_function_names(ops: Sequence[Op], diagnostics: Diagnostics) -> None:
    owners: dict[str, Op] = {}
    for op in ops:
        for name in _function_names(op):
            first = owners.setdefault(name, op)
            if first is op:
                continue
            problem = (
                "it is defined twice"
                if first.name == op.name
                else f"it and {quote(first.name)} both give a function {quote(name)}"
            )
            diagnostics.report(op.location, op.name, f"{problem} (first at {first.location})")
            break


def _check_same_as_dense(op: Op, catalog: Catalog, namespace: str) -> None:
    # Without a namespace, specs are checked on their own, and may be phi's.
    dense = catalog.own.get(op.name) if namespace else catalog.find(op.name, op)
    if dense is None and catalog.is_unread(op.name):
        return
    if not op.is_sparse or dense is None:
        raise SpecError("'same_as_dense' is for a sparse op that has a dense op of the same name")

    def types(entry: Op) -> tuple[list[object], list[object]]:
        return [arg.type for arg in entry.args], [output.type for output in entry.outputs]

    if types(op) != types(dense):
        raise SpecError("'same_as_dense' needs the argument and output types of the dense op")


def _check_no_cycle(checked: Mapping[Op, Implementation], diagnostics: Diagnostics) -> None:
    callees = {
        op: [term.op for term in body.walk() if isinstance(term, OpCall)]
        for op, body in checked.items()
        if isinstance(body, Term)
    }
    while cycle := _find_cycle(callees):
        chain = " -> ".join(op.full_name for op in cycle)
        diagnostics.report(
            cycle[0].at("invoke"), cycle[0].name, f"the ops call each other: {chain}"
        )
        del callees[cycle[0]]


def _find_cycle(callees: Mapping[Op, Sequence[Op]]) -> list[Op]:
    try:
        TopologicalSorter(callees).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []
