#include "game/python/episodes.hpp"

namespace lander {

Episodes::Episodes(Task task, std::size_t size, bool recorded)
    : task_(std::move(task)),
      recorded_(recorded),
      batch_(task_.rules(), size),
      lanes_(size),
      histories_(size) {}

void Episodes::seed(std::size_t lane, std::uint64_t seed) {
  assert(lane < size());
  lanes_[lane].seed = seed;
  lanes_[lane].number = 0;
}

void Episodes::restart(std::size_t lane) {
  assert(lane < size());
  ++lanes_[lane].number;
  const EpisodeStart start = start_of(lane);
  batch_.set(lane, start.state, start.gust_seed);
  lanes_[lane].progress = task_.progress_of(start.state);
  lanes_[lane].over = false;
  histories_[lane].clear();
}

std::size_t Episodes::step(std::span<const Command> commands, const StepResults& results) {
  assert(commands.size() == size() && results.observations.size() == size() * Observation{}.size());
  for (std::uint32_t tick = 0; tick < task_.options().ticks_per_step; ++tick)
    batch_.step(task_.rules(), commands);

  std::size_t ended = 0;
  for (std::size_t i = 0; i < size(); ++i) {
    Lane& lane = lanes_[i];
    const std::span<float, 8> observation = results.observations.subspan(8 * i).first<8>();
    Feedback feedback;
    if (lane.over) {
      restart(i);
      std::ranges::copy(task_.observe(state(i)), observation.begin());
    } else {
      feedback = task_.assess(state(i), commands[i], lane.progress, observation);
      if (recorded_) histories_[i].push_back(commands[i]);
    }
    results.rewards[i] = feedback.reward;
    results.terminated[i] = feedback.ending == Ending::terminated;
    results.truncated[i] = feedback.ending == Ending::truncated;
    lane.over = feedback.ending != Ending::none;
    ended += lane.over ? 1 : 0;
  }
  return ended;
}

EpisodeStart Episodes::start_of(std::size_t lane) const {
  return scatter_start(task_.rules(), task_.options().scatter, lanes_[lane].seed, lanes_[lane].number);
}

Replay Episodes::replay(std::size_t lane) const {
  assert(recorded_ && lane < size());
  Replay replay{level_starting_at(task_.level(), start_of(lane)), {.practice = true}};
  for (const Command command : histories_[lane])
    replay.commands.insert(replay.commands.end(), task_.options().ticks_per_step, command);
  replay.commands.resize(std::min(state(lane).tick, longest_replay));
  return replay;
}

SavedEpisode Episodes::save(std::size_t lane) const {
  return {lanes_[lane].seed, lanes_[lane].number, state(lane), histories_[lane]};
}

void Episodes::restore(std::size_t lane, SavedEpisode saved) {
  assert(lane < size());
  lanes_[lane] = {saved.seed, saved.number, task_.progress_of(saved.state),
                  task_.ending_of(saved.state) != Ending::none};
  batch_.set(lane, saved.state, start_of(lane).gust_seed);
  histories_[lane] = std::move(saved.history);
}

}  // namespace lander
