#include "game/profile/streak.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "game/profile/stored_file.hpp"

namespace lander {
namespace {

StoredFile<Streak> streak_file(const DataFolder& folder) {
  using engine::bind_key;
  static constexpr std::array keys{
      format_key<Streak>(2),
      bind_key<Streak, &Streak::latest, &DaysInARow::last_day>(
          count_key("last_day", "Days since 1970-01-01, by UTC.")),
      bind_key<Streak, &Streak::latest, &DaysInARow::last_local_day>(count_key("last_local_day")),
      bind_key<Streak, &Streak::earlier, &DaysInARow::last_day>(count_key("earlier_last_day")),
      bind_key<Streak, &Streak::earlier, &DaysInARow::last_local_day>(count_key("earlier_last_local_day")),
      bind_key<Streak, &Streak::earlier, &DaysInARow::days>(
          count_key("earlier_days", "The streak before, in case the clock was wrong.")),
      bind_key<Streak, &Streak::longest>(count_key("longest")),
      bind_key<Streak, &Streak::latest, &DaysInARow::days>(required(count_key("days")))};
  return {keys, folder.root() / "streak.toml"};
}

/// How long `row` would be with a landing today, or 0 if more than `excused` days have been missed. Any of
/// its days that are still to come do not count.
std::int64_t length_with(const DaysInARow& row, Day today, std::int64_t excused = 0) {
  const std::int64_t utc_gap = today.utc - row.last_day;
  const std::int64_t local_gap = row.last_local_day ? today.local - *row.last_local_day : utc_gap;
  if (row.days == 0 || std::min(utc_gap, local_gap) > 1 + excused) return 0;
  // Travel to the west can put the local date back, but only a wrong clock puts the UTC date back.
  return std::max<std::int64_t>(row.days + (utc_gap < 0 ? local_gap : std::max<std::int64_t>(local_gap, 0)),
                                0);
}

struct Continued {
  const DaysInARow& row;
  std::int64_t length;  ///< With a landing today.
};

/// The row that a landing today would go on with.
Continued continued(const Streak& streak, Day today) {
  const auto& [latest, earlier, longest] = streak;
  // The days played under a clock that was ahead, or a day under one that was behind, were real days. They
  // fill the gap after the earlier row.
  const std::int64_t excused =
      latest.last_day > today.utc ? latest.days : std::int64_t{latest.last_day < earlier.last_day};
  const std::int64_t by_latest = length_with(latest, today);
  const std::int64_t by_earlier = length_with(earlier, today, excused);
  return by_earlier > by_latest ? Continued{earlier, by_earlier} : Continued{latest, by_latest};
}

}  // namespace

Day Day::at(std::chrono::system_clock::time_point time) {
  constexpr std::time_t seconds_in_a_day = 86'400;
  const std::time_t now = std::max<std::time_t>(std::chrono::system_clock::to_time_t(time), 0);
  // `std::localtime` is not safe in a job, so this looks for the last local midnight with `std::mktime`.
  const auto has_begun = [&](std::int64_t day) {
    std::tm midnight = fmt::gmtime(day * seconds_in_a_day);
    midnight.tm_isdst = -1;
    return std::mktime(&midnight) <= now;
  };
  Day day{now / seconds_in_a_day, now / seconds_in_a_day + 1};
  while (day.local > 0 && !has_begun(day.local)) --day.local;
  return day;
}

std::int64_t Streak::days_on(Day today) const {
  const auto [row, length] = continued(*this, today);
  return std::min(row.days, length);
}

bool Streak::has_landed_on(Day today) const {
  const auto [row, length] = continued(*this, today);
  return length > 0 && length <= row.days;
}

void Streak::add_landing(Day today) {
  const auto [row, length] = continued(*this, today);
  if (length < row.days) {
    earlier = row;
  } else if (&row == &earlier) {
    earlier = {};
  }
  latest = {std::max<std::int64_t>(length, 1), today.utc, today.local};
  longest = std::max(longest, latest.days);
}

engine::Result<Streak> streak_in(const DataFolder& folder) {
  return streak_file(folder).read();
}

engine::Result<> count_daily_landing(const DataFolder& folder, Day today) {
  const engine::FolderLock lock = folder.lock();
  return streak_file(folder).update([&](Streak& streak) { streak.add_landing(today); });
}

engine::Result<> merge_streak(const DataFolder& theirs, const DataFolder& mine) {
  const engine::Result<Streak> other = streak_in(theirs);
  if (!other) return other.failure();
  const engine::FolderLock lock = mine.lock();
  return streak_file(mine).update([&](Streak& streak) {
    const std::int64_t longest = std::max(streak.longest, other->longest);
    Streak behind = *other;
    if (behind.latest.last_day > streak.latest.last_day) std::swap(streak, behind);
    // Rows of days that touch or overlap are one row.
    const std::int64_t gap = streak.latest.last_day - behind.latest.last_day;
    if (gap <= streak.latest.days)
      streak.latest.days = std::max(streak.latest.days, behind.latest.days + gap);
    streak.longest = std::max(longest, streak.latest.days);
  });
}

}  // namespace lander
