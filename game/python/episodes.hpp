#pragma once

#include "game/batch/batch.hpp"
#include "game/python/starts.hpp"
#include "game/python/task.hpp"
#include "game/replay/replay.hpp"

namespace lander {

/// All that one lane is. The rest follows from it.
struct SavedEpisode {
  std::uint64_t seed = 0;
  std::uint64_t number = 0;  ///< How many episodes have begun since it was seeded.
  State state;
  std::vector<Command> history;  ///< One for each step, where they are recorded.
};

/// Where a step puts its results, with a place for each lane.
struct StepResults {
  std::span<float> observations;
  std::span<float> rewards;
  std::span<bool> terminated;
  std::span<bool> truncated;
};

/// Lanes that each fly one episode of a task after another. A copy is exact.
class Episodes {
 public:
  /// Only episodes that are `recorded` can be drawn, or saved as replays.
  Episodes(Task task, std::size_t size, bool recorded);

  std::size_t size() const { return lanes_.size(); }
  const Task& task() const { return task_; }
  bool recorded() const { return recorded_; }

  /// The lane's next episode is the first of that seed.
  void seed(std::size_t lane, std::uint64_t seed);
  void restart(std::size_t lane);

  /// A lane whose episode was over begins its next instead, with no reward. Returns how many episodes ended.
  std::size_t step(std::span<const Command> commands, const StepResults& results);

  State state(std::size_t lane) const { return batch_.state(lane); }
  std::span<const Command> history(std::size_t lane) const { return histories_[lane]; }
  EpisodeStart start_of(std::size_t lane) const;
  Replay replay(std::size_t lane) const;

  SavedEpisode save(std::size_t lane) const;
  void restore(std::size_t lane, SavedEpisode saved);

 private:
  struct Lane {
    std::uint64_t seed = 0;
    std::uint64_t number = 0;
    Progress progress;
    bool over = false;
  };

  Task task_;
  bool recorded_;
  Batch batch_;
  std::vector<Lane> lanes_;
  std::vector<std::vector<Command>> histories_;
};

}  // namespace lander
