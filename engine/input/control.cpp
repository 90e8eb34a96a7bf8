#include "engine/input/control.hpp"

#include "engine/input/layout.hpp"

namespace engine {
namespace {

/// "pad_left_bumper" as "Pad Left Bumper".
std::string in_title_case(std::string_view name) {
  std::string title(name);
  bool starts_word = true;
  for (char& c : title) {
    if (starts_word && c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
    starts_word = c == '_';
    if (starts_word) c = ' ';
  }
  return title;
}

}  // namespace

ControlLabels::ControlLabels() {
  for (std::size_t i = 0; i < usual_.size(); ++i) {
    const std::string_view name = control_names[i];
    usual_[i] = in_title_case(name.starts_with("pad_") ? name.substr(4) : name);
  }
  constexpr auto short_forms = std::to_array<std::pair<Control, std::string_view>>({
      {control("left"), "←"},
      {control("right"), "→"},
      {control("up"), "↑"},
      {control("down"), "↓"},
      {control("escape"), "Esc"},
      {control("pad_left"), "D-pad ←"},
      {control("pad_right"), "D-pad →"},
      {control("pad_up"), "D-pad ↑"},
      {control("pad_down"), "D-pad ↓"},
      {control("pad_stick_left"), "Stick ←"},
      {control("pad_stick_right"), "Stick →"},
      {control("pad_stick_up"), "Stick ↑"},
      {control("pad_stick_down"), "Stick ↓"},
      {control("pad_left_bumper"), "LB"},
      {control("pad_right_bumper"), "RB"},
      {control("pad_left_trigger"), "LT"},
      {control("pad_right_trigger"), "RT"},
  });
  for (const auto& [which, label] : short_forms) usual_[index_of(which)] = label;
}

std::string_view ControlLabels::on_this_keyboard(Control which) const {
  const std::string& local = local_[index_of(which)];
  return local.empty() ? usual(which) : local;
}

void ControlLabels::set(Control which, std::string_view character) {
  local_[index_of(which)] = in_title_case(character);
  labels_[index_of(which)] = label_of(character);
}

}  // namespace engine
