#include "game/imgui/inspector.hpp"
#include "game/imgui/number_field.hpp"
#include "game/imgui/widgets.hpp"

namespace lander {
namespace {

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

}  // namespace

void show_state_tab(FlightSession& flight) {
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
  if (!flight.rules().stops.empty())
    drag_whole("stops made", state.stops_made, 0, static_cast<double>(flight.rules().stops.size()));
  ImGui::PopItemWidth();
  if (state.phase == Phase::landed && state.pad == State::no_pad) state.pad = 0;

  // A typed number is refused in one frame, so the words stay until an edit is taken.
  bool& refused = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("refused"));
  if (state != flight.state()) refused = !flight.edit_state(state);
  if (refused) show_text("Not set: the lander cannot be there.", ink::danger);
  constexpr std::array stances{"in the air", "at rest", "lifting off"};
  show_text(Label("{}, {} pickups taken",
                  state.ended() ? "ended" : stances.at(static_cast<std::size_t>(state.stance)),
                  state.pickups_taken()));
  const Command command = flight.attempt().now().command;
  show_text(Label("turn {:+.2f}  throttle {:.2f}  retro {}", command.turn_share(), command.throttle_share(),
                  command.retro ? 1 : 0));
}

}  // namespace lander
