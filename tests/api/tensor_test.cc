#include <sstream>

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

TEST(Tensor, DescribesItself) {
  const Tensor x = tensor<float>({1, 0, 3, 0, 5, 6}, {2, 3});
  EXPECT_EQ(Concat(x.shape(), x.strides(), x.numel(), ' ', x.dtype(), ' ', x.layout(), ' ',
                   x.format(), ' ', x.place()),
            "[2, 3][3, 1]6 float32 NCHW dense cpu");
  EXPECT_EQ(transpose(x, {1, 0}).to_vector<float>(), (std::vector<float>{1, 0, 0, 5, 3, 6}));
  EXPECT_EQ(sparse::to_sparse_csr(x).nnz(), 4);
  EXPECT_TRUE(Holds(tensor<bool>({true, false}), {2}, {1, 0}, BOOL));
}

TEST(Tensor, CopiesAreShallowAndClonesAreNot) {
  const Tensor x = Make({2}, {1, 2});
  Tensor alias = x.with_layout(DataLayout::NHWC);
  const Tensor clone = alias.clone();
  alias.data<float>()[0] = 9;
  EXPECT_TRUE(Holds(x, {2}, {9, 2}));
  EXPECT_TRUE(Holds(clone, {2}, {1, 2}));
  EXPECT_EQ(x.layout(), DataLayout::NCHW);
  EXPECT_EQ(clone.layout(), DataLayout::NHWC);
}

TEST(Tensor, RowPreservingOpsPassOnTheLoD) {
  const LoD lod({{0, 2, 3}, {0, 2, 3, 5}});
  const Tensor x = Make({5}, {-1, 2, 3, -4, 5}).with_lod(lod);
  EXPECT_TRUE(Holds(relu(x), {5}, {0, 2, 3, 0, 5}));
  for (const Tensor& y : {relu(x), 2 * x, cast(x, INT8), x.clone(), reshape(x, {5, 1})}) {
    EXPECT_EQ(ToString(y.lod()), ToString(lod));
  }
  EXPECT_TRUE(reshape(x, {1, 5}).lod().empty());
  EXPECT_REFUSED(Whole({4}).with_lod(lod), "the last level must end at the number of rows");
}

TEST(Tensor, PointwiseOpsPassOnTheLayout) {
  const Tensor plain = Whole({2});
  const Tensor x = plain.with_layout(DataLayout::NHWC);
  for (const Tensor& y : {relu(x), x + x, plain + x, equal(x, plain), x * 2}) {
    EXPECT_EQ(y.layout(), DataLayout::NHWC);
  }
  EXPECT_REFUSED(x + x.with_layout(DataLayout::NDHWC), "the layouts NHWC and NDHWC differ");
}

TEST(Tensor, PrintsItsMetadataAndElements) {
  std::ostringstream stream;
  stream << transpose(Make({2, 2}, {0.1, -2, kNan, kInf}), {1, 0});
  EXPECT_EQ(stream.str(), R"(Tensor(shape=[2, 2], dtype=float32,
       [[0.1, nan],
        [-2, inf]]))");
  EXPECT_EQ(
      ToString(sparse::to_sparse_csr(Make({1, 2}, {0, 65}, INT8).with_layout(DataLayout::NHWC))),
      R"(Tensor(shape=[1, 2], dtype=int8, format=csr, nnz=1, layout=NHWC,
       crows=[0, 1],
       cols=[1],
       values=[65]))");
  const std::vector<std::pair<Tensor, std::string>> endings = {
      {Tensor(), "Tensor(undefined)"},
      {Make({}, {1}, BOOL), " true)"},
      {Make({1}, {{1, -2}}, COMPLEX64), " [1-2j])"},
      {Whole({2, 0}), " [])"},
      {ones({1001}), " [1, 1, 1, ..., 1, 1, 1])"}};
  for (const auto& [x, ending] : endings) EXPECT_TRUE(ToString(x).ends_with(ending)) << x;
}

TEST(Operators, TakeANumberOnEitherSide) {
  Tensor x = Make({2}, {2, 8});
  EXPECT_TRUE(Holds((1 + x) * (x - 1) / -x, {2}, {-1.5, -7.875}));
  EXPECT_TRUE(Holds(16 / x + (10 - x) * 2, {2}, {24, 6}));
  (((x += 2) *= 3) -= 4) /= 2;
  EXPECT_TRUE(Holds(x, {2}, {4, 13}));
  (((x *= x) += x) /= Make({}, {2})) -= Make({1}, {1});
  EXPECT_TRUE(Holds(x, {2}, {15, 168}));
}

TEST(Operators, ANumberNeverWidensATensorOfItsKind) {
  EXPECT_TRUE(Holds(Make({2}, {3, 5}, INT32) * 0.5, {2}, {1.5, 2.5}));
  EXPECT_TRUE(Holds(Make({}, {200}, UINT8) + 100, {}, {44}, UINT8));
  EXPECT_TRUE(Holds(Make({}, {3}, FLOAT16) * 0.5, {}, {1.5}, FLOAT16));
  EXPECT_TRUE(Holds(Make({}, {1}, FLOAT64) * 0.1, {}, {0.1}, FLOAT64));
  EXPECT_TRUE(Holds(Make({}, {1}, BOOL) + 1, {}, {2}, INT64));
}

TEST(FromBlob, BorrowsMemoryUntilTheLastViewIsGone) {
  std::array<float, 4> memory = {1, 2, 3, 4};
  std::vector<void*> released;
  const Deleter release = [&](void* pointer) { released.push_back(pointer); };
  Tensor view = reshape(from_blob(&memory[3], {4}, {-1}, FLOAT32, CPUPlace(), release), {2, 2});
  view += Make({2}, {10, 20});
  EXPECT_EQ(memory, (std::array<float, 4>{21, 12, 23, 14}));
  EXPECT_TRUE(released.empty());
  view = {};
  EXPECT_EQ(released, std::vector<void*>{&memory[3]});
}

TEST(FromBlob, LeavesTheMemoryToTheCallerIfItRefuses) {
  std::array<float, 4> memory{};
  const auto borrow = [](Blob data, const Shape& shape, DataType dtype, Place place = CPUPlace()) {
    return from_blob(data, shape, dtype, place, [](void*) { ADD_FAILURE() << "it was released"; });
  };
  EXPECT_REFUSED(borrow(nullptr, {2}, FLOAT32), "from_blob: the pointer is null");
  EXPECT_REFUSED(borrow(reinterpret_cast<char*>(memory.data()) + 1, {2}, FLOAT32),
                 "a multiple of 4");
  EXPECT_REFUSED(borrow(memory.data(), {-2}, FLOAT32), "a size cannot be negative");
  EXPECT_REFUSED(borrow(memory.data(), {INT64_MAX}, FLOAT32), "overflows int64");
  EXPECT_REFUSED(borrow(memory.data(), {2}, UNDEFINED), "the dtype is undefined");
  EXPECT_REFUSED(borrow(memory.data(), {2}, FLOAT32, GPUPlace(99)), "from_blob: gpu:99 ");
  EXPECT_TRUE(Holds(relu(from_blob(nullptr, {0, 2}, FLOAT32)), {0, 2}, {}));
}

TEST(FromBlob, NeverWritesConstMemory) {
  static constexpr std::array<float, 2> kMemory = {1, 2};
  Tensor x = from_blob(kMemory.data(), {2}, FLOAT32);
  Tensor view = reshape(x, {1, 2});
  EXPECT_REFUSED(relu_(view), "relu: x is read-only");
  EXPECT_REFUSED(full_out(x, {2}, 0), "full: out is read-only");
  EXPECT_REFUSED(x.copy_(Whole({2})), "copy_: the target is read-only");
  EXPECT_EQ(x.data<const float>(), kMemory.data());
  x.data<float>()[0] = 5;
  EXPECT_TRUE(Holds(x, {2}, {5, 2}));
  EXPECT_TRUE(Holds(view, {1, 2}, {1, 2}));
}

TEST(Errors, NameTheOpWhatWasSeenAndTheRule) {
  const Tensor x = Whole({4, 3});
  EXPECT_REFUSED(matmul(x, Whole({5, 2})),
                 "matmul: x has shape [4, 3] and y has shape [5, 2]; the last size of x must equal "
                 "the first of y");
  EXPECT_REFUSED(Whole({0}) + Whole({3}),
                 "add: x has shape [0] and y has shape [3]; the sizes 0 and 3 do not broadcast");
  EXPECT_REFUSED(linear(x, x), "linear: matmul: x has shape [4, 3]");
  EXPECT_REFUSED(add(x, Tensor()), "add: y is undefined");
  EXPECT_REFUSED(where(x, x, x), "where: condition is float32; a condition must be bool");
  EXPECT_REFUSED(cast(x, UNDEFINED), "dtype must not be undefined");
  EXPECT_REFUSED(tensor<float>({1, 2}, {3}),
                 "tensor: the shape [3] has 3 elements, and 2 were given");
  EXPECT_REFUSED(full({2, -1}, 0), "full: a size cannot be negative, and the shape is [2, -1]");
  EXPECT_REFUSED(full({INT64_MAX, 2}, 0), "overflows int64");
  EXPECT_REFUSED(zeros({0, int64_t{1} << 62}), "too large for float32: its strides overflow int64");
  EXPECT_REFUSED(reshape(zeros({0}), {int64_t{1} << 62, 0}), "too large for float32");
  EXPECT_REFUSED(full({int64_t{1} << 58}, 0), "full: out of memory");
  EXPECT_REFUSED(x.to_vector<double>(), "holds float32, and was read as float64");
  EXPECT_REFUSED(x.nnz(), "the tensor is dense, and a sparse one is needed");
  EXPECT_REFUSED(Tensor().shape(), "the tensor is undefined");
}

TEST(Tensor, ASmallResultOwesNothingToOneThatWasDropped) {
  const Tensor x = Make({2}, {1, 2});
  const Tensor view = transpose(x + x, {0});
  // Each of these is dropped at once, and may lend its memory to the next result.
  const std::vector<std::function<Tensor()>> droppings = {
      [&] { return Whole({3, 4}, INT8).with_layout(DataLayout::NHWC); },
      [&] { return transpose(Whole({3, 4}), {1, 0}); },
      [&] { return View(Whole({4}), {2}, {1}, 2); },
      [&] { return (x + x).with_lod(LoD({{0, 2}})); },
      [&] { return sparse::cols(sparse::to_sparse_csr(Whole({2, 2}))); },
      [&] { return transpose(view, {0}); },
  };
  for (const auto& drop : droppings) {
    drop();
    const Tensor y = x * x;
    EXPECT_TRUE(Holds(y, {2}, {1, 4}));
    EXPECT_TRUE(y.is_contiguous() && y.lod().empty() && !y.is_read_only());
    EXPECT_EQ(y.layout(), DataLayout::NCHW);
    EXPECT_EQ(y.elements().storage()->bytes(), 2 * sizeof(float));
  }
  EXPECT_TRUE(Holds(view, {2}, {2, 4}));
}

TEST(Errors, ListTheKernelsThatExist) {
  const Tensor integers = Whole({2, 2}, INT32);
  const Tensor a = sparse::to_sparse_csr(integers);
  EXPECT_REFUSED(exp(integers),
                 "exp: there is no cpu kernel for int32; there are cpu kernels for float16, "
                 "bfloat16, float32 and float64");
  EXPECT_REFUSED(sparse::spmm_reduce(a, integers),
                 "there are cpu kernels for float16, bfloat16, float32 and float64");
  EXPECT_REFUSED(sparse::spmm_reduce(integers, a),
                 "x is dense and y is csr; there are kernels for (csr, dense) and (coo, dense)");
  EXPECT_REFUSED(zeros({1}, FLOAT32, GPUPlace(99)), "zeros: full: gpu:99 ");
  EXPECT_REFUSED(exp(a),
                 "exp: x is a sparse csr tensor, and this op takes dense ones; convert with "
                 "phi::sparse::to_dense");
  EXPECT_REFUSED(transpose(a, {1, 0}), "phi::sparse::to_dense");
}

}  // namespace
}  // namespace phi::test
