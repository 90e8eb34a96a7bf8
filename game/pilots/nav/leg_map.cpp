#include "game/pilots/nav/leg_map.hpp"

#include <utility>

#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr std::size_t most_fuel_targets = 3;
constexpr double longest_change = 12;  ///< No single move asks for a longer wait, in seconds.
/// A wait this long is worth landing for.
constexpr std::uint32_t long_wait = 10 * ticks_per_second;

std::size_t plain_goal(const Rules& rules, const NavMap& map, const State& state, const Aims& aims) {
  const Stop* const stop = next_stop(rules, state);
  return aims.goal.value_or(stop ? static_cast<std::size_t>(stop->pad) : map.useful.front());
}

/// Makes a leg's map out of a copy of the level's.
class LegSurvey {
 public:
  LegSurvey(const Rules& rules, NavMap& map, const State& state, Pace pace)
      : rules_(rules),
        map_(map),
        prospect_(map.prospect),
        state_(state),
        timeline_(rules, state),
        ways_(rules, *map.rooms, timeline_, state, map.rooms->room_at(map.grid, state.position).value_or(0),
              pace_in(state, pace)) {
    for (const Target& target : map.targets)
      appointments_.push_back(appointment_with(rules, map, target, state, timeline_, ways_));
  }

  /// Returns its work.
  engine::Steps<std::int64_t> run() {
    rest_before_long_wait();
    const std::vector<std::size_t> open = open_targets();
    const Hazards hazards = hazards_of_leg();
    co_await map_.grid.add(hazards);
    for (const std::size_t i : open)
      place_gate(map_.targets[i], rules_, map_.grid, timeline_.events(), arrival());
    if (swings(state_)) {
      const Tail tail = tail_of(rules_, state_);
      co_await map_.grid.add_tail(tail, rules_.craft.size);
      for (const std::size_t i : open) lift_gate(map_.targets[i], tail.deck_lift);
    }
    const auto nodes = static_cast<std::int64_t>(map_.grid.size());
    prospect_.closed.set();
    for (const std::size_t i : open) {
      prospect_.closed.reset(i);
      map_.targets[i].find_routes(rules_, map_.grid);
      co_yield nodes;
    }
    add_waits();
    map_.longest_period = longest_period();
    prospect_.is_urgent = timeline_.settles_at() > state_.tick;
    co_return nodes*(1 + std::ssize(open));
  }

 private:
  std::size_t goal() const { return prospect_.agenda.front(); }

  std::uint32_t arrival() const {
    const std::optional<Appointment>& appointment = appointments_[goal()];
    return appointment ? appointment->tick : timeline_.settles_at();
  }

  /// In ticks, for doors and for the goal itself.
  std::uint32_t waiting() const {
    const std::optional<Appointment>& appointment = appointments_[goal()];
    if (!appointment) return 0;
    const Ways::Arrival& way = ways_.to(appointment->room);
    return way.waited + (appointment->tick - way.tick);
  }

  /// Hovering burns fuel, so it waits on the nearest pad where it can.
  void rest_before_long_wait() {
    if (state_.resting() || swings(state_) || rules_.stops.empty() || waiting() < long_wait) return;
    std::optional<std::size_t> nearest;
    std::uint32_t soonest = state_.tick + (waiting() - long_wait) / 2;
    for (std::size_t pad = 0; pad < map_.pad_count; ++pad) {
      const std::optional<Appointment>& appointment = appointments_[pad];
      if (!appointment || appointment->tick >= soonest || map_.targets[pad].stop_made(rules_, state_))
        continue;
      nearest = pad;
      soonest = appointment->tick;
    }
    if (nearest) prospect_.agenda.insert(prospect_.agenda.begin(), *nearest);
  }

  /// The goal, and the nearest fuel that is there for the taking.
  std::vector<std::size_t> open_targets() const {
    std::vector<std::pair<double, std::size_t>> fuel;
    for (const std::size_t i : map_.useful) {
      const Target& target = map_.targets[i];
      const std::optional<Appointment>& appointment = appointments_[i];
      if (i == goal() || target.fuel == 0 || !appointment || appointment->ready_at > state_.tick ||
          ways_.to(appointment->room).waited > 0 || target.is_reached(state_))
        continue;
      fuel.emplace_back(map_.distance_by(i, goal(), state_.position, 1.2), i);
    }
    std::ranges::sort(fuel);
    std::vector<std::size_t> open{goal()};
    for (std::size_t i = 0; i < std::min(fuel.size(), most_fuel_targets); ++i) open.push_back(fuel[i].second);
    return open;
  }

  /// The estimates of time are rough, so it allows for being a little sooner, and a good deal later.
  Hazards hazards_of_leg() const {
    const std::uint32_t now = state_.tick;
    std::vector<std::uint32_t> near_from(rules_.ground.movers().all().size(), arrival());
    for (Rooms::Index room = 0; room < map_.rooms->all().size(); ++room) {
      for (const Rooms::Door& door : map_.rooms->all()[room].doors)
        near_from[door.mover] = std::min(near_from[door.mover], ways_.to(room).near_tick);
    }
    for (std::uint32_t& tick : near_from) tick -= (tick - now) / 5;
    Hazards hazards(rules_, timeline_, {now, arrival() + (arrival() - now) / 4 + 2 * ticks_per_second},
                    near_from);

    for (const Target& target : map_.targets) {
      if (target.is_trap(state_, map_.targets[goal()])) hazards.keep_out_of(target.zone);
    }
    return hazards;
  }

  void lift_gate(Target& target, Vec2 lift) const {
    // Under a low roof the tail has to be dragged onto the pad.
    if (target.has_pad())
      target.gate +=
          lift * share_of_room(rules_, target.gate, lift + Vec2{0, hull_radius(rules_.craft.size) / 2});
    target.gate_clearance = map_.grid.clearance(map_.grid.patch_at(target.gate));
  }

  void add_waits() {
    const std::optional<Appointment>& appointment = appointments_[goal()];
    if (!appointment) return;
    const Target& target = map_.targets[goal()];
    const double margin = 3 * hull_radius(rules_.craft.size);
    for (Rooms::Index room = appointment->room; ways_.to(room).from != room; room = ways_.to(room).from) {
      if (const std::uint32_t until = ways_.open_since(room))
        prospect_.holds.push_back({map_.distance(goal(), map_.rooms->all()[room].centre) + margin, until});
    }
    const std::uint32_t comes_at = timeline_.period_of(target.presence).from;
    if (target.has_pad() && comes_at > state_.tick) prospect_.holds.push_back({margin, comes_at});
    prospect_.ready_at = appointment->ready_at;
    prospect_.leave_at =
        state_.tick + waiting() - std::min(waiting(), (arrival() - state_.tick - waiting()) / 2);
  }

  double longest_period() const {
    double longest = std::min((timeline_.settles_at() - state_.tick) * tick_seconds, longest_change);
    for (const Mover& mover : rules_.ground.movers().all()) {
      const Motion& motion = mover.motion;
      if (motion.pattern == Pattern::once) continue;
      longest = std::max({longest, motion.travels() ? motion.period : 0,
                          motion.spin != 0 ? 180 / std::abs(motion.spin) : 0});
    }
    for_each_zone(rules_, [&](const Zone& zone) { longest = std::max(longest, zone.period); });
    return longest;
  }

  const Rules& rules_;
  NavMap& map_;
  Prospect& prospect_;
  const State& state_;
  Timeline timeline_;
  Ways ways_;
  std::vector<std::optional<Appointment>> appointments_;  ///< With each target.
};

}  // namespace

engine::Steps<NavMapPtr> map_for_leg(const Rules& rules, const NavMap& level_map, State state, Aims aims,
                                     std::int64_t& work) {
  Agenda agenda = co_await find_agenda(rules, level_map, state, aims);
  if (agenda.is_too_hasty && aims.errands.any()) {
    work += agenda.work;
    aims.errands.reset();
    agenda = co_await find_agenda(rules, level_map, state, aims);
  }
  NavMap map = level_map;
  map.prospect.is_hopeless = agenda.targets.empty() || agenda.is_too_hasty;
  if (agenda.targets.empty()) agenda.targets.push_back(plain_goal(rules, level_map, state, aims));
  map.prospect.agenda = agenda.targets;
  work += agenda.work;
  if (!map.rooms->all().empty()) {
    LegSurvey survey(rules, map, state, agenda.pace);
    const std::int64_t surveying = co_await survey.run();
    work += surveying;
  }
  co_return std::make_shared<const NavMap>(std::move(map));
}

}  // namespace lander
