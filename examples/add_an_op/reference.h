#pragma once

// Plain loops in double precision, which judge the float32 results of the ops.

#include <phi/phi.h>

namespace reference {

class Check {
 public:
  /// `actual` may be off by `roundings` float32 roundings of a number as large as `magnitude`.
  void Compare(float actual, double expected, double magnitude, int64_t roundings);

  bool passed() const { return passed_; }
  /// The greatest error, relative to its magnitude.
  double error() const { return error_; }

 private:
  bool passed_ = true;
  double error_ = 0;
};

Check RowNormalize(const phi::Tensor& a, const phi::Tensor& out);
Check RowNormalizeGrad(const phi::Tensor& a, const phi::Tensor& out_grad,
                       const phi::Tensor& a_grad);
Check Matmul(const phi::Tensor& a, const phi::Tensor& x, const phi::Tensor& out);
Check SwishBeta(const phi::Tensor& x, double beta, const phi::Tensor& out);

}  // namespace reference
