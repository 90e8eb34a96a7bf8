#include "game/imgui/inspector.hpp"
#include "game/imgui/number_field.hpp"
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
  double speed = flight.speed();
  if (edit_number({.label = "speed", .allowed = {1.0 / 16, 8}, .logarithmic = true, .format = "×%.2f"},
                  speed))
    flight.set_speed(speed);
}

void drag(const char* label, double& number) {
  edit_number({.label = label, .look = NumberField::Look::drag, .format = "%.2f"}, number);
}

void drag(const char* label, Vec2& pair) {
  std::array numbers{pair.x, pair.y};
  edit_numbers({.label = label, .look = NumberField::Look::drag, .format = "%.2f"}, numbers);
  pair = {numbers[0], numbers[1]};
}

template <class Whole>
void drag_whole(const char* label, Whole& whole, double least, double most) {
  auto number = static_cast<double>(whole);
  if (edit_number({.label = label, .look = NumberField::Look::drag, .allowed = {least, most}, .whole = true},
                  number))
    whole = static_cast<Whole>(number);
}

void show_state(FlightSession& flight) {
  State state = flight.state();
  ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x * 0.68F);
  drag("position", state.position);
  drag("velocity", state.velocity);
  drag("angle", state.angle);
  drag("spin", state.spin);
  drag("fuel", state.fuel);
  drag_whole("tick", state.tick, 0, longest_replay);
  int phase = static_cast<int>(state.phase);
  if (ImGui::Combo("phase", &phase, "flying\0landed\0crashed\0")) state.phase = static_cast<Phase>(phase);
  drag_whole("pad", state.pad, State::no_pad, static_cast<double>(flight.rules().ground.pads().size() - 1));
  ImGui::PopItemWidth();
  if (state.phase == Phase::landed && state.pad == State::no_pad) state.pad = 0;

  // A typed number is refused in one frame, so the words stay until an edit is taken.
  bool& refused = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("refused"));
  if (state != flight.state()) refused = !flight.edit_state(state);
  if (refused) show_text("Not set: the lander cannot be there.", ink::danger);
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
