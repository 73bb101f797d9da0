#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "phi/phi.h"
#include "tests/io/folder_fixture.h"
#include "tests/io/peak_allocator.h"

namespace phi::io {
namespace {

using enum DataType;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr double kInf = std::numeric_limits<double>::infinity();

/// A file's text from what follows "%%MatrixMarket ", with `|` for each line end.
std::string Text(std::string_view lines, std::string_view line_end = "\n") {
  std::string text = "%%MatrixMarket ";
  for (const char& c : lines) text += c == '|' ? line_end : std::string_view(&c, 1);
  return text;
}

template <typename T = double>
std::vector<T> Elements(const Tensor& matrix) {
  return (matrix.is_sparse() ? sparse::to_dense(matrix) : matrix).template to_vector<T>();
}

class ReadTest : public FolderFixture {
 protected:
  Tensor Read(std::string_view lines, DataType dtype = UNDEFINED) const {
    return read_matrix_market(Put(Text(lines)), dtype);
  }

  template <typename T>
  T Value(std::string_view word) const {
    return Elements<T>(Read(Concat("matrix array real general|1 1|", word), kDataTypeOf<T>))[0];
  }

  std::string RefusalOf(std::string_view bytes, DataType dtype = UNDEFINED) const {
    return Refusal([&] { read_matrix_market(Put(bytes), dtype); });
  }
};

constexpr std::string_view kLoose =
    "Matrix Coordinate REAL general|%|| 2 3 3|1 3 .25||2\t1 -4.E1 % a note|2 2 +7";

TEST_F(ReadTest, ALooseFileReadsTheSameInEveryEncoding) {
  std::vector<std::string> files;
  for (const char* line_end : {"\n", "\r\n", "\r"}) {
    const std::string text = Text(kLoose, line_end);
    std::string little = "\xff\xfe";
    std::string big = "\xfe\xff";
    for (const char c : text) {
      little += {c, '\0'};
      big += {'\0', c};
    }
    files.insert(files.end(), {text, text + line_end, "\xef\xbb\xbf" + text, little, big});
    files.push_back(Gzipped(text));
    files.push_back(Gzipped(text.substr(0, 9)) + Gzipped(text.substr(9)) + std::string(5, '\0'));
  }
  for (const std::string& file : files) {
    const Tensor matrix = read_matrix_market(Put(file));
    EXPECT_EQ(matrix.format(), Format::COO);
    EXPECT_EQ(matrix.index_dtype(), INT32);
    EXPECT_EQ(matrix.shape(), (Shape{2, 3}));
    EXPECT_THAT(Elements(matrix), ElementsAre(0, 0, 0.25, -40, 7, 0));
  }
}

TEST_F(ReadTest, SpellingsOfReals) {
  const std::vector<std::pair<std::string_view, double>> cases = {
      {"1.5D2", 150},      {"+1.5d-1", 0.15},    {"-.5+100", -0.5e100},
      {"1E310", kInf},     {"-1D+999", -kInf},   {"1e99999999999999999999", kInf},
      {"1e-400", 0},       {"4.9e-324", 5e-324}, {"1e-99999999999999999999", 0},
      {"+Infinity", kInf}, {"-INF", -kInf},      {"0e999", 0}};
  for (const auto& [word, value] : cases) EXPECT_EQ(Value<double>(word), value) << word;
  EXPECT_EQ(Value<double>(Concat("1", std::string(400, '0'), "e-9")), kInf);
  EXPECT_EQ(Value<double>(Concat("0.", std::string(400, '0'), "1e9")), 0);
  EXPECT_TRUE(std::signbit(Value<double>("-1e-400")));
  EXPECT_TRUE(std::isnan(Value<double>("NaN")));
  EXPECT_EQ(Value<float>("1e39"), kInf);
  // Just above the middle of two floats. By way of a double it would tie, and round down.
  EXPECT_EQ(Value<float>("1.00000005960464477540"), 1 + 0x1p-23F);
  EXPECT_EQ(Value<complex64>("2.5"), complex64(2.5F, 0));
}

TEST_F(ReadTest, IntegersAreExact) {
  EXPECT_EQ(Value<int64_t>("9223372036854775807"), std::numeric_limits<int64_t>::max());
  EXPECT_EQ(Value<int64_t>("-9.223372036854775808e18"), std::numeric_limits<int64_t>::min());
  EXPECT_EQ(Value<int64_t>("9007199254740993.0"), 9007199254740993);
  EXPECT_EQ(Value<int32_t>("+1.20D+03"), 1200);
  EXPECT_EQ(Value<uint8_t>("-0.00"), 0);
}

TEST_F(ReadTest, TheFieldGivesTheDtype) {
  EXPECT_THAT(Elements(Read("matrix coordinate pattern general|1 2 1|1 2")), ElementsAre(0, 1));
  EXPECT_THAT(Elements<int64_t>(Read("matrix array integer general|2 3|1|2|3|4|5|6")),
              ElementsAre(1, 3, 5, 2, 4, 6));
  EXPECT_THAT(Elements<complex128>(Read("matrix array complex general|1 1|1 -2")),
              ElementsAre(complex128(1, -2)));
}

TEST_F(ReadTest, SymmetriesAreExpanded) {
  const Tensor symmetric = Read("matrix coordinate real symmetric|3 3 3|1 1 4|3 1 -2|3 2 5");
  EXPECT_EQ(symmetric.nnz(), 5);
  EXPECT_THAT(Elements(symmetric), ElementsAre(4, 0, -2, 0, 0, 5, -2, 5, 0));
  EXPECT_THAT(Elements(Read("matrix array real skew-symmetric|3 3|1|2|3")),
              ElementsAre(0, -1, -2, 1, 0, -3, 2, 3, 0));
  EXPECT_THAT(Elements(Read("matrix array real skew-symmetric|1 1")), ElementsAre(0));
  EXPECT_THAT(Elements<complex128>(Read("matrix array complex hermitian|2 2|1 0|2 3|4 0")),
              ElementsAre(1.0, complex128(2, -3), complex128(2, 3), 4.0));
}

TEST_F(ReadTest, SizesFromNothingToBeyondInt32) {
  EXPECT_EQ(Read("matrix coordinate real general|0 0 0").nnz(), 0);
  EXPECT_EQ(Read("matrix array real general|0 4000000000000").shape(), (Shape{0, 4000000000000}));
  EXPECT_EQ(Read("matrix coordinate real general|2147483647 1 0").index_dtype(), INT32);
  const Tensor wide = Read("matrix coordinate real general|5000000000 5000000000 1|2 5000000000 1");
  EXPECT_THAT(sparse::indices(wide).to_vector<int64_t>(), ElementsAre(1, 4999999999));
}

TEST_F(ReadTest, FaultsNameTheirLineAndCause) {
  struct Case {
    std::string lines;
    std::string_view message;
    DataType dtype = UNDEFINED;
  };
  const std::string real = "matrix coordinate real general|";
  const std::string integer = "matrix array integer general|1 1|";
  const std::vector<Case> cases = {
      {"tensor", "1: the banner's object is 'tensor'; it must be matrix or vector"},
      {"matrix array real", "1: the banner's symmetry is missing"},
      {"matrix array pattern general", "1: an array lists values alone"},
      {"vector array real symmetric", "1: a vector's symmetry must be general"},
      {"matrix array complex general", "1: the values are complex, and float64 would", FLOAT64},
      {real + "%|", "2: the file ends before its size line"},
      {real + "2 2", "2: the number of entries is missing"},
      {real + "2 -2 0", "2: the number of columns -2 is negative"},
      {real + "2 2 0 0", "2: unexpected '0' after the sizes"},
      {real + "99999999999999999999 1 0", "2: the number of rows '99999999999999999999' does not"},
      {"matrix array real symmetric|2 3", "2: the matrix is 2 x 3; with a symmetry it must be"},
      {"matrix array real general|4000000000 4000000000", "2: the size 4000000000 x 4000000000"},
      {real + "2 2 1||0 1 1", "4: the row index is 0, but indices start at 1"},
      {real + "2 2 1|1 3 1", "3: the column index is 3, but the size line allows at most 2"},
      {real + "2 2 1|1 1.5", "3: the column index '1.5' is not an integer"},
      {real + "2 2 2|1 1|2 2 2", "3: a value is missing"},
      {real + "2 2 2|1 1 1|", "3: the file ends after 1 of the 2 entries that line 2 declares"},
      {real + "2 2 1|1 1 1|2 2 2", "4: found '2' after the 1 entries that line 2 declares"},
      {real + "2 2 1|1 1 2,5", "3: the value '2,5' is not a number; write a point"},
      {real + "2 2 1|1 1 5%", "3: the value '5%' is not a number"},
      {real + "2 2 1|1 1 +-5", "3: the value '+-5' is not a number"},
      {real + "2 2 1|1 1 1-2", "3: the value '1-2' is not a number"},
      {real + "2 2 1|1 1 \x1b[", "3: the value '\\x1b[' is not a number"},
      {real + "2 2 1|1 1 1 7", "3: unexpected '7' after"},
      {"matrix array complex general|1 1|1", "3: the imaginary part is missing"},
      {integer + "2.5", "3: the value '2.5' is not an integer"},
      {integer + "1.00000000000000000001", "3: the value '1.00000000000000000001' is not an"},
      {integer + "nan", "3: the value 'nan' is not an integer"},
      {integer + "1e999", "3: the value '1e999' does not fit in int64"},
      {integer + "9223372036854775808", "3: the value '9223372036854775808' does not fit in int64"},
      {integer + "128", "3: the value '128' does not fit in int8", INT8},
      {integer + "-1", "3: the value '-1' does not fit in uint8", UINT8},
      {integer + "2", "3: the value '2' does not fit in bool", BOOL},
      {"matrix array integer skew-symmetric|2 2|-128",
       "3: the matrix is skew-symmetric, and the negative of -128 does not fit in int8", INT8},
  };
  for (const char* line_end : {"\n", "\r\n", "\r"}) {
    for (const auto& [lines, message, dtype] : cases) {
      EXPECT_THAT(RefusalOf(Text(lines, line_end), dtype), StartsWith(Concat("a.mtx:", message)));
    }
  }
}

TEST_F(ReadTest, OtherFilesAreNamedForWhatTheyAre) {
  EXPECT_EQ(RefusalOf(""), "a.mtx:1: the file is empty");
  EXPECT_THAT(RefusalOf("1 1\n5\n"), StartsWith("a.mtx:1: the banner is missing"));
  EXPECT_THAT(RefusalOf("%%MatrixMarket\xc2\xa0matrix array real general\n1 1\n5\n"),
              StartsWith("a.mtx:1: the banner starts with '%%MatrixMarket\\xc2\\xa0matrix'"));
  EXPECT_EQ(RefusalOf(Gzipped(std::string(257, '\0') + "ustar" + std::string(250, '\0'))),
            "a.mtx:1: the file is a tar archive; unpack it first");
  EXPECT_EQ(RefusalOf(Text("matrix array real general|") + std::string(9 << 20, '1')),
            "a.mtx:2: the line is longer than 8 MiB");
  EXPECT_EQ(Refusal([&] { read_matrix_market(Path("absent")); }),
            "absent: cannot read the file: No such file or directory");
  EXPECT_EQ(Refusal([&] { read_matrix_market(Path(".")); }),
            ".: cannot read the file: Is a directory");
}

TEST_F(ReadTest, ADamagedGzipStreamIsRefused) {
  const std::string whole = Gzipped(Text(kLoose));
  for (size_t size = 2; size < whole.size(); ++size) {
    EXPECT_THAT(RefusalOf(whole.substr(0, size)), HasSubstr("the gzip stream is truncated"));
  }
  // The first ten bytes hold the date and the like, which no checksum covers.
  for (size_t at = 10; at < whole.size(); ++at) {
    std::string damaged = whole;
    damaged[at] = static_cast<char>(~damaged[at]);
    EXPECT_THAT(RefusalOf(damaged), HasSubstr("the gzip stream is ")) << at;
  }
  EXPECT_THAT(RefusalOf(whole + "more"), HasSubstr("the gzip stream is corrupt"));
}

TEST_F(ReadTest, AClaimIsNotAllocated) {
  const auto allocator = std::make_shared<PeakAllocator>();
  const ContextGuard guard(Context({.allocator = allocator, .thread_pool = make_thread_pool(1)}));
  for (const std::string& text :
       {Text("matrix coordinate real symmetric|9 9 9223372036854775807|2 1 1|"),
        Text("matrix array real general|20000 20000|1|")}) {
    EXPECT_THAT(RefusalOf(text), StartsWith("a.mtx:3: the file ends after 1 of the "));
    EXPECT_THAT(RefusalOf(Gzipped(text + std::string(4'000'000, '\n'))),
                StartsWith("a.mtx:4000003: the file ends after 1 of the "));
  }
  EXPECT_LT(allocator->peak(), 5 << 20);
}

TEST_F(ReadTest, ALargeFileKeepsItsOrderAndItsLineNumbers) {
  constexpr int kCount = 150'000;
  std::vector<int32_t> indices(size_t{2} * kCount);
  std::vector<double> values;
  std::string body;
  for (int i = 0; i < kCount; ++i) {
    indices[i] = i % 977;
    indices[kCount + i] = i % 613;
    values.push_back(i + 0.5);
    body += Concat(i % 977 + 1, ' ', i % 613 + 1, ' ', i, ".5|");
  }
  const auto text = [&](int declared, std::string_view line_end) {
    return Text(Concat("matrix coordinate real general|977 613 ", declared, '|', body), line_end);
  };
  for (const auto& [threads, line_end] : {std::pair{1, "\n"}, {3, "\r\n"}, {4, "\r"}}) {
    const ContextGuard guard(Context({.thread_pool = make_thread_pool(threads)}));
    const Tensor matrix = read_matrix_market(Put(Gzipped(text(kCount, line_end))));
    EXPECT_EQ(sparse::indices(matrix).to_vector<int32_t>(), indices);
    EXPECT_EQ(sparse::values(matrix).to_vector<double>(), values);
    EXPECT_FALSE(matrix.is_coalesced());
    EXPECT_THAT(RefusalOf(text(70'000, line_end)), StartsWith("a.mtx:70003: found "));
    EXPECT_THAT(RefusalOf(text(kCount + 1, line_end) + "1 1 x"), StartsWith("a.mtx:150003: the v"));
  }
}

TEST_F(ReadTest, ACrlfThatStraddlesTwoBlocksIsOneLineEnd) {
  for (const char* shift : {"", " "}) {
    const std::string lines =
        Concat("matrix array real general|1 1", shift, std::string(400'000, '|'), 'x');
    EXPECT_THAT(RefusalOf(Text(lines, "\r\n")), StartsWith("a.mtx:400002: "));
  }
}

}  // namespace
}  // namespace phi::io
