#include "game/view/key_names.hpp"

#include "engine/input/layout.hpp"

namespace lander {

std::string_view KeyNames::of(const engine::Binding& binding) const {
  if (const auto spare = engine::spare_key_for(binding, bindings, labels))
    return labels.on_this_keyboard(*spare);
  return binding.by == engine::Binding::By::place ? labels.on_this_keyboard(binding.control)
                                                  : labels.usual(binding.control);
}

std::string_view KeyNames::first(Act act) const {
  if (withholds(act)) return {};
  if (touch()) return acts[action_of(act)].button;
  const bool gamepad = device == Device::gamepad;
  for (const engine::Binding& binding : bindings) {
    if (binding.action == action_of(act) && is_gamepad(binding.control) == gamepad) return of(binding);
  }
  return {};
}

Label KeyNames::all(Act act, bool on_gamepad) const {
  Label names;
  for (const engine::Binding& binding : bindings) {
    if (binding.action == action_of(act) && is_gamepad(binding.control) == on_gamepad)
      names.add("{}{}", names.view().empty() ? "" : ", ", of(binding));
  }
  return names;
}

KeyedText::KeyedText(std::string_view text, const KeyNames& keys) {
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    append(text.substr(0, open));
    text.remove_prefix(open + 1);
    const std::size_t close = text.find('}');
    const auto act = std::ranges::find(acts, text.substr(0, close), &ActInfo::name);
    if (close == std::string_view::npos || act == acts.end()) {
      append("{");
      continue;
    }
    const std::string_view key = keys.first(static_cast<Act>(act - acts.begin()));
    append(Label("[{}]", key.empty() ? act->name : key));
    text.remove_prefix(close + 1);
  }
  append(text);
}

void KeyedText::append(std::string_view part) {
  size_ += part.copy(text_.data() + size_, text_.size() - size_);
}

}  // namespace lander
