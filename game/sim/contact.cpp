#include "game/sim/contact.hpp"

#include "game/sim/knock.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"
#include "game/sim/turn_sweep.hpp"
#include "game/sim/verdict.hpp"

// The order of every operation here is part of the replay format.
namespace lander {
namespace {

/// A foot this near a pad's height is at it. It is more than any rounding error, and less than `rest_gap`.
constexpr double same_height = 1e-7;

Vec2 tested_position(const State& state) {
  return state.resting() ? state.position + Vec2{0, rest_gap} : state.position;
}

/// The pad that a touch counts as being on.
std::int8_t pad_touched(const Rules& rules, const State& state, const Hull& hull, const Touch& touch) {
  const std::span<const Pad> pads = rules.ground.pads();
  if (rules.limits.contact == Contact::touch) {
    if (touch.pad == State::no_pad || (state.resting() && touch.pad == state.pad)) return State::no_pad;
    const Pad& pad = pads[static_cast<std::size_t>(touch.pad)];
    return pad.floating && seen_from(rules, pad, state, touch.when).y <= 0 ? State::no_pad : touch.pad;
  }
  const double lowest = std::min({hull[0].y, hull[1].y, hull[2].y});
  for (std::size_t i = 0; i < pads.size(); ++i) {
    const auto index = static_cast<std::int8_t>(i);
    if ((state.resting() && index == state.pad) || !pads[i].presence.holds(state.events)) continue;
    const Vec2 centre = seen_from(rules, pads[i], state, touch.when);
    if (std::abs(centre.x) <= pads[i].width() / 2 && centre.y > 0 && centre.y + lowest <= same_height)
      return index;
  }
  return State::no_pad;
}

/// Stands it upright where it is, or else with both feet on the pad. Without room and a way to either, it
/// stays as it is.
void stand_upright(const Rules& rules, State& state, double share) {
  const Pad& pad = pad_of(rules, state);
  const Vec2 half = rules.craft.size * 0.5;
  const double across = seen_from(rules, pad, state, share).x;
  const double spare = std::max(pad.width() / 2 - half.x - rest_gap, 0.0);
  const double height = pad.y + pad.motion.offset_within(state, share).y + half.y;
  for (const double wanted : {across, std::clamp(across, -spare, spare)}) {
    const Vec2 place{state.position.x + (wanted - across), height};
    const bool wraps = rules.world.edges == Edges::wrap;
    const Vec2 tested{wraps ? engine::wrap(place.x, rules.world.width) : place.x, place.y + rest_gap};
    if (std::abs(wanted) > pad.width() / 2 + half.x || outside_world(rules.world, rules.craft, tested) ||
        rules.ground.overlaps(hull_at(rules.craft.size, 0), tested, TickPart::instant(state, share)) ||
        !has_way_upright(rules, state, share, place - state.position + Vec2{0, rest_gap}))
      continue;
    state.position = place;
    state.angle = 0;
    return;
  }
}

/// How far the lander's pad carries it in the rest of the tick. A wall holds it back.
Vec2 ride_after(const Rules& rules, const State& state, double share) {
  const Motion& motion = pad_of(rules, state).motion;
  Vec2 ride = motion.offset_within(state, 1) - motion.offset_within(state, share);
  if (rules.world.edges == Edges::walls && ride.x != 0) {
    const double half = rules.craft.size.x / 2;
    ride.x = std::clamp(state.position.x + ride.x, half, rules.world.width - half) - state.position.x;
  }
  return ride;
}

/// Rounding must not add up over a long ride.
void keep_on_pad(const Rules& rules, State& state) {
  const Pad& pad = pad_of(rules, state);
  const double height = pad.y + pad.motion.offset_within(state, 1).y + rules.craft.size.y / 2;
  if (std::abs(state.position.y - height) < same_height) state.position.y = height;
}

void come_to_rest(const Rules& rules, State& state, double share) {
  state.stance = Stance::resting;
  state.spin = 0;
  state.velocity = pad_of(rules, state).motion.velocity_at(state.tick + 1, state.events);
  stand_upright(rules, state, share);
  if (rules.ground.movers().empty()) return;

  const Vec2 ride = ride_after(rules, state, share);
  const std::optional<Touch> touch = rules.ground.first_touch(
      hull_at(rules.craft.size, state.angle), tested_position(state), ride, TickPart::rest_of(state, share));
  state.position += ride * (touch ? touch->when : 1);
  if (!touch) return keep_on_pad(rules, state);
  state.pad = State::no_pad;
  end_flight(state, Phase::crashed);
}

bool is_safe(const Rules& rules, State state, const Hull& hull, const Touch& touch) {
  state.pad = pad_touched(rules, state, hull, touch);
  ++state.tick;
  return verdict_of(rules, state).landed();
}

/// A moving pad carries a lander that has landed for the rest of the tick, as far as its way is open.
void ride_after_landing(const Rules& rules, State& state, const Hull& hull, double share) {
  const Vec2 ride = ride_after(rules, state, share);
  const std::optional<Touch> touch = rules.ground.first_touch(hull, state.position + Vec2{0, rest_gap}, ride,
                                                              TickPart::rest_of(state, share));
  // A touch at the very start is the landing itself.
  state.position += touch && touch->when > 0 ? ride * touch->when : ride;
}

void meet(const Rules& rules, State& state, const Hull& hull, const Touch& touch) {
  const bool safe = is_safe(rules, state, hull, touch);
  if (!safe && take_knock(rules, state, hull, touch.when)) return;
  state.pad = pad_touched(rules, state, hull, touch);
  if (!safe) return end_flight(state, Phase::crashed);

  credit_landing(rules, state);
  const Stop* const stop = next_stop(rules, state);
  const Vec2 carried = pad_of(rules, state).motion.velocity_at(state.tick + 1, state.events);
  state.early_touchdown = stop && stop->pad == state.pad ? engine::length(state.velocity - carried) : 0;
  if (stop) return come_to_rest(rules, state, touch.when);
  if (pad_of(rules, state).motion.moves()) ride_after_landing(rules, state, hull, touch.when);
  end_flight(state, Phase::landed);
}

/// Where the tick's turn took the hull right through something, the turn ends at that contact. A turn that
/// ends in a crash anyway keeps its whole angle, as stored replays expect. `touch` is the first of the tick's
/// move.
bool meet_in_turn(const Rules& rules, State& state, const Hull& hull, const std::optional<Touch>& touch) {
  if (state.stance != Stance::airborne || state.spin == 0) return false;
  if (touch && touch->when == 0 && !is_safe(rules, state, hull, *touch)) return false;
  const std::optional<double> angle = angle_of_passing_through(rules, state, hull);
  if (!angle) return false;
  state.angle = *angle;
  const std::optional<Touch> met = rules.ground.first_touch(hull_with_margin(rules.craft.size, *angle),
                                                            state.position, {0, 0}, TickPart::instant(state));
  meet(rules, state, hull_at(rules.craft.size, *angle), met.value_or(Touch{}));
  return true;
}

/// A lander that is lifting off slides up anything that it only brushes, and does not crash on it.
bool slide_upwards(const Rules& rules, State& state, const Hull& hull, Vec2 move) {
  const Vec2 carried = pad_of(rules, state).motion.velocity_at(state.tick + 1, state.events);
  const Vec2 relative = state.velocity - carried;
  if (relative.y <= 0 || std::abs(relative.x) > rules.limits.max_horizontal_speed) return false;
  const Vec2 upwards{ride_after(rules, state, 0).x, move.y};
  if (rules.ground.first_touch(hull, state.position, upwards, TickPart::rest_of(state))) return false;
  state.position += upwards;
  state.velocity.x = carried.x;
  return true;
}

/// Lift-off is over once no turn could swing the hull into the pad.
void leave_pad_if_clear(const Rules& rules, State& state) {
  const Pad& pad = pad_of(rules, state);
  const Vec2 centre = seen_from(rules, pad, state, 1);
  const double radius = hull_radius(rules.craft.size);
  if (std::abs(centre.y) <= radius && std::abs(centre.x) <= pad.width() / 2 + radius) return;
  state.stance = Stance::airborne;
  state.pad = State::no_pad;
}

}  // namespace

void end_flight(State& state, Phase phase) {
  state.phase = phase;
  state.stance = Stance::airborne;
}

void credit_landing(const Rules& rules, State& state) {
  for_each_object<&Roles::landing>(
      rules, [&](const auto& object, std::size_t index) { object.after_landing(state, index); });
}

Vec2 seen_from(const Rules& rules, const Pad& pad, const State& state, double share) {
  const Vec2 middle = pad.centre() + pad.motion.offset_within(state, share);
  return offset_between(rules.world, middle, state.position);
}

bool is_obstructed(const Rules& rules, const State& state) {
  return rules.ground.overlaps(hull_at(rules.craft.size, state.angle), tested_position(state),
                               TickPart::instant(state));
}

bool has_turned_into_something(const Rules& rules, const State& state) {
  return is_obstructed(rules, state) ||
         angle_of_passing_through(rules, state, hull_at(rules.craft.size, state.angle));
}

[[gnu::noinline]] void rest_or_lift_off(const Rules& rules, State& state) {
  const Pad& pad = pad_of(rules, state);
  const Vec2 carried = pad.motion.velocity_at(state.tick + 1, state.events);
  // A pad that speeds upwards faster than the lander would catch it again at once.
  if (state.velocity.y > std::max(pad.motion.velocity_at(state).y, carried.y)) {
    state.position = tested_position(state);
    state.stance = Stance::lifting;
    return;
  }
  state.velocity = carried;
  add_fuel(rules, state, pad.refuel * tick_seconds);
}

[[gnu::noinline]] void move_among_solids(const Rules& rules, State& state, Vec2 move) {
  if (state.resting() && rules.ground.movers().empty()) return;
  const Hull hull = hull_at(rules.craft.size, state.angle);
  std::optional<Touch> touch;
  if (!is_surely_clear(rules, state, hull, move)) {
    touch = rules.ground.first_touch(hull, tested_position(state), move, TickPart::rest_of(state));
    if (meet_in_turn(rules, state, hull, touch)) return;
  }
  if (!touch) {
    state.position += move;
  } else if (state.stance != Stance::lifting || !slide_upwards(rules, state, hull, move)) {
    state.position += move * touch->when;
    return meet(rules, state, hull, *touch);
  }
  if (state.stance == Stance::lifting) leave_pad_if_clear(rules, state);
  if (state.resting()) keep_on_pad(rules, state);
}

}  // namespace lander
