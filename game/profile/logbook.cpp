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

void Logbook::turn_to(const LevelPtr& level) {
  if (fingerprint_ != level->fingerprint) standing_ = {};
  fingerprint_ = level->fingerprint;
  if (!folder_) return;
  // In the queue of the saves, it sees all that came before it.
  coming_standing_ = {jobs_, engine::Queue::saving,
                      [folder = *folder_, level] { return read_standing(folder, *level); }};
}

Logbook::Standing Logbook::read_standing(const DataFolder& folder, const Level& level) {
  const engine::Result<Record> record = folder.record_of(level);
  if (!record) return {.failure = record.message()};
  if (!record->best_score) return {*record};

  const engine::Path path = folder.best_replay(level, *record->best_score);
  const engine::Result<Verified> best = load_replay(path).verified;
  if (best) return {*record, std::make_shared<const Attempt>(best->replay)};
  return {*record, nullptr, "there is no ghost, because of " + path.string() + ": " + best.message()};
}

void Logbook::remember_level(const std::string& id) {
  save([id](const DataFolder& folder) { return folder.remember_level(id); });
}

void Logbook::count_attempt(const LevelPtr& level) {
  save([level](const DataFolder& folder) { return folder.count_attempt(*level); });
}

void Logbook::keep(const Attempt& attempt) {
  const bool counts = attempt.state().phase == Phase::landed && !attempt.marks.practice;
  const std::int64_t score = score_of(attempt.level()->rules, attempt.state()).total();
  new_best_ = folder_ && counts && score > standing_.record.best_score.value_or(-1);
  if (!folder_) return;

  const Replay replay = attempt.replay();
  if (counts) save([replay, score](const DataFolder& folder) { return folder.add_landing(replay, score); });
  if (!replay.commands.empty())
    save([replay](const DataFolder& folder) { return folder.keep_as_last(replay); });
  if (counts) turn_to(attempt.level());
}

bool Logbook::take_news() {
  std::optional<Standing> standing = coming_standing_.take();
  if (standing) standing_ = *standing;
  return standing.has_value();
}

std::optional<std::string> Logbook::take_failure() {
  if (standing_.failure && told_.insert(*standing_.failure).second) return standing_.failure;
  while (!saves_.empty()) {
    std::optional<std::string> failure = saves_.front().take();
    if (!failure) break;
    saves_.pop_front();
    if (!failure->empty() && told_.insert(*failure).second) return failure;
  }
  return std::nullopt;
}

}  // namespace lander
