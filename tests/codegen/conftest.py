from dataclasses import dataclass
from pathlib import Path

import pytest

from codegen.check.project import check_project
from codegen.cli import main
from codegen.diagnostics import Diagnostics
from codegen.parse.entry import parse_spec

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Outcome:
    status: int
    lines: list[str]
    errors: list[str]


class Generator:
    """The generator, run in the current folder on a spec that it saves as ops.yaml."""

    root = ROOT

    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, *arguments):
        status = main([str(argument) for argument in arguments])
        captured = self._capsys.readouterr()
        return Outcome(status, captured.out.splitlines(), captured.err.splitlines())

    def save(self, spec, name="ops.yaml"):
        Path(name).write_bytes(spec if isinstance(spec, bytes) else spec.encode())
        return name

    def generate(self, spec, *options):
        stock = ROOT / "phi/infermeta/stock.h"
        fixed = ("--namespace", "my", "--output", "out", "--stock-header", stock)
        return self.run("generate", *fixed, "--specs", self.save(spec), *options)

    def written(self):
        files = (path for path in Path("out").rglob("*") if path.is_file())
        return {path.relative_to("out").as_posix(): path.read_bytes().decode() for path in files}

    def files(self, spec, *options):
        assert self.generate(spec, *options) == Outcome(0, [], [])
        return self.written()

    def errors(self, spec):
        outcome = self.run("check", self.save(spec))
        assert (outcome.status, outcome.lines) == (1, [])
        return outcome.errors

    def ops(self, spec):
        diagnostics = Diagnostics()
        ops = parse_spec(self.save(spec), diagnostics, is_sparse=False).ops
        assert diagnostics.lines() == []
        return ops

    def implementation(self, spec):
        """What the last entry is checked into."""
        diagnostics = Diagnostics()
        own = parse_spec(self.save(spec), diagnostics, is_sparse=False)
        library = parse_spec(str(ROOT / "ops.yaml"), diagnostics, is_sparse=False)
        project = check_project("my", [own], [library], None, diagnostics)
        assert diagnostics.lines() == []
        return project.ops[own.ops[-1]]

    @staticmethod
    def entry(op="f", args="(Tensor x)", output="Tensor(out)", **keys):
        """An entry with a key on each line: `args` on line 2, and the first of `keys` on line 4."""
        listed = {"op": op, "args": args, "output": output, **keys}.items()
        return "- " + "  ".join(f"{key}: {value}\n" for key, value in listed if value is not None)


@pytest.fixture
def gen(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Generator(capsys)
