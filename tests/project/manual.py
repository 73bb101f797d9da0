"""The fenced blocks of the README and the docs."""

import re
from dataclasses import dataclass

from downstream import ROOT

PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]


@dataclass(frozen=True)
class Snippet:
    page: str
    line: int
    language: str
    code: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def _read(page):
    text = page.read_text()
    for found in re.finditer(r"^ *```(\w*)\n(.*?)^ *```", text, re.DOTALL | re.MULTILINE):
        line = text.count("\n", 0, found.start(2)) + 1
        yield Snippet(str(page.relative_to(ROOT)), line, found[1], found[2])


SNIPPETS = [snippet for page in PAGES for snippet in _read(page)]


def written_in(language):
    return [snippet for snippet in SNIPPETS if snippet.language == language]
