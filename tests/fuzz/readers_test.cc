#include "tests/fuzz/readers.h"

#include <gtest/gtest.h>

#include <random>

namespace phi::fuzz {
namespace {

void Mutate(std::string& bytes, std::mt19937& random) {
  static constexpr std::array<std::string_view, 10> kWords = {
      "0",  "-1", "2147483648", "9223372036854775807", "1e999",
      "\n", " ",  ",",          "\xff\xff\xff\x7f",    "("};
  const size_t at = random() % bytes.size();
  const std::string_view word = kWords[random() % kWords.size()];
  switch (random() % 5) {
    case 0:
      bytes[at] = static_cast<char>(random());
      break;
    case 1:
      bytes[at] = static_cast<char>(bytes[at] ^ 1 << random() % 8);
      break;
    case 2:
      bytes.replace(at, word.size(), word);
      break;
    case 3:
      bytes.insert(at, word);
      break;
    default:
      bytes.replace(at, 1 + random() % 8, bytes.substr(random() % bytes.size(), 1 + random() % 8));
  }
}

TEST(Readers, GiveATensorOrARefusalForDamagedFiles) {
  constexpr int kTries = 300;
  for (const Reader& reader : kReaders) {
    std::mt19937 random(1);
    int accepted = 0;
    int refused = 0;
    for (const std::string& seed : reader.seeds()) {
      EXPECT_TRUE(reader.read(seed)) << testing::PrintToString(seed);
      for (int i = 0; i < kTries; ++i) {
        std::string input = seed;
        for (int changes = 0; changes <= i % 3; ++changes) Mutate(input, random);
        ASSERT_NO_THROW(++(reader.read(input) ? accepted : refused))
            << testing::PrintToString(input);
      }
    }
    EXPECT_GT(accepted, 0) << reader.name;
    EXPECT_GT(refused, 0) << reader.name;
  }
}

}  // namespace
}  // namespace phi::fuzz
