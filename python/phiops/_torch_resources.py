"""Has phi run where PyTorch's own ops would: on its threads, and on its current CUDA stream."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

import torch

from phiops import _core, _stream

_openmp = _core.OpenMp(torch._C.__file__)


@contextmanager
def resources_for(tensors: Iterable[torch.Tensor | None]) -> Iterator[None]:
    with _current_stream(tensors):
        _openmp.enter(torch.get_num_threads())
        try:
            yield
        finally:
            _core.leave_scope()


def _current_stream(tensors: Iterable[torch.Tensor | None]) -> AbstractContextManager[None]:
    if not torch.cuda.is_initialized() or _core.gpu_count() == 0:
        return nullcontext()
    device = next((x.device for x in tensors if x is not None and x.is_cuda), None)
    stream = torch.cuda.current_stream(device)
    if stream.cuda_stream == _core.current_stream():
        return nullcontext()
    return _stream.stream(stream.cuda_stream, str(stream.device))
