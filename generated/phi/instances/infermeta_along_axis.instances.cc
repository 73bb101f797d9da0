// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/along_axis.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int,
    phi::MetaTensor*)>(&::phi::TakeAlongAxisInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, int,
    phi::MetaTensor*)>(&::phi::TakeAlongAxisGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::IndexSampleInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, int, const std::string&,
    phi::MetaTensor*)>(&::phi::PutAlongAxisInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::MultiplexInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensorList*)>(&::phi::MultiplexGradInferMeta)) != 0);
