#include "game/python/episodes.hpp"

#include "game/sim/step.hpp"

namespace lander {
namespace {

State flown_from(const Task& task, const EpisodeStart& start, std::span<const Command> history) {
  State state = start.state;
  for (const Command command : history) {
    for (std::uint32_t tick = 0; tick < task.options().ticks_per_step && !state.ended(); ++tick)
      step_with_seed(task.rules(), state, command, start.gust_seed);
  }
  return state;
}

}  // namespace

Episodes::Episodes(std::shared_ptr<const TaskSet> tasks, std::size_t size, bool recorded)
    : tasks_(std::move(tasks)),
      recorded_(recorded),
      lanes_(size),
      groups_(tasks_->tasks().size() + (tasks_->options().new_ground ? size : 0)),
      histories_(size) {
  // Until its first episode, each lane waits at the start of the first level.
  Group& first = groups_.front();
  first = {tasks_->tasks().front(), Batch(tasks_->tasks().front()->rules(), size)};
  for (std::uint32_t lane = 0; lane < size; ++lane) {
    lanes_[lane].slot = lane;
    first.lanes.push_back(lane);
  }
}

void Episodes::seed(std::size_t lane, std::uint64_t seed) {
  assert(lane < size());
  lanes_[lane].seed = seed;
  lanes_[lane].number = 0;
}

void Episodes::restart(std::size_t lane) {
  assert(lane < size());
  const std::uint64_t seed = lanes_[lane].seed;
  const std::uint64_t number = lanes_[lane].number + 1;
  const DrawnTask drawn = tasks_->draw(seed, number);
  const EpisodeStart start = scatter_start(drawn.task->rules(), tasks_->options().scatter, seed, number);
  put(lane, drawn, {seed, number, start.state}, start.gust_seed);
}

void Episodes::move_to_group(std::size_t lane, std::size_t group) {
  Lane& moved = lanes_[lane];
  if (moved.group == group) return;
  // As in the batch, the last of the old group fills the gap.
  Group& from = groups_[moved.group];
  from.batch.remove(moved.slot);
  lanes_[from.lanes.back()].slot = moved.slot;
  from.lanes[moved.slot] = from.lanes.back();
  from.lanes.pop_back();

  Group& to = groups_[group];
  moved.group = static_cast<std::uint32_t>(group);
  moved.slot = static_cast<std::uint32_t>(to.lanes.size());
  to.batch.add({}, 0);
  to.lanes.push_back(static_cast<std::uint32_t>(lane));
}

void Episodes::put(std::size_t lane, const DrawnTask& drawn, SavedEpisode episode, std::uint32_t gust_seed) {
  const bool is_listed = drawn.task == tasks_->tasks()[drawn.level];
  move_to_group(lane, is_listed ? drawn.level : tasks_->tasks().size() + lane);
  Lane& placed = lanes_[lane];
  Group& group = groups_[placed.group];
  group.task = drawn.task;
  group.batch.set(placed.slot, episode.state, gust_seed);
  placed.progress = drawn.task->progress_of(episode.state, episode.idle_steps);
  // Even an episode that starts out of bounds takes a step.
  placed.ending =
      episode.state.tick == 0 ? Ending{} : drawn.task->ending_of(episode.state, episode.idle_steps);
  placed.level = static_cast<std::uint32_t>(drawn.level);
  placed.seed = episode.seed;
  placed.number = episode.number;
  if (recorded_) histories_[lane] = std::move(episode.history);
}

std::size_t Episodes::step(std::span<const Command> commands, const StepResults& results) {
  assert(commands.size() == size() && results.observations.size() == size() * Observation{}.size());
  std::size_t ended = 0;
  std::vector<std::size_t> over;
  std::vector<Command> picked;
  for (Group& group : groups_) {
    if (group.lanes.empty()) continue;
    // No lane ever leaves the only group, so its slots are in order.
    std::span<const Command> own = commands;
    if (groups_.size() > 1) {
      picked.resize(group.lanes.size());
      std::ranges::transform(group.lanes, picked.begin(), [&](std::size_t lane) { return commands[lane]; });
      own = picked;
    }
    for (std::uint32_t tick = 0; tick < tasks_->options().ticks_per_step; ++tick)
      group.batch.step(group.task->rules(), own);
    ended += assess(group, own, results, over);
  }
  // These come last, since they may change groups.
  for (const std::size_t lane : over) {
    restart(lane);
    std::ranges::copy(task(lane).observe(state(lane)), results.observations.subspan(8 * lane).begin());
  }
  return ended;
}

/// Adds the lanes that were already over to `over`. Returns how many others have now ended.
[[gnu::flatten]] std::size_t Episodes::assess(Group& group, std::span<const Command> commands,
                                              const StepResults& results, std::vector<std::size_t>& over) {
  const Task& flown = *group.task;
  std::array<Located, 16> ready;
  std::size_t ended = 0;
  for (std::size_t slot = 0; slot < commands.size(); ++slot) {
    // A few lanes are made ready in short loops of their own, where the processor can overlap them.
    if (slot % ready.size() == 0) {
      const std::span next = std::span(ready).first(std::min(ready.size(), commands.size() - slot));
      for (std::size_t k = 0; k < next.size(); ++k) {
        next[k].state = &group.batch.current(slot + k);
        // With several levels, a group's lanes lie scattered.
        const std::size_t soon = group.lanes[slot + k];
        __builtin_prefetch(&lanes_[soon].ending);
        __builtin_prefetch(&results.observations[8 * soon]);
      }
      flown.locate(next);
    }
    const std::size_t i = group.lanes[slot];
    Lane& lane = lanes_[i];
    Feedback feedback;
    if (lane.ending.is_over()) {
      over.push_back(i);
    } else {
      feedback = flown.assess(ready[slot % ready.size()], commands[slot], lane.progress,
                              results.observations.subspan(8 * i).first<8>());
      if (recorded_) histories_[i].push_back(commands[slot]);
    }
    results.rewards[i] = feedback.reward;
    results.terminated[i] = feedback.ending.terminated;
    results.truncated[i] = feedback.ending.truncated;
    lane.ending = feedback.ending;
    ended += lane.ending.is_over() ? 1U : 0U;
  }
  return ended;
}

EpisodeStart Episodes::start_of(std::size_t lane) const {
  return scatter_start(task(lane).rules(), tasks_->options().scatter, lanes_[lane].seed, lanes_[lane].number);
}

Replay Episodes::replay(std::size_t lane) const {
  assert(recorded_ && lane < size());
  Replay replay{level_starting_at(task(lane).level(), start_of(lane)), {.practice = true}};
  for (const Command command : histories_[lane])
    replay.commands.insert(replay.commands.end(), tasks_->options().ticks_per_step, command);
  replay.commands.resize(std::min(state(lane).tick, longest_replay));
  return replay;
}

void Episodes::copy_lane(std::size_t lane, const Episodes& from, std::size_t from_lane) {
  const std::size_t level = from.level_index(from_lane);
  const bool is_listed = from.lanes_[from_lane].group == level;
  put(lane, {level, is_listed ? tasks_->tasks()[level] : from.group_of(from_lane).task}, from.save(from_lane),
      from.gust_seed(from_lane));
}

Episodes Episodes::snapshot(std::size_t lane) const {
  Episodes one(tasks_, 1, recorded_);
  one.copy_lane(0, *this, lane);
  return one;
}

engine::Result<> Episodes::check(const Episodes& snapshot) const {
  if (snapshot.tasks() != tasks())
    return engine::Failure{"the state is from an environment with other levels or options"};
  if (recorded_ && !snapshot.recorded_) {
    return engine::Failure{
        "the state is from a vector environment without a render_mode, so it lacks the earlier actions that "
        "this one needs for pictures and replays"};
  }
  return engine::Done{};
}

void Episodes::restore(std::size_t lane, const Episodes& snapshot) {
  assert(lane < size() && snapshot.size() > 0 && check(snapshot));
  copy_lane(lane, snapshot, 0);
}

SavedEpisode Episodes::save(std::size_t lane) const {
  return {lanes_[lane].seed, lanes_[lane].number, state(lane), lanes_[lane].progress.idle_steps,
          histories_[lane]};
}

engine::Result<> Episodes::resume(std::size_t lane, SavedEpisode saved) {
  assert(lane < size());
  if (saved.number == 0) return engine::Done{};
  const DrawnTask drawn = tasks_->draw(saved.seed, saved.number);
  const Rules& rules = drawn.task->rules();
  const EpisodeStart start = scatter_start(rules, tasks_->options().scatter, saved.seed, saved.number);
  if (!is_valid(rules, saved.state)) return engine::Failure{"its state is not possible in its level"};
  if (recorded_ && flown_from(*drawn.task, start, saved.history) != saved.state)
    return engine::Failure{"its actions do not lead to its state"};
  put(lane, drawn, std::move(saved), start.gust_seed);
  return engine::Done{};
}

}  // namespace lander
