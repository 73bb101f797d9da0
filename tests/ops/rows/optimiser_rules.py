"""The optimisers that differ only in their rule for one weight."""

import numpy as np

from tests.ops.row import DTYPE, FLOATING, HALVES, Row, Sparse, call, data, dense
from tests.ops.rows.optimiser import LARGE, WIDE, rows, state_dtype, unit

# Each rule gives what is subtracted from the weights, and then the new state.


def momentum(weights, grad, rate, velocity, mu, use_nesterov=False, **slope):
    grad = grad * slope.get("rescale_grad", 1)
    if slope.get("regularization_method") == "l2_decay":
        grad = grad + slope["regularization_coeff"] * weights
    velocity = mu * velocity + grad
    return rate * (grad + mu * velocity if use_nesterov else velocity), velocity


def adagrad(_, grad, rate, moment, epsilon=1e-6):
    moment = moment + grad**2
    return rate * grad / (np.sqrt(moment) + epsilon), moment


def adadelta(_, grad, rate, avg_squared_grad, avg_squared_update, rho=0.95, epsilon=1e-6):
    grads = rho * avg_squared_grad + (1 - rho) * grad**2
    update = np.sqrt((avg_squared_update + epsilon) / (grads + epsilon)) * grad
    return rate * update, grads, rho * avg_squared_update + (1 - rho) * update**2


def rmsprop(_, grad, rate, mean_square, moment, mean_grad=None, centered=False, **numbers):
    decay = numbers.get("decay", 0.9)
    mean_square = decay * mean_square + (1 - decay) * grad**2
    mean_grad = decay * mean_grad + (1 - decay) * grad if centered else None
    variance = np.maximum(mean_square - mean_grad**2, 0) if centered else mean_square
    step = rate * grad / np.sqrt(variance + numbers.get("epsilon", 1e-10))
    moment = numbers.get("momentum", 0) * moment + step
    return moment, moment, mean_square, mean_grad


def adamax(_, grad, rate, moment, inf_norm, beta1_pow, beta1=0.9, beta2=0.999, epsilon=1e-8):
    moment = beta1 * moment + (1 - beta1) * grad
    inf_norm = np.maximum(np.abs(grad), beta2 * inf_norm + epsilon)
    return rate / (1 - beta1_pow.item()) * moment / inf_norm, moment, inf_norm


def stepping(rule):
    def reference(param, grad, learning_rate, master_param, multi_precision=False, **rest):
        weights = master_param if multi_precision else param
        grad = grad.dense() if isinstance(grad, Sparse) else grad
        descent, *state = rule(weights, grad, learning_rate.item(), **rest)
        return weights - descent, *state, weights - descent if multi_precision else None

    return reference


def optimiser_row(rule, num_states, state_of, numbers, others=(), refusals=(), required=None):
    """`state_of(shape, dtype)` gives the state by name. `numbers` are exact in every dtype."""

    def step(shape=(9,), state=DTYPE, **changes):
        master = unit(shape, state) if changes.get("multi_precision") else None
        given = {"param": unit(shape), "grad": unit(shape), "learning_rate": data(0.3, "float32")}
        return call(**given | {"master_param": master} | state_of(shape, state) | changes)

    first_state = next(iter(state_of([3], DTYPE)))
    return Row(
        op=f"{rule.__name__}_",
        reference=stepping(rule),
        dtypes=FLOATING,
        result_dtype=lambda dtype: (dtype, *[state_dtype(dtype)] * (num_states + 1)),
        ulps=4,
        floor=1,
        samples=[
            step([5, 13], **numbers).only(WIDE),
            step([1100], "float32", multi_precision=True, **numbers).only(HALVES),
            step(**required or {}).only("float64"),
            *(step(shape, **numbers).only("float32") for shape in [(), (0,)]),
            step([6, 8], grad=rows([6, 8]), **numbers).only("float32"),
            *(step(**numbers | changes).only(WIDE) for changes in others),
        ],
        large=[step(LARGE, **numbers).only("float32")],
        refusals=[
            step(**numbers | {first_state: dense(2)}).raises("must have the shape of param"),
            step(**numbers).only("float16").raises("must be float32, and is float16"),
            *(step(**numbers | changes).raises(message) for changes, message in refusals),
        ],
    )


def positive(shape, dtype):
    return unit(shape, dtype, low=0.25)


ROWS = [
    optimiser_row(
        momentum,
        1,
        lambda *like: {"velocity": unit(*like)},
        {"mu": 0.75},
        required={"mu": 0.9},
        others=[
            {"use_nesterov": True, "rescale_grad": 0.5, "regularization_coeff": 9},
            {"regularization_method": "l2_decay", "regularization_coeff": 0.25, "rescale_grad": 2},
        ],
        refusals=[
            ({"regularization_method": "l1"}, 'is "l1" and must be "l2_decay" or empty'),
            ({"mu": -1}, "mu is -1"),
        ],
    ),
    optimiser_row(
        adagrad,
        1,
        lambda *like: {"moment": positive(*like)},
        {"epsilon": 0.125},
        refusals=[({"epsilon": -1}, "epsilon is -1")],
    ),
    optimiser_row(
        adadelta,
        2,
        lambda *like: {"avg_squared_grad": positive(*like), "avg_squared_update": positive(*like)},
        {"rho": 0.75, "epsilon": 0.125},
        refusals=[({"rho": 1.5}, "rho is 1.5 and must be at least 0 and less than 1")],
    ),
    optimiser_row(
        rmsprop,
        3,
        lambda *like: {"mean_square": positive(*like), "moment": unit(*like)},
        {"epsilon": 0.125, "decay": 0.75, "momentum": 0.5},
        others=[{"centered": True, "mean_grad": dense(9, low=-0.25, high=0.25)}],
        refusals=[({"centered": True}, "centered needs mean_grad"), ({"decay": 2}, "decay is 2")],
    ),
    optimiser_row(
        adamax,
        2,
        lambda shape, dtype: {
            "moment": unit(shape, dtype),
            "inf_norm": positive(shape, dtype),
            "beta1_pow": data(0.75**3, dtype),
        },
        {"beta1": 0.75, "beta2": 0.875, "epsilon": 0.125},
        refusals=[
            ({"beta1_pow": data(1)}, "before the first step it is the beta itself"),
            ({"beta1_pow": dense(2)}, "beta1_pow must have one element"),
        ],
    ),
]
