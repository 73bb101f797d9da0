#include <gmock/gmock.h>

#include <atomic>
#include <sstream>
#include <thread>

#include "phi/phi.h"
#include "tests/io/peak_allocator.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

const Dim kAny = Dim::Unknown();

class CountingAllocator final : public io::PeakAllocator {
 public:
  void* allocate(size_t bytes) override {
    ++count;
    return PeakAllocator::allocate(bytes);
  }
  std::atomic<int> count = 0;
};

// Unfused, and fused.
class Plans : public testing::TestWithParam<bool> {
 protected:
  Plan Compile(const std::vector<Tensor>& outputs) {
    return p_.compile(outputs, {.fuse = GetParam()});
  }

  Program p_;
};

INSTANTIATE_TEST_SUITE_P(Fuse, Plans, testing::Bool());

TEST_P(Plans, DropDeadCodeAndTheInputsThatOnlyItNeeds) {
  const Tensor x = p_.input("x", {2}, FLOAT32);
  matmul(x, p_.input("unused", {2, 2}, FLOAT32));
  const Plan plan = Compile({relu(x + x)});
  EXPECT_EQ(plan.num_kernels(), GetParam() ? 1 : 2);
  EXPECT_TRUE(Holds(plan.run({{"x", Make({2}, {1, -1})}})[0], {2}, {2, 0}));
}

TEST_P(Plans, NameAnInputThatIsMissingExtraOrIllShaped) {
  const Tensor x = p_.input("x", {"batch", 2}, FLOAT32);
  const Plan plan = Compile({x + p_.input("y", {"batch", 1}, FLOAT32)});
  const auto run = [&](const Tensor& y) { return plan.run({{"x", Whole({3, 2})}, {"y", y}}); };
  EXPECT_REFUSED(plan.run({{"x", Whole({3, 2})}}), "run: the input 'y' is missing");
  EXPECT_REFUSED(plan.run({{"z", Whole({1})}}),
                 "there is no input 'z'; the program has 'x' and 'y'");
  EXPECT_EQ(run(Whole({3, 1}))[0].shape(), (Shape{3, 2}));
  // It would broadcast, but both were declared with one size.
  EXPECT_REFUSED(
      run(Whole({1, 1})),
      "the input 'y' has shape [1, 1]; it must have the shape [batch, 1], with 3 on axis 0");
  EXPECT_REFUSED(run(Whole({3})), "the input 'y' has shape [3]; it must have the shape [batch, 1]");
  EXPECT_REFUSED(run(Whole({3, 1}, INT32)), "the input 'y' is int32; it must be float32");
  EXPECT_REFUSED(run(sparse::to_sparse_csr(Whole({3, 1}))),
                 "the input 'y' is csr; it must be dense");
  EXPECT_REFUSED(run(x), "the input 'y' has no elements");
}

TEST_P(Plans, InferAgainOnlyWhatAChangeAffects) {
  const Tensor x = p_.input("x", {kAny, 2}, FLOAT32);
  const Tensor y = p_.input("y", {2}, FLOAT32);
  const Plan plan = Compile({matmul(sum(relu(x), {0}), exp(y * y))});
  const auto inferences = [&](const Tensor& rows, double expected) {
    const int64_t before = plan.num_infer_meta_calls();
    EXPECT_TRUE(Holds(plan.run({{"x", rows}, {"y", Make({2}, {0, 0})}})[0], {}, {expected}));
    return plan.num_infer_meta_calls() - before;
  };
  const Tensor square = Make({2, 2}, {1, 2, -3, 4});
  EXPECT_EQ(inferences(square, 7), 5);
  EXPECT_EQ(inferences(Make({2, 2}, {1, 1, 1, 1}), 4), 0);
  EXPECT_EQ(inferences(Arranged(square, Order::kColumnMajor), 7), 1);
  EXPECT_EQ(inferences(Make({1, 2}, {5, 6}), 11), 2);
  EXPECT_EQ(inferences(Make({1, 2}, {5, 6}).with_lod(LoD::FromLengths({{1}})), 11), 2);
}

TEST_P(Plans, FollowEachRunsPattern) {
  const Tensor a = p_.input("a", {2, 2}, FLOAT32, {.format = Format::COO});
  const Plan plan = Compile({sparse::to_dense(sparse::relu(sparse::square(a) * -1 + a))});
  const auto run = [&](const std::vector<int64_t>& indices) {
    const Tensor values = Make({2}, {0.25, 0.5});
    return plan.run({{"a", sparse::sparse_coo_tensor(values, tensor(indices, {2, 2}), {2, 2})}})[0];
  };
  EXPECT_TRUE(Holds(run({0, 1, 0, 1}), {2, 2}, {0.1875, 0, 0, 0.25}));
  EXPECT_TRUE(Holds(run({1, 0, 0, 1}), {2, 2}, {0, 0.25, 0.1875, 0}));
  EXPECT_TRUE(Holds(run({1, 1, 0, 0}), {2, 2}, {0, 0, 0.1875, 0}));
  EXPECT_EQ(plan.fused_ops().size(), GetParam() ? 1U : 0U);
}

TEST_P(Plans, FollowEachRunsNumberOfEntriesAndIndexDtype) {
  const Tensor a = p_.input("a", {2, 2}, FLOAT32, {.format = Format::COO});
  const Plan plan = Compile({sparse::values(a) * 2, sparse::indices(sparse::transpose(a, {1, 0}))});
  const auto run = [&](int64_t nnz, const Numbers& indices, DataType dtype) {
    return plan.run(
        {{"a", sparse::sparse_coo_tensor(ones({nnz}), Make({2, nnz}, indices, dtype), {2, 2})}});
  };
  EXPECT_TRUE(Holds(run(2, {0, 1, 0, 1}, INT64)[0], {2}, {2, 2}));
  EXPECT_TRUE(Holds(run(1, {0, 1}, INT64)[0], {1}, {2}));
  EXPECT_TRUE(Holds(run(1, {0, 1}, INT32)[1], {2, 1}, {1, 0}, INT32));
}

TEST_P(Plans, CheckASparseInputOnEveryRun) {
  const Tensor a = p_.input("a", {2, 2}, FLOAT32, {.format = Format::COO, .index_dtype = INT64});
  const Plan plan = Compile({sparse::relu(a)});
  const auto run = [&](const Tensor& values, const Tensor& indices) {
    return plan.run({{"a", sparse::sparse_coo_tensor(values, indices, {2, 2})}})[0];
  };
  EXPECT_EQ(run(ones({1}), zeros({2, 1}, INT64)).nnz(), 1);
  EXPECT_REFUSED(run(ones({1}), zeros({2, 1}, INT32)), "the input 'a'");
  EXPECT_REFUSED(run(ones({1, 2}), zeros({1, 1}, INT64)), "the input 'a'");
}

TEST_P(Plans, AllocateOnlyTheirOutputsAndReuseBuffersByLifetime) {
  constexpr int64_t kRows = 1000;
  const Tensor weight = Whole({4, 4});
  Tensor y = p_.input("x", {kAny, 4}, FLOAT32);
  for (int layer = 0; layer < 10; ++layer) y = softmax(tanh(matmul(y, weight)) + y, 0);
  const Plan plan = Compile({y});
  const TensorMap inputs = {{"x", Noise({kRows, 4})}};
  const auto allocator = std::make_shared<CountingAllocator>();
  const ContextGuard guard(Context({.allocator = allocator}));
  const Tensor first = plan.run(inputs)[0];
  allocator->count = 0;
  EXPECT_TRUE(SameBits(plan.run(inputs)[0], first));
  EXPECT_EQ(allocator->count, 1);
  EXPECT_LT(allocator->peak(), size_t{6} * kRows * 4 * sizeof(float));
}

TEST_P(Plans, ReadCapturedTensorsAnewAndLeaveEarlierResultsAlone) {
  Tensor w = Make({2}, {1, 2});
  const Tensor x = p_.input("x", {2}, FLOAT32);
  const Tensor product = x * w;
  const Plan plan = Compile({product + x, reshape(product, {1, 2}), w, x});
  Tensor given = Make({2}, {10, 10});
  const std::vector<Tensor> first = plan.run({{"x", given}});
  w += w;
  given += given;
  EXPECT_TRUE(Holds(plan.run({{"x", given}})[0], {2}, {60, 100}));
  EXPECT_TRUE(Holds(first[0], {2}, {20, 30}));
  EXPECT_TRUE(Holds(first[1], {1, 2}, {10, 20}));
  EXPECT_TRUE(Holds(first[2], {2}, {1, 2}));
  EXPECT_TRUE(Holds(first[3], {2}, {10, 10}));
}

TEST_P(Plans, KeepWritesInTheirOrder) {
  Tensor w = Make({2}, {1, 2});
  const Tensor view = reshape(w, {1, 2});
  Tensor before;
  Tensor after;
  {
    const ProgramScope scope(p_);
    before = view * 10;
    w += w;
    Tensor own = before + view;
    const Tensor first = slice(own, {1}, {0}, {1});
    own *= 2;
    after = first + before;
  }
  EXPECT_TRUE(Holds(w, {2}, {1, 2}));
  const Plan plan = Compile({before, after});
  const std::vector<Tensor> results = plan.run();
  EXPECT_TRUE(Holds(results[0], {1, 2}, {10, 20}));
  EXPECT_TRUE(Holds(results[1], {1, 2}, {34, 44}));
  plan.run();
  EXPECT_TRUE(Holds(w, {2}, {4, 8}));
}

TEST_P(Plans, DrawAnewOnEachRunAsEagerCallsDo) {
  const auto draw = [] { return uniform({5}) * gaussian({5}) + uniform({5}); };
  seed(7);
  const std::array expected = {draw(), draw()};
  const Plan plan = Compile({(ProgramScope(p_), draw())});
  seed(7);
  for (const Tensor& one : expected) EXPECT_TRUE(SameBits(plan.run()[0], one));
}

TEST_P(Plans, WorkAgainAfterAFaultInTheValues) {
  const Tensor x = p_.input("x", {1}, INT32);
  const Plan plan = Compile({(x + 6) / x});
  EXPECT_REFUSED(plan.run({{"x", Make({1}, {0}, INT32)}}), "divide: ");
  EXPECT_TRUE(Holds(plan.run({{"x", Make({1}, {2}, INT32)}})[0], {1}, {4}, INT32));
}

TEST_P(Plans, MayBeRunByThreadsAtOnce) {
  const Tensor x = p_.input("x", {kAny}, FLOAT32);
  const Plan plan = Compile({sum(x * x + x)});
  std::vector<std::jthread> threads;
  for (int64_t thread = 1; thread <= 4; ++thread) {
    threads.emplace_back([&, thread] {
      for (int64_t run = 0; run < 200; ++run) {
        const int64_t size = thread + run % 3;
        const auto expected = static_cast<double>(size * (thread * thread + thread));
        EXPECT_TRUE(Holds(plan.run({{"x", full({size}, thread, FLOAT32)}})[0], {}, {expected}));
      }
    });
  }
}

TEST_P(Plans, TakeAChainTooLongForRecursion) {
  constexpr int kLength = 20000;
  const Tensor x = p_.input("x", {kAny}, FLOAT32);
  Tensor y = x;
  for (int i = 1; i < kLength; ++i) y = y + x;
  const Plan plan = Compile({y, p_.gradients(y, {x})[0]});
  const std::vector<Tensor> results = plan.run({{"x", Make({1}, {2})}});
  EXPECT_TRUE(Holds(results[0], {1}, {2 * kLength}));
  EXPECT_TRUE(Holds(results[1], {1}, {kLength}));
}

TEST(Plan, ReportsTheTimeOfEachKernel) {
  Program p;
  const Tensor x = p.input("x", {2}, FLOAT32);
  const Profile profile = p.compile({sum(relu(x + x))}).profile({{"x", Make({2}, {1, -1})}});
  EXPECT_TRUE(Holds(profile.outputs[0], {}, {2}));
  ASSERT_EQ(profile.kernels.size(), 2U);
  EXPECT_EQ(profile.kernels[1].name, "sum");
  EXPECT_DOUBLE_EQ(profile.kernels[1].start, profile.kernels[0].seconds);
  EXPECT_THAT(ToString(profile), testing::HasSubstr("1  fused(add, relu)\n"));
  std::ostringstream trace;
  profile.write_chrome_trace(trace);
  EXPECT_THAT(trace.str(), testing::HasSubstr(R"({"name": "sum", "ph": "X")"));
}

}  // namespace
}  // namespace phi::test
