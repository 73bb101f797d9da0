"""Whatever a spec holds, the generator writes its files or says `FILE:LINE: cause`."""

import re
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from codegen.check.definitions import Definitions
from codegen.check.primitives import PRIMITIVES
from codegen.check.project import check_project
from codegen.diagnostics import Diagnostics
from codegen.emit.files import generate
from codegen.parse.entry import KEYS, parse_spec

ROOT = Path(__file__).parents[2]
SPECS = {False: ROOT / "ops.yaml", True: ROOT / "sparse_ops.yaml"}
ENTRIES = [
    (is_sparse, entry)
    for is_sparse, path in SPECS.items()
    for entry in re.findall(r"^- op:.*\n(?:(?:- backward_op:|  ).*\n|\n)*", path.read_text(), re.M)
]
WORDS = sorted({word for _, entry in ENTRIES for word in re.findall(r"\w+|\S", entry)})
ODDITIES = [
    *("&a ", "*a", "<<: *a", "!!binary ", "? ", "---\n", "\t", "\n", "\n  ", "|", '"', "\\", "\0"),
    *("1e999", "0x", "9" * 25, "-0.0", "Tensor[]", "{}", "[]", "()", "->", "null", "\u202e", "é"),
    *(f"\n  {key}: " for key in KEYS),
]


@st.composite
def damaged_entries(draw):
    is_sparse, entry = draw(st.sampled_from(ENTRIES))
    entry = re.sub(r"^  (doc|example):.*\n(    .*\n)*", "", entry, flags=re.M)
    for _ in range(draw(st.integers(1, 3))):
        pieces = re.findall(draw(st.sampled_from((r"\w+|\W", r".*\n?"))), entry)
        lines = draw(st.sampled_from(ENTRIES))[1].splitlines(keepends=True)
        new = st.one_of(
            *map(st.sampled_from, (pieces, lines, WORDS, ODDITIES)), st.text(max_size=3)
        )
        at = draw(st.integers(0, len(pieces)))
        pieces[at : at + draw(st.integers(0, 1))] = [draw(new)]
        entry = "".join(pieces)
    return is_sparse, entry


NUMBERS = ["1", "2", "0", "-1", "0.5", "64", "1e308", "1e-320", str(2**63 - 1), "1.0f", "true"]
OPERANDS = [*"xyxyxy", "alpha", "count", "flag", *NUMBERS]
SYMBOLS = [*"+-*/+-*/%<", "//", "**", "==", "and", "or", "<<", ">>"]
# Each {} is an expression.
FORMS = [
    *(f"({{}} {symbol} {{}})" for symbol in SYMBOLS),
    *(f"{name}({{}})" for name in (*PRIMITIVES, "relu", "sum", "scale", "sparse.relu")),
    *(f"{name}({{}}, {{}})" for name in ("maximum", "pow", "fmod", "matmul", "cast", "reshape")),
    *("-{}", "not {}", "[{}]", "{}.dtype()", "{}[0]", "sum(x, axis={})", "where({} > {}, {}, {})"),
    *("({} if flag else {})", "({} if {} else {})", "({} if {} < 0 else {})"),
]


def expression(draw, leaves, depth):
    if depth == 0 or draw(st.integers(0, 3)) == 0:
        return draw(st.sampled_from(leaves))
    form = draw(st.sampled_from(FORMS))
    return form.format(*(expression(draw, leaves, depth - 1) for _ in range(form.count("{}"))))


@st.composite
def formulas(draw):
    default = expression(draw, NUMBERS, 2) if draw(st.integers(0, 4)) == 4 else "1"
    key = draw(st.sampled_from(("formula", "formula", "invoke")))
    lines = [
        "- op: f",
        f"args: (Tensor x, Tensor y, float alpha = 1, int count = {default}, bool flag = true)",
        "output: Tensor(out)",
        f"{key}: 'x * y + {expression(draw, OPERANDS, draw(st.integers(1, 4)))}'",
    ]
    if key == "formula":
        dtypes = draw(st.sampled_from(("floating", "floating", "integer", "numeric", "all")))
        lines.append(f"dtypes: {dtypes}")
    if draw(st.integers(0, 3)) == 3:
        lines.append(f"grad: {{x: 'out_grad * {expression(draw, OPERANDS, 2)}'}}")
    return False, "\n  ".join(lines)


@pytest.fixture(scope="module")
def library():
    return [parse_spec(str(path), Diagnostics(), is_sparse=kind) for kind, path in SPECS.items()]


@pytest.fixture(scope="module")
def definitions():
    folders = ("infermeta", "kernels")
    sources = [str(path) for name in folders for path in (ROOT / "phi" / name).rglob("*.c[cu]")]
    return Definitions(sources, str(ROOT / "phi/infermeta/stock.h"), with_cuda=False)


@pytest.mark.parametrize("specs", [damaged_entries, formulas])
def test_any_spec_gives_files_or_errors(specs, library, definitions, tmp_path, pytestconfig):
    seconds = pytestconfig.option.fuzz
    path = tmp_path / "ops.yaml"
    outcomes = set()

    @settings(
        max_examples=300,
        deadline=None,
        derandomize=not seconds,
        database=None,
        phases=(Phase.generate, Phase.shrink),
        suppress_health_check=list(HealthCheck),
    )
    @given(specs())
    def check(spec):
        is_sparse, text = spec
        path.write_text(text)
        diagnostics = Diagnostics()
        own = parse_spec(str(path), diagnostics, is_sparse=is_sparse)
        project = check_project("my", [own], library, definitions, diagnostics)
        for line in diagnostics.lines():
            assert re.fullmatch(rf"{re.escape(str(path))}:\d+: .+", line)
        if not diagnostics:
            assert "".join(generate(project).files.values()).encode()
        outcomes.add("errors" if diagnostics else "files")

    end = time.process_time() + seconds
    check()
    while time.process_time() < end:
        check()
    assert outcomes == {"errors", "files"}
