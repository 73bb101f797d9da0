// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/ranges.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, phi::DataType,
    phi::MetaTensor*)>(&::phi::ArangeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::Scalar&, const phi::Scalar&, const phi::Scalar&, phi::DataType,
    phi::MetaTensor*)>(&::phi::ArangeWithNumbersInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, phi::DataType,
    phi::MetaTensor*)>(&::phi::LinspaceInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::Scalar&, const phi::Scalar&, int64_t, phi::DataType,
    phi::MetaTensor*)>(&::phi::LinspaceWithNumbersInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    phi::DataType, phi::MetaTensor*)>(&::phi::LogspaceInferMeta)) != 0);
