"""Includes run one way, and the public headers keep phi's dependencies to themselves."""

import os
import re

import pytest
from downstream import ROOT, run

# What each layer may include besides itself.
BELOW = {"core": set()}
BELOW["backends"] = BELOW["infermeta"] = {"core"}
BELOW["kernels"] = {"core", "backends", "infermeta"}
BELOW["api"] = {*BELOW["kernels"], "kernels"}
BELOW["io"] = {*BELOW["api"], "api"}
BELOW["program"] = {*BELOW["io"], "io"}
BELOW["everything"] = set(BELOW)
BELOW["distributed"] = set(BELOW)

LAYER_OF = {
    "kernel.h": "kernels",
    "gpu_kernel.h": "kernels",
    "plugin.h": "api",
    "phi.h": "everything",
    "distributed.h": "distributed",
    # Generated.
    "api.h": "api",
    "ops": "api",
    "registry.cc": "api",
    "instances": "kernels",
}


def layer(name):
    part = name.split("/")[1]
    return LAYER_OF.get(part, part)


def violations(name, text):
    allowed = {layer(name), *BELOW[layer(name)]}
    for quote, included in re.findall(r'^\s*#\s*include\s*(["<])([^">]+)', text, re.MULTILINE):
        if ".." in included or (quote == '"' and not included.startswith("phi/")):
            yield f"{name} must include {included} by its path from the root"
        elif included.startswith("phi/") and layer(included) not in allowed:
            yield f"{name} must not include {included}"


@pytest.mark.parametrize("top", [ROOT, ROOT / "generated"], ids=["written", "generated"])
def test_includes_run_one_way(top):
    files = [
        path for path in (top / "phi").rglob("*") if path.suffix in (".h", ".cc", ".cuh", ".cu")
    ]
    assert files
    texts = {path.relative_to(top).as_posix(): path.read_text() for path in files}
    assert [fault for name, text in texts.items() for fault in violations(name, text)] == []


@pytest.mark.parametrize(
    ("name", "included"),
    [
        ("phi/core/a.h", '"phi/backends/cpu/isa.h"'),
        ("phi/core/a.h", '"../api/tensor.h"'),
        ("phi/infermeta/a.cc", "<phi/backends/cpu/isa.h>"),
        ("phi/kernels/cpu/a.cc", '"phi/ops/arithmetic.h"'),
        ("phi/io/a.cc", '"phi/phi.h"'),
    ],
)
def test_an_include_the_other_way_is_noticed(name, included):
    assert list(violations(name, f"#include {included}\n"))


def test_library_sources_leave_the_umbrella_of_ops_alone():
    """Or a new op would recompile them."""
    files = (
        path for path in (ROOT / "phi").rglob("*") if path.suffix in (".h", ".cc", ".cuh", ".cu")
    )
    umbrella = re.compile(r'#include ["<]phi/api\.h')
    assert [path.name for path in files if umbrella.search(path.read_text())] == ["phi.h"]


@pytest.mark.parametrize("header", ["phi/phi.h", "phi/kernel.h"])
def test_a_public_header_includes_no_dependency(prefix, header):
    compiler = os.environ.get("CXX", "c++")
    include = prefix / "include"
    listed = run(compiler, "-std=c++20", "-M", "-I", include, "-x", "c++", include / header)
    assert "phi/core/dense_tensor.h" in listed
    assert re.findall(r"\S*/(?:Eigen/|hwy/|xxhash\.h|zlib\.h|cuda_runtime)\S*", listed) == []
