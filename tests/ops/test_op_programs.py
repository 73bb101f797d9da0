"""Each op in a program with hidden sizes, against its eager call."""

import random

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.dtypes import ALL, FLOATING
from tests.ops.harness.gradients import (
    differentiable,
    draw_output_grads,
    has_gradient,
    inputs_with_grads,
    pull_back,
    vjp,
    without_state,
)
from tests.ops.harness.options import SEED
from tests.ops.harness.results import assert_same_bits, flatten
from tests.ops.harness.running import each_row, evaluate, from_phi, naming, run, to_phi
from tests.ops.harness.trial import make_trial, trials

pytestmark = pytest.mark.usefixtures("deterministic")

# The chance that a size is hidden.
NOTHING, SOME, EVERYTHING = 0, 0.5, 1

# Ops whose results cannot be counted without the data, and what a program says to them.
NEVER_RECORDED = {
    "lod_tensor_to_array": "only the depth of the LoD of x is known",
}
# Ops of which some calls have results whose rank or count follows from a size.
NEED_A_SIZE = {
    "gather_nd": "the last size of index must be known",
    "solve": "the sizes must tell whether y holds vectors or matrices",
    "squeeze": "the axes must be listed while a size of x is unknown",
    "unstack": "the results cannot be counted while the size of x",
    "unbind": "the results cannot be counted while the size of input",
    "sparse.sparse_coo_tensor": "the shape must be given while the number of rows",
}
# Ops whose elements are unspecified, so that two calls need not agree.
UNWRITTEN = ("empty", "empty_like")
# The gradient of this one is an op that is never recorded.
NO_RECORDED_GRADIENT = {"array_to_lod_tensor": NEVER_RECORDED["lod_tensor_to_array"]}


class Recording:
    """A trial's call in a program of its own, with an input for each tensor."""

    def __init__(self, trial, hidden, hides_dtypes=False):
        self.program = phi.Program()
        self._rng = random.Random(f"{trial} {hidden}")
        self._hidden, self._hides_dtypes = hidden, hides_dtypes
        self._sizes = {}  # What each name stands for.
        self._declared = []
        self.call = trial.map(to_phi).map(self.declare)

    def __str__(self):
        return f"{self.call.row.op} on {', '.join(self._declared)}"

    def declare(self, x):
        name = f"x{len(self._declared)}"
        shape = [self._hide(size, f"{name}_{axis}") for axis, size in enumerate(x.shape)]
        dtype = None if self._hides_dtypes and self._rng.random() < SOME else x.dtype
        self._declared.append(f"{shape} {dtype}")
        sparse = {"sparse_dim": x.sparse_dim, "index_dtype": x.index_dtype} if x.is_sparse else {}
        return self.program.input(
            name, shape, dtype, x.format, len(x.lod), layout=x.layout, place=x.place, **sparse
        )

    def record(self):
        with self.program:
            return run(self.call)

    def check_inferred(self, symbolic, real):
        for meta, x in zip(flatten(symbolic), flatten(real), strict=True):
            assert meta.is_symbolic
            assert meta.dtype == x.dtype or (self._hides_dtypes and meta.dtype is None)
            assert (meta.format, meta.layout, meta.place) == (x.format, x.layout, x.place)
            assert meta.lod in (x.lod, [[] for _ in x.lod]), f"the LoD is {meta.lod}, not {x.lod}"
            sizes = list(zip(meta.shape, x.shape, strict=True))
            if x.is_sparse:
                assert meta.sparse_dim == x.sparse_dim
                # An index dtype cannot be shown as open.
                assert meta.index_dtype == x.index_dtype or self._hides_dtypes
                sizes.append((meta.nnz, x.nnz))
            assert all(self._sizes.get(size, size) in (real, None) for size, real in sizes), sizes

    def _hide(self, size, own_name):
        if self._rng.random() >= self._hidden:
            return size
        name = self._rng.choice([None, own_name, f"n{size}"])
        if name:
            self._sizes[name] = size
        return name


def run_plan(plan, tensors):
    phi.seed(SEED)
    results = plan.run({f"x{number}": x for number, x in enumerate(tensors)})
    phi.synchronize()
    return results


def record_unless_refused(recording, hidden):
    try:
        return recording.record()
    except phi.Error as error:
        reason = NEED_A_SIZE.get(recording.call.row.op)
        if hidden == NOTHING or reason is None or reason not in str(error):
            raise
    return None


def hidings(row, samples=None, dtypes=None):
    """Each sample with each chance. Its formats and index dtypes take turns."""
    for turn, sample in enumerate(row.samples if samples is None else samples):
        variants = list(trials(row, samples=[sample]))
        if dtypes and variants[0].variant.dtype not in dtypes:
            continue
        for step, hidden in enumerate((NOTHING, SOME, EVERYTHING)):
            trial = variants[(turn + step) % len(variants)]
            if hidden == NOTHING or sample.message or not defies_an_assumption(trial):
                yield trial, hidden


def defies_an_assumption(trial):
    """Where a hidden size would change a call's meaning, a program takes the usual one."""
    given = trial.by_name()
    if trial.row.op.endswith("reshape"):  # A 0 keeps a size of x, as if x had elements.
        return 0 in given["x"].shape and 0 in given["shape"]
    if trial.row.op == "squeeze" and given["x"].ndim:  # A listed axis has size 1.
        return any(given["x"].shape[axis] != 1 for axis in np.ravel(given.get("axis", [])))
    return False


def sizes_follow_from_sizes(row, tensors):
    """Whether no pattern, offset or element has a say in the sizes of the result."""
    return not row.open_because and not any(x.is_sparse or x.lod for x in tensors)


def check_runs(plan, trial, live, result, redraws):
    """Twice on the same tensors. `result` is that of one eager call on `live`."""
    given = trial.map(to_phi).tensors()
    wanted = from_phi(result)
    first = run_plan(plan, given)
    inferences = plan.num_infer_meta_calls
    second = run_plan(plan, given)
    assert plan.num_infer_meta_calls == inferences, "the second run called InferMeta"
    assert_same_bits(from_phi(first), wanted)
    if trial.row.op.endswith("_"):
        wanted = from_phi(run(live))
        assert_same_bits(from_phi(given), from_phi(live.tensors()))
    assert_same_bits(from_phi(second), wanted)
    if redraws:  # Other patterns and indices, under the same shapes.
        other = make_trial(trial.row, trial.sample, trial.variant, seed=1)
        third = run_plan(plan, other.map(to_phi).tensors())
        assert_same_bits(from_phi(third), evaluate(other))


def check_op(trial, hidden, hides_dtypes=False):
    recording = Recording(trial, hidden, hides_dtypes)
    with naming(f"{trial}, as {recording}"):
        symbolic = record_unless_refused(recording, hidden)
        if symbolic is None:
            return
        live = trial.map(to_phi)
        recording.check_inferred(recording.call.tensors(), live.tensors())
        real = run(live)
        recording.check_inferred(symbolic, real)
        if hidden == NOTHING and sizes_follow_from_sizes(
            trial.row, flatten([real, live.tensors()])
        ):
            assert [x.shape for x in flatten(symbolic)] == [x.shape for x in flatten(real)]
            assert recording.program.unknowns == []
        plan = recording.program.compile(flatten(symbolic))
        if trial.row.op in UNWRITTEN:
            recording.check_inferred(symbolic, run_plan(plan, live.tensors()))
            return
        check_runs(plan, trial, live, real, redraws=hidden == EVERYTHING)


@each_row(lambda row: row.op not in NEVER_RECORDED)
def test_a_plan_gives_what_the_eager_call_gives(row):
    for trial, hidden in hidings(row):
        check_op(trial, hidden)


@each_row(lambda row: row.op not in NEVER_RECORDED)
def test_open_dtypes(row):
    for trial in trials(row, ALL, row.samples[:1]):
        if trial.variant.index_dtype == "int32" or trial.variant.format == "shuffled":
            continue
        check_op(trial, SOME, hides_dtypes=True)


def record_and_run(recording, trial):
    plan = recording.program.compile(flatten(recording.record()))
    run_plan(plan, trial.map(to_phi).tensors())


@each_row(lambda row: row.op not in NEVER_RECORDED and row.refusals)
def test_what_the_eager_call_refuses_is_refused(row):
    for trial, hidden in hidings(row, row.refusals):
        if hidden != SOME:
            recording = Recording(trial, hidden)
            with naming(f"{trial}, as {recording}"), pytest.raises(trial.sample.error or phi.Error):
                record_and_run(recording, trial)


@each_row(lambda row: row.op in NEVER_RECORDED)
def test_an_op_whose_results_cannot_be_counted_says_why(row):
    for trial in trials(row):
        with naming(trial), pytest.raises(phi.Error, match=NEVER_RECORDED[row.op]):
            Recording(trial, NOTHING).record()


def alone(output_grads, kept):
    """The same outline, with only one gradient in it."""
    if isinstance(output_grads, list | tuple):
        return type(output_grads)(alone(item, kept) for item in output_grads)
    return output_grads if output_grads is kept else None


def with_outputs(outputs, output_grads):
    if isinstance(outputs, list | tuple):
        pairs = zip(outputs, output_grads, strict=True)
        return [pair for output, grad in pairs for pair in with_outputs(output, grad)]
    return [] if output_grads is None else [(outputs, output_grads)]


def check_gradients(trial, hidden):
    out, pullback = vjp(trial)
    output_grads = draw_output_grads(
        np.random.default_rng(0), without_state(trial.row, from_phi(out))
    )
    recording = Recording(trial, hidden)
    symbolic = record_unless_refused(recording, hidden)
    if symbolic is None:
        return
    given, found, wanted = trial.map(to_phi).tensors(), [], []
    for y, y_grad in with_outputs(symbolic, output_grads):
        eager = pull_back(trial, pullback, alone(output_grads, y_grad))
        pairs = [(x, g) for _, x, g in inputs_with_grads(recording.call, eager) if g is not None]
        given.append(to_phi(y_grad))
        with naming(recording):
            found += recording.program.gradients(
                y, [x for x, _ in pairs], recording.declare(given[-1])
            )
        wanted += [grad for _, grad in pairs]
    with naming(recording):
        results = run_plan(recording.program.compile(found), given)
        recording.check_inferred(found, results)
        assert_same_bits(from_phi(results), wanted)


@each_row(lambda row: row.op not in NEVER_RECORDED | NO_RECORDED_GRADIENT and has_gradient(row))
def test_gradients_are_those_of_vjp(row):
    for trial, hidden in hidings(row, differentiable(row.samples), FLOATING):
        if hidden != SOME:
            with naming(trial):
                check_gradients(trial, hidden)


@each_row(lambda row: row.op in NO_RECORDED_GRADIENT)
def test_a_gradient_whose_results_cannot_be_counted_says_why(row):
    recording = Recording(next(trials(row, FLOATING)), NOTHING)
    y = recording.record()
    with pytest.raises(phi.Error, match=NO_RECORDED_GRADIENT[row.op]):
        recording.program.gradients(y, recording.call.tensors()[:1])
