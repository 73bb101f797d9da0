#include <limits>

#include "tests/io/numpy_fixture.h"

namespace phi::io {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

using NpzTest = NumpyFixture;

testing::AssertionResult IsTheMatrix(const Tensor& x) {
  return Holds(sparse::to_dense(x), {2, 3}, {1, 0, 2, 0, 3, 0});
}

TEST_F(NpzTest, ReadsEveryStyleOfArchive) {
  for (const uint64_t method : {0, 8}) {
    for (const uint64_t flags : {0, 8}) {
      for (const bool zip64 : {false, true}) {
        const Tensor x = Load(Zip(Matrix(), {method, flags, zip64}));
        EXPECT_EQ(x.format(), Format::CSR);
        EXPECT_TRUE(IsTheMatrix(x)) << method << flags << zip64;
      }
    }
  }
}

TEST_F(NpzTest, ReadsAFormatInUnicodeAndIndicesOfAnyWidth) {
  EXPECT_TRUE(
      IsTheMatrix(Load(Zip(Matrix({{"format", Npy("<U3", "", BytesOf<int32_t>({'c', 's', 'r'}))},
                                   {"shape", Npy("|u1", "2,", "\2\3")},
                                   {"indices", Npy("<i2", "3,", BytesOf<int16_t>({0, 2, 1}))}})))));
}

TEST_F(NpzTest, CsrIsSortedAndSummedButCooIsKept) {
  const Tensor csr = Load(Zip(Matrix({{"indptr", Ints({0, 3, 3})}, {"indices", Ints({2, 0, 2})}})));
  EXPECT_TRUE(Holds(sparse::cols(csr), {2}, {0, 2}, INT64));
  EXPECT_TRUE(Holds(sparse::values(csr), {2}, {2, 4}));
  const Tensor coo = Load(
      Zip(Matrix({{"format", Name("coo")}, {"row", Ints({1, 0, 1})}, {"col", Ints({2, 0, 2})}})));
  EXPECT_TRUE(Holds(sparse::indices(coo), {2, 3}, {1, 0, 1, 2, 0, 2}, INT64));
  EXPECT_TRUE(Holds(sparse::values(coo), {3}, {1, 2, 3}));
}

TEST_F(NpzTest, CscBecomesCooHoweverManyRowsItClaims) {
  constexpr int64_t kRows = int64_t{1} << 50;
  const Tensor x = Load(Zip(Matrix({{"format", Name("csc")}, {"shape", Ints({kRows, 2})}})));
  EXPECT_EQ(x.shape(), Shape({kRows, 2}));
  EXPECT_TRUE(Holds(sparse::indices(x), {2, 3}, {0, 2, 1, 0, 0, 1}, INT64));
}

TEST_F(NpzTest, BsrKeepsTheZerosOfItsBlocks) {
  const Tensor x = Load(Zip(Matrix({{"format", Name("bsr")},
                                    {"indptr", Ints({0, 3})},
                                    {"data", Floats({1, 0, 2, 0, 0, 3}, "3, 2, 1")}})));
  EXPECT_TRUE(IsTheMatrix(x));
  EXPECT_EQ(x.nnz(), 6);
  EXPECT_EQ(x.index_dtype(), INT32);
}

TEST_F(NpzTest, DiaLeavesItsPaddingOut) {
  using Limits = std::numeric_limits<int64_t>;
  const Tensor x =
      Load(Zip(Matrix({{"format", Name("dia")},
                       {"offsets", Ints({2, Limits::min(), 0, Limits::max(), -1})},
                       {"data", Floats({9, 9, 2, 9, 9, 9, 1, 3, 9, 9, 9, 9, 0, 9, 9}, "5, 3")}})));
  EXPECT_TRUE(IsTheMatrix(x));
  EXPECT_EQ(x.nnz(), 4);
}

TEST_F(NpzTest, NamesWhatIsWrongWithTheArrays) {
  const Arrays::value_type coo = {"format", Name("coo")};
  const Arrays::value_type csc = {"format", Name("csc")};
  const Arrays::value_type bsr = {"format", Name("bsr")};
  const std::vector<std::pair<Arrays, std::string>> cases = {
      {{{"format", Name("lil")}}, "the sparse format is 'lil'"},
      {{{"format", Ints({1})}}, "format.npy: it has dtype '<i8' and shape [1]; it must be one"},
      {{{"shape", Ints({})}}, "shape.npy: it has 0 sizes"},
      {{{"shape", Ints({2, -3})}}, "[2, -3] has a negative size"},
      {{{"shape", Ints({1, 2, 3})}}, "a csr matrix cannot have the shape [1, 2, 3]"},
      {{{"data", "text"}}, "data.npy: it is not .npy"},
      {{{"data", Npy("|O", "3,", "")}}, "data.npy: it holds an object array"},
      {{{"data", Floats({1, 2, 3}, "3, 1")}}, "data.npy: it has shape [3, 1]; it must have rank 1"},
      {{{"indices", Floats({0, 2, 1})}},
       "indices.npy: it has dtype float32; it must hold integers"},
      {{{"indices", Ints({0, 3, 1})}}, "cols[1] is 3; a column must be in [0, 3)"},
      {{{"indptr", Ints({0, 4, 3})}}, "offsets must not fall"},
      {{{"phi_layout", Name("HW")}}, "the layout 'HW' is unknown"},
      {{coo}, "row.npy: the archive has no such member"},
      {{coo, {"row", Ints({0, 0})}, {"col", Ints({0, 0, 0, 0})}}, "row has length 2 and col has 4"},
      {{coo, {"row", Ints({0, 0, -1})}, {"col", Ints({0, 0, 0})}}, "indices[0, 2] is -1"},
      {{csc}, "indptr has length 3; the shape needs 3 + 1"},
      {{csc, {"indptr", Ints({0, 1, 2, 3})}}, "indices as cols, cols[1] is 2"},
      {{csc, {"indptr", Ints({0, 1, 2, 9})}}, "crows counts 9 entries"},
      {{csc, {"indptr", Ints({0, 1, 2, 3})}, {"data", Floats({1})}}, "must be equally long"},
      {{bsr, {"data", Floats({}, "3, 0, 1")}},
       "blocks of shape [0, 1] do not tile the shape [2, 3]"},
      {{bsr, {"data", Floats({1, 2}, "1, 1, 2")}}, "blocks of shape [1, 2] do not tile"},
      {{{"format", Name("dia")}, {"offsets", Ints({0, 1})}, {"data", Floats({1}, "1, 1")}},
       "each offset must have a row of data"},
  };
  for (const auto& [changes, cause] : cases) {
    EXPECT_THAT(RefusalOf(Zip(Matrix(changes))),
                testing::AllOf(StartsWith("a: "), HasSubstr(cause)));
  }
}

TEST_F(NpzTest, NamesWhatIsWrongWithTheArchive) {
  EXPECT_THAT(RefusalOf(Zip({})), HasSubstr("the archive holds nothing, but no format.npy"));
  EXPECT_THAT(RefusalOf(Zip({{"w", ""}, {"b", ""}})), HasSubstr("holds 'b.npy' and 'w.npy'"));
  EXPECT_THAT(RefusalOf(Zip(Matrix(), {.method = 12})), HasSubstr("compressed with bzip2"));
  EXPECT_THAT(RefusalOf(Zip(Matrix(), {.flags = 1})), HasSubstr("it is encrypted"));
  std::string file = Zip(Matrix());
  EXPECT_THAT(RefusalOf(file.substr(0, 300)), HasSubstr("no end record; it may be truncated"));
  file[file.find(BytesOf<float>({1, 2, 3}))] ^= 1;
  EXPECT_EQ(RefusalOf(file), "a: data.npy: its CRC is wrong, so the file is damaged");
}

TEST_F(NpzTest, ADamagedByteIsRefusedOrHarmless) {
  for (const ZipStyle& style : {ZipStyle{}, ZipStyle{.method = 8, .zip64 = true}}) {
    const std::string whole = Zip(Matrix(), style);
    for (size_t at = 0; at < whole.size(); ++at) {
      std::string file = whole;
      file[at] = static_cast<char>(~file[at]);
      Tensor x;
      const std::string refusal = Refusal([&] { x = Load(file); });
      EXPECT_TRUE(x.defined() ? IsTheMatrix(x) : refusal.starts_with("a: ")) << at;
    }
  }
}

TEST_F(NpzTest, AClaimIsNotAllocated) {
  const auto allocator = std::make_shared<PeakAllocator>();
  const ContextGuard guard(Context({.allocator = allocator}));
  for (const uint64_t method : {0, 8}) {
    EXPECT_THAT(RefusalOf(Zip(Matrix({{"data", Floats({1}, "500000000,")}}), {.method = method})),
                HasSubstr("data.npy: the data end after 4 of the 2000000000 bytes"));
    EXPECT_THAT(RefusalOf(Zip(Matrix(), {.method = method, .zip64 = true, .overstated = 1U << 27})),
                HasSubstr("and the archive's directory says 134217"));
  }
  EXPECT_THAT(RefusalOf(Zip(Matrix({{"shape", Ints({500'000'000, 3})}}))),
              HasSubstr("crows must have length 500000001"));
  EXPECT_LT(allocator->peak(), 1 << 20);
}

TEST_F(NpzTest, EveryTensorComesBackAsItWas) {
  for (const DataType dtype : kDataTypes) {
    if (IsHalf(dtype)) continue;
    for (const Shape& shape : {Shape{5}, Shape{3, 4}, Shape{0, 2}, Shape{2, 3, 4}}) {
      const Tensor dense = Whole(shape, dtype).with_layout(DataLayout::NDHWC);
      std::vector<Tensor> forms = {sparse::to_sparse_coo(dense)};
      if (shape.size() == 2) forms.push_back(sparse::to_sparse_csr(dense));
      for (const Tensor& x : forms) {
        save(Path("a.npz"), x);
        const Tensor y = load(Path("a.npz"));
        EXPECT_EQ(y.format(), x.format());
        EXPECT_EQ(y.index_dtype(), x.index_dtype());
        EXPECT_EQ(y.layout(), DataLayout::NDHWC);
        EXPECT_TRUE(SameBits(sparse::to_dense(y), dense)) << dtype << shape;
      }
    }
  }
}

TEST_F(NpzTest, RefusesToSaveWhatScipyLacks) {
  const Tensor cube = Whole({2, 3, 4});
  EXPECT_THAT(RefusalToSave(sparse::to_sparse_csr(cube), "a.npz"), HasSubstr("no batched CSR"));
  EXPECT_THAT(RefusalToSave(sparse::to_sparse_coo(cube, 2), "a.npz"), HasSubstr("no hybrid COO"));
  for (const DataType dtype : {FLOAT16, BFLOAT16}) {
    EXPECT_THAT(RefusalToSave(sparse::to_sparse_coo(Whole({2}, dtype)), "a.npz"),
                HasSubstr(Concat("SciPy has no sparse ", dtype)));
  }
  EXPECT_THAT(Names(), IsEmpty());
}

}  // namespace
}  // namespace phi::io
