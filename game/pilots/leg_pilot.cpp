#include "game/pilots/leg_pilot.hpp"

#include "game/pilots/steering.hpp"
#include "game/pilots/swing.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// It looks for its goal at one decision in this many.
constexpr int decisions_per_look = 8;

Deck deck_of(const Rules& rules, const Target& target, Meeting meeting, const State& state,
             Vec2 lift = {0, 0}) {
  const std::uint32_t tick = state.tick;
  const Pad& pad = target.pad(rules);
  const Motion& motion = pad.motion;
  Deck deck{pad.centre() + lift, pad.width(), target.gate_height};
  if (!motion.moves()) return deck;
  if (meeting == Meeting::chase || motion.pattern != Pattern::swing ||
      !is_cycling(motion, state.events, tick)) {
    // A lean takes time, so it answers the pad's acceleration a little early.
    constexpr std::uint32_t lead = ticks_per_second / 6;
    deck.centre += motion.offset_at(state);
    deck.velocity = motion.velocity_at(state);
    deck.acceleration =
        (motion.velocity_at(tick + lead, state.events) - deck.velocity) / (lead * tick_seconds);
    return deck;
  }
  // The pad is nearly still for this share of its cycle on either side of turning.
  constexpr double lingers = 0.04;
  const double turn = meeting == Meeting::at_home ? 0 : 0.5;
  if (meeting == Meeting::at_far_end) deck.centre += motion.way().back();
  const double gone =
      cycle_share(motion.period, motion.phase + turn - lingers, motion.ticks_going(tick, state.events));
  deck.seconds_early = std::max(1 - gone - 1.5 * lingers, 0.0) * motion.period;
  return deck;
}

/// Whether the way to the deck's gate has `margin` clear on either side. A descent by sight is a
/// curve, so it looks along the straight line, and round the corners that the curve lies between.
bool sees_deck(const Rules& rules, const NavGrid& grid, const Target& target, const Deck& deck,
               const State& state, double margin) {
  const Vec2 from = state.position;
  const Vec2 offset = offset_between(rules.world, from, deck.gate());
  const double radius = hull_radius(rules.craft.size);
  const bool over_pad = std::abs(offset.x) < deck.width / 2;
  if (over_pad && from.y > deck.centre.y && offset.y > -radius) return true;
  // The grid does not show where a moving pad is, and from below it may be in the way.
  if (target.pad(rules).motion.moves() && from.y < deck.centre.y + rules.craft.size.y / 2) return false;

  const auto clear = [&](Vec2 a, Vec2 b) { return grid.is_clear(from + a, from + b, margin); };
  const Vec2 corner{offset.x, offset.y * 0.6};
  const Vec2 drift = engine::direction(state.velocity) *
                     std::min(engine::length(state.velocity), engine::length(offset) / 3);
  return clear({0, 0}, offset) && clear({0, 0}, drift) && clear(drift, corner) && clear(corner, offset);
}

/// The cone stands on all of a cycling pad's track.
bool within_cone(const Rules& rules, const Pad& pad, const State& state, Vec2 lift, double cone) {
  const engine::Box track = is_cycling(pad.motion, state.events, state.tick)
                                ? pad.motion.track_of({})
                                : engine::Box::at(pad.motion.offset_at(state), {0, 0});
  const Vec2 offset = offset_between(rules.world, state.position, pad.centre() + lift + track.centre());
  return std::abs(offset.x) < (pad.width() + track.size().x) / 2 - cone * offset.y;
}

}  // namespace

void LegPilot::decide(const Rules& rules, const NavMap& map, const State& state) {
  if (!stops_at_start_) stops_at_start_ = state.stops_made;
  if (leg_.waypoints.any() && (heading_for_ == leg_.goal || map.targets[heading_for_].is_reached(state))) {
    const std::size_t next = map.next_waypoint(leg_.waypoints, state).value_or(leg_.goal);
    by_sight_ = by_sight_ && next == heading_for_;
    heading_for_ = next;
    if (next == leg_.goal) leg_.waypoints.reset();
  }
  Guidance guidance(rules, state, leg_.style);
  ticks_held_ = guidance.ticks_per_decision();
  const double seconds = ticks_held_ * tick_seconds;
  const Target& target = map.targets[heading_for_];
  if (swings(state) && state.stance == Stance::airborne) {
    held_ = guidance.command_for(swinging_demand(rules, map, state, guidance), seconds);
  } else if (leg_.style.saves_fuel && target.is_pad() && state.stance == Stance::airborne &&
             !leg_.hovers_at(state.tick)) {
    const Deck deck = deck_of(rules, target, leg_.meeting, state);
    const std::optional<Command> command = descent_.command(rules, state, deck, leg_.style, seconds);
    held_ = command ? *command : guidance.command_for(guidance.by_sight(deck), seconds);
  } else {
    held_ = guidance.command_for(demand(rules, map, state, guidance), seconds);
  }
}

Demand LegPilot::swinging_demand(const Rules& rules, const NavMap& map, const State& state,
                                 Guidance& guidance) {
  const Target& target = map.targets[heading_for_];
  const Swing swing(rules, state, leg_.style);
  // To land with a tail, it sets that down first.
  if (target.is_pad() && swing.lies_on(target.pad(rules)))
    return guidance.by_sight(deck_of(rules, target, leg_.meeting, state));
  // Without weight the tail trails behind.
  if (rules.world.gravity * whole_mass(rules, state) < rules.craft.thrust / 40)
    return demand(rules, map, state, guidance);
  if (const std::optional<Demand> demand = swing.until_it_hangs(map.grid, target, guidance)) return *demand;

  const State steady = swing.steadied();
  Guidance for_tail(rules, steady, leg_.style, swing.burden());
  return swing.for_lander(demand(rules, map, steady, for_tail, tail_of(rules, state).deck_lift));
}

Demand LegPilot::demand(const Rules& rules, const NavMap& map, const State& state, Guidance& guidance,
                        Vec2 lift) {
  if (state.stance == Stance::lifting) return guidance.lift_off();
  if (leg_.hovers_at(state.tick)) return guidance.at_velocity({0, 0});

  const Target& target = map.targets[heading_for_];
  const std::uint32_t tick = tick_on_map(state);
  const auto holds =
      is_for_agenda(map, heading_for_) ? std::span(map.prospect.holds) : std::span<const Hold>();
  if (decisions_++ % decisions_per_look == 0) {
    by_sight_ = std::ranges::none_of(holds, [tick](Hold hold) { return hold.until > tick; }) &&
                can_fly_by_sight(rules, map.grid, target, state, lift);
  }
  if (!by_sight_) {
    if (const std::optional<Demand> demand = guidance.along_route(map.grid, target.costs, holds, tick))
      return *demand;
  }
  if (target.has_pad()) return guidance.by_sight(deck_of(rules, target, leg_.meeting, state, lift));
  const double radius = hull_radius(rules.craft.size);
  const double room = std::clamp(target.gate_clearance - 1.5 * radius, 0.0, 8 * radius);
  return guidance.through(target.gate, room / leg_.style.crossing);
}

bool LegPilot::can_fly_by_sight(const Rules& rules, const NavGrid& grid, const Target& target,
                                const State& state, Vec2 lift) const {
  if (target.kind == Target::Kind::trigger) return false;
  const double radius = hull_radius(rules.craft.size);
  // It takes a clearer view to leave the route than to stay off it, so that it never dithers.
  const double margin = (by_sight_ ? 0.9 : 1.3) * std::min(radius, target.gate_clearance / 1.5);
  if (target.has_pad()) {
    return (by_sight_ || within_cone(rules, target.pad(rules), state, lift, leg_.style.cone)) &&
           sees_deck(rules, grid, target, deck_of(rules, target, leg_.meeting, state, lift), state, margin);
  }
  const Vec2 offset = offset_between(rules.world, state.position, target.gate);
  return engine::length(offset) < (6 + 4 * leg_.style.cone) * radius &&
         grid.is_clear(state.position, state.position + offset, 1.1 * margin);
}

}  // namespace lander
