#pragma once

#include <cstdint>
#include <string_view>

#include "phi/core/shape.h"

namespace phi {

/// What can be computed from, or demanded of, two sizes.
enum class DimOperation : uint8_t {
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kMinimum,
  kBroadcast,
  kLess,
  kLessEqual,
};

/// The result for two known sizes. A comparison gives 1, or fails with `rule`.
inline int64_t Evaluate(DimOperation operation, int64_t a, int64_t b, std::string_view rule) {
  switch (operation) {
    case DimOperation::kAdd:
      return CheckedAdd(a, b);
    case DimOperation::kSubtract:
      if (a < b) Fail("the size ", a, " - ", b, " would be negative");
      return a - b;
    case DimOperation::kMultiply:
      return CheckedMultiply(a, b);
    case DimOperation::kDivide:
      if (b == 0) Fail("the size ", a, " cannot be divided by 0");
      return a / b;
    case DimOperation::kMinimum:
      return a < b ? a : b;
    case DimOperation::kBroadcast:
      if (a != b && a != 1 && b != 1) {
        Fail("the sizes ", a, " and ", b,
             " do not broadcast: they must be equal, or one must be 1");
      }
      return a == 1 ? b : a;
    case DimOperation::kLess:
      if (a < b) return 1;
      break;
    case DimOperation::kLessEqual:
      if (a <= b) return 1;
      break;
  }
  Fail(rule);
}

}  // namespace phi
