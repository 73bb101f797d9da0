"""Reads a spec file into YAML nodes, which know their lines."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import yaml

from codegen.diagnostics import Diagnostics, Location
from codegen.parse.loader import compose, compose_quickly

MAX_BYTES = 16 << 20
DEFAULT_FAMILY = "ops"

_HEADING = re.compile(r"#\s*==+\s*(?P<title>\w.*?)\s*==+\s*")
_ENTRY_NAME = re.compile(r"^[-{ \t]*(?:backward_)?op\s*:\s*(\w+)", re.MULTILINE)
_LINE_START = re.compile(r"^[- \xa0]*(?:\w+[ \xa0]*:[ \xa0]*)?", re.MULTILINE)
_LIST_ITEM = re.compile(r"( *)-(?:\s|$)")


@dataclass(frozen=True)
class RawEntry:
    node: yaml.Node
    file: str
    family: str

    def locate(self, node: yaml.Node) -> Location:
        return Location(self.file, node.start_mark.line + 1)


def read_entries(path: str, diagnostics: Diagnostics, unread: set[str]) -> Iterator[RawEntry]:
    """The entries of a file. The names of those with broken YAML are added to `unread`."""
    text = _read_text(path, diagnostics)
    lines = text.split("\n")
    families = _families(lines)
    try:
        roots = compose_quickly(text) or compose(text, 0, {})
    except (yaml.YAMLError, RecursionError):
        roots = list(_compose_each_entry(lines, path, diagnostics, unread))
    sizes: dict[yaml.Node, int] = {}
    total = 0
    for root in roots:
        if isinstance(root, yaml.SequenceNode):
            for node in root.value:
                total += _expanded_size(node, sizes)
                if total > MAX_BYTES:
                    message = (
                        f"with its aliases expanded, a spec may hold {MAX_BYTES >> 20} MiB at most"
                    )
                    diagnostics.report(Location(path, node.start_mark.line + 1), None, message)
                    return
                yield RawEntry(node, path, families[node.start_mark.line])
        elif root.value != "":
            message = "a spec is a list of entries that start with '- op:'"
            diagnostics.report(Location(path, root.start_mark.line + 1), None, message)


def _expanded_size(node: yaml.Node, sizes: dict[yaml.Node, int]) -> int:
    """About how long `node` would be without aliases. `sizes` keeps the work linear."""
    if node not in sizes:
        sizes[node] = size = 1  # What an alias within the node itself counts for.
        if isinstance(node, yaml.ScalarNode):
            size += len(node.value)
        else:
            for part in chain(*node.value) if isinstance(node, yaml.MappingNode) else node.value:
                size += _expanded_size(part, sizes)
        sizes[node] = min(size, MAX_BYTES + 1)
    return sizes[node]


def _read_text(path: str, diagnostics: Diagnostics) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        diagnostics.report(Location(path, 1), None, f"cannot read the file: {error.strerror}")
        return ""
    if len(data) > MAX_BYTES:
        diagnostics.report(
            Location(path, 1), None, f"a spec may hold {MAX_BYTES >> 20} MiB at most"
        )
        return ""
    encoding = "utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        location = Location(path, data.count(b"\n", 0, error.start) + 1)
        diagnostics.report(location, None, f"the text is not {encoding.upper()}; save it as UTF-8")
        return ""
    return _normalize(text)


def _normalize(text: str) -> str:
    # Files joined with `cat` have a byte order mark at each seam.
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))
    # PyYAML would end a line at these, and editors do not.
    text = re.sub("[\x85\u2028\u2029]", " ", text)
    # Text copied from a web page has no-break spaces where YAML needs plain ones.
    return _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)


def _families(lines: list[str]) -> list[str]:
    """For each line, the family of the `# == title ==` comment above it."""
    families = []
    family = DEFAULT_FAMILY
    for line in lines:
        if heading := _HEADING.fullmatch(line[:200]):
            words = re.findall(r"[a-z0-9]+", heading["title"].lower())
            family = "_".join(words) or DEFAULT_FAMILY
        families.append(family)
    return families


def _compose_each_entry(
    lines: list[str], path: str, diagnostics: Diagnostics, unread: set[str]
) -> Iterator[yaml.Node]:
    """YAML stops at its first error. Reading entry by entry finds the errors of all."""
    indents = {i: len(item[1]) for i, line in enumerate(lines) if (item := _LIST_ITEM.match(line))}
    outermost = min(indents.values(), default=0)
    starts = sorted({0, *(i for i, indent in indents.items() if indent == outermost)})
    anchors: dict[str, yaml.Node] = {}
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        text = "\n".join(lines[start:end])
        try:
            yield from compose(text, start, anchors)
        except (yaml.YAMLError, RecursionError) as error:
            line, problem = _describe(error, text, start)
            name = found[1] if (found := _ENTRY_NAME.search(text)) else ""
            unread.add(name)
            diagnostics.report(Location(path, line + 1), name, f"invalid YAML: {problem}")


def _describe(error: Exception, text: str, first_line: int) -> tuple[int, str]:
    if isinstance(error, yaml.reader.ReaderError):
        return first_line + text.count("\n", 0, error.position), "there is a control character"
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return first_line, "it is nested too deeply"
    problem = error.problem or ""
    mark = error.problem_mark
    if "'\\t'" in problem:
        return mark.line, "there is a tab where YAML needs spaces"
    if "mapping values" in problem:
        return mark.line, f"{problem}; check the indentation, and quote text that contains ': '"
    if error.context_mark is not None:
        if "expected ':'" in problem:
            return error.context_mark.line, "a key needs a colon and a space after it"
        # What was left open is more useful than where that was noticed.
        if "flow" in (error.context or "") or mark.index >= len(text.rstrip()):
            mark = error.context_mark
    return mark.line, ", ".join(filter(None, (error.context, problem)))
