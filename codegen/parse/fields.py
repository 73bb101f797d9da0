"""Typed access to the keys of a YAML mapping. Each bad key is reported, and reading goes on."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

import yaml

from codegen.diagnostics import Diagnostics, Location, SpecError, closest, quote, unknown, within
from codegen.parse.document import RawEntry
from codegen.parse.signature import parse_name

T = TypeVar("T")
D = TypeVar("D")

SUBKEYS = {
    "data_transform": ("skip_transform", "support_trans_dtype"),
    "infer_meta": ("func", "param", "spmd_rule", "local_shape", "global_shape"),
    "kernel": ("func", "param", "data_type", "backend", "layout", "backends"),
}

_YAML_TAG = "tag:yaml.org,2002:"


class Fields:
    def __init__(self, entry: RawEntry, op: str | None, diagnostics: Diagnostics) -> None:
        self._entry = entry
        self._op = op
        self._diagnostics = diagnostics
        self._nodes: dict[str, yaml.Node] = {}
        self.locations: dict[str, Location] = {}
        # The keys that were reported as wrong, and those that an unknown key seems to stand for.
        self.faulty: set[str] = set()

    def __contains__(self, key: str) -> bool:
        return key in self.locations

    def add(self, node: yaml.Node, known: Collection[str], prefix: str = "") -> None:
        """Makes the keys of `node` readable, as `prefix + key`."""
        for source in _with_merged(node):
            overridden = set(self._nodes)
            for key_node, value in filter(lambda pair: not _is_merge(*pair), source.value):
                key = key_node.value if isinstance(key_node, yaml.ScalarNode) else "?"
                location = self._entry.locate(key_node)
                if key not in known:
                    meant = prefix + (closest(key, known) or key)
                    self._report(meant, location, str(unknown("key", key, known)))
                elif prefix + key not in self._nodes:
                    self._nodes[prefix + key] = value
                    self.locations[prefix + key] = location
                elif prefix + key not in overridden:
                    first = self.locations[prefix + key].line
                    message = f"the key {quote(key)} is given twice (first on line {first})"
                    self._report(prefix + key, location, message)

    def expand(self, key: str) -> None:
        """Makes the keys under `key` readable, as `key.subkey`."""
        if (node := self.read(key, mapping, None)) is not None:
            self.add(node, SUBKEYS[key], f"{key}.")

    def read(self, key: str, parse: Callable[[yaml.Node], T], default: D) -> T | D:
        """The parsed value of `key`; `default` if it is absent or wrong."""
        if key in self._nodes:
            with self._diagnostics.attempt(self.locations[key], self._op), within(key):
                return parse(self._nodes[key])
            self.faulty.add(key)
        return default

    def parse(self, key: str, parse: Callable[[str], T], default: D) -> T | D:
        """The same for a key whose value is text."""
        return self.read(key, lambda node: parse(text(node)), default)

    def require(self, key: str) -> None:
        parent = key.rpartition(".")[0]
        if key not in self and self.faulty.isdisjoint((key, parent)):
            location = self.locations.get(parent, self._entry.locate(self._entry.node))
            self._report(key, location, f"the key {quote(key)} is missing")

    def _report(self, key: str, location: Location, message: str) -> None:
        self.faulty.add(key)
        self._diagnostics.report(location, self._op, message)


def _merged(value: yaml.Node) -> list[yaml.Node]:
    return list(value.value) if isinstance(value, yaml.SequenceNode) else [value]


def _is_merge(key: yaml.Node, value: yaml.Node) -> bool:
    is_mapping = (isinstance(source, yaml.MappingNode) for source in _merged(value))
    return key.tag == f"{_YAML_TAG}merge" and all(is_mapping)


def _with_merged(node: yaml.Node) -> Iterator[yaml.Node]:
    """A mapping and those that `<<: *anchor` merges into it, the one that prevails first."""
    seen = set()
    pending = [node]
    while pending:
        if (source := pending.pop()) not in seen:
            seen.add(source)
            yield source
            for key, value in source.value:
                if _is_merge(key, value):
                    pending += reversed(_merged(value))


def text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise SpecError("expected text; quote it if it starts with '[' or '{'")
    if not node.tag.startswith(_YAML_TAG):
        raise SpecError(f"YAML takes {quote(node.tag)} for a tag; quote text that starts with '!'")
    return str(node.value)


def mapping(node: yaml.Node) -> yaml.Node:
    if not isinstance(node, yaml.MappingNode):
        raise SpecError("expected keys with values")
    return node


def pairs(node: yaml.Node) -> dict[str, yaml.Node]:
    found = {}
    for key, value in mapping(node).value:
        if text(key) in found:
            raise SpecError(f"the key {quote(text(key))} is given twice")
        found[text(key)] = value
    return found


def words(node: yaml.Node) -> tuple[str, ...]:
    """A YAML list, or text with commas between the items."""
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    pieces = (piece.strip() for item in items for piece in re.split("[,>]", text(item)))
    return tuple(piece for piece in pieces if piece)


def names(node: yaml.Node) -> tuple[str, ...]:
    return tuple(map(parse_name, words(node)))


def boolean(node: yaml.Node) -> bool:
    values = {"true": True, "false": False}
    if text(node).lower() not in values:
        raise unknown("truth value", text(node), values)
    return values[text(node).lower()]
