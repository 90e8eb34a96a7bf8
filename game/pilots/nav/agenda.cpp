#include "game/pilots/nav/agenda.hpp"

#include <array>
#include <bit>
#include <set>
#include <tuple>
#include <utility>

#include "engine/core/random.hpp"
#include "game/pilots/steering.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr std::array paces{0.8, 1.2, 0.55, 1.7, 0.35};
/// After this many steps it no longer looks for the quickest order, and follows whichever has got furthest.
constexpr int careful_steps = 100;
constexpr int most_steps = 400;
constexpr double seconds_per_multiplier = 1000;

/// About the mean speed of a bold flight among walls.
double usual_speed(const Rules& rules) {
  const double power = power_of(rules.craft, rules.craft.mass_with(rules.start.fuel));
  return std::sqrt(10 * hull_radius(rules.craft.size) * agility_of(rules.world, power));
}

/// An order as far as one of its targets.
struct Node {
  State state;  ///< An estimate of the time, and of all that has been done.
  Rooms::Index room = 0;
  std::vector<std::size_t> targets{};
  std::vector<std::uint32_t> ticks{};
  TargetSet errands_left{};
  double cost = 0;      ///< In seconds.
  double at_least = 0;  ///< What the whole order will cost.
};

/// A best-first search.
class AgendaSearch {
 public:
  AgendaSearch(const Rules& rules, const NavMap& map, const Aims& aims, Agenda& agenda)
      : rules_(rules), map_(map), aims_(aims), agenda_(agenda), mattering_(events_that_matter(rules)) {}

  engine::Steps<> run(State state, Rooms::Index room) {
    open_.push_back({state, room});
    for (std::size_t i = 0; i < map_.targets.size(); ++i)
      open_.front().errands_left[i] = aims_.errands[i] && !map_.targets[i].is_reached(state);
    for (int steps = 0; steps < most_steps && !open_.empty() && (steps < careful_steps || !best_); ++steps) {
      const Node node = take_next(steps < careful_steps);
      if (best_ && node.at_least >= best_->cost) break;
      const std::int64_t work = extend(node) ? 2 * std::ssize(map_.rooms->all()) : 0;
      agenda_.work += work;
      co_yield work;
    }
    if (!best_) co_return;
    agenda_.targets = best_->targets;
    agenda_.ticks = best_->ticks;
  }

 private:
  Node take_next(bool is_careful) {
    const auto next = std::ranges::min_element(open_, {}, [&](const Node& node) {
      const State& state = node.state;
      const int done = std::popcount(state.events.fired) + (swings(state) ? 1 : 0);
      return is_careful ? std::tuple(std::size_t{0}, 0, 0, node.at_least)
                        : std::tuple(node.errands_left.count(), -state.stops_made, -done, node.at_least);
    });
    Node node = std::move(*next);
    open_.erase(next);
    return node;
  }

  /// Returns false where an order that has done the same, with as much time left, was extended before.
  bool extend(const Node& node) {
    const State& state = node.state;
    const Timeline timeline(rules_, state);
    const std::uint32_t time_left = (timeline.settles_at() - state.tick) / (3 * ticks_per_second);
    std::vector<bool> reached;
    for (const Target& target : map_.targets) reached.push_back(target.is_reached(state));
    if (!seen_.emplace(node.room, timeline.events().fired, state.stops_made, reached, time_left).second)
      return false;
    agenda_.events_reached |= timeline.events().fired;
    agenda_.stops_reached = std::max<std::size_t>(agenda_.stops_reached, state.stops_made);
    const Ways ways(rules_, *map_.rooms, timeline, state, node.room, pace_in(state, agenda_.pace));
    for (std::size_t i = 0; i < map_.targets.size(); ++i) {
      if (!is_worth_reaching(node, i)) continue;
      if (const auto appointment = appointment_with(rules_, map_, map_.targets[i], state, timeline, ways))
        add(node, i, *appointment);
    }
    return true;
  }

  bool is_worth_reaching(const Node& node, std::size_t index) const {
    const State& state = node.state;
    const Target& target = map_.targets[index];
    const bool is_wanted = index == aims_.goal || node.errands_left[index];
    if (target.ends_flight(rules_, state))
      return node.errands_left.none() && index == aims_.goal.value_or(index);
    const bool matters = is_wanted || (target.opens_next() && node.errands_left[index + 1]) ||
                         (target.event.bit() & mattering_) != 0;
    return target.is_called_for(rules_, state, matters);
  }

  void add(Node node, std::size_t index, const Appointment& appointment) {
    const Target& target = map_.targets[index];
    State& state = node.state;
    const bool is_last = index == aims_.goal || target.ends_flight(rules_, state);
    // Stopping and setting off again takes a while.
    const double pause = (target.has_pad() ? 6 : 2) * hull_radius(rules_.craft.size) / agenda_.pace.speed;
    const std::uint32_t tick =
        appointment.tick + static_cast<std::uint32_t>(std::min(pause, 60.0) * ticks_per_second);
    node.cost += (tick - state.tick) * tick_seconds * doubt_about(node, index);
    node.ticks.push_back(tick + 1 - state.tick);
    let_time_pass(rules_, state, tick);
    target.pretend_reached(rules_, state);
    let_time_pass(rules_, state, tick + 1);
    node.room = appointment.room;
    node.targets.push_back(index);
    node.errands_left.reset(index);
    if (!is_last) {
      node.at_least = node.cost + distance_to_go(node) / agenda_.pace.speed;
      return open_.push_back(std::move(node));
    }
    if (rules_.stops.empty() && !aims_.goal) node.cost += cost_of_lesser_pad(target.pad(rules_));
    if (node.errands_left.none() && (!best_ || node.cost < best_->cost)) best_ = std::move(node);
  }

  /// Later attempts take each step to be quicker or slower than it seems, and so find other orders.
  double doubt_about(const Node& node, std::size_t index) const {
    if (aims_.attempt < 2) return 1;
    const double share =
        engine::Random(aims_.attempt, std::uint64_t{index} << 32 | node.state.events.fired).unit();
    return 1 + 3 * share * share;
  }

  /// Every third attempt makes do with any pad.
  double cost_of_lesser_pad(const Pad& pad) const {
    const std::int64_t most = std::ranges::max(rules_.ground.pads(), {}, &Pad::multiplier).multiplier;
    return aims_.attempt % 3 == 2 ? 0 : seconds_per_multiplier * static_cast<double>(most - pad.multiplier);
  }

  double distance_to_go(const Node& node) const {
    Vec2 place = map_.rooms->all()[node.room].centre;
    double distance = 0;
    for (std::size_t stop = node.state.stops_made; stop < rules_.stops.size() && !aims_.goal; ++stop) {
      const Vec2 gate = map_.targets[static_cast<std::size_t>(rules_.stops[stop].pad)].gate;
      distance += engine::length(offset_between(rules_.world, std::exchange(place, gate), gate));
    }
    return distance;
  }

  const Rules& rules_;
  const NavMap& map_;
  const Aims& aims_;
  Agenda& agenda_;
  EventSet mattering_;
  std::vector<Node> open_;
  std::set<std::tuple<Rooms::Index, EventSet, std::uint8_t, std::vector<bool>, std::uint32_t>> seen_;
  std::optional<Node> best_;
};

}  // namespace

engine::Steps<Agenda> find_agenda(const Rules& rules, const NavMap& map, State state, Aims aims) {
  Agenda agenda;
  const std::optional<Rooms::Index> room = map.rooms->room_at(map.grid, state.position);
  const double speed = usual_speed(rules) * paces[aims.attempt % paces.size()];
  agenda.pace = {speed};
  // Where no order works at its pace, it hurries, and then counts on flying through strong air too.
  const std::array tries{Pace{speed},       Pace{1.6 * speed},     Pace{3 * speed},
                         Pace{speed, true}, Pace{4 * speed, true}, Pace{50 * speed, true}};
  for (std::size_t i = 0; i < tries.size() && room && agenda.targets.empty(); ++i) {
    agenda.pace = tries[i];
    agenda.is_too_hasty = i + 1 == tries.size();
    AgendaSearch search(rules, map, aims, agenda);
    co_await search.run(state, *room);
  }
  co_return agenda;
}

std::optional<Appointment> appointment_with(const Rules& rules, const NavMap& map, const Target& target,
                                            const State& state, const Timeline& timeline, const Ways& ways) {
  Vec2 gate = target.gate;
  if (target.has_pad() && !is_cycling(target.pad(rules).motion, {}, 1) && target.pad(rules).motion.travels())
    gate =
        target.pad(rules).at(timeline.settles_at(), timeline.events()).centre() + Vec2{0, target.gate_height};
  const std::optional<Rooms::Index> room =
      target.kind == Target::Kind::trigger ? ways.into(target.index) : map.rooms->room_at(map.grid, gate);
  if (!room) return std::nullopt;

  Period counts = timeline.period_of(target.presence);
  if (const Stop* const stop = target.stop_made(rules, state))
    counts.from = std::max(counts.from, timeline.tick_of(stop->after.set));
  const std::uint32_t tick = std::max(ways.to(*room).tick, counts.from);
  return counts.contains(tick) ? std::optional(Appointment{*room, tick, counts.from}) : std::nullopt;
}

Pace pace_in(const State& state, Pace pace) {
  if (swings(state)) pace.speed *= 0.5;
  return pace;
}

}  // namespace lander
