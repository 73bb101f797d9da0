#pragma once

#include <cstdint>
#include <string_view>

#include "phi/core/export.h"

namespace phi {

/// The C++ type of an argument, in the order of the spec's types.
enum class ArgumentType : uint8_t {
  kTensor,          // Tensor
  kOptionalTensor,  // std::optional<Tensor>
  kTensorList,      // std::vector<Tensor>
  kBool,            // bool
  kInt,             // int
  kInt64,           // int64_t
  kDouble,          // double
  kString,          // std::string
  kScalar,          // Scalar
  kDataType,        // DataType
  kDataLayout,      // DataLayout
  kPlace,           // Place
  kBoolList,        // std::vector<bool>
  kIntList,         // std::vector<int>
  kInt64List,       // std::vector<int64_t>
  kDoubleList,      // std::vector<double>
  kStringList,      // std::vector<std::string>
  kScalarList,      // std::vector<Scalar>
};

/// As a spec spells it: "Tensor[]"
PHI_API std::string_view ToString(ArgumentType type);

}  // namespace phi
