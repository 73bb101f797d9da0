// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/vector_norms.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, double, int, bool, bool,
    phi::MetaTensor*)>(&::phi::PNormInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::SquaredL2NormInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, double, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::NormInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, double, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::ClipByNormInferMeta)) != 0);
