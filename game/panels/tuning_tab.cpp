#include "game/panels/inspector.hpp"
#include "game/panels/widgets.hpp"

namespace lander {
namespace {

bool has_slider(const LevelKey& key) {
  return key.name != "format" && (key.type == engine::KeyType::number || key.type == engine::KeyType::whole ||
                                  key.type == engine::KeyType::pair);
}

/// Another seed and, where the ground was drawn by hand, generated ground in its place.
Design with_new_terrain(Design design) {
  if (!design.generator) {
    design.generator =
        Generator{.ground_height = design.world.height / 8, .mountain_height = design.world.height / 4};
    design.points.reset();
    design.pads.clear();
    design.rocks.clear();
  }
  ++design.seed;
  return design;
}

void show_sliders(Game& game, std::string_view table, std::size_t item, std::vector<Problem>& problems) {
  for (const LevelKey& key : level_keys()) {
    if (key.table != table || !has_slider(key)) continue;
    const LevelPtr level = game.mission().level();
    engine::Value value = value_in_force(key, level->design, level->rules.ground.pads(), item);
    if (!slide_key(key, game.slot().last_good()->level->design, item, value)) continue;
    Design design = level->design;
    key.set(design, std::move(value), item);
    problems = game.tune(std::move(design));
  }
}

}  // namespace

void show_tuning_tab(Game& game, std::vector<Problem>& problems) {
  if (ImGui::Button("New terrain")) problems = game.tune(with_new_terrain(game.mission().level()->design));
  ImGui::BeginDisabled(!game.tuned());
  if (ImGui::Button("Save to the file")) game.save_tuning();
  show_tip("Only the changed values are written. A built-in level is saved as a copy.");
  if (ImGui::GetContentRegionAvail().x > 2.05F * ImGui::GetItemRectSize().x) ImGui::SameLine();
  if (ImGui::Button("Back to the file")) {
    game.back_to_the_file();
    problems.clear();
  }
  ImGui::EndDisabled();

  // The sliders scroll in a place of their own, so that a message does not move the one being dragged.
  ImGui::BeginChild("sliders", {0, -ImGui::GetTextLineHeightWithSpacing() * 10});
  ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x * 0.48F);
  show_sliders(game, "", 0, problems);
  for (const engine::TableInfo& table : level_tables()) {
    if (std::ranges::none_of(level_keys(),
                             [&](const LevelKey& key) { return key.table == table.name && has_slider(key); }))
      continue;
    for (std::size_t item = 0; item < table_count(game.mission().level()->design, table.name); ++item) {
      const std::string heading = heading_of(table, item);
      ImGui::PushID(heading.c_str());
      if (ImGui::CollapsingHeader(heading.c_str(), ImGuiTreeNodeFlags_DefaultOpen))
        show_sliders(game, table.name, item, problems);
      ImGui::PopID();
    }
  }
  ImGui::PopItemWidth();
  ImGui::EndChild();
  if (!problems.empty())
    show_text(problems.front().message,
              problems.front().severity == engine::Severity::error ? ink::danger : ink::amber);
}

}  // namespace lander
