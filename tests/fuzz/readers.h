#pragma once

// phi's file readers as fuzz targets, for libFuzzer and for the seeded run in the tests.

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace phi::fuzz {

struct Reader {
  std::string_view name;
  /// Valid inputs, which between them use each part of the format.
  std::vector<std::string> (*seeds)();
  /// Whether the input gave a tensor, and not a refusal. Any third outcome is thrown.
  bool (*read)(std::string_view input);
};

/// "mtx", "npy" and "npz"
extern const std::array<Reader, 3> kReaders;

}  // namespace phi::fuzz
