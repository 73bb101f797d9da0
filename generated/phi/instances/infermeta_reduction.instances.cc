// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/reduction.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&, phi::DataType, bool,
    phi::MetaTensor*)>(&::phi::SumInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int64_t>&, bool,
    phi::MetaTensor*)>(&::phi::ReduceGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&,
    phi::MetaTensor*)>(&::phi::ReduceAsInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&, bool,
    phi::MetaTensor*)>(&::phi::ReduceInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&, bool,
    phi::MetaTensor*)>(&::phi::ExtremeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const phi::MetaTensor&,
    const std::vector<int64_t>&, bool, phi::MetaTensor*)>(&::phi::ExtremeGradInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::Scalar&, bool, bool, phi::DataType,
    phi::MetaTensor*)>(&::phi::ArgExtremeInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&, bool,
    phi::MetaTensor*)>(&::phi::TruthInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(phi::MetaTensor*)>(&::phi::EqualAllInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int64_t>&, bool, bool,
    phi::MetaTensor*)>(&::phi::ReduceAllInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const std::vector<int>&, bool, bool,
    phi::MetaTensor*)>(&::phi::LogsumexpInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<int64_t>&, bool,
    phi::MetaTensor*)>(&::phi::RestoreAxesInferMeta)) != 0);
