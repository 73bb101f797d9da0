#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "phi/io/expansion.h"
#include "tests/io/numpy_fixture.h"

namespace phi::io {
namespace {

using namespace test;
using testing::HasSubstr;

constexpr std::string_view kTooFar = "may expand to 256 MiB plus 256 times their size";

class Limits : public NumpyFixture {
 protected:
  // A gzip file of `head` and then 4 GiB of `filler`. Members in a row are one file.
  static std::string Bomb(const std::string& head, char filler) {
    const std::string member = Gzip(std::string(4 << 20, filler));
    std::string file = Gzip(head);
    for (int i = 0; i < 1 << 10; ++i) file += member;
    return file;
  }

  // The status of a child that may write no file beyond 4 KiB. SIGXFSZ kills it in mid-write.
  static int WithoutRoom(void (*on_signal)(int), const std::function<bool()>& write) {
    const pid_t child = fork();
    if (child == 0) {
      const rlimit tight{4096, 4096};
      const rlimit no_core{0, 0};
      setrlimit(RLIMIT_FSIZE, &tight);
      setrlimit(RLIMIT_CORE, &no_core);
      std::signal(SIGXFSZ, on_signal);
      _exit(write() ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
  }
};

TEST_F(Limits, ABombIsRefusedInLittleMemory) {
  const auto allocator = std::make_shared<PeakAllocator>();
  const ContextGuard guard(Context({.allocator = allocator}));
  const auto blank = Put(Bomb("%%MatrixMarket matrix coordinate real general\n1 1 1\n", '\n'));
  EXPECT_THAT(Refusal([&] { read_matrix_market(blank); }), HasSubstr(kTooFar));
  EXPECT_THAT(RefusalOf(Zip(Matrix(), {.method = 8, .zip64 = true, .overstated = 1U << 31})),
              HasSubstr(kTooFar));
  EXPECT_LT(allocator->peak(), 64 << 20);
  EXPECT_THAT(RefusalOf(Bomb(Npy("|u1", "4294967296,", ""), '\0')), HasSubstr(kTooFar));
  EXPECT_LT(allocator->peak(), 2U << 30);
}

TEST_F(Limits, AMemberMayNotOutgrowItsEntry) {
  EXPECT_THAT(RefusalOf(Zip(Matrix(), {.method = 8, .overstated = -uint64_t{9}})),
              HasSubstr("format.npy: it is longer than the 60 bytes"));
}

TEST_F(Limits, WhatPhiCompressesNeverExpandsTooFar) {
  const Tensor x = zeros({1000, 1000}, INT8);
  write_matrix_market(Path("a.mtx"), x);
  write_matrix_market(Path("a.mtx.gz"), x);
  EXPECT_LT(Get("a.mtx").size(), kMostExpansion * Get("a.mtx.gz").size());
  EXPECT_TRUE(SameBits(read_matrix_market(Path("a.mtx.gz"), INT8), x));
}

TEST_F(Limits, AFullDiskOrAKilledWriteLeavesTheOldFileWhole) {
  const Tensor dense = Noise({100, 100});
  const Tensor csr = sparse::to_sparse_csr(dense);
  for (const std::string name : {"a.npy", "a.npz", "a.mtx", "a.mtx.gz"}) {
    Put("old", name);
    const auto fails_cleanly = [&] {
      const std::string refusal = Refusal([&] {
        name.starts_with("a.mtx") ? write_matrix_market(Path(name), csr)
                                  : save(Path(name), name == "a.npy" ? dense : csr);
      });
      return refusal == name + ": cannot write the file: File too large";
    };
    const size_t files = Names().size();
    EXPECT_EQ(WithoutRoom(SIG_IGN, fails_cleanly), 0) << name;
    EXPECT_EQ(Names().size(), files);
    EXPECT_EQ(WTERMSIG(WithoutRoom(SIG_DFL, fails_cleanly)), SIGXFSZ) << name;
    EXPECT_EQ(Get(name), "old");
  }
}

}  // namespace
}  // namespace phi::io
