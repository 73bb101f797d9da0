"""No code for one ISA can stand in for another's: see phi/backends/cpu/simd/target.h."""

import platform
import re

import pytest
from downstream import ROOT, run, setting

# As a namespace or part of one, or as a template argument.
NAMED_AFTER = {
    "avx2": re.compile(r"AVX2|\(phi::Isa\)1"),
    "avx512": re.compile(r"AVX512|N_AVX3|\(phi::Isa\)2"),
}


@pytest.mark.skipif(platform.machine() != "x86_64", reason="other processors have one ISA")
@pytest.mark.parametrize("isa", NAMED_AFTER)
def test_every_shared_function_is_named_after_its_isa(build, isa):
    # From Ninja, since the folder keeps the objects of sources that are gone.
    has_mpi = setting("PHI_WITH_MPI") == "ON"
    targets = [f"phi_{isa}", *[f"phi/distributed/phi_distributed_{isa}"] * has_mpi]
    inputs = run("ninja", "-C", build, "-t", "query", *targets).split()
    objects = {name for name in inputs if name.endswith(".simd.cc.o")}
    leaves = [path for top in ("phi", "generated") for path in (ROOT / top).rglob("*.simd.cc")]
    leaves = [path for path in leaves if has_mpi or path.parent.name != "distributed"]
    assert len(objects) == len(leaves)

    symbols = run("nm", "--demangle", "--defined-only", *objects, cwd=build)
    functions = re.findall(r"^\w+ [WT] (.*)", symbols, re.MULTILINE)
    assert functions
    assert [name for name in functions if not NAMED_AFTER[isa].search(name)] == []
