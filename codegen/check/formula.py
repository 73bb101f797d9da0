"""Lowers a `formula` to primitive steps, inlining the formula ops that it calls."""

from collections.abc import Callable, Mapping
from typing import Protocol

from codegen import dtypes
from codegen.check.catalog import Catalog, bind
from codegen.check.primitives import OPERATORS, PRIMITIVES
from codegen.check.steps import CONSTANT, Formula, StepBuilder
from codegen.diagnostics import ReportedError, SpecError, counted, quote, unknown
from codegen.model import Op, Type
from codegen.parse import constants
from codegen.parse.expression import (
    Call,
    Conditional,
    Expression,
    Name,
    Operator,
    Value,
    parse_formula,
)

MAX_OPERANDS = 8  # kMaxFormulaOperands, less the two that a gradient adds.
_MAX_POWER = 16


class Formulas:
    """Lowers each op's formula once."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._lowered: dict[Op, Formula] = {}
        self._open: list[Op] = []

    def lower(self, op: Op) -> Formula:
        if op not in self._lowered:
            if op in self._open:
                raise _CycleError([*self._open[self._open.index(op) :], op])
            self._open.append(op)
            try:
                steps = StepBuilder()
                names = {arg.name: steps.argument(arg.name) for arg in op.args}
                result = self.lower_into(steps, op, op.formula or "", names)
                self._lowered[op] = steps.finish(result)
            finally:
                self._open.pop()
        return self._lowered[op]

    def lower_into(self, steps: StepBuilder, op: Op, text: str, names: Mapping[str, int]) -> int:
        """Appends an expression from the entry of `op`, in which `names` stand for steps."""

        def inline(callee: Op, arguments: Mapping[str, int]) -> int:
            try:
                formula = self.lower(callee)
            except _CycleError:
                raise
            except SpecError:
                raise ReportedError from None  # At the callee's own entry.
            return steps.inline(formula, arguments)

        return Lowering(op, self.catalog, steps, names, inline).lower_text(text)


class _CycleError(SpecError):
    def __init__(self, cycle: list[Op]) -> None:
        super().__init__("the formulas call each other: " + " -> ".join(op.name for op in cycle))


def check_formula_signature(op: Op) -> None:
    for arg in op.args:
        if arg.type is not Type.TENSOR and not arg.type.is_number:
            raise SpecError(
                f"{quote(arg.name)} is {arg.type.value}; a formula takes tensors and numbers"
            )
    if not 1 <= len(op.tensors) <= MAX_OPERANDS or len(op.attributes) > MAX_OPERANDS:
        raise SpecError(f"a formula takes 1 to {MAX_OPERANDS} tensors and at most as many numbers")
    if [output.type for output in op.outputs] != [Type.TENSOR]:
        raise SpecError("a formula gives one Tensor")


def check_formula_dtypes(op: Op, formula: Formula) -> None:
    declared = dtypes.ordered(dtype for listed in op.dtypes.values() for dtype in listed)
    for step in formula.steps:
        if step.action in PRIMITIVES:
            what, allowed = quote(step.action), PRIMITIVES[step.action].dtypes
        elif step.action == CONSTANT and not _is_int64(step.constant):
            what, allowed = f"the number {step.text}", dtypes.FLOATING + dtypes.COMPLEX
        else:
            continue
        if refused := [dtype for dtype in declared if dtype not in allowed]:
            raise SpecError(f"the formula uses {what}, so it cannot run on {', '.join(refused)}")


def _is_int64(number: float) -> bool:
    return float(number).is_integer() and -(2**63) <= number < 2**63


class Builder(Protocol):
    def constant(self, value: float) -> int: ...

    def apply(self, primitive: str, *operands: int) -> int: ...


class Lowering:
    """Walks an expression of `op`. Each number that it deals in is a handle of `builder`."""

    def __init__(
        self,
        op: Op,
        catalog: Catalog,
        builder: Builder,
        names: Mapping[str, int],
        call_op: Callable[[Op, Mapping[str, int]], int],
    ) -> None:
        self._op = op
        self._catalog = catalog
        self._builder = builder
        self._names = dict(names)
        self._call_op = call_op

    def lower_text(self, text: str) -> int:
        definitions, result = parse_formula(text)
        for name, value in definitions:
            if name in self._names:
                raise SpecError(f"{quote(name)} has a value already")
            self._names[name] = self.lower(value)
        return self.lower(result)

    def lower(self, expression: Expression) -> int:
        match expression:
            case Value(int() | float() as value):
                return self._constant(value)
            case Name(name):
                return self._name(name)
            case Operator("-", (operand,)):
                return self._builder.apply("negate", self.lower(operand))
            case Operator("**", (base, exponent)):
                return self._power(self.lower(base), exponent)
            case Operator(symbol, operands):
                if symbol not in OPERATORS:
                    raise SpecError(f"there is no operator {quote(symbol)}")
                return self._builder.apply(OPERATORS[symbol], *map(self.lower, operands))
            case Conditional(condition, then, otherwise):
                return self._builder.apply("where", *map(self.lower, (condition, then, otherwise)))
            case Call():
                return self._call(expression)
        raise SpecError(
            "only numbers, arguments, operators and calls of formula ops can stand here"
        )

    def _constant(self, value: object) -> int:
        if not isinstance(value, int | float):
            raise SpecError("a formula's constants are numbers")
        constants.fit(value, Type.SCALAR)
        return self._builder.constant(value)

    def _name(self, name: str) -> int:
        if name in self._names:
            return self._names[name]
        if name in constants.NAMED:
            return self._constant(constants.NAMED[name])
        raise unknown("name", name, self._names)

    def _power(self, base: int, exponent: Expression) -> int:
        if not isinstance(exponent, Value) or exponent.value not in range(1, _MAX_POWER + 1):
            raise SpecError(f"'**' needs a whole exponent from 1 to {_MAX_POWER}")
        result = base
        for bit in f"{int(exponent.value):b}"[1:]:
            result = self._builder.apply("multiply", result, result)
            if bit == "1":
                result = self._builder.apply("multiply", result, base)
        return result

    def _call(self, call: Call) -> int:
        catalog = self._catalog
        if call.name in PRIMITIVES and catalog.find(call.name, self._op) is None:
            arity = len(PRIMITIVES[call.name].operands)
            if call.keywords or len(call.args) != arity:
                raise SpecError(f"{quote(call.name)} takes {counted(arity, 'positional argument')}")
            return self._builder.apply(call.name, *map(self.lower, call.args))
        callee = catalog.require(call.name, self._op, PRIMITIVES)
        if callee.formula is None:
            raise SpecError(f"{quote(call.name)} has no formula, so only 'invoke' can call it")
        given = bind(callee, call.args, call.keywords)
        arguments = {
            arg.name: self.lower(given[arg.name])
            if arg.name in given
            else self._constant(arg.default)
            for arg in callee.args
        }
        return self._call_op(callee, arguments)
