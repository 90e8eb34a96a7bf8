#include "game/imgui/inspector.hpp"

#include "game/imgui/widgets.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

/// The editor, where nothing but one of its questions covers it.
EditorScreen* editor_in_view(const GameContext& game) {
  const Screen::Kind top = game.screens.top().kind();
  return top == Screen::Kind::editor || top == Screen::Kind::question ? game.editor.get() : nullptr;
}

void show_cost(const engine::FrameCost& cost) {
  const double interval = engine::seconds(cost.interval);
  show_text(Label("frame {:.1f} ms, {:.0f} a second", 1000 * engine::seconds(cost.work),
                  interval > 0 ? 1 / interval : 0));
  show_text(Label("{} draw calls, {} triangles, {} lines", cost.draw_calls, cost.triangles, cost.lines));
}

void show_reload_status(const GameContext& game) {
  const LevelFile& file = game.session.file();
  show_text(engine::printable(engine::Path(file.source().file).filename().string()) +
            (file.watched() ? ", watched" : ", not watched"));
  const bool broken = !file.latest().scenery;
  show_text(
      Label("reloads: {}, failed: {}{}", file.reloads(), file.failures(), broken ? "; has errors now" : ""),
      broken ? ink::danger : ink::text);
  if (game.host.shader_reloads + game.host.shader_failures > 0) {
    show_text(Label("shader reloads: {}, failed: {}", game.host.shader_reloads, game.host.shader_failures),
              game.notices.shader.has_errors() ? ink::danger : ink::text);
  }
  if (!game.session.has_flight()) return;
  const std::optional<Proof>& proof = game.session.flight().planner().proof();
  if (!proof) return show_text("proving…");
  if (!proof->landed()) return show_text("not proven: " + proof->nearest, ink::amber);
  show_text(Label("landable: {}, {} fuel to spare", with_commas(proof->score).view(),
                  fuel_reading(proof->end.fuel).view()),
            ink::safe);
}

}  // namespace

bool GamePanels::visible() const {
  if (EditorScreen* const editor = editor_in_view(game_)) return editor->ui().lit(Button::panel);
  return game_.inspection.open && (!game_.editor.get() || game_.editor.get()->test_flying());
}

void GamePanels::show(const engine::FrameCost& cost) {
  ImGui::BeginDisabled(game_.screens.top().kind() == Screen::Kind::question);
  EditorScreen* const editor = editor_in_view(game_);
  const bool hides_the_game = ImGui::GetWindowWidth() >= ImGui::GetIO().DisplaySize.x;
  if (hides_the_game && ImGui::Button("Close the panel", {-1, 2.6F * ImGui::GetFontSize()})) {
    if (editor) editor->ui().press(Button::panel);
    if (!editor) game_.inspection.open = false;
  }
  editor ? show_editor_panel(editor->ui()) : show_inspector(cost);
  if (editor && editor->save_waits()) stop_typing();
  if (editor) editor->follow_typing(ImGui::GetIO().WantTextInput, typed_number_refusal());
  ImGui::EndDisabled();
}

void GamePanels::show_inspector(const engine::FrameCost& cost) {
  const auto tab = [](const char* title, const auto& content) {
    if (!ImGui::BeginTabItem(title)) return;
    ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x * 0.5F);
    content();
    ImGui::PopItemWidth();
    ImGui::EndTabItem();
  };
  if (game_.session.has_flight() && ImGui::BeginTabBar("inspector")) {
    tab("Flight", [&] { show_time_tab(game_); });
    tab("State", [&] { show_state_tab(game_.session.flight()); });
    if (!game_.session.flight().rules().events.empty()) tab("Events", [&] { show_events_tab(game_); });
    if (!game_.editor.get()) tab("Level", [&] { show_tuning_tab(game_, tuning_report_); });
    tab("Swarm", [&] { show_swarm_tab(); });
    ImGui::EndTabBar();
  }
  ImGui::Separator();
  show_cost(cost);
  ImGui::Separator();
  show_reload_status(game_);
}

void GamePanels::show_swarm_tab() {
  FlightSession& flight = game_.session.flight();
  edit_number({.label = "landers", .allowed = {1, largest_swarm}, .whole = true, .logarithmic = true},
              swarm_size_);
  ImGui::Combo("pilots", &swarm_pilots_, "random\0autopilot\0");
  int look = static_cast<int>(game_.inspection.overlays.swarm);
  if (ImGui::Combo("drawn", &look, "in full\0as points\0not at all\0"))
    game_.inspection.overlays.swarm = static_cast<SwarmLook>(look);
  if (ImGui::Button("Launch")) {
    flight.set_swarm(static_cast<std::size_t>(swarm_size_),
                     swarm_pilots_ == 0 ? PilotPtr(std::make_shared<SessionRandomPilot>())
                                        : std::make_shared<SessionAutopilot>());
  }
  if (flight.options().swarm == 0) return;
  ImGui::SameLine();
  if (ImGui::Button("Fly alone")) flight.set_swarm(0, nullptr);
  const SwarmCount count = flight.count();
  show_text(Label("{} flying, {} landed, {} crashed", count.flying, count.landed, count.crashed));
  show_text(Label("{} steps", with_commas(static_cast<std::int64_t>(count.steps)).view()));
}

}  // namespace lander
