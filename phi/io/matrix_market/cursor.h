#pragma once

#include <charconv>
#include <string>
#include <string_view>

namespace phi::io::mtx {

/// Walks through whole lines, word by word. It always rests on a word or at the end of a line. The
/// text must finish with a line end, which is what stops the loops.
class Cursor {
 public:
  explicit Cursor(std::string_view lines) : at_(lines.data()), end_(at_ + lines.size()) {
    if (!done()) SkipBlanks();
  }

  bool done() const { return at_ == end_; }

  /// Whether the line has more than a comment left.
  bool has_word() const { return !IsLineEnd(*at_) && *at_ != '%'; }

  /// Takes the next word, of a comment too. It is empty at the end of the line.
  std::string_view Word() {
    const char* first = at_;
    while (!EndsWord(*at_)) ++at_;
    const std::string_view word(first, at_);
    SkipBlanks();
    return word;
  }

  /// Takes the next word if `std::from_chars` reads all of it, as it does nearly every number.
  template <typename T>
  bool TryNumber(T& value) {
    const auto [last, error] = std::from_chars(at_, end_, value);
    if (error != std::errc{} || !EndsWord(*last)) return false;
    at_ = last;
    SkipBlanks();
    return true;
  }

  void NextLine() {
    while (!IsLineEnd(*at_)) ++at_;
    const bool after_return = *at_++ == '\r';
    if (after_return && !done() && *at_ == '\n') ++at_;
    if (!done()) SkipBlanks();
  }

 private:
  static bool IsBlank(char c) { return c == ' ' || c == '\t'; }
  static bool IsLineEnd(char c) { return c == '\n' || c == '\r'; }
  static bool EndsWord(char c) { return IsBlank(c) || IsLineEnd(c); }

  void SkipBlanks() {
    while (IsBlank(*at_)) ++at_;
  }

  const char* at_;
  const char* end_;
};

/// A word of a file as an error shows it: in quotes, short, and safe to print.
inline std::string Quote(std::string_view word) {
  constexpr size_t kLongest = 40;
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string text = "'";
  for (const char c : word.substr(0, kLongest)) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= ' ' && byte <= '~') {
      text += c;
    } else {
      text += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
    }
  }
  return text + (word.size() > kLongest ? "...'" : "'");
}

}  // namespace phi::io::mtx
