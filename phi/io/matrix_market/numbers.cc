#include "phi/io/matrix_market/numbers.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

#include "phi/io/matrix_market/cursor.h"

namespace phi::io::mtx {
namespace {

constexpr size_t kNone = std::string_view::npos;
constexpr std::string_view kAdvice = "; a floating dtype would read it";

std::string_view WithoutPlus(std::string_view word) {
  return word.starts_with('+') && !word.starts_with("+-") ? word.substr(1) : word;
}

template <typename T>
std::errc FromChars(std::string_view text, T& value) {
  const auto [last, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return last == text.data() + text.size() ? error : std::errc::invalid_argument;
}

// Fortran writes 1.5D+02, and leaves the letter out before three digits: 1.5+100.
std::string Respell(std::string_view word) {
  std::string text(WithoutPlus(word));
  const size_t mark = text.find_first_of("dD+-", 1);
  if (mark == kNone || text.find_first_not_of("-.0123456789") < mark) return text;
  if (text[mark] == 'd' || text[mark] == 'D') {
    text[mark] = 'e';
  } else if (mark + 4 == text.size() && text.find('.') < mark) {
    text.insert(mark, 1, 'e');
  }
  return text;
}

// The magnitude `digits` x 10^`exponent`. The digits neither start nor end with 0.
struct Decimal {
  std::string digits;
  int64_t exponent = 0;

  int64_t digits_before_point() const { return std::ssize(digits) + exponent; }
};

// `text` is a finite number that `std::from_chars` accepts.
Decimal Decompose(std::string_view text) {
  constexpr int64_t kHuge = int64_t{1} << 40;  // Far more than a line has digits.
  Decimal number;
  const size_t mark = text.find_first_of("eE");
  if (mark != kNone) {
    const std::string_view power = WithoutPlus(text.substr(mark + 1));
    int64_t exponent = 0;
    if (FromChars(power, exponent) != std::errc{}) {
      exponent = power.starts_with('-') ? -kHuge : kHuge;
    }
    number.exponent = std::clamp(exponent, -kHuge, kHuge);
  }
  bool after_point = false;
  for (const char c : text.substr(0, mark)) {
    if (after_point) --number.exponent;
    if (c == '.') after_point = true;
    if (c > '0' || (c == '0' && !number.digits.empty())) number.digits += c;
  }
  for (; number.digits.ends_with('0'); ++number.exponent) number.digits.pop_back();
  return number;
}

}  // namespace

int64_t ParseCount(std::string_view word, std::string_view what) {
  if (word.empty() || word.starts_with('%')) Fail("the ", what, " is missing");
  int64_t count = 0;
  const std::errc error = FromChars(WithoutPlus(word), count);
  if (error == std::errc::result_out_of_range) {
    Fail("the ", what, ' ', Quote(word), " does not fit in int64");
  }
  if (error != std::errc{}) Fail("the ", what, ' ', Quote(word), " is not an integer");
  return count;
}

template <typename T>
T ParseFloating(std::string_view word) {
  if (word.empty() || word.starts_with('%')) Fail("a value is missing");
  const std::string text = Respell(word);
  T value = 0;
  const std::errc error = FromChars(text, value);
  if (error == std::errc::result_out_of_range) {
    value = Decompose(text).digits_before_point() > 0 ? std::numeric_limits<T>::infinity() : 0;
    return text.starts_with('-') ? -value : value;
  }
  if (error != std::errc{}) {
    Fail("the value ", Quote(word), " is not a number",
         word.find(',') == kNone ? "" : "; write a point before decimals, and no commas");
  }
  return value;
}

template float ParseFloating(std::string_view word);
template double ParseFloating(std::string_view word);

int64_t ParseWhole(std::string_view word, DataType dtype) {
  const bool negative = std::signbit(ParseFloating<double>(word));
  const bool spelled_out = word.find_first_of("nN") != kNone;  // inf or nan
  Decimal number = spelled_out ? Decimal{} : Decompose(Respell(word));
  if (spelled_out || (!number.digits.empty() && number.exponent < 0)) {
    Fail("the value ", Quote(word), " is not an integer", kAdvice);
  }
  if (number.digits.empty()) return 0;
  if (number.digits_before_point() > std::numeric_limits<int64_t>::digits10 + 1) {
    FailOutOfRange(word, dtype);
  }
  number.digits.append(number.exponent, '0');
  int64_t value = 0;
  if (FromChars(Concat(negative ? "-" : "", number.digits), value) != std::errc{}) {
    FailOutOfRange(word, dtype);
  }
  return value;
}

void FailOutOfRange(std::string_view number, DataType dtype) {
  Fail("the value ", Quote(number), " does not fit in ", dtype, kAdvice);
}

}  // namespace phi::io::mtx
