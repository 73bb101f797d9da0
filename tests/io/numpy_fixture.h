#pragma once

// Files put together by hand from the formats' documents, with none of phi's code.

#include <string>
#include <string_view>
#include <vector>

#include "phi/phi.h"
#include "tests/io/folder_fixture.h"
#include "tests/io/peak_allocator.h"
#include "tests/samples.h"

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

class NumpyFixture : public FolderFixture {
 protected:
  /// The name has no suffix, since the content alone must decide.
  Tensor Load(std::string_view bytes) const { return load(Put(bytes, "a")); }

  std::string RefusalOf(std::string_view bytes) const {
    return Refusal([&] { Load(bytes); });
  }

  std::string RefusalToSave(const Tensor& x, std::string_view name) const {
    return Refusal([&] { save(Path(name), x); });
  }
};

}  // namespace phi::io
