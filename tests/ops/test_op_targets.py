"""The `out=` and in-place forms of each op."""

import itertools

import numpy as np
import pytest

import phiops as phi
from tests.ops.harness.catalog import SPECS
from tests.ops.harness.dtypes import ALL, narrow
from tests.ops.harness.lending import borrow, lender
from tests.ops.harness.options import options
from tests.ops.harness.ragged import lod_of, without_lod
from tests.ops.harness.results import assert_same_bits, elements, flatten, map_elements
from tests.ops.harness.running import (
    each_row,
    evaluate,
    find_function,
    from_phi,
    naming,
    run,
    to_phi,
)
from tests.ops.harness.sparse import Sparse
from tests.ops.harness.trial import trials
from tests.ops.harness.views import VIEWS


def has_out_form(row):
    return not row.op.endswith("_")


def is_lendable(x):
    return isinstance(x, np.ndarray) and x.dtype.name != "bfloat16"


def stale(x):
    """Like a result, with other values."""
    return map_elements(lambda array: narrow(np.where(array == 0, 77, 0), array.dtype.name), x)


def targets_for(result, make):
    if isinstance(result, list | tuple):
        return type(result)(targets_for(item, make) for item in result)
    return None if result is None else make(without_lod(result))


def single_results(row):
    """The trials that give one dense tensor with elements, each with that result."""
    for trial in trials(row):
        result = without_lod(evaluate(trial))
        if is_lendable(result) and result.size:
            yield trial, result


@each_row(has_out_form)
def test_out_gets_the_result(row):
    views = itertools.cycle((np.asarray, *VIEWS))
    for trial in trials(row, ALL):
        view = next(views)

        def make(x, view=view):
            return borrow(view(stale(x))) if is_lendable(x) else to_phi(stale(x))

        with naming(f"{trial} into the view {view.__name__}"):
            out = targets_for(evaluate(trial), make)
            returned = run(trial.map(to_phi), out=out)
            trial.check(from_phi(out))
            assert_same_bits(from_phi(returned), from_phi(out))


@each_row(lambda row: has_out_form(row) and SPECS[row.op].tensors)
def test_out_may_overlap_an_input(row):
    for trial, result in single_results(row):
        shared = [x for x in trial.tensors() if x.dtype == result.dtype and elements(x).size]
        for x, (start, target_start) in itertools.product(shared, [(0, 0), (0, 1), (1, 0)]):
            room = np.ones(max(elements(x).size, result.size) + 1, result.dtype)
            inside = room[start:][: elements(x).size].reshape(elements(x).shape)
            inside[...] = elements(x)
            target = room[target_start:][: result.size].reshape(result.shape)
            lent, out = map(lender(room), (inside, target))

            def place(y, x=x, lent=lent):
                if y is not x:
                    return to_phi(y)
                if isinstance(x, Sparse):
                    return phi.sparse.with_values(to_phi(x), lent)
                return lent.with_lod(lod_of(x))

            with naming(f"{trial} into memory {target_start - start} past an input's"):
                run(trial.map(place), out=out)
                trial.check(from_phi(out))


@each_row(has_out_form)
def test_a_wrong_out_is_refused_and_unchanged(row):
    for trial, result in itertools.islice(single_results(row), 3):
        before = stale(result)
        frozen = before.copy()
        frozen.flags.writeable = False
        wrong = {
            "has shape": np.stack([before, before]) if before.ndim < 9 else before.ravel(),
            "they must be equal": np.ones(before.shape, "int8" if before.dtype != "int8" else "?"),
            "read-only": frozen,
        }
        if before.size > 1:
            one = np.ones(1, before.dtype)
            strides = [0] * before.ndim
            wrong["overlaps itself"] = np.lib.stride_tricks.as_strided(one, before.shape, strides)
        for message, target in wrong.items():
            kept, out = target.copy(), borrow(target)
            with naming(trial):
                with pytest.raises(phi.Error, match=message):
                    run(trial.map(to_phi), out=out)
                assert_same_bits(from_phi(out), kept)


@pytest.mark.usefixtures("deterministic")
@each_row(lambda row: SPECS[row.op].inplace)
def test_in_place_form(row):
    spec = SPECS[row.op]
    function = find_function(row.op.rstrip("_") + "_")
    outputs = [output.name for output in spec.returned]
    written = 0
    for trial in trials(row, ALL):
        with naming(f"{trial} in place"):
            result = evaluate(trial)
            trial.check(result)
            results = dict(zip(outputs, result if len(outputs) > 1 else [result], strict=True))
            before = trial.by_name()
            pairs = {
                name: results[output]
                for name, output in spec.inplace.items()
                if before.get(name) is not None and results.get(output) is not None
            }
            live = trial.map(to_phi)
            if all(name in spec.view or fits(before[name], x) for name, x in pairs.items()):
                assert_same_bits(from_phi(run(live, function)), result)
                written += 1
            else:
                with pytest.raises(phi.Error, match="they must be equal"):
                    run(live, function)
                pairs = {}
            for name, tensor in live.by_name().items():
                if spec.arg(name).type.is_tensor:
                    assert_same_bits(from_phi(tensor), pairs.get(name, before[name]))
    # Thinning may leave out the one dtype in which a result fits its input.
    assert written or options.thin > 1, "no sample can be computed in place"


def fits(targets, results):
    return all(
        isinstance(x, Sparse) or (x.shape, x.dtype) == (result.shape, result.dtype)
        for x, result in zip(flatten(targets), flatten(results), strict=True)
    )
