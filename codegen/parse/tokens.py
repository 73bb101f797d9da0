"""Splits signatures and expressions into tokens."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from codegen.diagnostics import SpecError, quote

T = TypeVar("T")

MAX_TOKENS = 2000

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<number>0[xX][0-9a-fA-F]+[uUlL]*
                 |(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?[fFuUlL]*)
      | (?P<name>[A-Za-z_][A-Za-z0-9_]*(?:::[A-Za-z_][A-Za-z0-9_]*)*)
      | (?P<string>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')
      | (?P<symbol>->|\*\*|<<|>>|<=|>=|==|!=|//|&&|\|\||\S)
    )""",
    re.VERBOSE | re.DOTALL,
)


@dataclass(frozen=True)
class Token:
    kind: str  # number, name, string, symbol or end
    text: str

    def __str__(self) -> str:
        return "the end" if self.kind == "end" else quote(self.text)


_END = Token("end", "")


class Tokens:
    def __init__(self, text: str) -> None:
        self._tokens = [
            Token(match.lastgroup or "", match[0].strip())
            for match in islice(_TOKEN.finditer(text.rstrip()), MAX_TOKENS + 1)
        ]
        self._next = 0
        if len(self._tokens) > MAX_TOKENS:
            raise SpecError(f"the text has more than {MAX_TOKENS} tokens")

    def peek(self, ahead: int = 0) -> Token:
        index = self._next + ahead
        return self._tokens[index] if index < len(self._tokens) else _END

    def take(self) -> Token:
        token = self.peek()
        self._next += 1
        return token

    def at_end(self) -> bool:
        return self.peek() is _END

    def accept(self, *texts: str) -> str | None:
        """Takes the next token if it is one of these."""
        return self.take().text if self.peek().text in texts else None

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise self.unexpected(quote(text))

    def expect_end(self) -> None:
        if not self.at_end():
            raise self.unexpected("the end")

    def name(self, what: str) -> str:
        if self.peek().kind != "name" or "::" in self.peek().text:
            raise self.unexpected(f"{what} (ASCII letters, digits and _)")
        return self.take().text

    def items(self, parse: Callable[[], T], closing: str) -> tuple[T, ...]:
        """Comma-separated items up to and including `closing`. A last comma is allowed."""
        items = []
        while not self.accept(closing):
            if self.at_end():
                raise self.unexpected(quote(closing))
            items.append(parse())
            if self.peek().text != closing and not self.accept(","):
                raise self.unexpected(f"',' or {quote(closing)}")
        return tuple(items)

    def unexpected(self, expected: str) -> SpecError:
        after = f" after {self.peek(-1)}" if self._next > 0 else ""
        return SpecError(f"expected {expected}{after}, found {self.peek()}")
