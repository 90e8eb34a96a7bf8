#include "game/imgui/inspector.hpp"
#include "game/imgui/widgets.hpp"

namespace lander {
namespace {

void show_time_controls(FlightSession& flight) {
  if (ImGui::Button(flight.paused() ? "Resume###pause" : "Pause ###pause"))
    flight.set_paused(!flight.paused());
  ImGui::SameLine();
  if (ImGui::Button("Step")) flight.step_once();
  ImGui::SameLine();
  if (ImGui::Button("Restart")) flight.restart();
  ImGui::SameLine();
  if (ImGui::Button("×1")) flight.set_speed(1);
  auto speed = static_cast<float>(flight.speed());
  if (ImGui::SliderFloat("speed", &speed, 1.0F / 16, 8, "×%.2f", ImGuiSliderFlags_Logarithmic))
    flight.set_speed(speed);
}

bool drag(const char* label, double* numbers, int count = 1) {
  return ImGui::DragScalarN(label, ImGuiDataType_Double, numbers, count, 0.5F, nullptr, nullptr, "%.2f",
                            ImGuiSliderFlags_NoRoundToFormat);
}

void show_state(FlightSession& flight) {
  State state = flight.state();
  ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x * 0.68F);
  drag("position", &state.position.x, 2);
  drag("velocity", &state.velocity.x, 2);
  drag("angle", &state.angle);
  drag("spin", &state.spin);
  drag("fuel", &state.fuel);
  constexpr std::uint32_t first_tick = 0;
  ImGui::DragScalar("tick", ImGuiDataType_U32, &state.tick, 1, &first_tick, &longest_replay, nullptr,
                    ImGuiSliderFlags_AlwaysClamp);
  int phase = static_cast<int>(state.phase);
  if (ImGui::Combo("phase", &phase, "flying\0landed\0crashed\0")) state.phase = static_cast<Phase>(phase);
  const auto last_pad = static_cast<std::int8_t>(flight.rules().ground.pads().size() - 1);
  ImGui::SliderScalar("pad", ImGuiDataType_S8, &state.pad, &State::no_pad, &last_pad,
                      state.pad == State::no_pad ? "none" : "%d");
  ImGui::PopItemWidth();
  if (state.phase == Phase::landed && state.pad == State::no_pad) state.pad = 0;

  if (state != flight.state() && !flight.edit_state(state)) ImGui::SetTooltip("The lander cannot be there.");
  const Command command = flight.attempt().now().command;
  show_text(Label("turn {:+.2f}  throttle {:.2f}  retro {}", command.turn_share(), command.throttle_share(),
                  command.retro ? 1 : 0));
}

/// The last ten seconds of one value.
template <class Measure>
void plot(const char* name, const Attempt& attempt, Measure measure) {
  std::array<float, 10 * ticks_per_second / Attempt::ticks_per_snapshot> values{};
  const std::span<const State> history = attempt.snapshots();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::size_t back = std::min(values.size() - i, history.size());
    values[i] = static_cast<float>(measure(history[history.size() - back]));
  }
  const auto [low, high] = std::ranges::minmax(values);
  const Label reading("{:.1f}", measure(attempt.state()));
  ImGui::PlotLines(name, values.data(), values.size(), 0, std::string(reading.view()).c_str(),
                   std::min(low, 0.0F) - 1, std::max(high, 0.0F) + 1,
                   {ImGui::GetContentRegionAvail().x * 0.68F, ImGui::GetFontSize() * 2.4F});
}

}  // namespace

void show_flight_tab(GameContext& game) {
  FlightSession& flight = game.session.flight();
  show_time_controls(flight);
  show_heading("State");
  show_state(flight);

  show_heading("The last ten seconds");
  plot("altitude", flight.attempt(), [&](const State& state) { return altitude_of(flight.rules(), state); });
  plot("vertical", flight.attempt(), [](const State& state) { return state.velocity.y; });
  plot("horizontal", flight.attempt(), [](const State& state) { return state.velocity.x; });
  plot("fuel##plot", flight.attempt(), [](const State& state) { return state.fuel; });

  Overlays& overlays = game.overlays;
  ImGui::Checkbox("hull", &overlays.hull);
  ImGui::SameLine();
  ImGui::Checkbox("velocity##overlay", &overlays.velocity);
  ImGui::SameLine();
  ImGui::Checkbox("contact", &overlays.contact);
  ImGui::SameLine();
  ImGui::Checkbox("route", &overlays.route);
}

}  // namespace lander
