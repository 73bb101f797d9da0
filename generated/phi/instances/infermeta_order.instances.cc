// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/order.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::ArgsortInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::Scalar&, int, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::TopkInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, int, bool, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::KthvalueInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, int, bool, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::ModeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&, int,
    phi::MetaTensor*)>(&::phi::ChosenGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, bool,
    phi::MetaTensor*)>(&::phi::SearchsortedInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, bool, bool, bool, const std::vector<int>&, phi::DataType,
    phi::MetaTensor*, phi::MetaTensor*, phi::MetaTensor*,
    phi::MetaTensor*)>(&::phi::UniqueInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, bool, bool, const std::vector<int>&, phi::DataType, phi::MetaTensor*,
    phi::MetaTensor*, phi::MetaTensor*)>(&::phi::UniqueConsecutiveInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::Scalar&,
    phi::MetaTensor*)>(&::phi::BincountInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, int64_t, double, double, bool,
    phi::MetaTensor*)>(&::phi::HistogramInferMeta)) != 0);
