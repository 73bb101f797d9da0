#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "phi/core/export.h"
#include "phi/core/layout.h"
#include "phi/core/place.h"
#include "phi/core/scalar.h"

namespace phi {

/// The value of an argument that is not a tensor, boxed. A call converts it to the argument's type,
/// and refuses a conversion that would change it, such as 0.5 to an int.
class PHI_API Attribute {
 public:
  using Value = std::variant<Scalar, std::string, DataType, DataLayout, Place, std::vector<Scalar>,
                             std::vector<std::string>>;

  template <std::convertible_to<Scalar> Number>
  Attribute(Number number) : value_(Scalar(number)) {}
  Attribute(std::string text);
  Attribute(const char* text);
  Attribute(DataType dtype);
  Attribute(DataLayout layout);
  Attribute(Place place);
  Attribute(CPUPlace place) : Attribute(Place(place)) {}
  Attribute(GPUPlace place) : Attribute(Place(place)) {}
  Attribute(std::initializer_list<Scalar> numbers);
  Attribute(std::vector<std::string> texts);
  template <std::convertible_to<Scalar> Number>
  Attribute(const std::vector<Number>& numbers)
      : value_(std::vector<Scalar>(numbers.begin(), numbers.end())) {}

  const Value& value() const { return value_; }

 private:
  Value value_;
};

/// By argument name. Those that have a default may be left out.
using Attributes = std::map<std::string, Attribute, std::less<>>;

/// "0.5", "[0, 1]" or "'mean'"
PHI_API std::string ToString(const Attribute& attribute);

}  // namespace phi
