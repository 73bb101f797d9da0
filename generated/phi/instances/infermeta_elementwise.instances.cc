// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/elementwise.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::UnchangedInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<int64_t>&, phi::DataType, phi::MetaTensor*)>(&::phi::CreateInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::DataType, phi::MetaTensor*)>(&::phi::CastInferMeta)) != 0);
