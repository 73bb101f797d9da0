#pragma once

// Files put together by hand from the formats' documents, with none of phi's code.

#include <zlib.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "phi/core/text.h"

namespace phi::io {

template <typename T>
std::string BytesOf(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

inline std::string Le16(uint64_t value) { return BytesOf<uint64_t>({value}).substr(0, 2); }
inline std::string Le32(uint64_t value) { return BytesOf<uint64_t>({value}).substr(0, 4); }
inline std::string Le64(uint64_t value) { return BytesOf<uint64_t>({value}); }

inline std::string NpyWithHeader(std::string_view dict, std::string_view data, char version = 1) {
  return Concat("\x93NUMPY", version, '\0', version == 1 ? Le16(dict.size()) : Le32(dict.size()),
                dict, data);
}

/// `shape` is what stands between the parentheses.
inline std::string Npy(std::string_view descr, std::string_view shape, std::string_view data) {
  return NpyWithHeader(
      Concat("{'descr': '", descr, "', 'fortran_order': False, 'shape': (", shape, "), }\n"), data);
}

/// Files by name, without ".npy".
using Arrays = std::map<std::string, std::string>;

struct ZipStyle {
  uint64_t method = 0;
  uint64_t flags = 0;  // 8 puts the sizes in a data descriptor.
  bool zip64 = false;
  uint64_t overstated = 0;  // Added to each member's size.
};

// zlib's own format is raw deflate between a header of two bytes and a checksum of four.
inline std::string Deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size,
           reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return packed.substr(2, size - 6);
}

inline std::string Gzip(const std::string& bytes) {
  const uLong crc = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return Concat("\x1f\x8b\x08", std::string(7, '\0'), Deflated(bytes), Le32(crc),
                Le32(bytes.size()));
}

inline std::string Zip(const Arrays& arrays, const ZipStyle& style = {}) {
  const auto narrow = [&](uint64_t value) { return Le32(style.zip64 ? 0xffffffff : value); };
  std::string file;
  std::string directory;
  for (const auto& [key, bytes] : arrays) {
    const std::string name = key + ".npy";
    const std::string packed = style.method == 8 ? Deflated(bytes) : bytes;
    const uint64_t size = bytes.size() + style.overstated;
    const std::string crc =
        Le32(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
    const std::string start = Concat(Le16(45), Le16(style.flags), Le16(style.method), Le32(0));
    const std::string sums = Concat(crc, Le32(packed.size()), Le32(size));
    std::string extra = Concat(Le16(0xcafe), Le16(1), '?');
    if (style.zip64) {
      extra += Concat(Le16(1), Le16(24), Le64(size), Le64(packed.size()), Le64(file.size()));
    }
    directory += Concat("PK\1\2", Le16(45), start, crc, narrow(packed.size()), narrow(size),
                        Le16(name.size()), Le16(extra.size()), Le16(4), Le64(0),
                        narrow(file.size()), name, extra, "note");
    const bool deferred = style.flags == 8;
    file += Concat("PK\3\4", start, deferred ? std::string(12, '\0') : sums, Le16(name.size()),
                   Le16(0), name, packed, deferred ? "PK\7\x08" + sums : "");
  }
  const uint64_t offset = file.size();
  const uint64_t count = arrays.size();
  file += directory;
  if (style.zip64) {
    file +=
        Concat("PK\6\6", Le64(44), Le16(45), Le16(45), Le64(0), Le64(count), Le64(count),
               Le64(directory.size()), Le64(offset), "PK\6\7", Le32(0), Le64(file.size()), Le32(1));
  }
  const std::string comment = "PK\5\6 is how the end record starts, too";
  return Concat(file, "PK\5\6", Le32(0), Le16(count), Le16(count), narrow(directory.size()),
                narrow(offset), Le16(comment.size()), comment);
}

inline std::string Ints(const std::vector<int64_t>& values) {
  return Npy("<i8", Concat(values.size(), ','), BytesOf(values));
}

inline std::string Floats(const std::vector<float>& values, std::string_view shape = "") {
  return Npy("<f4", shape.empty() ? Concat(values.size(), ',') : shape, BytesOf(values));
}

inline std::string Name(std::string_view text) { return Npy(Concat("|S", text.size()), "", text); }

/// [[1, 0, 2], [0, 3, 0]] as csr, with `changes` in place of its arrays.
inline Arrays Matrix(Arrays changes = {}) {
  changes.insert({{"format", Name("csr")},
                  {"shape", Ints({2, 3})},
                  {"indptr", Ints({0, 2, 3})},
                  {"indices", Ints({0, 2, 1})},
                  {"data", Floats({1, 2, 3})}});
  return changes;
}

}  // namespace phi::io
