#include <sys/stat.h>

#include <numeric>
#include <thread>

#include "tests/io/numpy_fixture.h"

namespace phi::io {
namespace {

using namespace std::string_literals;
using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using NpyTest = NumpyFixture;

TEST_F(NpyTest, ReadsEachVersion) {
  for (const char version : {1, 2, 3}) {
    const std::string file = NpyWithHeader(
        "{'descr': '<i2', 'fortran_order': False, 'shape': (2,), }\n", "\1\2\xff\xff", version);
    EXPECT_TRUE(Holds(Load(file), {2}, {513, -1}, INT16));
  }
}

TEST_F(NpyTest, ReadsHeadersThatOtherWritersSpell) {
  for (const char* dict :
       {R"({"shape":(1,2),"fortran_order":False,"descr":"u1"})",
        "{ u'descr' : u'<u1' ,\n\t'fortran_order': False, 'shape': (1L, 2L,) }"}) {
    EXPECT_TRUE(Holds(Load(NpyWithHeader(dict, "\7\xff")), {1, 2}, {7, 255}, UINT8)) << dict;
  }
}

TEST_F(NpyTest, FortranOrderComesBackContiguous) {
  const Tensor x = Load(
      NpyWithHeader("{'descr': '|i1', 'fortran_order': True, 'shape': (2, 3)}", "\1\2\3\4\5\6"));
  EXPECT_TRUE(Holds(x, {2, 3}, {1, 3, 5, 2, 4, 6}, INT8));
  EXPECT_TRUE(x.is_contiguous());
}

TEST_F(NpyTest, SwapsBigEndianNumbersPartByPart) {
  EXPECT_TRUE(Holds(Load(Npy(">i2", "1,", "\1\2")), {1}, {258}, INT16));
  EXPECT_TRUE(Holds(Load(Npy(">f8", "", "\x3f\xf8\0\0\0\0\0\0"s)), {}, {1.5}, FLOAT64));
  EXPECT_TRUE(
      Holds(Load(Npy(">c8", "", "\x3f\x80\0\0\xc0\0\0\0"s)), {}, {Number(1, -2)}, COMPLEX64));
}

TEST_F(NpyTest, AnyByteButZeroIsTrue) {
  const Tensor x = Load(Npy("|b1", "3,", "\0\2\xff"s));
  EXPECT_EQ(std::string(reinterpret_cast<const char*>(x.data<bool>()), 3), "\0\1\1"s);
}

TEST_F(NpyTest, ReadsALargeArrayOfUnknownLengthFromGzipOrAPipe) {
  std::vector<int32_t> values(300'000);
  std::iota(values.begin(), values.end(), 0);
  const std::string file = Npy("<i4", "300000,", BytesOf(values));
  EXPECT_EQ(Load(Gzipped(file)).to_vector<int32_t>(), values);
  ASSERT_EQ(mkfifo(Path("pipe").c_str(), 0600), 0);
  const std::jthread writer([&] { Put(file, "pipe"); });
  EXPECT_EQ(load(Path("pipe")).to_vector<int32_t>(), values);
}

TEST_F(NpyTest, NamesWhatItRefuses) {
  const auto header = [](std::string_view dict) { return NpyWithHeader(dict, ""); };
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "the file is empty"},
      {"\x80\x04K\1.", "it looks like a pickle"},
      {"%%MatrixMarket", "use read_matrix_market"},
      {"1,\xff\n", R"(neither .npy nor .npz: it starts with '1,\xff\x0a')"},
      {NpyWithHeader("{}", "", 4), "the .npy version is 4.0"},
      {Npy("|O", "1,", "\x80\x04"), "an object array, and phi never loads pickles"},
      {header("{'descr': [('a', '<i4')], "), "the dtype is structured"},
      {Npy("<u2", "", "ab"), "the dtype is '<u2' (uint16), which phi lacks"},
      {Npy("<M8[ns]", "0,", ""), "'<M8[ns]' (datetime64)"},
      {Npy("<f4x", "0,", ""), "the dtype is '<f4x'"},
      {Npy("", "0,", ""), "the dtype is '' (unknown)"},
      {Npy("<f4", "-1,", ""), "'-1,), }' in place of a size"},
      {Npy("<f4", "9223372036854775808,", ""), "in place of a size"},
      {Npy("<f4", "4294967296, 4294967296", ""), "overflows int64"},
      {Npy("<f4", "4611686018427387904,", ""), "overflows int64"},
      {Npy("<f4", "1, 1, 1, 1, 1, 1, 1, 1, 1, 1", "abcd"), "at most 9 axes"},
      {header("{'descr': '<f4', 'shape': ()}"), "lacks 'fortran_order'"},
      {header("{'descr': '<f4', 'descr': '<f8'}"), "unknown or repeated key 'descr'"},
      {header("{'fortran_order': 1}"), "'1}' in place of True or False"},
      {header("{'descr"), "in place of a string"},
      {header("{} + 1"), "'+ 1' in place of its end"},
      {Npy("<i2", "2,", "abc"), "end after 3 of the 4 bytes that the shape [2] of '<i2' needs"},
      {Npy("<i2", "2,", "abcde"), "the data go on after the 4 bytes"},
  };
  for (const auto& [bytes, cause] : cases) {
    EXPECT_THAT(RefusalOf(bytes), testing::AllOf(StartsWith("a: "), HasSubstr(cause)));
  }
  EXPECT_EQ(Refusal([&] { load(Path("b")); }),
            "b: cannot read the file: No such file or directory");
}

TEST_F(NpyTest, RefusesAFileCutAnywhere) {
  const std::string file = Npy("<i2", "2,", "abcd");
  for (size_t size = 0; size < file.size(); ++size) {
    EXPECT_THAT(RefusalOf(file.substr(0, size)), StartsWith("a: ")) << size;
  }
}

TEST_F(NpyTest, AClaimIsNotAllocated) {
  const auto allocator = std::make_shared<PeakAllocator>();
  const ContextGuard guard(Context({.allocator = allocator}));
  const std::string file = Npy("<f8", "20000, 20000", std::string(100'000, 'x'));
  EXPECT_THAT(RefusalOf(file), HasSubstr("end after 100000 of the 3200000000 bytes"));
  EXPECT_THAT(RefusalOf(Gzipped(file)), HasSubstr("end after 100000 of the 3200000000 bytes"));
  EXPECT_EQ(RefusalOf("\x93NUMPY\2\0\xff\xff\xff\xff{"s), "a: the file ends inside its header");
  EXPECT_LT(allocator->peak(), 1 << 20);
}

TEST_F(NpyTest, WritesTheDocumentedBytes) {
  save(Path("a.npy"), tensor<int16_t>({1, -2, 3}));
  std::string dict = "{'descr': '<i2', 'fortran_order': False, 'shape': (3,), }";
  dict.resize(117, ' ');
  EXPECT_EQ(Get("a.npy"), "\x93NUMPY\1\0\x76\0"s + dict + "\n\1\0\xfe\xff\3\0"s);
}

TEST_F(NpyTest, EveryTensorComesBackWithItsBits) {
  for (const DataType dtype : kDataTypes) {
    if (dtype == BFLOAT16) continue;
    for (const Shape& shape : {Shape{}, Shape{2, 0}, Shape{2, 3, 4}}) {
      const Tensor x = Whole(shape, dtype);
      save(Path("a.npy"), x);
      EXPECT_TRUE(SameBits(load(Path("a.npy")), x)) << dtype << shape;
    }
  }
  const Tensor x = Noise({3, 5});
  for (const Order order : kOrders) {
    save(Path("a.npy"), Arranged(x, order));
    EXPECT_TRUE(SameBits(load(Path("a.npy")), x));
  }
}

TEST_F(NpyTest, ARefusalToSaveLeavesTheOldFile) {
  Put("old", "a.npy");
  const Tensor x = Whole({2});
  EXPECT_EQ(RefusalToSave(Tensor(), "a.npy"), "a.npy: cannot save: the tensor is undefined");
  EXPECT_THAT(RefusalToSave(Whole({2}, BFLOAT16), "a.npy"), HasSubstr("NumPy has no bfloat16"));
  EXPECT_THAT(RefusalToSave(x.with_layout(DataLayout::NHWC), "a.npy"),
              HasSubstr("no place for the layout NHWC"));
  EXPECT_THAT(RefusalToSave(x.with_lod(LoD(LoD::Levels{{0, 1, 2}})), "a.npy"),
              HasSubstr("no place for a LoD"));
  EXPECT_THAT(RefusalToSave(sparse::to_sparse_coo(x), "a.npy"),
              HasSubstr("the name ends in .npy, but a coo tensor is saved as .npz"));
  for (const char* name : {"a.npz", "a.NPZ", "a.mtx", "a.npy.gz", "a.zip"}) {
    EXPECT_THAT(RefusalToSave(x, name), HasSubstr("but a dense tensor is saved as .npy"));
  }
  EXPECT_EQ(Get("a.npy"), "old");
  EXPECT_THAT(Names(), ElementsAre("a.npy"));
}

TEST_F(NpyTest, TheNameIsUsedAsGivenAndTheOldFileIsNotWrittenInto) {
  std::filesystem::create_hard_link(Put("old", "weights.1"), Path("kept"));
  save(Path("weights.1"), tensor<float>({7}));
  EXPECT_TRUE(Holds(load(Path("weights.1")), {1}, {7}));
  EXPECT_EQ(Get("kept"), "old");
}

}  // namespace
}  // namespace phi::io
