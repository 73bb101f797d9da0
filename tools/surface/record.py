"""A file of declarations, sorted, one on a line."""

from collections.abc import Iterable
from pathlib import Path


def compare(record: Path, declarations: Iterable[str], *, add: bool) -> list[str]:
    """What is wrong. With `add`, new declarations are recorded instead of being reported."""
    recorded = set(record.read_text().splitlines())
    current = set(declarations)
    if add:
        recorded |= current
        record.write_text("".join(f"{line}\n" for line in sorted(recorded)))
    return [
        *(f"{record.name}: removed or changed: {line}" for line in sorted(recorded - current)),
        *(f"{record.name}: not recorded yet: {line}" for line in sorted(current - recorded)),
    ]
