#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>
#include <new>
#include <thread>

#include "phi/core/sanitizer.h"
#include "phi/phi.h"
#include "tests/faults/heap.h"
#include "tests/faults/workload.h"
#include "tests/io/folder_fixture.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

using OutOfMemory = io::FolderFixture;

class HeapAllocator final : public Allocator {
 public:
  void* allocate(size_t bytes) override { return ::operator new(bytes, std::nothrow); }
  void deallocate(void* block, size_t /*bytes*/) noexcept override { ::operator delete(block); }
};

// On a thread of its own, whose caches start empty and are gone afterwards.
void InIsolation(const std::function<void()>& work) {
  std::thread([&] {
    const ContextGuard guard(Context(
        {.allocator = std::make_shared<HeapAllocator>(), .thread_pool = make_thread_pool(1)}));
    work();
  }).join();
}

// Fails the first allocation, then the second, and so on until the job needs no more.
void FailEachAllocation(const std::function<Job()>& make) {
  Tensor expected;
  std::string name;
  InIsolation([&] {
    const Job job = make();
    name = job.name;
    expected = job.run();
  });
  int64_t errors = 0;
  bool has_failed = true;
  for (int64_t n = 0; has_failed && !testing::Test::HasFailure(); ++n) {
    const int64_t before = heap::live_bytes;
    InIsolation([&] {
      const Job job = make();
      Tensor result;
      heap::until_failure = n;
      try {
        result = job.run();
      } catch (const Error& error) {
        EXPECT_NE(std::string_view(error.what()).find("out of memory"), std::string_view::npos)
            << error.what();
      } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): it is counted below.
      }
      has_failed = heap::until_failure.exchange(-1) < 0;
      errors += result.defined() ? 0 : 1;
      // Some allocations only save time.
      EXPECT_TRUE(!result.defined() || SameBits(result, expected)) << name << ", allocation " << n;
      EXPECT_TRUE(SameBits(job.run(), expected)) << name << ", after allocation " << n;
    });
    EXPECT_EQ(heap::live_bytes, before) << name << " leaks when allocation " << n << " fails";
  }
  EXPECT_GT(errors, 0) << name;
}

TEST_F(OutOfMemory, AtAnyPointOfAnOpOrAPlanIsAnErrorThatLeavesNoTrace) {
  constexpr int64_t kRows = 12;
  for (size_t i = 0; i < Workload(kRows).size(); ++i) {
    FailEachAllocation([i] { return Workload(kRows)[i]; });
  }
}

TEST_F(OutOfMemory, WhileWritingOrReadingAFileLeavesNoOther) {
  FailEachAllocation([&] {
    return Job{"files", [this, a = sparse::to_sparse_csr(Whole({5, 4}))] {
                 io::save(Path("a.npz"), a);
                 io::write_matrix_market(Path("a.mtx.gz"), io::load(Path("a.npz")));
                 return sparse::values(io::read_matrix_market(Path("a.mtx.gz")));
               }};
  });
  EXPECT_THAT(Names(), testing::UnorderedElementsAre("a.npz", "a.mtx.gz"));
}

int64_t ResidentBytes() {
  int64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * getpagesize();
}

TEST(Memory, StaysFlatOverAMillionCallsWithChangingShapes) {
  if (kAddressSanitizer) GTEST_SKIP() << "ASan holds freed memory back";
  Program program;
  const Tensor input = program.input("x", {"rows", "columns"}, FLOAT32);
  const Plan plan = program.compile({sum(relu(input + input) * input, {0})});
  // Ten calls, on one of 26,000 shapes.
  const auto round = [&](int64_t i) {
    const Tensor x = ones({1 + i % 317, 1 + i % 331 / 16, 1 + i % 331 % 16 / 4});
    const Tensor matrix = reshape(x, {x.shape()[0], -1});
    const Tensor a = sparse::to_sparse_csr(matrix);
    const Tensor y = vjp("sparse.mv", {{a}, {plan.run({{"x", matrix}})[0]}})
                         .pullback({{sum(matrix, {1})}})[1][0];
    return relu(y.with_lod(LoD({{0, y.numel()}})) + y);
  };
  for (int64_t i = 0; i < 10'000; ++i) round(i);
  const int64_t resident = ResidentBytes();
  const int64_t held = heap::live_bytes;
  for (int64_t i = 10'000; i < 110'000; ++i) round(i);
  EXPECT_LT(ResidentBytes() - resident, 2 << 20);
  EXPECT_LT(heap::live_bytes - held, 64 << 10);
}

}  // namespace
}  // namespace phi::test
