// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/convolution.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::string&, const std::vector<int>&, int, const std::string&,
    int64_t, phi::MetaTensor*)>(&::phi::ConvInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::string&, const std::vector<int>&, int, const std::string&,
    int64_t, phi::MetaTensor*, phi::MetaTensor*)>(&::phi::ConvGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, const std::vector<int64_t>&,
    const std::string&, int, const std::vector<int>&, const std::string&, int64_t,
    phi::MetaTensor*)>(&::phi::ConvTransposeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, const std::vector<int64_t>&,
    const std::string&, int, const std::vector<int>&, const std::string&, int64_t, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::ConvTransposeGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, const std::vector<int>&, const std::string&,
    int, const std::vector<int>&, const std::string&,
    phi::MetaTensor*)>(&::phi::Conv3dTransposeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int>&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&,
    phi::MetaTensor*)>(&::phi::UnfoldInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, const std::vector<int>&,
    phi::MetaTensor*)>(&::phi::UnfoldGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int>&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, const std::vector<int>&,
    phi::MetaTensor*)>(&::phi::FoldInferMeta)) != 0);
