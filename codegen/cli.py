"""The command line: `list`, `check` and `generate`."""

import argparse
import io
import re
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from codegen import notation
from codegen.check.definitions import Definitions
from codegen.check.project import LIBRARY_NAMESPACE, Project, check_project
from codegen.diagnostics import Diagnostics, SpecError
from codegen.emit.files import generate
from codegen.emit.folder import update_folder
from codegen.parse.entry import Spec, parse_spec
from codegen.reserved import is_reserved
from codegen.trim import trim

# phi's own specs lie beside the package, in a checkout and in an install.
_LIBRARY_FOLDER = Path(__file__).resolve().parent.parent
_LIBRARY_SPECS = {"ops.yaml": False, "sparse_ops.yaml": True}
# Enough for the longest chain of operators that the tokenizer lets through.
_RECURSION_LIMIT = 5000


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    diagnostics = Diagnostics()
    failures = []
    try:
        options.command(options, diagnostics)
    except BrokenPipeError:
        return 128 + signal.SIGPIPE
    except SpecError as error:
        failures.append(f"PHI_OPS: {error}")
    except OSError as error:
        failures.append(f"{error.filename or 'cannot write'}: {error.strerror}")
    failures += diagnostics.lines()
    for line in failures:
        print(line, file=sys.stderr)
    return 1 if failures else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="codegen", description="phi's op generator.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, command, summary in (
        ("list", _list, "parse specs, and print one line per entry"),
        ("check", _check, "also resolve their expressions and references"),
    ):
        reader = commands.add_parser(name, help=summary, description=summary)
        reader.add_argument(
            "files", nargs="+", metavar="FILE", help="a sparse spec if 'sparse' is in its name"
        )
        reader.set_defaults(command=command)

    summary = "write the C++ of a project's ops; CMake's phi_add_ops() runs this"
    writer = commands.add_parser("generate", help=summary, description=summary)
    writer.add_argument("--namespace", required=True, type=_namespace)
    writer.add_argument("--specs", nargs="*", default=[], metavar="FILE")
    writer.add_argument("--sparse-specs", nargs="*", default=[], metavar="FILE")
    writer.add_argument(
        "--sources", nargs="*", default=[], type=_source, help="where to look for kernels"
    )
    writer.add_argument("--stock-header", help="the header of phi's stock InferMeta functions")
    writer.add_argument("--with-cuda", action="store_true", help="GPU kernels must be there too")
    writer.add_argument("--keep", nargs="*", default=[], metavar="OP", help="trim phi to these")
    writer.add_argument("--output", required=True, type=Path, metavar="FOLDER")
    writer.add_argument("--mirror", type=Path, metavar="FOLDER", help="keep a copy to read here")
    writer.set_defaults(command=_generate)
    return parser


def _namespace(name: str) -> str:
    parts = name.split("::")
    own = parts[1:] if parts[0] == LIBRARY_NAMESPACE else parts
    if any(is_reserved(part) or not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", part) for part in own):
        raise argparse.ArgumentTypeError(f"{name!r} cannot be the name of a C++ namespace")
    return name


def _source(path: str) -> str:
    if re.search(r'["\\\n]', path):
        raise argparse.ArgumentTypeError(f"C++ cannot include a file named {path!r}")
    return path


def _parse_by_name(paths: Sequence[str], diagnostics: Diagnostics) -> list[Spec]:
    return [parse_spec(path, diagnostics, is_sparse="sparse" in Path(path).name) for path in paths]


def _library(diagnostics: Diagnostics) -> list[Spec]:
    return [
        parse_spec(str(_LIBRARY_FOLDER / name), diagnostics, is_sparse=is_sparse)
        for name, is_sparse in _LIBRARY_SPECS.items()
    ]


def _list(options: argparse.Namespace, diagnostics: Diagnostics) -> None:
    specs = _parse_by_name(options.files, diagnostics)
    if not diagnostics:
        for op in (op for spec in specs for op in spec.ops):
            print(notation.signature(op))
        sys.stdout.flush()


def _check(options: argparse.Namespace, diagnostics: Diagnostics) -> None:
    specs = _parse_by_name(options.files, diagnostics)
    # Faults in phi's own specs are reported when they are the ones being checked.
    check_project("", specs, _library(Diagnostics()), None, diagnostics)


def _generate(options: argparse.Namespace, diagnostics: Diagnostics) -> None:
    specs = [parse_spec(path, diagnostics, is_sparse=False) for path in options.specs]
    specs += [parse_spec(path, diagnostics, is_sparse=True) for path in options.sparse_specs]
    library = [] if options.namespace == LIBRARY_NAMESPACE else _library(diagnostics)
    searched = (path for path in options.sources if not path.endswith(".simd.cc"))
    definitions = Definitions(searched, options.stock_header, with_cuda=options.with_cuda)
    project = check_project(options.namespace, specs, library, definitions, diagnostics)
    if diagnostics:
        return
    unneeded: list[str] = []
    if options.keep:
        project, unneeded = trim(
            project, options.keep, options.sources, with_cuda=options.with_cuda
        )
    _write(project, unneeded, options.output, options.mirror)


def _write(project: Project, unneeded: list[str], output: Path, mirror: Path | None) -> None:
    generated = generate(project)
    skipped = "".join(f"{source}\n" for source in (*generated.included_sources, *unneeded))
    update_folder(output, {**generated.files, "skipped_sources.txt": skipped})
    if mirror is not None:
        update_folder(mirror, generated.files)
