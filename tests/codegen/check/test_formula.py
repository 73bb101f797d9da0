import itertools
import math
import operator

import pytest

ARGS = "(Tensor x, Tensor y, float beta = 2)"

MEANINGS = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
    "negate": operator.neg,
    "maximum": max,
    "exp": math.exp,
    "where": lambda condition, a, b: a if condition else b,
    "equal": operator.eq,
    "less": operator.lt,
    "greater": operator.gt,
    "greater_equal": operator.ge,
    "and": operator.and_,
    "or": operator.or_,
    "not": operator.not_,
    "truth": bool,
}


def run(formula, **arguments):
    values = []
    for step in formula.steps:
        if step.action == "argument":
            values.append(arguments[step.text])
        elif step.action == "constant":
            values.append(step.constant)
        else:
            values.append(MEANINGS[step.action](*(values[i] for i in step.operands)))
    return values[-1]


@pytest.mark.parametrize(
    ("text", "reference"),
    [
        ("x - y - beta * x / 4", lambda x, y: x - y - 3 * x / 4),
        ("-x ** 2 + y ** 7", lambda x, y: -(x**2) + y**7),
        ("1.5f * exp(-x)", lambda x, y: 1.5 * math.exp(-x)),
        ("x if x > y else y if y < 0 else 7", lambda x, y: x if x > y else y if y < 0 else 7),
        ("not x == y and x or y > 1", lambda x, y: (x != y and x != 0) or y > 1),
        ("(x >= 0) * y", lambda x, y: y if x >= 0 else 0),
        ("x > 0 if y else x < 0", lambda x, y: x > 0 if y else x < 0),
        ("d = x - y; e = d * d; e + d", lambda x, y: (x - y) ** 2 + x - y),
        ("relu(x - y)", lambda x, y: max(x - y, 0)),
        ("scale(x, bias=y, scale=beta)", lambda x, y: x * 3 + y),
        ("scale(x, 2, 1, false)", lambda x, y: (x + 1) * 2),
    ],
)
def test_the_steps_compute_the_formula(gen, text, reference):
    formula = gen.implementation(gen.entry(args=ARGS, formula=text))
    for x, y in itertools.product((-1.5, 0.0, 2.0), repeat=2):
        assert run(formula, x=x, y=y, beta=3.0) == reference(x, y)


def test_a_repeated_part_is_computed_once(gen):
    formula = gen.implementation(gen.entry(formula="exp(x) * exp(x)"))
    assert [step.action for step in formula.steps] == ["argument", "exp", "multiply"]


def test_a_choice_by_a_constant_leaves_one_form(gen):
    formula = gen.implementation(gen.entry(formula="gelu(x)"))
    assert [step.action for step in formula.steps] == ["argument", "gelu"]


def test_a_costly_form_that_an_attribute_does_not_choose_is_not_computed(gen):
    spec = gen.entry(args="(Tensor x, bool odd)", formula="sin(exp(x)) if odd else cos(exp(x)) + 1")
    source = gen.files(spec)["my/ops/ops.simd.cc"]
    places = [source.index(text) for text in ("Exp(", "if (at.flag(0))", "return Sin(", "Cos(")]
    assert places == sorted(places)


def test_the_zeros_stay_apart(gen):
    formula = gen.implementation(gen.entry(formula="0.0 if x else -0.0"))
    assert [math.copysign(1, run(formula, x=x)) for x in (1, 0)] == [1, -1]


def test_a_projects_own_op_comes_first_and_may_wrap_its_namesake(gen):
    spec = gen.entry("relu", formula="relu(x) + 1") + gen.entry(formula="relu(x)")
    assert run(gen.implementation(spec), x=-5) == 1


@pytest.mark.parametrize(("text", "gives_bool"), [("x < y", True), ("(x < y) + 0", False)])
def test_a_comparison_gives_bool(gen, text, gives_bool):
    assert gen.implementation(gen.entry(args=ARGS, formula=text)).gives_bool is gives_bool


def test_an_argument_that_is_only_tested_is_a_condition(gen):
    formula = gen.implementation(gen.entry(args=ARGS, formula="y if x and y else beta"))
    assert formula.conditions == {"x"}


def test_the_longest_formula_is_emitted(gen):
    files = gen.files(gen.entry(formula="x" + " + x" * 999))
    assert files["my/ops/ops.simd.cc"].count("Add(") == 2 * 999  # With its gradient.


@pytest.mark.parametrize(
    ("text", "dtypes", "message"),
    [
        ("", None, "expected a value, found the end, in formula"),
        ("exp(x", None, "expected ',' or ')' after 'x', found the end, in formula"),
        ("x * bet", None, "unknown name 'bet', in formula (did you mean 'beta'?)"),
        ("sigmod(x)", None, "unknown op 'sigmod', in formula (did you mean 'sigmoid'?)"),
        ("negat(x)", None, "unknown op 'negat', in formula (did you mean 'negate'?)"),
        ("exp(x, y)", None, "'exp' takes 1 argument, not 2"),
        ("matmul(x, y)", None, "'matmul' has no formula, so only 'invoke' can call it"),
        ("f(x, y)", None, "an op cannot call itself"),
        ("y = x; y", None, "'y' has a value already"),
        ("d = x d", None, "expected ';' after 'x', found 'd'"),
        ("x < y < 1", None, "comparisons do not chain"),
        ("x ** y", None, "'**' needs a whole exponent from 1 to 16"),
        ("x << 1", None, "there is no operator '<<'"),
        ("x * 'a'", None, "only numbers, arguments, operators and calls"),
        ("exp(x)", "[int32, float32]", "the formula uses 'exp', so it cannot run on int32"),
        ("x * 0.5", "int8", "the formula uses the number 0.5, so it cannot run on int8"),
        ("x * 1e30", "int64", "the formula uses the number 1e+30, so it cannot run on int64"),
        ("x < y", "complex64", "the formula uses 'less', so it cannot run on complex64"),
        pytest.param("x" + " + x" * 1000, None, "the text has more than 2000 tokens", id="long"),
        pytest.param("(" * 1999, None, "it is nested too deeply", id="deep"),
    ],
)
def test_a_wrong_formula(gen, text, dtypes, message):
    (error,) = gen.errors(gen.entry(args=ARGS, formula=text, dtypes=dtypes))
    assert error.startswith(f"ops.yaml:4: op 'f': {message}")


def test_formulas_that_call_each_other(gen):
    assert gen.errors(gen.entry(formula="g(x)") + gen.entry("g", formula="f(x)")) == [
        "ops.yaml:4: op 'f': the formulas call each other: f -> g -> f, in formula",
        "ops.yaml:8: op 'g': the formulas call each other: g -> f -> g, in formula",
    ]


def test_an_error_is_not_repeated_by_callers(gen):
    assert gen.errors(gen.entry(formula="g(x)") + gen.entry("g", formula="z")) == [
        "ops.yaml:8: op 'g': unknown name 'z', in formula"
    ]
