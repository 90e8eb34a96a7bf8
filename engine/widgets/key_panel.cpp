#include "engine/widgets/key_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <array>

#include "engine/core/utf8.hpp"
#include "engine/widgets/number_field.hpp"
#include "engine/widgets/text.hpp"

namespace engine {
namespace {

/// To what a person would write.
double rounded(double value, Range span) {
  const double steps = std::pow(10.0, std::max(2 - std::floor(std::log10(span.max - span.min)), 0.0));
  return std::clamp(std::round(value * steps) / steps, span.min, span.max);
}

bool slide_numbers(const KeyInfo& key, Range span, Value& value) {
  auto* const pair = std::get_if<Vec2>(&value);
  const std::array before = pair ? std::array{pair->x, pair->y} : std::array{std::get<double>(value), 0.0};
  std::array numbers = before;
  const NumberField field{
      .label = key.name, .allowed = key.range, .span = span, .whole = key.type == KeyType::whole};
  const NumberChange change = edit_numbers(field, std::span(numbers).first(pair ? 2 : 1));
  const std::string unit = key.unit.empty() ? "" : fmt::format(" In {}.", key.unit);
  show_tip(trimmed(fmt::format("{}{}{}Ctrl+click to type.", key.help, unit, key.help.empty() ? " " : "\n")));

  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (change == NumberChange::dragged && numbers[i] != before[i])
      numbers[i] = rounded(numbers[i], field.span);
  }
  value = pair ? Value(Vec2{numbers[0], numbers[1]}) : Value(numbers[0]);
  return numbers != before;
}

/// Why a key cannot take what is being typed over `before`, if it cannot.
std::string refusal_of(const KeyInfo& key, std::string_view typed, std::string_view before) {
  if (static_cast<double>(character_count(typed)) > key.range.max)
    return fmt::format("it is longer than {} characters", key.range.max);
  // ImGui puts this in place of an emoji, and of the rarer scripts.
  constexpr std::string_view lost = "\uFFFD";
  if (typed.find(lost) != std::string_view::npos && before.find(lost) == std::string_view::npos)
    return "it has a character that this field cannot hold. Type it in the file";
  return "";
}

bool type_text(const KeyInfo& key, std::string& text) {
  std::string typed = text;
  ImGui::BeginGroup();
  ImGui::SetNextItemWidth(-ImGui::CalcTextSize("briefing ").x);
  edit_text(std::string(key.name).c_str(), typed, key.name == "name");
  const std::string refusal = typed == text ? "" : refusal_of(key, typed, text);
  if (!refusal.empty()) show_refusal(refusal);
  ImGui::EndGroup();
  if (!refusal.empty() || typed == text) return false;
  text = std::move(typed);
  return true;
}

bool choose_keyword(const KeyInfo& key, std::string& chosen) {
  if (!ImGui::BeginCombo(std::string(key.name).c_str(), chosen.c_str())) return false;
  const std::string before = chosen;
  for (const std::string_view word : key.keywords) {
    if (ImGui::Selectable(std::string(word).c_str(), word == before)) chosen = word;
  }
  ImGui::EndCombo();
  return chosen != before;
}

}  // namespace

Range span_round(const KeyInfo& key, Range usual, const Value& value) {
  Range span = usual.min < usual.max ? usual : key.range;
  const auto take_in = [&](double number) {
    if (number > span.max) span.max = 2 * number;
    if (number < span.min) span.min = number < 0 ? 2 * number : 0;
  };
  if (const auto* number = std::get_if<double>(&value)) take_in(*number);
  if (const auto* pair = std::get_if<Vec2>(&value)) {
    take_in(pair->x);
    take_in(pair->y);
  }
  return {std::max(span.min, key.range.min), std::min(span.max, key.range.max)};
}

bool edit_value(const KeyInfo& key, Range span, Value& value) {
  if (std::holds_alternative<double>(value) || std::holds_alternative<Vec2>(value))
    return slide_numbers(key, span, value);
  bool changed = false;
  if (auto* const flag = std::get_if<bool>(&value)) {
    changed = ImGui::Checkbox(std::string(key.name).c_str(), flag);
  } else if (auto* const text = std::get_if<std::string>(&value)) {
    changed = key.type == KeyType::keyword ? choose_keyword(key, *text) : type_text(key, *text);
  } else {
    return false;
  }
  show_tip(key.help);
  return changed;
}

}  // namespace engine
