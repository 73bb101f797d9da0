"""An `invoke` expression once its names are resolved and its types are known."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields

from codegen.model import Constant, Op, Type

# The type of a term. A call of an op with several outputs has a tuple of them.
TermType = Type | tuple[Type, ...]


@dataclass(frozen=True)
class Term:
    type: TermType

    def walk(self) -> Iterator["Term"]:
        """This term and all below it."""
        yield self
        for child in self.children():
            yield from child.walk()

    def children(self) -> Iterator["Term"]:
        for member in fields(self):
            value = getattr(self, member.name)
            for child in value if isinstance(value, tuple) else (value,):
                if isinstance(child, Term):
                    yield child

    def depth(self) -> int:
        return 1 + max(map(Term.depth, self.children()), default=0)


@dataclass(frozen=True)
class ArgumentTerm(Term):
    name: str


@dataclass(frozen=True)
class ConstantTerm(Term):
    value: Constant | None = field(compare=False)  # None is an optional tensor that is not given.
    # Equal terms are computed once. To Python 1 equals 1.0, and 0.0 equals -0.0; not to an op.
    spelling: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "spelling", repr(self.value))


@dataclass(frozen=True)
class Conversion(Term):
    operand: Term


@dataclass(frozen=True)
class NumberAsTensor(Term):
    """A number passed for a tensor. It promotes with the call's `partner` as a number does."""

    number: Term


@dataclass(frozen=True)
class OpCall(Term):
    op: Op
    args: tuple[Term, ...]  # One for each of the op's arguments, of its type.
    partner: int | None = None  # The position of the tensor that numbers take their dtype from.
    # Two calls that look alike are still two calls: an op may draw random numbers.
    occurrence: object = field(default_factory=object, repr=False)


@dataclass(frozen=True)
class Items(Term):
    """A list, or a tuple of results."""

    items: tuple[Term, ...]


@dataclass(frozen=True)
class Item(Term):
    """One of the results of a call."""

    source: Term
    index: int


@dataclass(frozen=True)
class Property(Term):
    tensor: Term
    name: str


@dataclass(frozen=True)
class Arithmetic(Term):
    """An operator on attributes."""

    symbol: str
    operands: tuple[Term, ...]


@dataclass(frozen=True)
class Choice(Term):
    condition: Term
    then: Term
    otherwise: Term


@dataclass(frozen=True)
class Failure(Term):
    """A branch that refuses the call, with the text of `parts`."""

    parts: tuple[Term, ...]


def describe(kind: TermType) -> str:
    if isinstance(kind, Type):
        return kind.value
    return "(" + ", ".join(item.value for item in kind) + ")"


def result_type(op: Op) -> TermType:
    types = tuple(output.type for output in op.returned)
    return types[0] if len(types) == 1 else types
