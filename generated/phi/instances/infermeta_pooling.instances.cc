// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/pooling.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&, const std::vector<int>&,
    const std::vector<int>&, bool, const std::string&, const std::string&, bool, bool,
    const std::string&, int64_t, phi::MetaTensor*)>(&::phi::PoolInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int64_t>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, int64_t, phi::MetaTensor*)>(&::phi::PoolGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int>&, const std::vector<int>&,
    const std::vector<int>&, bool, const std::string&, const std::string&, bool, bool,
    const std::string&, phi::MetaTensor*)>(&::phi::Pool3dInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int>&, const std::vector<int>&,
    const std::vector<int>&, bool, bool, bool, int64_t, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::MaxPoolWithIndexInferMeta)) != 0);
