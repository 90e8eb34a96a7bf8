#include <bit>

#include "game/sim/contact.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// Whether lowering the hull by a hair would bring it onto its pad.
bool stands_on_its_pad(const Rules& rules, const State& state) {
  const std::optional<Touch> touch =
      rules.ground.first_touch(hull_at(rules.craft.size, state.angle), state.position + Vec2{0, rest_gap},
                               {0, -2 * rest_gap}, TickPart::instant(state));
  const Pad pad = pad_of(rules, state).at(state);
  const Vec2 centre = offset_between(rules.world, pad.centre(), state.position);
  return touch && std::abs(centre.y) <= hull_radius(rules.craft.size) &&
         std::abs(centre.x) <= pad.width() / 2 + hull_radius(rules.craft.size);
}

}  // namespace

bool is_valid(const Rules& rules, const State& state) {
  bool fits = has_sound_numbers(state) && state.fuel >= 0 &&
              static_cast<std::size_t>(std::bit_width(state.events.fired)) <= rules.events.size();
  for_each_list<&Roles::remembered>(rules, [&]<class Kind>(const std::vector<Kind>& objects) {
    fits = fits && Kind::fits(rules, objects, state);
  });
  if (!fits) return false;
  if (state.ended()) return state.stance == Stance::airborne;
  return has_room(rules, state) && (!state.resting() || stands_on_its_pad(rules, state));
}

}  // namespace lander
