"""What the generator keeps for each op, held against the symbols of the developer's build."""

import re
from collections import defaultdict

import pytest
from downstream import ROOT, run, setting

from codegen.check.definitions import Definitions
from codegen.check.project import check_project
from codegen.diagnostics import Diagnostics
from codegen.emit.files import instances_path
from codegen.parse.entry import parse_spec
from codegen.trim import trim

SOURCES = sorted(
    path.relative_to(ROOT).as_posix()
    for layer in ("infermeta", "kernels")
    for path in (ROOT / "phi" / layer).rglob("*.c[cu]")
)


@pytest.fixture(scope="module")
def project():
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        diagnostics = Diagnostics()
        specs = [
            parse_spec(name, diagnostics, is_sparse="sparse" in name)
            for name in ("ops.yaml", "sparse_ops.yaml")
        ]
        searched = (path for path in SOURCES if not path.endswith(".simd.cc"))
        with_cuda = setting("PHI_WITH_CUDA") == "ON"
        definitions = Definitions(searched, "phi/infermeta/stock.h", with_cuda=with_cuda)
        yield check_project("phi", specs, [], definitions, diagnostics)


def kept(project, *names):
    trimmed, _ = trim(project, names, SOURCES, with_cuda=False)
    ops = [*project.ops, *(gradient.op for gradient in project.gradients.values())]
    return {project.registered_name(op) for op in ops if trimmed.keeps(op)}


def test_a_composite_keeps_its_parts_and_no_gradient(project):
    assert kept(project, "linear") == {"linear", "matmul", "add", "cast"}


def test_a_composites_gradient_keeps_those_of_its_parts(project):
    assert kept(project, "linear_grad") >= {"linear", "matmul_grad", "add_grad", "reduce_as"}


def test_a_formula_that_a_kernel_uses_is_kept(project):
    assert "multiply" in kept(project, "sparse.add")


@pytest.fixture
def symbols_build(build):
    """The emulator's build, if there is one: it has an object for each .cu file."""
    emulated = build.with_name("emulated")
    if not (emulated / "build.ninja").exists():
        return build
    run("cmake", "--build", emulated, "--target", "phi")
    return emulated


def test_no_op_loses_a_source_that_its_kernels_call(project, symbols_build):
    build = symbols_build
    by_object = {instances_path("phi", source, {}): source for source in SOURCES}
    by_object |= {source: source for source in SOURCES}
    targets = re.findall(
        r"^(CMakeFiles/\S+\.o):", run("ninja", "-C", build, "-t", "targets", "all"), re.M
    )
    names = {path: re.sub(r".*\.dir/(phi_generated/)?|\.o$", "", path) for path in targets}
    objects = {path: by_object[name] for path, name in names.items() if name in by_object}
    users, definers = defaultdict(set), defaultdict(set)
    for line in run("nm", "--print-file-name", "--extern-only", *objects, cwd=build).splitlines():
        path, kind, symbol = re.fullmatch(r"(.*):\w* +(\w) (.*)", line).groups()
        (users if kind == "U" else definers)[symbol].add(objects[path])
    calls = {
        (user, frozenset(definers[symbol]))
        for symbol in users.keys() & definers.keys()
        for user in users[symbol]
    }
    assert len(calls) > 100

    # Ops whose kernels are in the same files need the same sources.
    samples = {}
    for op, written in project.ops.items():
        files = (d.file for v in getattr(written, "variants", ()) for d in v.definitions.values())
        samples.setdefault(frozenset(files), op.full_name)
    lost = set()
    for name in samples.values():
        skipped = set(trim(project, [name], SOURCES, with_cuda=setting("PHI_WITH_CUDA") == "ON")[1])
        assert len(skipped) > len(SOURCES) / 10
        lost |= {
            (user, min(needed))
            for user, needed in calls
            if user not in skipped and needed <= skipped
        }
    assert lost == set()
