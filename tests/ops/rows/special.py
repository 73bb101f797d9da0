"""Special functions. SciPy's are themselves several ULP off in float64."""

import numpy as np
import scipy.special

from tests.ops.row import call, data, dense
from tests.ops.rows.activation import anywhere, of_one
from tests.ops.rows.pointwise import INF, LARGE, NAN


def special(op, reference, *options, **fields):
    # All is computed in double, so narrower results are rounded well.
    return of_one(
        op, reference, *options, ulps=lambda dtype: 16 if dtype == "float64" else 1, **fields
    )


def unscaled(scaled):
    def reference(x):
        a = np.clip(x, -1000, 1000)
        return (scaled(a) * np.exp(np.abs(a.astype(np.longdouble)))).astype("float64")

    return reference


def up_to_one(dtype):
    return np.concatenate([anywhere(dtype), 1 - 2.0 ** -np.arange(1, 54)])


def lgamma(x):
    # SciPy overflows at subnormal numbers, and has another sign than C at -inf.
    return np.where(
        np.abs(x) < 1e-300, -np.log(np.abs(x)), scipy.special.gammaln(np.where(x == -INF, INF, x))
    )


def either_side(dtype):
    return np.concatenate([np.arange(-20.125, 30, 0.25), [2**-10, 1000, 60000, 0, -3, INF, NAN]])


ROWS = [
    special("erfinv", scipy.special.erfinv, low=-0.8, high=0.8, at=up_to_one),
    # These three have zeros, near which terms of about the floor's size cancel.
    special("lgamma", lgamma, low=0.5, floor=1, large=[call(dense(LARGE // 64, low=0.5))]),
    special("gammaln", lgamma, low=0.5, floor=1, at=either_side),
    special("digamma", scipy.special.digamma, low=0.5, floor=2, at=either_side),
    special(
        "polygamma",
        lambda x, n: scipy.special.polygamma(n, x),
        (1,),
        (2,),
        (7,),
        low=1,
        at=either_side,
        finite_because="SciPy does not return for -inf",
        samples=[call(data([-1e15 - 0.5]), 1).only("float64").gives([np.pi**2])],
        refusals=[call(dense(2), n).raises("n must be from 0 to 100") for n in (-1, 101)],
    ),
    special("i0", unscaled(scipy.special.i0e)),
    special("i0e", scipy.special.i0e),
    special("i1", unscaled(scipy.special.i1e), samples=[call(data([0]))]),
    special("i1e", scipy.special.i1e),
]
