// Ops whose kernels check their inputs and size their outputs, so that InferMeta need not run.

#include <string>
#include <vector>

#include "phi/api/machinery.h"
#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

#ifdef NDEBUG
constexpr int kCallsToCompare = 0;
#else
constexpr int kCallsToCompare = 1;
#endif

// One of phi's ops, with an InferMeta that counts its calls.
class CountedOp {
 public:
  explicit CountedOp(std::string_view name) : CountedOp(find_op(name).definition()) {}

  explicit CountedOp(const OpDef& op)
      : definition_{op.name, op.parameters, op.results, op.implementation} {
    original = kernels().infer_meta;
    kernels().infer_meta = [](const Frame& frame) {
      ++calls;
      original(frame);
    };
    calls = 0;
  }

  WrittenKernels& kernels() { return std::get<WrittenKernels>(definition_.implementation); }

  template <typename... Args>
  Tensor operator()(const Args&... args) const {
    Tensor out;
    Call(definition_, {&args...}, {&out});
    return out;
  }

  static inline int calls = 0;

 private:
  static inline FrameFunction original = nullptr;
  OpDef definition_;
};

template <typename... Args>
void ExpectInferMetaOnlyWithoutTheKey(std::string_view name, const Args&... args) {
  SCOPED_TRACE(name);
  CountedOp op(name);
  const Tensor skipping = op(args...);
  EXPECT_EQ(CountedOp::calls, kCallsToCompare);
  op.kernels().kernels_compute_shape = false;
  const Tensor inferring = op(args...);
  EXPECT_EQ(CountedOp::calls, kCallsToCompare + 1);
  EXPECT_TRUE(Holds(skipping, inferring.shape(), NumbersOf(inferring), inferring.dtype()));
  EXPECT_EQ(skipping.lod(), inferring.lod());
}

// The kernel finds it with the key, and InferMeta without.
template <typename... Args>
void ExpectRefusedEitherWay(const std::string& message, std::string_view name,
                            const Args&... args) {
  CountedOp op(name);
  EXPECT_REFUSED(op(args...), message);
  EXPECT_EQ(CountedOp::calls, 0);
  op.kernels().kernels_compute_shape = false;
  EXPECT_REFUSED(op(args...), message);
  EXPECT_EQ(CountedOp::calls, 1);
}

class RuntimeShape : public testing::Test {
 protected:
  Tensor ids_ = Make({5, 1}, {1, 3, 1, 0, 2}, INT32).with_lod(LoD({{0, 3, 5}}));
  Tensor table_ = Whole({4, 2});
  std::string sum_ = "sum";
};

TEST_F(RuntimeShape, InferMetaRunsOnlyIfTheKeyIsOff) {
  ExpectInferMetaOnlyWithoutTheKey("hash", ids_, 2, int64_t{100});
  ExpectInferMetaOnlyWithoutTheKey("sequence_enumerate", ids_, 3, 0);
  ExpectInferMetaOnlyWithoutTheKey("fused_embedding_seq_pool", table_, ids_, sum_, int64_t{-1},
                                   false);
}

TEST_F(RuntimeShape, BadInputGetsOneMessageEitherWay) {
  ExpectRefusedEitherWay("hash: x has shape [5, 1]; mod_by is 0 and must be at least 1", "hash",
                         ids_, 2, int64_t{0});
  ExpectRefusedEitherWay("sequence_enumerate: x has shape [5, 1]; x must have a LoD, and has none",
                         "sequence_enumerate", ids_.with_lod({}), 3, 0);
  ExpectRefusedEitherWay(
      "fused_embedding_seq_pool: w has shape [4, 2] and ids has shape [5, 1]; padding_idx must be "
      "a row of w, or -1",
      "fused_embedding_seq_pool", table_, ids_, sum_, int64_t{4}, false);
}

Tensor RaggedPlaceholder(const Dims& dims, int depth) {
  return placeholder(dims, INT64).with_lod(LoD::OfDepth(depth));
}

Tensor Infer(std::string_view name, const TensorLists& inputs, const Attributes& attributes = {}) {
  return find_op(name).infer(inputs, attributes)[0][0];
}

TEST(CompileTime, ALoDOfTheWrongDepthIsRefused) {
  const Tensor w = placeholder({4, 2}, FLOAT32);
  const Tensor nested = RaggedPlaceholder({Dim::Unknown(), 1}, 2);
  EXPECT_EQ(Infer("sequence_enumerate", {{nested}}, {{"win_size", 3}}).lod().depth(), 2);
  EXPECT_REFUSED(Infer("fused_embedding_seq_pool", {{w}, {nested}}), "one level, and has 2");
}

}  // namespace
}  // namespace phi::test
