"""A user's specs as a module of functions."""

import itertools
import os
import re
import threading
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType, SimpleNamespace

from phiops import _core, _functions

_Path = str | os.PathLike[str]

_lock = threading.Lock()
# By the digest of what they were built from, and the namespace that was asked for.
_modules: dict[tuple[str, str], ModuleType] = {}


def load_ops(
    *specs: _Path,
    sparse_specs: Iterable[_Path] = (),
    sources: Iterable[_Path] = (),
    namespace: str | None = None,
) -> ModuleType:
    """Builds the ops of spec files, or finds them in the cache, and returns a module of them.

    `sources` define their kernels and InferMeta functions, if they need any. The ops join the
    registry as "namespace.op"; the namespace, which is also the module's name, is by default the
    first spec's name. Building needs a C++20 compiler and CMake. The ops get GPU kernels if phi has
    them and nvcc is found.
    """
    from phiops._op_project import OpProject  # Its imports would double the package's own.

    project = OpProject(
        _files(specs, "specs"), _files(sparse_specs, "sparse_specs"), _files(sources, "sources")
    )
    if not project.specs and not project.sparse_specs:
        raise TypeError("load_ops: no spec was given")
    if namespace is not None and not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", str(namespace)):
        raise _core.Error(f"load_ops: namespace is {namespace!r}; it must be a C++ identifier")
    wanted = namespace or _default_namespace((*project.specs, *project.sparse_specs)[0])
    key = (project.digest, wanted)
    with _lock:
        if key not in _modules:
            free = _first_free(wanted)
            if namespace not in (None, free):
                raise _core.Error(f"load_ops: other ops have the namespace {namespace!r} already")
            _core.load_plugin(project.library(free))
            _modules[key] = _module(free)
        return _modules[key]


def load_plugin(path: _Path) -> SimpleNamespace:
    """Loads a library that was written with `PHI_PLUGIN`, which adds ops or replaces kernels.

    The result has a module for each namespace of the added ops: `load_plugin(path).my.swish_beta`.
    """
    namespaces = {name.partition(".")[0] for name in _core.load_plugin(path)}
    return SimpleNamespace(**{name: _module(name) for name in namespaces})


def _files(paths: _Path | Iterable[_Path], argument: str) -> tuple[Path, ...]:
    try:
        listed = [paths] if isinstance(paths, str | os.PathLike) else paths
        files = tuple(Path(path).absolute() for path in listed)
    except TypeError as error:
        raise TypeError(f"load_ops: {argument} must be paths: {error}") from None
    for file in files:
        if not file.is_file():
            raise _core.Error(f"load_ops: there is no file {str(file)!r}")
        if ";" in str(file):
            raise _core.Error(f"load_ops: CMake cannot take {str(file)!r}, which has a semicolon")
    return files


def _default_namespace(spec: Path) -> str:
    name = "_".join(re.findall("[A-Za-z0-9]+", spec.stem))
    return name if name[:1].isalpha() else f"ops_{name}"


def _first_free(wanted: str) -> str:
    """Registered ops stay for good, so a spec that was edited since it was loaded gets a number."""
    taken = {"phi", *(name.partition(".")[0] for name in _core.op_names() if "." in name)}
    numbered = (f"{wanted}_{number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([wanted], numbered) if name not in taken)


def _module(namespace: str) -> ModuleType:
    module = ModuleType(namespace)
    vars(module).update(_functions.under(namespace, module=namespace))
    scopes = (name.rpartition(".")[0] for name in _core.op_names())
    below = (scope[len(namespace) + 1 :] for scope in scopes if scope.startswith(f"{namespace}."))
    for inner in {scope.partition(".")[0] for scope in below}:
        vars(module)[inner] = _module(f"{namespace}.{inner}")
    return module
