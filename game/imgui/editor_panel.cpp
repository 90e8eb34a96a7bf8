#include "game/editor/ui/editor_view.hpp"
#include "game/imgui/inspector.hpp"
#include "game/imgui/widgets.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

void show_terrain(Editor& editor) {
  if (!editor.design().generator) {
    if (ImGui::Button("Generate the ground")) editor.apply(turn_into_generated);
    return show_tip("Ground made from the seed takes the place of the points.");
  }
  show_editor_keys(editor, "terrain.generate");
  if (ImGui::Button("Turn into points")) editor.apply(turn_into_points);
  show_tip("The ground keeps its shape, and gets points to drag.");
}

/// A heading has its object's name, and a stop's its pad's, so that the closed list reads as the mission.
std::string name_beside(const Design& design, std::string_view table, std::size_t item) {
  if (table == "stop") return design.stops[item].pad;
  for (const LevelKey& key : keys_of(table)) {
    if (key.name == "name") return std::get<std::string>(key.get(design, item));
  }
  return "";
}

void show_item(Editor& editor, std::string_view table, std::size_t item) {
  if (table == "stop") return show_stop(editor, item);
  if (table == "terrain") show_terrain(editor);
  show_editor_keys(editor, table, item);
}

void show_table(Editor& editor, const engine::TableInfo& table) {
  if (table.name == "rock" || table.name == "decor" || table.name == "terrain.generate") return;
  for (std::size_t item = 0; item < table_count(editor.design(), table.name); ++item) {
    const std::string heading = item_name(table.name, item);
    ImGui::PushID(heading.c_str());
    const bool open =
        ImGui::CollapsingHeader(heading.c_str(), table.repeats() ? 0 : ImGuiTreeNodeFlags_DefaultOpen);
    show_tip(table.help);
    if (const std::string name = name_beside(editor.design(), table.name, item); !name.empty()) {
      ImGui::SameLine(ImGui::GetFontSize() * 7);
      ImGui::TextDisabled("%s", name.c_str());
    }
    if (open) show_item(editor, table.name, item);
    ImGui::PopID();
  }
}

void show_place(Editor& editor, Handle point) {
  const Vec2 from = editor.shapes().place_of(point);
  std::array to{from.x, from.y};
  const NumberChange change = edit_numbers({"x, y", NumberField::Look::text, {-farthest, farthest}}, to);
  show_tip("Type a number, and press Enter.");
  if (change != NumberChange::none) editor.nudge(Vec2{to[0], to[1]} - from);
}

/// The keys of the one thing that is selected, or the place of a point, to type in.
void show_selected(Editor& editor) {
  if (editor.selection().size() != 1) return;
  const Handle part = *editor.selection().begin();
  const Handle handle = part.in_outline() ? part : part.whole();
  const bool listed = handle.item < table_count(editor.design(), handle.table);
  if (!handle.in_outline() && (!listed || handle == Handle::start())) return;
  // With ids of its own, a field that is being typed in does not pass to the next thing selected.
  const std::string name(name_of(editor.shapes(), handle).view());
  ImGui::PushID(("selected " + name).c_str());
  show_text(name, ink::amber);
  if (handle.in_outline()) {
    show_place(editor, handle);
  } else {
    if (part.part == Part::waypoint) show_place(editor, part);
    show_item(editor, handle.table, handle.item);
  }
  ImGui::PopID();
  ImGui::Separator();
}

int id_of_selected(const Editor& editor) {
  if (editor.selection().size() != 1 || editor.selection().begin()->whole() == Handle::start()) return 0;
  return static_cast<int>(
      ImGui::GetID(std::string(name_of(editor.shapes(), *editor.selection().begin()).view()).c_str()));
}

void show_medal_offer(EditorUi& ui) {
  const std::optional<MedalScores> offer = ui.medal_offer();
  const Design& design = ui.editor().design();
  const bool is_new = offer && (design.silver != offer->silver || design.gold != offer->gold);
  const std::string label =
      offer ? fmt::format("Set silver {}, gold {}###medals", with_commas(offer->silver).view(),
                          with_commas(offer->gold).view())
            : "No medal scores to offer###medals";
  if (button(label.c_str(), is_new, {-1, 0})) ui.take_medal_offer();
  show_tip("Medal scores that leave a person some room below the autopilot's.");
}

void show_problems(EditorUi& ui) {
  const std::vector<Problem> problems = ui.problems();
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
  // A newly selected thing's keys are at the top, which may be out of sight.
  int& shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("selected"));
  const int selected = id_of_selected(editor);
  if (selected != shown && selected != 0 && !ImGui::IsWindowHovered()) ImGui::SetScrollY(0);
  shown = selected;
  show_selected(editor);
  show_editor_keys(editor, "");
  for (const engine::TableInfo& table : level_tables()) show_table(editor, table);
  ImGui::PopItemWidth();
  ImGui::EndChild();

  ImGui::Separator();
  show_medal_offer(ui);
  ImGui::BeginChild("problems");
  show_problems(ui);
  ImGui::EndChild();

  if (editor.in(Gesture::Kind::slider) && !ImGui::IsAnyItemActive()) editor.finish();
}

}  // namespace lander
