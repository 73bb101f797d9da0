"""The ops that an expression can call, and how a call's arguments bind to one."""

from collections.abc import Iterable
from typing import TypeVar

from codegen.diagnostics import ReportedError, SpecError, counted, quote, suggestion, unknown
from codegen.model import Op

T = TypeVar("T")


class Catalog:
    """A project's own ops and, behind them, phi's. When phi itself is built they are the same."""

    def __init__(self, own: Iterable[Op], library: Iterable[Op], unread: Iterable[str]) -> None:
        entries = list(own)
        self._entries = frozenset(entries)  # With the second of an op that is defined twice.
        self.own = {op.full_name: op for op in reversed(entries)}
        self.library = {op.full_name: op for op in library} or self.own
        self._unread = frozenset(unread)

    def is_own(self, op: Op) -> bool:
        return op in self._entries

    def is_unread(self, name: str) -> bool:
        return name in self._unread

    def find(self, name: str, caller: Op) -> Op | None:
        """An op never finds itself, so it can wrap phi's op, or the primitive, of its own name."""
        if name in self._unread and name != caller.full_name and self.is_own(caller):
            raise ReportedError
        scopes = (self.own, self.library) if self.is_own(caller) else (self.library,)
        found = (scope.get(name) for scope in scopes)
        return next((op for op in found if op is not None and op is not caller), None)

    def require(self, name: str, caller: Op, others: Iterable[str] = ()) -> Op:
        if (op := self.find(name, caller)) is not None:
            return op
        if name == caller.full_name:
            raise SpecError("an op cannot call itself")
        raise unknown("op", name, {*self.own, *self.library, *others} - {caller.full_name})

    def builtin(self, name: str) -> Op:
        """phi's op behind an operator, whatever the project calls by that name."""
        if name in self.library:
            return self.library[name]
        raise ReportedError if name in self._unread else unknown("op", name, ())


def bind(op: Op, args: Iterable[T], keywords: Iterable[tuple[str, T]]) -> dict[str, T]:
    """The given values by argument name. Those with defaults, and optional ones, may be absent."""
    names = [arg.name for arg in op.args]
    positional = list(args)
    if len(positional) > len(names):
        raise SpecError(
            f"{quote(op.full_name)} takes {counted(len(names), 'argument')}, not {len(positional)}"
        )
    bound = dict(zip(names, positional, strict=False))
    for keyword, value in keywords:
        if keyword not in names:
            message = f"{quote(op.full_name)} has no argument {quote(keyword)}"
            raise SpecError(message, suggestion(keyword, names))
        if keyword in bound:
            raise SpecError(f"{quote(op.full_name)} is given {quote(keyword)} twice")
        bound[keyword] = value
    for arg in op.args:
        if arg.name not in bound and arg.default is None and arg.name not in op.optional:
            raise SpecError(f"{quote(op.full_name)} needs the argument {quote(arg.name)}")
    return bound
