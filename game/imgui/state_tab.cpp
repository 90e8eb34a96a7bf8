#include "game/imgui/inspector.hpp"
#include "game/imgui/widgets.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "game/sim/sling.hpp"

namespace lander {
namespace {

/// Shows one member of a `State`, by its type. A member of a new type fails to compile until it is added
/// here.
struct MemberEditor {
  const Rules& rules;
  const State& state;
  const char* label;

  void operator()(double& number) const {
    edit_number({.label = label, .look = NumberField::Look::drag, .format = "%.2f"}, number);
  }
  void operator()(Vec2& pair) const {
    std::array numbers{pair.x, pair.y};
    edit_numbers({.label = label, .look = NumberField::Look::drag, .format = "%.2f"}, numbers);
    pair = {numbers[0], numbers[1]};
  }
  void operator()(Phase& phase) const {
    int chosen = static_cast<int>(phase);
    if (ImGui::Combo(label, &chosen, "flying\0landed\0crashed\0")) phase = static_cast<Phase>(chosen);
  }
  void operator()(const Stance& stance) const {
    constexpr std::array words{"not on a pad", "at rest", "lifting off"};
    show_text(Label("{}: {}", label, words.at(static_cast<std::size_t>(stance))));
  }
  void operator()(std::uint32_t& tick) const { drag_whole(tick, 0, longest_replay); }
  void operator()(std::int8_t& index) const {
    if (&index == &state.pad) return drag_whole(index, State::no_pad, rules.ground.pads().size() - 1);
    const Load* const load = hooked_load(rules, state);
    show_text(load ? Label("{}: {} {}", label, index + 1, load->event.name) : Label("{}: none", label));
  }
  void operator()(std::uint8_t& count) const {
    const std::size_t most = &count == &state.knocks ? rules.craft.armour : rules.stops.size();
    if (most > 0) drag_whole(count, 0, most);
  }
  void operator()(bool& flag) const { ImGui::Checkbox(label, &flag); }
  void operator()(const std::uint16_t& bits) const { (*this)(std::uint64_t{bits}); }
  void operator()(const std::uint64_t& bits) const { show_text(Label("{}: {}", label, std::popcount(bits))); }
  void operator()(const std::array<std::uint32_t, most_events>&) const {}

  template <class Whole>
  void drag_whole(Whole& whole, double least, std::size_t most) const {
    auto number = static_cast<double>(whole);
    const NumberField look{.label = label,
                           .look = NumberField::Look::drag,
                           .allowed = {least, static_cast<double>(most)},
                           .whole = true};
    if (edit_number(look, number)) whole = static_cast<Whole>(number);
  }
};

/// What the level has no use for is left out, and the events have a tab of their own.
bool is_worth_showing(StateMember member, const Rules& rules, const State& state) {
  const std::string_view name = member.name;
  if (name.starts_with("knock")) return rules.craft.armour > 0;
  if (name == "early touchdown") return state.early_touchdown != 0;
  if (name.starts_with("load ")) return state.carrying();
  if (name == "load" || name == "delivered") return !rules.loads.empty();
  return !name.starts_with("event");
}

}  // namespace

void show_state_tab(FlightSession& flight) {
  State state = flight.state();
  ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x * 0.68F);
  for_each_member(state, [&](StateMember member, auto& value) {
    if (is_worth_showing(member, flight.rules(), state))
      MemberEditor{flight.rules(), state, member.name}(value);
  });
  ImGui::PopItemWidth();
  if (state.phase == Phase::landed && state.pad == State::no_pad) state.pad = 0;
  if (state.carrying()) state.sling.position += state.position - flight.state().position;
  if (state.stops_made > flight.state().stops_made) fire_earned_events(flight.rules(), state);

  // A typed number is refused in one frame, so the words stay until an edit is taken.
  bool& refused = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("refused"));
  if (state != flight.state()) refused = !flight.edit_state(state);
  if (refused) show_text("Not set: the lander cannot be there.", ink::danger);
  const Command command = flight.attempt().now().command;
  show_text(Label("turn {:+.2f}  throttle {:.2f}  retro {}", command.turn_share(), command.throttle_share(),
                  command.retro ? 1 : 0));
}

}  // namespace lander
