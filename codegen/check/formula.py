"""Lowers a `formula` to primitive steps, inlining the formula ops that it calls."""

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
    parse_expression,
)

MAX_OPERANDS = 8  # cpu::kMaxFormulaOperands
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
                lowering = _Lowering(op, self)
                result = lowering.lower(parse_expression(op.formula or ""))
                self._lowered[op] = lowering.builder.finish(result)
            finally:
                self._open.pop()
        return self._lowered[op]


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


class _Lowering:
    def __init__(self, op: Op, formulas: Formulas) -> None:
        self.builder = StepBuilder()
        self._op = op
        self._formulas = formulas

    def lower(self, expression: Expression) -> int:
        match expression:
            case Value(int() | float() as value):
                return self._constant(value)
            case Name(name):
                return self._name(name)
            case Operator("-", (operand,)):
                return self.builder.apply("negate", self.lower(operand))
            case Operator("**", (base, exponent)):
                return self._power(self.lower(base), exponent)
            case Operator(symbol, operands):
                if symbol not in OPERATORS:
                    raise SpecError(f"there is no operator {quote(symbol)}")
                return self.builder.apply(OPERATORS[symbol], *map(self.lower, operands))
            case Conditional(condition, then, otherwise):
                return self.builder.apply("where", *map(self.lower, (condition, then, otherwise)))
            case Call():
                return self._call(expression)
        raise SpecError(
            "only numbers, arguments, operators and calls of formula ops can stand here"
        )

    def _constant(self, value: object) -> int:
        if not isinstance(value, int | float):
            raise SpecError("a formula's constants are numbers")
        constants.fit(value, Type.SCALAR)
        return self.builder.constant(value)

    def _name(self, name: str) -> int:
        if self._op.arg(name) is not None:
            return self.builder.argument(name)
        if name in constants.NAMED:
            return self._constant(constants.NAMED[name])
        raise unknown("name", name, (arg.name for arg in self._op.args))

    def _power(self, base: int, exponent: Expression) -> int:
        if not isinstance(exponent, Value) or exponent.value not in range(1, _MAX_POWER + 1):
            raise SpecError(f"'**' needs a whole exponent from 1 to {_MAX_POWER}")
        result = base
        for bit in f"{int(exponent.value):b}"[1:]:
            result = self.builder.apply("multiply", result, result)
            if bit == "1":
                result = self.builder.apply("multiply", result, base)
        return result

    def _call(self, call: Call) -> int:
        catalog = self._formulas.catalog
        if call.name in PRIMITIVES and catalog.find(call.name, self._op) is None:
            arity = len(PRIMITIVES[call.name].operands)
            if call.keywords or len(call.args) != arity:
                raise SpecError(f"{quote(call.name)} takes {counted(arity, 'positional argument')}")
            return self.builder.apply(call.name, *map(self.lower, call.args))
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
        try:
            formula = self._formulas.lower(callee)
        except _CycleError:
            raise
        except SpecError:
            raise ReportedError from None  # At the callee's own entry.
        return self.builder.inline(formula, arguments)
