// Symbols through whole ops, which are inferred by name.

#include "phi/core/symbol_table.h"
#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

Tensor Infer(std::string_view name, const TensorLists& inputs, const Attributes& attributes = {}) {
  return find_op(name).infer(inputs, attributes)[0][0];
}

TEST(Infer, BindsSymbols) {
  SymbolTable table;
  const SymbolTable::Scope scope(table);
  const Tensor x = placeholder({table.NewSymbol("batch"), Dim::Unknown()}, DataType::FLOAT32);
  EXPECT_EQ(ToString(find_op("linear").infer({{x}, {ones({16, 8})}})[0][0].dims()), "[batch, 8]");
  EXPECT_EQ(ToString(x.dims()), "[batch, 16]");
}

TEST(Lod, SymbolsGoThroughSequenceOps) {
  SymbolTable table;
  const SymbolTable::Scope scope(table);
  const Tensor x = placeholder({table.NewSymbol("rows"), 8}, FLOAT32).with_lod(LoD::OfDepth(2));
  const Tensor ranks = placeholder({table.NewSymbol("batch"), 2}, INT64);

  const Tensor reordered = Infer("reorder_lod_tensor_by_rank", {{x}, {ranks}});
  EXPECT_EQ(ToString(reordered.dims()), "[rows, 8]");
  EXPECT_EQ(reordered.lod().depth(), 2);

  const Tensor pooled = Infer("sequence_pool", {{reordered}});
  EXPECT_EQ(ToString(pooled.dims()), "[?, 8]");
  EXPECT_EQ(pooled.lod().depth(), 1);

  const Tensor state = placeholder({Dim::Unknown(), 8}, FLOAT32);
  Infer("reorder_lod_tensor_by_rank", {{state}, {ranks}});
  EXPECT_EQ(ToString(state.dims()), "[batch, 8]");
}

TEST(CompileTime, InferMetaServesSizesThatAreNotKnown) {
  SymbolTable table;
  const SymbolTable::Scope scope(table);
  const Dim columns = Dim::Unknown();
  const Tensor tokens =
      placeholder({table.NewSymbol("tokens"), columns}, INT64).with_lod(LoD::OfDepth(1));

  const Tensor grams = Infer("sequence_enumerate", {{tokens}}, {{"win_size", 3}});
  EXPECT_EQ(ToString(grams.dims()), "[tokens, 3]");
  EXPECT_EQ(columns, 1);

  const Tensor ids = Infer("hash", {{grams}}, {{"num_hash", 2}});
  EXPECT_EQ(ToString(ids.dims()), "[tokens, 2, 1]");
  EXPECT_EQ(ids.dtype(), INT64);
  EXPECT_EQ(ids.lod().depth(), 1);

  const Tensor w = placeholder({table.NewSymbol("rows"), 16}, FLOAT16);
  const Tensor bags = Infer("fused_embedding_seq_pool", {{w}, {ids}});
  EXPECT_EQ(ToString(bags.dims()), "[?, 32]");
  EXPECT_EQ(bags.dtype(), FLOAT16);
  EXPECT_TRUE(bags.lod().empty());
}

}  // namespace
}  // namespace phi::test
