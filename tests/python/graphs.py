"""Random graphs of ops, which can be run eagerly, differentiated with `vjp`, or recorded.

A graph is a list of steps. Each adds a tensor to a pool that starts with the inputs, and picks its
operands by counting back from the newest. Every shape broadcasts to (rows, columns).
"""

from dataclasses import dataclass

from hypothesis import strategies as st

import phiops as phi
from tests.ops.harness.catalog import SPECS
from tests.ops.harness.dtypes import FLOATING, narrow
from tests.ops.harness.running import find_function, to_phi

NUMBERS = (0, 1, -3, 0.1, 2049, 1e5, -0.0, float("inf"), True)


def _is_formula_with_defaults(spec):
    return spec.formula and all(arg.default is not None for arg in spec.attributes)


def _ops(count, condition=_is_formula_with_defaults):
    return [name for name, spec in SPECS.items() if condition(spec) and len(spec.tensors) == count]


@dataclass(frozen=True)
class Operand:
    back: int


@dataclass(frozen=True)
class Step:
    op: str  # The name of an op, a key of METHODS, or "where_positive".
    args: tuple


def _assign_first_column(x, y):
    x[..., :1] = y[..., :1]
    return x


METHODS = {
    "reversed": lambda x: x[..., ::-1],
    "viewed": lambda x: x[...],
    "cloned": lambda x: x.clone(),
    "copy_": lambda x, y: x.copy_(y),
    "+=": lambda x, y: x.__iadd__(y),
    "*=": lambda x, y: x.__imul__(y),
    "out=": lambda x, y, z: phi.subtract(y, z, out=x),
    "[]=": _assign_first_column,
}

operands = st.builds(Operand, st.integers(0, 2) | st.integers(0, 20))
numbers = st.sampled_from(NUMBERS)
axes = st.sampled_from([0, -1])


def steps(ops, *args):
    strategies = (arg if isinstance(arg, st.SearchStrategy) else st.just(arg) for arg in args)
    return st.builds(Step, st.sampled_from(ops), st.tuples(*strategies))


def pointwise(dtypes):
    return [
        steps(_ops(1), operands),
        steps(_ops(2), operands, operands),
        steps(["add", "subtract", "multiply"], operands, operands),
        steps(_ops(2), operands, numbers) | steps(_ops(2), numbers, operands),
        steps(["where", "where_positive"], operands, operands, operands | numbers),
        steps(["scale"], operands, numbers, numbers, st.booleans())
        | steps(["pow", "leaky_relu"], operands, st.sampled_from([2, 0.5, -1.0])),
        steps(["cast"], operands, st.sampled_from(dtypes)),
    ]


UNFUSABLE = st.one_of(
    steps(["sum"], operands, axes, None, True),
    steps(["softmax"], operands, axes),
    steps(["assign", "zeros_like"], operands),
)
RANDOM = steps(["dropout"], operands, None, 0.25)
VIEWS = steps(["reversed", "viewed", "cloned"], operands)
WRITES = st.one_of(
    steps(["copy_", "+=", "*=", "[]="], operands, operands),
    steps(["+=", "*="], operands, numbers),
    steps(["out="], operands, operands, operands),
)
SPARSE = [
    steps(_ops(1, lambda spec: spec.values and len(spec.args) == 1), operands),
    steps([f"sparse.{name}" for name in ("add", "subtract", "multiply")], operands, operands),
    steps(["sparse.divide", "add", "multiply"], operands, operands),
    steps(["multiply", "divide", "sparse.pow", "sparse.leaky_relu"], operands, st.just(2.0)),
    steps(["sparse.scale"], operands, 0.5, 0.0, True),
    steps(["sparse.coalesce", "sparse.softmax"], operands)
    | steps(["sparse.cast"], operands, None, st.sampled_from(FLOATING)),
]


def graphs(*kinds):
    return st.lists(st.one_of(kinds), min_size=3, max_size=16)


def call(op, *args):
    return (METHODS.get(op) or find_function(op))(*args)


def apply(step, pool, call=call):
    args = [
        pool[-1 - arg.back % len(pool)] if isinstance(arg, Operand) else arg for arg in step.args
    ]
    if step.op == "where_positive":  # Few tensors of a pool are bool.
        return call("where", call("greater_than", args[0], 0), *args[1:])
    result = call(step.op, *args)
    return result[0] if isinstance(result, tuple) else result


def evaluate(graph, inputs, call=call):
    """The inputs, and then the result of each step."""
    pool = list(inputs)
    for step in graph:
        pool.append(apply(step, pool, call))
    return pool


def without_refused_steps(graph, inputs, call=call):
    pool, kept = list(inputs), []
    for step in graph:
        try:
            pool.append(apply(step, pool, call))
        except phi.Error:
            continue
        kept.append(step)
    return kept


class Tape:
    """Reverse-mode differentiation of eager calls."""

    def __init__(self):
        self._calls = []

    def __call__(self, op, *args):
        result, pullback = phi.vjp(op, *args)
        outputs = result if isinstance(result, tuple) else (result,)
        self._calls.append((args, outputs, pullback))
        return result

    def gradients(self, y, xs, y_grad):
        grads = {id(y): y_grad}
        for args, outputs, pullback in reversed(self._calls):
            if id(outputs[0]) not in grads:
                continue
            pulled = pullback(*(grads.get(id(output)) for output in outputs))
            for x, grad in zip(args, pulled, strict=False):
                if grad is not None and isinstance(x, phi.Tensor):
                    grads[id(x)] = _sum(grads[id(x)], grad) if id(x) in grads else grad
        return [grads.get(id(x)) for x in xs]


def _sum(a, b):
    if not a.is_sparse:
        return a + b
    return phi.sparse.with_values(a, phi.sparse.values(a) + phi.sparse.values(b))


@dataclass(frozen=True)
class Input:
    axes: tuple  # Each is "rows", "columns" or 1.
    dtype: str
    known: str  # How a program declares its sizes: "numbers", "names" or "nothing".
    view: str

    def declare(self, program, name, sizes):
        told = {"numbers": sizes, "names": {axis: axis for axis in sizes}, "nothing": {}}
        shape = [axis if axis == 1 else told[self.known].get(axis) for axis in self.axes]
        return program.input(name, shape, self.dtype)

    def make(self, rng, sizes):
        shape = [sizes.get(axis, axis) for axis in self.axes]
        if self.view == "plain" or not shape:
            return self._draw(rng, shape)
        if self.view == "transposed":
            return phi.transpose(self._draw(rng, shape[::-1]), list(range(len(shape)))[::-1])
        if self.view == "stepped":
            return self._draw(rng, [*shape[:-1], 2 * shape[-1]])[..., ::-2]
        return self._draw(rng, [*shape[:-1], shape[-1] + 3])[..., 3:]

    def _draw(self, rng, shape):
        values = rng.uniform(-4, 4, shape)
        if "complex" in self.dtype:
            values = values + 1j * rng.uniform(-4, 4, shape)
        return to_phi(narrow(values > 0 if self.dtype == "bool" else values, self.dtype))


def inputs(dtypes):
    whole = ("rows", "columns")
    shapes = st.sampled_from([whole, whole, whole, ("columns",), ("rows", 1), (1, "columns"), ()])
    one = st.builds(
        Input,
        shapes,
        st.sampled_from(dtypes),
        st.sampled_from(["numbers", "names", "nothing"]),
        st.sampled_from(["plain", "plain", "transposed", "stepped", "padded"]),
    )
    return st.lists(one, min_size=1, max_size=4)
