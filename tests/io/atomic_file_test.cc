#include "phi/io/atomic_file.h"

#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "tests/io/folder_fixture.h"

namespace phi::io {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using AtomicFileTest = FolderFixture;

void Replace(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.Write(bytes);
  file.Commit();
}

TEST_F(AtomicFileTest, ChangesNothingWithoutCommit) {
  {
    AtomicFile file(Put("old"));
    file.Write("new");
    EXPECT_EQ(Get(), "old");
  }
  EXPECT_EQ(Get(), "old");
  EXPECT_THAT(Names(), ElementsAre("a.mtx"));
}

TEST_F(AtomicFileTest, AFailedWriteLeavesTheOldFileAndNoOther) {
  Put("old");
  rlimit usual{};
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit tight{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &tight), 0);
  const std::string refusal = Refusal([&] { Replace(Path(), std::string(1000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_EQ(refusal, "a.mtx: cannot write the file: File too large");
  EXPECT_EQ(Get(), "old");
  EXPECT_THAT(Names(), ElementsAre("a.mtx"));
}

TEST_F(AtomicFileTest, ANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode) {
  const mode_t usual = umask(027);
  Replace(Path(), "first");
  EXPECT_EQ(fs::status(Path()).permissions(), fs::perms{0640});
  fs::permissions(Path(), fs::perms{0664});
  Replace(Path(), "second");
  umask(usual);
  EXPECT_EQ(fs::status(Path()).permissions(), fs::perms{0664});
  EXPECT_EQ(Get(), "second");
}

TEST_F(AtomicFileTest, WritesThroughLinksEvenToAFileThatIsNotThere) {
  fs::create_directory(Path("links"));
  fs::create_symlink("../a.mtx", Path("links/inner"));
  fs::create_symlink("links/inner", Path("outer"));
  for (const char* text : {"made", "replaced"}) {
    Replace(Path("outer"), text);
    EXPECT_EQ(Get(), text);
    EXPECT_TRUE(fs::is_symlink(Path("outer")) && fs::is_symlink(Path("links/inner")));
  }
}

TEST_F(AtomicFileTest, TakesTheLongestName) {
  const std::string name(255, 'n');
  Replace(Path(name), "text");
  EXPECT_EQ(Get(name), "text");
}

TEST_F(AtomicFileTest, RefusesWhatItCannotReplace) {
  const auto refusal = [&](std::string_view name) {
    return Refusal([&] { Replace(Path(name), "text"); });
  };
  fs::create_directory(Path("folder"));
  fs::create_symlink("loop", Path("loop"));
  ASSERT_EQ(mkfifo(Path("pipe").c_str(), 0600), 0);
  EXPECT_EQ(refusal("folder"), "folder: cannot write the file: it is a folder");
  EXPECT_EQ(refusal("pipe"), "pipe: cannot write the file: it is not a regular file");
  EXPECT_EQ(refusal("no/a"), "no/a: cannot write the file: No such file or directory");
  EXPECT_THAT(refusal("loop"), testing::StartsWith("loop: cannot write the file: "));
  EXPECT_EQ(refusal({"a\0b", 3}), "a: the file name goes on after a NUL character");
  EXPECT_EQ(Refusal([] { Replace("", "text"); }), "the file name is empty");
  EXPECT_THAT(Names(), testing::UnorderedElementsAre("folder", "loop", "pipe"));
}

}  // namespace
}  // namespace phi::io
