#include <fmt/format.h>

#include <array>

#include "game/levels/generator.hpp"
#include "game/levels/landscaping.hpp"
#include "game/levels/sites.hpp"
#include "game/levels/write_level.hpp"

// The daily level and the arcade's sites: pads among peaks, under an open sky.
namespace lander {
namespace {

using engine::Random;

/// Eases the ground towards the pad's height over `apron`, so that the pad lies in the land and not in a
/// slot.
void settle_pad(std::vector<Vec2>& points, const PadDesign& pad, double height, double apron) {
  for (Vec2& point : points) {
    const double distance = std::max({pad.left - point.x, point.x - pad.right, 0.0});
    point.y = engine::mix(height, point.y, engine::smooth_step(distance / apron));
  }
}

/// Gives the level one of three looks that suit its theme. It draws no random numbers, so no flight changes.
void dress_for_theme(Design& design, std::uint64_t turn) {
  struct Look {
    Backdrop scenery;
    Sky sky;
    Weather weather = Weather::none;
  };
  // In the order of `Theme`.
  constexpr std::array<std::array<Look, 3>, 4> looks{{
      {{{Backdrop::craters, Sky::planet},
        {Backdrop::mountains, Sky::galaxy},
        {Backdrop::craters, Sky::comet}}},
      {{{Backdrop::mesas, Sky::sun},
        {Backdrop::volcanoes, Sky::giant, Weather::embers},
        {Backdrop::dunes, Sky::planet, Weather::dust}}},
      {{{Backdrop::mountains, Sky::rings},
        {Backdrop::sea, Sky::aurora, Weather::snow},
        {Backdrop::forest, Sky::planet, Weather::snow}}},
      {{{Backdrop::grid, Sky::sun}, {Backdrop::city, Sky::planet}, {Backdrop::grid, Sky::rings}}},
  }};
  const Look& look = looks[static_cast<std::size_t>(design.theme)][turn % 3];
  design.scenery = look.scenery;
  design.sky = look.sky;
  design.weather = look.weather;
}

/// Gives the day its one difficulty, and returns the words for it.
std::string add_twist(Design& design, Random& random) {
  World& world = design.world;
  switch (random.below(7)) {
    case 0:
      world.wind = either_way(random);
      world.wind *= whole_between(random, 3, 5);
      return fmt::format("A steady wind blows from the {}.", world.wind > 0 ? "left" : "right");
    case 1: world.gust = whole_between(random, 6, 9); return "Gusts come from either side.";
    case 2:
      world.gravity = whole_between(random, 10, 16);
      return "Gravity is light, so whatever you start takes a while to stop.";
    case 3: world.gravity = whole_between(random, 40, 48); return "Gravity is heavy, so brake early.";
    case 4:
      design.craft.turn_acceleration = 10 * whole_between(random, 22, 32);
      return "The lander keeps spinning until you turn it the other way.";
    case 5:
      design.velocity.x = either_way(random);
      design.velocity.x *= whole_between(random, 60, 90);
      return "You arrive with speed to lose.";
    default: world.drag = whole_between(random, 15, 30) / 100; return "Thick air slows every move.";
  }
}

/// Three pads, each in its own third of the world. The narrower pay more, and the start is by the widest.
void add_landscape(Design& design, Random& random) {
  constexpr double step = 20;
  constexpr std::array<double, 3> widths{140, 80, 60};
  const Generator generator{64, whole_between(random, 85, 110), whole_between(random, 170, 270)};
  std::vector<Vec2> points = generate_terrain(generator, design.world, design.seed);
  const std::uint32_t first_third = random.below(3);
  const std::uint32_t stride = 1 + random.below(2);
  for (std::uint32_t i = 0; i < widths.size(); ++i) {
    const double left = 420 * ((first_third + i * stride) % 3) + step * whole_between(random, 5, 10);
    const PadDesign pad{left, left + widths[i], std::nullopt, i + 1};
    settle_pad(points, pad, height_at(points, left + widths[i] / 2), 90);
    design.pads.push_back(pad);
  }
  for (Vec2& point : points) point = {std::round(point.x), std::round(point.y)};
  design.points = std::move(points);
  const double beside_the_widest = design.pads.front().left + 70 + 130 * either_way(random);
  design.position = {std::clamp(beside_the_widest, 80.0, 1200.0), 580};
}

/// From `easy` on the first site to `hard` on the fifteenth.
double by_site(std::int64_t number, double easy, double hard) {
  return graded(std::min(static_cast<double>(number - 1) / 14, 1.0), easy, hard);
}

/// Each pad has a fifth of the world. The better it pays, the narrower it is and the deeper it lies.
void add_five_pads(Design& design, std::int64_t number, Random& random) {
  constexpr double step = 10;
  constexpr std::array<std::array<double, 2>, 5> widths{{{16, 11}, {11, 8}, {8, 6}, {6, 5}, {5, 4}}};
  std::array<double, 5> fifths{0, 1, 2, 3, 4};
  shuffle(fifths, random);

  const Generator generator{128, 110, by_site(number, 190, 330)};
  std::vector<Vec2> points = generate_terrain(generator, design.world, design.seed);
  for (std::uint32_t i = 0; i < widths.size(); ++i) {
    const double steps = by_site(number, widths[i][0], widths[i][1]);
    const double left = step * (25 * fifths[i] + whole_between(random, 6, 22 - steps));
    const PadDesign pad{left, left + step * steps, std::nullopt, i + 1};
    const double sunk = height_at(points, left + step * steps / 2) - i * by_site(number, 8, 24);
    settle_pad(points, pad, std::max(sunk, 80.0), 60 - 5 * i);
    design.pads.push_back(pad);
  }
  for (Vec2& point : points) point = {std::round(point.x), std::round(point.y)};
  design.points = std::move(points);
}

/// Returns the words for it.
std::string add_weather(World& world, std::int64_t number, Random& random) {
  const double way = either_way(random);
  if (number >= 8) world.gust = by_site(number, 0, 8);
  if (number < 4 || number % 2 != 0)
    return world.gust > 0 ? "Gusts come from either side." : "The air is still.";
  world.wind = way * by_site(number, 1, 6);
  return fmt::format("A {} wind blows from the {}.", world.gust > 0 ? "gusty" : "steady",
                     way > 0 ? "left" : "right");
}

}  // namespace

std::string daily_level_text(std::chrono::year_month_day date) {
  const int year = static_cast<int>(date.year());
  const auto month = static_cast<unsigned>(date.month());
  const auto day = static_cast<unsigned>(date.day());
  Design design{.name = fmt::format("Daily {:04}-{:02}-{:02}", year, month, day),
                .seed = static_cast<std::uint32_t>(year) * 10'000 + month * 100 + day};
  // The themes take turns, so that no day looks like the one before.
  const auto days = static_cast<std::uint64_t>(std::chrono::sys_days(date).time_since_epoch().count());
  design.theme = static_cast<Theme>(days & 3);
  dress_for_theme(design, days);

  Random random(design.seed);
  add_landscape(design, random);
  design.world.gravity = whole_between(random, 24, 32);
  design.briefing = add_twist(design, random) + " The narrower the pad, the more it pays.";
  design.craft.thrust = std::round(design.world.gravity * 2.8);
  design.fuel = 140;
  // Silver takes a fair landing on the middle pad, and gold a good one on the narrowest.
  design.silver = 3000;
  design.gold = 4900;
  return write_level(design);
}

Design arcade_site(std::uint32_t seed, std::int64_t number) {
  constexpr std::array themes{Theme::vector, Theme::moon, Theme::mars, Theme::ice};
  Random random(seed, static_cast<std::uint64_t>(number) << 32);
  Design design{.name = fmt::format("Arcade, site {}", number), .seed = random.below(UINT32_MAX)};
  design.theme = themes[static_cast<std::size_t>(number - 1) / 2 % themes.size()];
  dress_for_theme(design, static_cast<std::uint64_t>(number - 1));
  design.shape = Shape::module;
  add_five_pads(design, number, random);

  design.world.gravity = by_site(number, 18, 36);
  design.craft.thrust = std::round(design.world.gravity * 2.6);
  design.briefing = add_weather(design.world, number, random);
  const double way = either_way(random);
  design.position = {640 - 440 * way, 570};
  design.velocity.x = way * by_site(number, 30, 85);
  design.limits = {by_site(number, 35, 26), by_site(number, 20, 14), by_site(number, 12, 9),
                   Contact::support};
  // Fuel is worth the sites that it buys, and no points.
  design.scoring = {.base = 200, .per_fuel = 0, .softness = 300};
  return design;
}

}  // namespace lander
