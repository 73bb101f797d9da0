"""Libraries that are loaded at run time. What they change stays, so each test is a process."""

import os
import re
import shutil
import sys
import textwrap

import pytest
from downstream import BUILD, ROOT, Project, attempt, run

PRELUDE = """
import os, shutil, sys, tempfile
import numpy as np, phiops as phi, pytest

def load(cases):
    os.environ["CASES"] = cases
    return phi.load_plugin(shutil.copy(sys.argv[1], tempfile.mkdtemp(dir=sys.argv[2])))

def floats(values):
    return phi.asarray(np.float32(values))
"""


def built(original, prefix, folder):
    project = Project(ROOT / original, folder, prefix, "-GNinja", "-DPHI_WITH_CUDA=OFF")
    project.configure()
    project.build()
    return project.binary


@pytest.fixture(scope="module")
def example(prefix, tmp_path_factory):
    return built("examples/plugin", prefix, tmp_path_factory.mktemp("example"))


@pytest.fixture(scope="module")
def check(prefix, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    library = built("tests/project/plugins", prefix, folder) / "libcases.so"
    variables = os.environ | {"PYTHONPATH": str(BUILD / "python")}
    return lambda code: run(
        sys.executable, "-c", PRELUDE + textwrap.dedent(code), library, folder, env=variables
    )


def refusal(example, *plugins):
    result = attempt(example / "host", *plugins)
    assert result.returncode == 1
    return result.stdout


def test_the_example_adds_an_op_and_replaces_a_kernel(example):
    assert run(example / "host", example / "libvendor.so").splitlines() == [
        *("added vendor.squared_relu", "changed relu", "the vendor's relu runs", "0", "9")
    ]


@pytest.mark.parametrize(("part", "is_refused"), [(0, True), (1, True), (2, False)])
def test_only_the_last_part_of_the_version_may_differ(example, tmp_path, part, is_refused):
    code = (example / "libvendor.so").read_bytes()
    stamp = re.search(rb"(phi plug-in for version )([\d.]+)", code)
    numbers = stamp[2].split(b".")
    numbers[part] = b"9" * len(numbers[part])
    other = tmp_path / "other.so"
    other.write_bytes(code.replace(stamp[0], stamp[1] + b".".join(numbers)))
    if is_refused:
        versions = (
            f"built for phi {b'.'.join(numbers).decode()}, and this is phi {stamp[2].decode()}"
        )
        assert versions in refusal(example, other)
    else:
        assert "added" in run(example / "host", other)


def test_a_plugin_cannot_be_loaded_twice(example, tmp_path):
    library = example / "libvendor.so"
    assert "it is loaded already" in refusal(example, library, library)
    assert "the float32 cpu kernel of relu is already replaced, by '" in refusal(
        example, library, shutil.copy(library, tmp_path)
    )


def test_files_that_are_no_plugins(example, prefix, tmp_path):
    (library,) = prefix.rglob("libphi.so")
    assert "it is no plug-in" in refusal(example, library)
    assert "it is not a file" in refusal(example, tmp_path)
    assert "gone.so': No such file" in refusal(example, tmp_path / "gone.so")
    (tmp_path / "text.so").write_text(run(example / "host", example / "libvendor.so"))
    assert "it is no plug-in" in refusal(example, tmp_path / "text.so")


def test_a_written_kernel_is_replaced_for_its_dtype_and_formats_alone(check):
    check("""
        assert load("ops softmax int_softmax csr concat").cases.twice([1.5]).tolist() == [3]
        assert phi.softmax(floats([[1, 1]]), 1).tolist() == [[1, 1]]
        assert phi.softmax(np.int32([[1, 1]]), -2).tolist() == [[-2, -2]]
        assert phi.softmax(np.float64([[1, 1]]), 1).tolist() == [[0.5, 0.5]]
        assert phi.concat([floats([7])] * 3).tolist() == [3, 3, 3]
        a = floats([[5, 0, 6]])
        assert (phi.sparse.to_sparse_csr(a) @ floats([1, 1, 1])).tolist() == [2]
        assert (phi.sparse.to_sparse_coo(a, 2) @ floats([1, 1, 1])).tolist() == [11]
    """)


def test_a_formulas_replacement_gets_plain_arrays_and_is_not_fused_away(check):
    check("""
        load("add")
        x = floats([[1, 2], [3, 4]])
        assert (x + x).tolist() == [[11, 22], [33, 44]]
        assert (x + 1).tolist() == [[11, 12], [13, 14]]
        assert phi.add(phi.transpose(x, [1, 0]), np.int8([1, 2])).tolist() == [[11, 23], [12, 24]]
        program = phi.Program()
        y = program.input("y", [2, 2], "float32")
        plan = program.compile([-(y + y * 2)])
        assert plan.run({"y": x})[0].tolist() == [[-21, -42], [-63, -84]]
        assert phi.add(floats([1, 1]), x, out=x).tolist() == [[11, 21], [31, 41]]
        assert phi.add(np.float64([1]), np.float64([2])).tolist() == [3]
    """)


def test_a_refused_plugin_changes_nothing(check):
    check(r"""
        for case, message in {
            "signature": r"softmax has the wrong signature: it takes \(const CPUContext&, const "
            r"DenseTensor&, const DenseTensor&, DenseTensor\*\), and must take \(const "
            r"CPUContext&, const DenseTensor&, int, DenseTensor\*\)",
            "composite": "linear is made of other ops",
            "unknown": "no op named 'sofmax' .did you mean 'softmax'",
            "add": "it replaces the float32 cpu kernel of add twice",
            "throws": "there is no licence",
        }.items():
            with pytest.raises(phi.Error, match=message):
                load(f"ops add {case}")
            assert "cases.twice" not in phi.op_names()
        load("ops")
        with pytest.raises(phi.Error, match="another op is already registered as 'cases.twice'"):
            load("add ops")
        assert (floats([1]) + floats([2])).tolist() == [3]
    """)
