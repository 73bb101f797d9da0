"""Whatever an op is given, it ends soon, with a sound result or with `phi.Error`."""

import contextlib
import faulthandler
import itertools
import mmap
import os
import random
import signal
import time
import traceback

import pytest

import phiops as phi
from phiops._testing import poisoned_memory
from tests.fuzz.hostile_calls import HostileCalls, describe, tensors_in
from tests.ops.harness.catalog import ROWS
from tests.ops.harness.running import find_function

_SHORT_RUN = 40
_MOST_BYTES = 4 << 20
_MOST_SECONDS = 10  # Of processor time, after which SIGPROF ends the child.


def require_sound(result):
    """Reads every element, and has the constructors check every index."""
    for x in tensors_in(result)[:100]:
        if x.format == "coo":
            phi.sparse.sparse_coo_tensor(phi.sparse.values(x), phi.sparse.indices(x), x.shape)
        elif x.format == "csr":
            parts = phi.sparse.crows(x), phi.sparse.cols(x), phi.sparse.values(x)
            phi.sparse.sparse_csr_tensor(*parts, x.shape)
        assert x.is_sparse or not x.lod or x.lod[-1][-1] == x.shape[0]
        with contextlib.suppress(phi.Error):  # A view may stand for more than there is memory for.
            x.clone()


def call(op, arguments):
    return find_function(op)(**arguments)


def infer(op, arguments):
    phi.infer(op, **arguments)


def differentiate(op, arguments):
    result, pullback = phi.vjp(op, **arguments)
    return result, pullback(*(result if isinstance(result, tuple) else (result,)))


def plan(op, arguments):
    with phi.Program() as program:
        result = call(op, arguments)
    return program.compile(tensors_in(result)).run()


def run(op, seeds, journal):
    calls = HostileCalls(op)
    for seed in seeds:
        arguments = calls.draw(seed)
        shown = ", ".join(f"{name}={describe(value)}" for name, value in arguments.items())
        for way in (call, differentiate, (infer, plan)[seed % 2]):
            journal[:] = f"seed {seed}: {way.__name__} {op}({shown})".encode()[:2000].ljust(2000)
            signal.setitimer(signal.ITIMER_PROF, _MOST_SECONDS)
            try:
                result = way(op, arguments)
            except phi.Error:
                continue
            require_sound(result)


def seeds_for(seconds):
    if not seconds:
        return range(_SHORT_RUN)
    end = time.process_time() + seconds
    first = random.SystemRandom().randrange(2**32)
    return itertools.takewhile(lambda _: time.process_time() < end, itertools.count(first))


@pytest.mark.parametrize("op", ROWS)
def test_any_call_gives_a_result_or_an_error(op, pytestconfig):
    # In a child, so that a crash or a hang fails this test alone, and names the call.
    journal = mmap.mmap(-1, 2000)
    if (child := os.fork()) == 0:
        try:
            faulthandler.disable()
            with poisoned_memory(_MOST_BYTES):
                run(op, seeds_for(pytestconfig.option.fuzz), journal)
            os._exit(0)
        except BaseException:
            os.write(2, traceback.format_exc().encode())
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    how = signal.Signals(-status).name if status < 0 else f"status {status}"
    assert status == 0, f"{how} in {journal[:].decode().strip()}"
