import ast
import inspect
import re
from pathlib import Path

import pytest

import phiops as phi

PACKAGE = Path(phi.__file__).parent


def stub_body(name):
    return ast.parse((PACKAGE / f"{name}.pyi").read_text()).body


def public(names):
    return {name for name in names if not name.startswith("_")}


@pytest.mark.parametrize(("name", "module"), [("_ops", phi._ops), ("sparse", phi.sparse)])
def test_the_generated_stubs_describe_the_functions(name, module):
    stubs = [node for node in stub_body(name) if isinstance(node, ast.FunctionDef)]
    assert {stub.name for stub in stubs} == public(vars(module))
    for stub in stubs:
        function = getattr(module, stub.name)
        assert ast.get_docstring(stub).split() == function.__doc__.split()
        for arg in stub.args.args + stub.args.kwonlyargs:
            arg.annotation = None
        declared = eval(f"lambda {ast.unparse(stub.args)}: None", {"DType": phi.DType})
        assert inspect.signature(declared) == inspect.signature(function), stub.name


def test_the_written_stub_lists_what_the_extension_has():
    nodes = {node.name: node for node in stub_body("_core") if hasattr(node, "name")}
    assert public(nodes) == public(vars(phi._core))
    members = {node.name for node in nodes["Tensor"].body}
    assert public(members) == public(vars(phi.Tensor))
    assert members <= set(vars(phi.Tensor))


def test_no_op_is_hidden_by_another_name_of_the_package():
    hidden = [n for n in public(vars(phi._ops)) if getattr(phi, n) is not getattr(phi._ops, n)]
    assert hidden == []


@pytest.mark.parametrize("module", [phi, phi.sparse, phi.io])
def test_a_module_offers_what_is_recorded_and_nothing_else(module):
    record = (Path(__file__).parents[2] / "surface/python.txt").read_text()
    recorded = re.findall(rf"^(?:class )?{module.__name__}\.(\w+)(?:\(|$)", record, re.MULTILINE)
    offered = (name for name, value in vars(module).items() if not inspect.ismodule(value))
    assert public(offered) == public(recorded)


def test_the_import_leaves_heavy_modules_alone(new_interpreter):
    heavy = {"scipy", "torch", "yaml", "jinja2", "codegen"}
    code = f"import sys, phiops; print(*{heavy} & {{*sys.modules}})"
    assert new_interpreter(code) == ""


def test_tensors_may_outlive_the_interpreters_modules(new_interpreter):
    code = """
import builtins, numpy, phiops
builtins.kept = [phiops.asarray(numpy.ones(3)).numpy(), phiops.vjp("exp", numpy.ones(3))]
builtins.kept.append(builtins.kept)
print("done")
"""
    assert new_interpreter(code) == "done"


def test_the_process_may_exit_while_daemon_threads_are_in_kernels(new_interpreter):
    code = """
import threading, phiops
x, started = phiops.ones([200, 200]), threading.Semaphore(0)
def repeat(work):
    started.release()
    while True:
        work(x)
for work in (phiops.exp, abs, phiops.Tensor.clone):
    threading.Thread(target=repeat, args=[work], daemon=True).start()
    started.acquire()
print("done")
"""
    assert new_interpreter(code) == "done"
