"""What a spec may say, and the signatures of the ops that only a build with MPI has."""

from collections.abc import Iterator

from codegen import dtypes, notation
from codegen.check.primitives import PRIMITIVES
from codegen.diagnostics import Diagnostics
from codegen.parse.entry import KEYS, parse_spec
from codegen.parse.fields import SUBKEYS
from tools.surface import ROOT


def declarations() -> Iterator[str]:
    yield from (f"key {key}" for key in KEYS)
    yield from (f"key {key}.{subkey}" for key, subkeys in SUBKEYS.items() for subkey in subkeys)
    yield from (f"dtypes {name}: {', '.join(members)}" for name, members in dtypes.CLASSES.items())
    yield from (f"primitive {name}" for name in PRIMITIVES)
    for name in ("ops.yaml", "sparse_ops.yaml"):
        path = str(ROOT / "phi/distributed" / name)
        for op in parse_spec(path, Diagnostics(), is_sparse="sparse" in name).ops:
            if not op.is_private:
                yield f"distributed {'sparse ' * op.is_sparse}{notation.signature(op)}"
