// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/infermeta/interpolation.cc"

#include "phi/kernel.h"

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<phi::MetaTensor>&,
    const phi::MetaTensor&, const std::string&, int, int, int, const std::vector<double>&,
    const std::string&, int, int64_t, phi::MetaTensor*)>(&::phi::InterpolateInferMeta)) != 0);

static_assert(sizeof(static_cast<void (*)(
    const phi::MetaTensor&, const phi::MetaTensor&, const std::vector<phi::MetaTensor>&,
    const phi::MetaTensor&, const phi::MetaTensor&, const std::string&, int, int, int,
    const std::vector<double>&, const std::string&, int, int64_t,
    phi::MetaTensor*)>(&::phi::InterpolateGradInferMeta)) != 0);
