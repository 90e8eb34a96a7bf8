#pragma once

#include "game/batch/batch.hpp"
#include "game/python/starts.hpp"
#include "game/python/task_set.hpp"
#include "game/replay/replay.hpp"

namespace lander {

/// All that one lane is. The rest follows from it.
struct SavedEpisode {
  std::uint64_t seed = 0;
  std::uint64_t number = 0;  ///< How many episodes have begun since it was seeded.
  State state;
  std::uint32_t idle_steps = 0;
  std::vector<Command> history;  ///< One for each step, where they are recorded.
};

/// Where a step puts its results, with a place for each lane.
struct StepResults {
  std::span<float> observations;
  std::span<float> rewards;
  std::span<bool> terminated;
  std::span<bool> truncated;
};

/// Lanes that each fly one episode after another. A copy is exact, and so serves as a snapshot.
class Episodes {
 public:
  /// Only episodes that are `recorded` can be drawn, or saved as replays.
  Episodes(std::shared_ptr<const TaskSet> tasks, std::size_t size, bool recorded);

  std::size_t size() const { return lanes_.size(); }
  const TaskSet& tasks() const { return *tasks_; }
  bool recorded() const { return recorded_; }

  /// The lane's next episode is the first of that seed.
  void seed(std::size_t lane, std::uint64_t seed);
  void restart(std::size_t lane);

  /// A lane whose episode was over begins its next instead, with no reward. Returns how many episodes ended.
  std::size_t step(std::span<const Command> commands, const StepResults& results);

  const Task& task(std::size_t lane) const { return *group_of(lane).task; }
  std::size_t level_index(std::size_t lane) const { return lanes_[lane].level; }
  State state(std::size_t lane) const { return group_of(lane).batch.state(lanes_[lane].slot); }
  std::uint32_t gust_seed(std::size_t lane) const { return group_of(lane).batch.seed(lanes_[lane].slot); }
  Ending ending(std::size_t lane) const { return lanes_[lane].ending; }
  std::span<const Command> history(std::size_t lane) const { return histories_[lane]; }
  EpisodeStart start_of(std::size_t lane) const;
  Replay replay(std::size_t lane) const;

  /// Episodes with that one lane.
  Episodes snapshot(std::size_t lane) const;
  /// Why a snapshot cannot be restored here, if it cannot.
  engine::Result<> check(const Episodes& snapshot) const;
  void restore(std::size_t lane, const Episodes& snapshot);

  SavedEpisode save(std::size_t lane) const;
  /// It fails, and changes nothing, if no flight could have led there.
  engine::Result<> resume(std::size_t lane, SavedEpisode saved);

 private:
  struct Lane {
    Progress progress;
    Ending ending;
    std::uint32_t level = 0;
    std::uint32_t group = 0;
    std::uint32_t slot = 0;  ///< Its place in the group.
    std::uint64_t seed = 0;
    std::uint64_t number = 0;
  };

  /// The lanes that fly one task, and so can step together.
  struct Group {
    TaskPtr task;
    Batch batch;
    std::vector<std::uint32_t> lanes;
  };

  const Group& group_of(std::size_t lane) const { return groups_[lanes_[lane].group]; }
  void move_to_group(std::size_t lane, std::size_t group);
  void put(std::size_t lane, const DrawnTask& drawn, SavedEpisode episode, std::uint32_t gust_seed);
  void copy_lane(std::size_t lane, const Episodes& from, std::size_t from_lane);
  std::size_t assess(Group& group, std::span<const Command> commands, const StepResults& results,
                     std::vector<std::size_t>& over);

  std::shared_ptr<const TaskSet> tasks_;
  bool recorded_;
  std::vector<Lane> lanes_;
  std::vector<Group> groups_;  ///< One for each level, and with new ground then one for each lane.
  std::vector<std::vector<Command>> histories_;
};

}  // namespace lander
