import re

import pytest

KERNEL = {"infer_meta": "{func: UnchangedInferMeta, param: [x]}", "kernel": "{func: f}"}


def reads(files):
    """For each gradient, the names of the tensors whose elements it reads."""
    source = files["my/ops/ops.cc"].partition("namespace my::op_defs::f_grad {\n\n")[2]
    names = re.findall(r'\{\s*\.name = "(\w+)", \.type = phi::ArgumentType::kTensor', source)
    masks = re.findall(r"\.reads = 0b(\d+)", source)
    return [
        {name for name, bit in zip(names, mask[::-1], strict=True) if bit == "1"} for mask in masks
    ]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("x + y", [set(), set()]),
        ("x * y", [{"y"}, {"x"}]),
        ("x / y", [{"y"}, {"y", "out"}]),
        ("exp(x - y)", [{"out"}, {"out"}]),
        ("relu(x + y)", [{"out"}, {"out"}]),
        ("x if y else 0", [{"y"}]),
    ],
)
def test_a_derived_gradient_reads_only_what_it_needs(gen, formula, expected):
    files = gen.files(gen.entry(args="(Tensor x, Tensor y)", formula=formula))
    assert reads(files) == [names | {"out_grad"} for names in expected]


def test_metadata_is_not_a_read(gen):
    grad = "{x: 'reshape_as(cast(out_grad, x.dtype()), x)'}"
    assert reads(gen.files(gen.entry(invoke="assign(x)", grad=grad))) == [{"out_grad"}]


def test_the_signature_is_inputs_outputs_gradients_attributes(gen):
    files = gen.files(gen.entry(args="(Tensor x, float a, Tensor out)", formula="a * x + out"))
    declaration = re.search(r"f_grad\((.*?)\);", files["my/ops/ops.h"], re.DOTALL)[1]
    names = [parameter.split()[-1] for parameter in declaration.split(",")]
    assert names == ["x", "out", "out_", "out_grad", "a"]


@pytest.mark.parametrize(
    "keys",
    [
        {"formula": "x > 0"},
        {"formula": "x + 1", "dtypes": "integer"},
        {"invoke": "zeros_like(x)"},
        {"invoke": "argmax(x, 0)"},
    ],
)
def test_some_ops_have_no_gradient(gen, keys):
    assert "f_grad" not in gen.files(gen.entry(**keys))["my/ops/ops.h"]


def test_a_wrong_grad_is_named(gen):
    assert gen.errors(gen.entry(formula="x * x", grad="{x: 2 * x * out_gard}")) == [
        "ops.yaml:5: op 'f': unknown name 'out_gard', in the gradient of 'x' "
        "(did you mean 'out_grad'?)"
    ]


@pytest.mark.parametrize(
    ("backward", "problem"),
    [
        ({"args": "(Tensor out_gard)"}, "the argument 'out_gard' of 'f_grad' is not"),
        ({"output": "Tensor(y_grad)"}, "the output 'y_grad' of 'f_grad' is not the gradient"),
        ({"output": "Tensor[](x_grad)"}, "must both be lists, or neither"),
        ({"forward": "f (Tensor x, int n) -> Tensor(out)"}, "must have 1 argument and 1 output"),
        ({"op": "f_grad", "backward_op": None}, "'f_grad' must be a 'backward_op' entry"),
        ({"backward_op": "f_gard"}, "unknown op 'f_grad' (did you mean 'f_gard'?)"),
    ],
)
def test_a_backward_op_must_fit_its_forward_op(gen, backward, problem):
    keys = {
        "op": None,
        "backward_op": "f_grad",
        "args": "(Tensor out_grad)",
        "output": "Tensor(x_grad)",
    }
    kernel = {"infer_meta": "{func: UnchangedInferMeta}", "kernel": "{func: g}"}
    spec = gen.entry(**KERNEL, backward="f_grad") + gen.entry(**keys | kernel | backward)
    (error,) = gen.errors(spec)
    assert error.startswith("ops.yaml:6: op 'f': ")
    assert problem in error
