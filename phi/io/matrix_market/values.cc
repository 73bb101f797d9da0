#include "phi/io/matrix_market/values.h"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include "phi/core/convert.h"
#include "phi/io/matrix_market/numbers.h"

namespace phi::io::mtx {
namespace {

template <std::integral T>
bool Fits(int64_t value) {
  return value >= int64_t{std::numeric_limits<T>::min()} &&
         value <= int64_t{std::numeric_limits<T>::max()};
}

template <typename T>
T ParseReal(Cursor& line) {
  if constexpr (Complex<T>) {
    return T(ParseReal<typename T::value_type>(line));
  } else if constexpr (Half<T>) {
    return Convert<T>(ParseReal<double>(line));
  } else if constexpr (std::floating_point<T>) {
    T value = 0;
    return line.TryNumber(value) ? value : ParseFloating<T>(line.Word());
  } else {
    int64_t value = 0;
    if (!line.TryNumber(value)) value = ParseWhole(line.Word(), kDataTypeOf<T>);
    if (!Fits<T>(value)) FailOutOfRange(Concat(value), kDataTypeOf<T>);
    return static_cast<T>(value);
  }
}

template <typename T>
T ParseComplex(Cursor& line) {
  const auto real = ParseReal<typename T::value_type>(line);
  if (!line.has_word()) Fail("the imaginary part is missing");
  return {real, ParseReal<typename T::value_type>(line)};
}

template <typename T>
T One(Cursor& /*line*/) {
  return Convert<T>(1.0F);
}

template <typename T>
T Same(T value) {
  return value;
}

template <typename T>
T Conjugate(T value) {
  return std::conj(value);
}

template <typename T>
T Negate(T value) {
  if constexpr (std::integral<T>) {
    const int64_t wide{value};
    if (wide == std::numeric_limits<int64_t>::min() || !Fits<T>(-wide)) {
      Fail("the matrix is skew-symmetric, and the negative of ", wide, " does not fit in ",
           DataType{kDataTypeOf<T>});
    }
    return static_cast<T>(-wide);
  } else {
    return T(-value);
  }
}

template <typename T, T (*parse)(Cursor&)>
void ParseInto(Cursor& line, void* value) {
  *static_cast<T*>(value) = parse(line);
}

template <typename T, T (*mirror)(T)>
void MirrorInto(const void* value, void* image) {
  *static_cast<T*>(image) = mirror(*static_cast<const T*>(value));
}

constexpr size_t kMaxRealChars = kMaxValueChars / 2 - 1;

// The standard library has no halves: try ever more digits, until they read back.
template <Half T>
double Shortened(T value) {
  const double exact = static_cast<float>(value);
  if (!std::isfinite(exact)) return exact;
  std::array<char, kMaxRealChars> text{};
  for (int decimals = 0;; ++decimals) {
    const auto printed = std::to_chars(text.data(), text.data() + text.size(), exact,
                                       std::chars_format::scientific, decimals);
    double rounded = 0;
    std::from_chars(text.data(), printed.ptr, rounded);
    if (Convert<T>(rounded).bits == value.bits) return rounded;
  }
}

template <typename T>
char* Print(T value, char* text) {
  if constexpr (Complex<T>) {
    text = Print(value.real(), text);
    *text++ = ' ';
    return Print(value.imag(), text);
  } else if constexpr (Half<T>) {
    return Print(Shortened(value), text);
  } else {
    return std::to_chars(text, text + kMaxRealChars, +value).ptr;  // The plus makes a bool an int.
  }
}

}  // namespace

ValueReader ReaderFor(const Header& header) {
  return VisitDataType(header.dtype, [&]<typename T>(T) {
    ValueReader reader{ParseInto<T, ParseReal<T>>, MirrorInto<T, Same<T>>};
    if (header.field == Field::kPattern) reader.parse = ParseInto<T, One<T>>;
    if (header.symmetry == Symmetry::kSkew) reader.mirror = MirrorInto<T, Negate<T>>;
    if constexpr (Complex<T>) {
      if (header.field == Field::kComplex) reader.parse = ParseInto<T, ParseComplex<T>>;
      if (header.symmetry == Symmetry::kHermitian) reader.mirror = MirrorInto<T, Conjugate<T>>;
    }
    return reader;
  });
}

ValuePrinter PrinterFor(DataType dtype) {
  return VisitDataType(dtype, []<typename T>(T) -> ValuePrinter {
    return [](const void* value, char* text) { return Print(*static_cast<const T*>(value), text); };
  });
}

}  // namespace phi::io::mtx
