#include "game/imgui/widgets.hpp"

#include <fmt/core.h>

#include "game/view/palette.hpp"

namespace lander {
namespace {

engine::Range slider_span(const LevelKey& key, const Design& model, std::size_t item) {
  engine::Range span = key.usual;
  if (key.name == "left" || key.name == "right") span.max = model.world.width;
  if (key.name == "y") span.max = model.world.height;
  if (key.name == "position") span.max = std::max(model.world.width, model.world.height);
  const auto take_in = [&](double value) {
    if (value > span.max) span.max = 2 * value;
    if (value < span.min) span.min = value < 0 ? 2 * value : 0;
  };
  const engine::Value value = key.get(model, item);
  if (const auto* number = std::get_if<double>(&value)) take_in(*number);
  if (const auto* pair = std::get_if<Vec2>(&value)) {
    take_in(pair->x);
    take_in(pair->y);
  }
  return {std::max(span.min, key.range.min), std::min(span.max, key.range.max)};
}

/// A dragged value is rounded to what a person would write, and a typed one is left as it is.
double tidy(double value, const LevelKey& key, engine::Range span) {
  if (key.type == engine::KeyType::whole) {
    value = std::round(value);
  } else if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    const double steps = std::pow(10.0, std::max(2 - std::floor(std::log10(span.max - span.min)), 0.0));
    value = std::round(value * steps) / steps;
  }
  return std::clamp(std::isnan(value) ? 0 : value, key.range.min, key.range.max);
}

bool type_text(const LevelKey& key, std::string& text) {
  constexpr std::size_t longest_character = 4;
  std::string buffer = text;
  buffer.resize(std::max(text.size(), longest_character * static_cast<std::size_t>(key.range.max)) + 1);
  ImGui::SetNextItemWidth(-ImGui::CalcTextSize("briefing ").x);
  const bool changed = ImGui::InputText(std::string(key.name).c_str(), buffer.data(), buffer.size(),
                                        key.name == "name" ? ImGuiInputTextFlags_AutoSelectAll : 0);
  if (changed) text = buffer.substr(0, buffer.find('\0'));
  return changed;
}

bool choose_keyword(const LevelKey& key, std::string& chosen) {
  if (!ImGui::BeginCombo(std::string(key.name).c_str(), chosen.c_str())) return false;
  const std::string before = chosen;
  for (const std::string_view word : key.keywords) {
    if (ImGui::Selectable(std::string(word).c_str(), word == before)) chosen = word;
  }
  ImGui::EndCombo();
  return chosen != before;
}

}  // namespace

void show_text(std::string_view text) {
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(text.empty() ? "" : text.data(), text.empty() ? nullptr : text.data() + text.size());
  ImGui::PopTextWrapPos();
}

void show_text(std::string_view text, engine::Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32(colour.r, colour.g, colour.b, colour.a));
  show_text(text);
  ImGui::PopStyleColor();
}

void show_heading(const char* title) {
  ImGui::Spacing();
  ImGui::Separator();
  ImGui::TextDisabled("%s", title);
}

void show_tip(std::string_view text) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ImGui::GetFontSize() * 18);
  ImGui::TextUnformatted(std::string(text).c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

std::string heading_of(const engine::TableInfo& table, std::size_t item) {
  return table.repeats() ? fmt::format("{} {}", table.name, item + 1) : std::string(table.name);
}

bool slide_key(const LevelKey& key, const Design& model, std::size_t item, engine::Value& value) {
  auto* const pair = std::get_if<Vec2>(&value);
  const std::array before = pair ? std::array{pair->x, pair->y} : std::array{std::get<double>(value), 0.0};
  std::array numbers = before;
  const engine::Range span = slider_span(key, model, item);
  ImGui::SliderScalarN(std::string(key.name).c_str(), ImGuiDataType_Double, numbers.data(), pair ? 2 : 1,
                       &span.min, &span.max, "%.10g", ImGuiSliderFlags_NoRoundToFormat);
  const std::string unit = key.unit.empty() ? "" : fmt::format(" In {}.", key.unit);
  show_tip(fmt::format("{}{}\nCtrl+click to type.", key.help, unit));
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (numbers[i] != before[i]) numbers[i] = tidy(numbers[i], key, span);
  }
  value = pair ? engine::Value(Vec2{numbers[0], numbers[1]}) : engine::Value(numbers[0]);
  return numbers != before;
}

bool edit_key(const LevelKey& key, const Design& model, std::size_t item, engine::Value& value) {
  bool changed = false;
  switch (key.type) {
    case engine::KeyType::flag:
      changed = ImGui::Checkbox(std::string(key.name).c_str(), &std::get<bool>(value));
      break;
    case engine::KeyType::text: changed = type_text(key, std::get<std::string>(value)); break;
    case engine::KeyType::keyword: changed = choose_keyword(key, std::get<std::string>(value)); break;
    default: return slide_key(key, model, item, value);
  }
  show_tip(key.help);
  return changed;
}

engine::Value value_in_force(const LevelKey& key, const Design& design, std::span<const Pad> pads,
                             std::size_t item) {
  engine::Value value = key.get(design, item);
  if (!std::holds_alternative<std::monostate>(value)) return value;
  if (key.type == engine::KeyType::pair) return design.start_position();
  return key.table == "pad" && item < pads.size() ? pads[item].y : 0.0;
}

}  // namespace lander
