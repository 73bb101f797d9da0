"""Results of 32 MiB or more, which are written around the caches."""

import numpy as np
import pytest

import phiops as phi

ROWS, COLUMNS = 2064, 4112


@pytest.fixture(scope="module")
def a():
    return np.random.default_rng(1).integers(-999, 1000, (ROWS, COLUMNS)).astype(np.float32)


def assert_writes(call, expected, offset=0):
    """Into a target that starts `offset` elements into a line, and into nothing around it."""
    room = phi.full([64 + expected.size + 64], 7, expected.dtype).numpy()
    target = room[offset : offset + expected.size].reshape(expected.shape)
    call(out=phi.asarray(target))
    assert np.array_equal(target, expected)
    assert (room[:offset] == 7).all()
    assert (room[offset + expected.size :] == 7).all()


@pytest.mark.parametrize("offset", [0, 3])
def test_copies_and_casts(a, offset):
    odd = a.ravel()[5:]
    assert_writes(lambda out: phi.assign(odd, out=out), odd, offset)
    assert_writes(lambda out: phi.assign(a[:, 3:], out=out), a[:, 3:], offset)
    assert_writes(lambda out: phi.assign(a[:, ::-1], out=out), a[:, ::-1], offset)
    assert_writes(lambda out: phi.cast(odd, "float64", out=out), odd.astype(np.float64), offset)
    assert_writes(lambda out: phi.full_like(a, 2, out=out), np.full_like(a, 2), offset)


@pytest.mark.parametrize("offset", [0, 3])
def test_formulas(a, offset):
    for y in (a[::-1].copy(), a[0], a[:, :1], a.astype(np.int16)):
        assert_writes(lambda out, y=y: phi.add(a, y, out=out), a + y, offset)
    halves = np.concatenate([a, a]).astype(np.float16)
    assert_writes(lambda out: phi.relu(halves, out=out), np.maximum(halves, 0), offset)


def test_a_result_that_replaces_its_input(a):
    x = phi.asarray(a.copy())
    assert np.array_equal(phi.add(x, a[0], out=x).numpy(), a + a[0])


@pytest.mark.parametrize("offset", [0, 3])
def test_transposes(a, offset):
    cube = a.reshape(3, 688, COLUMNS)
    turned = [a.T, a[:, 5:].T, a.astype(np.float64).T, a.view(np.int16).T]
    for x in (*turned, cube.transpose(0, 2, 1), cube.transpose(2, 0, 1), cube.T):
        assert_writes(lambda out, x=x: phi.assign(x, out=out), x, offset)


@pytest.mark.parametrize("axis", [0, 1])
def test_concat_and_split(a, axis):
    parts = [part.copy() for part in np.split(a, [1, 1001], axis)]
    assert_writes(lambda out: phi.concat(parts, axis, out=out), a, offset=3)
    found = phi.split(a, [part.shape[axis] for part in parts], axis)
    assert [np.array_equal(x.numpy(), y) for x, y in zip(found, parts, strict=True)] == [True] * 3
