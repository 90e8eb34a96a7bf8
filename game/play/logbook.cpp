#include "game/play/logbook.hpp"

#include "game/sim/verdict.hpp"

namespace lander {

template <class T>
bool Logbook::succeeded(const engine::Result<T>& result) {
  if (result) return true;
  const std::scoped_lock lock(failures_mutex_);
  if (told_.insert(result.message()).second) untold_.push_back(result.message());
  return false;
}

void Logbook::turn_to(const LevelPtr& level) {
  if (std::exchange(fingerprint_, level->fingerprint) != level->fingerprint) standing_ = {};
  if (folder_) coming_standing_.ask(disk_, [this, level] { return read_standing(*level); });
}

Logbook::Standing Logbook::read_standing(const Level& level) {
  const engine::Result<Record> record = folder_->record_of(level);
  if (!succeeded(record)) return {};
  if (!record->best_score) return {*record, nullptr};
  const engine::Path path = folder_->best_replay(level, *record->best_score);
  const engine::Result<Verified> best = load_replay(path).verified;
  if (best) return {*record, std::make_shared<const Attempt>(best->replay)};
  succeeded(engine::Result<>(
      engine::Failure{"there is no ghost, because of " + path.string() + ": " + best.message()}));
  return {*record, nullptr};
}

void Logbook::remember_level(const std::string& id) {
  if (folder_) disk_.post([this, id] { succeeded(folder_->remember_level(id)); });
}

void Logbook::count_attempt(const LevelPtr& level) {
  if (folder_) disk_.post([this, level] { succeeded(folder_->count_attempt(*level)); });
}

void Logbook::keep(const Attempt& attempt) {
  const bool counts = attempt.state().phase == Phase::landed && !attempt.marks.practice;
  const std::int64_t score = score_of(attempt.level()->rules, attempt.state()).total();
  new_best_ = folder_ && counts && score > standing_.record.best_score.value_or(-1);
  if (!folder_) return;
  disk_.post([this, replay = attempt.replay(), counts, score] {
    if (counts) succeeded(folder_->add_landing(replay, score));
    if (!replay.commands.empty()) succeeded(folder_->keep_as_last(replay));
  });
  if (counts) turn_to(attempt.level());
}

bool Logbook::take_news() {
  std::optional<Standing> standing = coming_standing_.take();
  if (standing) standing_ = *standing;
  return standing.has_value();
}

std::optional<std::string> Logbook::take_failure() {
  const std::scoped_lock lock(failures_mutex_);
  if (untold_.empty()) return std::nullopt;
  std::string failure = std::move(untold_.front());
  untold_.pop_front();
  return failure;
}

void Logbook::finish() {
  disk_.finish();
  take_news();
}

}  // namespace lander
