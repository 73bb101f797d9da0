"""CMake's options, the environment variables and the generator's flags."""

import re
from collections.abc import Iterator

from tools.surface import ROOT

_FOR_DEVELOPERS = re.compile(r"TEST|BENCHMARKS|EMULATE|REFRESH|SANITIZE|SPILLS|JOIN|WARNINGS")
_PLACES = (
    ("cmake", ("CMakeLists.txt", "cmake/*.cmake"), r"(?:option\(|set\((?=.*CACHE ))(PHI_\w+)"),
    ("environment", ("phi/**/*.cc", "python/phiops/*.py"), r'"(PHI_[A-Z_]+)"'),
    ("codegen", ("codegen/cli.py",), r'"(--[a-z-]+)"'),
)


def declarations() -> Iterator[str]:
    for kind, globs, pattern in _PLACES:
        for path in (path for glob in globs for path in ROOT.glob(glob)):
            names = re.findall(pattern, path.read_text())
            yield from (f"{kind} {name}" for name in names if not _FOR_DEVELOPERS.search(name))
