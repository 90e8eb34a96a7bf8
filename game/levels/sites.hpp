#pragma once

#include <chrono>

#include "game/levels/design.hpp"

// The levels that are made from a date or a seed. Each is the same for everyone, on every machine.
namespace lander {

/// The level for a UTC date, as the text of a level file.
std::string daily_level_text(std::chrono::year_month_day date);

/// Site `number`, from 1, of the arcade run with that seed. It has five pads, from x1 to x5, and gets harder
/// up to the fifteenth.
Design arcade_site(std::uint32_t seed, std::int64_t number);

// The caves of the daily mission and of the cave run. Each is one of a fixed number, so `./dev caves` can
// land every one that will ever be flown, and none depends on a pilot.

inline constexpr std::uint32_t daily_caves = 240;
inline constexpr std::uint32_t cave_grades = 10;
inline constexpr std::uint32_t caves_of_a_grade = 24;

/// The mission for a UTC date. Its cave comes round again after `daily_caves` days.
Design daily_mission(std::chrono::year_month_day date);

/// Site `number`, from 1, of the cave run with that seed. Each is of the next grade, up to the last.
Design cave_run_site(std::uint32_t seed, std::int64_t number);

/// One of the caves that a run chooses from. Both numbers are from 0.
Design graded_cave(std::uint32_t grade, std::uint32_t which);

}  // namespace lander
