// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/indexing.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::Scalar&,
    phi::MetaTensor*)>(&::phi::GatherInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const phi::Scalar&,
    phi::MetaTensor*)>(&::phi::GatherGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int64_t,
    phi::MetaTensor*)>(&::phi::EmbeddingInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, int64_t,
    phi::MetaTensor*)>(&::phi::EmbeddingGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int,
    phi::MetaTensor*)>(&::phi::DenseIndexSelectInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::NonzeroInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::MaskedSelectInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::MaskedSelectGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::Scalar&, phi::MetaTensor*)>(&::phi::OneHotInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, int, int, phi::MetaTensor*)>(&::phi::ShardIndexInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::ScatterOverwriteGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::ScatterInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, int,
    phi::MetaTensor*)>(&::phi::IndexAddInferMeta)) != 0);
