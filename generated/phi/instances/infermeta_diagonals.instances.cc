// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/diagonals.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::TriangleInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    int, int, int, bool, phi::DataType, phi::MetaTensor*)>(&::phi::TriangleIndicesInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, int, int, phi::MetaTensor*)>(&::phi::DiagonalInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int, int, int,
    phi::MetaTensor*)>(&::phi::DiagonalGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, int, int, phi::MetaTensor*)>(&::phi::DiagEmbedInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, phi::MetaTensor*)>(&::phi::DiagInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::Scalar&, const phi::Scalar&, phi::DataType,
    phi::MetaTensor*)>(&::phi::EyeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::FillDiagonalInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int64_t, int, int,
    phi::MetaTensor*)>(&::phi::FillDiagonalTensorInferMeta)) != 0);
