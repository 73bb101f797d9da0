// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/attention.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    double, bool, const std::string&, bool, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::AttentionInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, phi::MetaTensor*,
    phi::MetaTensor*, phi::MetaTensor*)>(&::phi::AttentionGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    double, bool, bool, phi::MetaTensor*, phi::MetaTensor*)>(&::phi::FlashAttnInferMeta)) != 0);
