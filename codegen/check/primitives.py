"""The primitives that formulas rest on. Each is written once per back end."""

from dataclasses import dataclass

from codegen import dtypes


@dataclass(frozen=True)
class Primitive:
    name: str
    # A letter per operand: n for a number, m for a mask (the outcome of a comparison).
    operands: str
    dtypes: tuple[str, ...] = dtypes.ALL
    gives_mask: bool = False
    cost: int = 0  # Time per element beyond moving it, in additions.
    divides: bool = False  # Whether an integer 0 as its last operand is an error.


_REAL = dtypes.CLASSES["real"]
_ORDERED = ("bool", *_REAL)
_INTEGER = dtypes.CLASSES["integer"]
_BITS = ("bool", *_INTEGER)

PRIMITIVES = {
    primitive.name: primitive
    for primitive in (
        Primitive("add", "nn"),
        Primitive("subtract", "nn"),
        Primitive("multiply", "nn"),
        Primitive("divide", "nn", cost=1, divides=True),
        Primitive("fmod", "nn", _REAL, cost=3, divides=True),
        Primitive("negate", "n"),
        Primitive("abs", "n", _ORDERED),
        Primitive("maximum", "nn", _ORDERED),
        Primitive("minimum", "nn", _ORDERED),
        Primitive("floor", "n", _REAL),
        Primitive("round", "nn", dtypes.FLOATING, cost=2),
        Primitive("copysign", "nn", dtypes.FLOATING),
        # The halves are computed in float32, whose next number is not theirs.
        Primitive("nextafter", "nn", ("float32", "float64"), cost=20),
        Primitive("conj", "n", dtypes.FLOATING + dtypes.COMPLEX),
        Primitive("bitwise_and", "nn", _BITS),
        Primitive("bitwise_or", "nn", _BITS),
        Primitive("bitwise_xor", "nn", _BITS),
        Primitive("shift_left", "nn", _INTEGER, cost=2),
        Primitive("shift_right", "nn", _INTEGER, cost=2),
        Primitive("shift_right_logical", "nn", _INTEGER, cost=2),
        Primitive("sqrt", "n", dtypes.FLOATING, cost=1),
        Primitive("exp", "n", dtypes.FLOATING, cost=3),
        Primitive("log", "n", dtypes.FLOATING, cost=4),
        Primitive("log2", "n", dtypes.FLOATING, cost=4),
        Primitive("log10", "n", dtypes.FLOATING, cost=4),
        Primitive("erf", "n", dtypes.FLOATING, cost=8),
        Primitive("gelu", "n", dtypes.FLOATING, cost=6),
        Primitive("gelu_tanh", "n", dtypes.FLOATING, cost=6),
        Primitive("tanh", "n", dtypes.FLOATING, cost=4),
        Primitive("sigmoid", "n", dtypes.FLOATING, cost=4),
        Primitive("expm1", "n", dtypes.FLOATING, cost=4),
        Primitive("log1p", "n", dtypes.FLOATING, cost=5),
        Primitive("sin", "n", dtypes.FLOATING, cost=4),
        Primitive("cos", "n", dtypes.FLOATING, cost=4),
        Primitive("tan", "n", dtypes.FLOATING, cost=5),
        Primitive("asin", "n", dtypes.FLOATING, cost=4),
        Primitive("acos", "n", dtypes.FLOATING, cost=4),
        Primitive("atan", "n", dtypes.FLOATING, cost=4),
        Primitive("sinh", "n", dtypes.FLOATING, cost=5),
        Primitive("cosh", "n", dtypes.FLOATING, cost=4),
        Primitive("asinh", "n", dtypes.FLOATING, cost=8),
        Primitive("acosh", "n", dtypes.FLOATING, cost=7),
        Primitive("atanh", "n", dtypes.FLOATING, cost=6),
        Primitive("pow", "nn", _REAL, cost=10),
        Primitive("where", "mnn"),
        Primitive("equal", "nn", gives_mask=True),
        Primitive("not_equal", "nn", gives_mask=True),
        Primitive("less", "nn", _ORDERED, gives_mask=True),
        Primitive("less_equal", "nn", _ORDERED, gives_mask=True),
        Primitive("greater", "nn", _ORDERED, gives_mask=True),
        Primitive("greater_equal", "nn", _ORDERED, gives_mask=True),
        Primitive("and", "mm", gives_mask=True),
        Primitive("or", "mm", gives_mask=True),
        Primitive("not", "m", gives_mask=True),
    )
}

OPERATORS = {
    "+": "add",
    "-": "subtract",
    "*": "multiply",
    "/": "divide",
    "==": "equal",
    "!=": "not_equal",
    "<": "less",
    "<=": "less_equal",
    ">": "greater",
    ">=": "greater_equal",
    "and": "and",
    "or": "or",
    "not": "not",
}
