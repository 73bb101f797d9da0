"""The derivative of a formula, as a formula.

A formula is a function of single numbers, so its vector-Jacobian product for an input is its
derivative along that input times the output's gradient. That is computed in forward mode: every
value is paired with its tangent, and the input's tangent is the output's gradient.
"""

from collections.abc import Mapping

from codegen.check.catalog import Catalog
from codegen.check.formula import Formulas, Lowering
from codegen.check.steps import MAX_STEPS, Formula, StepBuilder
from codegen.diagnostics import SpecError, quote
from codegen.gradient.slopes import slope
from codegen.model import Op

_STEPS_PER_STEP = 16  # More than a primitive and its derivative take together.

Tangent = int | None  # A step, or None for zero.


def derive(op: Op, name: str, out: str, out_grad: str, formulas: Formulas) -> Formula | None:
    """The gradient of the input `name`, or None if it is zero. It may read the arguments `out` and
    `out_grad`. It is an error if a `grad` expression that it needs is not a formula."""
    steps = StepBuilder(_STEPS_PER_STEP * MAX_STEPS)
    duals = _Duals(steps, formulas)
    seed = steps.argument(out_grad)
    arguments = {
        arg.name: duals.pair(steps.argument(arg.name), seed if arg.name == name else None)
        for arg in op.args
    }
    value, tangent = duals.pairs[duals.call(op, arguments)]
    if tangent is None:
        return None
    # Where the derivative needs the result, it reads it instead of computing it again.
    is_computed = bool(steps.steps[value].operands)
    return steps.finish(tangent, {value: out} if is_computed else {})


class _Duals:
    """Builds as a `StepBuilder` does, but its handles stand for pairs of a value and a tangent."""

    def __init__(self, steps: StepBuilder, formulas: Formulas) -> None:
        self.pairs: list[tuple[int, Tangent]] = []
        self._steps = steps
        self._formulas = formulas
        self._catalog: Catalog = formulas.catalog
        self._handles: dict[tuple[int, Tangent], int] = {}
        self._calls: dict[tuple[Op, tuple[int, ...]], int] = {}

    def pair(self, value: int, tangent: Tangent) -> int:
        if (value, tangent) not in self._handles:
            self._handles[value, tangent] = len(self.pairs)
            self.pairs.append((value, tangent))
        return self._handles[value, tangent]

    def constant(self, value: float) -> int:
        return self.pair(self._steps.constant(value), None)

    def apply(self, primitive: str, *operands: int) -> int:
        values, tangents = zip(*(self.pairs[operand] for operand in operands), strict=True)
        result = self._steps.apply(primitive, *values)
        if primitive == "where":
            tangents = (None, *tangents[1:])
        if self._steps.steps[result].is_mask or all(tangent is None for tangent in tangents):
            return self.pair(result, None)
        return self.pair(result, self._tangent(primitive, result, values, tangents))

    def call(self, op: Op, arguments: Mapping[str, int]) -> int:
        key = (op, tuple(arguments.values()))
        if key not in self._calls:
            self._calls[key] = self._call(op, arguments)
        return self._calls[key]

    def _call(self, op: Op, arguments: Mapping[str, int]) -> int:
        values = {name: self.pairs[handle][0] for name, handle in arguments.items()}
        # An argument with a `grad` expression contributes through that alone.
        rest = {**arguments, **{name: self.pair(values[name], None) for name in op.grad}}
        lowering = Lowering(op, self._catalog, self, rest, self.call)
        result, tangent = self.pairs[lowering.lower_text(op.formula or "")]
        out = op.outputs[0].name
        for name, text in op.grad.items():
            if (incoming := self.pairs[arguments[name]][1]) is None:
                continue
            names = {out: result, f"{out}_grad": incoming, **values}
            try:
                given = self._formulas.lower_into(self._steps, op, text, names)
            except SpecError:
                raise SpecError(f"the gradient of {quote(op.name)} is not a formula") from None
            if given != self._steps.constant(0):
                tangent = self._sum(tangent, self._steps.number(given))
        return self.pair(result, tangent)

    def _sum(self, a: Tangent, b: Tangent) -> Tangent:
        if a is None or b is None:
            return b if a is None else a
        return self._steps.apply("add", a, b)

    def _tangent(
        self, primitive: str, result: int, values: tuple[int, ...], tangents: tuple[Tangent, ...]
    ) -> Tangent:
        do, number = self._steps.apply, self._steps.constant
        a, b = values[0], values[-1]
        da, db = tangents[0], tangents[-1]

        def scaled(tangent: Tangent, action: str, *by: int) -> Tangent:
            return None if tangent is None else do(action, tangent, *by)

        def where(mask: int, then: Tangent, otherwise: Tangent) -> int:
            return do("where", mask, *(number(0) if t is None else t for t in (then, otherwise)))

        match primitive:
            case "add":
                return self._sum(da, db)
            case "subtract":
                return self._sum(da, scaled(db, "negate"))
            case "negate":
                return scaled(da, "negate")
            case "multiply":
                return self._sum(scaled(da, "multiply", b), scaled(db, "multiply", a))
            case "divide":
                numerator = self._sum(da, scaled(scaled(db, "multiply", result), "negate"))
                return scaled(numerator, "divide", b)
            case "fmod":
                quotient = do("round", do("divide", do("subtract", a, result), b), number(0))
                return self._sum(da, scaled(scaled(db, "multiply", quotient), "negate"))
            case "floor" | "round":
                return None
            case "conj" | "nextafter":
                return da
            case "copysign":
                if da is None:
                    return None
                signed = where(do("equal", result, a), da, scaled(da, "negate"))
                return where(do("equal", a, number(0)), None, signed)
            case "abs":
                negative = where(do("less", a, number(0)), scaled(da, "negate"), None)
                return where(do("greater", a, number(0)), da, negative)
            case "maximum" | "minimum":
                wins = "greater" if primitive == "maximum" else "less"
                tie = scaled(self._sum(da, db), "multiply", number(0.5))
                return where(do(wins, a, b), da, where(do(wins, b, a), db, tie))
            case "pow":
                # The limits where the general rules give 0 times inf.
                lower = do("multiply", b, do("pow", a, do("subtract", b, number(1))))
                by_base = where(do("equal", b, number(0)), None, lower)
                by_exponent = where(
                    do("equal", a, number(0)), None, do("multiply", result, do("log", a))
                )
                return self._sum(
                    scaled(da, "multiply", by_base), scaled(db, "multiply", by_exponent)
                )
            case "where":
                return where(a, tangents[1], db)
        return scaled(da, *slope(self._steps, primitive, a, result))
