#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <pack/api.h>
#include <phi/phi.h>

#include <algorithm>

#include "tests/matchers.h"

namespace phi::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

Tensor Floats(const std::vector<float>& values) { return tensor<float>(values); }

// Before main, and whatever the order of the global constructors.
const Tensor kEarlySum = find_op("add").call({{Floats({1})}, {Floats({2})}})[0][0];

TEST(Registry, ServesGlobalConstructors) { EXPECT_TRUE(Holds(kEarlySum, {1}, {3})); }

TEST(Registry, ListsOpsAndTakesInOtherProjects) {
  pack::register_ops();
  pack::register_ops();
  const std::vector<std::string> names = op_names();
  EXPECT_TRUE(std::ranges::is_sorted(names));
  EXPECT_THAT(names, Contains("sparse.matmul"));
  EXPECT_THAT(names, Contains("pack.join").Times(1));
  EXPECT_FALSE(has_op("join"));
  EXPECT_REFUSED(find_op("sparse.matmull"), "(did you mean 'sparse.matmul'?)");
}

TEST(Registry, RefusesASecondOpOfOneName) {
  static const detail::OpDef kNew{
      .name = "test.new", .parameters = {}, .results = {}, .implementation = detail::Composite{}};
  static const detail::OpDef kClash{
      .name = "add", .parameters = {}, .results = {}, .implementation = detail::Composite{}};
  EXPECT_REFUSED(detail::RegisterOps(std::array{&kNew, &kClash}), "already registered as 'add'");
  EXPECT_FALSE(has_op("test.new"));
}

TEST(Registry, TellsTheSchema) {
  const Schema& where = find_op("where").schema();
  EXPECT_TRUE(where.has_grad);
  EXPECT_FALSE(where.args[0].has_grad);
  EXPECT_TRUE(where.args[1].has_grad);
  EXPECT_EQ(where.outputs[0].inplace_argument, "x");
  EXPECT_THAT(where.backends, ElementsAre(Backend::CPU, Backend::GPU));
  const ArgumentSchema& factor = find_op("scale").schema().args[1];
  EXPECT_EQ(factor.name, "scale");
  EXPECT_EQ(factor.type, ArgumentType::kScalar);
  EXPECT_EQ(ToString(factor.default_value.value_or("none")), "1");
  EXPECT_FALSE(find_op("equal").schema().has_grad);
}

TEST(Registry, PassesSingleOptionalAndListInputsAlike) {
  pack::register_ops();
  const Tensor x = Floats({1, 2});
  EXPECT_TRUE(Holds(find_op("pack.join").call({{x, x}})[0][0], {4}, {1, 2, 1, 2}));
  const Op weigh = find_op("pack.weigh");
  EXPECT_TRUE(Holds(weigh.call({{x}, {x}})[0][0], {2}, {1, 4}));
  EXPECT_TRUE(weigh.call({{x}, {}})[1].empty());
  EXPECT_EQ(weigh.call({{x}}).size(), 2U);
  EXPECT_REFUSED(weigh.call({{x, x}}),
                 "pack.weigh: x was given 2 tensors; it takes exactly one, since");
  EXPECT_REFUSED(weigh.call({{x}, {x, x}}),
                 "weight was given 2 tensors; it takes one or none, since");
  EXPECT_REFUSED(weigh.call({}), "x was not given");
  EXPECT_REFUSED(weigh.call({{x}, {x}, {x}}),
                 "the op takes 2, one for each tensor argument: (x, weight)");
}

TEST(Registry, ConvertsAttributesOnlyWithoutLoss) {
  const Op op = find_op("full");
  EXPECT_TRUE(Holds(op.call({}, {{"shape", {1, 2}}, {"value", 2.5}})[0][0], {1, 2}, {2.5, 2.5}));
  EXPECT_TRUE(Holds(op.call({}, {{"shape", 1.0}, {"value", 7}, {"dtype", DataType::INT8}})[0][0],
                    {1}, {7}, DataType::INT8));
  EXPECT_REFUSED(op.call({}, {{"shape", {1.5}}, {"value", 0}}),
                 "full: shape is [1.5]; it must be a value of type int64_t[]");
  EXPECT_REFUSED(op.call({}, {{"shape", {1}}, {"value", "one"}}), "value is 'one'");
  EXPECT_REFUSED(op.call({}, {{"shape", {1}}}), "value was not given");
  EXPECT_REFUSED(op.call({}, {{"size", {1}}}), "there is no attribute 'size'");
  EXPECT_REFUSED(find_op("transpose").call({{ones({1})}}, {{"perm", {int64_t{1} << 32}}}),
                 "type int[]");
}

TEST(Registry, BoxedDefaultsAreThoseOfTheFunction) {
  pack::register_ops();
  EXPECT_TRUE(SameBits(find_op("pack.describe").call({})[0][0], pack::describe()));
}

TEST(Registry, WritesInPlaceAndIntoTargets) {
  pack::register_ops();
  const Tensor x = Floats({1, 2});
  find_op("pack.set_first_").call({{x}, {Floats({9})}});
  EXPECT_TRUE(Holds(x, {2}, {9, 2}));
  TensorLists targets = {{x}};
  find_op("square").call_out(targets, {{Floats({3, 4})}});
  EXPECT_TRUE(Holds(x, {2}, {9, 16}));
}

TEST(Infer, RunsNoKernelAndAllocatesNothing) {
  constexpr int64_t kHuge = int64_t{1} << 40;
  const Tensor x = placeholder({kHuge, 16}, DataType::FLOAT16);
  const Tensor out = find_op("linear").infer({{x}, {ones({16, 8})}, {ones({8})}})[0][0];
  EXPECT_TRUE(out.is_placeholder());
  EXPECT_EQ(out.shape(), Shape({kHuge, 8}));
  EXPECT_EQ(out.dtype(), DataType::FLOAT32);
  EXPECT_REFUSED(find_op("matmul").infer({{x}, {x}}),
                 "the last size of x must equal the first of y");
}

TEST(Infer, LeavesOpenWhatTheDataDecide) {
  const Tensor a = placeholder({4, 5}, DataType::FLOAT32, Format::COO);
  const Tensor out = find_op("relu").infer({{a}})[0][0];
  EXPECT_EQ(out.format(), Format::COO);
  EXPECT_EQ(out.shape(), Shape({4, 5}));
  EXPECT_EQ(ToString(find_op("sparse.indices").infer({{out}})[0][0].dims()), "[2, ?]");
}

TEST(Placeholder, IsRefusedWhereElementsAreNeeded) {
  Tensor x = placeholder({2}, DataType::FLOAT32);
  EXPECT_REFUSED(exp(x), "exp: x is a placeholder");
  EXPECT_REFUSED(reshape(x, {2}), "reshape: x is a placeholder");
  EXPECT_REFUSED(exp_out(x, ones({2})), "out is a placeholder");
  EXPECT_REFUSED(x.clone(), "placeholder");
  EXPECT_REFUSED(ones({2}).copy_(x), "placeholder");
  EXPECT_REFUSED(x.data<float>(), "no storage");
  EXPECT_EQ(ToString(x), "Tensor(shape=[2], dtype=float32, placeholder)");
  EXPECT_TRUE(Holds(zeros_like(x), {2}, {0, 0}));
}

}  // namespace
}  // namespace phi::test
