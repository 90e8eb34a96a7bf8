
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/editor/model/links.hpp"
#include "game/imgui/widgets.hpp"
#include "game/view/palette.hpp"

namespace lander {
namespace {

/// A key with no fixed default can be left out again.
void show_way_to_leave_out(Editor& editor, const LevelKey& key, std::size_t item) {
  ImGui::SameLine();
  if (std::holds_alternative<std::monostate>(key.get(editor.design(), item))) {
    ImGui::TextDisabled("not set");
  } else if (ImGui::SmallButton("unset")) {
    std::ignore = editor.set(key, {}, item);
  }
  show_tip(fmt::format("Without this key: {}.", key.otherwise));
}

bool names_an_event(const LevelKey& key) {
  return key.name == "after" || key.name == "until" || key.name == "starts";
}

bool is_idle_in_motion(const Motion& motion, std::string_view key) {
  if (key == "travel") return motion.path.has_value();
  if (key == "pivot") return motion.spin == 0;
  return (key == "motion" || key == "period" || key == "phase" || key == "starts") && !motion.moves();
}

/// Keys of motion and of events show only where they can do something, or are set all the same.
bool is_idle(const Design& design, bool has_events, const LevelKey& key, std::size_t item) {
  if (key.get(design, item) != key.get(default_design())) return false;
  if (names_an_event(key) && !has_events) return true;
  if (key.table == "trigger") return key.name == "size";
  if (key.table == "rock") return is_idle_in_motion(design.rocks[item].motion, key.name);
  if (key.table != "pad") return false;
  const PadDesign& pad = design.pads[item];
  return is_idle_in_motion(pad.motion, key.name) ||
         (!pad.floating && (key.name == "travel" || names_an_event(key)));
}

Colour colour_in_force(const Design& design, std::string_view name, const std::string& text) {
  if (const std::optional<std::uint32_t> hex = parse_colour(text)) return rgb(*hex);
  const Palette palette = palette_for(design.theme);
  if (name == "sky" || name == "horizon") return palette.sky_bottom;
  if (name == "ground" || name == "colour") return palette.ground_top;
  return name == "edge" ? palette.edge : palette.pad;
}

/// A swatch that opens a picker, before the colour's text.
void pick_colour(Editor& editor, const LevelKey& key, std::size_t item) {
  const Colour now =
      colour_in_force(editor.design(), key.name, std::get<std::string>(key.get(editor.design(), item)));
  ImVec4 picked = ImColor(now.r, now.g, now.b);
  if (ImGui::ColorEdit3("##swatch", &picked.x,
                        ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_DisplayHex)) {
    const auto byte = [](float share) { return std::lround(255 * std::clamp(share, 0.0F, 1.0F)); };
    std::ignore = editor.slide(
        key, fmt::format("#{:02x}{:02x}{:02x}", byte(picked.x), byte(picked.y), byte(picked.z)), item);
  }
  ImGui::SameLine();
}

/// One row of an open list. A level's text is never an id.
bool choose(std::size_t row, std::string_view words, bool selected) {
  ImGui::PushID(static_cast<int>(row));
  const bool chosen = ImGui::Selectable("##row", selected);
  ImGui::SameLine(0, 0);
  show_text(words);
  ImGui::PopID();
  return chosen;
}

void choose_pad(Editor& editor, const LevelKey& key, std::size_t item) {
  const auto name = std::get<std::string>(key.get(editor.design(), item));
  if (!ImGui::BeginCombo(std::string(key.name).c_str(), name.c_str())) return show_tip(key.help);
  const std::vector<PadDesign> pads = pads_of(editor.design());
  for (std::size_t pad = 0; pad < pads.size(); ++pad) {
    const std::string words = pads[pad].name.empty() ? item_name("pad", pad) : pads[pad].name;
    if (choose(pad, words, pad_named(editor.design(), name) == pad))
      editor.apply([&](Design& design) { send_to_pad(design, {key.table, item}, pad); });
  }
  ImGui::EndCombo();
}

/// A click on an event names it, and another takes it out.
void choose_events(Editor& editor, const LevelKey& key, std::size_t item) {
  const engine::Value value = key.get(editor.design(), item);
  const auto* const one = std::get_if<std::string>(&value);
  std::vector<std::string> named = one ? std::vector{*one} : std::get<std::vector<std::string>>(value);
  std::erase(named, "");
  const std::string summary = named.empty() ? "no event" : fmt::format("{}", fmt::join(named, ", "));
  if (!ImGui::BeginCombo(std::string(key.name).c_str(), summary.c_str())) return show_tip(key.help);

  // A name that nothing fires is offered too, so that it can be taken out.
  std::vector<std::string> offered(editor.shapes().events().begin(), editor.shapes().events().end());
  std::ranges::copy_if(named, std::back_inserter(offered),
                       [&](const std::string& name) { return std::ranges::count(offered, name) == 0; });
  if (choose(offered.size(), "no event", named.empty()))
    std::ignore = editor.set(key, one ? engine::Value(std::string()) : std::vector<std::string>(), item);
  for (std::size_t row = 0; row < offered.size(); ++row) {
    if (!choose(row, offered[row], std::ranges::count(named, offered[row]) > 0)) continue;
    const bool taken_out = std::erase(named, offered[row]) > 0;
    if (!taken_out) named.push_back(offered[row]);
    std::ignore = editor.set(key, one ? engine::Value(taken_out ? "" : offered[row]) : named, item);
  }
  ImGui::EndCombo();
}

void show_key(Editor& editor, const LevelKey& key, std::size_t item) {
  if (key.name == "to" || (key.table == "stop" && key.name == "pad")) return choose_pad(editor, key, item);
  if (names_an_event(key)) return choose_events(editor, key, item);
  if (key.table == "colours" || key.name == "colour") pick_colour(editor, key, item);
  engine::Value value = value_in_force(key, editor.shapes().written_out(), {}, item);
  if (edit_key(key, editor.settled(), item, value)) std::ignore = editor.slide(key, std::move(value), item);
  // A text field cannot wrap, so a long text is shown whole beneath it.
  if (key.name == "briefing" && !editor.design().briefing.empty())
    show_text(editor.design().briefing, ink::text.faded(0.55));
  const bool needed = key.table == "pad" && editor.design().pads[item].floating;
  if (!key.otherwise.empty() && key.type != engine::KeyType::text && !needed)
    show_way_to_leave_out(editor, key, item);
}

void swap_stops(Editor& editor, std::size_t stop, std::size_t other) {
  std::ignore = editor.change([&](Design& design) {
    std::swap(design.stops[stop], design.stops[other]);
    return editor.selection() == Selection{{"stop", stop}} ? Selection{{"stop", other}} : editor.selection();
  });
}

}  // namespace

void show_editor_keys(Editor& editor, std::string_view table, std::size_t item) {
  for (const LevelKey& key : keys_of(table)) {
    if (key.type == engine::KeyType::points || key.name == "format") continue;
    // Judging by the settled level keeps a slider from vanishing under the mouse.
    const bool has_events = !editor.shapes().events().empty();
    if (is_idle(editor.design(), has_events, key, item) &&
        (item >= table_count(editor.settled(), table) || is_idle(editor.settled(), has_events, key, item)))
      continue;
    ImGui::PushID(&key);
    show_key(editor, key, item);
    ImGui::PopID();
  }
}

void show_stop(Editor& editor, std::size_t stop) {
  const auto small_button = [](const char* label, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::SmallButton(label);
    ImGui::EndDisabled();
    return pressed;
  };
  show_editor_keys(editor, "stop", stop);
  if (small_button("Earlier", stop > 0)) swap_stops(editor, stop, stop - 1);
  ImGui::SameLine();
  if (small_button("Later", stop + 1 < editor.design().stops.size())) swap_stops(editor, stop, stop + 1);
  ImGui::SameLine();
  if (small_button("Remove", true))
    editor.apply([&](Design& design) { remove_selection(design, {{"stop", stop}}); });
}

}  // namespace lander
