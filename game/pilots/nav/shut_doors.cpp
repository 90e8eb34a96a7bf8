#include "game/pilots/nav/shut_doors.hpp"

#include "game/sim/mission.hpp"

namespace lander {
namespace {

/// A little less than the hull's width at its narrowest.
double narrowest_gap(Vec2 size) {
  return 0.95 * std::min(size.y, size.x * size.y / engine::length({size.x / 2, size.y}));
}

double clearance_with_doors(const Rules& rules, const NavGrid& grid, const State& state, std::size_t node) {
  const Vec2 point = grid.position(node);
  double clearance = grid.clearance(node);
  rules.ground.movers().for_each_near(engine::Box{point, point}.grown(clearance), [&](const Mover& mover) {
    if (has_settled_for_good(mover, state))
      clearance = clearance_from(mover, mover.placement(TickPart::instant(state)), point, clearance);
  });
  return clearance;
}

bool is_near_goal(const Rules& rules, const State& state, Vec2 point, double margin) {
  const Stop* const stop = next_stop(rules, state);
  const auto pads = rules.ground.pads();
  return std::ranges::any_of(
      stop ? pads.subspan(static_cast<std::size_t>(stop->pad), 1) : pads, [&](const Pad& pad) {
        const engine::Box track = pad.motion.track_of({{pad.left, pad.y}, {pad.right, pad.y}});
        return Zone{track.centre(), track.size()}.distance_from(rules.world, point) < margin;
      });
}

}  // namespace

bool has_settled_for_good(const Mover& mover, const State& state) {
  const Motion& motion = mover.motion;
  const bool has_stopped = motion.pattern == Pattern::once &&
                           motion.ticks_going(state.tick, state.events) >= motion.period * ticks_per_second;
  return is_eventful(mover) && mover.presence.holds(state.events) && !mover.presence.until.number &&
         (has_stopped || !motion.moves());
}

engine::Steps<bool> find_if_shut_out(const Rules& rules, const NavGrid& grid, State state) {
  const double gap = narrowest_gap(rules.craft.size);
  const NavGrid::Patch here = grid.patch_at(state.position);
  std::vector<std::size_t> open(here.nodes.begin(), here.nodes.end());
  std::vector<bool> seen(grid.size());
  seen[0] = true;  // It is in the ground, and links that lead nowhere name it.
  while (!open.empty()) {
    const std::size_t node = open.back();
    open.pop_back();
    const Vec2 point = grid.position(node);
    if (is_near_goal(rules, state, point, hull_radius(rules.craft.size) + grid.spacing(node)))
      co_return false;
    const double clearance = clearance_with_doors(rules, grid, state, node);
    for (const NavGrid::Link& link : grid.links(node)) {
      if (seen[link.node]) continue;
      // Along any passage runs a chain of nodes for which this sum is at least its width.
      const double step = engine::length(offset_between(rules.world, point, grid.position(link.node)));
      if (clearance + step + clearance_with_doors(rules, grid, state, link.node) < gap) continue;
      seen[link.node] = true;
      open.push_back(link.node);
    }
    co_yield 8;
  }
  co_return true;
}

}  // namespace lander
