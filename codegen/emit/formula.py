"""A formula's steps as the statements of its `Apply`."""

from dataclasses import dataclass

from codegen import dtypes
from codegen.check.primitives import PRIMITIVES
from codegen.check.steps import ARGUMENT, CONSTANT, TRUTH, Formula, Step, needed_for
from codegen.emit import cpp
from codegen.model import Op


@dataclass(frozen=True)
class FormulaSource:
    num_inputs: int
    num_attributes: int
    conditions: int  # A bit for each input that is one.
    is_costly: bool
    types: str
    statements: list[str]

    @property
    def literals(self) -> list[str]:
        """The statements as C++ strings, for kernels that are compiled at run time."""
        return [cpp.string(f"{statement} ") for statement in self.statements]


def conditions(op: Op, formula: Formula) -> frozenset[str]:
    """The arguments that are read as truth values, and so take no part in promotion.

    If that would be every tensor, as in `not x`, they are read as numbers of any dtype instead.
    """
    tensors = {arg.name for arg in op.tensors}
    return formula.conditions - tensors if tensors <= formula.conditions else formula.conditions


def formula_source(op: Op, formula: Formula, backend: str) -> FormulaSource:
    # The CPU's engine converts halves a block at a time, and a GPU kernel as it loads them.
    declared = op.dtypes[backend]
    types = dtypes.ordered(
        (*dtypes.compute_types(declared), *(declared if backend == "gpu" else ()))
    )
    opening = f"using Types = phi::{'gpu' if backend == 'gpu' else 'simd'}::TypeList<"
    return FormulaSource(
        len(op.tensors),
        len(op.attributes),
        sum(1 << i for i, arg in enumerate(op.tensors) if arg.name in conditions(op, formula)),
        formula.is_costly,
        cpp.wrap(opening, (cpp.ELEMENT_TYPES[dtype] for dtype in types), ">;", indent=2),
        _Statements(op, formula, backend).lines(),
    )


class _Statements:
    def __init__(self, op: Op, formula: Formula, backend: str) -> None:
        self._backend = backend
        self._steps = formula.steps
        self._is_costly = formula.is_costly
        self._inputs = [arg.name for arg in op.tensors]
        self._attributes = [arg.name for arg in op.attributes]
        self._conditions = conditions(op, formula)
        self._lines: list[str] = []
        self._variables: dict[int, str] = {}

    def lines(self) -> list[str]:
        last = self._steps[-1]
        if not (self._is_costly and (flag := self._flag(last))):
            return self._returning(len(self._steps) - 1)
        # Only the form that an attribute chooses is computed.
        then, otherwise = last.operands[1:]
        for index in sorted(needed_for(then, self._steps) & needed_for(otherwise, self._steps)):
            self._operand(index)
        shared, self._lines = self._lines, []
        chosen = [f"  {line}" for line in self._returning(then)]
        return [*shared, f"if ({flag}) {{", *chosen, "}", *self._returning(otherwise)]

    def _returning(self, index: int) -> list[str]:
        result = self._variables.get(index) or self._expression(self._steps[index])
        lines, self._lines = self._lines, []
        return [*lines, f"return {result};"]

    def _flag(self, step: Step) -> str:
        """The test of the attribute by which `step` chooses, if it does."""
        if step.action != "where":
            return ""
        name = self._tested_argument(self._steps[step.operands[0]])
        return f"at.flag({self._attributes.index(name)})" if name in self._attributes else ""

    def _operand(self, index: int) -> str:
        step = self._steps[index]
        if step.action in (ARGUMENT, CONSTANT):
            return self._expression(step)
        if index not in self._variables:
            value = self._expression(step)
            self._variables[index] = f"t{len(self._variables)}"
            self._lines.append(f"const auto {self._variables[index]} = {value};")
        return self._variables[index]

    def _expression(self, step: Step) -> str:
        if step.action == CONSTANT:
            return f"at.constant({cpp.constant(step.constant)})"
        if step.action == ARGUMENT:
            if step.text in self._inputs:
                return f"at.input({self._inputs.index(step.text)})"
            return f"at.attribute({self._attributes.index(step.text)})"
        if step.action == TRUTH:
            name = self._tested_argument(step)
            if name in self._conditions and name in self._inputs:
                return f"at.condition({self._inputs.index(name)})"
            return f"NotEqual({self._operand(step.operands[0])}, at.constant(0))"
        if flag := self._flag(step):
            then, otherwise = map(self._operand, step.operands[1:])
            return f"{flag} ? {then} : {otherwise}"
        operands = [self._operand(index) for index in step.operands]
        if PRIMITIVES[step.action].divides and self._backend == "gpu":
            operands.append("at.by_zero()")  # A kernel cannot throw.
        return f"{cpp.camel_case(step.action)}({', '.join(operands)})"

    def _tested_argument(self, step: Step) -> str:
        """The argument whose truth `step` is, if it is that."""
        tested = self._steps[step.operands[0]] if step.action == TRUTH else step
        return tested.text if tested.action == ARGUMENT else ""
