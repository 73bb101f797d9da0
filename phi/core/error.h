#pragma once

#include <stdexcept>

#include "phi/core/export.h"
#include "phi/core/text.h"

namespace phi {

/// What phi throws for bad input. The message names the op, what was seen and the rule.
class PHI_API Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws an `Error` made of `parts`. Inside an op, the caller puts the op's name in front.
template <typename... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void Fail(const Parts&... parts) {
  throw Error(Concat(parts...));
}

}  // namespace phi
