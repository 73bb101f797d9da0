"""A formula as a straight line of primitive steps, each computed once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from codegen.check.primitives import PRIMITIVES
from codegen.diagnostics import SpecError

MAX_STEPS = 1000

# The steps that are not primitives.
ARGUMENT = "argument"
CONSTANT = "constant"
TRUTH = "truth"  # The mask of a number: whether it is not 0.


@dataclass(frozen=True)
class Step:
    action: str
    operands: tuple[int, ...] = ()  # Earlier steps.
    # An argument's name or a constant's repr, which tells 0.0 from -0.0 and equals itself for NaN.
    text: str = ""

    @property
    def is_mask(self) -> bool:
        primitive = PRIMITIVES.get(self.action)
        return primitive.gives_mask if primitive else self.action == TRUTH

    @property
    def constant(self) -> int | float:
        return int(self.text) if self.text.lstrip("-").isdigit() else float(self.text)


def needed_for(result: int, steps: Sequence[Step]) -> set[int]:
    needed = {result}
    for index in range(result, -1, -1):
        if index in needed:
            needed.update(steps[index].operands)
    return needed


@dataclass(frozen=True)
class Formula:
    steps: tuple[Step, ...]  # The last is the result.
    numbers: frozenset[str] = (
        frozenset()
    )  # Arguments that are no conditions, however they are used.

    @property
    def gives_bool(self) -> bool:
        return self.steps[-1].is_mask

    @property
    def cost(self) -> int:
        return 1 + sum(PRIMITIVES[s.action].cost for s in self.steps if s.action in PRIMITIVES)

    @property
    def is_costly(self) -> bool:
        """Whether it does more than arithmetic with one division or root."""
        return self.cost > 2

    @cached_property
    def conditions(self) -> frozenset[str]:
        """The arguments of which only the truth is used."""
        as_number = {len(self.steps) - 1}
        as_number.update(i for step in self.steps if step.action != TRUTH for i in step.operands)
        return (
            frozenset(
                step.text
                for i, step in enumerate(self.steps)
                if step.action == ARGUMENT and i not in as_number
            )
            - self.numbers
        )


class StepBuilder:
    """Appends steps and returns their indices. A step that is already there is not repeated."""

    def __init__(self, limit: int = MAX_STEPS) -> None:
        self._limit = limit
        self.steps: list[Step] = []
        self._indices: dict[Step, int] = {}

    def argument(self, name: str) -> int:
        return self._append(Step(ARGUMENT, text=name))

    def constant(self, value: float) -> int:
        return self._append(
            Step(CONSTANT, text=repr(int(value) if isinstance(value, bool) else value))
        )

    def apply(self, primitive: str, *operands: int) -> int:
        if primitive == "where" and all(self.steps[branch].is_mask for branch in operands[1:]):
            condition, then, otherwise = operands
            unless = self.apply("and", self.apply("not", condition), otherwise)
            return self.apply("or", self.apply("and", condition, then), unless)
        if primitive == "where" and self.steps[operands[0]].action == CONSTANT:
            return self.number(operands[1 if self.steps[operands[0]].constant else 2])
        kinds = PRIMITIVES[primitive].operands
        fitted = (
            self.mask(operand) if kind == "m" else self.number(operand)
            for kind, operand in zip(kinds, operands, strict=True)
        )
        return self._append(Step(primitive, tuple(fitted)))

    def mask(self, index: int) -> int:
        return index if self.steps[index].is_mask else self._append(Step(TRUTH, (index,)))

    def number(self, index: int) -> int:
        if not self.steps[index].is_mask:
            return index
        return self.apply("where", index, self.constant(1), self.constant(0))

    def inline(self, formula: Formula, arguments: Mapping[str, int]) -> int:
        indices: list[int] = []
        for step in formula.steps:
            operands = [indices[operand] for operand in step.operands]
            if step.action == ARGUMENT:
                indices.append(arguments[step.text])
            elif step.action == TRUTH:
                indices.append(operands[0])  # The step that tests it makes the mask.
            elif step.action == CONSTANT:
                indices.append(self._append(step))
            else:
                indices.append(self.apply(step.action, *operands))
        return indices[-1]

    def finish(self, result: int, given: Mapping[int, str] | None = None) -> Formula:
        """The steps that `result` needs, if those in `given` are arguments with these names."""
        steps = list(self.steps)
        for index, name in (given or {}).items():
            steps[index] = Step(ARGUMENT, text=name)
        renumbered = {old: new for new, old in enumerate(sorted(needed_for(result, steps)))}
        kept = (steps[old] for old in renumbered)
        return Formula(
            tuple(replace(s, operands=tuple(renumbered[i] for i in s.operands)) for s in kept)
        )

    def _append(self, step: Step) -> int:
        if step not in self._indices:
            if len(self.steps) == self._limit:
                raise SpecError(f"the formula takes more than {self._limit} steps")
            self._indices[step] = len(self.steps)
            self.steps.append(step)
        return self._indices[step]
