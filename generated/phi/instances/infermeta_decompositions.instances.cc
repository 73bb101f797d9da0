// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/decompositions.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::SquareInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::SquareGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::SolveInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::SolveGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::SolveMatricesInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::TriangularSolveGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::CholeskySolveGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::DetInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::DetGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::SlogdetInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::SlogdetGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::string&, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::QrInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const std::string&,
    phi::MetaTensor*)>(&::phi::QrGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::string&, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::EighInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::EighGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::EigvalshGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, bool, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::SvdInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::SvdGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::SvdvalsInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::SvdvalsGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, bool, phi::MetaTensor*)>(&::phi::MatrixRankInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, bool,
    phi::MetaTensor*)>(&::phi::MatrixRankTolInferMeta)) != 0);
