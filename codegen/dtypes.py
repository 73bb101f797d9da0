"""The dtypes, and the classes of them that a spec may name."""

from collections.abc import Iterable

INTEGER = ("uint8", "int8", "int16", "int32", "int64")
HALVES = ("float16", "bfloat16")
FLOATING = (*HALVES, "float32", "float64")
COMPLEX = ("complex64", "complex128")
ALL = ("bool", *INTEGER, *FLOATING, *COMPLEX)

CLASSES = {
    "all": ALL,
    "numeric": INTEGER + FLOATING + COMPLEX,
    "real": INTEGER + FLOATING,
    "integer": INTEGER,
    "floating": FLOATING,
    "complex": COMPLEX,
}


def ordered(dtypes: Iterable[str]) -> tuple[str, ...]:
    present = set(dtypes)
    return tuple(dtype for dtype in ALL if dtype in present)


def compute_types(dtypes: Iterable[str]) -> tuple[str, ...]:
    """The dtypes in which arithmetic on these is done."""
    return ordered("float32" if dtype in HALVES else dtype for dtype in dtypes)


def summarize(dtypes: Iterable[str]) -> tuple[str, ...]:
    """The same dtypes in the fewest words, using classes."""
    left = set(dtypes)
    words = []
    for name, members in CLASSES.items():
        if left.issuperset(members):
            left.difference_update(members)
            words.append(name)
    return (*ordered(left), *words)
