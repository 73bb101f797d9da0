import pytest

from codegen.parse.entry import KEYS

KERNEL = {"infer_meta": "{func: F}", "kernel": "{func: f}"}

# What differs from a sound formula entry, the line at fault, and the message.
WRONG = [
    ({"args": "(Tensr x)"}, 2, "unknown type 'Tensr', in args (did you mean 'Tensor'?)"),
    ({"args": "(Tensor x"}, 2, "expected ',' or ')' after 'x', found the end, in args"),
    ({"args": "Tensor x"}, 2, "expected '(', found 'Tensor', in args"),
    ({"args": ""}, 2, "expected '(', found the end, in args"),
    ({"args": "[Tensor x]"}, 2, "expected text; quote it if it starts with '[' or '{', in args"),
    ({"args": "(Tensor x, int x)"}, 2, "the argument 'x' is given twice, in args"),
    ({"args": "(Tensor é)"}, 2, "expected an argument's name (ASCII letters, digits and _)"),
    ({"args": None}, 1, "the key 'args' is missing"),
    ({"args": None, "arg": "(Tensor x)"}, 4, "unknown key 'arg' (did you mean 'args'?)"),
    ({"output": "int(n)"}, 3, "an output is a Tensor or a Tensor[], not int, in output"),
    ({"output": "Tensor, Tensor"}, 3, "the output 'out' is given twice, in output"),
    ({"formula ": "x"}, 5, "the key 'formula' is given twice (first on line 4)"),
    ({"formula": "!x and x"}, 4, "YAML takes '!x' for a tag; quote text that starts with '!'"),
    ({"inplace": "x -> out"}, 5, "expected '(', found 'x', in inplace"),
    ({"dtypes": "[]"}, 5, "expected at least one dtype, in dtypes"),
    ({"dtypes": "{cuda: all}"}, 5, "unknown variant or back end 'cuda', in dtypes"),
    ({"same_as_dense": "ture"}, 5, "unknown truth value 'ture', in same_as_dense (did you mean"),
    ({"<<": "text"}, 5, "unknown key '<<'"),
]

WRONG_KERNELS = [
    ("f", 5, "expected keys with values, in kernel"),
    ("{}", 5, "the key 'kernel.func' is missing"),
    ("\n    fnc: f", 6, "unknown key 'fnc' (did you mean 'func'?)"),
    ("\n    func: f{coo -> dense}", 6, "unknown format 'coo', in kernel.func"),
    ("\n    func: f\n    backends: [cuda]", 7, "unknown back end 'cuda', in kernel.backends"),
    ("{func: f, param: ['\"a\"']}", 5, "'\"a\"' is neither an argument nor a number"),
    ("{func: f, data_type: 3}", 5, "'3' is neither an argument nor a dtype"),
]


@pytest.mark.parametrize(("keys", "line", "message"), WRONG)
def test_a_wrong_key_gives_one_error(gen, keys, line, message):
    (error,) = gen.errors(gen.entry(**{"formula": "x", **keys}))
    assert error.startswith(f"ops.yaml:{line}: op 'f': {message}")


@pytest.mark.parametrize(("kernel", "line", "message"), WRONG_KERNELS)
def test_a_wrong_kernel_gives_one_error(gen, kernel, line, message):
    (error,) = gen.errors(gen.entry(**{**KERNEL, "kernel": kernel}))
    assert error.startswith(f"ops.yaml:{line}: op 'f': {message}")


def test_a_missing_key_is_reported_beside_an_unrelated_one(gen):
    assert gen.errors(gen.entry(output=None, formula="x", zzz="1")) == [
        "ops.yaml:1: op 'f': the key 'output' is missing",
        "ops.yaml:4: op 'f': unknown key 'zzz'",
    ]


def test_a_misspelt_optional_causes_no_error_in_its_uses(gen):
    spec = gen.entry(args="(Tensor x, Tensor b)", optinal="b", invoke="x + b if b else x")
    assert gen.errors(spec) == [
        "ops.yaml:4: op 'f': unknown key 'optinal' (did you mean 'optional'?)"
    ]


def test_no_shape_of_any_value_crashes(gen):
    shapes = ("", "~", "1e999", "[]", "{}", "[[x]]", "{a: {b: c}}", "{[a]: b}", "[{a: b}]", "'('")
    nested = [f"kernel.{key}" for key in ("func", "param", "data_type", "backend", "backends")]
    nested += ["infer_meta.func", "infer_meta.param", "data_transform.skip_transform"]
    entries = []
    for path in (*KEYS, *nested):
        key, _, inner = path.partition(".")
        for shape in shapes:
            value = f"\n    {inner}: {shape}" if inner else shape
            for base in (KERNEL, {}):
                entries.append(gen.entry(**{"op": f"f{len(entries)}", **base, key: value}))
    errors = gen.errors("".join(entries))
    assert all(error.startswith("ops.yaml:") for error in errors)


def test_dtypes_and_back_ends_by_variant(gen):
    kernel = "\n    func: a{dense -> dense}, b{sparse_coo -> dense}\n    backends: {a: [gpu, cpu]}"
    (op,) = gen.ops(gen.entry(kernel=kernel, dtypes="{a: {cpu: [complex, bool], gpu: float16}}"))
    assert [variant.dtypes for variant in op.kernel.variants] == [
        {"cpu": ("bool", "complex64", "complex128"), "gpu": ("float16",)},
        {"cpu": ("float32", "float64")},
    ]
