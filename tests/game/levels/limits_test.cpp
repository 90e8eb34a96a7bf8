#include <fmt/format.h>

#include "game/levels/read_level.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/mistakes.hpp"

namespace lander::test {
namespace {

/// The first error, or nothing.
std::string refusal_of(const std::string& text) {
  const LoadedLevel loaded = read_level(text);
  return loaded.level ? "" : loaded.diagnostics.at(0).message;
}

void expect_limit(const std::string& inside, const std::string& outside, const std::string& words) {
  EXPECT_EQ(refusal_of(inside), "");
  const LoadedLevel loaded = read_level(outside);
  EXPECT_FALSE(loaded.level);
  engine::test::expect_problems(loaded.diagnostics, {outside, {".*" + words}});
  EXPECT_EQ(loaded.diagnostics.at(0).fault, engine::Fault::file);
}

template <class Piece>
std::string each_of(int count, Piece piece) {
  std::string text;
  for (int i = 0; i < count; ++i) text += piece(i);
  return text;
}

struct NumberLimit {
  std::string_view path;
  double least;
  double most;
};

// Written out, so that a slip in the table of keys cannot pass by agreeing with itself.
constexpr auto number_limits = std::to_array<NumberLimit>({
    {"format", 1, 1},
    {"seed", 0, 4294967295},
    {"world.width", 200, 1e6},
    {"world.height", 0.001, 1e6},
    {"world.gravity", 0, 1e6},
    {"world.wind", -1e6, 1e6},
    {"world.gust", 0, 1e6},
    {"world.drag", 0, 10},
    {"world.time_scale", 0.1, 10},
    {"terrain.generate.divisions", 2, 10'000},
    {"terrain.generate.ground_height", 0, 1e6},
    {"terrain.generate.mountain_height", 0, 1e6},
    {"pad.y", -1e6, 1e6},
    {"pad.multiplier", 1, 100},
    {"lander.angle", -1e6, 1e6},
    {"lander.mass", 0.001, 1e9},
    {"lander.fuel", 0, 1e6},
    {"lander.fuel_mass", 0, 1e6},
    {"lander.thrust", 0, 1e9},
    {"lander.retro", 0, 1},
    {"lander.burn_rate", 0, 1e6},
    {"lander.turn_rate", 0.001, 1440},
    {"lander.turn_acceleration", 0, 1e6},
    {"landing.max_vertical_speed", 0.001, 1e6},
    {"landing.max_horizontal_speed", 0.001, 1e6},
    {"landing.max_angle", 0.001, 1e6},
    {"scoring.base", 0, 1e6},
    {"scoring.per_fuel", 0, 1e6},
    {"scoring.softness", 0, 1e6},
    {"scoring.silver", 0, 1e6},
    {"scoring.gold", 0, 1e6},
});

TEST(LevelLimits, EachNumberMayReachTheEndsOfItsRangeAndNotPassThem) {
  for (const NumberLimit& limit : number_limits) {
    SCOPED_TRACE(limit.path);
    // The start is over a pit, which is clear of the ground however high that is.
    const auto refusal = [&](double value) {
      const std::string_view pit =
          limit.path == "pad.y" ? "pad.left = 1\npad.right = 50" : "pad.left = 1\npad.right = 199\npad.y = 0";
      const std::string_view terrain = limit.path.starts_with("terrain") ? "" : "terrain.generate = {}";
      return refusal_of(
          fmt::format("{} = {}\n{}\n{}\nlander.position = [100, 500]", limit.path, value, pit, terrain));
    };
    EXPECT_EQ(refusal(limit.least), "");
    EXPECT_EQ(refusal(limit.most), "");
    EXPECT_THAT(refusal(std::nextafter(limit.least, -1e300)), testing::HasSubstr("must be at least"));
    EXPECT_THAT(refusal(std::nextafter(limit.most, 1e300)), testing::HasSubstr("must be at most"));
  }
}

TEST(LevelLimits, PairsAreBoundedInEachPart) {
  const auto refusal = [](const std::string& key) { return refusal_of(key + '\n' + flat_ground); };
  EXPECT_EQ(refusal("lander = {size = [0.001, 320], velocity = [-1e6, 1e6], position = [0, 1e6]}"), "");
  EXPECT_EQ(refusal("rock.points = [[0, -1e6], [1280, 0], [1280, 1]]"), "");
  EXPECT_THAT(refusal("lander.size = [1, 320.001]"), testing::HasSubstr("quarter"));
  EXPECT_THAT(refusal("lander.size = [1, 0.0009]"), testing::HasSubstr("at least"));
  EXPECT_THAT(refusal("lander.velocity = [0, -1000001]"), testing::HasSubstr("at least"));
  EXPECT_THAT(refusal("lander.position = [0, 1000001]"), testing::HasSubstr("at most"));
  EXPECT_THAT(refusal("rock.points = [[0, -1000001], [9, 0], [9, 1]]"), testing::HasSubstr("at least"));
}

TEST(LevelLimits, TextIsMeasuredInCharacters) {
  const auto with = [](std::string_view key, int count) {
    return fmt::format("{} = '{}'\n{}", key, each_of(count, [](int) { return "月"; }), flat_ground);
  };
  expect_limit(with("name", 200), with("name", 201), "limit is 200");
  expect_limit(with("briefing", 2000), with("briefing", 2001), "limit is 2000");
}

TEST(LevelLimits, ThereMayBe64Pads) {
  const auto with = [](int count) {
    return "[terrain.generate]\n" + each_of(count, [](int i) {
             return fmt::format("[[pad]]\nleft = {}\nright = {}\n", i * 10, i * 10 + 9);
           });
  };
  expect_limit(with(64), with(65), "limit is 64");
}

std::string small_rocks(int count) {
  return each_of(count, [](int) { return "[[rock]]\npoints = [[0, 0], [1, 0], [0, 1]]\n"; });
}

TEST(LevelLimits, ThereMayBeAThousandRocks) {
  expect_limit(flat_ground + small_rocks(1000), flat_ground + small_rocks(1001), "limit is 1000");
}

TEST(LevelLimits, ThereMayBe100000PointsInAll) {
  const auto with = [](int count) {
    const std::string points =
        each_of(count - 3000, [](int i) { return fmt::format("[{},{}],", i / 100, i % 7); });
    return "pad = {left = 1, right = 99}\nterrain.points = [" + points + "]\n" + small_rocks(1000);
  };
  expect_limit(with(100'000), with(100'001), "100001 points");
  EXPECT_THAT(refusal_of(with(120'000)), testing::HasSubstr("limit of 100,000 points"));
}

TEST(LevelLimits, AFileMayHave4MiB) {
  const ScratchFolder folder;
  const auto load = [&](std::size_t size) {
    write_text(folder / "big.toml", flat_ground + std::string(size - flat_ground.size(), '#'));
    return read_level(engine::read_file(folder / "big.toml", level_size_limit));
  };
  EXPECT_TRUE(load(4'194'304).level);
  EXPECT_THAT(load(4'194'305).diagnostics.at(0).message, testing::HasSubstr("limit of 4 MiB"));
}

}  // namespace
}  // namespace lander::test
