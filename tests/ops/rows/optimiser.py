"""The optimisers' steps."""

from functools import partial

import numpy as np

from tests.ops.row import DTYPE, FLOATING, HALVES, Row, Sparse, call, data, dense, sparse

SHAPES = [(), (0,), (3, 0), (7,), (5, 13), (5, 205)]
LARGE = (70001,)
TABLES = [(9,), (0, 2), (4, 0), (7, 2, 4), (5, 1030)]
LARGE_TABLE = (1100, 70)
COO = ("coo", "shuffled")
WIDE = ("float32", "float64")
DECAY = {"with_decay": True, "coeff": 0.5}
SWITCHES = {"amsgrad": True, "multi_precision": True}


def in_stored_rows(grad, stepped, before):
    """What a step gives if it touches only the rows that `grad` stores."""
    return None if stepped is None else np.where(grad.mask(), stepped, before)


def sgd(param, learning_rate, grad, master_param=None, multi_precision=False):
    if isinstance(grad, Sparse):
        stepped = sgd(param, learning_rate, grad.dense(), master_param, multi_precision)
        return tuple(map(partial(in_stored_rows, grad), stepped, (param, master_param)))
    stepped = (master_param if multi_precision else param) - learning_rate.item() * grad
    return stepped, stepped if multi_precision else None


def adam(
    param,
    grad,
    learning_rate,
    moment1,
    moment2,
    moment2_max,
    beta1_pow,
    beta2_pow,
    master_param=None,
    skip_update=None,
    beta1=0.9,
    beta2=0.999,
    epsilon=1e-8,
    lazy_mode=False,
    min_row_size_to_use_multithread=1000,
    multi_precision=False,
    use_global_beta_pow=False,
    amsgrad=False,
):
    """As Kingma and Ba give it, with the moments corrected for their bias."""
    if skip_update is not None and skip_update.item():
        return param, moment1, moment2, moment2_max, beta1_pow, beta2_pow, master_param
    before = param, moment1, moment2, moment2_max, master_param
    lazy = grad if lazy_mode and isinstance(grad, Sparse) else None
    grad = grad.dense() if isinstance(grad, Sparse) else grad
    moment1 = beta1 * moment1 + (1 - beta1) * grad
    moment2 = beta2 * moment2 + (1 - beta2) * grad**2
    moment2_max = np.maximum(moment2_max, moment2) if amsgrad else None
    mean = moment1 / (1 - beta1_pow.item())
    variance = (moment2_max if amsgrad else moment2) / (1 - beta2_pow.item())
    direction = mean / (np.sqrt(variance) + epsilon)
    param, master_param = sgd(param, learning_rate, direction, master_param, multi_precision)
    if lazy is not None:
        stepped = param, moment1, moment2, moment2_max, master_param
        param, moment1, moment2, moment2_max, master_param = map(
            partial(in_stored_rows, lazy), stepped, before
        )
    if not use_global_beta_pow:
        beta1_pow, beta2_pow = beta1_pow * beta1, beta2_pow * beta2
    return param, moment1, moment2, moment2_max, beta1_pow, beta2_pow, master_param


def adamw(lr_ratio=1, coeff=0.01, with_decay=False, **given):
    """As Loshchilov and Hutter give it: the weights decay, and Adam takes its step from there."""
    rate = given["learning_rate"] * lr_ratio
    factor = 1 - rate.item() * coeff * with_decay
    if given.get("skip_update") is not None and given["skip_update"].item():
        factor = 1
    elif given.get("lazy_mode"):
        factor = np.where(given["grad"].mask(), factor, 1)
    weights = "master_param" if given.get("multi_precision") else "param"
    return adam(**given | {"learning_rate": rate, weights: given[weights] * factor})


def unit(shape, dtype=DTYPE, low=-1):
    return dense(*shape, low=low, high=1, dtype=dtype)


def rows(shape, dtype=DTYPE, density=0.5):
    """Like the gradient of an embedding."""
    return sparse(*shape, density=density, sparse_dim=1, formats=COO, low=-1, high=1, dtype=dtype)


def state_dtype(dtype):
    return "float32" if dtype in HALVES else dtype


def adam_call(shape, state=DTYPE, **changes):
    """A call whose betas every dtype holds exactly, with the tensors that its switches need."""
    arguments = {
        "param": unit(shape),
        "grad": unit(shape),
        "learning_rate": data(0.3, "float32"),
        "moment1": unit(shape, state),
        "moment2": unit(shape, state, low=0.25),
        "moment2_max": unit(shape, state, low=0.25) if changes.get("amsgrad") else None,
        "beta1_pow": data([0.75**3], state),
        "beta2_pow": data(0.875**3, state),
        "master_param": unit(shape, state) if changes.get("multi_precision") else None,
        "beta1": 0.75,
        "beta2": 0.875,
        "epsilon": 0.01,
    }
    return call(**arguments | changes)


def adam_calls(shape, **changes):
    return [
        adam_call(shape, **changes).only(WIDE),
        adam_call(shape, "float32", **changes).only(HALVES),
    ]


ROWS = [
    Row(
        op="sgd_",
        reference=sgd,
        dtypes=FLOATING,
        result_dtype=lambda dtype: (dtype, state_dtype(dtype)),
        ulps=1,
        floor=1,
        samples=[
            *(call(unit(shape), data([0.3]), unit(shape)) for shape in SHAPES),
            call(unit([9]), data(0.3, "float64"), unit([9], "float32")),
            call(unit([9]), data([[0.3]], "float16"), unit([9], "bfloat16")),
            call(unit([9]), data(0.3), unit([9]), unit([9]), True).only(WIDE),
            call(unit([1025]), data(0.3), unit([1025]), unit([1025], "float32"), True).only(HALVES),
            *(call(unit(shape), data(0.3), rows(shape)) for shape in TABLES),
            call(unit([4, 8]), data(0.3), rows([4, 8], density=0)),
            call(
                unit([6, 8]), data(0.3), rows([6, 8], "float64"), unit([6, 8], "float32"), True
            ).only(HALVES),
        ],
        large=[
            *(call(unit(LARGE), data(0.3), unit(LARGE)).only(dtype) for dtype in FLOATING),
            call(unit(LARGE_TABLE), data(0.3), rows(LARGE_TABLE)),
        ],
        refusals=[
            call(dense(3, 2), data(1), rows([4, 2])).raises("grad must have the shape of param"),
            call(dense(3, 2), data(1), sparse(3, 2, formats=COO)).raises("has sparse_dim 2"),
            call(dense(3, 2), data(1), sparse(3, 2, formats=["csr"])).raises("grad is csr"),
            call(dense(3), data(1), dense(1)).raises("grad must have the shape of param"),
            call(dense(3), data(1), dense(3, dtype="int32")).raises("grad must have a floating"),
            call(dense(3), dense(3), dense(3)).raises("learning_rate must have one element"),
            call(dense(3), dense(0), dense(3)).raises("learning_rate must have one element"),
            call(dense(3), data(1, "int64"), dense(3)).raises("learning_rate must have a floating"),
            call(dense(3), data(1), dense(3), None, True).raises("needs master_param"),
            call(dense(3), data(1), dense(3), dense(2), True).raises("master_param must have the"),
            call(dense(3), data(1), dense(3), dense(3), True)
            .only("float16")
            .raises("master_param must be float32, and is float16"),
        ],
    ),
    Row(
        op="adam_",
        reference=adam,
        dtypes=FLOATING,
        result_dtype=lambda dtype: (dtype, *[state_dtype(dtype)] * 6),
        ulps=4,
        floor=1,
        samples=[
            *(sample for shape in SHAPES for sample in adam_calls(shape)),
            *adam_calls([1100], amsgrad=True),
            *adam_calls([1100], multi_precision=True),
            *adam_calls([9], amsgrad=True, multi_precision=True, skip_update=data([True], "bool")),
            *adam_calls([9], skip_update=data(False, "bool")),
            *adam_calls([9], use_global_beta_pow=True),
            *adam_calls([9], lazy_mode=True, min_row_size_to_use_multithread=1),
            *adam_calls([9], beta1=0, beta2=0, epsilon=0, learning_rate=data(0.01)),
            *adam_calls([9], grad=unit([9], "float32")),
            *(
                sample
                for shape in TABLES
                for lazy_mode in (False, True)
                for sample in adam_calls(shape, grad=rows(shape), lazy_mode=lazy_mode)
            ),
            *adam_calls([4, 8], grad=rows([4, 8], density=0)),
            *adam_calls(
                [6, 8],
                grad=rows([6, 8], "float16"),
                lazy_mode=True,
                amsgrad=True,
                multi_precision=True,
            ),
            call(
                *(unit([9]), unit([9]), data(0.1), unit([9]), unit([9], low=0.25), None),
                *(data(0.9), data(0.999)),
            ).only("float64"),
        ],
        large=[
            *adam_calls(LARGE),
            *adam_calls(LARGE, amsgrad=True, multi_precision=True),
            *adam_calls(LARGE_TABLE, grad=rows(LARGE_TABLE), lazy_mode=True),
        ],
        refusals=[
            adam_call([3, 2], grad=sparse(3, 2, formats=COO)).raises("must store whole rows"),
            adam_call([3], grad=dense(3, 1)).raises("grad must have the shape of param"),
            adam_call([3], moment1=dense(2)).raises("moment1 must have the shape of param"),
            adam_call([3], moment2=dense()).raises("moment2 must have the shape of param"),
            adam_call([3]).only("bfloat16").raises("moment1 must be float32, and is bfloat16"),
            adam_call([3], amsgrad=True, moment2_max=None).raises("amsgrad needs moment2_max"),
            adam_call([3], amsgrad=True, moment2_max=dense(2)).raises("moment2_max must have the"),
            adam_call([3], multi_precision=True, master_param=None).raises("needs master_param"),
            adam_call([3], beta1_pow=dense(0)).raises("beta1_pow must have one element"),
            adam_call([3], beta2_pow=data(0.5, "float64")).raises("beta2_pow must be float32"),
            adam_call([3], beta1_pow=data(1)).raises("before the first step it is the beta itself"),
            adam_call([3], beta2_pow=data(np.nan)).raises("beta2_pow is nan"),
            adam_call([3], skip_update=dense(1)).raises("skip_update must be bool"),
            adam_call([3], skip_update=data([], "bool")).raises("skip_update must have one"),
            adam_call([3], beta1=1).raises("beta1 is 1 and must be at least 0 and less than 1"),
            adam_call([3], beta2=-0.5).raises("beta2 is -0.5"),
            adam_call([3], epsilon=-1).raises("epsilon is -1 and must be at least 0"),
        ],
    ),
    Row(
        op="adamw_",
        reference=adamw,
        dtypes=FLOATING,
        result_dtype=lambda dtype: (dtype, *[state_dtype(dtype)] * 6),
        ulps=4,
        floor=1,
        samples=[
            *adam_calls([5, 13], **DECAY),
            *adam_calls([1100], amsgrad=True, multi_precision=True, lr_ratio=0.5, **DECAY),
            *(adam_call(shape, **DECAY).only("float32") for shape in [(), (0,)]),
            adam_call([9], coeff=0.5).only("float32"),
            adam_call([9], with_decay=True).only("float32"),
            adam_call([9], skip_update=data([True], "bool"), **SWITCHES, **DECAY).only("float32"),
            adam_call([6, 8], grad=rows([6, 8]), **DECAY).only("float32"),
            adam_call([6, 8], grad=rows([6, 8]), lazy_mode=True, **DECAY).only("float32"),
        ],
        large=[adam_call(LARGE, **DECAY).only("float32")],
        refusals=[adam_call([3], beta1=1).raises("beta1 is 1 and must be at least 0")],
    ),
]
