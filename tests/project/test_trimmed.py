"""examples/trimmed: add_subdirectory, PHI_OPS, and the list that a program prints."""

import os
import re

import pytest
from downstream import BUILD, ROOT, attempt, run

EXAMPLE = ROOT / "examples/trimmed"

pytestmark = pytest.mark.builds_phi


@pytest.fixture(scope="module")
def trimmed():
    # Kept beside the developer's build, so that only the first run compiles it all.
    folder = BUILD.with_name("trimmed")
    run("cmake", "-S", EXAMPLE, "-B", folder, "-GNinja", "-DCMAKE_BUILD_TYPE=Release")
    run("cmake", "--build", folder)
    return folder


def test_the_program_is_right_and_small(trimmed, tmp_path):
    # [[1, 0, 2], [0, 3, 0]] times the features is [[7, -7], [6, -6]].
    assert run(trimmed / "trimmed").split() == ["7", "0", "6", "0.5"]
    assert "libphi" not in run("readelf", "--dynamic", trimmed / "trimmed")
    run("strip", trimmed / "trimmed", "-o", tmp_path / "stripped")
    assert (tmp_path / "stripped").stat().st_size < 1_500_000


def test_the_program_prints_its_ops(trimmed):
    printed = run(trimmed / "trimmed", env=os.environ | {"PHI_PRINT_OPS": "1"})
    assert '-DPHI_OPS="add;relu;sparse.matmul;sparse.sparse_csr_tensor"' in printed.splitlines()


def test_what_was_left_out_says_so(trimmed, tmp_path):
    (tmp_path / "main.cc").write_text(
        "#include <phi/phi.h>\n#include <cstdio>\n"
        "int main() {\n"
        "  const phi::Tensor x = phi::tensor<float>({1});\n"
        '  std::printf("%d %d\\n", phi::has_op("relu"), phi::has_op("exp"));\n'
        "  try { phi::exp(x); } catch (const phi::Error& e) { std::puts(e.what()); }\n"
        "  try { phi::relu_grad(x, x, x); } catch (const phi::Error& e) { std::puts(e.what()); }\n"
        "}\n"
    )
    includes = (f"-I{ROOT}", f"-I{trimmed}/phi/phi_generated")
    run("c++", "-std=c++20", *includes, "main.cc", trimmed / "phi/libphi.a", "-lz", cwd=tmp_path)
    advice = "this build of phi leaves it out; add it to PHI_OPS"
    assert run(tmp_path / "a.out").splitlines() == ["1 0", f"exp: {advice}", f"relu_grad: {advice}"]


def test_an_unknown_op_is_refused(tmp_path):
    result = attempt("cmake", "-S", EXAMPLE, "-B", tmp_path, "-GNinja", "-DPHI_OPS=add;rellu")
    assert result.returncode != 0
    assert re.search("PHI_OPS: .*'rellu'.*did you mean 'relu'", result.stdout)
