#include "phi/io/numpy/byte_source.h"

#include <algorithm>
#include <utility>

#include "phi/api/context.h"

namespace phi::io::numpy {

Bytes ByteSource::ReadUpTo(int64_t limit) {
  constexpr int64_t kSlack = int64_t{1} << 16;  // Lets a plausible size show its end unresized.
  constexpr int64_t kGrowth = 4;
  Bytes bytes;
  int64_t capacity = std::min(limit, PlausibleSize() + kSlack);
  while (true) {
    Ref<Storage> larger = Context::current().cpu().NewStorage(capacity, 1);
    const std::span room(reinterpret_cast<char*>(larger->data()), static_cast<size_t>(capacity));
    if (bytes.size > 0) std::ranges::copy(bytes.view(), room.begin());
    bytes.storage = std::move(larger);
    bytes.size += static_cast<int64_t>(Fill(room.subspan(bytes.size)));
    if (bytes.size < capacity || bytes.size == limit) return bytes;
    capacity = std::min(limit, CheckedMultiply(capacity, kGrowth));
  }
}

std::string ByteSource::ReadText(size_t limit) {
  std::string text(limit, '\0');
  text.resize(Fill(text));
  return text;
}

size_t ByteSource::Fill(std::span<char> buffer) {
  size_t filled = 0;
  while (filled < buffer.size()) {
    const size_t count = ReadSome(buffer.subspan(filled));
    if (count == 0) break;
    filled += count;
  }
  return filled;
}

uint64_t FromLittleEndian(std::string_view bytes) {
  uint64_t value = 0;
  for (size_t i = 0; i < bytes.size(); ++i) {
    value |= uint64_t{static_cast<uint8_t>(bytes[i])} << (8 * i);
  }
  return value;
}

std::string ToLittleEndian(uint64_t value, size_t count) {
  std::string bytes;
  for (; bytes.size() < count; value >>= 8) bytes += static_cast<char>(value & 0xff);
  return bytes;
}

std::string Quoted(std::string_view text) {
  constexpr size_t kMaxShown = 40;
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string shown;
  for (const char letter : text.substr(0, kMaxShown)) {
    const auto code = static_cast<uint8_t>(letter);
    const bool printable = code >= ' ' && code <= '~';
    shown += printable ? Concat(letter) : Concat("\\x", kDigits[code / 16], kDigits[code % 16]);
  }
  return Concat('\'', shown, text.size() > kMaxShown ? "...'" : "'");
}

}  // namespace phi::io::numpy
