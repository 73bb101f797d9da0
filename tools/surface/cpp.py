"""The public C++ declarations, one on a line, as the headers spell them.

Left out are private members, `detail` namespaces, and each header or declaration whose comment
starts with "Internal".
"""

import functools
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from clang.cindex import AccessSpecifier, Cursor, CursorKind, Diagnostic, Index, TranslationUnit

from tools.surface import ROOT

_HEADERS = (
    *("phi/phi.h", "phi/kernel.h", "phi/gpu_kernel.h", "phi/plugin.h"),
    *("phi/distributed/rings.h", "phi/io/scan_matrix_market.h"),
)
# Enough of CUDA and MPI to read declarations, on a machine that has neither.
_CUDA = """
#pragma once
#define __device__
#define __host__
struct dim3 { dim3(unsigned = 1); };
using cudaError_t = int;
using cudaStream_t = struct CUstream_st*;
"""
_STAND_INS = {"cuda_runtime.h": _CUDA, "cuda_runtime_api.h": "#include <cuda_runtime.h>"}
_STAND_INS["mpi.h"] = "using MPI_Comm = int;"

_INTERNAL = re.compile(r"(#pragma once\s+//|///) Internal\b")
_NOISE = re.compile(r"//.*|\[\[.*?\]\]|\b(PHI_API|__device__|inline|friend)\b|\bphi::")
_CLASSES = (CursorKind.CLASS_DECL, CursorKind.STRUCT_DECL, CursorKind.CLASS_TEMPLATE)
_WHOLE = (
    *(CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE, CursorKind.CXX_METHOD),
    *(CursorKind.CONSTRUCTOR, CursorKind.DESTRUCTOR, CursorKind.CONVERSION_FUNCTION),
    *(CursorKind.TYPE_ALIAS_DECL, CursorKind.TYPE_ALIAS_TEMPLATE_DECL, CursorKind.CONCEPT_DECL),
)


def declarations() -> Iterator[str]:
    for cursor in _parse().cursor.get_children():
        if cursor.kind == CursorKind.MACRO_DEFINITION and cursor.spelling.startswith("PHI_"):
            if Path(cursor.location.file.name).name in ("export.h", "version.h", "plugin.h"):
                yield f"#define {cursor.spelling}"
        elif cursor.kind == CursorKind.NAMESPACE and cursor.spelling == "phi":
            yield from _members(cursor, "phi")


def _parse() -> TranslationUnit:
    absent = ROOT / "stand_ins"
    main = "".join(f'#include "{header}"\n' for header in _HEADERS)
    # libclang comes without the compiler's own headers, such as stddef.h.
    own = subprocess.check_output(["g++", "-print-file-name=include"], text=True).strip()
    unit = Index.create().parse(
        absent / "main.cc",
        ["-std=c++20", f"-I{ROOT}", f"-I{ROOT / 'generated'}", f"-I{absent}", f"-idirafter{own}"],
        [(absent / name, text) for name, text in (_STAND_INS | {"main.cc": main}).items()],
        TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
        | TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD,
    )
    errors = [str(found) for found in unit.diagnostics if found.severity >= Diagnostic.Error]
    if errors:
        raise SystemExit("\n".join(["the public headers do not parse:", *errors]))
    return unit


def _members(scope: Cursor, name: str) -> Iterator[str]:
    fields = 0
    for member in scope.get_children():
        if member.kind == CursorKind.FRIEND_DECL:
            operators = (one for one in member.get_children() if "operator" in one.spelling)
            yield from (f"{name}: {_text(operator)}" for operator in operators)
        elif not _is_public(member):
            continue
        elif member.kind == CursorKind.NAMESPACE:
            yield from _members(member, f"{name}::{member.spelling}")
        elif member.kind in (*_CLASSES, CursorKind.ENUM_DECL) and member.is_definition():
            yield f"{name}: {_text(member).partition(' {')[0]}"
            if "Its members are internal" not in (member.raw_comment or ""):
                yield from _members(member, f"{name}::{member.spelling}")
        elif member.kind == CursorKind.ENUM_CONSTANT_DECL:
            yield f"{name}: {member.spelling}"
        elif member.kind == CursorKind.FIELD_DECL:
            fields += 1  # Braces initialise them in order.
            yield f"{name}: field {fields}, {_text(member)}"
        elif member.kind in (CursorKind.VAR_DECL, CursorKind.UNEXPOSED_DECL):
            yield f"{name}: {_text(member).partition(' = ')[0]}"
        elif member.kind in _WHOLE:
            yield f"{name}: {_text(member)}"


def _is_public(cursor: Cursor) -> bool:
    return not (
        cursor.access_specifier in (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED)
        or cursor.spelling == "detail"
        or _INTERNAL.match(_source(cursor.location.file.name).decode())
        or (cursor.kind != CursorKind.NAMESPACE and _INTERNAL.match(cursor.raw_comment or ""))
    )


@functools.cache
def _source(path: str) -> bytes:
    return Path(path).read_bytes()


def _text(cursor: Cursor) -> str:
    start = cursor.extent.start
    # The parser keeps the bodies of constexpr functions, and their members' initialisers.
    inner = (CursorKind.COMPOUND_STMT, CursorKind.MEMBER_REF)
    bodies = (part.extent.start for part in cursor.get_children() if part.kind in inner)
    end = next(bodies, cursor.extent.end)
    written = _source(start.file.name)[start.offset : end.offset].decode()
    return " ".join(_NOISE.sub("", written).split()).replace("( ", "(").removesuffix(" :")
