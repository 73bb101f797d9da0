// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/norms.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, double, int,
    phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*)>(&::phi::LayerNormInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&, int, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::LayerNormGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, double, int, double, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::RmsNormInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, int,
    const phi::MetaTensor&, phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::RmsNormGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, double, double, const std::string&, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*)>(&::phi::BatchNormInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&, const std::string&, const phi::MetaTensor&,
    const phi::MetaTensor&, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::BatchNormGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, double, int,
    const std::string&, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::GroupNormInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&, int, const std::string&, phi::MetaTensor*,
    phi::MetaTensor*, phi::MetaTensor*)>(&::phi::GroupNormGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, double,
    phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*)>(&::phi::InstanceNormInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::InstanceNormGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const std::string&,
    phi::MetaTensor*)>(&::phi::AffineChannelInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const std::string&, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::AffineChannelGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::string&, const std::string&,
    phi::MetaTensor*)>(&::phi::PreluInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const std::string&,
    const std::string&, phi::MetaTensor*, phi::MetaTensor*)>(&::phi::PreluGradInferMeta)) != 0);
