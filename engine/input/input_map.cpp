#include "engine/input/input_map.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace engine {

std::optional<Action> action_for(const ControlChanged& change, std::span<const Binding> bindings) {
  std::optional<Action> by_label;
  for (const Binding& binding : bindings) {
    if (binding.by == Binding::By::place && binding.control == change.control) return binding.action;
    const bool labelled =
        binding.by == Binding::By::label && binding.control == change.label.value_or(change.control);
    if (labelled && !by_label) by_label = binding.action;
  }
  return by_label;
}

bool InputMap::is_press(const ControlChanged& change) const {
  return !change.repeat && change.level >= 0.5 && controls_[index_of(change.control)].level < 0.5;
}

void InputMap::change(const ControlChanged& change, std::optional<Action> action) {
  assert(!action || *action < most_actions);
  if (change.repeat) return;
  if (action && is_press(change)) taps_[*action] = std::max(taps_[*action], change.level);
  controls_[index_of(change.control)] = {change.level, action};
  held_count_ = static_cast<std::size_t>(
      std::ranges::count_if(controls_, [](const Held& held) { return held.level > 0; }));
}

ActionLevels InputMap::take_levels() {
  ActionLevels levels = std::exchange(taps_, {});
  if (held_count_ == 0) return levels;
  for (const Held& held : controls_) {
    if (held.action) levels[*held.action] = std::max(levels[*held.action], held.level);
  }
  return levels;
}

}  // namespace engine
