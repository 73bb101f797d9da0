"""Text from a spec stays text, in C++ and in Markdown."""

import ast
import json
import re

import pytest

from codegen.emit import cpp

TEXTS = [
    "*/ int injected; /*",
    'a "quote" and a \\" too',
    "ends in a backslash \\",
    "a backslash and spaces \\  \nmore",
    "a trigraph ??/",
    "a\rint injected;\x0b\x0c\x00\x1b",
    "\u202e reversed \u2028 text",
    "{{ 7 * 7 }} {% raw %}",
    "é1 稀疏",
    "x" * 92 + "\\" * 40,
]


def code(source):
    """What a compiler reads: lines are spliced first, and then doc strings and comments go."""
    spliced = re.sub(r"(\\|\?\?/)[ \t]*\n", "", source)
    without_docs = re.sub(r'\.doc =(\s+"(?:[^"\\\n]|\\[0-7]{3})*")+,', "", spliced)
    return re.sub(r"//[^\n\r]*", "", without_docs).split()


@pytest.mark.parametrize("text", TEXTS)
def test_a_doc_changes_no_code(gen, text):
    plain = gen.files(gen.entry(formula="x"))
    documented = gen.files(gen.entry(formula="x", doc=json.dumps(text), example=json.dumps(text)))
    assert documented["my/ops/ops.h"] != plain["my/ops/ops.h"]
    for name in ("my/ops/ops.h", "my/ops/ops.cc", "my/ops/ops.simd.cc"):
        assert code(documented[name]) == code(plain[name])
    assert not re.search(r"[\x00-\x08\x0b-\x1f]", "".join(documented.values()))


@pytest.mark.parametrize("text", TEXTS)
def test_a_string_literal_holds_the_same_bytes(text):
    literal = cpp.string(text)
    assert "??" not in literal
    assert ast.literal_eval(f"b{literal}") == text.encode()


def test_a_comment_keeps_joiners_and_drops_changes_of_direction():
    assert cpp.comment("a\u200cb\u200dc\u202ed") == ["// a\u200cb\u200dc d"]


def test_a_default_reaches_cpp_as_a_value(gen):
    args = r"""(Tensor x, str s = "\"); f(\\", str z = 'a\0b', int64_t n = INT64_MIN)"""
    header = gen.files(gen.entry(args=args, invoke="x"))["my/ops/ops.h"]
    assert r's = "\042); f(\134"' in header
    assert r'z = std::string("a\000b", 3)' in header
    assert "n = INT64_MIN" in header


def test_arguments_may_have_any_name(gen):
    names = ["class", "arg_class", "lambda", "errno", "NULL", "frame", "T0", "out"]
    args = f"({', '.join(f'Tensor {name}' for name in names)})"
    files = gen.files(gen.entry(args=args, invoke=" + ".join(names)))
    spelled = ["arg_class", "arg_arg_class", "lambda", "arg_errno", "arg_NULL", "arg_frame"]
    spelled += ["arg_T0", "out"]
    assert re.findall(r"Tensor& (\w+)", files["my/ops/ops.h"]) == [
        *spelled,
        "f_out",
        "Result0",
        *spelled,
        *spelled,
        "out_",
        "out_grad",
    ]
    assert re.findall(r'\{\s*\.name = "(\w+)"', files["my/ops/ops.cc"])[:9] == [*names, "out"]


@pytest.mark.parametrize(
    ("doc", "expected"),
    [
        ("<b>a</b> & [b](c)", r"\<b\>a\</b\> \& \[b\](c)"),
        ("x * y * z | a_b", r"x \* y \* z \| a\_b"),
        ("# no heading\n===", r"\# no heading ==="),
        ("- no list", r"\- no list"),
        ("1. no list", r"1\. no list"),
        ("```", r"\`\`\`"),
        ("`a * b` stays code", "`a * b` stays code"),
        ("{{ 7 * 7 }}", r"{{ 7 \* 7 }}"),
    ],
)
def test_a_doc_is_prose_in_the_reference(gen, doc, expected):
    assert f"\n\n{expected}\n\n" in gen.files(gen.entry(formula="x", doc=json.dumps(doc)))["ops.md"]


def test_an_example_cannot_close_its_fence(gen):
    page = gen.files(gen.entry(formula="x", example=json.dumps("```\n# a")))["ops.md"]
    assert page.endswith("````python\n```\n# a\n````\n")
