#pragma once

#include "phi/kernels/decompositions/factors.h"

namespace phi::linalg {

/// The SVD of the square matrix that has the vector `diagonal`, and `above` just over it. No
/// element may be so large that its fourth power overflows.
Svd DecomposeBidiagonal(Matrix diagonal, Matrix above, bool with_vectors);

}  // namespace phi::linalg
