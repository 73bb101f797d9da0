#include "phi/io/atomic_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstdio>
#include <random>

namespace phi::io {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxLinks = 40;  // As in Linux.

// Only root may give a file away, but its writer may keep it in a group of theirs.
bool TakeGroupAndOwner(int file, const struct stat& old) {
  return ::fchown(file, old.st_uid, old.st_gid) == 0 ||
         ::fchown(file, static_cast<uid_t>(-1), old.st_gid) == 0;
}

}  // namespace

AtomicFile::AtomicFile(fs::path path) : path_(std::move(path)) {
  RequireFileName(path_);
  struct stat old{};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) Refuse(SystemCause());
  if (exists && S_ISDIR(old.st_mode)) Refuse("it is a folder");
  if (exists && !S_ISREG(old.st_mode)) Refuse("it is not a regular file");
  // Renaming asks only for the folder's permission, so it would replace a protected file.
  if (exists && ::faccessat(AT_FDCWD, path_.c_str(), W_OK, AT_EACCESS) != 0) Refuse(SystemCause());
  target_ = FollowLinks();
  CreateTemporary(exists ? 0600 : 0666);
  if (exists) {
    // Some file systems have neither owners nor modes, and are still worth writing to.
    TakeGroupAndOwner(file_.get(), old);
    ::fchmod(file_.get(), old.st_mode & 0777);
  }
}

AtomicFile::~AtomicFile() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

// `fs::canonical` would not do: the last link may point at a file that is yet to be made.
fs::path AtomicFile::FollowLinks() const {
  std::error_code error;
  fs::path target = fs::absolute(path_, error);
  if (error) Refuse(error.message());
  for (int links = 0; links <= kMaxLinks; ++links) {
    const fs::path next = fs::read_symlink(target, error);
    if (error) return target;
    target = target.parent_path() / next;
  }
  Refuse("its symbolic links form a loop");
}

// The name leaves the target's out, which may already be as long as a name can be.
void AtomicFile::CreateTemporary(mode_t mode) {
  std::random_device random;
  while (!file_) {
    fs::path name = target_.parent_path() / Concat(".phi-", random(), ".tmp");
    const int number = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (number < 0 && errno != EEXIST) Refuse(SystemCause());
    if (number >= 0) temporary_ = std::move(name);
    file_ = Descriptor(number);
  }
}

void AtomicFile::Write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file_.get(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) Refuse(SystemCause());
    if (written > 0) bytes.remove_prefix(written);
  }
}

void AtomicFile::Commit() {
  if (::fsync(file_.get()) != 0 || ::close(file_.release()) != 0 ||
      std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    Refuse(SystemCause());
  }
  temporary_.clear();
  // Makes the new name last through a crash. The file is in place, so failing here is no error.
  const Descriptor folder(::open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (folder) ::fsync(folder.get());
}

void AtomicFile::Refuse(std::string_view cause) const {
  Fail(path_.native(), ": cannot write the file: ", cause);
}

}  // namespace phi::io
