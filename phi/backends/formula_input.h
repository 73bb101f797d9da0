#pragma once

// Internal: what the formula kernels of both back ends are given.

namespace phi {

class DenseTensor;
class Scalar;

/// The most tensors, and the most attributes, that a formula takes.
inline constexpr int kMaxFormulaOperands = 10;

struct FormulaInput {
  const DenseTensor* tensor;
  /// If set, the tensor has rank 0 and a dtype that could not hold this, which is used in its
  /// place.
  const Scalar* number = nullptr;
  bool is_condition = false;
};

}  // namespace phi
