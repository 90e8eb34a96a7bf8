#include "game/replay/replay.hpp"
#include "tests/support/fixtures.hpp"

namespace lander {
namespace {

struct Pinned {
  std::string name;
  Phase phase;
  std::uint32_t ticks;
  std::uint64_t hash;
  std::int64_t score;
};

// Players' replays and records rest on these. Where one fails, mend the code: never record it again.
const std::vector<Pinned> pinned{
    {"empty-tank", Phase::crashed, 2886, 0x9ecea1b55b8dfa82, 0},
    {"everything", Phase::landed, 1328, 0x9899710ed849d0a0, 2010},
    {"fuel-mass", Phase::landed, 4493, 0x0fc0c5d61761fee4, 1497},
    {"gusts", Phase::landed, 1149, 0x01a222e06528f245, 2069},
    {"inertia", Phase::landed, 1343, 0x0c82c0320cfcb62f, 2078},
    {"keys", Phase::crashed, 1189, 0xff8918c1f23ec3a9, 0},
    {"rock-crash", Phase::crashed, 313, 0xb2a928a876920fd0, 0},
    {"rocks", Phase::landed, 2429, 0x146bfa731f6e2cca, 2154},
    {"seam", Phase::landed, 1085, 0x1d6f6cb7ccec0b63, 2066},
    {"unfinished", Phase::flying, 250, 0x996976fd1fbf2abd, 0},
    {"wall", Phase::crashed, 4282, 0x02bab1dd7a9e9606, 0},
};

engine::Path path_of(const Pinned& pin) {
  return test::source_path("tests/data/replays/" + pin.name + ".replay");
}

TEST(PinnedReplays, EachEndsAsItDidWhenItWasRecorded) {
  for (const Pinned& pin : pinned) {
    SCOPED_TRACE(pin.name);
    const engine::Result<Verified> flown = load_replay(path_of(pin)).verified;
    ASSERT_TRUE(flown) << flown.message();
    EXPECT_EQ(flown->end.phase, pin.phase);
    EXPECT_EQ(flown->end.tick, pin.ticks);
    EXPECT_EQ(hash_of(flown->end), pin.hash);
    EXPECT_EQ(flown->score, pin.score);
  }
}

TEST(PinnedReplays, WritingOneAgainGivesTheSameBytes) {
  for (const Pinned& pin : pinned) {
    const engine::Result<Verified> flown = load_replay(path_of(pin)).verified;
    ASSERT_TRUE(flown) << pin.name;
    EXPECT_EQ(write_replay(flown->replay), test::read_text(path_of(pin))) << pin.name;
  }
}

TEST(PinnedReplays, EveryFileIsPinned) {
  std::vector<engine::Path> paths(pinned.size());
  std::ranges::transform(pinned, paths.begin(), path_of);
  EXPECT_THAT(engine::files_in(test::source_path("tests/data/replays"), ".replay"),
              testing::UnorderedElementsAreArray(paths));
}

}  // namespace
}  // namespace lander
