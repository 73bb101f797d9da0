"""Activations. The references work in long double, which also spares them underflow."""

import numpy as np

from tests.ops.row import FLOATING, Row, call, data, dense
from tests.ops.rows.pointwise import INF, LARGE, ORDERED, edges, fractional, whole_range

PI = 4 * np.arctan(np.longdouble(1))


def anywhere(dtype):
    return np.concatenate([edges(dtype), whole_range(dtype)[::3], np.linspace(-1, 1, 101)])


def precisely(function):
    def reference(x, *args, **kwargs):
        return np.asarray(function(np.asarray(x, np.longdouble), *args, **kwargs), "float64")

    return reference


def of_one(op, reference, *options, low=-4, high=4, at=anywhere, samples=(), **fields):
    """A function of one tensor, with each tuple of `options` as its further arguments."""
    options = options or [()]
    return Row(
        op=op,
        reference=reference,
        samples=[
            *(call(dense(2, 19, low=low, high=high), *given) for given in options),
            call(dense(low=low, high=high), *options[0]),
            call(dense(0, 2), *options[0]),
            *(call(data(at), *given).only(FLOATING).without_gradient() for given in options),
            *samples,
        ],
        **{"dtypes": FLOATING, **fields},
    )


def curve(op, reference, *options, **fields):
    return of_one(op, precisely(reference), *options, **{"ulps": 4, **fields})


def gated(x, gate):
    return np.where(x == -INF, 0, x * gate)


def normal_distribution(x):
    """By Marsaglia's series near 0, and by Laplace's continued fraction in the tails."""
    a = np.minimum(np.abs(x), 100)
    density = np.exp(-a * a / 2) / np.sqrt(2 * PI)
    series, fraction = 1, a
    for k in range(120, 0, -1):
        series, fraction = 1 + series * a * a / (2 * k + 1), a + k / fraction
    tail = np.where(a < 2, 0.5 - density * a * series, density / fraction)
    return np.where(x < 0, tail, 1 - tail)


def gelu(x, approximate=False):
    if not approximate:
        return gated(x, normal_distribution(x))
    angle = np.sqrt(2 / PI) * (x + np.longdouble("0.044715") * x * x * x)
    return gated(x, 1 / (1 + np.exp(-2 * angle)))


def softplus(x, beta=1, threshold=20):
    return np.where(beta * x > threshold, x, np.logaddexp(0, beta * x) / beta)


def mish(x, threshold=20):
    return gated(x, np.tanh(softplus(x, 1, threshold)))


def elu(x, alpha=1):
    return np.where(x > 0, x, alpha * np.expm1(x))


def celu(x, alpha=1):
    return np.maximum(x, 0) + np.minimum(0, alpha * np.expm1(x / alpha))


def selu(x, scale=1.0507009873554805, alpha=1.6732632423543772):
    return scale * elu(x, alpha)


def softshrink(x, threshold=0.5):
    return x - np.clip(x, -threshold, threshold)


def hardshrink(x, threshold=0.5):
    return np.where((x > -threshold) & (x < threshold), 0, x)


def thresholded_relu(x, threshold=1, value=0):
    return np.where((x > threshold) | np.isnan(x), x, value)


def hardsigmoid(x, slope=0.2, offset=0.5):
    return np.clip(slope * x + offset, 0, 1)


def stanh(x, scale_a=0.67, scale_b=1.7159):
    return scale_b * np.tanh(scale_a * x)


# A default with a fraction makes float32 of integers.
TAKES_INTEGERS = {"dtypes": ORDERED, "result_dtype": fractional}

ROWS = [
    curve("gelu", gelu, (), (True,), large=[call(dense(LARGE // 8), True)]),
    curve("mish", mish, (), (1.0,)),
    # As for silu: the sigmoid's 4 ULP and the product's rounding, where the sigmoid is normal.
    curve("swish", lambda x: x / (1 + np.exp(-x)), ulps=5, at=edges),
    curve("elu", elu, (), (-0.75,)),
    curve("celu", celu, (), (2,)),
    curve("selu", selu, (), (2, 0.75), **TAKES_INTEGERS),
    curve("softplus", softplus, (), (2, 3), (-1, 20)),
    curve("logsigmoid", lambda x: -np.logaddexp(0, -x)),
    curve("softsign", lambda x: np.where(np.isinf(x), np.sign(x), x / (1 + np.abs(x))), ulps=2),
    curve("stanh", stanh, (), (2, 0.5), **TAKES_INTEGERS),
    # The sum cancels at the foot of the ramp.
    curve("hardsigmoid", hardsigmoid, (), (0.25, 0.75), ulps=2, floor=0.5, **TAKES_INTEGERS),
    curve("hardswish", lambda x: gated(x, np.clip(x + 3, 0, 6) / 6), ulps=3),
    of_one(
        "hardtanh",
        lambda x, t_min=0, t_max=24: np.clip(x, t_min, t_max),
        (),
        (-1, 2),
        dtypes=ORDERED,
        result_dtype=lambda dtype: "int64" if dtype == "bool" else dtype,
    ),
    of_one("softshrink", softshrink, (), (1.5,), **TAKES_INTEGERS),
    of_one("hardshrink", hardshrink, (), (1.5,), **TAKES_INTEGERS),
    # The last place is that of tanh.
    curve("tanh_shrink", lambda x: x - np.tanh(x), floor=0.5),
    of_one("thresholded_relu", thresholded_relu, (), (-1, 3)),
]
