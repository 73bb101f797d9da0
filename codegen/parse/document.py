"""Reads a spec file into YAML nodes, which know their lines."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from codegen.diagnostics import Diagnostics, Location

MAX_BYTES = 16 << 20
DEFAULT_FAMILY = "ops"

_HEADING = re.compile(r"#\s*==+\s*(?P<title>\w.*?)\s*==+\s*")
_ENTRY_NAME = re.compile(r"\b(?:backward_)?op\s*:\s*(\w+)")


@dataclass(frozen=True)
class RawEntry:
    node: yaml.Node
    file: str
    lines_before: int  # Those of the file that precede the text in which `node` was found.
    family: str

    def locate(self, node: yaml.Node) -> Location:
        return Location(self.file, self.lines_before + node.start_mark.line + 1)


def read_entries(path: str, diagnostics: Diagnostics, unread: set[str]) -> Iterator[RawEntry]:
    """The entries of a file. The names of those with broken YAML are added to `unread`."""
    text = _read_text(path, diagnostics)
    lines = text.split("\n")
    families = _families(lines)
    try:
        pieces = [(0, _compose(text))]
    except (yaml.YAMLError, RecursionError):
        pieces = list(_compose_each_entry(lines, path, diagnostics, unread))
    for lines_before, root in pieces:
        if isinstance(root, yaml.SequenceNode):
            for node in root.value:
                line = min(lines_before + node.start_mark.line, len(lines) - 1)
                yield RawEntry(node, path, lines_before, families[line])
        elif root is not None and root.value != "":
            location = Location(path, lines_before + root.start_mark.line + 1)
            diagnostics.report(
                location, None, "a spec is a list of entries that start with '- op:'"
            )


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
    # Files joined with `cat` have a byte order mark at each seam.
    return re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))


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


def _compose(text: str) -> yaml.Node | None:
    node: yaml.Node | None = yaml.compose(text, Loader=yaml.SafeLoader)
    return node


def _compose_each_entry(
    lines: list[str], path: str, diagnostics: Diagnostics, unread: set[str]
) -> Iterator[tuple[int, yaml.Node | None]]:
    """YAML stops at its first error. Reading entry by entry finds the errors of all."""
    starts = sorted({0, *(i for i, line in enumerate(lines) if line.startswith("- "))})
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        text = "\n".join(lines[start:end])
        try:
            yield start, _compose(text)
        except (yaml.YAMLError, RecursionError) as error:
            line, problem = _describe(error, text)
            name = found[1] if (found := _ENTRY_NAME.search(text)) else ""
            unread.add(name)
            diagnostics.report(Location(path, start + line + 1), name, f"invalid YAML: {problem}")


def _describe(error: Exception, text: str) -> tuple[int, str]:
    if isinstance(error, yaml.reader.ReaderError):
        return text.count("\n", 0, error.position), "there is a control character"
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return 0, "it is nested too deeply"
    problem = error.problem or ""
    mark = error.problem_mark
    if "'\\t'" in problem:
        return mark.line, "there is a tab where YAML needs spaces"
    if "mapping values" in problem:
        return mark.line, f"{problem}; check the indentation, and quote text that contains ': '"
    # What was left open is more useful than where the text ran out.
    if error.context_mark is not None and mark.index >= len(text.rstrip()):
        mark = error.context_mark
    return mark.line, ", ".join(filter(None, (error.context, problem)))
