#pragma once

// The numbers of the zip format, from PKWARE's APPNOTE.TXT.

#include <cstdint>
#include <string_view>

namespace phi::io::numpy::zip {

inline constexpr std::string_view kLocalHeader = "PK\3\4";
inline constexpr std::string_view kDirectoryEntry = "PK\1\2";
inline constexpr std::string_view kEnd = "PK\5\6";
inline constexpr std::string_view kEnd64 = "PK\6\6";
inline constexpr std::string_view kEnd64Locator = "PK\6\7";

inline constexpr uint64_t kStored = 0;
inline constexpr uint64_t kDeflated = 8;

/// A 32-bit size or offset with this value stands for a 64-bit one in the extra field of that tag.
inline constexpr uint64_t kSeeZip64 = 0xffffffff;
inline constexpr uint64_t kZip64Tag = 1;

}  // namespace phi::io::numpy::zip
