"""Each op's `vjp` against central differences of its reference."""

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.catalog import SPECS
from tests.ops.harness.dtypes import COMPLEX, FLOATING, float_info, widen
from tests.ops.harness.gradients import (
    differentiable,
    draw_output_grads,
    has_gradient,
    inputs_with_grads,
    is_floating,
    near_one,
    pull_back,
    vjp,
    without_state,
)
from tests.ops.harness.paths import repetitions
from tests.ops.harness.ragged import without_lod
from tests.ops.harness.results import (
    assert_same_bits,
    assert_same_pattern,
    elements,
    flatten,
    map_elements,
)
from tests.ops.harness.running import each_row, evaluate, from_phi, naming
from tests.ops.harness.sparse import Sparse
from tests.ops.harness.trial import trials

STEP = 1e-5
# What central differences in float64 are good for, relative to the gradient's size.
DIFFERENCE_ERROR = 1e-7
# A gradient is a few ops, each of which rounds.
ULPS = 8
# Each input is moved along this many random directions; a wrong element shows in any of them.
PROBES = 2


class Loss:
    """The sum of the reference's outputs times their gradients, as one input moves."""

    def __init__(self, trial, output_grads):
        self._trial = trial
        self._weights = [
            x if x is None else as_dense(map_elements(widen, x)) for x in _slots(output_grads)
        ]
        self._middle = self._outputs(None, 0)

    def slopes(self, x, direction):
        """The slopes to the left and to the right of the inputs."""
        left, right = (self._outputs(x, step * direction) for step in (-STEP, STEP))
        return self._rise(left, self._middle) / STEP, self._rise(self._middle, right) / STEP

    def _outputs(self, x, shift):
        moved = self._trial.map(
            lambda y: map_elements(
                lambda array: widen(array) + shift if y is x else widen(array), y
            )
        )
        # A random op has no reference; under one seed, it is a function of its inputs.
        return _slots(moved.reference() if moved.row.reference else evaluate(moved))

    def _rise(self, before, after):
        return sum(
            np.sum(weight * (as_dense(b) - as_dense(a)))
            for weight, a, b in zip(self._weights, before, after, strict=True)
            if weight is not None
        )


def _slots(result):
    if isinstance(result, list | tuple):
        return [slot for item in result for slot in _slots(item)]
    return [result]


def as_dense(x):
    return x.dense() if isinstance(x, Sparse) else without_lod(x)


def directions(rng, x):
    lines = near_one(rng, (PROBES, *elements(x).shape))
    if isinstance(x, Sparse):
        lines[:, x.repeats()] = 0
    return [line for line in lines if line.any()]


def check_gradient(rng, loss, x, grad, precision):
    """Gives the number of directions that it compared."""
    assert_same_pattern(grad, x)
    assert grad.dtype == x.dtype, f"the gradient is {grad.dtype}"
    values = widen(elements(grad))
    assert np.isfinite(values).all(), f"the gradient is {values}"
    if isinstance(x, Sparse):
        assert not values[x.repeats()].any(), "a duplicate other than the first has a gradient"
    compared = 0
    for direction in directions(rng, x):
        left, right = loss.slopes(x, direction)
        wanted, got = (left + right) / 2, np.sum(values * direction)
        # The output gradients are near 1, so terms of that size may have cancelled.
        size = np.linalg.norm(np.maximum(np.abs(values), 1) * direction)
        if abs(left - right) > 1e-2 * size:
            continue  # A kink.
        allowed = (DIFFERENCE_ERROR + ULPS * precision) * size
        assert abs(got - wanted) <= allowed, f"the slope is {got}, and should be {wanted}"
        compared += 1
    return compared


@each_row(has_gradient)
def test_gradients_match_finite_differences(row):
    rng = np.random.default_rng(0)
    compared = 0
    for trial in trials(row, FLOATING, differentiable(row.samples)):
        with naming(trial):
            out, pullback = vjp(trial)
            result = from_phi(out)
            trial.check(result)
            floating = [x for x in (*trial.tensors(), *flatten(result)) if is_floating(x)]
            output_grads = draw_output_grads(rng, without_state(row, result))
            if not flatten(output_grads):
                continue
            grads = pull_back(trial, pullback, output_grads)
        precision = max(float(float_info(x.dtype.name).eps) for x in floating)
        loss = Loss(trial, output_grads)
        for name, x, grad in inputs_with_grads(trial, grads):
            with naming(f"{trial}, the gradient of {name}"):
                if not is_floating(x):
                    assert grad is None, "only floating tensors have gradients"
                elif grad is not None:
                    compared += check_gradient(rng, loss, x, grad, precision)
                elif name not in row.constants:
                    slopes = [loss.slopes(x, direction) for direction in directions(rng, x)]
                    assert not np.any(slopes), "there is none, but the result depends on it"
    assert compared, "the op has a gradient, and no sample of its row checks it"


@pytest.mark.usefixtures("deterministic")
@each_row(lambda row: has_gradient(row) and len(SPECS[row.op].tensors) > 1)
def test_each_gradient_can_be_had_alone(row):
    names = [arg.name for arg in SPECS[row.op].tensors]
    for trial in trials(row, samples=differentiable(row.samples)):
        with naming(trial):
            out, pullback = vjp(trial)
            output_grads = draw_output_grads(
                np.random.default_rng(0), without_state(row, from_phi(out))
            )
            together = pull_back(trial, pullback, output_grads)
            for name in names:
                _, pullback = vjp(trial, wanted=[name])
                alone = pull_back(trial, pullback, output_grads)
                assert_same_bits(list(alone.values()), together[name])


@pytest.mark.usefixtures("deterministic")
@each_row(lambda row: has_gradient(row) and differentiable(row.large))
def test_gradients_give_the_same_bits_each_time(row):
    for trial in trials(row, samples=differentiable(row.large)):
        with naming(trial):
            out, pullback = vjp(trial)
            output_grads = draw_output_grads(
                np.random.default_rng(0), without_state(row, from_phi(out))
            )
            found = [
                list(pull_back(trial, pullback, output_grads).values()) for _ in repetitions((1, 3))
            ]
            assert_same_bits(*found)


@each_row(lambda row: not has_gradient(row) and SPECS[row.op].tensors)
def test_an_op_without_a_gradient_says_so(row):
    trial = next(trials(row))
    result = evaluate(trial)
    spec = SPECS[row.op]
    read = [
        trial.by_name().get(arg.name) for arg in spec.tensors if arg.name not in spec.no_need_buffer
    ]
    inexact = (*FLOATING, *COMPLEX)
    is_smooth = all(any(x.dtype.name in inexact for x in flatten(side)) for side in (read, result))
    if row.op.endswith("_") or is_smooth:
        with pytest.raises(phi.Error, match="gradient"):
            vjp(trial)
    else:
        _, pullback = vjp(trial)
        no_grads = draw_output_grads(np.random.default_rng(0), result)
        assert not flatten(list(pull_back(trial, pullback, no_grads).values()))
