"""The syntax of `formula`, `invoke`, `grad` and defaults.

It reads like Python, but Python's own parser would refuse `1.0f` and an argument named `lambda`.
"""

import re
from dataclasses import dataclass

from codegen.diagnostics import SpecError, quote
from codegen.parse.tokens import Tokens


@dataclass(frozen=True)
class Value:
    value: int | float | str


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Sequence:
    items: tuple["Expression", ...]
    is_tuple: bool = False


@dataclass(frozen=True)
class Call:
    name: str  # "relu" or "sparse.relu"
    args: tuple["Expression", ...] = ()
    keywords: tuple[tuple[str, "Expression"], ...] = ()


@dataclass(frozen=True)
class Method:
    target: "Expression"
    name: str


@dataclass(frozen=True)
class Index:
    target: "Expression"
    index: "Expression"


@dataclass(frozen=True)
class Operator:
    symbol: str
    operands: tuple["Expression", ...]


@dataclass(frozen=True)
class Conditional:
    condition: "Expression"
    then: "Expression"
    otherwise: "Expression"


Expression = Value | Name | Sequence | Call | Method | Index | Operator | Conditional

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")

_LEVELS = (("or",), ("and",), COMPARISONS, ("<<", ">>"), ("+", "-"), ("*", "/", "//", "%"))
_PRECEDENCE = {symbol: level for level, symbols in enumerate(_LEVELS) for symbol in symbols}
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "0": "\0", "\\": "\\", '"': '"', "'": "'"}


def parse_expression(text: str) -> Expression:
    return _to_the_end(Tokens(text))


def parse_formula(text: str) -> tuple[list[tuple[str, Expression]], Expression]:
    """Any number of `name = value;`, and then the result."""
    tokens = Tokens(text)
    definitions = []
    while tokens.peek(1).text == "=":
        name = tokens.name("a name")
        tokens.take()
        definitions.append((name, expression(tokens)))
        tokens.expect(";")
    return definitions, _to_the_end(tokens)


def _to_the_end(tokens: Tokens) -> Expression:
    result = expression(tokens)
    if tokens.accept(","):
        result = Sequence((result, *_bare_items(tokens)), is_tuple=True)
    tokens.expect_end()
    return result


def expression(tokens: Tokens) -> Expression:
    then = _binary(tokens, 0)
    if not tokens.accept("if"):
        return then
    condition = _binary(tokens, 0)
    tokens.expect("else")
    return Conditional(condition, then, expression(tokens))


def _bare_items(tokens: Tokens) -> list[Expression]:
    items = [expression(tokens)]
    while tokens.accept(","):
        items.append(expression(tokens))
    return items


def _binary(tokens: Tokens, lowest: int) -> Expression:
    left = _unary(tokens)
    compared = False
    while (level := _PRECEDENCE.get(tokens.peek().text, -1)) >= lowest:
        symbol = tokens.take().text
        if symbol in COMPARISONS and compared:
            raise SpecError("comparisons do not chain; join them with 'and'")
        compared = symbol in COMPARISONS
        left = Operator(symbol, (left, _binary(tokens, level + 1)))
    return left


def _unary(tokens: Tokens) -> Expression:
    if tokens.accept("+"):
        return _unary(tokens)
    if tokens.accept("-"):
        operand = _unary(tokens)
        if isinstance(operand, Value) and not isinstance(operand.value, str):
            return Value(-operand.value)
        return Operator("-", (operand,))
    following = tokens.peek(1)
    starts_operand = following.kind in ("name", "number") or following.text in ("(", "-")
    if starts_operand and tokens.accept("not"):
        return Operator("not", (_binary(tokens, _PRECEDENCE["=="]),))
    base = _postfix(tokens)
    return Operator("**", (base, _unary(tokens))) if tokens.accept("**") else base


def _postfix(tokens: Tokens) -> Expression:
    result = _primary(tokens)
    while symbol := tokens.accept(".", "["):
        if symbol == "[":
            result = Index(result, expression(tokens))
            tokens.expect("]")
            continue
        name = tokens.name("a name")
        tokens.expect("(")
        if result == Name("sparse") and tokens.peek().text != ")":
            result = _call(f"sparse.{name}", tokens)
        else:
            tokens.expect(")")
            result = Method(result, name)
    return result


def _primary(tokens: Tokens) -> Expression:
    token = tokens.peek()
    if token.kind == "number":
        return Value(_number(tokens.take().text))
    if token.kind == "string":
        return Value(re.sub(r"\\(.)", _unescape, tokens.take().text[1:-1], flags=re.DOTALL))
    if token.kind == "name":
        tokens.take()
        if tokens.accept("{"):  # Place{}
            tokens.expect("}")
            return Call(token.text)
        return _call(token.text, tokens) if tokens.accept("(") else Name(token.text)
    if opening := tokens.accept("[", "{"):
        return Sequence(tokens.items(lambda: expression(tokens), "]" if opening == "[" else "}"))
    if tokens.accept("("):
        items = _bare_items(tokens)
        tokens.expect(")")
        return items[0] if len(items) == 1 else Sequence(tuple(items), is_tuple=True)
    raise tokens.unexpected("a value")


def _call(name: str, tokens: Tokens) -> Call:
    args: list[Expression] = []
    keywords: list[tuple[str, Expression]] = []

    def argument() -> None:
        if tokens.peek(1).text == "=":
            keyword = tokens.name("an argument's name")
            tokens.take()
            keywords.append((keyword, expression(tokens)))
        elif keywords:
            raise SpecError(
                f"in the call of {quote(name)}, a positional argument follows a keyword"
            )
        else:
            args.append(expression(tokens))

    tokens.items(argument, ")")
    return Call(name, tuple(args), tuple(keywords))


def _number(text: str) -> int | float:
    lowered = text.lower()
    is_hexadecimal = lowered.startswith("0x")
    digits = lowered.rstrip("ul" if is_hexadecimal else "ful")
    if not is_hexadecimal and (not digits.isdigit() or "f" in lowered):
        if float(digits) == float("inf"):
            raise SpecError(f"the number {quote(text)} is too large for a float")
        return float(digits)
    if re.match(r"0+[1-9]", digits):
        raise SpecError(f"the number {quote(text)} would be octal in C; drop its leading 0")
    longest = 30  # Python refuses to convert very long digit strings.
    value = int(digits[:longest], 16 if is_hexadecimal else 10)
    if len(digits) > longest or value > 2**63:
        raise SpecError(f"the number {quote(text)} is too large for an int64")
    return value


def _unescape(match: re.Match[str]) -> str:
    if match[1] not in _ESCAPES:
        raise SpecError(f"unknown escape {quote(match[0])} in a string")
    return _ESCAPES[match[1]]
