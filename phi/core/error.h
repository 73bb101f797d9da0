#pragma once

#include <cstddef>
#include <initializer_list>
#include <stdexcept>

#include "phi/core/export.h"
#include "phi/core/text.h"

namespace phi {

/// What phi throws for bad input. The message names the op, what was seen and the rule.
class PHI_API Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

namespace detail {

/// A part of a message, without its type. The code that joins them then exists once, and not for
/// each place that can fail.
class MessagePart {
 public:
  template <typename Part>
  MessagePart(const Part& part)
      : value_(static_cast<const void*>(&part)), append_([](std::string& text, const void* value) {
          Append(text, *static_cast<const Part*>(value));
        }) {}

  template <size_t size>
  MessagePart(const char (&literal)[size]) : value_(literal), append_(&AppendLiteral) {}

  void AppendTo(std::string& text) const { append_(text, value_); }

 private:
  PHI_API static void AppendLiteral(std::string& text, const void* literal);

  const void* value_;
  void (*append_)(std::string& text, const void* value);
};

[[noreturn]] PHI_API void ThrowError(std::initializer_list<MessagePart> parts);

}  // namespace detail

/// Throws an `Error` made of `parts`. Inside an op, the caller puts the op's name in front.
template <typename... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void Fail(const Parts&... parts) {
  detail::ThrowError({parts...});
}

}  // namespace phi
