import re

import pytest


def declarations(gen, **keys):
    header = gen.files(gen.entry(**keys))["my/ops/ops.h"]
    header = re.sub("///.*|PHI_API ", "", header)
    body = header.partition("namespace my {")[2].rpartition("}")[0].replace("phi::", "")
    return [" ".join(text.split()).replace("( ", "(") for text in body.split(";")[:-1]]


def test_the_forms(gen):
    keys = {"args": "(Tensor x, float k = 1/8.f)", "formula": "k * x", "inplace": "(x -> out)"}
    assert declarations(gen, **keys) == [
        "Tensor f(const Tensor& x, double k = 0.125)",
        "Tensor& f_out(Tensor& out, const Tensor& x, double k = 0.125)",
        "Tensor& f_(Tensor& x, double k = 0.125)",
        "Tensor f_grad(const Tensor& x, const Tensor& out, const Tensor& out_grad, "
        "double k = 0.125)",
    ]


def test_an_op_that_works_only_in_place(gen):
    assert declarations(gen, op="f_", formula="x", inplace="(x -> out)") == [
        "Tensor& f_(Tensor& x)"
    ]


def test_an_op_with_numbers_overloads_its_namesake(gen):
    keys = {"op": "f_with_numbers", "args": "(Scalar k)", "invoke": "full([1], k)"}
    assert declarations(gen, **keys)[2:] == [
        "Tensor f(const Scalar& k)",
        "Tensor& f_out(Tensor& out, const Scalar& k)",
    ]


def test_several_outputs(gen):
    plain, out, _ = declarations(gen, output="Tensor(a), Tensor[](b)", invoke="x, [x, x]")
    assert plain == "std::tuple<Tensor, std::vector<Tensor>> f(const Tensor& x)"
    assert out.endswith("f_out(Tensor& a, std::vector<Tensor>& b, const Tensor& x)")


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ("Tensor b, int n = 1", "const std::optional<Tensor>& b = std::nullopt, int n = 1"),
        ("int n = 1, Tensor b, bool c", "int n, const std::optional<Tensor>& b, bool c"),
    ],
)
def test_only_trailing_defaults_reach_cpp(gen, args, expected):
    plain, *_ = declarations(gen, args=f"({args})", optional="b", invoke="relu(b)")
    assert plain == f"Tensor f({expected})"


def test_the_support_table(gen):
    page = gen.files(gen.entry(formula="x", dtypes="[integer, floating, bool]"))["ops.md"]
    assert "| [`my.f`](#myf) | dense | bool, real | bool, real | `x` |" in page
