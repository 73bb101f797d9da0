#include "phi/api/attribute.h"

#include <utility>

namespace phi {

Attribute::Attribute(std::string text) : value_(std::move(text)) {}
Attribute::Attribute(const char* text) : value_(std::string(text != nullptr ? text : "")) {}
Attribute::Attribute(DataType dtype) : value_(dtype) {}
Attribute::Attribute(DataLayout layout) : value_(layout) {}
Attribute::Attribute(Place place) : value_(place) {}
Attribute::Attribute(std::initializer_list<Scalar> numbers) : value_(std::vector(numbers)) {}
Attribute::Attribute(std::vector<std::string> texts) : value_(std::move(texts)) {}

std::string ToString(const Attribute& attribute) {
  return std::visit(
      []<typename T>(const T& value) {
        if constexpr (std::same_as<T, std::string>) {
          return Concat('\'', value, '\'');
        } else if constexpr (requires { value.begin(); }) {
          return Concat('[', Join(value), ']');
        } else {
          return Concat(value);
        }
      },
      attribute.value());
}

}  // namespace phi
