"""What `cmake --install` leaves, shared and static."""

import os
import re
import shlex

import pytest
from downstream import ROOT, Project, install_and_move, run, setting


def test_no_installed_text_names_the_checkout_or_the_first_prefix(prefix):
    texts = [path for path in prefix.rglob("*") if path.is_file() and ".so" not in path.suffixes]
    assert any(path.name == "phi-config.cmake" for path in texts)
    places = (bytes(ROOT) + b"/", bytes(prefix.parent))
    assert [path for path in texts if any(place in path.read_bytes() for place in places)] == []


def test_the_library_needs_none_of_nvidias_to_start(prefix):
    (library,) = prefix.rglob("libphi.so")
    needed = re.findall(r"NEEDED.*\[(.*)\]", run("readelf", "--dynamic", library))
    assert any(name.startswith("libstdc++") for name in needed)
    assert [name for name in needed if name.startswith(("libcu", "libnv"))] == []


def test_only_what_the_headers_declare_is_exported(prefix):
    (library,) = prefix.rglob("libphi.so")
    headers = (
        path for path in (prefix / "include").rglob("*.*h") if "third_party" not in path.parts
    )
    marked = {
        name
        for path in headers
        for name in re.findall(
            r"PHI_API [^;{(]*?(\w+)\W{0,3}(?: final)?(?: :| \{|\()", path.read_text()
        )
    }
    listing = run("nm", "--dynamic", "--demangle", "--defined-only", library)
    symbols = re.findall(r"^\w+ \w (.*)", listing, re.MULTILINE)
    assert any(symbol.startswith("phi::relu(") for symbol in symbols)
    names = {symbol: set(re.findall(r"\w+", symbol.partition("(")[0])) for symbol in symbols}
    assert [s for s, words in names.items() if "phi" not in words or not words & marked] == []
    assert not (prefix / "include/phi/kernels").exists()


def test_every_function_that_the_headers_only_declare_is_exported(prefix):
    declaration = re.compile(
        r"^(?!template|using|namespace)[\w\[][^\n;{=(]* (\w+)\([^{;]*\);", re.M
    )
    unmarked = [
        f"{path.name}: {found[1]}"
        for path in (prefix / "include").rglob("*.*h")
        if "third_party" not in path.parts
        for found in declaration.finditer(
            re.sub(r"^template .*\n", "template ", path.read_text(), flags=re.M)
        )
        if "PHI_API" not in found[0]
    ]
    assert unmarked == []


def build_with_pkg_config(prefix, folder):
    (package,) = prefix.rglob("phi.pc")
    variables = os.environ | {"PKG_CONFIG_PATH": str(package.parent)}
    flags = shlex.split(run("pkg-config", "--cflags", "--libs", "phi", env=variables))
    run("c++", ROOT / "examples/trimmed/main.cc", *flags, "-o", folder / "app")
    printed = run(folder / "app", env=os.environ | {"LD_LIBRARY_PATH": str(package.parents[1])})
    assert printed.split() == ["7", "0", "6", "0.5"]


def test_pkg_config(prefix, tmp_path):
    build_with_pkg_config(prefix, tmp_path)


@pytest.mark.builds_phi
def test_static_install_links_through_a_static_library_and_runs_before_main(build, tmp_path):
    # Kept beside the shared build, so that only the first run compiles it all.
    names = ("PHI_WITH_CUDA", "PHI_FORBID_SPILLS", "PHI_JOIN_CUDA_SOURCES")
    cuda = [f"-D{name}={setting(name)}" for name in names]
    static = build.with_name("static")
    run("cmake", "-S", ROOT, "-B", static, "-G", "Ninja", "-DBUILD_SHARED_LIBS=OFF", *cuda)
    run("cmake", "--build", static)
    prefix = install_and_move(static, tmp_path)
    assert [path.name for path in prefix.rglob("libphi.*")] == ["libphi.a"]

    project = Project(ROOT / "tests/project/static_link", tmp_path, prefix, "-G", "Ninja")
    project.configure()
    project.build()
    # x * x + 2 x is [3, 15] for [1, 3], and [8, 24] for [2, 4].
    assert run(project.binary / "program").split() == ["30", "3", "48", "8"]
    build_with_pkg_config(prefix, tmp_path)
