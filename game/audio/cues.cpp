#include "game/audio/cues.hpp"

#include <algorithm>
#include <limits>

#include "game/audio/music/piece.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/sling.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// How the lander hears something in `box`. However far off that is, it has `least` of its strength.
Nearby heard_from(const Rules& rules, Vec2 lander, const engine::Box& box, double strength,
                  double least = 0) {
  constexpr double heights_of_the_lander = 7;
  const Vec2 offset = offset_between(rules.world, lander, box.centre());
  const Vec2 half = box.size() * 0.5;
  const Vec2 gap{std::max(std::abs(offset.x) - half.x, 0.0), std::max(std::abs(offset.y) - half.y, 0.0)};
  const double reach = heights_of_the_lander * rules.craft.size.y;
  const double nearness = std::max(1 - engine::length(gap) / reach, 0.0);
  return {strength * engine::mix(least, 1.0, nearness * nearness),
          std::copysign(std::min(3 * gap.x / reach, 1.0), offset.x)};
}

void keep_louder(Nearby& loudest, const Nearby& other) {
  if (other.loudness > loudest.loudness) loudest = other;
}

/// Where a mover is now, but for its spin.
engine::Box box_heard(const Mover& mover, const State& state) {
  const Vec2 offset = mover.motion.offset_at(state);
  return {mover.bounds.min + offset, mover.bounds.max + offset};
}

bool is_water(const Field& field, const State& state) {
  return field.shown_look() == FieldLook::water && field.presence.holds(state.events);
}

bool is_under_water(const Rules& rules, const State& state, Vec2 point) {
  return std::ranges::any_of(rules.fields, [&](const Field& field) {
    return is_water(field, state) && field.zone(0).distance_from(rules.world, point) <= 0;
  });
}

/// From 0 while it stands still to 1 at its fastest.
double pace_of(const Motion& motion, const State& state) {
  const auto angle_after = [&](double ticks) { return motion.angle_at(state.tick + ticks, state.events); };
  if (angle_after(0) != angle_after(1)) return 1;
  return motion.travels() ? engine::length(motion.velocity_at(state)) / motion.peak_speed() : 0;
}

/// How much of the sky is rock, from 0 to 1. A lone boulder overhead makes no cave.
double enclosure_of(const Rules& rules, const State& state) {
  const Hull probe = hull_at(rules.craft.size * 0.1, 0);
  const double reach = std::min(16 * rules.craft.size.y, 0.9 * rules.world.width);
  const auto blocked = std::ranges::count_if(std::array{-60.0, -30.0, 0.0, 30.0, 60.0}, [&](double bearing) {
    return rules.ground.first_still_touch(probe, state.position, engine::heading(bearing) * reach)
        .has_value();
  });
  return std::max(static_cast<double>(blocked - 2) / 3, 0.0);
}

/// From the lander's feet to the nearest pad that it is to land on, in heights of the lander.
double heights_to_go(const Rules& rules, const State& state) {
  const Stop* const stop = next_stop(rules, state);
  const Vec2 feet = state.position - Vec2{0, rules.craft.size.y / 2};
  double nearest = std::numeric_limits<double>::infinity();
  for (int index = 0; const Pad& pad : rules.ground.pads()) {
    const bool counts = stop ? stop->pad == index && state.events.have_all_fired(stop->after.set) : true;
    ++index;
    if (!counts || !pad.presence.holds(state.events)) continue;
    const Vec2 offset = offset_between(rules.world, pad.at(state).centre(), feet);
    if (offset.y < -rules.craft.size.y) continue;
    nearest =
        std::min(nearest, engine::length({std::max(std::abs(offset.x) - pad.width() / 2, 0.0), offset.y}));
  }
  return nearest / rules.craft.size.y;
}

Sound sound_of(const Pickup& pickup) {
  if (pickup.look == PickupLook::key) return Sound::key_taken;
  if (pickup.look == PickupLook::person) return Sound::boarded;
  const bool is_fuel =
      pickup.look == PickupLook::fuel || (pickup.look == PickupLook::fitting && pickup.fuel > 0);
  return is_fuel ? Sound::fuel_taken : Sound::gem_taken;
}

/// Listens to one tick.
class Listener {
 public:
  Listener(const Level& level, const State& before, const State& after)
      : rules_(level.rules), time_scale_(level.design.time_scale), before_(before), after_(after) {}

  Happenings listen() {
    hear_the_lander();
    hear_the_load();
    hear_triggers();
    for (const Mover& mover : rules_.ground.movers().all()) hear_door(mover);
    if (after_.events.fired != before_.events.fired) hear_comings_and_goings();
    return heard_;
  }

 private:
  /// What changes the level matters to the player wherever it is, so distance takes little from it.
  void hear(Sound sound, const engine::Box& from, double strength = 1) {
    keep_louder(heard_.sounds[static_cast<std::size_t>(sound)],
                heard_from(rules_, after_.position, from, strength, 0.7));
  }
  void hear(Sound sound, Vec2 from, double strength = 1) { hear(sound, engine::Box{from, from}, strength); }

  bool has_just_fired(const Event& event) const {
    return (after_.events.fired & ~before_.events.fired & event.bit()) != 0;
  }

  /// How loud something is at that speed. It is at its loudest well above the limit of a landing.
  double strength_at(double speed) const {
    return speed < 2 * rules_.limits.max_vertical_speed
               ? engine::mix(0.3, 1.0, speed / (2 * rules_.limits.max_vertical_speed))
               : 1;
  }

  void hear_splash(Vec2 from, Vec2 to, Vec2 velocity) {
    const bool is_in = is_under_water(rules_, after_, to);
    if (is_in != is_under_water(rules_, before_, from))
      hear(Sound::splash, to, strength_at(engine::length(velocity)) * (is_in ? 1 : 0.6));
  }

  void hear_the_lander() {
    const Vec2 here = after_.position;
    if (after_.knocks > before_.knocks) hear(Sound::knock, here);
    if (after_.stops_made > before_.stops_made && !after_.ended())
      hear(cargo_of(rules_, after_) > 0 ? Sound::cargo_loaded : Sound::stop_made, here);
    for (std::size_t i = 0; i < rules_.pickups.size(); ++i) {
      if (after_.has_taken(i) && !before_.has_taken(i)) hear(sound_of(rules_.pickups[i]), here);
    }
    hear_splash(before_.position, here, after_.velocity);
  }

  void hear_the_load() {
    if (after_.delivered != before_.delivered) hear(Sound::set_down, before_.sling.position);
    const Load* const load = hooked_load(rules_, after_);
    if (!load) return;
    if (after_.sling.load != before_.sling.load) return hear(Sound::latch, after_.sling.position);

    hear_splash(before_.sling.position, after_.sling.position, after_.sling.velocity);
    const auto is_taut = [&](const State& state) {
      return engine::length(rope_of(rules_, state)) > 0.999 * load->rope;
    };
    const double parting =
        engine::dot(before_.sling.velocity - before_.velocity, engine::direction(rope_of(rules_, before_)));
    // A rope that is only just slack comes taut without a sound.
    if (is_taut(after_) && !is_taut(before_) && parting > 0.1 * rules_.limits.max_vertical_speed)
      hear(Sound::twang, after_.sling.position, strength_at(2 * parting));
  }

  /// A timer that is long enough to be shown ticks as each of its last five seconds of real time begins.
  bool is_counted(const Trigger& trigger, std::uint32_t ticks_left) const {
    const long second = std::max(std::lround(ticks_per_second * time_scale_), 1L);
    const auto left = static_cast<long>(ticks_left);
    return trigger.delay >= 1.5 && left <= 5 * second && left % second == 0;
  }

  void hear_triggers() {
    for (const Trigger& trigger : rules_.triggers) {
      const std::optional<std::uint32_t> due = trigger.due_at(after_.events);
      const bool stepped_on = trigger.position && due && !trigger.due_at(before_.events);
      if (stepped_on || has_just_fired(trigger.event)) {
        hear(Sound::triggered, trigger.position.value_or(after_.position));
      } else if (due && is_counted(trigger, *due - after_.tick)) {
        hear(Sound::countdown, after_.position);
      }
    }
  }

  void hear_door(const Mover& mover) {
    const Motion& motion = mover.motion;
    if (!motion.moves() || !mover.presence.holds(after_.events)) return;
    if (has_just_fired(motion.starts)) hear(Sound::door_starts, box_heard(mover, after_));
    const auto has_arrived = [&](const State& state) {
      const double periods =
          motion.ticks_going(state.tick, state.events) / (motion.period * ticks_per_second);
      return motion.pattern == Pattern::once && periods + (motion.spin == 0 ? motion.phase : 0) >= 1;
    };
    if (has_arrived(after_) && !has_arrived(before_)) hear(Sound::door_stops, box_heard(mover, after_));
  }

  void hear_comings_and_goings() {
    const auto hear_change = [&](const Presence& presence, const engine::Box& box) {
      const bool is_there = presence.holds(after_.events);
      if (is_there != presence.holds(before_.events)) hear(is_there ? Sound::appeared : Sound::vanished, box);
    };
    for (const Mover& mover : rules_.ground.movers().all())
      hear_change(mover.presence, box_heard(mover, after_));
    for (const Field& field : rules_.fields) hear_change(field.presence, field.box());
    for (std::size_t i = 0; const Pickup& pickup : rules_.pickups) {
      if (!after_.has_taken(i++)) hear_change(pickup.presence, {pickup.position, pickup.position});
    }
  }

  const Rules& rules_;
  double time_scale_;
  const State& before_;
  const State& after_;
  Happenings heard_{.tick = after_.tick};
};

}  // namespace

SoundCues surroundings_heard(const Rules& rules, const State& state) {
  SoundCues cues;
  if (is_refuelling(rules, state)) cues.refuelling = state.fuel / tank_of(rules);
  for (const Field& field : rules.fields) {
    const Zone zone = field.zone(0);
    if (!zone.changes_air() || !zone.is_on(state.tick) || !field.presence.holds(state.events)) continue;
    const double strength = zone.distance_from(rules.world, state.position) <= 0 ? 1 : 0.55;
    if (!is_water(field, state))
      keep_louder(cues.field, heard_from(rules, state.position, zone.box(), strength));
  }
  for (const Mover& mover : rules.ground.movers().all()) {
    if (!mover.presence.holds(state.events)) continue;
    // A door is heard from anywhere for as long as it takes to open.
    const double least = mover.motion.pattern == Pattern::once ? 0.6 : 0;
    keep_louder(cues.mover, heard_from(rules, state.position, box_heard(mover, state),
                                       pace_of(mover.motion, state), least));
  }
  for (const double x : {0.0, rules.world.width}) {
    const Vec2 nearest{x, state.position.y};
    if (rules.world.edges == Edges::solid)
      keep_louder(cues.solid_edge, heard_from(rules, state.position, {nearest, nearest}, 1));
  }
  return cues;
}

Ambience ambience_of(const Level& level, const State& state) {
  const Rules& rules = level.rules;
  Ambience ambience{.cave = enclosure_of(rules, state),
                    .under_water = is_under_water(rules, state, state.position)};
  for (const Field& field : rules.fields) {
    if (is_water(field, state))
      keep_louder(ambience.water,
                  heard_from(rules, state.position, field.box(), ambience.under_water ? 1 : 0.6));
  }
  // A wind is a gale to a lander that it takes a sixth of the engine to hold against.
  const double push = std::abs(wind_at(rules, state.tick));
  const double gale = rules.craft.thrust / rules.craft.mass / 6;
  const double breeze = level.design.weather != Weather::none || rules.world.drag > 0 ? 0.25 : 0;
  const double wind = std::max(push > 0 ? std::sqrt(push / std::max(gale, push)) : 0, breeze);
  ambience.wind = ambience.under_water ? 0 : wind * (1 - 0.8 * ambience.cave);
  return ambience;
}

MusicCue music_cue_of(const Level& level, const State& state) {
  constexpr double thins_within = 7;
  const bool approaching = state.in_air() && state.tick > 0;
  const double fullness =
      approaching ? std::min(heights_to_go(level.rules, state) / thins_within, 1.0) : music::without_drums;
  return {music::music_of(level.design), fullness, state.phase};
}

Happenings happenings_of(const Level& level, const State& before, const State& after) {
  return Listener(level, before, after).listen();
}

}  // namespace lander
