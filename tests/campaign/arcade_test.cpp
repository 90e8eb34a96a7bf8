#include "game/levels/level.hpp"
#include "game/levels/sites.hpp"
#include "game/pilots/proof.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

TEST(ArcadeSites, HaveNoPadThatAQuarterOfATankCannotReach) {
  for (std::uint32_t number = 1; number <= 16; number += 3) {
    const Design site = arcade_site(1000 + number, number);
    for (const PadDesign& pad : site.pads) {
      Design with_one_pad = site;
      with_one_pad.pads = {pad};
      with_one_pad.fuel = 125;
      const LevelPtr level = build_level(with_one_pad).level;
      EXPECT_TRUE(prove(level->rules, make_level_plan(level->rules)).landed())
          << "site " << number << ", x" << pad.multiplier;
    }
  }
}

}  // namespace
}  // namespace lander::test
