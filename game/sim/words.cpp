#include "game/sim/words.hpp"

#include <array>

#include "game/sim/reactions.hpp"
#include "game/sim/verdict.hpp"

namespace lander {

std::string_view word_for(Phase phase) {
  constexpr std::array<std::string_view, 3> words{"flying", "landed", "crashed"};
  return words[static_cast<std::size_t>(phase)];
}

std::vector<std::string_view> names_of_fired(const Rules& rules, const State& state) {
  std::vector<std::string_view> names;
  for (const std::size_t event : in_order_fired(rules, state.events)) names.emplace_back(rules.events[event]);
  return names;
}

std::vector<std::string_view> crash_reasons_of(const Rules& rules, const State& state) {
  std::vector<std::string_view> reasons;
  if (state.phase != Phase::crashed) return reasons;
  if (state.sling.dashed) return {"load"};
  const Verdict verdict = verdict_of(rules, state);
  if (!verdict.on_pad) reasons.emplace_back("off_pad");
  if (!verdict.vertical_speed) reasons.emplace_back("vertical_speed");
  if (!verdict.horizontal_speed) reasons.emplace_back("horizontal_speed");
  if (!verdict.angle) reasons.emplace_back("angle");
  return reasons;
}

}  // namespace lander
