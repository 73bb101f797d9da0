// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/products.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::BmmInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::DotInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, const std::string&,
    phi::MetaTensor*)>(&::phi::EinsumInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, const phi::MetaTensor&, const std::string&,
    phi::MetaTensorList*)>(&::phi::EinsumGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, phi::MetaTensor*)>(&::phi::MultiDotInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, const phi::MetaTensor&,
    phi::MetaTensorList*)>(&::phi::MultiDotGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::KronInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::KronGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, int, phi::MetaTensor*)>(&::phi::TraceInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int, int,
    phi::MetaTensor*)>(&::phi::TraceGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int,
    phi::MetaTensor*)>(&::phi::CrossInferMeta)) != 0);
