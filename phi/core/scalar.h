#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <vector>

#include "phi/core/convert.h"
#include "phi/core/data_type.h"
#include "phi/core/export.h"

namespace phi {

/// What a spec's `IntArray` is in C++.
using IntArray = std::vector<int64_t>;

/// A number of any kind. It holds every int64 and every double exactly.
class PHI_API Scalar {
 public:
  constexpr Scalar() = default;

  template <std::integral T>
  constexpr Scalar(T value)
      : kind_(std::same_as<T, bool> ? NumberKind::kBool : NumberKind::kInteger),
        integer_(static_cast<int64_t>(value)) {}

  template <typename T>
    requires std::floating_point<T> || Half<T>
  constexpr Scalar(T value) : kind_(NumberKind::kFloating), real_(static_cast<double>(value)) {}

  template <Complex T>
  constexpr Scalar(T value)
      : kind_(NumberKind::kComplex), real_(value.real()), imaginary_(value.imag()) {}

  constexpr NumberKind kind() const { return kind_; }

  /// Whether an int64 holds the value exactly, whatever its kind.
  bool is_whole() const;

  /// The value as `Convert` would give it.
  template <Element T>
  [[gnu::always_inline]] constexpr T to() const {
    if (kind_ == NumberKind::kComplex) return Convert<T>(complex128(real_, imaginary_));
    return kind_ == NumberKind::kFloating ? Convert<T>(real_) : Convert<T>(integer_);
  }

 private:
  NumberKind kind_ = NumberKind::kInteger;
  int64_t integer_ = 0;
  double real_ = 0;
  double imaginary_ = 0;
};

/// The dtype of a result computed from a tensor and a number. A number never widens a tensor of its
/// own or a higher kind.
PHI_API DataType PromoteTypes(DataType dtype, NumberKind number);

PHI_API std::string ToString(const Scalar& scalar);

}  // namespace phi
