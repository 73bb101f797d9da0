"""Runs clang-tidy over the given C++ files, and remembers the translation units that passed.

Headers and kernel sources are not compiled on their own, so each is checked through one unit that
includes it.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    source: Path
    flags: tuple[str, ...]
    files: frozenset[Path]  # The source and all that it includes, system headers aside.


@cache
def _included_names(path: Path) -> list[str]:
    return [os.fsdecode(name) for name in _INCLUDE.findall(path.read_bytes())]


def _files_reached(source: Path, folders: list[Path]) -> frozenset[Path]:
    reached, pending = {source}, [source]
    while pending:
        path = pending.pop()
        for name in _included_names(path):
            candidates = (folder / name for folder in (path.parent, *folders))
            found = next((file.resolve() for file in candidates if file.is_file()), None)
            if found and found not in reached:
                reached.add(found)
                pending.append(found)
    return frozenset(reached)


def read_units(build: Path) -> list[Unit]:
    """One for each source: of a `*.simd.cc` file, that of one ISA."""
    units: dict[Path, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = Path(entry["file"]).resolve()
        if source not in units:
            words = shlex.split(entry["command"])
            flags = tuple(words[1 : words.index("-o")])
            folders = [Path(flag[2:]) for flag in flags if flag.startswith("-I")]
            units[source] = Unit(source, flags, _files_reached(source, folders))
    return list(units.values())


def choose(units: list[Unit], wanted: set[Path]) -> list[Unit]:
    """Few units that between them reach every wanted file that any unit reaches."""
    chosen = [unit for unit in units if unit.source in wanted]
    left = wanted.difference(*(unit.files for unit in chosen))
    while left:
        best = max(units, key=lambda unit: (len(unit.files & left), -len(unit.files)))
        if best.files.isdisjoint(left):
            break
        chosen.append(best)
        left -= best.files
    return chosen


def _command(clang_tidy: str, unit: Unit, build: Path) -> list[str]:
    written = [{"name": str(f)} for f in sorted(unit.files) if not f.is_relative_to(build)]
    return [
        clang_tidy,
        "--quiet",
        f"--config-file={ROOT / '.clang-tidy'}",
        f"--line-filter={json.dumps(written)}",
        str(unit.source),
        "--",
        *unit.flags,
    ]


def _digest(words: Iterable[str], files: Iterable[Path]) -> str:
    contents = [hashlib.sha256(file.read_bytes()).hexdigest() for file in sorted(files)]
    return hashlib.sha256(json.dumps([*words, *contents]).encode()).hexdigest()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang-tidy", required=True)
    parser.add_argument("--build", required=True, type=Path, help="has compile_commands.json")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("files", nargs="*", type=Path)
    options = parser.parse_args()
    build = options.build.resolve()
    version = subprocess.check_output([options.clang_tidy, "--version"], text=True)
    passed = build / "passed"
    passed.mkdir(exist_ok=True)

    def check(unit: Unit) -> bool:
        command = _command(options.clang_tidy, unit, build)
        record = passed / _digest([version, *command], [ROOT / ".clang-tidy", *unit.files])
        if record.exists():
            return True
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if result.returncode == 0:
            record.touch()
        else:
            print(result.stdout or result.stderr, end="", flush=True)
        return result.returncode == 0

    wanted = {file.resolve() for file in options.files}
    units = choose(read_units(build), wanted)
    unreached = wanted.difference(*(unit.files for unit in units))
    for file in sorted(unreached):
        print(f"{file}: not checked, since nothing compiles or includes it")
    with ThreadPoolExecutor(options.jobs) as pool:
        failures = list(pool.map(check, units)).count(False)
    print(f"{len(wanted - unreached)} files in {len(units)} units, of which {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
