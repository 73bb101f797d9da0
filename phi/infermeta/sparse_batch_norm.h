#pragma once

// The rules of sparse batch normalisation. They are inline, for phi::distributed to share them.

#include <initializer_list>
#include <string>

#include "phi/infermeta/batch_norm.h"
#include "phi/infermeta/rules.h"

namespace phi::sparse {

inline void RequireOnePerChannel(const MetaTensor& x, const std::string& data_format,
                                 std::initializer_list<MetaTensor> vectors) {
  RequireRank(x, 2, kMaxRank);
  const Dim channels = x.dims()[ChannelAxis(x.rank(), x.sparse_dim(), data_format)];
  for (const MetaTensor& vector : vectors) {
    RequireRank(vector, 1);
    RequireDtype(vector, x.dtype());
    Unify(vector.dims()[0], channels,
          Concat(vector.name(), " must have an element for each channel of x"));
  }
}

inline void RequireMomentumAndEpsilon(double momentum, double epsilon) {
  Require(momentum >= 0 && momentum <= 1, "momentum is ", momentum, " and must be from 0 to 1");
  Require(epsilon >= 0, "epsilon is ", epsilon, " and must be at least 0");
}

}  // namespace phi::sparse
