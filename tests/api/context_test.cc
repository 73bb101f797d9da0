#include <map>
#include <thread>

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

// Gives the least alignment that the contract allows, and checks what it gets back.
class HostAllocator : public Allocator {
 public:
  explicit HostAllocator(size_t budget = SIZE_MAX) : budget_(budget) {}
  ~HostAllocator() override { EXPECT_TRUE(live_.empty()); }

  void* allocate(size_t bytes) override {
    EXPECT_GT(bytes, 0U);
    if (bytes > budget_) throw std::bad_alloc();
    void* block = static_cast<std::byte*>(::operator new(bytes + 16, kAlignment)) + 16;
    const std::lock_guard lock(mutex_);
    live_[block] = bytes;
    return block;
  }

  void deallocate(void* block, size_t bytes) noexcept override {
    const std::lock_guard lock(mutex_);
    EXPECT_EQ(live_[block], bytes);
    live_.erase(block);
    ::operator delete(static_cast<std::byte*>(block) - 16, kAlignment);
  }

  size_t live_blocks() const { return live_.size(); }

 private:
  static constexpr std::align_val_t kAlignment{64};

  size_t budget_;
  std::mutex mutex_;
  std::map<void*, size_t> live_;
};

// Runs the tasks backwards, on the caller's thread.
class HostPool : public ThreadPool {
 public:
  int num_threads() const override { return 3; }
  void run(int num_tasks, FunctionRef<void(int)> task) override {
    ++runs_;
    while (num_tasks > 0) task(--num_tasks);
  }
  int runs() const { return runs_; }

 private:
  int runs_ = 0;
};

TEST(Context, AHostAllocatorSeesEveryTensorAndOutlivesThem) {
  Tensor survivor;
  std::weak_ptr<HostAllocator> watched;
  {
    const auto allocator = std::make_shared<HostAllocator>();
    watched = allocator;
    const ContextGuard guard(Context({.allocator = allocator}));
    const Tensor a = sparse::to_sparse_csr(ones({3, 40}) + zeros({1}));
    survivor = matmul(a, ones({40, 33}));
    EXPECT_EQ(ones({0}).numel(), 0);
  }
  ASSERT_FALSE(watched.expired());
  EXPECT_EQ(watched.lock()->live_blocks(), 1U);
  EXPECT_TRUE(Holds(survivor, {3, 33}, Numbers(99, 40)));
  survivor = {};
  EXPECT_TRUE(watched.expired());
}

TEST(Context, RunningOutOfMemoryIsAnErrorThatLeaksNothing) {
  const auto allocator = std::make_shared<HostAllocator>(1000);
  const ContextGuard guard(Context({.allocator = allocator}));
  EXPECT_REFUSED(ones({100, 1}) + ones({100}),
                 "add: out of memory: 40000 bytes cannot be had on cpu");
  EXPECT_REFUSED(sparse::to_sparse_csr(ones({10, 10})), "sparse.to_sparse_csr: out of memory");
  EXPECT_EQ(allocator->live_blocks(), 0U);
}

TEST(Context, AHostPoolGetsLargeWorkAndNoSmallWork) {
  const auto pool = std::make_shared<HostPool>();
  const Tensor x = Noise({100000});
  const Tensor expected = exp(x);
  const ContextGuard guard(Context({.thread_pool = pool}));
  exp(Noise({100}));
  EXPECT_EQ(pool->runs(), 0);
  EXPECT_TRUE(SameBits(exp(x), expected));
  EXPECT_EQ(pool->runs(), 1);
}

TEST(Context, WithAnotherPoolItKeepsItsMemoryAndGenerator) {
  const auto pool = std::make_shared<HostPool>();
  const Context original({.allocator = std::make_shared<HostAllocator>()});
  const Context derived = original.with_thread_pool(pool);
  EXPECT_EQ(derived.thread_pool(), pool);
  EXPECT_EQ(derived.allocator(), original.allocator());
  EXPECT_EQ(&derived.generator(), &original.generator());
}

TEST(Context, GuardsNestAndBelongToTheirThread) {
  int outer = 0;
  int inner = 0;
  {
    const ContextGuard first(Context({.stream = &outer}));
    {
      const ContextGuard second(Context({.stream = &inner}));
      EXPECT_EQ(Context::current().stream(), &inner);
      std::thread([] { EXPECT_EQ(Context::current().stream(), nullptr); }).join();
    }
    EXPECT_EQ(Context::current().stream(), &outer);
  }
  EXPECT_EQ(Context::current().stream(), nullptr);
}

TEST(Context, ATensorMayOutliveTheThreadThatMadeIt) {
  Tensor made;
  std::thread([&] { made = ones({3}) + ones({3}); }).join();
  EXPECT_TRUE(Holds(made, {3}, {2, 2, 2}));
}

}  // namespace
}  // namespace phi::test
