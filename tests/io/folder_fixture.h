#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <zlib.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "phi/core/error.h"

namespace phi::io {

/// Gives each test an empty folder.
class FolderFixture : public testing::Test {
 protected:
  void SetUp() override {
    std::string name = testing::TempDir() + "phi-io-XXXXXX";
    ASSERT_NE(mkdtemp(name.data()), nullptr);
    folder_ = name;
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  std::filesystem::path Path(std::string_view name = "a.mtx") const { return folder_ / name; }

  std::filesystem::path Put(std::string_view bytes, std::string_view name = "a.mtx") const {
    std::ofstream(Path(name), std::ios::binary) << bytes;
    return Path(name);
  }

  std::string Get(std::string_view name = "a.mtx") const {
    std::ifstream file(Path(name), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  std::vector<std::string> Names() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
      names.push_back(entry.path().filename());
    }
    return names;
  }

  /// By zlib's own file functions, which phi does not use.
  std::string Gzipped(std::string_view text) const {
    gzFile file = gzopen(Path("zlib.gz").c_str(), "wb1");
    gzfwrite(text.data(), 1, text.size(), file);
    gzclose(file);
    return Get("zlib.gz");
  }

  /// The message of the `Error` that `action` throws, without the folder's name in front.
  template <typename Action>
  std::string Refusal(const Action& action) const {
    try {
      action();
    } catch (const Error& error) {
      const std::string message = error.what();
      const std::string prefix = Path("");
      return message.starts_with(prefix) ? message.substr(prefix.size()) : message;
    }
    return "nothing was thrown";
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace phi::io
