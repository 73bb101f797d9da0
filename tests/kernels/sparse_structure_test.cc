// Constructors, accessors and conversions.

#include <map>
#include <random>

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

Tensor List(const Numbers& values, DataType dtype = FLOAT32) {
  return Make({std::ssize(values)}, values, dtype);
}

// Runs each test with int32 and with int64 indices.
class Sparse : public testing::TestWithParam<DataType> {
 protected:
  // `indices` lists the first axis of all entries, then the second, and so on.
  static Tensor Coo(const Shape& shape, const Numbers& indices, const Tensor& values) {
    const int64_t nnz = values.shape()[0];
    const Tensor lines = Make({std::ssize(indices) / nnz, nnz}, indices, GetParam());
    return sparse::sparse_coo_tensor(values, lines, shape);
  }

  static Tensor Csr(const Shape& shape, const Numbers& crows, const Numbers& cols,
                    const Numbers& values) {
    return sparse::sparse_csr_tensor(List(crows, GetParam()), List(cols, GetParam()), List(values),
                                     shape);
  }

  static void ExpectCsr(const Tensor& a, const Numbers& crows, const Numbers& cols,
                        const Numbers& values) {
    EXPECT_TRUE(SameBits(sparse::crows(a), List(crows, GetParam())));
    EXPECT_TRUE(SameBits(sparse::cols(a), List(cols, GetParam())));
    EXPECT_TRUE(SameBits(sparse::values(a), List(values)));
  }
};

INSTANTIATE_TEST_SUITE_P(, Sparse, testing::Values(INT32, INT64),
                         testing::PrintToStringParamName());

TEST_P(Sparse, DuplicatesMeanTheirSum) {
  const Tensor a = Coo({2, 3}, {0, 1, 0, 1, 1, 2, 1, 2}, List({2, -4, 5, 1}));
  EXPECT_TRUE(Holds(sparse::to_dense(a), {2, 3}, {0, 7, 0, 0, 0, -3}));
  EXPECT_TRUE(Holds(sparse::values(sparse::relu(a)), {2}, {7, 0}));
  EXPECT_TRUE(Holds(sparse::values(sparse::abs(a)), {2}, {7, 3}));
  EXPECT_TRUE(SameBits(sparse::values(sparse::tanh(a)), tanh(List({7, -3}))));
  EXPECT_FALSE(a.is_coalesced());
  EXPECT_TRUE(Holds(sparse::values(a), {4}, {2, -4, 5, 1}));
}

TEST_P(Sparse, DuplicatesAreSummedInTheirOwnDtype) {
  const Tensor a = Coo({1, 1}, Numbers(512, 0), List(Numbers(256, 1), BOOL));
  EXPECT_TRUE(Holds(sparse::values(sparse::coalesce(a)), {1}, {1}, BOOL));
  EXPECT_TRUE(Holds(sparse::mv(a, List({3})), {1}, {3}));
  Tensor integers = Coo({1}, {0}, List({0}, INT32));
  integers.copy_(Coo({1}, {0, 0}, List({0.5, 0.5})));
  EXPECT_TRUE(Holds(sparse::to_dense(integers), {1}, {1}, INT32));
  const Tensor halves = Coo({1}, Numbers(3000, 0), List(Numbers(3000, 1), FLOAT16));
  EXPECT_TRUE(Holds(sparse::to_dense(halves), {1}, {3000}, FLOAT16));
}

TEST_P(Sparse, CsrIsSortedAndKeepsStoredZeros) {
  ExpectCsr(sparse::to_sparse_csr(Coo({3, 4}, {2, 0, 2, 0, 3, 2, 0, 1}, List({7, 1, 9, 4}))),
            {0, 2, 2, 4}, {1, 2, 0, 3}, {4, 1, 9, 7});
  ExpectCsr(Csr({2, 4}, {0, 3, 4}, {3, 1, 3, 0}, {2, 0, -2, 5}), {0, 2, 3}, {1, 3, 0}, {0, 0, 5});
  ExpectCsr(Csr({2, 1, 4}, {0, 2, 0, 2}, {1, 1, 2, 0}, {1, 2, 3, 4}), {0, 1, 0, 2}, {1, 0, 2},
            {3, 4, 3});
}

TEST_P(Sparse, CoalescesAsAMapWould) {
  constexpr int64_t kHuge = INT32_MAX;  // Three such axes do not fit one 64-bit key.
  std::mt19937 random(1);
  for (const int64_t size : {int64_t{5}, int64_t{3000}, kHuge}) {
    for (const int64_t nnz : {1, 128, 129, 10000}) {
      std::map<std::array<int64_t, 3>, double> sums;
      Numbers indices(3 * nnz);
      Numbers values(nnz);
      for (int64_t i = 0; i < nnz; ++i) {
        std::array<int64_t, 3> place{};
        for (int axis = 0; axis < 3; ++axis) {
          place[axis] = static_cast<int64_t>(random() % 40) * (size - 1) / 39;
          indices[axis * nnz + i] = static_cast<double>(place[axis]);
        }
        values[i] = static_cast<double>(i % 7);
        sums[place] += values[i].real();
      }
      const Tensor a = sparse::coalesce(Coo({size, size, size}, indices, List(values)));
      indices.clear();
      values.clear();
      for (int axis = 0; axis < 3; ++axis) {
        for (const auto& entry : sums) indices.emplace_back(entry.first[axis]);
      }
      for (const auto& entry : sums) values.emplace_back(entry.second);
      EXPECT_TRUE(Holds(sparse::indices(a), {3, std::ssize(sums)}, indices, GetParam()));
      EXPECT_TRUE(Holds(sparse::values(a), {std::ssize(sums)}, values));
    }
  }
}

TEST_P(Sparse, BadIndicesAreNamedWithTheirRange) {
  EXPECT_REFUSED(Csr({2, 4}, {0, 1, 2}, {1, 4}, {1, 2}),
                 "sparse.sparse_csr_tensor: cols[1] is 4; a column must be in [0, 4)");
  EXPECT_REFUSED(Coo({5}, {2, -1}, List({1, 2})),
                 "indices[0, 1] is -1; an index on axis 0 must be in [0, 5)");
  EXPECT_REFUSED(Coo({}, {-2, -1}, List({1, 2})), "indices[0, 0] is -2");
  const auto with_crows = [](const Numbers& crows) { return Csr({3, 3}, crows, {0, 1}, {1, 2}); };
  EXPECT_REFUSED(with_crows({0, 2, 1, 2}), "crows[2] is 1, after 2; offsets must not fall");
  EXPECT_REFUSED(with_crows({1, 1, 2, 2}),
                 "crows[0] is 1; the offsets of a matrix must start at 0");
  EXPECT_REFUSED(with_crows({0, 1, 2, 3}), "crows counts 3 entries and cols has 2");
  EXPECT_REFUSED(with_crows({0, 1, 2}), "for the shape [3, 3], crows must have length 4");
  EXPECT_REFUSED(Csr({2, 1, 3}, {0, 1, 1, 2}, {0, 1}, {1, 2}), "crows[2] is 1; the offsets");
}

TEST_P(Sparse, PartsThatDoNotFitAreRefused) {
  EXPECT_REFUSED(Coo({2, 2}, {0, 1}, List({1, 2})), "must have an axis for each row of indices");
  EXPECT_REFUSED(Coo({-2}, {0}, List({1})), "a size cannot be negative");
  EXPECT_REFUSED(Csr({2}, {0, 0, 0}, {}, {}), "must have rank 2 or 3");
  EXPECT_REFUSED(Csr({1, 2}, {0, 1}, {0}, {1, 2}), "cols and values must be equally long");
  EXPECT_REFUSED(sparse::sparse_coo_tensor(List({1}), Make({1, 1}, {0}), {2}),
                 "indices must be int32 or int64, and is float32");
  EXPECT_REFUSED(sparse::with_values(Coo({2}, {0}, List({1})), List({1, 2})),
                 "values must have a row for each stored entry");
  EXPECT_REFUSED(sparse::to_sparse_coo(Whole({2, 2}), 3), "sparse_dim is 3");
  EXPECT_REFUSED(sparse::to_sparse_csr(Coo({2, 2}, {0}, Whole({1, 2}))),
                 "every axis of x must be sparse");
}

TEST_P(Sparse, IndicesAreCopiedAndValuesAreShared) {
  Tensor indices = Arranged(Make({2, 2}, {0, 1, 2, 0}, GetParam()), Order::kColumnMajor);
  Tensor values = List({5, 6});
  const Tensor a = sparse::sparse_coo_tensor(values, indices);
  indices += 100;
  values += 1;
  Tensor stored = sparse::values(a);
  stored *= 2;
  EXPECT_TRUE(Holds(sparse::to_dense(a), {2, 3}, {0, 0, 12, 14, 0, 0}));
  Tensor own = sparse::indices(a);
  EXPECT_REFUSED(own += 100, "add: x is read-only");
}

TEST_P(Sparse, ABatchMayHoldAnEmptyMatrix) {
  const Numbers dense = {0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 4, 0};
  const Numbers crows = {0, 1, 1, 0, 0, 0, 0, 2, 3};
  const Tensor a = Csr({3, 2, 3}, crows, {1, 0, 2, 1}, {3, 1, 2, 4});
  EXPECT_TRUE(Holds(sparse::to_dense(a), {3, 2, 3}, dense));
  EXPECT_TRUE(
      Holds(sparse::crows(sparse::to_sparse_csr(Make({3, 2, 3}, dense))), {9}, crows, INT64));
  ExpectCsr(sparse::to_sparse_csr(sparse::to_sparse_coo(a)), crows, {1, 0, 2, 1}, {3, 1, 2, 4});
  EXPECT_TRUE(Holds(sparse::mv(a, List({1, 2, 3})), {3, 2}, {6, 0, 0, 0, 7, 8}));
}

TEST_P(Sparse, AHybridTensorKeepsItsLayout) {
  const Tensor a = Coo({1, 2, 3, 2}, {0, 1, 2}, Make({1, 2}, {5, 6})).with_layout(DataLayout::NHWC);
  const Tensor dense = sparse::to_dense(sparse::relu(a));
  EXPECT_TRUE(Holds(dense, {1, 2, 3, 2}, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 6}));
  EXPECT_EQ(dense.layout(), DataLayout::NHWC);
  const Tensor again = sparse::to_sparse_coo(dense, 3);
  EXPECT_EQ(again.layout(), DataLayout::NHWC);
  EXPECT_TRUE(Holds(sparse::indices(again), {3, 1}, {0, 1, 2}, INT64));
  const Tensor twice = Coo({2, 2}, {1, 0, 1}, Make({3, 2}, {1, 2, 3, 4, 5, 6}));
  EXPECT_TRUE(Holds(sparse::to_dense(twice), {2, 2}, {3, 4, 6, 8}));
}

TEST(SparseConversion, RoundTripsEveryDtypeAndShape) {
  for (const DataType dtype : kDataTypes) {
    for (const Shape& shape :
         std::vector<Shape>{{7, 9}, {3, 4, 5}, {0, 3}, {3, 0}, {0, 2, 2}, {2, 0, 2}}) {
      const Tensor x = Arranged(Whole(shape, dtype), Order::kColumnMajor);
      const Tensor csr = sparse::to_sparse_csr(x);
      const Tensor coo = sparse::to_sparse_coo(x);
      EXPECT_EQ(csr.nnz(), x.numel() - std::ranges::count(NumbersOf(x), Number(0)));
      for (const Tensor& a : {csr, coo, sparse::to_sparse_coo(x, 1), sparse::to_sparse_coo(csr),
                              sparse::to_sparse_coo(coo), sparse::to_sparse_csr(csr),
                              sparse::to_sparse_csr(coo), sparse::coalesce(csr)}) {
        EXPECT_TRUE(SameBits(sparse::to_dense(a), x)) << a;
      }
    }
  }
}

TEST(SparseConversion, StoresNanAndDropsBothZeros) {
  EXPECT_TRUE(Holds(sparse::values(sparse::to_sparse_coo(List({0, -0.0, kNan}))), {1}, {kNan}));
}

TEST(SparseConversion, GivesTheSameBitsOnAnyNumberOfThreads) {
  const Tensor x = Whole({2, 190, 211});
  const auto round_trip = [&] {
    return sparse::to_dense(sparse::to_sparse_coo(sparse::to_sparse_csr(x)));
  };
  EXPECT_TRUE(SameBits(round_trip(), x));
  EXPECT_TRUE(IgnoresThreadCount(round_trip));
}

}  // namespace
}  // namespace phi::test
