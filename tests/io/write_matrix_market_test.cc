#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "phi/phi.h"
#include "tests/io/folder_fixture.h"

namespace phi::io {
namespace {

class WriteTest : public FolderFixture {
 protected:
  /// The file's text after "%%MatrixMarket matrix ".
  std::string Written(const Tensor& matrix) const {
    constexpr std::string_view kStart = "%%MatrixMarket matrix ";
    write_matrix_market(Path(), matrix);
    EXPECT_TRUE(Get().starts_with(kStart));
    return Get().substr(kStart.size());
  }

  void ExpectSameBitsBack(const Tensor& matrix) const {
    write_matrix_market(Path(), matrix);
    const Tensor back = read_matrix_market(Path(), matrix.dtype());
    ASSERT_EQ(back.shape(), matrix.shape());
    EXPECT_EQ(std::memcmp(back.elements().bytes(), matrix.elements().bytes(),
                          matrix.numel() * SizeOf(matrix.dtype())),
              0)
        << matrix.dtype();
  }
};

TEST_F(WriteTest, DenseMatricesGoDownTheirColumnsWhateverTheStrides) {
  const Tensor x = tensor<int8_t>({1, 2, 3, 4, 5, -6}, {2, 3});
  EXPECT_EQ(Written(x), "array integer general\n2 3\n1\n4\n2\n5\n3\n-6\n");
  EXPECT_EQ(Written(transpose(x, {1, 0})), "array integer general\n3 2\n1\n2\n3\n4\n5\n-6\n");
  EXPECT_EQ(Written(from_blob(x.data<int8_t>() + 2, {2, 2}, {0, -2}, DataType::INT8)),
            "array integer general\n2 2\n3\n3\n1\n1\n");
  EXPECT_EQ(Written(zeros({0, 3})), "array real general\n0 3\n");
}

TEST_F(WriteTest, SparseMatricesListTheirStoredEntries) {
  const Tensor coo = sparse::sparse_coo_tensor(tensor<float>({0.5, 0, 2}),
                                               tensor<int64_t>({2, 0, 2, 1, 0, 1}, {2, 3}), {4, 2});
  EXPECT_EQ(Written(coo), "coordinate real general\n4 2 3\n3 2 0.5\n1 1 0\n3 2 2\n");
  EXPECT_EQ(Written(sparse::to_sparse_csr(coo)),
            "coordinate real general\n4 2 2\n1 1 0\n3 2 2.5\n");
  EXPECT_EQ(Written(sparse::to_sparse_coo(tensor<bool>({false, false, true, false}, {2, 2}), 1)),
            "coordinate integer general\n2 2 2\n2 1 1\n2 2 0\n");
  EXPECT_EQ(Written(sparse::to_sparse_csr(zeros({2, 2}))), "coordinate real general\n2 2 0\n");
}

TEST_F(WriteTest, NumbersAreAsShortAsTheirDtypeAllows) {
  const Tensor x = tensor<double>({0.1, 1.0 / 3, -HUGE_VAL, NAN}, {4, 1});
  const std::string head = "array real general\n4 1\n0.1\n";
  EXPECT_EQ(Written(x), head + "0.3333333333333333\n-inf\nnan\n");
  EXPECT_EQ(Written(cast(x, DataType::FLOAT32)), head + "0.33333334\n-inf\nnan\n");
  EXPECT_EQ(Written(cast(x, DataType::FLOAT16)), head + "0.3333\n-inf\nnan\n");
  EXPECT_EQ(Written(cast(x, DataType::BFLOAT16)), head + "0.334\n-inf\nnan\n");
  EXPECT_EQ(Written(tensor<complex64>({{0.1F, -2}}, {1, 1})),
            "array complex general\n1 1\n0.1 -2\n");
}

template <typename T>
Tensor Extremes() {
  using Limits = std::numeric_limits<T>;
  return tensor<T>({Limits::lowest(), Limits::max(), Limits::denorm_min(), Limits::min(),
                    Limits::epsilon(), static_cast<T>(-0.0)},
                   {2, 3});
}

template <Half T>
Tensor AllButNan() {
  std::vector<T> values;
  for (int bits = 0; bits <= 0xFFFF; ++bits) {
    const auto value = std::bit_cast<T>(static_cast<uint16_t>(bits));
    if (!std::isnan(static_cast<float>(value))) values.push_back(value);
  }
  return tensor<T>(values, {std::ssize(values), 1});
}

TEST_F(WriteTest, EveryDtypeComesBackExactly) {
  constexpr double kLongest = -std::numeric_limits<double>::min();
  for (const Tensor& matrix :
       {Extremes<bool>(), Extremes<uint8_t>(), Extremes<int8_t>(), Extremes<int16_t>(),
        Extremes<int32_t>(), Extremes<int64_t>(), AllButNan<float16>(), AllButNan<bfloat16>(),
        Extremes<float>(), Extremes<double>(), tensor<complex64>({{1e-45F, -0.0F}}, {1, 1}),
        tensor<complex128>({{kLongest, kLongest}}, {1, 1})}) {
    ExpectSameBitsBack(matrix);
  }
}

TEST_F(WriteTest, ALargeMatrixIsCompressedSoThatZlibReadsIt) {
  constexpr int kRows = 1100;
  constexpr int kCols = 1000;
  std::vector<int32_t> values(size_t{kRows} * kCols);
  std::string lines;
  int count = 0;
  for (int i = 0; i < kRows * kCols; ++i) {
    if (i / kCols % 50 == 0) continue;
    values[i] = i % 7 + 1;
    lines += Concat(i / kCols + 1, ' ', i % kCols + 1, ' ', values[i], '\n');
    ++count;
  }
  const std::string expected =
      Concat("%%MatrixMarket matrix coordinate integer general\n1100 1000 ", count, '\n', lines);
  write_matrix_market(Path("a.mtx.gz"), sparse::to_sparse_csr(tensor(values, {kRows, kCols})));

  gzFile file = gzopen(Path("a.mtx.gz").c_str(), "rb");
  std::string text(expected.size() + 1, '\0');
  text.resize(gzfread(text.data(), 1, text.size(), file));
  EXPECT_EQ(gzdirect(file), 0);
  EXPECT_EQ(gzclose(file), Z_OK);
  EXPECT_TRUE(text == expected);
  EXPECT_EQ(
      sparse::to_dense(read_matrix_market(Path("a.mtx.gz"), DataType::INT32)).to_vector<int32_t>(),
      values);
}

TEST_F(WriteTest, WhatIsNotAMatrixLeavesTheFileAlone) {
  Put("old");
  EXPECT_EQ(Refusal([&] { write_matrix_market(Path(), zeros({3})); }),
            "write_matrix_market: matrix has shape [3]; it must have 2 axes");
  EXPECT_EQ(Refusal([&] { write_matrix_market(Path(), Tensor()); }),
            "write_matrix_market: matrix is undefined");
  EXPECT_EQ(Get(), "old");
}

}  // namespace
}  // namespace phi::io
