import ctypes

import numpy as np
import pytest

import phiops as phi
from codegen.diagnostics import Diagnostics
from codegen.parse.entry import parse_spec
from phiops import distributed
from tests.distributed.on_each_rank.ranks import LAST, RANK, SIZE, draw, slopes, to_numpy

INTEGER = ("uint8", "int8", "int16", "int32", "int64")
FLOATING = ("float16", "float32", "float64")
COMPLEX = ("complex64", "complex128")
NUMERIC = (*INTEGER, *FLOATING, *COMPLEX)
ORDERED = ("bool", *INTEGER, *FLOATING)

several = pytest.mark.skipif(SIZE == 1, reason="takes several ranks")


def part(x, rank):
    return np.split(x, SIZE)[rank]


def reducing(reduce_type, function):
    return "all_reduce", {"reduce_type": reduce_type}, lambda xs, _rank: function(xs, axis=0)


# The op, its attributes, a rank's result from all ranks' inputs, and the dtypes.
CASES = {
    "sum": ("all_reduce", {}, lambda xs, _rank: xs.sum(0), NUMERIC),
    "max": (*reducing(1, np.max), ORDERED),
    "min": (*reducing(2, np.min), ORDERED),
    "product": (*reducing(3, np.prod), NUMERIC),
    "average": (*reducing(4, np.mean), FLOATING),
    "all_gather": ("all_gather", {}, lambda xs, _rank: np.concatenate(xs), ("bool", *NUMERIC)),
    "reduce_scatter": ("reduce_scatter", {}, lambda xs, rank: part(xs.sum(0), rank), NUMERIC),
    "all_to_all": (
        "all_to_all",
        {},
        lambda xs, rank: np.concatenate([part(x, rank) for x in xs]),
        ("bool", *NUMERIC),
    ),
    "broadcast": ("broadcast", {"root": LAST}, lambda xs, _rank: xs[LAST], ("bool", *NUMERIC)),
    "barrier": ("barrier", {}, lambda xs, rank: xs[rank], ("bool", *NUMERIC)),
}
each_case = pytest.mark.parametrize(
    ("op", "attributes", "reference", "dtypes"), CASES.values(), ids=CASES
)


@each_case
def test_results(put, op, attributes, reference, dtypes):
    for dtype in dtypes:
        for shape in ((SIZE,), (2 * SIZE, 0), (0, 2), (3 * SIZE, 2, 37)):
            xs = draw(shape, dtype)
            x = put(xs[RANK][..., ::-1].copy())[..., ::-1]
            result = getattr(distributed, op)(x, **attributes)
            assert (result.dtype, result.place) == (x.dtype, x.place)
            np.testing.assert_array_equal(to_numpy(result), reference(xs, RANK).astype(dtype))
            np.testing.assert_array_equal(to_numpy(x), xs[RANK])


@each_case
def test_gradients_are_those_of_the_sum_of_all_losses(put, op, attributes, reference, dtypes):
    xs = np.random.default_rng(1).normal(size=(SIZE, 2 * SIZE, 2))
    if attributes.get("reduce_type") == 3:
        xs[0, 0] = xs[LAST, 0, 0] = 0  # One zero among the factors, and two.
    weights = draw(reference(xs, RANK).shape, seed=2)
    expected = slopes(
        lambda: sum(np.vdot(reference(xs, r), weights[r]) for r in range(SIZE)), xs[RANK]
    )
    _, pullback = phi.vjp(f"distributed.{op}", put(xs[RANK]), **attributes)
    np.testing.assert_allclose(to_numpy(pullback(put(weights[RANK]))[0]), expected, atol=1e-7)


@each_case
def test_in_a_program(put, op, attributes, reference, dtypes):
    function = getattr(distributed, op)
    program = phi.Program()
    x = program.input("x", ["rows", 2], "float64", place=put([0]).place)
    y = function(x * 2, **attributes) + 1
    assert y.shape[1] == 2
    plan = program.compile([y, *program.gradients(y, [x])])
    for rows in (SIZE, 3 * SIZE):
        xs = draw((rows, 2))
        result, grad = plan.run({"x": put(xs[RANK])})
        np.testing.assert_array_equal(to_numpy(result), reference(2 * xs, RANK) + 1)
        _, pullback = phi.vjp(f"distributed.{op}", put(2 * xs[RANK]), **attributes)
        np.testing.assert_array_equal(
            to_numpy(grad), 2 * to_numpy(*pullback(phi.ones_like(result)))
        )


def test_sizes_are_inferred_both_ways():
    program = phi.Program()
    x = program.input("x", [None, 3], "float32")
    phi.matmul(phi.ones([1, 5 * SIZE]), distributed.all_gather(x))
    assert x.shape == (5, 3)
    assert phi.infer("distributed.reduce_scatter", phi.placeholder([2 * SIZE, 3])).shape == (2, 3)


def test_ranks_that_tie_share_the_gradient(put):
    _, pullback = phi.vjp("distributed.all_reduce", put([1.0]), reduce_type=1)
    assert pullback(put([6.0]))[0].tolist() == [6]


def test_special_values(put):
    for reduce_type in (1, 2):
        nans = put(np.where(np.arange(SIZE) == RANK, np.nan, 1.0))
        assert np.isnan(to_numpy(distributed.all_reduce(nans, reduce_type=reduce_type))).all()
        zero = distributed.all_reduce(put([-0.0 if RANK else 0.0]), reduce_type=reduce_type)
        assert np.signbit(zero.item()) == (reduce_type == 2 and SIZE > 1)
    wrapped = distributed.all_reduce(put(np.full(1000, 100, np.int8)))
    assert set(wrapped.tolist()) == {(100 * SIZE + 128) % 256 - 128}
    # In bfloat16, 256 + 1 is 256.
    halves = phi.cast(put([256.0 if RANK == 0 else 1.0]), "bfloat16")
    assert distributed.all_reduce(halves).item() == {1: 256, 2: 256, 3: 258, 4: 260}[SIZE]


def test_in_place_forms_tags_and_rank_zero(put):
    x = put(np.full((3, 1), RANK + 1)).with_lod([[0, 1, 3]]).with_layout("NHWC")
    assert distributed.all_reduce_(x) is x
    assert (x.tolist(), x.lod, x.layout) == ([[sum(range(SIZE + 1))]] * 3, [[0, 1, 3]], "NHWC")
    assert distributed.broadcast_(put(RANK), root=LAST).item() == LAST


@pytest.mark.parametrize(
    ("op", "x", "attributes", "message"),
    [
        ("all_reduce", [True], {}, "x is bool"),
        ("all_reduce", [1], {"reduce_type": 4}, "an average needs a floating"),
        ("all_reduce", [1j], {"reduce_type": 1}, "complex128, which has no order"),
        ("all_reduce", [1], {"reduce_type": 5}, "reduce_type is 5"),
        ("all_reduce", [1], {"ring_id": -1}, "ring_id is -1"),
        ("all_gather", 1, {}, "x must have rank 1"),
        ("all_gather", [1], {"nranks": 9}, f"nranks is 9 and the ring has {SIZE}"),
        ("broadcast", [1], {"root": SIZE}, f"root is {SIZE}"),
        pytest.param("all_to_all", [1], {}, f"a multiple of {SIZE}", marks=several),
        pytest.param("reduce_scatter", [1], {}, f"a multiple of {SIZE}", marks=several),
    ],
)
def test_refusals(put, op, x, attributes, message):
    with pytest.raises(phi.Error, match=f"distributed.{op}: .*{message}"):
        getattr(distributed, op)(put(x), **attributes)


@several
@pytest.mark.parametrize(
    "op", ["all_reduce", "all_gather", "reduce_scatter", "all_to_all", "broadcast"]
)
def test_all_ranks_get_an_error_if_one_differs(put, op):
    usual = np.ones((SIZE, 2), np.float32)
    # On its own, the odd rank would be refused for the last three by some of the ops.
    for odd in (
        usual[:, :1],
        usual.view(np.int32),
        usual.ravel(),
        usual > 0,
        usual[1:],
        usual[0, 0],
    ):
        told = rf"disagree: rank 0 .* float32 \[{SIZE}, 2\], and rank {LAST} .* {odd.dtype} \["
        with pytest.raises(phi.Error, match=told):
            getattr(distributed, op)(put(np.array(odd) if RANK == LAST else usual))
    assert distributed.all_reduce(put([1])).tolist() == [SIZE]


@several
def test_all_ranks_get_an_error_if_one_makes_another_call(put):
    x = put([1.0])
    for odd, message in {
        distributed.barrier: f"rank {LAST} calls barrier",
        lambda x: distributed.all_reduce(x, reduce_type=1): "calls all_reduce with reduce_type 1",
        lambda x: distributed.all_gather(x, nranks=9): "calls all_gather",
    }.items():
        with pytest.raises(phi.Error, match=message):
            (odd if RANK == LAST else distributed.all_reduce)(x)
    with pytest.raises(phi.Error, match=f"on rank {LAST}, nranks is 9"):
        distributed.all_gather(x, nranks=9 if RANK == LAST else 0)


@several
def test_a_ring_of_the_hosts(put):
    mpi, half = ctypes.CDLL("libmpi.so"), ctypes.c_void_p()
    world = ctypes.byref(ctypes.c_char.in_dll(mpi, "ompi_mpi_comm_world"))
    assert mpi.MPI_Comm_split(world, RANK % 2, -RANK, ctypes.byref(half)) == 0
    ring = distributed.add_ring(mpi.MPI_Comm_c2f(half))
    assert mpi.MPI_Comm_free(ctypes.byref(half)) == 0

    members = list(range(RANK % 2, SIZE, 2))[::-1]
    assert distributed.world_size(ring) == len(members)
    assert distributed.rank(ring) == members.index(RANK)
    assert distributed.all_gather(put([RANK]), ring).tolist() == members
    distributed.remove_ring(ring)
    with pytest.raises(phi.Error, match=f"ring_id is {ring}"):
        distributed.rank(ring)


def test_rings_that_are_none():
    with pytest.raises(phi.Error, match="not been started" if SIZE == 1 else "no communicator"):
        distributed.add_ring(12345)
    with pytest.raises(TypeError, match="not str"):
        distributed.add_ring("world")
    with pytest.raises(phi.Error, match="the world, which stays"):
        distributed.remove_ring(0)


@pytest.mark.parametrize("file", ["ops.yaml", "sparse_ops.yaml"])
def test_the_examples_in_the_specs(pytestconfig, file):
    path = pytestconfig.rootpath / "phi/distributed" / file
    spec = parse_spec(str(path), Diagnostics(), is_sparse="sparse" in file)
    examples = [op.example for op in spec.ops if op.example]
    assert examples
    for example in examples:
        exec(example, {"phi": phi, "np": np})
