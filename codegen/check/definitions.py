"""Finds the source file and the namespace in which a kernel or InferMeta function is defined."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from codegen.diagnostics import SpecError, quote, suggestion
from codegen.model import BACKENDS

_NOT_CODE = re.compile(
    r"""//(?:\\\n|[^\n])* | /\*.*?\*/
      | ^[ \t]*\#(?:\\\n | "[^"\n]*" | //[^\n]* | /\*.*?\*/ | [^\n])*
      | R"([^\s()\\]*)\(.*?\)\1" | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
      | \b[0-9][\w']*  # A number, whose digit separators open no character literal.
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_NAMESPACE = re.compile(r"\bnamespace\s*(?P<name>[\w:\s]*)$")
_FUNCTION = re.compile(r"\bvoid\s+(?P<name>\w+(?:::\w+)*)\s*\(")
_ELEMENT_TYPE = re.compile(r"\btemplate\s*<\s*(?:typename|class)\s+(\w+)")
ANONYMOUS = "(anonymous)"


@dataclass(frozen=True)
class Definition:
    name: str
    namespace: tuple[str, ...]
    file: str
    # False for a kernel that never names its element type.
    is_typed: bool = True

    @property
    def backends(self) -> tuple[str, ...]:
        """Those that a kernel in this file is written for."""
        if self.file.endswith(".any.cc"):
            return BACKENDS
        return ("gpu",) if self.file.endswith(".cu") else ("cpu",)

    @property
    def qualified_name(self) -> str:
        return "::".join((*self.namespace, self.name))


class Definitions:
    def __init__(
        self, sources: Iterable[str], stock_header: str | None, *, with_cuda: bool = False
    ) -> None:
        self.with_cuda = with_cuda
        self.sources = tuple(dict.fromkeys(sources))
        self._own = [found for path in self.sources for found in _scan(path, "{")]
        self._stock = list(_scan(stock_header, ";")) if stock_header else []

    def is_stock(self, definition: Definition) -> bool:
        return definition in self._stock

    def find(self, func: str, namespace: tuple[str, ...], backend: str = "cpu") -> Definition:
        """Of several with this name, the one that C++ would see from inside `namespace`."""
        pools = [[d for d in pool if backend in d.backends] for pool in (self._own, self._stock)]
        for pool in pools:
            matches = {d: None for d in pool if f"::{d.qualified_name}".endswith(f"::{func}")}
            visible = [d for d in matches if namespace[: len(d.namespace)] == d.namespace]
            depth = max((len(d.namespace) for d in visible), default=0)
            nearest = [d for d in visible if len(d.namespace) == depth] or list(matches)
            if len(nearest) > 1:
                places = " and ".join(f"{d.qualified_name} in {d.file}" for d in nearest)
                raise SpecError(f"{quote(func)} is defined more than once: {places}")
            if nearest and ANONYMOUS in nearest[0].namespace:
                raise SpecError(f"{quote(func)} in {nearest[0].file} is in an unnamed namespace")
            if nearest:
                return nearest[0]
        known = (definition.name for pool in pools for definition in pool)
        files = "source file" if backend == "cpu" else ".cu or .any.cc file"
        raise SpecError(f"no {files} defines 'void {func}(...)'", suggestion(func, known))


@dataclass(frozen=True)
class Statement:
    head: str  # The text before the mark.
    mark: str  # `{` or `;`
    body: str  # What the braces hold.
    namespace: tuple[str, ...]


def read_code(path: str) -> str:
    """Without comments, literals and preprocessor lines."""
    return _NOT_CODE.sub(" ", Path(path).read_text(encoding="utf-8-sig", errors="replace"))


def namespace_statements(code: str) -> Iterator[Statement]:
    """Those that stand in no class or function."""
    namespaces: list[tuple[str, ...]] = []
    start = depth = 0
    opened = 0  # Where the outermost braces begin that are no namespace's.
    for mark in _marks(code):
        end, enclosing = mark.end(), tuple(part for names in namespaces for part in names)
        if depth > 0:
            depth += {"{": 1, "}": -1, ";": 0}[mark[0]]
            if depth > 0:
                continue
            yield Statement(code[start:opened], "{", code[opened:end], enclosing)
        elif mark[0] == ";":
            yield Statement(code[start : mark.start()], ";", "", enclosing)
        elif mark[0] == "}":
            del namespaces[-1:]
        elif namespace := _NAMESPACE.search(code, start, mark.start()):
            namespaces.append(tuple(re.findall(r"\w+", namespace["name"])) or (ANONYMOUS,))
        else:
            depth, opened = 1, mark.start()
            continue
        start = end
    if depth > 0:  # The compiler will say what is wrong with it.
        yield Statement(code[start:opened], "{", code[opened:], enclosing)


def _marks(code: str) -> Iterator[re.Match[str]]:
    """Each `{`, `}` and `;` that is not in parentheses."""
    depth = 0
    for mark in re.finditer(r"[(){};]", code):
        if mark[0] in "()":
            depth = max(0, depth + (1 if mark[0] == "(" else -1))
        elif depth == 0:
            yield mark


def _scan(path: str, ending: str) -> Iterator[Definition]:
    """The `void` functions at namespace scope whose heads are followed by `ending`."""
    for found in namespace_statements(read_code(path)):
        if found.mark == ending and (function := _FUNCTION.search(found.head)):
            *qualifiers, name = function["name"].split("::")
            yield Definition(name, (*found.namespace, *qualifiers), path, _is_typed(found))


def _is_typed(function: Statement) -> bool:
    declared = _ELEMENT_TYPE.search(function.head)
    rest = function.head[declared.end() :] + function.body if declared else ""
    return declared is None or re.search(rf"\b{declared[1]}\b", rest) is not None
