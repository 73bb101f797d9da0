import pytest

ARGS = "(Tensor x, Tensor b, int n, float k, int[] axes, str mode)"
PAIR = "- {op: pair, args: (Tensor x), output: 'Tensor(a), Tensor(b)', invoke: 'relu(x), exp(x)'}\n"


def spec(gen, text):
    return gen.entry(args=ARGS, invoke=text, optional="b") + PAIR


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("matmul(x, x, transpose_y=true)", "phi::matmul(x, x, false, true)"),
        ("-x / x", "phi::divide(phi::negative(x), x)"),
        ("1 - x", "phi::subtract(phi::detail::NumberFor(x, phi::Scalar{1}), x)"),
        ("x < 300", "phi::less_than(x, phi::detail::ComparandFor(x, phi::Scalar{300}))"),
        ("reshape(x, axes)", "phi::reshape(x, phi::detail::Widen(axes))"),
        ("reshape(x, [n, -1])", "std::vector<int64_t>{static_cast<int64_t>(n), -1}"),
        ("reshape(x, 65536 * 65536)", "{(int64_t{65536} * int64_t{65536})}"),
        ("scale(x, 1 / 2)", "(1.0 / 2.0)"),
        (
            "cast(x, b.dtype())",
            'phi::cast(x, phi::detail::SettledDtype(phi::detail::Given(b, "b")))',
        ),
        ("x + b if b else x", '(b.has_value() ? phi::add(x, phi::detail::Given(b, "b")) : x)'),
        ("relu(x) if mode == 'a' else x", '((mode == std::string{"a"}) ? phi::relu(x) : x)'),
        ("linear(x, x)", "phi::linear(x, x, std::nullopt)"),
        ("x if n else fail('n is ', n)", 'phi::Fail(std::string{"n is "}, n);'),
        ("pair(x)[1]", "std::get<1>(my::pair(x))"),
        ("sparse.to_dense(x)", "phi::sparse::to_dense(x)"),
        ("exp(x) * exp(x)", "phi::multiply(phi::exp(x), phi::exp(x))"),
    ],
)
def test_an_expression_becomes_typed_calls(gen, text, expected):
    assert expected in gen.files(spec(gen, text))["my/ops/ops.cc"]


@pytest.mark.parametrize(("a", "b"), [("1", "1.0"), ("1", "true"), ("0.0", "-0.0")])
def test_calls_that_differ_in_the_kind_of_a_number_are_not_shared(gen, a, b):
    source = gen.files(spec(gen, f"x * {a} + x * {b}"))["my/ops/ops.cc"]
    assert f"phi::Scalar{{{a}}}" in source
    assert f"phi::Scalar{{{b}}}" in source


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("matmull(x, x)", "unknown op 'matmull', in invoke (did you mean 'matmul'?)"),
        ("reshape(x, axis)", "in invoke (did you mean 'axes'?)"),
        ("matmul(x)", "'matmul' needs the argument 'y'"),
        ("relu(x, x)", "'relu' takes 1 argument, not 2"),
        ("scale(x, bais=1)", "'scale' has no argument 'bais', in invoke (did you mean 'bias'?)"),
        ("relu(x, x=x)", "'relu' is given 'x' twice"),
        ("scale(x=x, 1)", "a positional argument follows a keyword"),
        ("relu(mode)", "expected Tensor, found str, in the argument 'x' of 'relu'"),
        ("reshape(x, [k])", "expected int64_t, found float"),
        ("reshape(x, [1.5])", "'1.5' is not a value of type int64_t"),
        ("add(1, k)", "'add' needs a tensor, and is given only numbers"),
        ("x if x else x", "a condition must be an attribute; for a tensor, call 'where'"),
        ("cast(x, x.dtyp())", "(did you mean 'dtype'?)"),
        ("x * (mode + 1)", "str and int64_t do not go together"),
        ("n", "expected Tensor, found int"),
        ("pair(x)", "expected Tensor, found (Tensor, Tensor)"),
        ("pair(x)[2]", "the index must be a number from 0 to 1"),
        ("x if n else fail(x)", "'fail' takes strings and numbers"),
        ("x[0]", "only the results of an op with several outputs can be indexed"),
        pytest.param("x" + " + x" * 100, "nested more than 100 deep", id="deep"),
        pytest.param("x" + " + x" * 999, "nested", id="deepest"),
    ],
)
def test_a_wrong_expression(gen, text, message):
    (error,) = gen.errors(spec(gen, text))
    assert error.startswith("ops.yaml:4: op 'f': ")
    assert message in error


def test_a_private_op_serves_only_the_later_entries_of_its_family(gen):
    part, whole = gen.entry("part", formula="x * x", private="true"), gen.entry(invoke="part(x)")
    files = gen.files(part + whole)
    assert "my::part(x)" in files["my/ops/ops.cc"]
    assert "part" not in files["my/ops/ops.h"] + files["my/registry.cc"]
    assert "my.part" not in files["ops.md"]
    for wrong in (whole + part, f"{part}# == other ==\n{whole}"):
        (error,) = gen.errors(wrong)
        assert "'part' is private to the later entries of its family" in error


def test_every_cycle_is_reported(gen):
    calls = zip("abcd", "badc", strict=True)
    assert gen.errors("".join(gen.entry(op, invoke=f"{callee}(x)") for op, callee in calls)) == [
        "ops.yaml:4: op 'a': the ops call each other: a -> b -> a",
        "ops.yaml:12: op 'c': the ops call each other: c -> d -> c",
    ]


def test_values_runs_the_dense_op_on_coalesced_values(gen):
    sparse = gen.save(gen.entry(args="(Tensor x, Scalar by)", values="scale"), "sparse.yaml")
    source = gen.files("", "--sparse-specs", sparse)["my/ops/sparse/ops.cc"]
    assert "const auto T0 = phi::sparse::coalesce(x);" in source
    assert "phi::sparse::with_values(T0, phi::scale(phi::sparse::values(T0), by, " in source


def test_a_broken_dense_op_causes_no_error_in_its_sparse_namesake(gen):
    sparse = gen.save(gen.entry(values="f", same_as_dense="true"), "sparse.yaml")
    (error,) = gen.generate(gen.entry(args="(", formula="x"), "--sparse-specs", sparse).errors
    assert error.startswith("ops.yaml:2: ")
