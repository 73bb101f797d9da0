#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "phi/io/descriptor.h"

struct z_stream_s;

namespace phi::io {

/// The bytes of a file or a pipe, decompressed if they start as gzip does.
class InputStream {
 public:
  /// An error reads `FILE: cause`.
  explicit InputStream(const std::filesystem::path& path);

  /// Fills `buffer`, or what it can before the end or a fault, and returns how many bytes that is.
  /// The next call then returns 0, or throws. The error is the bare cause: the caller knows best
  /// how to name the place.
  size_t Read(std::span<char> buffer);

  /// Reads the rest of a compressed stream, and throws as `Read` does if it is damaged.
  void Verify();

  /// How many bytes of the file itself have been read.
  uint64_t file_bytes() const { return file_bytes_; }

 private:
  struct EndInflate {
    void operator()(z_stream_s* stream) const;
  };

  size_t ReadFile(std::span<char> buffer);
  bool Refill();
  size_t Copy(std::span<char> buffer);
  size_t Inflate(std::span<char> buffer);

  Descriptor file_;
  std::vector<char> window_;
  std::span<char> unread_;  // Of `window_`.
  std::unique_ptr<z_stream_s, EndInflate> gzip_;
  uint64_t file_bytes_ = 0;
  uint64_t inflated_bytes_ = 0;
  bool between_members_ = false;
  std::string fault_;
};

}  // namespace phi::io
