#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "phi/io/input_stream.h"

namespace phi::io {

/// The length of `text` up to and with the first line end at or after `from`, or else all of it.
size_t ThroughLineEnd(std::string_view text, size_t from = 0);

/// The lines of a text file, one at a time or in large blocks. Each ends in LF, CRLF or CR, the
/// last one too. A byte order mark is dropped, and UTF-16 is narrowed to ASCII.
class TextReader {
 public:
  explicit TextReader(const std::filesystem::path& path);

  /// The next line, valid until the next read. It is empty only at the end of the file.
  std::string_view NextLine();

  /// The same for as many lines as are at hand. The caller reports how many to `CountLines`.
  std::string_view NextBlock();
  void CountLines(int64_t count) { line_ += count; }

  /// The number of the last line that was read, from 1.
  int64_t line() const { return line_; }

  /// Throws `FILE:LINE: cause`, for `line()`. If the text came out of a damaged gzip stream, that
  /// is given as the cause instead.
  [[noreturn]] void Refuse(std::string_view cause);

 private:
  enum class Encoding : uint8_t { kUnknown, kBytes, kUtf16Little, kUtf16Big };

  void Refill();
  bool ReadMore();
  void DetectEncoding();
  void Narrow(size_t from);

  std::string name_;
  InputStream stream_;
  Encoding encoding_ = Encoding::kUnknown;
  std::string buffer_;
  size_t filled_ = 0;       // Bytes of `buffer_` that hold text.
  size_t whole_ = 0;        // Those of them that make whole lines.
  std::string_view ready_;  // The whole lines that are yet to be handed out.
  int64_t line_ = 0;
};

}  // namespace phi::io
