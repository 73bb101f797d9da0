// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/shuffling.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, const std::string&,
    phi::MetaTensor*)>(&::phi::PixelShuffleInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, const std::string&,
    phi::MetaTensor*)>(&::phi::PixelUnshuffleInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, const std::string&,
    phi::MetaTensor*)>(&::phi::ChannelShuffleInferMeta)) != 0);
