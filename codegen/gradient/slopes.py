"""The derivatives of the primitives that are smooth functions of one number."""

import math

from codegen.check.steps import StepBuilder


def slope(steps: StepBuilder, primitive: str, x: int, result: int) -> tuple[str, int]:
    """The step from the tangent of `x` to that of `result`: a primitive and its second operand."""
    do, one = steps.apply, steps.constant(1)

    def one_plus_square(a: int) -> int:
        return do("add", one, do("multiply", a, a))

    def one_minus_square(a: int) -> int:
        # As a product, which does not cancel near 1.
        return do("multiply", do("subtract", one, a), do("add", one, a))

    def times(a: int, factor: float) -> int:
        return do("multiply", a, steps.constant(factor))

    def bell(a: int, width: float) -> int:
        return do("exp", times(do("multiply", a, a), -1 / width))

    def within(limit: int) -> int:
        # For a slope that is constant beyond the limit, where an infinity could meet a 0.
        return do("minimum", do("maximum", x, steps.constant(-limit)), steps.constant(limit))

    match primitive:
        case "sqrt":
            return "divide", do("add", result, result)
        case "exp":
            return "multiply", result
        case "expm1":
            return "multiply", do("exp", x)
        case "log":
            return "divide", x
        case "log2":
            return "divide", times(x, math.log(2))
        case "log10":
            return "divide", times(x, math.log(10))
        case "erf":
            return "multiply", times(bell(x, 1), 2 / math.sqrt(math.pi))
        case "gelu":
            a = within(40)
            below = times(do("add", one, do("erf", times(a, math.sqrt(0.5)))), 0.5)
            density = times(bell(a, 2), 1 / math.sqrt(math.tau))
            return "multiply", do("add", below, do("multiply", a, density))
        case "gelu_tanh":
            a, linear = within(40), math.sqrt(8 / math.pi)
            cubic = times(do("multiply", a, a), 0.044715 * linear)
            rate = do("add", cubic, steps.constant(linear))
            gate = do("sigmoid", do("multiply", a, rate))
            rise = do("multiply", a, do("add", rate, do("add", cubic, cubic)))
            factor = do("add", one, do("multiply", rise, do("subtract", one, gate)))
            return "multiply", do("multiply", gate, factor)
        case "log1p":
            return "divide", do("add", one, x)
        case "sigmoid":
            return "multiply", do("multiply", result, do("subtract", one, result))
        case "sin":
            return "multiply", do("cos", x)
        case "cos":
            return "multiply", do("negate", do("sin", x))
        case "tan":
            return "multiply", one_plus_square(result)
        case "asin":
            return "divide", do("sqrt", one_minus_square(x))
        case "acos":
            return "divide", do("negate", do("sqrt", one_minus_square(x)))
        case "atan":
            return "divide", one_plus_square(x)
        case "sinh":
            return "multiply", do("cosh", x)
        case "cosh":
            return "multiply", do("sinh", x)
        case "tanh":
            return "multiply", do("subtract", one, do("multiply", result, result))
        case "asinh":
            return "divide", do("sqrt", one_plus_square(x))
        case "acosh":
            return "divide", do("sqrt", do("negate", one_minus_square(x)))
        case "atanh":
            return "divide", one_minus_square(x)
    raise NotImplementedError(f"the primitive {primitive} has no derivative")
