#include "phi/core/scalar.h"

#include <cmath>

namespace phi {

bool Scalar::is_whole() const {
  return imaginary_ == 0 && std::trunc(real_) == real_ && real_ >= -0x1p63 && real_ < 0x1p63;
}

DataType PromoteTypes(DataType dtype, NumberKind number) {
  if (number <= KindOf(dtype)) return dtype;
  if (number == NumberKind::kInteger) return PromoteTypes(dtype, DataType::INT64);
  return PromoteTypes(dtype,
                      number == NumberKind::kFloating ? DataType::FLOAT32 : DataType::COMPLEX64);
}

std::string ToString(const Scalar& scalar) {
  if (scalar.kind() == NumberKind::kBool) return Concat(scalar.to<bool>());
  if (scalar.kind() == NumberKind::kInteger) return Concat(scalar.to<int64_t>());
  if (scalar.kind() == NumberKind::kFloating) return Concat(scalar.to<double>());
  const auto value = scalar.to<complex128>();
  return Concat(value.real(), value.imag() < 0 ? '-' : '+', std::abs(value.imag()), 'j');
}

}  // namespace phi
