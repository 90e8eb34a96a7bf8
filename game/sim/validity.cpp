#include "game/sim/contact.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

bool has_sound_numbers(const State& state) {
  constexpr double largest = 1e9;
  const std::array numbers{state.position.x, state.position.y, state.velocity.x, state.velocity.y,
                           state.angle,      state.spin,       state.fuel};
  return state.fuel >= 0 && std::ranges::all_of(numbers, [](double n) { return std::abs(n) <= largest; });
}

bool has_possible_progress(const Rules& rules, const State& state) {
  const bool all_made = state.stops_made == rules.stops.size();
  if (state.stops_made > rules.stops.size() ||
      static_cast<std::size_t>(std::bit_width(state.pickups)) > rules.pickups.size())
    return false;
  if (rules.stops.empty()) return state.stance == Stance::airborne;
  return all_made == (state.phase == Phase::landed);
}

/// Whether lowering the hull by a hair would bring it onto its pad.
bool stands_on_its_pad(const Rules& rules, const State& state) {
  const std::optional<Touch> touch =
      rules.ground.first_touch_at(hull_at(rules.craft.size, state.angle), state.position + Vec2{0, rest_gap},
                                  {0, -2 * rest_gap}, TickPart::instant(state.tick));
  const Pad pad = pad_of(rules, state).at(state.tick);
  const Vec2 centre = offset_between(rules.world, pad.centre(), state.position);
  return touch && std::abs(centre.y) <= hull_radius(rules.craft.size) &&
         std::abs(centre.x) <= pad.width() / 2 + hull_radius(rules.craft.size);
}

}  // namespace

bool is_valid(const Rules& rules, const State& state) {
  if (!has_sound_numbers(state) || !has_possible_progress(rules, state)) return false;
  const bool has_pad = state.pad >= 0 && state.pad < std::ssize(rules.ground.pads());
  if (!has_pad && state.pad != State::no_pad) return false;
  if (state.ended()) return state.stance == Stance::airborne && (has_pad || state.phase == Phase::crashed);
  return has_pad == (state.stance != Stance::airborne) && has_room(rules, state) &&
         (!state.resting() || stands_on_its_pad(rules, state));
}

}  // namespace lander
