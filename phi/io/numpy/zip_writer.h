#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "phi/io/atomic_file.h"

namespace phi::io::numpy {

/// Writes a zip archive of stored members. The bytes depend on the members alone, and take the
/// zip64 form at any size, so that huge archives go the way that small ones test.
class ZipWriter {
 public:
  explicit ZipWriter(AtomicFile& file) : file_(file) {}

  /// Adds a member that consists of `parts`, one after the other.
  void Add(std::string_view name, std::initializer_list<std::string_view> parts);

  /// Writes the directory, which ends the archive.
  void Finish();

 private:
  void Write(std::string_view bytes);

  AtomicFile& file_;
  uint64_t offset_ = 0;
  uint64_t members_ = 0;
  std::string directory_;
};

}  // namespace phi::io::numpy
