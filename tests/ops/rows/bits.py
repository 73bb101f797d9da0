"""Logical and bitwise ops."""

import numpy as np

from tests.ops.row import ALL, INTEGER, Row, call, data, dense
from tests.ops.rows.activation import of_one
from tests.ops.rows.maths import of_two
from tests.ops.rows.pointwise import ORDERED, edges

BITS = ("bool", *INTEGER)
ANY_BITS = {"low": -(2**62), "high": 2**62}


def logical(op, reference):
    table = call(data([0, 0, 1, 1]), data([0, 1, 0, 1]))
    return of_two(op, reference, ORDERED, samples=[table], result_dtype="bool")


def bitwise(op, reference):
    return of_two(op, reference, BITS, x=ANY_BITS, y=ANY_BITS)


def shift(op, reference, by_python):
    """`by_python(x, count, bits, is_arithmetic)` works on Python's unbounded integers."""

    def around_the_width(dtype, is_arithmetic):
        bits = np.iinfo(dtype).bits
        xs, counts = edges(dtype).tolist(), [0, 1, bits - 1, bits, bits + 1, 127, -1]
        exact = [
            [
                by_python(x, count if count >= 0 else bits, bits, is_arithmetic) % 2**bits
                for count in counts
            ]
            for x in xs
        ]
        wanted = np.array(exact, "uint64").astype(dtype)
        return call(data([[x] for x in xs]), data(counts), is_arithmetic).only(dtype).gives(wanted)

    return Row(
        op=op,
        reference=reference,
        dtypes=INTEGER,
        samples=[
            call(dense(2, 35, **ANY_BITS), dense(2, 35, low=0, high=7)),
            call(dense(0, 1), dense(low=0)),
            *(around_the_width(dtype, kind) for dtype in INTEGER for kind in (True, False)),
        ],
    )


def right_shift(x, count, bits, is_arithmetic):
    return (x if is_arithmetic else x % 2**bits) >> count


ROWS = [
    logical("logical_and", np.logical_and),
    logical("logical_or", np.logical_or),
    logical("logical_xor", np.logical_xor),
    of_one("logical_not", np.logical_not, dtypes=ALL, result_dtype="bool"),
    bitwise("bitwise_and", np.bitwise_and),
    bitwise("bitwise_or", np.bitwise_or),
    bitwise("bitwise_xor", np.bitwise_xor),
    Row(
        op="bitwise_not",
        reference=np.bitwise_not,
        dtypes=BITS,
        samples=[call(dense(*shape, **ANY_BITS)) for shape in [(2, 35), (), (0,)]],
    ),
    shift("bitwise_left_shift", np.left_shift, lambda x, count, *_: x << count),
    shift("bitwise_right_shift", np.right_shift, right_shift),
]
