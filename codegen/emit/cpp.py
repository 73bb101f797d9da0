"""C++ spellings of names, types, constants and comments. Spec text reaches code only this way."""

import math
import re
import textwrap
import unicodedata
from collections.abc import Iterable

from codegen import dtypes
from codegen.model import Constant, Enumerator, Format, Type
from codegen.reserved import is_reserved

COLUMNS = 100

_TYPES = {
    Type.TENSOR: "phi::Tensor",
    Type.OPTIONAL_TENSOR: "std::optional<phi::Tensor>",
    Type.BOOL: "bool",
    Type.INT: "int",
    Type.INT64: "int64_t",
    Type.DOUBLE: "double",
    Type.STRING: "std::string",
    Type.SCALAR: "phi::Scalar",
    Type.DATA_TYPE: "phi::DataType",
    Type.DATA_LAYOUT: "phi::DataLayout",
    Type.PLACE: "phi::Place",
}
_BY_VALUE = (Type.BOOL, Type.INT, Type.INT64, Type.DOUBLE, Type.DATA_TYPE, Type.DATA_LAYOUT)

ELEMENT_TYPES = {
    "bool": "bool",
    **{dtype: f"{dtype}_t" for dtype in dtypes.INTEGER},
    **{dtype: f"phi::{dtype}" for dtype in dtypes.HALVES + dtypes.COMPLEX},
    "float32": "float",
    "float64": "double",
}

TENSOR_CLASSES = {
    Format.DENSE: "phi::DenseTensor",
    Format.COO: "phi::SparseCooTensor",
    Format.CSR: "phi::SparseCsrTensor",
}


def variable(name: str) -> str:
    """A different C++ identifier for each spec name, none of them a keyword or a likely macro."""
    plain = re.fullmatch(r"[a-z][a-z0-9_]*", name) and not name.startswith("arg_")
    return name if plain and not is_reserved(name) else f"arg_{name}"


def camel_case(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.split("_"))


def type_name(kind: Type) -> str:
    return f"std::vector<{_TYPES[kind.item]}>" if kind.item else _TYPES[kind]


def parameter_type(kind: Type) -> str:
    return type_name(kind) if kind in _BY_VALUE else f"const {type_name(kind)}&"


def data_type(dtype: str) -> str:
    return f"phi::DataType::{dtype.upper()}"


def constant(value: Constant) -> str:
    match value:
        case bool():
            return "true" if value else "false"
        case int():
            return "INT64_MIN" if value == -(2**63) else str(value)
        case float():
            return _floating(value)
        case str():
            return string(value) if "\0" not in value else _string_with_nul(value)
        case Enumerator(Type.PLACE, name):
            return f"phi::{name}Place()"
        case Enumerator(kind, name):
            return f"{type_name(kind)}::{name}"
        case _:
            return "{" + ", ".join(map(constant, value)) + "}"


def _floating(value: float) -> str:
    if math.isfinite(value):
        return repr(value)
    limit = "quiet_NaN" if math.isnan(value) else "infinity"
    return f"{'-' if value < 0 else ''}std::numeric_limits<double>::{limit}()"


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "replace")


def string(text: str) -> str:
    """All but plain ASCII goes in as octal bytes, which no following character can extend."""
    plain = set(range(0x20, 0x7F)) - set(b'"\\?')
    return '"' + "".join(chr(b) if b in plain else f"\\{b:03o}" for b in _utf8(text)) + '"'


def text_field(name: str, text: str) -> str:
    """A designated initialiser with long text, as adjacent literals that each fit a line."""
    pieces = re.findall(r".{1,70}(?:\s|$)|.{1,70}", text.replace("\0", " "), re.DOTALL)
    return f".{name} = " + "\n        ".join(map(string, pieces))


def _string_with_nul(text: str) -> str:
    return f"std::string({string(text)}, {len(_utf8(text))})"


def _is_control(character: str) -> bool:
    """The joiners are not: Persian, the Indic scripts and emoji are spelled with them."""
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in "\u200c\u200d"


def comment(text: str, marker: str = "//") -> list[str]:
    """`text` as comment lines that nothing in it can end early or continue."""
    lines = []
    for line in text.splitlines():
        visible = "".join(" " if _is_control(c) else c for c in line)
        lines += textwrap.wrap(visible, COLUMNS - len(marker) - 3, break_on_hyphens=False) or [""]
    # A backslash, or its trigraph, at the end of a line would swallow the next line.
    closed = (re.sub(r"(\\|\?\?/)\s*$", r"`\1`", line) for line in lines)
    return [f"{marker} {line}".rstrip() for line in closed]


def doc_comment(text: str) -> list[str]:
    """The lines of a paragraph are wrapped as one. Those of a list or an indented block are not."""
    return comment(re.sub(r"(?<=\S)\n(?=[^\s*|-])", " ", text), "///")


def wrap(opening: str, items: Iterable[str], closing: str, indent: int = 0) -> str:
    """`opening items... closing` for a place `indent` columns in, on as few lines as fit."""
    listed = list(items)
    single = opening + ", ".join(listed) + closing
    if indent + len(single) <= COLUMNS or not listed:
        return single
    pieces = [f"{item}," for item in listed[:-1]] + [listed[-1] + closing]
    lines = [opening.rstrip(), " " * (indent + 4) + pieces[0]]
    for piece in pieces[1:]:
        if len(lines[-1]) + 1 + len(piece) <= COLUMNS:
            lines[-1] += " " + piece
        else:
            lines.append(" " * (indent + 4) + piece)
    return "\n".join(lines)


def in_namespace(namespace: Iterable[str], declaration: str) -> str:
    name = "::".join(namespace)
    return f"namespace {name} {{\n{declaration}\n}}" if name else declaration
