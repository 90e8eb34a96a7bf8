#include "game/levels/patch_level.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/mistakes.hpp"

namespace lander::test {
namespace {

/// Each text goes before two named pads on flat ground, so its lines count from 1.
void expect_before_pads(bool loads, std::initializer_list<engine::test::Mistake> mistakes) {
  const std::string rest =
      '\n' + flat_ground + "name = 'base'\n[[pad]]\nleft = 900\nright = 999\nname = 'mine'";
  for (const engine::test::Mistake& mistake : mistakes) {
    const LoadedLevel loaded = read_level(mistake.text + rest);
    EXPECT_EQ(loaded.level != nullptr, loads) << mistake.text;
    expect_problems(loaded.diagnostics, mistake);
  }
}

const std::string third_pad = "[[pad]]\nleft = 100\nright = 200\n";
const std::string small_rock = "[[rock]]\npoints = [[100, 300], [200, 300], [150, 400]]\n";

TEST(MissionErrors, NameTheLineAndTheFix) {
  expect_before_pads(
      false,
      {
          {"[[stop]]\npad = 'bsae'", {"2:7 no pad is named `bsae`: did you mean `base`"}},
          {"[[stop]]\npad = 'quarry'", {"2:7 .*are `base`, `mine`"}},
          {"[[stop]]\npad = ''", {"2:7 no pad is named"}},
          {"[[stop]]\npad = 0", {"2:7 .*needs text"}},
          {"[[stop]]\ncargo = 1", {"1:1 `pad` is missing"}},
          {"[[stop]]\npad = 'base'\n[[stop]]\npad = 'base'", {"4:7 .*so is the one before"}},
          {third_pad + "name = 'mine'", {"15:8 two pads are named `mine`"}},
          {third_pad + "floating = true", {"4:12 .*needs a `y`"}},
          {third_pad + "travel = [9, 0]", {"4:10 .*add `floating = true`"}},
          {third_pad + "y = 300\nfloating = true\ntravel = [-101, 0]",
           {"6:10 .*out of the world.*from -100 to 1080"}},
          {third_pad + "y = 300\nfloating = true\n" + third_pad + "y = 300\nfloating = true",
           {"7:8 .*overlaps"}},
          {"[[pad]]\nleft = 600\nright = 700\ny = 610\nfloating = true", {"6:1 .*starts in a floating pad"}},
          {small_rock + "travel = [1081, 0]", {"3:10 .*to x = 1281"}},
          {small_rock + "travel = [0, 900]\nperiod = 0.1", {"3:10 .*speed of 28275.*lengthen `period`"}},
          {small_rock + "travel = [490, 290]\nphase = 0.5", {"5:1 .*starts in a rock"}},
          {small_rock + "phase = 2", {"3:9 .*at most 1"}},
          {"[[pickup]]\nposition = [-1, 300]", {"2:12 .*outside the world"}},
          {"[[field]]\nposition = [9, 300]", {"1:1 `size` is missing"}},
          {"[[sign]]\nposition = [9, 300]", {"1:1 `text` is missing"}},
          {"lander.tank = 99", {"1:15 .*raise `tank`"}},
          {"colours.sky = 'red'", {"1:15 .*six hexadecimal digits"}},
          {"colours.pad = '#12345g'", {"1:15 .*six hexadecimal digits"}},
          {"world.edges = 'solid'\nlander.position = [14, 500]",
           {"2:19 .*solid edge.*above 14 and below 1266"}},
      });
}

TEST(MissionErrors, OneMistakeRaisesNoFalseAlarms) {
  expect_before_pads(false,
                     {
                         {third_pad + "nmae = 'x'\n[[stop]]\npad = 'x'", {"4:1 .*did you mean `name`"}},
                         {"[[pad]]\nleft = 590\nright = 690\ny = 300\nfloating = 1\ntravel = [9, 0]",
                          {"5:12 .*true or false"}},
                         {"lander = {fuel = '9', tank = 20}", {"1:18 "}},
                         {"[[pickup]]\nposition = [9, 300]\nfuel = -1", {"3:8 "}},
                     });
}

TEST(MissionErrors, EachListHasItsLimit) {
  std::string pickups;
  for (int i = 0; i < 64; ++i) pickups += "[[pickup]]\nposition = [9, 300]\nscore = 1\n";
  expect_before_pads(true, {{pickups, {}}});
  expect_before_pads(false, {{pickups + "[[pickup]]", {"193:1 .*the limit is 64"}}});
}

TEST(MissionWarnings, PointAtWhatDoesNothing) {
  const std::string field = "[[field]]\nposition = [9, 300]\nsize = [9, 9]\n";
  expect_before_pads(
      true,
      {
          {third_pad + "refuel = 5", {"4:10 nobody can refuel"}},
          {third_pad + "multiplier = 2\n[[stop]]\npad = 'base'", {"4:14 .*never counts"}},
          {third_pad + "y = 50\nfloating = true", {"4:5 .*under the ground"}},
          {small_rock + "period = 5", {"3:10 .*without `travel`"}},
          {"[[stop]]\npad = 'base'\ncargo = 1", {"3:9 .*never carried"}},
          {"[[stop]]\npad = 'base'\ncargo = 2\n[[stop]]\npad = 'mine'", {"3:9 .*cannot lift.*below 1.6"}},
          {"[[pickup]]\nposition = [9, 300]", {"1:1 .*gives nothing"}},
          {"[[pickup]]\nposition = [99, 30]\nscore = 1", {"2:12 .*buried"}},
          {field, {"1:1 .*does nothing"}},
          {field + "pull = 1\nphase = 0.5", {"5:9 .*without `period`"}},
          {"[[field]]\nposition = [-9, 300]\nsize = [9, 9]\ndrag = 1", {"2:12 .*outside the world"}},
          {"[[sign]]\nposition = [9, 900]\ntext = 'Hi'", {"2:12 .*camera's frame"}},
          {"lander.tank = 200", {"1:15 nothing can fill"}},
          {"scoring.par = 20", {"1:15 .*add `per_second`"}},
          {"scoring.per_second = 20", {"1:22 .*without `par`"}},
          {"scoring = {gold = 9, ace = 9}", {"1:28 every gold"}},
          {"scoring = {ace = 2101, par = 10, per_second = 10}", {"1:18 nobody can earn ace.*2100"}},
      });
}

TEST(MissionLevels, LoadWithoutWarningsAndPatchIntoEachOther) {
  const std::vector<engine::Path> files = engine::files_in(source_path("tests/data/missions"), ".toml");
  ASSERT_GE(files.size(), 4);
  for (const engine::Path& from : files) {
    EXPECT_THAT(engine::test::summaries(read_level(read_text(from)).diagnostics), testing::IsEmpty()) << from;
    for (const engine::Path& to : files) {
      const Design wanted = level_from(read_text(to))->design;
      const engine::Result<std::string> patched = patch_level(read_text(from), wanted);
      ASSERT_TRUE(patched) << from << to << patched.message();
      EXPECT_EQ(level_from(*patched)->design, wanted);
    }
  }
}

}  // namespace
}  // namespace lander::test
