#pragma once

// The decompositions of one matrix, on Eigen. A matrix may be
// empty. Where one that is decomposed holds NaN or an infinity, the results are all NaN.

#include <cstdint>
#include <optional>

#include "phi/kernels/decompositions/matrix.h"

namespace phi::linalg {

/// The lower factor of the symmetric `a`; nothing unless that is positive definite.
std::optional<Matrix> Cholesky(const Matrix& a);

/// The x for which a x = b; nothing if a pivot is 0.
std::optional<Matrix> Solve(const Matrix& a, const Matrix& b);

/// The same for one triangle of `a`, by substitution.
Matrix SolveTriangular(const Matrix& a, bool upper, const Matrix& b);

/// A vector whose product is the determinant.
Matrix SignedPivots(const Matrix& a);

struct Qr {
  Matrix q;
  Matrix r;
};

/// How many columns an orthogonal factor has: none, as many as the shorter side, or all.
enum class Vectors : uint8_t { kNone, kThin, kFull };

Qr DecomposeQr(const Matrix& a, Vectors vectors);

struct Spectrum {
  Matrix values;  // Rising.
  Matrix vectors;
};

Spectrum DecomposeSymmetric(const Matrix& a, Vectors vectors);

struct Svd {
  Matrix u;
  Matrix s;  // Falling.
  Matrix v;
};

Svd DecomposeSingular(const Matrix& a, Vectors vectors);

}  // namespace phi::linalg
