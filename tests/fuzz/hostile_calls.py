"""Draws calls of an op: one of its row's samples, with a few arguments made strange."""

import math
import random

import numpy as np

import phiops as phi
from tests.ops.harness.catalog import ROWS
from tests.ops.harness.dtypes import ALL
from tests.ops.harness.running import to_phi
from tests.ops.harness.trial import trials

_SMALL = (-2, -1, 0, 0, 1, 1, 2, 3, 4, 7, 9, 10, 17, 65)
_INT32 = (-(2**31), 2**31 - 1, 2**30, 2**16, -(2**30))
_INT64 = (*_INT32, 2**31, 2**32, 2**40, 2**62, 2**63 - 1, -(2**63), -(2**62))
_FLOATS = (0.0, -0.0, 0.5, 1.0, -1.0, 2.5, 1e-30, 1e10, 1e30, -1e300, math.inf, -math.inf, math.nan)
_SIZES = (0, 0, 1, 1, 2, 3, 5, 17)
_HUGE = (2**31, 2**40, 2**56, 2**59 - 1, 2**61 - 1, 2**63 - 1)
_LAYOUTS = ("NCHW", "NHWC", "NCDHW", "NDHWC")
_MOST_ELEMENTS = 20_000


class HostileCalls:
    def __init__(self, op):
        row = ROWS[op]
        self._schema = phi.schema(op)
        self._starts = list(trials(row, ALL))
        values = (value for start in self._starts for value in start.by_name().values())
        self._texts = sorted({"", "?", *_LAYOUTS, *(v for v in values if isinstance(v, str))})
        self._random = random.Random()

    def draw(self, seed):
        """The arguments by name."""
        rng = self._random
        rng.seed(seed)
        start = rng.choice(self._starts).map(to_phi).by_name()
        arguments = {
            arg.name: start.get(arg.name, arg.default)
            for arg in self._schema.args
            if arg.type != "Place"
        }
        for _ in range(rng.choice((1, 1, 1, 2, 2, 3, 6))):
            if rng.random() < 0.25:
                self._resize_together(arguments)
            elif (arg := rng.choice(self._schema.args)).name in arguments:
                arguments[arg.name] = self._vary(arg.type, arguments[arg.name])
        return arguments

    def _resize_together(self, arguments):
        """Changes one size wherever it stands, so that the shapes still agree."""
        rng = self._random
        sizes = [n for value in arguments.values() for x in tensors_in(value) for n in x.shape]
        old, new = rng.choice(sizes or [0]), rng.choice(_SIZES)
        other = rng.choice(sizes) if sizes and new == 0 and rng.random() < 0.5 else None
        changes = {other: rng.choice(_HUGE), old: new}

        def resize(x):
            if not isinstance(x, phi.Tensor):
                return [resize(item) for item in x] if isinstance(x, list) else x
            shape = [changes.get(size, size) for size in x.shape]
            return x if shape == list(x.shape) else self._tensor(shape, x.dtype.name, x.format)

        arguments.update({name: resize(value) for name, value in arguments.items()})

    def _vary(self, kind, value):
        rng = self._random
        if kind.endswith("[]") or kind == "IntArray":
            return self._vary_list(kind.removesuffix("[]").replace("IntArray", "int64_t"), value)
        if kind.startswith("Tensor"):
            return None if kind.endswith("?") and rng.random() < 0.2 else self._vary_tensor(value)
        choices = {
            "bool": (False, True),
            "int": rng.choice((_SMALL, _SMALL, _INT32)),
            "int64_t": rng.choice((_SMALL, _SMALL, _INT64)),
            "float": _FLOATS,
            "double": _FLOATS,
            "Scalar": rng.choice((_SMALL, _INT64, _FLOATS, (True, 1j))),
            "str": self._texts,
            "DataType": ALL,
            "DataLayout": _LAYOUTS,
        }
        return rng.choice(choices[kind])

    def _vary_list(self, kind, value):
        rng = self._random
        items = list(value) if isinstance(value, list | tuple) else []
        where = rng.randrange(len(items) + 1)
        how = rng.choice(("replace", "replace", "replace", "insert", "drop", "all", "repeat"))
        if how == "all":
            return [self._vary(kind, items[0] if items else None)] * len(items)
        if how == "repeat":
            return items * rng.choice((0, 2, 5))
        new = [] if how == "drop" else [self._vary(kind, items[where - 1] if items else None)]
        return items[: max(where - (how != "insert"), 0)] + new + items[where:]

    def _vary_tensor(self, x):
        rng = self._random
        if not isinstance(x, phi.Tensor) or rng.random() < 0.1:
            shape = rng.choices(_SIZES, k=rng.choice((0, 1, 1, 2, 2, 3, 4, 5, 9)))
            return self._tensor(shape, rng.choice(ALL), rng.choice(("dense", "dense", "coo")))
        shape, dtype, format = list(x.shape), x.dtype.name, x.format
        axis = rng.randrange(len(shape) + 1)
        match rng.choice(("values", "values", "size", "size", "rank", "dtype", "format", "tag")):
            case "size":
                shape[axis - 1 : axis] = [rng.choice(_SIZES + _HUGE * (x.is_sparse or 0 in shape))]
            case "rank":
                shape[axis : axis + 1] = rng.choice(([], [1, *shape[axis : axis + 1]]))
            case "dtype":
                dtype = rng.choice(ALL)
            case "format":
                format = rng.choice(("dense", "coo", "csr"))
            case "tag":
                return x.with_layout(rng.choice(_LAYOUTS))
        return self._tensor(shape[:9], dtype, format)

    def _tensor(self, shape, dtype, format):
        try:
            x = self._dense(shape, dtype) if format == "dense" else self._sparse(shape, dtype)
            return phi.sparse.to_sparse_csr(x) if format == "csr" else x
        except phi.Error:  # There is no such tensor.
            return self._dense([2], dtype)

    def _dense(self, shape, dtype):
        rng = self._random
        if 0 in shape:
            x = phi.zeros(shape, dtype)
        else:
            shape = shape if math.prod(shape) <= _MOST_ELEMENTS else [min(n, 2) for n in shape]
            strange = _FLOATS if "float" in dtype or "complex" in dtype else _INT64
            pool = rng.choice(((0,), (0, 1), (0, 1, 2), _SMALL, (0, 1, 2, rng.choice(strange))))
            x = phi.cast(np.array(rng.choices(pool, k=math.prod(shape))).reshape(shape), dtype)
        if shape and rng.random() < 0.15:
            x = phi.expand(x[:1], shape) if rng.random() < 0.5 and shape[0] else x[::-1]
        return x.with_lod(self._lod(shape[0])) if shape and rng.random() < 0.3 else x

    def _lod(self, rows):
        rng = self._random
        levels = []
        for _ in range(rng.choice((1, 1, 2))):
            cuts = sorted(rng.randint(0, rows) for _ in range(rng.randrange(4)))
            levels.insert(0, [0, *cuts, rows])
            rows = len(cuts) + 1
        return levels

    def _sparse(self, shape, dtype):
        rng = self._random
        axes = len(shape) - (len(shape) > 1 and rng.random() < 0.25)
        nnz = 0 if 0 in shape[:axes] else rng.choice(_SIZES)
        lines = [
            [rng.choice((0, n - 1, rng.randrange(n))) for _ in range(nnz)] for n in shape[:axes]
        ]
        narrow = max(shape, default=0) < 2**31 and rng.random() < 0.5
        indices = np.array(lines, "int32" if narrow else "int64").reshape(axes, nnz)
        values = self._dense([nnz, *shape[axes:]], dtype).with_lod([])
        return phi.sparse.sparse_coo_tensor(values, indices, shape)


def tensors_in(value):
    if isinstance(value, list | tuple):
        return [x for item in value for x in tensors_in(item)]
    return [value] if isinstance(value, phi.Tensor) else []


def describe(value):
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(describe, value))}]"
    if not isinstance(value, phi.Tensor):
        return repr(value)
    detail = f"nnz {value.nnz}" if value.is_sparse else f"LoD {value.lod}" * bool(value.lod)
    return f"<{value.format} {value.dtype.name} {list(value.shape)} {detail}>"
