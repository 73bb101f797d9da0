"""A trimmed build of phi: the ops that were asked for, those that they call, and their sources."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from codegen.check.definitions import ANONYMOUS, namespace_statements, read_code
from codegen.check.project import Project
from codegen.check.terms import OpCall, Term
from codegen.check.written import Written
from codegen.diagnostics import unknown
from codegen.model import Op

# What phi's own code calls: to read files, to make and look into sparse tensors, and to fit and
# add up gradients.
_ALWAYS = ["cast"]
_WITH_SPARSE = [
    *("concat", "reshape", "sparse.sparse_coo_tensor", "sparse.sparse_csr_tensor"),
    *("sparse.to_sparse_coo", "sparse.to_sparse_csr", "sparse.to_dense", "sparse.coalesce"),
    *("sparse.values", "sparse.with_values", "sparse.indices", "sparse.crows", "sparse.cols"),
]
_WITH_GRADIENTS = ["add", "multiply", "expand", "expand_as", "reduce_as", "full_like", "zeros_like"]
_WITH_SPARSE_GRADIENTS = ["zeros", "sparse.add", "sparse.full_like", "sparse.mask_as"]

_INCLUDE = re.compile(r'^#include "(phi/(?:kernels|infermeta)/[^"]+)"', re.MULTILINE)
_DEFINED = re.compile(r"(\w+)(?:<[^()]*>)?\s*\(")
_INSTANCE = re.compile(r"\btemplate (?:class|struct) (\w+)<")
_FORMULA = re.compile(r"\bop_defs::(\w+)::\w*Definition\b")
# Its files convert inputs with kernels' functions.
_CALL_PATH = "phi/api"


def trim(
    project: Project, names: Sequence[str], sources: Sequence[str], *, with_cuda: bool
) -> tuple[Project, list[str]]:
    """The project without the ops that `names` do not need, and the sources that it can skip."""
    everything = [*project.ops, *(gradient.op for gradient in project.gradients.values())]
    by_name: dict[str, list[Op]] = {}
    for op in everything:
        by_name.setdefault(project.registered_name(op), []).append(op)
    for name in names:
        if name not in by_name:
            raise unknown("op", name, by_name)

    built = [path for path in sources if with_cuda or "/gpu/" not in path]
    kept: set[Op] = set()
    wanted = [*names, *_ALWAYS]
    while pending := [op for name in wanted for op in by_name[name] if op not in kept]:
        while pending:
            if (op := pending.pop()) not in kept:
                kept.add(op)
                pending += _needs(op, project)
        needed = _needed_files(_kernel_files(kept, project), built)
        formulas = (name for path in needed for name in _FORMULA.findall(_code(path)))
        wanted = [*_called_by_phi(kept), *formulas]
    trimmed = replace(project, left_out=frozenset(everything) - kept)
    return trimmed, [path for path in sources if path not in needed]


def _called_by_phi(kept: set[Op]) -> Iterator[str]:
    has_sparse = any(op.is_sparse for op in kept)
    has_gradient = any(op.derived_from for op in kept)
    yield from _WITH_SPARSE if has_sparse else ()
    yield from _WITH_GRADIENTS if has_gradient else ()
    yield from _WITH_SPARSE_GRADIENTS if has_sparse and has_gradient else ()


def _callees(terms: Iterable[object]) -> list[Op]:
    parts = (part for term in terms if isinstance(term, Term) for part in term.walk())
    return [part.op for part in parts if isinstance(part, OpCall) and not part.op.derived_from]


def _needs(op: Op, project: Project) -> list[Op]:
    forward = op.derived_from
    if forward is None:
        return _callees([project.ops[op]])
    gradient = project.gradients[forward]
    if gradient.backward:
        return [forward, gradient.backward.op, *_callees(gradient.all_terms())]
    if gradient.terms:
        return [forward, *_callees(gradient.all_terms())]
    parts = (project.gradients.get(part) for part in _needs(forward, project))
    return [forward, *(part.op for part in parts if part)]


def _kernel_files(kept: set[Op], project: Project) -> Iterator[str]:
    for op in kept:
        if isinstance(written := project.ops.get(op), Written):
            if written.infer_meta:
                yield written.infer_meta.file
            for variant in written.variants:
                yield from (definition.file for definition in variant.definitions.values())


def _needed_files(kernel_files: Iterable[str], sources: Sequence[str]) -> set[str]:
    """A source is needed if it defines what a needed file's header declares. C++ is matched by
    name alone, which can only keep too much."""
    # Other projects' ops may use any of the stock InferMeta functions.
    stock = ["phi/infermeta/stock.h", "phi/infermeta/rules.h"]
    callers = (header for path in Path(_CALL_PATH).glob("*.cc") for header in _includes(str(path)))
    pending = [*(path for path in kernel_files if path in sources), *stock, *callers]
    needed: set[str] = set()
    while pending:
        if (path := pending.pop()) in needed:
            continue
        needed.add(path)
        pending += _includes(path)
        if path not in sources:
            declared = set(re.findall(r"\w+", _code(path)))
            pending += (
                source
                for source in sources
                if path in _headers(source) and not declared.isdisjoint(_defined(source))
            )
    return needed


@cache
def _code(path: str) -> str:
    return read_code(path)


@cache
def _includes(path: str) -> list[str]:
    return _INCLUDE.findall(Path(path).read_text(encoding="utf-8"))


@cache
def _headers(path: str) -> frozenset[str]:
    if path.startswith("phi/infermeta/") and path.endswith(".cc"):
        direct = [*_includes(path), "phi/infermeta/stock.h", "phi/infermeta/rules.h"]
    else:
        direct = _includes(path)
    return frozenset(direct).union(*map(_headers, direct))


@cache
def _defined(path: str) -> frozenset[str]:
    """The functions that other files can call, and the classes that it instantiates for them."""
    statements = [s for s in namespace_statements(_code(path)) if ANONYMOUS not in s.namespace]
    names = ((_DEFINED if s.mark == "{" else _INSTANCE).search(s.head) for s in statements)
    return frozenset(found[1] for found in names if found)
