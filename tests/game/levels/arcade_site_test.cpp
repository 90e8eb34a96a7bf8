#include "game/levels/level.hpp"
#include "game/levels/sites.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

TEST(ArcadeSites, AreValidAndGetHarderWithPadsFromOneToFive) {
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    for (std::int64_t number = 1; number <= 16; ++number) {
      const BuiltLevel built = build_level(arcade_site(seed, number));
      ASSERT_TRUE(built.level && built.problems.empty())
          << seed << ", " << number << ": " << built.problems[0].message;
      const std::vector<PadDesign>& pads = built.level->design.pads;
      ASSERT_EQ(pads.size(), 5);
      for (std::size_t i = 1; i < pads.size(); ++i) {
        EXPECT_EQ(pads[i].multiplier, i + 1);
        EXPECT_LT(pads[i].right - pads[i].left, pads[i - 1].right - pads[i - 1].left);
      }
    }
    EXPECT_GT(arcade_site(seed, 15).world.gravity, arcade_site(seed, 1).world.gravity);
  }
}

TEST(ArcadeSites, AreThoseOfRelease11) {
  struct Pinned {
    std::uint32_t seed;
    std::int64_t number;
    std::uint64_t fingerprint;  ///< With a full tank.
  };
  // 80520 is the seed of the run in that release's stored home folder.
  for (const auto& [seed, number, fingerprint] : {Pinned{80520, 1, 0x028c4067fe96b9db},
                                                  {80520, 2, 0x5b658693d240fa61},
                                                  {80520, 3, 0xfe8d1add2e24e2ed},
                                                  {0, 4, 0x50ed09500d18e235},
                                                  {7, 8, 0xa71898f1fcd1f389},
                                                  {99999, 15, 0x2c22cad6b9b5eb11},
                                                  {1979, 16, 0xae3a3fafc789f4a6},
                                                  {UINT32_MAX, 41, 0x8a1699994915db13}}) {
    Design site = arcade_site(seed, number);
    site.fuel = 500;
    site.craft.tank = 500;
    EXPECT_EQ(build_level(site).level->fingerprint, fingerprint) << seed << ", " << number;
  }
}

}  // namespace
}  // namespace lander::test
