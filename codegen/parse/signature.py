"""Parses `args`, `output` and `forward`, and the lists of names that other keys hold."""

from collections import Counter
from collections.abc import Iterable

from codegen.diagnostics import SpecError, quote, unknown, within
from codegen.model import Argument, Forward, Output, Type
from codegen.parse import constants
from codegen.parse.expression import expression
from codegen.parse.tokens import Tokens

_TYPES = {kind.value: kind for kind in Type if kind is not Type.OPTIONAL_TENSOR} | {
    "IntArray": Type.INT64_LIST,
    "double": Type.DOUBLE,
    "double[]": Type.DOUBLE_LIST,
    "int64": Type.INT64,
    "int64[]": Type.INT64_LIST,
}


def parse_args(text: str) -> tuple[Argument, ...]:
    tokens = Tokens(text)
    args = _args(tokens)
    tokens.expect_end()
    return args


def parse_outputs(text: str) -> tuple[Output, ...]:
    return _outputs(Tokens(text))


def parse_forward(text: str) -> Forward:
    tokens = Tokens(text)
    name = tokens.name("the forward op's name")
    args = _args(tokens)
    tokens.expect("->")
    return Forward(name, args, _outputs(tokens))


def parse_name(text: str) -> str:
    tokens = Tokens(text)
    name = tokens.name("a name")
    tokens.expect_end()
    return name


def parse_pairs(text: str) -> dict[str, str]:
    """`(x -> out), (y -> other)`"""
    tokens = Tokens(text)
    pairs = []
    while not tokens.at_end():
        tokens.expect("(")
        source = tokens.name("an input's name")
        tokens.expect("->")
        pairs.append((source, tokens.name("an output's name")))
        tokens.expect(")")
        tokens.accept(",")
    _require_distinct("input", (source for source, _ in pairs))
    return dict(pairs)


def _args(tokens: Tokens) -> tuple[Argument, ...]:
    tokens.expect("(")
    args = tokens.items(lambda: _argument(tokens), ")")
    _require_distinct("argument", (arg.name for arg in args))
    return args


def _argument(tokens: Tokens) -> Argument:
    kind = _type(tokens)
    if kind is Type.SCALAR and tokens.accept("("):  # Scalar(int) is a hint for Paddle's compiler.
        _type(tokens)
        tokens.expect(")")
    name = tokens.name("an argument's name")
    if not tokens.accept("="):
        return Argument(name, kind)
    with within(f"the default of {quote(name)}"):
        return Argument(name, kind, constants.fit(constants.evaluate(expression(tokens)), kind))


def _type(tokens: Tokens) -> Type:
    spelling = tokens.name("a type")
    if tokens.accept("["):
        tokens.expect("]")
        spelling += "[]"
    if spelling not in _TYPES:
        raise unknown("type", spelling, _TYPES)
    return _TYPES[spelling]


def _outputs(tokens: Tokens) -> tuple[Output, ...]:
    outputs = [_output(tokens)]
    while tokens.accept(",") and not tokens.at_end():
        outputs.append(_output(tokens))
    tokens.expect_end()
    _require_distinct("output", (output.name for output in outputs))
    return tuple(outputs)


def _output(tokens: Tokens) -> Output:
    kind = _type(tokens)
    if not kind.is_tensor:
        raise SpecError(f"an output is a Tensor or a Tensor[], not {kind.value}")
    name = "out"
    if tokens.accept("("):
        name = tokens.name("an output's name")
        tokens.expect(")")
    if tokens.accept("{"):  # Paddle's length of a list. Ours comes from InferMeta.
        while not tokens.accept("}"):
            if tokens.at_end():
                raise tokens.unexpected("'}'")
            tokens.take()
    return Output(name, kind)


def _require_distinct(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise SpecError(f"the {what} {quote(name)} is given twice")
