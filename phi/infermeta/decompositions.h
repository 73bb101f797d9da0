#pragma once

#include "phi/core/dim.h"

namespace phi {

/// 1 if the y of `solve` holds vectors, and 2 if it holds matrices. As in Paddle, it holds vectors
/// if it is one, or has the shape of x without its last axis.
int RightSideRank(const Dims& x, const Dims& y);

}  // namespace phi
