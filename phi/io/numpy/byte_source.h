#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "phi/core/storage.h"

namespace phi::io::numpy {

/// The first `size` bytes of `storage`.
struct Bytes {
  std::string_view view() const {
    return {reinterpret_cast<const char*>(storage->data()), static_cast<size_t>(size)};
  }

  Ref<Storage> storage;
  int64_t size = 0;
};

/// A file or a member of an archive, read from start to end.
class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// The next `limit` bytes, or all that are left. Memory grows with the bytes that arrive, so
  /// `limit` may be a file's unchecked claim.
  Bytes ReadUpTo(int64_t limit);

  /// The same for a small `limit` that is trusted.
  std::string ReadText(size_t limit);

 private:
  /// Reads at least one byte into `buffer`, which is not empty, or returns 0 at the end.
  virtual size_t ReadSome(std::span<char> buffer) = 0;

  /// How much is worth allocating up front. It rests on bytes that exist, never on a header.
  virtual int64_t PlausibleSize() const = 0;

  size_t Fill(std::span<char> buffer);
};

/// The number that up to eight bytes stand for, least significant first.
uint64_t FromLittleEndian(std::string_view bytes);

/// The low `count` bytes of `value`, least significant first.
std::string ToLittleEndian(uint64_t value, size_t count);

/// Text from a file, fit for a message: in quotes, cut short, and with all but ASCII escaped.
std::string Quoted(std::string_view text);

}  // namespace phi::io::numpy
