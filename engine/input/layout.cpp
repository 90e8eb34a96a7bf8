#include "engine/input/layout.hpp"

#include <bitset>

namespace engine {
namespace {

constexpr std::size_t letter_count = index_of(control("z")) + 1;
constexpr std::size_t character_count = index_of(control("`")) + 1;

bool has_no_key(const Binding& shortcut, std::span<const Binding> bindings, const ControlLabels& labels) {
  if (shortcut.by == Binding::By::place || labels.label_at(shortcut.control) == shortcut.control)
    return false;
  for (std::size_t i = 0; i < character_count; ++i) {
    const Control place = control("a") + i;
    if (labels.label_at(place) == shortcut.control &&
        action_for({place, 1, shortcut.control}, bindings) == shortcut.action)
      return false;
  }
  return true;
}

}  // namespace

std::optional<Control> label_of(std::string_view character) {
  return find_control(character == "+" ? "=" : character);
}

std::optional<Control> spare_key_for(const Binding& shortcut, std::span<const Binding> bindings,
                                     const ControlLabels& labels) {
  if (!has_no_key(shortcut, bindings, labels)) return std::nullopt;
  std::bitset<letter_count> given;
  for (const Binding& binding : bindings) {
    if (!has_no_key(binding, bindings, labels)) continue;
    for (std::size_t step = 0; step < letter_count; ++step) {
      const Control place = control("a") + (index_of(binding.control) + step) % letter_count;
      if (given[index_of(place)] || action_for({place, 1, labels.label_at(place)}, bindings)) continue;
      if (binding.action == shortcut.action && binding.control == shortcut.control) return place;
      given.set(index_of(place));
      break;
    }
  }
  return std::nullopt;
}

std::optional<Action> action_for(const ControlChanged& change, std::span<const Binding> bindings,
                                 const ControlLabels& labels) {
  if (const std::optional<Action> action = action_for(change, bindings)) return action;
  for (const Binding& binding : bindings) {
    if (spare_key_for(binding, bindings, labels) == change.control) return binding.action;
  }
  return std::nullopt;
}

}  // namespace engine
