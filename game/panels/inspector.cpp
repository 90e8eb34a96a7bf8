#include "game/panels/inspector.hpp"

#include "game/panels/editor_panel.hpp"
#include "game/panels/widgets.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

void show_cost(const engine::FrameCost& cost) {
  const double interval = engine::seconds(cost.interval);
  show_text(Label("frame {:.1f} ms, {:.0f} a second", 1000 * engine::seconds(cost.work),
                  interval > 0 ? 1 / interval : 0));
  show_text(Label("{} draw calls, {} triangles, {} lines", cost.draw_calls, cost.triangles, cost.lines));
}

void show_reload_status(const Game& game) {
  const LevelSlot& slot = game.slot();
  show_text(engine::printable(engine::Path(slot.source().file).filename().string()) +
            (slot.watched() ? ", watched" : ", not watched"));
  const bool broken = !slot.latest().scenery;
  show_text(
      Label("{} reloads, {} failed{}", slot.reloads(), slot.failures(), broken ? "; has errors now" : ""),
      broken ? ink::danger : ink::text);
  const std::optional<Proof>& proof = game.mission().planner().proof();
  if (!proof) return show_text("proving…");
  if (!proof->landed()) return show_text("not proven: " + proof->nearest, ink::amber);
  show_text(Label("landable: {}, {} fuel to spare", with_commas(proof->score).view(),
                  fuel_reading(proof->end.fuel).view()),
            ink::safe);
}

}  // namespace

bool GamePanels::visible() const {
  const Workshop* const workshop = game_.workshop();
  if (!workshop || workshop->flying()) return game_.inspecting();
  return game_.editor_on_screen() && workshop->lit(Button::panel);
}

void GamePanels::show(const engine::FrameCost& cost) {
  if (game_.editor_on_screen()) return show_editor_panel(*game_.workshop());
  const auto tab = [](const char* title, const auto& content) {
    if (!ImGui::BeginTabItem(title)) return;
    ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x * 0.5F);
    content();
    ImGui::PopItemWidth();
    ImGui::EndTabItem();
  };
  if (game_.has_level() && ImGui::BeginTabBar("inspector")) {
    tab("Flight", [&] { show_flight_tab(game_); });
    if (!game_.workshop()) tab("Level", [&] { show_tuning_tab(game_, tuning_report_); });
    tab("Swarm", [&] { show_swarm_tab(); });
    ImGui::EndTabBar();
  }
  ImGui::Separator();
  show_cost(cost);
  ImGui::Separator();
  show_reload_status(game_);
}

void GamePanels::show_swarm_tab() {
  Mission& mission = game_.mission();
  ImGui::SliderInt("landers", &swarm_size_, 1, largest_swarm, "%d",
                   ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  ImGui::Combo("pilots", &swarm_pilots_, "random\0autopilot\0");
  int look = static_cast<int>(game_.overlays().swarm);
  if (ImGui::Combo("drawn", &look, "in full\0as points\0not at all\0"))
    game_.overlays().swarm = static_cast<SwarmLook>(look);
  if (ImGui::Button("Launch"))
    mission.set_swarm(static_cast<std::size_t>(swarm_size_),
                      swarm_pilots_ == 0 ? Flyer::random : Flyer::autopilot);
  if (mission.options().swarm == 0) return;
  ImGui::SameLine();
  if (ImGui::Button("Fly alone")) mission.set_swarm(0, Flyer::player);
  const SwarmCount count = mission.count();
  show_text(Label("{} flying, {} landed, {} crashed", count.flying, count.landed, count.crashed));
  show_text(Label("{} steps", with_commas(static_cast<std::int64_t>(count.steps)).view()));
}

}  // namespace lander
