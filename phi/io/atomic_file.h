#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string_view>

#include "phi/io/descriptor.h"

namespace phi::io {

/// A file that appears whole, at `Commit`, or not at all. Until then the bytes go to a temporary
/// file in the same folder, which the destructor removes. Errors read `FILE: cause`.
///
/// A file that is replaced passes on its permissions and, where the system allows, its owner. A
/// symbolic link stays, and what it points at is replaced.
class AtomicFile {
 public:
  explicit AtomicFile(std::filesystem::path path);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void Write(std::string_view bytes);

  /// Flushes the bytes to the disk, and gives them the file's name.
  void Commit();

 private:
  std::filesystem::path FollowLinks() const;
  void CreateTemporary(mode_t mode);
  [[noreturn]] void Refuse(std::string_view cause) const;

  std::filesystem::path path_;
  std::filesystem::path target_;
  std::filesystem::path temporary_;
  Descriptor file_;
};

}  // namespace phi::io
