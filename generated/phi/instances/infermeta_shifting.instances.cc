// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/shifting.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int>&,
    phi::MetaTensor*)>(&::phi::FlipInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&,
    phi::MetaTensor*)>(&::phi::ReverseInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&, const std::vector<int64_t>&,
    phi::MetaTensor*)>(&::phi::RollInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int>&,
    phi::MetaTensor*)>(&::phi::PadInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int>&,
    phi::MetaTensor*)>(&::phi::PadGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&, const std::string&, const std::string&,
    phi::MetaTensor*)>(&::phi::Pad3dInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int64_t>&, const std::string&,
    const std::string&, phi::MetaTensor*)>(&::phi::Pad3dGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&, const std::vector<int64_t>&,
    phi::MetaTensor*)>(&::phi::CropInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, phi::MetaTensor*)>(&::phi::CropGradInferMeta)) != 0);
