// The implicitly shifted QR iteration of Golub and Van Loan, "Matrix Computations", section 8.6.
// Eigen 3.4 has nothing to take its place: `JacobiSVD` is for small matrices, and `BDCSVD` gives
// wrong factors, and says nothing, for some whose singular values tie or vanish.

#include "phi/kernels/decompositions/bidiagonal.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace phi::linalg {
namespace {

// The plane rotation that takes (x, y) to (length, 0).
struct Rotation {
  Rotation(double x, double y) : length(std::hypot(x, y)) {
    if (length < std::numeric_limits<double>::min()) return;  // The quotients would lack digits.
    c = x / length;
    s = y / length;
  }

  void Apply(double& x, double& y) const {
    const double turned = c * x + s * y;
    y = c * y - s * x;
    x = turned;
  }

  void ApplyToRows(Matrix& rows, int64_t first, int64_t second) const {
    const Rotation copy = *this;  // No store to the rows can change it.
    for (int64_t j = 0; j < rows.columns(); ++j) copy.Apply(rows(first, j), rows(second, j));
  }

  double length;
  double c = 1;
  double s = 0;
};

class Iteration {
 public:
  Iteration(Matrix diagonal, Matrix above, bool with_vectors)
      : d_(std::move(diagonal)),
        e_(std::move(above)),
        left_(Matrix::Identity(with_vectors ? d_.size() : 0)),
        right_(left_) {}

  void Converge() {
    constexpr int64_t kMostSweepsEach = 100;  // Two or three are usual.
    double norm = 0;
    for (int64_t i = 0; i < e_.size(); ++i) {
      norm = std::max(norm, std::max(std::abs(d_(i)), std::abs(d_(i + 1))) + std::abs(e_(i)));
    }
    const auto is_negligible = [=](double x) {
      return std::abs(x) <= norm * std::numeric_limits<double>::epsilon();
    };
    int64_t sweeps = 0;
    for (int64_t last = d_.size() - 1; last > 0;) {
      int64_t first = last;
      while (first > 0 && !is_negligible(e_(first - 1)) && !is_negligible(d_(first - 1))) --first;
      if (first > 0 && !is_negligible(e_(first - 1))) ClearRow(first - 1, last);
      if (first == last) {
        --last;
      } else if (++sweeps > kMostSweepsEach * d_.size()) {
        Fail("the singular values did not converge");
      } else {
        Sweep(first, last);
      }
    }
  }

  Svd Sorted() const {
    std::vector<int64_t> order(d_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int64_t i) { return std::pair(-std::abs(d_(i)), i); });
    const int64_t n = left_.rows();
    return {Matrix::Of(n, n, [&](int64_t i, int64_t j) { return left_(order[j], i); }),
            Matrix::Of(d_.size(), 1, [&](int64_t j, int64_t) { return std::abs(d_(order[j])); }),
            Matrix::Of(n, n, [&](int64_t i, int64_t j) {
              return std::copysign(1.0, d_(order[j])) * right_(order[j], i);
            })};
  }

 private:
  // A row whose diagonal is negligible is rotated into those below, which splits the matrix.
  void ClearRow(int64_t row, int64_t last) {
    double stray = std::exchange(e_(row), 0);
    for (int64_t i = row + 1; i <= last; ++i) {
      const Rotation rotation(d_(i), std::exchange(stray, 0));
      d_(i) = rotation.length;
      if (i < last) rotation.Apply(e_(i), stray);
      rotation.ApplyToRows(left_, i, row);
    }
  }

  // Wilkinson's: the eigenvalue of the last 2 x 2 of b' b that is nearer to its last element.
  double Shift(int64_t first, int64_t last) const {
    const double before = last - 1 > first ? e_(last - 2) : 0;
    const double corner = d_(last) * d_(last) + e_(last - 1) * e_(last - 1);
    const double side = d_(last - 1) * e_(last - 1);
    const double gap = (d_(last - 1) * d_(last - 1) + before * before - corner) / 2;
    return corner - side * side / (gap + std::copysign(std::hypot(gap, side), gap));
  }

  // Each rotation leaves a stray element beside the band, which the next one moves down.
  void Sweep(int64_t first, int64_t last) {
    double stray = d_(first) * e_(first);
    for (int64_t i = first; i < last; ++i) {
      const Rotation columns(i > first ? e_(i - 1) : d_(i) * d_(i) - Shift(first, last),
                             std::exchange(stray, 0));
      if (i > first) e_(i - 1) = columns.length;
      columns.Apply(d_(i), e_(i));
      columns.Apply(stray, d_(i + 1));
      columns.ApplyToRows(right_, i, i + 1);
      const Rotation rows(d_(i), std::exchange(stray, 0));
      d_(i) = rows.length;
      rows.Apply(e_(i), d_(i + 1));
      if (i + 1 < last) rows.Apply(stray, e_(i + 1));
      rows.ApplyToRows(left_, i, i + 1);
    }
  }

  Matrix d_;
  Matrix e_;
  // The singular vectors so far, as rows.
  Matrix left_;
  Matrix right_;
};

}  // namespace

Svd DecomposeBidiagonal(Matrix diagonal, Matrix above, bool with_vectors) {
  Iteration iteration(std::move(diagonal), std::move(above), with_vectors);
  iteration.Converge();
  return iteration.Sorted();
}

}  // namespace phi::linalg
