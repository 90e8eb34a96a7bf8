#include "game/imgui/editor_panel.hpp"

#include "game/editor/ui/handles.hpp"
#include "game/imgui/number_field.hpp"
#include "game/imgui/widgets.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

using engine::KeyType;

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

void show_key(Editor& editor, const LevelKey& key, std::size_t item) {
  if (key.type == KeyType::points || key.name == "format") return;
  ImGui::PushID(&key);
  engine::Value value = value_in_force(key, editor.design(), editor.shapes().pads(), item);
  if (edit_key(key, editor.settled(), item, value)) std::ignore = editor.slide(key, std::move(value), item);
  // A text field cannot wrap, so a long text is shown whole beneath it.
  if (key.name == "briefing" && !editor.design().briefing.empty())
    show_text(editor.design().briefing, ink::text.faded(0.55));
  if (!key.otherwise.empty() && key.type != KeyType::text) show_way_to_leave_out(editor, key, item);
  ImGui::PopID();
}

void show_keys(Editor& editor, std::string_view table, std::size_t item = 0) {
  for (const LevelKey& key : level_keys()) {
    if (key.table == table) show_key(editor, key, item);
  }
}

void show_terrain(Editor& editor) {
  if (!editor.design().generator) {
    if (ImGui::Button("Generate the ground")) editor.convert_to_generated();
    return show_tip("Ground made from the seed takes the place of the points.");
  }
  show_keys(editor, "terrain.generate");
  if (ImGui::Button("Turn into points")) editor.convert_to_points();
  show_tip("The ground keeps its shape, and gets points to drag.");
}

void show_table(Editor& editor, const engine::TableInfo& table) {
  if (table.name == "rock" || table.name == "terrain.generate") return;
  for (std::size_t item = 0; item < table_count(editor.design(), table.name); ++item) {
    const std::string heading = heading_of(table, item);
    ImGui::PushID(heading.c_str());
    const bool open =
        ImGui::CollapsingHeader(heading.c_str(), table.repeats() ? 0 : ImGuiTreeNodeFlags_DefaultOpen);
    show_tip(table.help);
    if (open && table.name == "terrain") show_terrain(editor);
    if (open) show_keys(editor, table.name, item);
    ImGui::PopID();
  }
}

/// A pad's keys, or the place of a point, to type in.
void show_selected(Editor& editor) {
  if (editor.selection().size() != 1) return;
  const Handle handle = *editor.selection().begin();
  if (!handle.in_outline() && !(handle.of_pad() && handle.item < editor.design().pads.size())) return;
  // With ids of its own, a field that is being typed in does not pass to the next thing selected.
  const std::string name(name_of(handle.of_pad() ? Handle{Part::pad, handle.item} : handle).view());
  ImGui::PushID(("selected " + name).c_str());
  show_text(name, ink::amber);
  if (handle.of_pad()) {
    show_keys(editor, "pad", handle.item);
  } else {
    const Vec2 from = editor.shapes().place_of(handle);
    std::array to{from.x, from.y};
    const NumberChange change = edit_numbers({"x, y", NumberField::Look::text, {-farthest, farthest}}, to);
    show_tip("Type a number, and press Enter.");
    if (change != NumberChange::none) editor.nudge(Vec2{to[0], to[1]} - from);
  }
  ImGui::PopID();
  ImGui::Separator();
}

void show_medal_offer(EditorUi& ui) {
  const std::optional<MedalScores> offer = ui.medal_offer();
  const Design& design = ui.editor().design();
  ImGui::BeginDisabled(!offer || (design.silver == offer->silver && design.gold == offer->gold));
  const std::string label =
      offer ? fmt::format("Set silver {}, gold {}###medals", with_commas(offer->silver).view(),
                          with_commas(offer->gold).view())
            : "No medal scores to offer###medals";
  if (ImGui::Button(label.c_str(), {-1, 0})) ui.take_medal_offer();
  ImGui::EndDisabled();
  show_tip("Medal scores that leave a person some room below the autopilot's.");
}

void show_problems(EditorUi& ui) {
  const std::vector<Problem>& problems = ui.editor().built().problems;
  if (problems.empty()) ImGui::TextDisabled("No problems.");
  for (const Problem& problem : problems) {
    show_text(problem.message, ink::of(problem.severity));
    show_tip(problem.where ? problem.hint + "\nClick to go there." : problem.hint);
    if (ImGui::IsItemClicked() && problem.where) ui.viewport().look_at(*problem.where);
  }
}

}  // namespace

void show_editor_panel(EditorUi& ui) {
  Editor& editor = ui.editor();
  // The keys scroll in a place of their own, so that a message does not move the slider being dragged.
  const float line = ImGui::GetTextLineHeightWithSpacing();
  ImGui::BeginChild("keys", {0, -std::min(5.5F * line, 0.27F * ImGui::GetContentRegionAvail().y)});
  const float longest_name = ImGui::CalcTextSize("max_horizontal_speed ").x;
  ImGui::PushItemWidth(std::max(ImGui::GetContentRegionAvail().x - longest_name, 3 * line));
  show_selected(editor);
  show_keys(editor, "");
  for (const engine::TableInfo& table : level_tables()) show_table(editor, table);
  ImGui::PopItemWidth();
  ImGui::EndChild();

  ImGui::Separator();
  show_medal_offer(ui);
  ImGui::BeginChild("problems");
  show_problems(ui);
  ImGui::EndChild();

  const bool sliding = editor.gesture() && editor.gesture()->kind == Gesture::Kind::slider;
  if (sliding && !ImGui::IsAnyItemActive()) editor.finish();
}

}  // namespace lander
