#pragma once

// Numbers in every spelling that files use, whatever the locale. Errors are the bare cause.

#include <cstdint>
#include <string_view>

#include "phi/core/data_type.h"

namespace phi::io::mtx {

/// A size or an index: digits alone, perhaps signed. `what` names it in errors.
int64_t ParseCount(std::string_view word, std::string_view what);

/// The nearest float or double; beyond their range, an infinity or a zero.
template <typename T>
T ParseFloating(std::string_view word);

/// The exact value of "12", "12.0" or "1.2e1". An error for a fraction, or if it is beyond int64;
/// that error names `dtype`.
int64_t ParseWhole(std::string_view word, DataType dtype);

[[noreturn]] void FailOutOfRange(std::string_view number, DataType dtype);

}  // namespace phi::io::mtx
