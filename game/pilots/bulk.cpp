#include "game/pilots/bulk.hpp"

#include "game/sim/mission.hpp"
#include "game/sim/sling.hpp"
#include "game/sim/step.hpp"

namespace lander {

double whole_mass(const Rules& rules, const State& state) {
  return mass_of(rules, state) + (state.carrying() ? hooked_load(rules, state)->mass : 0);
}

double least_rise(const State& state) {
  return state.carrying() ? std::min(state.velocity.y, state.sling.velocity.y) : state.velocity.y;
}

double room_below(const Rules& rules, const State& state) {
  const double altitude = altitude_of(rules, state);
  const Load* const load = hooked_load(rules, state);
  if (!load) return altitude;
  const Hull outline = hull_at(Vec2{0.1, 2} * load->radius, 0);
  return std::min(altitude,
                  rules.ground.clearance_below(outline, state.sling.position, TickPart::instant(state)));
}

CrashedPart part_that_crashed(const Rules& rules, const State& crash) {
  const Load* const load = crash.sling.dashed ? hooked_load(rules, crash) : nullptr;
  return load ? CrashedPart{crash.sling.position, load->radius}
              : CrashedPart{crash.position, hull_radius(rules.craft.size)};
}

std::string_view how_it_crashed(const State& crash) {
  return crash.sling.dashed ? "dashed its load" : "crashed";
}

std::optional<std::string_view> rescue_from(const State& crash, const State& other, bool has_outlasted) {
  if (!crash.sling.dashed || other.ended()) return std::nullopt;
  if (other.delivered != crash.delivered) return "delivered the load";
  return has_outlasted ? std::optional("saved the load") : std::nullopt;
}

Tail tail_of(const Rules& rules, const State& state) {
  const Load& load = *hooked_load(rules, state);
  const Vec2 hang = engine::direction({-rules.world.wind, std::max(rules.world.gravity, 1e-9)}) * load.rope;
  return {hang, load.radius, hang + Vec2{0, load.radius - rules.craft.size.y / 2}};
}

}  // namespace lander
