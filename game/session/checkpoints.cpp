#include "game/session/checkpoints.hpp"

#include "game/sim/mission.hpp"

namespace lander {

std::optional<State> state_on_making(const Attempt& attempt, std::size_t stops) {
  const std::span<const State> history = attempt.snapshots();
  const auto is_earlier = [&](const State& state) { return state.stops_made < stops; };
  if (is_earlier(attempt.state()) || !is_earlier(history.front())) return std::nullopt;
  State state = *std::prev(std::ranges::partition_point(history, is_earlier));
  while (is_earlier(state))
    step(attempt.level()->rules, state, attempt.commands()[state.tick - history.front().tick]);
  return state;
}

std::optional<State> last_checkpoint(const Attempt& attempt) {
  for (std::size_t stops = attempt.state().stops_made; stops > 0; --stops) {
    const std::optional<State> then = state_on_making(attempt, stops);
    if (then && then->resting() && !is_stranded(attempt.level()->rules, *then)) return then;
  }
  return std::nullopt;
}

}  // namespace lander
