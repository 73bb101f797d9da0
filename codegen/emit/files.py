"""Every file that a project generates, by its path in the output folder."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import jinja2

from codegen.check.definitions import Definitions
from codegen.check.project import LIBRARY_NAMESPACE, Project
from codegen.check.terms import OpCall, Term
from codegen.check.written import Written
from codegen.emit import kernels, reference, stubs
from codegen.emit.functions import qualified_definition
from codegen.emit.op_def import op_sources
from codegen.model import Op


@dataclass(frozen=True)
class Generated:
    files: dict[str, str]
    # The project's sources that a generated file includes. They are not compiled on their own.
    included_sources: list[str]


@dataclass
class _Unit:
    """What the specs ask of one source file. The dicts of lines are ordered sets."""

    lines: dict[str, None] = field(default_factory=dict)
    cuda_lines: dict[str, None] = field(default_factory=dict)  # In a file that any build compiles.
    renamed: dict[str, str] = field(default_factory=dict)


def generate(project: Project) -> Generated:
    shards: dict[str, list[Op]] = defaultdict(list)
    for op in project.ops:
        shards[_shard(op, project)].append(op)
    names = {
        "namespace": project.namespace,
        "prefix": project.registry_prefix,
        "is_library": project.namespace == LIBRARY_NAMESPACE,
    }
    public = [op for op in project.ops if not op.is_private]
    registered = [
        qualified_definition(op, project)
        for op in filter(project.keeps, public)
        if not op.is_backward
    ]
    files = {
        f"{project.folder}/registry.cc": _render("registry.cc", definitions=registered, **names),
        f"{project.folder}/api.h": _render(
            "api.h", headers=sorted(f"{s}.h" for s in shards), **names
        ),
        "ops.md": _render("ops.md", pages=[reference.page(op, project) for op in public]),
    }
    for shard, ops in shards.items():
        sources = [source for op in ops for source in op_sources(op, project)]
        files[f"{shard}.h"] = _render("family.h", sources=sources)
        files[f"{shard}.cc"] = _render(
            "family.cc",
            sources=sources,
            header=f"{shard}.h",
            includes=sorted(_called_headers(ops, project) - {f"{shard}.h"}),
        )
        if formulas := [source for source in sources if source.formula]:
            files[f"{shard}.simd.cc"] = _render("formulas.simd.cc", sources=formulas)
            files[f"{shard}.cu"] = _render("formulas.cu", sources=formulas)
    demands = _demands_by_source(project, project.definitions) if project.definitions else {}
    for source, unit in demands.items():
        path = instances_path(project.folder, source, files)
        files[path] = _render("instances.cc", source=source, unit=unit)
    if project.namespace == LIBRARY_NAMESPACE:
        files |= _python_stubs(public)
    return Generated(files, list(demands))


def _python_stubs(ops: Sequence[Op]) -> dict[str, str]:
    return {
        f"python/{module}.pyi": _render(
            "ops.pyi", stubs=stubs.stubs(op for op in ops if op.is_sparse == is_sparse)
        )
        for module, is_sparse in (("_ops", False), ("sparse", True))
    }


def _shard(op: Op, project: Project) -> str:
    parts = project.namespace_of(op)
    depth = len(parts) - op.is_sparse
    return "/".join((*parts[:depth], "ops", *parts[depth:], op.family))


def _called_headers(ops: Sequence[Op], project: Project) -> set[str]:
    bodies = [body for op in ops if isinstance(body := project.ops[op], Term)]
    bodies += (
        term for op in ops if op in project.gradients for term in project.gradients[op].all_terms()
    )
    calls = (term for body in bodies for term in body.walk() if isinstance(term, OpCall))
    return {f"{_shard(call.op, project)}.h" for call in calls}


def _demands_by_source(project: Project, definitions: Definitions) -> dict[str, _Unit]:
    units: dict[str, _Unit] = defaultdict(_Unit)
    for op, written in project.ops.items():
        for definition, backend, line in (
            kernels.demands(op, written)
            if isinstance(written, Written) and project.keeps(op)
            else ()
        ):
            if definitions.is_stock(definition):
                continue
            unit = units[definition.file]
            needs_guard = backend == "gpu" and "cpu" in definition.backends
            (unit.cuda_lines if needs_guard else unit.lines)[line] = None
            if (compiled := kernels.as_compiled(definition)) != definition:
                unit.renamed[definition.name] = compiled.name
    return units


def instances_path(folder: str, source: str, taken: dict[str, str]) -> str:
    path = Path(source)
    parts = (path.stem,) if path.is_absolute() else (*path.parts[1:-1], path.stem)
    stem = re.sub(r"\W", "_", "_".join(parts), flags=re.ASCII)
    suffix = ".cu" if path.suffix == ".cu" else ".cc"
    while (candidate := f"{folder}/instances/{stem}.instances{suffix}") in taken:
        stem += "_"
    return candidate


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent.parent / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def _render(template: str, **values: object) -> str:
    return _environment().get_template(f"{template}.jinja").render(**values)
