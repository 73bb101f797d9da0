#include "phi/io/input_stream.h"

#include <fcntl.h>
#include <zlib.h>

#include <algorithm>
#include <new>
#include <string_view>

#include "phi/io/expansion.h"

namespace phi::io {
namespace {

constexpr size_t kWindowBytes = size_t{1} << 16;
constexpr size_t kMaxStep = size_t{1} << 24;  // The expansion is checked after each.
constexpr int kGzipFormat = MAX_WBITS + 16;

}  // namespace

void InputStream::EndInflate::operator()(z_stream_s* stream) const {
  inflateEnd(stream);
  delete stream;
}

InputStream::InputStream(const std::filesystem::path& path) : window_(kWindowBytes) {
  RequireFileName(path);
  file_ = Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file_) fault_ = SystemCause();
  if (!Refill() && !fault_.empty()) Fail(path.native(), ": cannot read the file: ", fault_);
  if (std::string_view(unread_.data(), unread_.size()).starts_with("\x1f\x8b")) {
    gzip_.reset(new z_stream{});
    if (inflateInit2(gzip_.get(), kGzipFormat) != Z_OK) throw std::bad_alloc();
  }
}

size_t InputStream::Read(std::span<char> buffer) {
  const size_t count = gzip_ ? Inflate(buffer) : Copy(buffer);
  if (count == 0 && !fault_.empty()) Fail(fault_);
  return count;
}

void InputStream::Verify() {
  if (!gzip_) return;
  std::vector<char> discarded(kWindowBytes);
  while (Read(discarded) > 0) {
  }
}

size_t InputStream::ReadFile(std::span<char> buffer) {
  size_t filled = 0;
  while (filled < buffer.size() && fault_.empty()) {
    const ssize_t count = ::read(file_.get(), &buffer[filled], buffer.size() - filled);
    if (count == 0) break;
    if (count > 0) filled += count;
    if (count < 0 && errno != EINTR) fault_ = SystemCause();
  }
  file_bytes_ += filled;
  return filled;
}

bool InputStream::Refill() {
  unread_ = {window_.data(), ReadFile(window_)};
  return !unread_.empty();
}

size_t InputStream::Copy(std::span<char> buffer) {
  const size_t count = std::min(unread_.size(), buffer.size());
  std::copy_n(unread_.begin(), count, buffer.begin());
  unread_ = unread_.subspan(count);
  return count + ReadFile(buffer.subspan(count));
}

// A gzip file is a series of members, which tape archivers pad with zeros.
size_t InputStream::Inflate(std::span<char> buffer) {
  size_t filled = 0;
  while (filled < buffer.size() && fault_.empty()) {
    const bool has_input = !unread_.empty() || Refill();
    if (between_members_) {
      if (!has_input) break;
      if (unread_.front() == 0) {
        unread_ = unread_.subspan(1);
        continue;
      }
      inflateReset(gzip_.get());
    }
    const size_t room = std::min(buffer.size() - filled, kMaxStep);
    gzip_->next_in = reinterpret_cast<Bytef*>(unread_.data());
    gzip_->avail_in = static_cast<uInt>(unread_.size());
    gzip_->next_out = reinterpret_cast<Bytef*>(&buffer[filled]);
    gzip_->avail_out = static_cast<uInt>(room);
    const int status = inflate(gzip_.get(), Z_NO_FLUSH);
    unread_ = unread_.last(gzip_->avail_in);
    filled += room - gzip_->avail_out;
    inflated_bytes_ += room - gzip_->avail_out;
    if (ExpandsTooFar(file_bytes_, inflated_bytes_)) fault_ = ExpansionCause();

    between_members_ = status == Z_STREAM_END;
    if (status == Z_OK || status == Z_STREAM_END || !fault_.empty()) continue;
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    fault_ = status == Z_BUF_ERROR ? "the gzip stream is truncated"
                                   : Concat("the gzip stream is corrupt: ",
                                            gzip_->msg != nullptr ? gzip_->msg : zError(status));
  }
  return filled;
}

}  // namespace phi::io
