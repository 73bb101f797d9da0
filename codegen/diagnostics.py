"""Errors in specs: where they are, and collecting them so that one run reports all."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Location:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class SpecError(Exception):
    """One thing that is wrong. The enclosing `Diagnostics.attempt` says where."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message + hint)
        self.message = message
        self.hint = hint


class ReportedError(Exception):
    """Abandons work that depends on something whose error was already recorded."""


class Diagnostics:
    def __init__(self) -> None:
        self._problems: list[tuple[Location, str]] = []

    def __len__(self) -> int:
        return len(self._problems)

    def report(self, location: Location, op: str | None, message: str) -> None:
        self._problems.append((location, f"op {quote(op)}: {message}" if op else message))

    @contextmanager
    def attempt(self, location: Location, op: str | None = None) -> Iterator[None]:
        """Records a `SpecError` from the block, and goes on after it."""
        try:
            yield
        except SpecError as error:
            self.report(location, op, str(error))
        except RecursionError:
            self.report(location, op, "it is nested too deeply")
        except ReportedError:
            pass

    def lines(self) -> list[str]:
        ordered = sorted(dict.fromkeys(self._problems), key=lambda problem: problem[0])
        return [f"{location}: {message}" for location, message in ordered]


def quote(text: str) -> str:
    """Spec text as a message shows it: on one line, without control characters, and short."""
    longest = 60
    return repr(text if len(text) <= longest else text[:longest] + "...")


def closest(name: str, candidates: Iterable[str]) -> str | None:
    by_lowercase = {candidate.lower(): candidate for candidate in sorted(candidates)}
    close = difflib.get_close_matches(name.lower()[:100], by_lowercase, n=1)
    return by_lowercase[close[0]] if close else None


def suggestion(name: str, candidates: Iterable[str]) -> str:
    """' (did you mean ...?)', or nothing if no candidate is close."""
    meant = closest(name, candidates)
    return f" (did you mean {quote(meant)}?)" if meant else ""


def unknown(what: str, name: str, candidates: Iterable[str]) -> SpecError:
    return SpecError(f"unknown {what} {quote(name)}", suggestion(name, candidates))


@contextmanager
def within(place: str) -> Iterator[None]:
    """Adds ', in <place>' to an error from the block."""
    try:
        yield
    except SpecError as error:
        raise SpecError(f"{error.message}, in {place}", error.hint) from None


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
