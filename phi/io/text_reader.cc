#include "phi/io/text_reader.h"

#include <algorithm>
#include <array>
#include <utility>

namespace phi::io {
namespace {

using namespace std::string_view_literals;

// The buffer starts small, so that a small file costs little, and grows while there is more.
constexpr size_t kFirstBlockBytes = size_t{1} << 16;
constexpr size_t kMaxBlockMiB = 8;
constexpr size_t kMaxBlockBytes = kMaxBlockMiB << 20;

struct Signature {
  size_t offset;
  std::string_view bytes;
  std::string_view kind;
};

// What matrices are often downloaded in.
constexpr std::array<Signature, 6> kContainers = {{
    {257, "ustar\0"sv, "a tar archive"},
    {257, "ustar  \0"sv, "a tar archive"},
    {0, "PK\3\4", "a zip archive"},
    {0, "BZh", "compressed with bzip2"},
    {0, "\3757zXZ", "compressed with xz"},
    {0, "\x28\xb5\x2f\xfd", "compressed with zstd"},
}};

// A CR at the very end does not count yet: its LF may be still to come.
size_t WholeLines(std::string_view text) {
  if (text.ends_with('\r')) text.remove_suffix(1);
  const size_t last = text.find_last_of("\r\n");
  return last == std::string_view::npos ? 0 : last + 1;
}

}  // namespace

size_t ThroughLineEnd(std::string_view text, size_t from) {
  const size_t end = text.find_first_of("\r\n", from);
  if (end == std::string_view::npos) return text.size();
  return end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
}

TextReader::TextReader(const std::filesystem::path& path) : name_(path.native()), stream_(path) {}

std::string_view TextReader::NextLine() {
  if (ready_.empty()) Refill();
  const std::string_view line = ready_.substr(0, ThroughLineEnd(ready_));
  ready_.remove_prefix(line.size());
  if (!line.empty()) ++line_;
  return line;
}

std::string_view TextReader::NextBlock() {
  if (ready_.empty()) Refill();
  return std::exchange(ready_, {});
}

void TextReader::Refuse(std::string_view cause) {
  const std::string place = Concat(name_, ':', std::max<int64_t>(line_, 1), ": ");
  try {
    stream_.Verify();
  } catch (const Error& damage) {
    Fail(place, damage.what());
  }
  Fail(place, cause);
}

void TextReader::Refill() {
  std::char_traits<char>::move(buffer_.data(), buffer_.data() + whole_, filled_ - whole_);
  filled_ -= std::exchange(whole_, 0);
  try {
    while (whole_ == 0 && ReadMore()) whole_ = WholeLines({buffer_.data(), filled_});
  } catch (const Error& error) {
    ++line_;
    Refuse(error.what());
  }
  if (whole_ == 0 && filled_ > 0) {
    buffer_[filled_++] = '\n';
    whole_ = filled_;
  }
  ready_ = {buffer_.data(), whole_};
}

// At the end of the file it returns false, and the buffer has room to spare.
bool TextReader::ReadMore() {
  if (encoding_ == Encoding::kUnknown) buffer_.resize(kFirstBlockBytes);
  const size_t room = (buffer_.size() - filled_) / 2 * 2;  // Never half a UTF-16 unit.
  if (room == 0) Fail("the line is longer than ", kMaxBlockMiB, " MiB");
  const size_t start = filled_;
  const size_t count = stream_.Read({&buffer_[start], room});
  filled_ += count;
  if (encoding_ == Encoding::kUnknown) DetectEncoding();
  if (encoding_ != Encoding::kBytes) Narrow(start);
  if (count == room) buffer_.resize(std::min(4 * buffer_.size(), kMaxBlockBytes));
  return count > 0;
}

void TextReader::DetectEncoding() {
  const std::string_view start(buffer_.data(), filled_);
  for (const auto& [offset, bytes, kind] : kContainers) {
    if (offset < start.size() && start.substr(offset).starts_with(bytes)) {
      Fail("the file is ", kind, "; unpack it first");
    }
  }
  size_t mark = start.starts_with("\xef\xbb\xbf") ? 3 : 0;
  encoding_ = Encoding::kBytes;
  if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff")) {
    encoding_ = start[0] == '\xff' ? Encoding::kUtf16Little : Encoding::kUtf16Big;
    mark = 2;
  }
  filled_ -= mark;
  std::char_traits<char>::move(buffer_.data(), buffer_.data() + mark, filled_);
}

void TextReader::Narrow(size_t from) {
  if ((filled_ - from) % 2 != 0) Fail("the UTF-16 text ends in the middle of a character");
  const size_t low = encoding_ == Encoding::kUtf16Little ? 0 : 1;
  size_t end = from;
  for (size_t unit = from; unit < filled_; unit += 2) {
    buffer_[end++] = buffer_[unit + 1 - low] == 0 ? buffer_[unit + low] : '?';
  }
  filled_ = end;
}

}  // namespace phi::io
