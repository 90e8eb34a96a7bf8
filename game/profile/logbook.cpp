#include "game/profile/logbook.hpp"

#include "game/sim/verdict.hpp"

namespace lander {

Logbook::~Logbook() {
  jobs_.finish(engine::Queue::saving);
}

template <class Write>
void Logbook::save(Write write) {
  if (!folder_) return;
  saves_.emplace_back(jobs_, engine::Queue::saving, [folder = *folder_, write = std::move(write)] {
    const auto result = write(folder);
    return result ? std::string() : result.message();
  });
}

Logbook::Logbook(std::optional<DataFolder> folder, engine::Jobs& jobs)
    : folder_(std::move(folder)), jobs_(jobs) {
  save([](const DataFolder& data) { return data.finish_cut_saves(); });
}

void Logbook::turn_to(const LevelPtr& level) {
  if (fingerprint_ != level->fingerprint) standing_ = {};
  fingerprint_ = level->fingerprint;
  if (!folder_) return;
  // In the queue of the saves, it sees all that came before it.
  coming_standing_ = {jobs_, engine::Queue::saving,
                      [folder = *folder_, level] { return read_standing(folder, *level); }};
}

Logbook::Standing Logbook::read_standing(const DataFolder& folder, const Level& level) {
  Standing standing{.never_landed = !folder.has_landing()};
  // A damaged streak is told of when there is a landing to add to it.
  if (const engine::Result<Streak> streak = streak_in(folder)) standing.streak = *streak;
  const engine::Result<Record> record = folder.record_of(level);
  if (!record) standing.failure = record.message();
  if (record) standing.record = *record;
  if (!standing.record.best_score) return standing;

  const engine::Path path = folder.best_replay(level, *standing.record.best_score);
  const engine::Result<Verified> best = load_replay(path).verified;
  if (best) standing.ghost = std::make_shared<const Attempt>(best->replay);
  if (!best) standing.failure = "there is no ghost, because of " + path.string() + ": " + best.message();
  return standing;
}

void Logbook::keep_run(const ArcadeResult& run) {
  save([run](const DataFolder& folder) { return keep_arcade_result(folder, run); });
}

void Logbook::count_daily(std::chrono::sys_days day) {
  save([day](const DataFolder& folder) { return count_daily_landing(folder, day); });
}

void Logbook::remember_level(const LastLevel& last) {
  save([last](const DataFolder& folder) { return folder.remember_level(last); });
}

void Logbook::count_attempt(const LevelPtr& level) {
  save([level](const DataFolder& folder) { return folder.count_attempt(*level); });
}

void Logbook::keep(const Attempt& attempt) {
  const bool counts = attempt.state().phase == Phase::landed && !attempt.marks.practice;
  const std::int64_t score = attempt.score();
  new_best_ = false;
  coming_best_ = std::make_shared<engine::Mailbox<bool>>();
  if (!folder_) return;

  const Replay replay = attempt.replay();
  if (counts) {
    save([replay, score, best = coming_best_](const DataFolder& folder) {
      const engine::Result<Record> before = folder.record_of(*replay.level);
      engine::Result<Record> after = folder.add_landing(replay, score);
      best->put(before && after && before->best_score < score && after->best_score == score);
      return after;
    });
  }
  if (!replay.commands.empty())
    save([replay](const DataFolder& folder) { return folder.keep_as_last(replay); });
  if (counts) turn_to(attempt.level());
}

bool Logbook::take_news() {
  std::optional<Standing> standing = coming_standing_.take();
  if (standing) standing_ = *standing;
  if (standing && standing->failure) add_failure(*standing->failure);
  return standing.has_value();
}

bool Logbook::take_new_best() {
  const bool come = coming_best_ && coming_best_->take().value_or(false);
  if (come) new_best_ = true;
  return come;
}

std::optional<std::string> Logbook::take_failure() {
  while (!saves_.empty()) {
    std::optional<std::string> failure = saves_.front().take();
    if (!failure) break;
    saves_.pop_front();
    if (!failure->empty()) add_failure(std::move(*failure));
  }
  while (!failures_.empty()) {
    std::string failure = std::move(failures_.front());
    failures_.pop_front();
    if (told_.insert(failure).second) return failure;
  }
  return std::nullopt;
}

}  // namespace lander
