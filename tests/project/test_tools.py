"""The scripts in tools/, short of building or installing anything."""

import shutil

import pytest
from downstream import ROOT, attempt, run

from tools.surface.record import compare
from tools.tidy.tidy import Unit, choose


@pytest.mark.parametrize("argument", ["no such.mtx", "."])
def test_quickstart_refuses_an_unreadable_matrix_before_it_builds(tmp_path, argument):
    result = attempt(ROOT / "tools/quickstart", argument, cwd=tmp_path)
    assert result.returncode == 1
    assert result.stdout == f"quickstart: '{argument}' is not a file that can be read\n"


@pytest.mark.parametrize(("first", "other"), [(0, 0), (3, 0), (0, 4)])
def test_either_of_two_commands_side_by_side_fails_them(first, other):
    commands = f"a() {{ echo a; return {first}; }}; b() {{ echo b >&2; return {other}; }}"
    script = f'set -euo pipefail; source "$1"; {commands}; side_by_side a b'
    result = attempt("bash", "-c", script, "test", ROOT / "tools/setup.sh")
    assert (result.returncode, result.stdout) == (first + other, "a\nb\n")


def need_packages(folder, packages, commands):
    """On a machine that has only `commands`, each of which prints how it was called."""
    for command in commands:
        (folder / command).write_text(f'#!/bin/sh\necho {command} "$@"\n')
        (folder / command).chmod(0o755)
    (folder / "sudo").write_text('#!/bin/sh\nexec "$@"\n')
    (folder / "sudo").chmod(0o755)
    for command in ("bash", "dirname", "env", "nproc"):
        (folder / command).symlink_to(shutil.which(command))
    script = f'set -euo pipefail; source "$1"; need_packages {packages}'
    return attempt("bash", "-c", script, "test", ROOT / "tools/setup.sh", env={"PATH": str(folder)})


def test_debian_gets_what_is_missing_and_is_told_first(tmp_path):
    result = need_packages(tmp_path, "cmake ninja-build", ["apt-get", "dpkg-query", "ninja"])
    assert result.returncode == 0
    notice, *_, install = result.stdout.splitlines()
    assert notice.endswith("apt-get: cmake")
    assert install == "apt-get -qq install --yes --no-install-recommends cmake"


def test_another_system_is_told_what_is_missing(tmp_path):
    result = need_packages(tmp_path, "cmake ninja-build zlib1g-dev", ["ninja"])
    assert result.returncode == 1
    assert result.stdout.endswith("packages first: cmake zlib1g-dev\n")


def test_another_system_goes_on_when_all_is_there(tmp_path):
    result = need_packages(tmp_path, "cmake ninja-build", ["cmake", "ninja"])
    assert (result.returncode, result.stdout) == (0, "")


def test_a_venv_is_made_anew_only_when_its_requirements_change(tmp_path):
    (tmp_path / "tools").mkdir()
    setup = shutil.copy(ROOT / "tools/setup.sh", tmp_path / "tools")
    script = 'set -euo pipefail; source "$1"; need_venv a wanted.txt; test -x "$venv/bin/python"'
    installed = []
    for text in ("# one\n", "# one\n", "# two\n"):
        (tmp_path / "wanted.txt").write_text(text)
        installed.append("Installing" in run("bash", "-c", script, "test", setup, cwd=tmp_path))
    assert installed == [True, False, True]


@pytest.mark.parametrize(
    ("wanted", "sources"),
    [
        ({"a.cc", "x.h"}, ["a.cc"]),
        ({"x.h"}, ["b.cc"]),
        ({"b.cc", "kernel.cc"}, ["b.cc", "kernel.instances.cc"]),
        ({"unused.h"}, []),
    ],
)
def test_clang_tidy_reaches_each_file_through_one_unit(wanted, sources):
    includes = {"a.cc": ["x.h", "y.h"], "b.cc": ["x.h"], "kernel.instances.cc": ["kernel.cc"]}
    units = [Unit(source, (), frozenset([source, *names])) for source, names in includes.items()]
    assert [unit.source for unit in choose(units, wanted)] == sources


def test_a_recorded_declaration_cannot_be_recorded_away(tmp_path):
    record = tmp_path / "cpp.txt"
    record.write_text("int f(int)\nint g()\n")
    now = ["int f(long)", "int g()"]
    gone = "cpp.txt: removed or changed: int f(int)"
    assert compare(record, now, add=False) == [gone, "cpp.txt: not recorded yet: int f(long)"]
    assert compare(record, now, add=True) == [gone]
    assert record.read_text() == "int f(int)\nint f(long)\nint g()\n"
