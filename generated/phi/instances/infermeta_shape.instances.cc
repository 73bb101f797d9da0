// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/shape.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::DataType, phi::MetaTensor*)>(&::phi::CreateLikeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&,
    phi::MetaTensor*)>(&::phi::ReshapeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::ReshapeAsInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&,
    phi::MetaTensor*)>(&::phi::SqueezeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&,
    phi::MetaTensor*)>(&::phi::UnsqueezeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&,
    phi::MetaTensor*)>(&::phi::ExpandInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int>&,
    phi::MetaTensor*)>(&::phi::ExpandAsInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::NumelInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int>&,
    phi::MetaTensor*)>(&::phi::TransposeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int>&,
    phi::MetaTensor*)>(&::phi::TransposeGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::ShapeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, phi::MetaTensor*)>(&::phi::Shape64InferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, int, phi::MetaTensor*)>(&::phi::FlattenInferMeta)) != 0);
