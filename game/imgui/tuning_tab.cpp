#include "game/editor/model/edits.hpp"
#include "game/imgui/inspector.hpp"
#include "game/imgui/widgets.hpp"
#include "game/screens/editor/save_dialogs.hpp"

namespace lander {
namespace {

bool has_slider(const LevelKey& key) {
  return key.name != "format" && (key.type == engine::KeyType::number || key.type == engine::KeyType::whole ||
                                  key.type == engine::KeyType::pair);
}

TuningReport tune(GameContext& game, Design design) {
  std::vector<Problem> problems = game.session.tune(std::move(design));
  return {game.session.flight().level(), std::move(problems)};
}

void show_sliders(GameContext& game, std::string_view table, std::size_t item, TuningReport& report) {
  // The saved design keeps a slider's span still while it is dragged, where that has the same tables.
  const Design& saved = game.session.document().saved().design;
  const LevelPtr at_first = game.session.flight().level();
  const Design& model = item < table_count(saved, table) ? saved : at_first->design;
  for (const LevelKey& key : keys_of(table)) {
    if (!has_slider(key)) continue;
    const LevelPtr level = game.session.flight().level();
    // A timer has no box to slide, and a rock that does not spin no pivot.
    const bool unset = std::holds_alternative<std::monostate>(key.get(level->design, item));
    if (unset && (table == "trigger" || (key.name == "pivot" && level->design.rocks[item].motion.spin == 0)))
      continue;
    engine::Value value = value_in_force(key, level->design, level->rules.ground.pads(), item);
    if (!edit_key(key, model, item, value)) continue;
    Design design = level->design;
    key.set(design, std::move(value), item);
    report = tune(game, std::move(design));
  }
}

void show_buttons(GameContext& game, TuningReport& report) {
  LevelDocument& document = game.session.document();
  if (ImGui::Button("New terrain"))
    report = tune(game, with_new_terrain(game.session.flight().level()->design));
  ImGui::SameLine();
  if (button("Undo", document.text().can_undo())) document.text().undo();
  ImGui::SameLine();
  if (button("Redo", document.text().can_redo())) document.text().redo();
  if (button("Save to the file", document.unsaved())) save_tuning(game);
  show_tip("Only the changed values are written. A built-in level is saved as a copy.");
  if (ImGui::GetContentRegionAvail().x > 2.05F * ImGui::GetItemRectSize().x) ImGui::SameLine();
  if (button("Back to the file", document.edited())) game.session.back_to_the_file();
  game.session.follow_document();
}

}  // namespace

void show_tuning_tab(GameContext& game, TuningReport& report) {
  show_buttons(game, report);
  // Undo can go back to a level that has never been valid.
  if (!game.session.has_flight()) return;

  // The sliders scroll in a place of their own, so that a message does not move the one being dragged.
  ImGui::BeginChild("sliders", {0, -ImGui::GetTextLineHeightWithSpacing() * 10});
  ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x * 0.48F);
  show_sliders(game, "", 0, report);
  for (const engine::TableInfo& table : level_tables()) {
    if (std::ranges::none_of(keys_of(table.name), has_slider)) continue;
    for (std::size_t item = 0; item < table_count(game.session.flight().level()->design, table.name);
         ++item) {
      const std::string heading = item_name(table.name, item);
      ImGui::PushID(heading.c_str());
      if (ImGui::CollapsingHeader(heading.c_str(), ImGuiTreeNodeFlags_DefaultOpen))
        show_sliders(game, table.name, item, report);
      ImGui::PopID();
    }
  }
  ImGui::PopItemWidth();
  ImGui::EndChild();
  if (!ImGui::IsAnyItemActive()) game.session.document().text().end_step();
  if (report.level != game.session.flight().level()) report = {};
  if (!report.problems.empty())
    show_text(report.problems.front().message, ink::of(report.problems.front().severity));
}

}  // namespace lander
