#include "phi/kernels/cpu/philox.h"

#include <gmock/gmock.h>

#include <array>
#include <vector>

namespace phi {
namespace {

struct KnownAnswer {
  PhiloxCounter counter;
  std::array<uint32_t, kPhiloxWords> words;
};

// Published with the authors' Random123 library, in tests/kat_vectors.
constexpr uint64_t kOnes = ~uint64_t{0};
constexpr KnownAnswer kKnownAnswers[] = {
    {{0, 0, 0}, {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}},
    {{kOnes, kOnes, kOnes}, {0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd}},
    {{0x299f31d0'a4093822, 0x85a308d3'243f6a88, 0x03707344'13198a2e},
     {0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}},
};

// Starting early moves the known counter through every lane. For the first it also carries from the
// low word of the index into the high one.
TEST(Philox, GivesTheKnownAnswersInEveryLaneOfEveryIsa) {
  constexpr int64_t kCount = 2 * cpu::kPhiloxBatch;
  const Isa original = get_isa();
  for (const Isa isa : supported_isas()) {
    set_isa(isa);
    for (const KnownAnswer& known : kKnownAnswers) {
      for (int64_t early = 0; early < kCount / kPhiloxWords; ++early) {
        PhiloxCounter start = known.counter;
        start.index -= early;
        std::vector<uint32_t> words(kCount);
        VisitIsa([&](auto tag) { cpu::RunPhilox<tag>(start, kCount, words.data()); });
        const auto first = words.begin() + early * kPhiloxWords;
        EXPECT_THAT(known.words, testing::ElementsAreArray(first, first + kPhiloxWords))
            << ToString(isa) << ", " << early << " counters in";
      }
    }
  }
  set_isa(original);
}

}  // namespace
}  // namespace phi
