// concat, split, gather and embedding at sizes that take several blocks and threads.

#include <numeric>

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

// `count` ids under `rows`, of which half are 3.
Tensor SkewedIds(int64_t count, int64_t rows) {
  Numbers ids;
  for (int64_t i = 0; i < count; ++i) ids.emplace_back(i % 2 == 0 ? 3 : i * i % rows);
  return Make({count}, ids, INT32);
}

TEST(Concat, UndoesSplitWhetherRowsAreShortOrLong) {
  const std::vector<std::pair<int64_t, IntArray>> cases = {
      {9001, {1, 2, 0, 4, 8, 3}}, {3, {5, 20001, 7, 9000}}, {1, IntArray(700, 61)}};
  for (const auto& [rows, sections] : cases) {
    const int64_t columns = std::reduce(sections.begin(), sections.end());
    const Tensor whole = Noise({rows, columns});
    std::vector<Tensor> parts = split(whole, sections, 1);
    int64_t offset = 0;
    for (size_t i = 0; i < parts.size(); offset += sections[i++]) {
      EXPECT_TRUE(SameBits(parts[i], View(whole, {rows, sections[i]}, {columns, 1}, offset)));
    }
    parts[1] = Arranged(parts[1], Order::kReversed);
    EXPECT_TRUE(SameBits(concat(parts, 1), whole));
    EXPECT_TRUE(IgnoresThreadCount([&] { return concat(parts, 1); }));
  }
}

TEST(Concat, JoinsLods) {
  const Tensor a = Whole({3}).with_lod(LoD({{0, 2}, {0, 1, 3}}));
  const Tensor b = Whole({2}).with_lod(LoD({{0, 1, 2}, {0, 0, 2}}));
  EXPECT_EQ(ToString(concat({a, b}).lod()), "[[0, 2, 3, 4], [0, 1, 3, 3, 5]]");
  EXPECT_TRUE(concat({a, Whole({2})}).lod().empty());
}

TEST(Gather, CopiesAndSumsBackAlongAMiddleAxis) {
  constexpr int64_t kRows = 50;
  for (const auto& [count, width] : {std::pair<int64_t, int64_t>{9000, 1}, {900, 8}, {90, 300}}) {
    const Tensor x = Whole({3, kRows, width});
    const Tensor index = SkewedIds(count, kRows);
    const Numbers xs = NumbersOf(x);
    Numbers picked;
    Numbers sums(xs.size());
    for (int64_t matrix = 0; matrix < 3; ++matrix) {
      for (const int32_t row : index.to_vector<int32_t>()) {
        for (int64_t j = 0, at = (matrix * kRows + row) * width; j < width; ++j, ++at) {
          picked.push_back(xs[at]);
          sums[at] += xs[at];
        }
      }
    }
    const Tensor out = gather(x, index, 1);
    EXPECT_TRUE(Holds(out, {3, count, width}, picked));
    EXPECT_TRUE(Holds(gather_grad(x, index, out, 1), x.shape(), sums));
  }
}

TEST(EmbeddingGrad, GivesTheSameBitsInBothFormatsOnAnyNumberOfThreads) {
  const Tensor ids = SkewedIds(3000, 500);
  for (const DataType dtype : {BFLOAT16, FLOAT32}) {
    const Tensor weight = Whole({500, 40}, dtype);
    const Tensor out_grad = Noise({3000, 40}, dtype);
    const auto dense = [&] { return embedding_grad(ids, weight, out_grad, 1, false); };
    const auto coo = [&] {
      return sparse::to_dense(embedding_grad(ids, weight, out_grad, 1, true));
    };
    EXPECT_TRUE(SameBits(dense(), coo()));
    EXPECT_TRUE(IgnoresThreadCount(dense));
    EXPECT_TRUE(IgnoresThreadCount(coo));
  }
}

TEST(EmbeddingGrad, StoresTheRowsThatWereUsed) {
  const Tensor ids = Make({2, 2}, {4, 1, 2, 4}, INT32);
  const Tensor out_grad = Make({2, 2, 2}, {1, 2, 3, 4, 5, 6, -1, 8});
  const Tensor vast = expand(Whole({2}), {int64_t{1} << 40, 2});
  const Tensor grad = embedding_grad(ids, vast, out_grad, 2, true);
  EXPECT_TRUE(grad.is_coalesced());
  EXPECT_EQ(grad.shape(), vast.shape());
  EXPECT_TRUE(Holds(sparse::indices(grad), {1, 2}, {1, 4}, INT64));
  EXPECT_TRUE(Holds(sparse::values(grad), {2, 2}, {3, 4, 0, 10}));
  EXPECT_EQ(embedding_grad(Make({1}, {2}, INT32), vast, Whole({1, 2}), 2, true).nnz(), 0);
}

TEST(EmbeddingGrad, KeepsSmallTermsInLongSums) {
  const auto summed = [](const Numbers& terms, DataType dtype) {
    const int64_t count = std::ssize(terms);
    const Tensor ids = Make({count}, Numbers(count), INT64);
    return NumbersOf(embedding_grad(ids, Whole({1, 1}, dtype), Make({count, 1}, terms, dtype)))[0];
  };
  EXPECT_EQ(summed(Numbers(3000, 1), FLOAT16), 3000.0);
  EXPECT_EQ(summed(Numbers(600, 1), BFLOAT16), 600.0);
  Numbers terms(1001, 1);
  terms[0] = 16777216;
  EXPECT_NEAR(summed(terms, FLOAT32).real(), 16778216, 16778216 * 1e-6);
}

}  // namespace
}  // namespace phi::test
