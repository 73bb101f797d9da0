"""Every snippet in the README and the docs works. A block without a language is a figure."""

import importlib.util
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import scipy.io
import scipy.sparse
from downstream import ROOT, Project, run, setting
from manual import PAGES, SNIPPETS, written_in

import phiops as phi

LIBRARY = Path(phi.__file__).resolve().parents[2]
EXAMPLES = "".join(path.read_text() for path in ROOT.glob("examples/*/*") if path.is_file())

# What the snippets take for granted.
PYTHON_GIVEN = """
import numpy as np, scipy.sparse, phiops as phi
scipy_csr = scipy.sparse.eye_array(4, format="csr", dtype="float32")
array = features = out_grad = np.ones((4, 2), "float32")
a, x = phi.asarray(scipy_csr), phi.asarray(array)
"""
CPP_GIVEN = """
#include <phi/phi.h>
#include <iostream>
const phi::Tensor a = phi::sparse::to_sparse_csr(phi::eye(4)), matrix = a;
const phi::Tensor x = phi::ones({4, 2}), y = x, z = x, out_grad = x;
const phi::Tensor w = phi::ones({16, 8}), weight = w, batch = phi::ones({4, 16});
const auto my_allocator = phi::make_caching_allocator(1 << 20);
const auto my_pool = phi::make_thread_pool(2);
float pointer[16 * 8];
const phi::Deleter deleter = [](void*) {};
void *const my_stream = nullptr, *const other_stream = nullptr;
"""
# Of a key that a page shows alone.
YAML_GIVEN = {
    "formula": "args: (Tensor x, Tensor y)",
    "invoke": "args: (Tensor x, Tensor weight, Tensor bias)\n  optional: bias",
    "dtypes": """args: (Tensor x)
  infer_meta: {func: UnchangedInferMeta}
  kernel:
    func: foo_coo{sparse_coo -> sparse_coo}, foo_csr{sparse_csr -> sparse_csr}
    backends: [cpu, gpu]""",
}


def each(snippets):
    return pytest.mark.parametrize("snippet", snippets, ids=str)


def is_definition(snippet):
    return re.search(r"^(template|PHI_PLUGIN)", snippet.code, re.MULTILINE)


@pytest.fixture
def folder(tmp_path):
    """With the files that the snippets name."""
    matrix = scipy.sparse.eye_array(4, format="csr", dtype="float32")
    scipy.io.mmwrite(tmp_path / "graph.mtx", matrix)
    phi.io.write_matrix_market(tmp_path / "a.mtx.gz", matrix)
    scipy.sparse.save_npz(tmp_path / "graph.npz", matrix)
    np.save(tmp_path / "features.npy", np.ones((4, 2), "float32"))
    (spec,) = (one for one in written_in("yaml") if one.code.startswith("# my_ops.yaml"))
    (tmp_path / "my_ops.yaml").write_text(spec.code)
    return tmp_path


def test_each_language_has_a_test():
    assert {one.language for one in SNIPPETS} == {"", "cmake", "cpp", "python", "sh", "yaml"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]


@pytest.mark.parametrize("page", sorted({one.page for one in written_in("python")}))
def test_python(page, folder):
    """A page's snippets run in order, in one process."""
    codes = [one.code for one in written_in("python") if one.page == page]
    has_torch = importlib.util.find_spec("torch") is not None
    if "import phiops.torch" in codes[0] and not has_torch:
        pytest.skip("needs PyTorch; tools/compare runs it")
    if "import distributed" in codes[0] and not importlib.util.find_spec("phiops._distributed"):
        pytest.skip("needs MPI")
    codes = [code for code in codes if "torch.cuda" not in code or (has_torch and phi.gpu_count())]
    variables = {"PYTHONPATH": f"{LIBRARY / 'python'}:{ROOT}", "PHI_CACHE_DIR": str(folder)}
    program = "\n".join([PYTHON_GIVEN, *codes])
    run(sys.executable, "-c", program, cwd=folder, env=os.environ | variables)


def compile_cpp(folder, source, *options, compiler="c++", name="main.cc"):
    (folder / name).write_text(source)
    includes = (f"-I{ROOT}", f"-I{LIBRARY / 'phi_generated'}")
    run(compiler, "-std=c++20", *includes, name, *options, cwd=folder)


def test_cpp_statements(folder):
    """Those that name a GPU run where there is one, real or emulated."""
    blocks = (
        f"if ({'phi::gpu_count() > 0' if 'GPUPlace' in one.code else 'true'}) {{\n"
        f"#line {one.line} {json.dumps(one.page)}\n{one.code}}}\n"
        for one in written_in("cpp")
        if not is_definition(one)
    )
    source = f"{CPP_GIVEN}\nint main() {{\n{''.join(blocks)}}}"
    compile_cpp(folder, source, f"-L{LIBRARY}", "-lphi", f"-Wl,-rpath,{LIBRARY}")
    assert "shape=[4, 16]" in run("./a.out", cwd=folder)
    assert np.load(folder / "out.npy").tolist() == [[1, 1]] * 4


@each([one for one in written_in("cpp") if is_definition(one)])
def test_cpp_definitions(snippet, tmp_path):
    """One that quotes an example is run by that example's test."""
    if "__global__" in snippet.code:
        if setting("PHI_WITH_CUDA") != "ON":
            pytest.skip("needs the CUDA Toolkit")
        instance = "auto* kernel = &HalveKernel<float, phi::GPUContext>;"
        options = ("-c", "--expt-relaxed-constexpr")
        nvcc = setting("CUDAToolkit_NVCC_EXECUTABLE")
        compile_cpp(tmp_path, snippet.code + instance, *options, compiler=nvcc, name="main.cu")
    elif snippet.code not in EXAMPLES:
        given = "#include <phi/kernel.h>\nusing namespace phi;\n"
        compile_cpp(tmp_path, given + snippet.code, "-fsyntax-only")


@each(written_in("yaml"))
def test_yaml(snippet, tmp_path):
    spec = snippet.code
    if given := YAML_GIVEN.get(spec.partition(":")[0]):
        spec = f"- op: foo\n  {given}\n  output: Tensor(out)\n  {spec}"
    is_sparse = re.search(r"sparse_|values:", spec)
    files = [tmp_path / ("sparse.yaml" if is_sparse else "dense.yaml")]
    files[0].write_text(spec)
    if "swish_beta" in spec and (is_sparse or "op: swish_beta" not in spec):
        files.append(tmp_path / "given.yaml")
        files[1].write_text(written_in("yaml")[0].code)
    if spec not in EXAMPLES:
        run(sys.executable, "-m", "codegen", "check", *files, cwd=ROOT)


@each(written_in("cmake"))
def test_cmake(snippet, prefix, tmp_path):
    if "distributed" in snippet.code and setting("PHI_WITH_MPI") != "ON":
        pytest.skip("needs MPI")
    project = Project(ROOT / "examples/add_an_op", tmp_path, prefix, "-DPHI_WITH_CUDA=OFF")
    head = "cmake_minimum_required(VERSION 3.22)\nproject(app CXX)\nadd_executable(app main.cc)\n"
    (project.source / "CMakeLists.txt").write_text(head + snippet.code)
    project.configure()


@each(written_in("sh"))
def test_shell(snippet):
    """They build phi or run these tests, so they are only parsed, and what they name looked up."""
    subprocess.run(["bash", "-n"], input=snippet.code, text=True, check=True)
    for path in re.findall(r"(?<![\w/])(?:tools|tests|examples)/[\w/.]+", snippet.code):
        assert (ROOT / path).exists()
    presets = json.loads((ROOT / "CMakePresets.json").read_text())["configurePresets"]
    assert set(re.findall(r"--preset (\w+)", snippet.code)) <= {one["name"] for one in presets}
