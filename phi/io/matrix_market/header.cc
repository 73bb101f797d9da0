#include "phi/io/matrix_market/header.h"

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "phi/core/shape.h"
#include "phi/io/matrix_market/cursor.h"
#include "phi/io/matrix_market/numbers.h"

namespace phi::io::mtx {
namespace {

constexpr std::string_view kTag = "%matrixmarket";
constexpr std::string_view kExample = "'%%MatrixMarket matrix coordinate real general'";

// Not `std::tolower`, which in a Turkish locale has other plans for I.
std::string Lower(std::string_view word) {
  std::string lower(word);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

template <typename T>
T Choose(Cursor& banner, std::string_view what,
         std::initializer_list<std::pair<std::string_view, T>> choices) {
  const std::string_view word = banner.Word();
  std::vector<std::string_view> names;
  for (const auto& [name, value] : choices) {
    if (Lower(word) == name) return value;
    names.push_back(name);
  }
  Fail("the banner's ", what, " is ", word.empty() ? "missing" : Quote(word), "; it must be ",
       Enumerate(names, "or"));
}

DataType DataTypeOf(Field field) {
  if (field == Field::kComplex) return DataType::COMPLEX128;
  return field == Field::kInteger ? DataType::INT64 : DataType::FLOAT64;
}

// Returns false for a blank line or a comment.
bool ParseBanner(Cursor line, Header& header) {
  const bool is_comment = !line.has_word();
  const std::string_view first = line.Word();
  if (!is_comment) {
    Fail("the banner is missing: found ", Quote(first), " before any line like ", kExample);
  }
  const std::string tag = Lower(first.substr(first.starts_with("%%") ? 1 : 0));
  if (!tag.starts_with(kTag)) return false;
  if (tag != kTag) Fail("the banner starts with ", Quote(first), "; it must be like ", kExample);

  header.is_vector = Choose<bool>(line, "object", {{"matrix", false}, {"vector", true}});
  header.is_coordinate = Choose<bool>(line, "format", {{"coordinate", true}, {"array", false}});
  header.field = Choose<Field>(line, "field",
                               {{"real", Field::kReal},
                                {"double", Field::kReal},
                                {"integer", Field::kInteger},
                                {"unsigned-integer", Field::kInteger},
                                {"complex", Field::kComplex},
                                {"pattern", Field::kPattern}});
  header.symmetry = Choose<Symmetry>(line, "symmetry",
                                     {{"general", Symmetry::kGeneral},
                                      {"symmetric", Symmetry::kSymmetric},
                                      {"skew-symmetric", Symmetry::kSkew},
                                      {"hermitian", Symmetry::kHermitian}});
  if (line.has_word()) Fail("unexpected ", Quote(line.Word()), " after the banner");
  if (header.field == Field::kPattern && !header.is_coordinate) {
    Fail("an array lists values alone, so it cannot be a pattern");
  }
  if (header.is_vector && header.is_mirrored()) Fail("a vector's symmetry must be general");

  if (header.dtype == DataType::UNDEFINED) header.dtype = DataTypeOf(header.field);
  if (header.field == Field::kComplex && KindOf(header.dtype) != NumberKind::kComplex) {
    Fail("the values are complex, and ", header.dtype, " would lose their imaginary parts");
  }
  return true;
}

int64_t ParseSize(Cursor& line, std::string_view what) {
  const int64_t size = ParseCount(line.Word(), what);
  if (size < 0) Fail("the ", what, ' ', size, " is negative");
  return size;
}

// An array with a symmetry lists its lower triangle; a skew one leaves the diagonal out.
int64_t ArrayEntries(const Header& header) {
  const int64_t all = CheckedMultiply(header.rows, header.cols);
  if (!header.is_mirrored()) return all;
  return (all - header.rows) / 2 + (header.symmetry == Symmetry::kSkew ? 0 : header.rows);
}

// Returns false for a blank line or a comment.
bool ParseSizes(Cursor line, Header& header) {
  if (!line.has_word()) return false;
  header.rows = ParseSize(line, "number of rows");
  header.cols = header.is_vector ? 1 : ParseSize(line, "number of columns");
  if (header.is_mirrored() && header.rows != header.cols) {
    Fail("the matrix is ", header.rows, " x ", header.cols, "; with a symmetry it must be square");
  }
  header.entries =
      header.is_coordinate ? ParseSize(line, "number of entries") : ArrayEntries(header);
  if (line.has_word()) Fail("unexpected ", Quote(line.Word()), " after the sizes");
  return true;
}

// Reads lines until `parse` takes one.
void Find(TextReader& text, std::string_view what, bool (*parse)(Cursor, Header&), Header& header) {
  for (auto line = text.NextLine(); !line.empty(); line = text.NextLine()) {
    try {
      if (parse(Cursor(line), header)) return;
    } catch (const Error& error) {
      text.Refuse(error.what());
    }
  }
  text.Refuse(text.line() == 0 ? "the file is empty" : Concat("the file ends before its ", what));
}

}  // namespace

Header ReadHeader(TextReader& text, DataType dtype) {
  Header header{.dtype = dtype};
  Find(text, "banner", ParseBanner, header);
  Find(text, "size line", ParseSizes, header);
  header.size_line = text.line();
  return header;
}

}  // namespace phi::io::mtx
