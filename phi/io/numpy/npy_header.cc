#include "phi/io/numpy/npy_header.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

namespace phi::io::numpy {
namespace {

constexpr std::string_view kVersionOne("\1\0", 2);

// The few Python literals that a header is made of. Nothing is evaluated.
class DictParser {
 public:
  explicit DictParser(std::string_view text) : rest_(text) {}

  NpyHeader Parse() {
    std::optional<std::string_view> descr;
    std::optional<bool> fortran_order;
    std::optional<Shape> shape;
    Expect("{");
    ParseItems("}", [&] {
      const std::string_view key = ParseString();
      Expect(":");
      if (key == "descr" && !descr) {
        descr = ParseDescr();
      } else if (key == "fortran_order" && !fortran_order) {
        fortran_order = ParseBool();
      } else if (key == "shape" && !shape) {
        shape = ParseShape();
      } else {
        Fail("the header has the unknown or repeated key ", Quoted(key));
      }
    });
    SkipSpace();
    if (!rest_.empty()) Refuse("its end");
    if (!descr) Fail("the header lacks 'descr'");
    if (!fortran_order) Fail("the header lacks 'fortran_order'");
    if (!shape) Fail("the header lacks 'shape'");
    return {std::string(*descr), *fortran_order, *shape};
  }

 private:
  template <typename ParseItem>
  void ParseItems(std::string_view closer, const ParseItem& parse_item) {
    while (!Accept(closer)) {
      parse_item();
      if (!Accept(",")) return Expect(closer);
    }
  }

  std::string_view ParseDescr() {
    if (Accept("[") || Accept("(") || Accept("{")) {
      Fail("the dtype is structured, which phi lacks; save each field as an array of its own");
    }
    return ParseString();
  }

  std::string_view ParseString() {
    Accept("u");  // Python 2 marked Unicode so.
    const bool opens = rest_.starts_with('\'') || rest_.starts_with('"');
    const size_t end = opens ? rest_.find(rest_.front(), 1) : std::string_view::npos;
    if (end == std::string_view::npos) Refuse("a string");
    return std::exchange(rest_, rest_.substr(end + 1)).substr(1, end - 1);
  }

  bool ParseBool() {
    if (Accept("True")) return true;
    if (Accept("False")) return false;
    Refuse("True or False");
  }

  Shape ParseShape() {
    Shape shape;
    Expect("(");
    ParseItems(")", [&] { shape.push_back(ParseSize()); });
    return shape;
  }

  int64_t ParseSize() {
    int64_t size = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), size);
    if (error != std::errc() || size < 0) Refuse("a size from 0 to 2^63 - 1");
    rest_.remove_prefix(end - rest_.data());
    Accept("L");  // Python 2 marked long integers so.
    return size;
  }

  void SkipSpace() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
  }

  bool Accept(std::string_view token) {
    SkipSpace();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void Expect(std::string_view token) {
    if (!Accept(token)) Refuse(Quoted(token));
  }

  [[noreturn]] void Refuse(std::string_view expected) const {
    Fail("the header has ", Quoted(rest_.substr(0, rest_.find_last_not_of(" \n") + 1)),
         " in place of ", expected);
  }

  std::string_view rest_;
};

Bytes ReadPart(ByteSource& source, int64_t size) {
  Bytes part = source.ReadUpTo(size);
  if (part.size < size) Fail("the file ends inside its header");
  return part;
}

}  // namespace

NpyHeader ReadNpyHeader(ByteSource& source) {
  const std::string magic = source.ReadText(kNpyMagic.size());
  if (magic != kNpyMagic) Fail("it is not .npy: it starts with ", Quoted(magic));
  const Bytes version = ReadPart(source, 2);
  const int major = static_cast<uint8_t>(version.view()[0]);
  const int minor = static_cast<uint8_t>(version.view()[1]);
  if (major < 1 || major > 3 || minor != 0) {
    Fail("the .npy version is ", major, '.', minor, "; phi reads 1.0, 2.0 and 3.0");
  }
  // Version 2 has a wider length. Version 3 allows UTF-8, which only field names need.
  const uint64_t length = FromLittleEndian(ReadPart(source, major == 1 ? 2 : 4).view());
  return DictParser(ReadPart(source, static_cast<int64_t>(length)).view()).Parse();
}

std::string EncodeNpyHeader(std::string_view descr, const Shape& shape) {
  constexpr size_t kLengthBytes = 2;
  constexpr size_t kAlignment = 64;
  std::string dict = Concat("{'descr': '", descr, "', 'fortran_order': False, 'shape': (",
                            Join(shape), shape.size() == 1 ? "," : "", "), }");
  const size_t unpadded = kNpyMagic.size() + kVersionOne.size() + kLengthBytes + dict.size() + 1;
  dict.append((kAlignment - unpadded % kAlignment) % kAlignment, ' ').push_back('\n');
  return Concat(kNpyMagic, kVersionOne, ToLittleEndian(dict.size(), kLengthBytes), dict);
}

}  // namespace phi::io::numpy
