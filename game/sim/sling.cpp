#include "game/sim/sling.hpp"

#include "game/sim/contact.hpp"
#include "game/sim/edges.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"

// The order of every operation here is part of the replay format.
namespace lander {
namespace {

/// A load this near a surface lies on it.
constexpr double lying_gap = 1e-3;
constexpr double ground_friction = 0.8;

/// A surface that is near the load.
struct Surface {
  double distance = 0;  ///< From the load's centre.
  Vec2 normal{0, 1};
  Vec2 velocity{0, 0};
};

/// Calls `visit(surface)` for each edge within `reach` of the load's centre, a `share` of the way through the
/// tick.
template <class Visit>
void for_each_surface(const Rules& rules, const State& state, double share, double reach,
                      const Visit& visit) {
  const TickPart instant = TickPart::instant(state, share);
  for_each_edge(rules, state.sling.position, engine::Box{{0, 0}, {0, 0}}.grown(reach), instant,
                [&](const engine::Segment& edge, const EdgeOwner& owner) {
                  const Vec2 point = edge.nearest_to({0, 0});
                  const double distance = engine::length(point);
                  if (distance <= reach)
                    visit(Surface{distance, engine::direction(-point), owner.velocity_of(point, instant)});
                });
}

std::optional<Surface> nearest_surface(const Rules& rules, const State& state, double share, double reach) {
  std::optional<Surface> nearest;
  for_each_surface(rules, state, share, reach, [&](const Surface& surface) {
    if (!nearest || surface.distance < nearest->distance) nearest = surface;
  });
  return nearest;
}

/// Stops the load's way into a surface, and lets friction slow its way along it.
void meet_surface(const Rules& rules, Sling& sling, const Surface& surface) {
  const Vec2 relative = sling.velocity - surface.velocity;
  const double into = -engine::dot(relative, surface.normal);
  if (into <= 0) return;
  const Vec2 along = relative + surface.normal * into;
  const double sliding = engine::length(along);
  if (into > hardest_hit_on_load(rules) || sliding > 2 * hardest_hit_on_load(rules)) {
    sling.dashed = true;
    return;
  }
  const double kept = std::max(sliding - ground_friction * into, 0.0);
  sling.velocity = surface.velocity + engine::direction(along) * kept;
}

/// Pushes the load out of all that it has sunk into. One that has no room is crushed.
void keep_clear(const Rules& rules, State& state, double share) {
  constexpr int most_pushes = 12;
  const double radius = hooked_load(rules, state)->radius;
  Sling& sling = state.sling;
  for (int push = 0; !sling.dashed; ++push) {
    const std::optional<Surface> surface = nearest_surface(rules, state, share, radius + lying_gap);
    if (!surface) return;
    meet_surface(rules, sling, *surface);
    const double depth = radius - surface->distance;
    if (depth <= lying_gap) return;
    if (push == most_pushes) {
      sling.dashed = sling.dashed || depth > radius / 4;
      return;
    }
    sling.position += surface->normal * depth;
  }
}

/// How many pieces a move takes, so that in none of them does the load or a mover near it go half the radius.
int pieces_for(const Rules& rules, const State& state, double distance) {
  const double radius = hooked_load(rules, state)->radius;
  const engine::Box near = engine::Box{state.sling.position, state.sling.position}.grown(radius + distance);
  double fastest = 0;
  for (const double shift : {0.0, rules.world.width, -rules.world.width}) {
    rules.ground.movers().for_each_near(
        {near.min + Vec2{shift, 0}, near.max + Vec2{shift, 0}}, state.events,
        [&](const Mover& mover) { fastest = std::max(fastest, mover.top_speed()); });
  }
  constexpr double most_pieces = 4096;
  return static_cast<int>(std::min((distance + fastest * tick_seconds) / (radius / 2), most_pieces)) + 1;
}

void keep_within_world(const World& world, Sling& sling, double radius) {
  if (world.edges == Edges::wrap) sling.position.x = engine::wrap(sling.position.x, world.width);
  if (world.edges != Edges::walls) return;
  const double margin = std::min(radius, world.width / 2);
  const double allowed = std::clamp(sling.position.x, margin, world.width - margin);
  if (allowed != sling.position.x) sling.velocity.x = 0;
  sling.position.x = allowed;
}

void move_load(const Rules& rules, State& state) {
  Sling& sling = state.sling;
  keep_clear(rules, state, 0);
  const int pieces = pieces_for(rules, state, engine::length(sling.velocity) * tick_seconds);
  for (int piece = 1; piece <= pieces && !sling.dashed; ++piece) {
    sling.position += sling.velocity * (tick_seconds / pieces);
    keep_within_world(rules.world, sling, hooked_load(rules, state)->radius);
    keep_clear(rules, state, static_cast<double>(piece) / pieces);
  }
}

/// The part of `rope` that is beyond its length.
Vec2 stretch_of(Vec2 rope, double length) {
  return engine::direction(rope) * std::max(engine::length(rope) - length, 0.0);
}

/// Only where both ends are held, and drawn apart, is the rope this much too long.
bool is_rope_torn(const Rules& rules, const State& state) {
  const Load& load = *hooked_load(rules, state);
  return engine::length(rope_of(rules, state)) > load.rope + load.radius / 4;
}

bool is_on_its_pad(const Rules& rules, const State& state, const Load& load) {
  if (load.pad == State::no_pad) return false;
  const Pad& pad = rules.ground.pads()[static_cast<std::size_t>(load.pad)];
  const Vec2 centre =
      offset_between(rules.world, pad.centre() + pad.motion.offset_within(state, 1), state.sling.position);
  return pad.presence.holds(state.events) && std::abs(centre.x) <= pad.width() / 2 && centre.y > 0 &&
         centre.y <= load.radius + lying_gap;
}

}  // namespace

Vec2 rope_of(const Rules& rules, const State& state) {
  return offset_between(rules.world, state.position, state.sling.position);
}

[[gnu::noinline]] void swing_load(const Rules& rules, State& state, const Air& air) {
  const Load& load = *hooked_load(rules, state);
  Sling& sling = state.sling;
  sling.velocity += (air.acceleration - air.drag * sling.velocity) * tick_seconds;
  sling.velocity = {std::clamp(sling.velocity.x, -top_speed, top_speed),
                    std::clamp(sling.velocity.y, -top_speed, top_speed)};

  // The rope takes out what would stretch it, and keeps the momentum. A pad holds a lander that rests on it.
  const Vec2 next = rope_of(rules, state) + (sling.velocity - state.velocity) * tick_seconds;
  const Vec2 jerk = stretch_of(next, load.rope) * double{ticks_per_second};
  const double landers_share = state.resting() ? 0 : load.mass / (load.mass + mass_of(rules, state));
  state.velocity += jerk * landers_share;
  sling.velocity -= jerk * (1 - landers_share);
  move_load(rules, state);

  // Where the ground has held the load back, the load holds the lander back.
  if (!state.resting() && !sling.dashed) {
    const Vec2 rope = rope_of(rules, state) - state.velocity * tick_seconds;
    state.velocity += stretch_of(rope, load.rope) * double{ticks_per_second};
  }
  if (jerk != Vec2{0, 0} && !sling.lifted)
    sling.lifted = !nearest_surface(rules, state, 1, 1.1 * load.radius);
}

void settle_load(const Rules& rules, State& state) {
  const Load& load = *hooked_load(rules, state);
  Sling& sling = state.sling;
  const Vec2 stretch = stretch_of(rope_of(rules, state), load.rope + lying_gap);
  if (stretch != Vec2{0, 0} && !sling.dashed && !state.ended()) {
    const int pieces = pieces_for(rules, state, engine::length(stretch));
    for (int piece = 0; piece < pieces; ++piece) {
      sling.position -= stretch / static_cast<double>(pieces);
      keep_within_world(rules.world, sling, load.radius);
      keep_clear(rules, state, 1);
    }
    if (is_rope_torn(rules, state)) sling.dashed = true;
  }
  if (sling.dashed) {
    // A landing that the lander made in the same tick stands.
    if (state.phase == Phase::landed)
      sling.dashed = false;
    else
      dash_load(state);
  } else if (sling.lifted && is_on_its_pad(rules, state, load)) {
    Load::earn(state, static_cast<std::size_t>(sling.load));
    state.events.set_off(load.event, state.tick + 1);
    sling = {};
  }
}

bool has_load_room(const Rules& rules, const State& state) {
  return !is_in_solid(rules, state, state.sling.position) && !is_rope_torn(rules, state);
}

bool Load::fits(const Rules& rules, std::span<const Load> loads, const State& state) {
  if (static_cast<std::size_t>(std::bit_width(state.delivered)) > loads.size() ||
      state.sling.load < Sling::none || state.sling.load >= std::ssize(loads))
    return false;
  return state.ended() || (!state.sling.dashed && (!state.carrying() || has_load_room(rules, state)));
}

void dash_load(State& state) {
  state.sling.dashed = true;
  state.pad = State::no_pad;
  end_flight(state, Phase::crashed);
}

}  // namespace lander
