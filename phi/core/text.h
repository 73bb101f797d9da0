#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "phi/core/export.h"

namespace phi {

/// The shortest text that reads back as the same number.
PHI_API std::string ToString(float value);
PHI_API std::string ToString(double value);

namespace detail {

template <typename Part>
void Append(std::string& text, const Part& part) {
  if constexpr (std::convertible_to<const Part&, std::string_view>) {
    text += std::string_view(part);
  } else if constexpr (std::same_as<Part, char>) {
    text += part;
  } else if constexpr (std::same_as<Part, bool>) {
    text += part ? "true" : "false";
  } else if constexpr (std::integral<Part>) {
    text += std::to_string(part);
  } else {
    text += ToString(part);
  }
}

}  // namespace detail

/// Strings, numbers and anything with a `ToString`, one after the other.
template <typename... Parts>
std::string Concat(const Parts&... parts) {
  std::string text;
  (detail::Append(text, parts), ...);
  return text;
}

/// "a, b, c"
template <typename Range>
std::string Join(const Range& items, std::string_view separator = ", ") {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text += before;
    detail::Append(text, item);
    before = separator;
  }
  return text;
}

/// "a, b and c"
template <typename Range>
std::string Enumerate(const Range& items, std::string_view conjunction = "and") {
  std::string text;
  auto left = items.size();
  for (const auto& item : items) {
    detail::Append(text, item);
    --left;
    if (left > 1) text += ", ";
    if (left == 1) text += Concat(' ', conjunction, ' ');
  }
  return text;
}

}  // namespace phi
