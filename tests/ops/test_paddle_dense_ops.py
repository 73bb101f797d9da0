"""A call of one of Paddle's dense ops ports unchanged."""

import pytest

from codegen.model import Enumerator, Type
from tests.ops.harness.catalog import SPECS
from tools.paddle_coverage import PADDLE_FILES, PAGE, forward_ops

if not all(file.is_file() for file in PADDLE_FILES):
    pytest.skip("PHI_DATA_DIR has no paddle-specs", allow_module_level=True)

PADDLES = forward_ops(PADDLE_FILES)
SHARED = [name for name, op in PADDLES.items() if name in SPECS and not op.is_sparse]
# The arguments whose type or default is not Paddle's, as docs/paddle.md says.
DIFFERENT = {
    "unique_consecutive": ["dtype"],
}


def takes_the_same(ours, theirs):
    """Ours may be optional, and may have a default where theirs has none or names no place."""
    is_optional = (ours.type, theirs.type) == (Type.OPTIONAL_TENSOR, Type.TENSOR)
    defaults = None, Enumerator(Type.PLACE, ""), ours.default
    return (ours.type == theirs.type or is_optional) and theirs.default in defaults


def test_the_files_are_read():
    assert {"add", "gather", "adam_"} <= set(SHARED)


@pytest.mark.parametrize("name", SHARED)
def test_a_call_ports_unchanged(name):
    ours, theirs = SPECS[name].args, PADDLES[name].args
    assert [arg.name for arg in ours[: len(theirs)]] == [arg.name for arg in theirs]
    different = [a.name for a, b in zip(ours, theirs, strict=False) if not takes_the_same(a, b)]
    assert different == DIFFERENT.get(name, [])
    assert not different or f"`{name}`" in PAGE.read_text(encoding="utf-8").partition("<!--")[0]
    for added in ours[len(theirs) :]:
        assert added.default is not None or added.type is Type.OPTIONAL_TENSOR, added.name
