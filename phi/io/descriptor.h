#pragma once

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

#include "phi/core/error.h"

namespace phi::io {

/// Owns a file descriptor. A negative one stands for none.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }

  explicit operator bool() const { return number_ >= 0; }
  int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_;
};

/// What `errno` stands for: "No such file or directory".
inline std::string SystemCause() { return std::generic_category().message(errno); }

/// Refuses a name that the system would cut short, and so take for another file's.
inline void RequireFileName(const std::filesystem::path& path) {
  if (path.empty()) Fail("the file name is empty");
  if (path.native().find('\0') != std::string::npos) {
    Fail(path.c_str(), ": the file name goes on after a NUL character");
  }
}

}  // namespace phi::io
