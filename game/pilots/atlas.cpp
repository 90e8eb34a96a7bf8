#include "game/pilots/atlas.hpp"

#include "game/sim/step.hpp"

namespace lander {
namespace {

/// For the routes to all pads together.
constexpr std::size_t most_route_nodes = 200'000;

/// Two hull radii above the pad's middle, or midway up to a roof that is lower than that allows.
Vec2 gate_of(const Rules& rules, const Pad& pad) {
  const Vec2 size = rules.craft.size;
  const Vec2 resting = pad.centre() + Vec2{0, size.y * 0.51};
  const double rise = 2 * (2 * hull_radius(size) - size.y / 2);
  const auto roof = rules.ground.first_touch(hull_at(size, 0), resting, {0, rise});
  return resting + Vec2{0, rise / 2 * (roof && roof->when > 0 ? roof->when : 1)};
}

}  // namespace

Atlas::Atlas(const Rules& rules) : lattice(rules) {
  for (const Pad& pad : rules.ground.pads()) {
    const Vec2 gate = gate_of(rules, pad);
    harbours.push_back({pad, gate, lattice.clearance(lattice.patch_at(gate))});
  }
  std::ranges::stable_sort(harbours, {}, [&](const Harbour& harbour) {
    return engine::length(offset_between(rules.world, rules.start.position, harbour.gate));
  });
  std::ranges::stable_sort(harbours.begin() + 1, harbours.end(), std::greater<>(),
                           [](const Harbour& harbour) { return harbour.pad.multiplier; });
  for (std::size_t i = 0; i < std::min(harbours.size(), most_route_nodes / lattice.size()); ++i)
    harbours[i].routes = Routes(lattice, harbours[i].gate, rules.craft.size);
}

double Atlas::distance(const World& world, std::size_t harbour, Vec2 from) const {
  const double straight = engine::length(offset_between(world, from, harbours[harbour].gate));
  const double by_route = harbours[harbour].routes.sign_at(lattice.patch_at(from)).length;
  return by_route > 0 ? std::max(by_route, straight) : 4 * straight;
}

}  // namespace lander
