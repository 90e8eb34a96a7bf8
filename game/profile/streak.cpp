#include "game/profile/streak.hpp"

#include "game/profile/stored_file.hpp"

namespace lander {
namespace {

// `days` is required and last, so that a file that was cut off never passes for a sound one.
constexpr std::array streak_keys{
    engine::bind_key<Streak, &Streak::format>(format_key),
    engine::bind_key<Streak, &Streak::last_day>({.name = "last_day",
                                                 .type = engine::KeyType::whole,
                                                 .range = any_count,
                                                 .help = "Days since 1970-01-01."}),
    engine::bind_key<Streak, &Streak::longest>(
        {.name = "longest", .type = engine::KeyType::whole, .range = any_count}),
    engine::bind_key<Streak, &Streak::days>(
        {.name = "days", .type = engine::KeyType::whole, .range = any_count, .required = true}),
};
constexpr engine::KeyFile<Streak> streak_format{streak_keys, {}};

}  // namespace

engine::Result<Streak> streak_in(const DataFolder& folder) {
  return load_stored(streak_format, folder.streak_file());
}

engine::Result<> count_daily_landing(const DataFolder& folder, std::chrono::sys_days day) {
  const engine::FolderLock lock = lock_data(folder.root());
  engine::Result<Streak> streak = streak_in(folder);
  if (!streak) return streak.failure();
  if (streak->has_landed_on(day)) return engine::Done{};
  streak->days = streak->days_on(day) + 1;
  streak->last_day = day.time_since_epoch().count();
  streak->longest = std::max(streak->longest, streak->days);
  return save_stored(folder.streak_file(), streak_format.write(*streak));
}

}  // namespace lander
