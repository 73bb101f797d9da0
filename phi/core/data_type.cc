#include "phi/core/data_type.h"

#include <algorithm>
#include <array>
#include <ostream>

namespace phi {

void detail::FailUndefinedDataType() { Fail("the dtype is undefined"); }

DataType PromoteTypes(DataType a, DataType b) {
  using enum DataType;
  const DataType low = std::min(a, b);
  const DataType high = std::max(a, b);
  if (low == UNDEFINED) return UNDEFINED;
  // The enumerators rise in width, so the later one wins unless it cannot hold the earlier.
  if (low == UINT8 && high == INT8) return INT16;
  if (low == FLOAT16 && high == BFLOAT16) return FLOAT32;
  if (low == FLOAT64 && high == COMPLEX64) return COMPLEX128;
  return high;
}

std::string_view ToString(DataType dtype) {
  static constexpr std::array<std::string_view, kNumDataTypes> kNames = {
      "undefined", "bool",     "uint8",   "int8",    "int16",     "int32",     "int64",
      "float16",   "bfloat16", "float32", "float64", "complex64", "complex128"};
  const auto index = static_cast<size_t>(dtype);
  return index < kNames.size() ? kNames[index] : "invalid";
}

std::ostream& operator<<(std::ostream& stream, DataType dtype) { return stream << ToString(dtype); }

}  // namespace phi
