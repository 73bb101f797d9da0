"""The random ops, under seeds of their own. test_random.py covers the context's generator."""

import numpy as np

from tests.ops import philox
from tests.ops.harness.dtypes import narrow
from tests.ops.row import DTYPE, FLOATING, INDEX, Row, call, data, dense

# Around a vector, a batch of vectors and a block.
SHAPES = [[], [0], [3, 0], [7], [5, 13], [1023], [5, 205]]
LARGE = [70001]


def uniform(shape, dtype="float32", min=-1, max=1, seed=0):
    compute = "float64" if dtype == "float64" else "float32"
    low, high = narrow(min, dtype), narrow(max, dtype)
    u = narrow(philox.unit_uniform(shape, seed, wide=dtype == "float64"), compute)
    values = narrow(low, compute) + u * (narrow(high, compute) - narrow(low, compute))
    return np.minimum(narrow(values, dtype), np.nextafter(high, low)).astype("float64")


def gaussian(shape, mean=0, std=1, seed=0, dtype="float32"):
    standard = philox.standard_gaussian(shape, seed, wide=dtype == "float64")
    return np.asarray(mean + std * standard, "float64")


def dropout(
    x, seed_tensor=None, p=0.5, is_test=False, mode="upscale_in_train", seed=0, fix_seed=False
):
    upscale = mode == "upscale_in_train"
    if is_test:
        return x if upscale else x * (1 - p)
    kept = philox.kept(x.shape, seed if seed_tensor is None else seed_tensor.item(), p)
    return np.where(kept, x / (1 - p) if upscale else x, 0)


ROWS = [
    Row(
        op="uniform",
        reference=uniform,
        dtypes=FLOATING,
        samples=[
            *(call(shape, DTYPE, -0.3, 1.7, seed=5) for shape in SHAPES),
            call([9], seed=-5),
            call([9], DTYPE, 3, 3, seed=1),
            call([99], DTYPE, -60000, 60000, seed=1),
        ],
        large=[call(LARGE, DTYPE, seed=5).only(dtype) for dtype in FLOATING],
        refusals=[
            call([2], min=2, max=1).raises("min is 2 and max is 1; min must not exceed max"),
            call([2], min=np.nan).raises("min is nan and must be a real number that is finite"),
            call([2], max=1j).raises("must be a real number"),
            call([2], "float16", max=70000).raises("finite in float16"),
            call([2], min=-3e38, max=3e38).raises("max - min is"),
            call([-1]).raises("cannot be negative"),
        ],
    ),
    Row(
        op="gaussian",
        reference=gaussian,
        dtypes=FLOATING,
        ulps=4,
        floor=1,
        samples=[
            *(call(shape, seed=5, dtype=DTYPE) for shape in SHAPES),
            call([9], seed=-5),
            call([99], 0.5, 0.3, 1, DTYPE),
            call([3], 2, 0, dtype=DTYPE).gives([2, 2, 2]),
        ],
        large=[call(LARGE, seed=5, dtype=DTYPE).only(dtype) for dtype in FLOATING],
        refusals=[
            call([2], std=-1).raises("std is -1 and must not be negative"),
            call([2], std=np.nan).raises("std is nan"),
            call([2], mean=np.inf).raises("mean is inf"),
            call([-1]).raises("cannot be negative"),
        ],
    ),
    Row(
        op="dropout",
        reference=dropout,
        dtypes=FLOATING,
        ulps=2,
        samples=[
            *(call(dense(*shape), p=0.3, seed=4, fix_seed=True) for shape in SHAPES),
            *(
                call(dense(3, 7), None, p, is_test, mode, -4, True)
                for p in (0, 0.4, 1)
                for is_test in (False, True)
                for mode in ("upscale_in_train", "downgrade_in_infer", "downscale_in_infer")
            ),
            call(dense(40), data([9], INDEX), seed=4, fix_seed=True),
            call(dense(40), data(-(2**40), "int64")),
        ],
        large=[call(dense(*LARGE), seed=4, fix_seed=True).only(dtype) for dtype in FLOATING],
        refusals=[
            call(dense(3), p=1.5).raises("p is 1.5 and must be from 0 to 1"),
            call(dense(3), p=-0.1).raises("must be from 0 to 1"),
            call(dense(3), p=np.nan).raises("must be from 0 to 1"),
            call(dense(3), mode="upscale").raises("mode is 'upscale' and must be"),
            call(dense(3), data([1, 2], INDEX)).raises("seed_tensor must have one element"),
            call(dense(3), data([], INDEX)).raises("seed_tensor must have one element"),
            call(dense(3), dense(1)).raises("seed_tensor must be int32 or int64"),
        ],
    ),
]
