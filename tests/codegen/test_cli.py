import subprocess
import sys
from pathlib import Path

import pytest

WRONG = """\
- op: scale
  args: (Tensor x, float factor)
  output: Tensor(out)
  infer_meta: {func: UnchangedInferMeta, param: [y]}
  kernal: {func: scale}
- op: typed
  args: (Tensr x)
  output: Tensor(out)
  formula: x
- op: unclosed
  args: (Tensor x)
  output: [Tensor(out)
- op: twice
  args: (Tensor x, float beta)
  output: Tensor(out)
  formula: x * bta
  dtypes: flaoting
  inplace: (z -> out)
- op: twice
  args: (Tensor x)
  output: Tensor(out)
  formula: typed(unclosed(x))
"""


def test_one_run_reports_every_error_and_nothing_else(gen):
    path = Path(gen.save(WRONG)).resolve()
    command = [sys.executable, "-B", "-m", "codegen", "check", path]
    done = subprocess.run(command, cwd=gen.root, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.replace(str(path), "ops.yaml").splitlines() == [
        "ops.yaml:4: op 'scale': 'y' in infer_meta.param is not an argument",
        "ops.yaml:5: op 'scale': unknown key 'kernal' (did you mean 'kernel'?)",
        "ops.yaml:7: op 'typed': unknown type 'Tensr', in args (did you mean 'Tensor'?)",
        "ops.yaml:12: op 'unclosed': invalid YAML: while parsing a flow sequence, "
        "expected ',' or ']', but got '<stream end>'",
        "ops.yaml:16: op 'twice': unknown name 'bta', in formula (did you mean 'beta'?)",
        "ops.yaml:17: op 'twice': unknown dtype 'flaoting', in dtypes (did you mean 'floating'?)",
        "ops.yaml:18: op 'twice': 'z' in inplace is not a tensor argument",
        "ops.yaml:19: op 'twice': it is defined twice (first at ops.yaml:13)",
    ]


def test_a_wrong_spec_writes_and_changes_nothing(gen):
    assert gen.generate(WRONG).status == 1
    assert not Path("out").exists()
    before = gen.files(gen.entry(formula="x"))
    assert gen.generate(gen.entry("g", formula="x") + WRONG).status == 1
    assert gen.written() == before


def test_list_prints_a_line_per_entry_and_reads_no_expression(gen):
    spec = gen.entry(args="(Tensor x, IntArray a={1,2})", output="Tensor", formula="(")
    outcome = gen.run("list", gen.save(spec + gen.entry("g", "()", "Tensor[](ys){3}")))
    assert outcome.lines == [
        "f(Tensor x, int64_t[] a = {1, 2}) -> Tensor(out)",
        "g() -> Tensor[](ys)",
    ]
    assert (outcome.status, outcome.errors) == (0, [])


def test_list_refuses_an_op_defined_twice(gen):
    outcome = gen.run("list", gen.save(gen.entry() * 2))
    assert (outcome.status, outcome.lines) == (1, [])
    assert outcome.errors == ["ops.yaml:4: op 'f': it is defined twice (first at ops.yaml:1)"]


def test_check_finds_an_op_defined_in_two_files_unless_one_is_sparse(gen):
    a, b, c = (gen.save(gen.entry(formula="x"), n) for n in ("a.yaml", "b.yaml", "sparse.yaml"))
    assert gen.run("check", a, b, c).errors == [
        "b.yaml:1: op 'f': it is defined twice (first at a.yaml:1)"
    ]


@pytest.mark.parametrize(
    "names", [["ops.yaml"], ["sparse_ops.yaml"], ["ops.yaml", "sparse_ops.yaml"]]
)
def test_our_own_specs_pass(gen, names):
    outcome = gen.run("check", *(gen.root / name for name in names))
    assert (outcome.status, outcome.errors) == (0, [])


@pytest.mark.parametrize("command", ["list", "check"])
def test_a_missing_file_and_a_folder_are_named(gen, command):
    Path("folder").mkdir()
    outcome = gen.run(command, "absent.yaml", "folder")
    assert outcome.status == 1
    assert outcome.errors == [
        "absent.yaml:1: cannot read the file: No such file or directory",
        "folder:1: cannot read the file: Is a directory",
    ]


def test_a_missing_source_does_not_hide_errors_in_specs(gen):
    outcome = gen.generate(gen.entry(formla="x"), "--sources", "absent.cc")
    assert outcome.status == 1
    assert outcome.errors == [
        "absent.cc: No such file or directory",
        "ops.yaml:4: op 'f': unknown key 'formla' (did you mean 'formula'?)",
    ]


@pytest.mark.parametrize(
    "namespace", ["class", "std", "a::", "a:b", "a::phi", "phi::sparse", "1st", "", "a b"]
)
def test_a_namespace_must_be_one_in_cpp(gen, capsys, namespace):
    with pytest.raises(SystemExit):
        gen.run("generate", "--namespace", namespace, "--output", "out")
    assert "cannot be the name of a C++ namespace" in capsys.readouterr().err


@pytest.mark.parametrize(("namespace", "prefix"), [("my::net", "my.net"), ("phi::net", "net")])
def test_a_namespace_may_be_nested(gen, namespace, prefix):
    spec = "- op: twice\n  args: (Tensor x)\n  output: Tensor(out)\n  invoke: add(x, x)\n"
    files = gen.files(spec, "--namespace", namespace)
    folder = namespace.replace("::", "/")
    assert f'#include "{folder}/ops/ops.h"' in files[f"{folder}/api.h"]
    assert f"namespace {namespace} {{" in files[f"{folder}/ops/ops.h"]
    assert f'.name = "{prefix}.twice"' in files[f"{folder}/ops/ops.cc"]
