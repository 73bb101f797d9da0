// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/repeating.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&,
    phi::MetaTensor*)>(&::phi::TileInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int64_t>&,
    phi::MetaTensor*)>(&::phi::TileGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, int, phi::MetaTensor*)>(&::phi::RepeatInterleaveInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int, int,
    phi::MetaTensor*)>(&::phi::RepeatInterleaveGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int,
    phi::MetaTensor*)>(&::phi::RepeatEachInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, int,
    phi::MetaTensor*)>(&::phi::RepeatEachGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&,
    phi::MetaTensorList*)>(&::phi::BroadcastTensorsInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, phi::MetaTensorList*)>(&::phi::MeshgridInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, const std::vector<phi::MetaTensor>&,
    phi::MetaTensorList*)>(&::phi::MeshgridGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int64_t, int64_t, int64_t,
    phi::MetaTensor*)>(&::phi::TensorUnfoldInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int64_t, int64_t, int64_t,
    phi::MetaTensor*)>(&::phi::TensorUnfoldGradInferMeta)) != 0);
