import re

import pytest

CLEAN = """\
# == my family ==
- op: soft
  doc: |
    Größe ± 2, 稀疏.
    A second line.
  args: (Tensor x, float beta = 1.0)
  output: Tensor(out)
  formula: x * sigmoid(beta * x)
  dtypes: [float32, float64]
  inplace: (x -> out)

- op: twice
  args: (Tensor x)
  output: Tensor(out)
  invoke: soft(soft(x), beta=2)
"""

SPELLINGS = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "utf-16-le": ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode("utf-16-le"),
    "utf-16-be": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "joined with cat": CLEAN.replace("- op: twice", "\ufeff- op: twice"),
    "two documents": "---\n" + CLEAN.replace("- op: twice", "---\n- op: twice") + "...\n",
    "no last newline": CLEAN.rstrip(),
    "non-ASCII comments": "# Ω \u2028 é \x85 😀\n" + CLEAN.replace("(out)\n", "(out)  # 输出\n"),
    "loose": CLEAN.replace(": ", " :   ").replace("Tensor(", "Tensor ( ").replace(" = ", "="),
    "tight": CLEAN.replace("x, float", "x,float").replace(" -> ", "->"),
    "tabs between words": CLEAN.replace(": ", ":\t")
    .replace(")\n", ")\t\n")
    .replace("\n\n", "\n\t\n"),
    "no-break indent": re.sub("(?m)^ +", lambda indent: "\xa0" * len(indent[0]), CLEAN),
    "no-break after keys": CLEAN.replace(": ", "\xa0:\xa0"),
    "folded": CLEAN.replace("x, float", "x,\n         float").replace("x * s", "x *\n    s"),
    "list without brackets": CLEAN.replace("[float32, float64]", "float64, float32"),
    "Paddle's compiler keys": CLEAN + "  traits : pir::A, B\n  interfaces : [C]\n",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_files(gen, spelling):
    expected = gen.files(CLEAN)
    assert "/// Größe ± 2, 稀疏. A second line.\n" in expected["my/ops/my_family.h"]
    assert SPELLINGS[spelling] != CLEAN
    assert gen.files(SPELLINGS[spelling]) == expected


@pytest.mark.parametrize("before", ["\ufeff#\n", "#\r\n", "#\r", "# a\u2028b\x85c\n", "---\n"])
def test_lines_are_counted_as_an_editor_does(gen, before):
    (error,) = gen.errors(before + gen.entry(formula="y"))
    assert error.startswith("ops.yaml:5: op 'f': ")


def test_a_tab_within_text_is_kept(gen):
    assert gen.ops(gen.entry(args='(str s =\t"a\tb")'))[0].args[0].default == "a\tb"


@pytest.mark.parametrize("spec", ["", "\n", "# nothing yet\n", "---\n", "[]"])
def test_a_spec_may_be_empty(gen, spec):
    assert gen.ops(spec) == ()


def test_headings_name_families(gen):
    headings = (
        "",
        "# == Linear algebra! ==\n",
        "# a remark\n",
        "#=== a/../b ===\n",
        "# == 稀 ==\n",
    )
    spec = "".join(heading + gen.entry(f"f{i}") for i, heading in enumerate(headings))
    families = [op.family for op in gen.ops(spec)]
    assert families == ["ops", "linear_algebra", "linear_algebra", "a_b", "ops"]


ANCHORED = "- &unary\n  op: f\n  args: &one (Tensor x)\n  output: Tensor\n  formula: x\n"


def test_aliases_and_merges(gen):
    spec = ANCHORED + gen.entry("g", "*one") + "- {op: h, <<: *unary, formula: -x}\n"
    spec += "- &loop {op: i, <<: [*loop, *unary]}\n"
    assert [(op.name, op.args[0].name, op.formula) for op in gen.ops(spec)] == [
        ("f", "x", "x"),
        ("g", "x", None),
        ("h", "x", "-x"),
        ("i", "x", "x"),
    ]


def test_anchors_outlive_broken_yaml(gen):
    (error,) = gen.errors(ANCHORED + "- op: g\n  doc: a: b\n" + gen.entry("h", "*one", formula="x"))
    assert error.startswith("ops.yaml:7: op 'g': invalid YAML")


def test_broken_entries_of_an_indented_list(gen):
    errors = gen.errors("  - op: f\n    doc: a: b\n  - op: g\n    doc: a: b\n")
    assert [error[:19] for error in errors] == ["ops.yaml:2: op 'f':", "ops.yaml:4: op 'g':"]


@pytest.mark.parametrize(
    ("spec", "start"),
    [
        ("op: f\n", "1: a spec is a list of entries"),
        ("\nsome text\n", "2: a spec is a list of entries"),
        ("- f\n", "1: an entry starts with '- op: NAME'"),
        ("-\n", "1: an entry starts with '- op: NAME'"),
        ("- &a [*a]\n", "1: an entry starts with '- op: NAME'"),
        ("- op: f\n\targs: ()\n", "2: op 'f': invalid YAML: there is a tab"),
        ("- op: f\n  doc: a\x01\n", "2: op 'f': invalid YAML: there is a control character"),
        ("- op: f\n  doc: 'a\n  args: ()\n", "2: op 'f': invalid YAML: while scanning a quoted"),
        (
            "- op: f\n  dtypes: [all\n\n  args: ()\n",
            "2: op 'f': invalid YAML: while parsing a flow",
        ),
        ("- op: f\n  args:()\n  doc: a\n", "2: op 'f': invalid YAML: a key needs a colon"),
        ("- op: f\n  args: *none\n", "2: op 'f': invalid YAML: found undefined alias"),
        ('- op: f\n  doc: "\\UFFFFFFFF"\n', "2: op 'f': invalid YAML: a number is out of range"),
        ('- op: f\n  doc: "\\U00999999"\n', "2: op 'f': invalid YAML: a number is out of range"),
        pytest.param(
            "- op: f\n  doc:\n    " + "- " * 5000,
            "1: op 'f': invalid YAML: it is nested too deeply",
            id="deep",
        ),
        (b"- op: f\n  doc: caf\xe9\n", "2: the text is not UTF-8"),
        pytest.param(b"#" * (17 << 20), "1: a spec may hold 16 MiB at most", id="large"),
    ],
)
def test_a_file_that_is_no_spec(gen, spec, start):
    (error,) = gen.errors(spec)
    assert error.startswith(f"ops.yaml:{start}")
