"""The public Python names with their signatures, one on a line, from the sources and the stubs."""

import ast
import functools
from collections.abc import Iterator

from tools.surface import ROOT

MODULES = (
    "phiops",
    "phiops.sparse",
    "phiops.io",
    "phiops.torch",
    "phiops.distributed",
    "phiops.distributed.sparse",
)


def declarations() -> Iterator[str]:
    for module in MODULES:
        for name, node in _exports(module).items():
            yield from _describe(module, name, node)


@functools.cache
def _statements(module: str) -> list[ast.stmt]:
    inner = "/".join(module.split(".")[1:])
    package = ROOT / "python/phiops"
    candidates = (
        *(ROOT / "generated/python" / f"{inner}.pyi", package / f"{inner}.pyi"),
        *(package / f"{inner}.py", package / inner / "__init__.py"),
    )
    return ast.parse(next(path for path in candidates if path.is_file()).read_text()).body


def _names(module: str) -> Iterator[tuple[str, ast.stmt, bool]]:
    """Each name that a module binds, its definition, and whether the module exports it."""
    for node in _statements(module):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, node, True
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            yield _target(node), node, True
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("phiops._"):
            yield from _imported(node)


def _imported(node: ast.ImportFrom) -> Iterator[tuple[str, ast.stmt, bool]]:
    source = node.module or ""
    known = {name: definition for name, definition, _ in _names(source)}
    for alias in node.names:
        if alias.name == "*":
            yield from ((name, found, True) for name, found in _exports(source).items())
        else:
            yield alias.name, known[alias.name], alias.asname == alias.name


def _exports(module: str) -> dict[str, ast.stmt]:
    names = list(_names(module))
    everything = {name: node for name, node, _ in names}
    if isinstance(listing := everything.get("__all__"), ast.Assign):
        return {name: everything[name] for name in ast.literal_eval(listing.value)}
    return {name: node for name, node, is_exported in names if is_exported and _is_public(name)}


def _target(node: ast.Assign | ast.AnnAssign) -> str:
    return ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)


def _is_public(name: str) -> bool:
    return name.isidentifier() and (not name.startswith("_") or name.endswith("__"))


def _describe(scope: str, name: str, node: ast.stmt) -> Iterator[str]:
    if not _is_public(name):
        return
    if isinstance(node, ast.FunctionDef):
        for argument in ast.walk(node.args):
            if isinstance(argument, ast.arg):
                argument.annotation = None  # Hints may grow more exact.
        is_property = "property" in map(ast.unparse, node.decorator_list)
        yield f"{scope}.{name}" + ("" if is_property else f"({ast.unparse(node.args)})")
    elif isinstance(node, ast.ClassDef):
        yield f"class {scope}.{name}({', '.join(map(ast.unparse, node.bases))})"
        fields = [_target(one) for one in node.body if isinstance(one, ast.AnnAssign)]
        yield from (f"{scope}.{name}.{field}, item {i}" for i, field in enumerate(fields))
        for member in node.body:
            if isinstance(member, ast.FunctionDef | ast.Assign):
                own = member.name if isinstance(member, ast.FunctionDef) else _target(member)
                yield from _describe(f"{scope}.{name}", own, member)
    else:
        yield f"{scope}.{name}"
