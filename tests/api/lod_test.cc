// How a LoD gets onto a tensor, and through ops.

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

TEST(Lod, OffsetsLengthsAndTensorsMakeTheSame) {
  const LoD lod({{0, 2, 2, 5}});
  EXPECT_EQ(LoD::FromLengths({{2, 0, 3}}), lod);
  EXPECT_EQ(from_sequences({Whole({2, 4}), Whole({0, 4}), Whole({3, 4})}).lod(), lod);
}

TEST(Lod, RowPreservingOpsShareIt) {
  const Tensor x = Whole({5, 4}).with_lod(LoD({{0, 2, 3}, {0, 2, 3, 5}}));
  const Tensor weight = Whole({4, 4});
  const Tensor ids = Make({5}, {0, 1, 2, 3, 0}, INT64).with_lod(x.lod());
  const std::vector<std::pair<std::string_view, Tensor>> results{
      {"relu", relu(x)},
      {"add", add(Whole({4}), x)},
      {"scale", scale(x, 2)},
      {"greater_than", greater_than(x, x)},
      {"cast", cast(x, FLOAT64)},
      {"clone", x.clone()},
      {"zeros_like", zeros_like(x)},
      {"reshape", reshape(x, {5, 2, 2})},
      {"slice", slice(x, {1}, {1}, {3})},
      {"concat", concat({x, x}, 1)},
      {"matmul", matmul(x, weight)},
      {"linear", linear(x, weight, Whole({4}))},
      {"embedding", embedding(ids, weight)},
      {"sum", sum(x, {1})},
      {"argmax", argmax(x, 1)},
      {"softmax", softmax(x)},
      {"dropout", dropout(x, std::nullopt)},
      {"sequence_reverse", sequence_reverse(x)},
      {"sequence_conv", sequence_conv(x, std::nullopt, weight, 1)},
      {"relu_grad", relu_grad(x, relu(x), Whole({5, 4}))},
  };
  for (const auto& [name, result] : results) {
    EXPECT_EQ(&result.lod().levels(), &x.lod().levels()) << name;
  }
}

TEST(Lod, OnlyAPlaceholderMayLackTheOffsets) {
  EXPECT_EQ(placeholder({5}, FLOAT32).with_lod(LoD::OfDepth(2)).lod().depth(), 2);
  EXPECT_REFUSED(Whole({5}).with_lod(LoD::OfDepth(2)), "only for a placeholder");
}

}  // namespace
}  // namespace phi::test
