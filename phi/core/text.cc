#include "phi/core/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace phi {
namespace {

template <typename T>
std::string Shortest(T value) {
  if (std::isnan(value)) return "nan";  // Its sign means nothing.
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

}  // namespace

std::string ToString(float value) { return Shortest(value); }
std::string ToString(double value) { return Shortest(value); }

}  // namespace phi
