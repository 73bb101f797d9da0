"""PyYAML, adjusted to what people type."""

import re

import yaml

MAX_NESTING = 100

_INDENT_WITH_TAB = re.compile(r"^[ \t]*\t[ \t]*(?=[^\s#])", re.MULTILINE)


class _Composer(yaml.composer.Composer):
    """PyYAML's time grows with the square of the nesting."""

    _depth = 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        if self._depth == MAX_NESTING:
            raise RecursionError
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node


class _Loader(_Composer, yaml.SafeLoader):
    pass


class _TabLoader(_Loader):
    """YAML allows a tab wherever it is not indentation; PyYAML's scanner allows only spaces.

    The scanner decides by `peek` and copies by other means, so the tabs within a text are kept.
    """

    def __init__(self, text: str) -> None:
        super().__init__(text)
        indents = _INDENT_WITH_TAB.finditer(text)
        self._indentation = {index for indent in indents for index in range(*indent.span())}

    def peek(self, index: int = 0) -> str:
        position: int = self.pointer + index
        character: str = self.buffer[position]
        return " " if character == "\t" and position not in self._indentation else character


def compose(text: str, first_line: int, anchors: dict[str, yaml.Node]) -> list[yaml.Node]:
    """The documents of `text`, which is the part of a file from `first_line` on.

    It can refer to `anchors`, and adds its own to them.
    """
    loader = _TabLoader(text) if "\t" in text else _Loader(text)
    loader.line = first_line
    loader.anchors = anchors
    documents = []
    try:
        while loader.check_node() and (document := loader.get_node()) is not None:
            documents.append(document)
    except (ValueError, OverflowError):  # PyYAML passes "\U99999999" to chr() unchecked.
        mark = loader.get_mark()
        raise yaml.MarkedYAMLError(problem="a number is out of range", problem_mark=mark) from None
    return documents


def compose_quickly(text: str) -> list[yaml.Node] | None:
    """The same for a whole file, several times as fast. None if `compose` must judge the text."""
    if not yaml.__with_libyaml__ or "\t" in text:
        return None

    class Loader(_Composer, yaml.CSafeLoader):
        def __init__(self, stream: str) -> None:
            yaml.CSafeLoader.__init__(self, stream)
            _Composer.__init__(self)

    try:
        return list(yaml.compose_all(text, Loader))
    except (yaml.YAMLError, RecursionError):
        return None
