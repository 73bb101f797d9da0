// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/joining.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, const phi::Scalar&,
    phi::MetaTensor*)>(&::phi::ConcatInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, const phi::MetaTensor&, const phi::Scalar&,
    phi::MetaTensorList*)>(&::phi::ConcatGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&, const phi::Scalar&,
    phi::MetaTensorList*)>(&::phi::SplitInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, int, phi::MetaTensor*)>(&::phi::StackInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, int, phi::MetaTensorList*)>(&::phi::UnstackInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<phi::MetaTensor>&, int,
    phi::MetaTensor*)>(&::phi::UnstackGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, phi::MetaTensorList*)>(&::phi::UnbindInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, const phi::Scalar&,
    phi::MetaTensorList*)>(&::phi::SplitWithNumInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, phi::MetaTensor*)>(&::phi::AddNInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<phi::MetaTensor>&, const phi::MetaTensor&,
    phi::MetaTensorList*)>(&::phi::AddNGradInferMeta)) != 0);
