#pragma once

// All that depends on the dtype. Calling it through pointers costs little beside the conversion of
// a number, and lets one loop serve every dtype.

#include <cstddef>

#include "phi/io/matrix_market/cursor.h"
#include "phi/io/matrix_market/header.h"

namespace phi::io::mtx {

/// Errors are the bare cause.
struct ValueReader {
  /// Takes the words of one value.
  void (*parse)(Cursor& line, void* value);
  /// Gives the value on the other side of the diagonal.
  void (*mirror)(const void* value, void* image);
};

ValueReader ReaderFor(const Header& header);

/// Prints the shortest text that reads back as the same value, and returns its end.
using ValuePrinter = char* (*)(const void* value, char* text);

/// The room that a `ValuePrinter` needs.
inline constexpr size_t kMaxValueChars = 64;

ValuePrinter PrinterFor(DataType dtype);

}  // namespace phi::io::mtx
