#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string_view>
#include <vector>

#include "phi/io/numpy/byte_source.h"

namespace phi::io::numpy {

/// What an archive's directory says of one member.
struct ZipEntry {
  uint64_t flags = 0;
  uint64_t method = 0;
  uint64_t crc = 0;
  uint64_t packed_size = 0;
  uint64_t size = 0;
  uint64_t offset = 0;
};

/// A zip archive in memory that outlives it. Members are stored or deflated; zip64 is understood.
class ZipReader {
 public:
  /// `file_bytes` is its size on disk, which is less if it was gzipped, and limits its members'.
  ZipReader(std::string_view archive, uint64_t file_bytes);

  std::vector<std::string_view> Names() const;
  bool Has(std::string_view name) const { return entries_.contains(name); }

  /// Reading the member to its end checks its size and CRC. Errors leave it to the caller to name.
  std::unique_ptr<ByteSource> Open(std::string_view name) const;

 private:
  std::string_view archive_;
  uint64_t file_bytes_;
  std::map<std::string_view, ZipEntry> entries_;
};

}  // namespace phi::io::numpy
