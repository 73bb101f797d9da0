"""pip builds a wheel from a git URL, and installs it into a clean environment.

That is what `pip install git+file://...` does too, so one build serves both ways to install.
"""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.builds_phi


def run(*command, cwd, **variables):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "GIT_"))}
    result = subprocess.run(
        command, cwd=cwd, env=inherited | variables, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("install").resolve()


@pytest.fixture(scope="module")
def wheel(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    # A commit of the working tree, so that the test sees edits that are not committed yet.
    repository = folder / "repository"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    author = ("-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], [*author, "commit", "--message=Snapshot"]):
        run("git", *step, cwd=repository)
    # ccache finds the developer build's objects if the compiler has the same name, and the paths
    # from the build folder and the settings for CUDA are the same.
    cache = ROOT / "build/dev/CMakeCache.txt"
    names = "PHI_WITH_CUDA|PHI_FORBID_SPILLS|PHI_JOIN_CUDA_SOURCES"
    settings = re.findall(rf"^(?:{names}):.*", cache.read_text() if cache.exists() else "", re.M)
    run(
        *(sys.executable, "-m", "pip", "wheel", "--no-deps", f"git+{repository.as_uri()}"),
        cwd=folder,
        CXX=os.environ.get("CXX", "c++"),
        CMAKE_ARGS=" ".join(f"-D{setting}" for setting in settings),
        SKBUILD_BUILD_DIR="build/dev",
        TMPDIR=str(folder),
        CCACHE_BASEDIR=str(folder),
        CCACHE_NOHASHDIR="1",
    )
    shutil.rmtree(repository)
    (built,) = folder.glob("phiops-*.whl")
    return built


@pytest.fixture(scope="module")
def scripts(folder, wheel):
    """The bin folder of an environment that has only the wheel and what it requires."""
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    pip = (sys.executable, "-m", "pip", "--python", folder / "venv/bin/python")
    run(*pip, "install", "--no-compile", wheel, cwd=folder)
    return folder / "venv/bin"


def test_the_wheel_has_the_library_once_and_the_stubs(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert [name for name in names if "libphi." in name] == ["phiops/lib/libphi.so"]
    assert {"phiops/py.typed", "phiops/_ops.pyi", "phiops/sparse.pyi"} <= set(names)


def test_the_installed_package_runs_ops_and_builds_more(folder, scripts):
    (folder / "mine.yaml").write_text(
        "- op: cube\n  args: (Tensor x)\n  output: Tensor(out)\n"
        "  formula: x * x * x\n  dtypes: [float64]\n"
    )
    listed = run(scripts / "phi-codegen", "list", "mine.yaml", cwd=folder)
    assert listed == "cube(Tensor x) -> Tensor(out)\n"
    code = (
        "import phiops as phi; print(phi.load_ops('mine.yaml').cube(phi.relu([-1., 2.])).tolist())"
    )
    printed = run(scripts / "python", "-c", code, cwd=folder, PHI_CACHE_DIR="cache")
    assert printed == "[0.0, 8.0]\n"


def test_a_cpp_program_links_the_installed_library(folder, scripts):
    (folder / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.22)\nproject(app CXX)\n"
        "find_package(phi CONFIG REQUIRED)\n"
        "add_executable(app app.cc)\ntarget_link_libraries(app PRIVATE phi::phi)\n"
    )
    (folder / "app.cc").write_text(
        "#include <phi/phi.h>\n#include <iostream>\n"
        "int main() { std::cout << (phi::tensor<float>({2}) * 3).data<float>()[0]; }\n"
    )
    code = "import phiops; print(phiops.cmake_dir(), end='')"
    package = run(scripts / "python", "-c", code, cwd=folder)
    run("cmake", "-GNinja", "-Bapp", f"-DCMAKE_PREFIX_PATH={package}", cwd=folder)
    run("cmake", "--build", "app", cwd=folder)
    assert run(folder / "app/app", cwd=folder) == "6"
