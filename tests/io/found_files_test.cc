// Files that other programs wrote, against what SciPy reads from them.

#include <cmath>
#include <complex>
#include <map>
#include <nlohmann/json.hpp>

#include "phi/phi.h"
#include "tests/io/folder_fixture.h"

namespace phi::io {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

template <typename T>
struct Summary {
  int64_t stored = 0;
  int64_t nonzero = 0;
  T sum = 0;
  T checksum = 0;

  void Add(int64_t row, int64_t col, T value) {
    ++stored;
    nonzero += value != T{0} ? 1 : 0;
    sum += value;
    checksum += value * static_cast<T>((row + 1) * (col + 2));
  }
};

/// Sums duplicates first. `T` is the matrix's dtype.
template <typename Sum, typename T>
Summary<Sum> Summarize(const Tensor& matrix) {
  Summary<Sum> summary;
  if (matrix.is_sparse()) {
    const auto indices = sparse::indices(matrix).to_vector<int32_t>();
    const auto values = sparse::values(matrix).to_vector<T>();
    std::map<std::pair<int32_t, int32_t>, Sum> entries;
    for (size_t i = 0; i < values.size(); ++i) {
      entries[{indices[i], indices[values.size() + i]}] += values[i];
    }
    for (const auto& [at, value] : entries) summary.Add(at.first, at.second, value);
  } else {
    const auto values = matrix.to_vector<T>();
    const int64_t cols = matrix.shape()[1];
    for (int64_t i = 0; i < matrix.numel(); ++i) summary.Add(i / cols, i % cols, values[i]);
  }
  return summary;
}

void ExpectNumber(double actual, const json& expected) {
  if (expected.is_string()) {
    EXPECT_THAT(actual, testing::NanSensitiveDoubleEq(std::stod(expected.get<std::string>())));
  } else {
    const auto value = expected.get<double>();
    EXPECT_NEAR(actual, value, 1e-12 * std::max(1.0, std::abs(value)));
  }
}

template <typename T>
void ExpectSummary(const Summary<T>& summary, const json& expected) {
  EXPECT_EQ(summary.stored, expected["nnz"].get<int64_t>());
  EXPECT_EQ(summary.nonzero, expected["nnz_nonzero"].get<int64_t>());
  for (const auto& [key, total] : {std::pair{"sum", summary.sum}, {"checksum", summary.checksum}}) {
    if constexpr (Complex<T>) {
      ExpectNumber(total.real(), expected[key][0]);
      ExpectNumber(total.imag(), expected[key][1]);
    } else {
      ExpectNumber(static_cast<double>(total), expected[key]);
    }
  }
}

class FoundFilesTest : public FolderFixture {
 protected:
  void SetUp() override {
    FolderFixture::SetUp();
    const char* data = std::getenv("PHI_DATA_DIR");
    if (data == nullptr || *data == '\0') GTEST_SKIP() << "PHI_DATA_DIR is not set";
    formats_ = std::filesystem::path(data) / "data" / "mtx_formats";
  }

  json Expected() const { return json::parse(std::ifstream(formats_ / "expected.json"))["files"]; }

  Tensor Read(std::string_view name, DataType dtype = DataType::UNDEFINED) const {
    return read_matrix_market(formats_ / name, dtype);
  }

 private:
  std::filesystem::path formats_;
};

TEST_F(FoundFilesTest, ThoseThatSciPyReadsGiveTheirValues) {
  const json files = Expected();
  int checked = 0;
  for (const auto& [name, record] : files.items()) {
    if (record["scipy"] != "ok") continue;
    SCOPED_TRACE(name);
    json expected = record;
    if (record.value("scipy_is_wrong", false)) expected.update(record["correct"]);

    const Tensor matrix = Read(name);
    EXPECT_EQ(matrix.shape(), Shape(expected["shape"].get<std::vector<int64_t>>()));
    EXPECT_EQ(ToString(matrix.dtype()), expected["dtype"].get<std::string>());
    EXPECT_EQ(!matrix.is_sparse(), expected["dense"].get<bool>());
    if (matrix.dtype() == DataType::INT64) {
      ExpectSummary(Summarize<__int128, int64_t>(matrix), expected);
    } else if (matrix.dtype() == DataType::FLOAT64) {
      ExpectSummary(Summarize<double, double>(matrix), expected);
    } else {
      ExpectSummary(Summarize<complex128, complex128>(matrix), expected);
    }
    ++checked;
  }
  EXPECT_EQ(checked, 32);
}

TEST_F(FoundFilesTest, ThoseWithAClearMeaningAreReadThoughSciPyRejectsThem) {
  EXPECT_THAT(sparse::to_dense(Read("fmm_windows_newlines.mtx")).to_vector<double>(),
              ElementsAre(1, 0, 0, 0, 1, 0, 0, 0, 1));
  for (const Tensor& column :
       {Read("fmm_vector_array.mtx"), sparse::to_dense(Read("fmm_vector_coordinate.mtx"))}) {
    EXPECT_EQ(column.shape(), (Shape{4, 1}));
    EXPECT_THAT(column.to_vector<double>(), ElementsAre(101, 202, 0, 404));
  }
  const Tensor west = Read("lagraph_west0067_jumbled.mtx");
  EXPECT_EQ(west.nnz(), 294);
  EXPECT_EQ(sparse::to_dense(west).to_vector<double>()[46 * 67 + 44], -0.8242248);
}

TEST_F(FoundFilesTest, TheRestNameTheirLineAndCause) {
  EXPECT_THAT(Refusal([&] { Read("lagraph_full_noheader.mtx"); }),
              HasSubstr(".mtx:1: the banner is missing"));
  EXPECT_THAT(Refusal([&] { Read("lagraph_matrix_uint64.mtx"); }),
              HasSubstr(".mtx:8: the value '18446744073709551615' does not fit in int64"));
  EXPECT_THAT(Refusal([&] { Read("lagraph_matrix_fp64.mtx"); }),
              HasSubstr(".mtx:7: the value '-inf' is not an integer; a floating dtype would"));

  const auto values = [&](std::string_view name) {
    return sparse::values(Read(name, DataType::FLOAT64)).to_vector<double>();
  };
  EXPECT_EQ(values("lagraph_matrix_uint64.mtx")[1], 0x1p64);
  EXPECT_EQ(values("lagraph_matrix_fp64.mtx")[0], -HUGE_VAL);
}

}  // namespace
}  // namespace phi::io
