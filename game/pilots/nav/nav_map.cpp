#include "game/pilots/nav/nav_map.hpp"

#include <cassert>
#include <numeric>

#include "game/pilots/bulk.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

// For all the cost maps together.
constexpr std::size_t most_nodes = 200'000;
constexpr std::size_t most_nodes_in_mission = 1'000'000;

/// Without stops, the nearest pad comes first, and then the rest from the most valuable down. With stops,
/// those come first, and then the pads that refuel. Other targets follow, with fuel first.
std::vector<std::size_t> useful_targets(const Rules& rules, const NavMap& map) {
  std::vector<std::size_t> order(map.targets.size());
  std::iota(order.begin(), order.end(), 0);
  const std::span pads(order.data(), map.pad_count);
  std::ranges::stable_sort(pads, {},
                           [&](std::size_t pad) { return map.distance(pad, rules.start.position); });
  std::ranges::stable_sort(pads.subspan(1), std::greater<>(),
                           [&](std::size_t pad) { return rules.ground.pads()[pad].multiplier; });

  const auto is_needed = [&](std::size_t i) {
    return i < map.pad_count &&
           (rules.stops.empty() ||
            std::ranges::count(rules.stops, static_cast<std::int8_t>(i), &Stop::pad) > 0);
  };
  std::ranges::stable_sort(order, {},
                           [&](std::size_t i) { return is_needed(i) ? 0 : 1 + (map.targets[i].fuel == 0); });
  std::erase_if(
      order, [&](std::size_t i) { return i < map.pad_count && !is_needed(i) && map.targets[i].fuel == 0; });
  return order;
}

}  // namespace

bool needs_agenda(const Rules& rules) {
  return may_swing(rules) || events_that_matter(rules) != 0 ||
         std::ranges::any_of(rules.ground.movers().all(), is_eventful);
}

engine::Steps<NavMap> NavMap::survey_without_routes(const Rules& rules) {
  const std::vector<Vec2> landmarks = landmarks_of(rules);
  NavGrid grid = co_await NavGrid::survey(rules, landmarks);
  NavMap map{.grid = std::move(grid), .pad_count = rules.ground.pads().size()};
  map.targets = targets_of(rules, map.grid);
  assert(map.pad_count > 0 && map.targets.size() <= TargetSet().size());
  map.useful = useful_targets(rules, map);
  for_each_cycle(rules, [&](double period) { map.longest_period = std::max(map.longest_period, period); });
  map.is_mission = !rules.stops.empty() || map.targets.size() > map.pad_count || map.grid.has_hazards();
  if (needs_agenda(rules)) {
    Rooms rooms = co_await Rooms::survey(rules, map.grid, map.targets);
    map.rooms = std::make_shared<const Rooms>(std::move(rooms));
    map.is_mission = true;
  }
  map.has_choice_of_pad = rules.stops.empty() && !map.is_eventful();
  co_return map;
}

engine::Steps<NavMap> NavMap::survey(const Rules& rules) {
  NavMap map = co_await survey_without_routes(rules);
  const std::size_t most_maps = (map.is_mission ? most_nodes_in_mission : most_nodes) / map.grid.size();
  for (std::size_t i = 0; i < std::min(map.useful.size(), most_maps); ++i) {
    map.targets[map.useful[i]].find_routes(rules, map.grid);
    co_yield static_cast<std::int64_t>(map.grid.size());
  }
  co_return map;
}

NavMap NavMap::with_route_to(const Rules& rules, std::size_t target) const {
  NavMap map = *this;
  if (targets[target].costs.empty()) map.targets[target].find_routes(rules, grid);
  return map;
}

bool NavMap::has_route(std::size_t target, Vec2 from) const {
  return targets[target].costs.route_at(grid.patch_at(from)).length > 0;
}

double NavMap::distance(std::size_t target, Vec2 from) const {
  const double straight = engine::length(offset_between(grid.world(), from, targets[target].gate));
  const double by_route = targets[target].costs.route_at(grid.patch_at(from)).length;
  return by_route > 0 ? std::max(by_route, straight) : 4 * straight;
}

std::optional<std::size_t> NavMap::next_waypoint(const TargetSet& waypoints, const State& state) const {
  std::optional<std::size_t> nearest;
  for (std::size_t i = pad_count; i < targets.size(); ++i) {
    if (!waypoints[i] || targets[i].is_reached(state)) continue;
    if (!nearest || distance(i, state.position) < distance(*nearest, state.position)) nearest = i;
  }
  return nearest;
}

}  // namespace lander
