// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/optimiser.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    bool, phi::MetaTensor*, phi::MetaTensor*)>(&::phi::SgdInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::Scalar&, const phi::Scalar&,
    const phi::Scalar&, bool, bool, phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::AdamInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, double, double, double,
    bool, phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::AdamaxInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, double, const std::string&, bool, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::MomentumInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, double, bool, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::AdagradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&, double, double, bool, phi::MetaTensor*,
    phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*)>(&::phi::AdadeltaInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, double, double, double,
    bool, bool, phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::RmspropInferMeta)) != 0);
