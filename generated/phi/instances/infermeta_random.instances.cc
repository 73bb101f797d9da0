// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/random.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const std::vector<int64_t>&, phi::DataType, const phi::Scalar&, const phi::Scalar&,
    phi::MetaTensor*)>(&::phi::UniformInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<int64_t>&, double, double, phi::DataType,
    phi::MetaTensor*)>(&::phi::GaussianInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::Scalar&, bool, const std::string&,
    phi::MetaTensor*, phi::MetaTensor*)>(&::phi::DropoutInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::Scalar&, bool, const std::string&,
    phi::MetaTensor*)>(&::phi::DropoutGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    int, int, const std::vector<int64_t>&, phi::DataType,
    phi::MetaTensor*)>(&::phi::RandintInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    int, phi::DataType, phi::MetaTensor*)>(&::phi::RandpermInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::Scalar&, bool,
    phi::MetaTensor*)>(&::phi::MultinomialInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, double, phi::MetaTensor*)>(&::phi::ExponentialInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const std::vector<int>&, double, double, double, double, phi::DataType,
    phi::MetaTensor*)>(&::phi::TruncatedGaussianInferMeta)) != 0);
