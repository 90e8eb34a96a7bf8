#include <fmt/format.h>

#include <array>

#include "game/levels/landscaping.hpp"
#include "game/levels/sites.hpp"

namespace lander {
namespace {

/// The colours take turns, so that no cave looks like the one before.
void paint_cave(Design& design, std::int64_t turn) {
  const std::array<Colours, 5> colours{{{"#140f24", "#5a4a7a", "#e0c8ff", ""},
                                        {"#1c0d0a", "#7a4636", "#ffcf9e", ""},
                                        {"#07161f", "#3f6a80", "#c4f0ff", ""},
                                        {"#0b1710", "#4a6a4a", "#d4f5b8", ""},
                                        {"#17130a", "#7a6a44", "#ffeeb0", ""}}};
  design.colours = colours[static_cast<std::size_t>(turn) % colours.size()];
}

}  // namespace

Design daily_mission(std::chrono::year_month_day date) {
  const auto day = static_cast<std::uint32_t>(std::chrono::sys_days(date).time_since_epoch().count());
  engine::Random random(day % daily_caves, 1);
  // Each day has something that moves, something that answers the pilot, and a load.
  std::vector rooms{std::array{Room::hammers, Room::mill, Room::ferry}[random.below(3)],
                    std::array{Room::vault, Room::collapse}[random.below(2)], Room::haul};
  if (random.below(2) == 0) rooms.push_back(Room::teeth);
  shuffle(rooms, random);

  Design design = dig_cave(rooms, 0.4, random);
  design.name = fmt::format("Daily Mission {:04}-{:02}-{:02}", static_cast<int>(date.year()),
                            static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  paint_cave(design, day);
  design.fuel = 90 * static_cast<double>(rooms.size());
  design.scoring.per_fuel = 2;
  design.silver = 1300 + 120 * std::ssize(rooms);
  design.gold = 1300 + 190 * std::ssize(rooms);
  return design;
}

Design graded_cave(std::uint32_t grade, std::uint32_t which) {
  engine::Random random(which, 2 + grade);
  std::vector rooms{Room::teeth,   Room::vault,    Room::ferry, Room::haul,
                    Room::hammers, Room::collapse, Room::mill};
  // The first grades have only the first kinds of room.
  rooms.resize(std::min<std::size_t>(3 + grade, rooms.size()));
  shuffle(rooms, random);
  rooms.resize(1 + (grade + 2) / 5);

  Design design = dig_cave(rooms, grade / (cave_grades - 1.0), random);
  // As on the peaks, fuel is worth the sites that it buys, and no points.
  design.scoring = {.base = 400 * std::ssize(rooms), .per_fuel = 0, .softness = 300};
  return design;
}

Design cave_run_site(std::uint32_t seed, std::int64_t number) {
  engine::Random random(seed, static_cast<std::uint64_t>(number));
  const auto grade = static_cast<std::uint32_t>(std::min<std::int64_t>(number, cave_grades) - 1);
  Design design = graded_cave(grade, random.below(caves_of_a_grade));
  design.name = fmt::format("Cave Run, site {}", number);
  paint_cave(design, seed + number);
  return design;
}

}  // namespace lander
