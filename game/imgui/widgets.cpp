#include "game/imgui/widgets.hpp"

#include <fmt/format.h>

#include "engine/core/utf8.hpp"
#include "game/imgui/number_field.hpp"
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

/// To what a person would write.
double rounded(double value, engine::Range span) {
  const double steps = std::pow(10.0, std::max(2 - std::floor(std::log10(span.max - span.min)), 0.0));
  return std::clamp(std::round(value * steps) / steps, span.min, span.max);
}

int grow_text(ImGuiInputTextCallbackData* data) {
  auto& text = *static_cast<std::string*>(data->UserData);
  text.resize(static_cast<std::size_t>(data->BufTextLen));
  data->Buf = text.data();
  return 0;
}

/// Why a key cannot take what is being typed over `before`, if it cannot.
std::string refusal_of(const LevelKey& key, std::string_view typed, std::string_view before) {
  if (static_cast<double>(engine::character_count(typed)) > key.range.max)
    return fmt::format("Not set: it is longer than {} characters.", key.range.max);
  // ImGui puts this in place of an emoji, and of the rarer scripts.
  constexpr std::string_view lost = "\uFFFD";
  if (typed.find(lost) != std::string_view::npos && before.find(lost) == std::string_view::npos)
    return "Not set: it has a character that this field cannot hold. Type it in the file.";
  return "";
}

bool type_text(const LevelKey& key, std::string& text) {
  std::string typed = text;
  ImGui::BeginGroup();
  ImGui::SetNextItemWidth(-ImGui::CalcTextSize("briefing ").x);
  edit_text(std::string(key.name).c_str(), typed, key.name == "name");
  const std::string refusal = typed == text ? "" : refusal_of(key, typed, text);
  if (!refusal.empty()) show_text(refusal, ink::danger);
  ImGui::EndGroup();
  if (!refusal.empty() || typed == text) return false;
  text = std::move(typed);
  return true;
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
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  show_text(text);
  ImGui::PopStyleColor();
}

void edit_text(const char* label, std::string& text, bool select_all) {
  const ImGuiInputTextFlags flags =
      ImGuiInputTextFlags_CallbackResize |
      (select_all ? ImGuiInputTextFlags_AutoSelectAll : ImGuiInputTextFlags_None);
  ImGui::InputText(label, text.data(), text.capacity() + 1, flags, grow_text, &text);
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
  const NumberField field{.label = key.name,
                          .allowed = key.range,
                          .span = slider_span(key, model, item),
                          .whole = key.type == engine::KeyType::whole};
  const NumberChange change = edit_numbers(field, std::span(numbers).first(pair ? 2 : 1));
  const std::string unit = key.unit.empty() ? "" : fmt::format(" In {}.", key.unit);
  show_tip(fmt::format("{}{}\nCtrl+click to type.", key.help, unit));

  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (change == NumberChange::dragged && numbers[i] != before[i])
      numbers[i] = rounded(numbers[i], field.span);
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
  if (key.name == "tank") return design.fuel;
  return key.table == "pad" && item < pads.size() ? pads[item].y : 0.0;
}

}  // namespace lander
