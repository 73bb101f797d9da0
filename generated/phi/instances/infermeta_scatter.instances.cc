// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/scatter.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::GatherNdInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::GatherNdGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::ScatterNdAddInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::IndexPutValueGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<phi::MetaTensor>&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::IndexPutInferMeta)) != 0);
