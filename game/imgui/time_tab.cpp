#include <fmt/format.h>
#include <imgui.h>

#include "game/imgui/inspector.hpp"
#include "game/imgui/plots.hpp"
#include "game/imgui/widgets.hpp"
#include "game/sim/verdict.hpp"
#include "game/view/hud/gauges.hpp"

namespace lander {
namespace {

/// Puts the next check box beside the last, where there is room for it.
void check_box(const char* label, bool& checked) {
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  const float width = ImGui::GetFrameHeight() + ImGui::CalcTextSize(label, nullptr, true).x +
                      3 * ImGui::GetStyle().ItemSpacing.x;
  if (ImGui::GetItemRectMax().x + width < right) ImGui::SameLine();
  ImGui::Checkbox(label, &checked);
}

void show_time_buttons(Debugger& debugger, const FlightSession& flight) {
  if (ImGui::Button(flight.paused() ? "Resume###pause" : "Pause ###pause"))
    flight.paused() ? debugger.resume() : debugger.pause();
  ImGui::SameLine();
  if (ImGui::Button("Back")) debugger.step_back();
  ImGui::SameLine();
  if (ImGui::Button("Step")) debugger.step_forward();
  ImGui::SameLine();
  if (ImGui::Button("Restart")) debugger.restart();
}

void show_time_line(Debugger& debugger, FlightSession& flight) {
  const Attempt& whole = debugger.time_line();
  const double first = whole.snapshots().front().tick;
  double tick = flight.state().tick;
  const NumberField field{.label = "tick",
                          .allowed = {0, longest_replay},
                          .span = {first, std::max<double>(whole.state().tick, first)},
                          .whole = true};
  if (edit_number(field, tick)) debugger.go_to(static_cast<std::uint32_t>(tick));
  show_tip("Drag to go back and forth. Ctrl+click and type a later tick to fly there.");

  double speed = flight.speed();
  if (edit_number({.label = "speed", .allowed = {1.0 / 16, 8}, .logarithmic = true, .format = "×%.2f"},
                  speed))
    flight.set_speed(speed);
  ImGui::SameLine();
  if (ImGui::SmallButton("×1")) flight.set_speed(1);
}

std::string outcome_of(const FlightSession& flight) {
  if (flight.state().phase == Phase::landed) return "Landed.";
  return fmt::format("Crashed: {}.", faults_of_crash(flight.rules(), flight.state()));
}

void show_status(const Debugger& debugger, const FlightSession& flight) {
  if (flight.state().ended())
    return show_text(outcome_of(flight), flight.state().phase == Phase::landed ? ink::safe : ink::danger);
  if (!debugger.reason().empty()) return show_text(Label("Stopped: {}.", debugger.reason()), ink::amber);
  show_text(flight.paused() ? "Paused." : flight.held() ? "Waiting for a flight key." : "Running.");
}

void show_overlay_switches(Overlays& overlays) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextDisabled("Show");
  check_box("forces", overlays.forces);
  check_box("velocity", overlays.velocity);
  check_box("hull", overlays.hull);
  check_box("sweep", overlays.sweep);
  check_box("contact##shown", overlays.contact);
  check_box("route", overlays.route);
  check_box("cards", overlays.cards);
  if (overlays.lens == Lens{}) return ImGui::TextDisabled("Wheel zooms, right button pans.");
  if (ImGui::SmallButton("Reset the view")) overlays.lens = {};
}

}  // namespace

void show_time_tab(GameContext& game) {
  Debugger& debugger = game.session.debugger();
  FlightSession& flight = game.session.flight();
  show_time_buttons(debugger, flight);
  ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x * 0.68F);
  show_time_line(debugger, flight);
  ImGui::PopItemWidth();

  ImGui::AlignTextToFramePadding();
  ImGui::TextDisabled("Break on");
  check_box("contact", game.inspection.breakpoints.contact);
  check_box("empty", game.inspection.breakpoints.empty_tank);
  check_box("limit", game.inspection.breakpoints.limit);
  if (!flight.rules().events.empty()) check_box("event", game.inspection.breakpoints.event);
  show_status(debugger, flight);

  const std::optional<std::uint32_t> dragged_to = show_plots(debugger.time_line(), flight.attempt().now());
  if (dragged_to) debugger.go_to(*dragged_to);
  show_overlay_switches(game.inspection.overlays);
}

}  // namespace lander
