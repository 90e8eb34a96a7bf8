#include "game/pilots/atlas.hpp"

#include <cassert>

#include "game/pilots/hazards.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

// For the routes to all sites together.
constexpr std::size_t most_route_nodes = 200'000;
constexpr std::size_t most_route_nodes_in_mission = 1'000'000;

/// Two hull radii above `deck`, or midway up to a roof that is lower than that allows.
Vec2 gate_above(const Rules& rules, Vec2 deck) {
  const Vec2 size = rules.craft.size;
  const Vec2 resting = deck + Vec2{0, size.y * 0.51};
  const double rise = 2 * (2 * hull_radius(size) - size.y / 2);
  const auto roof = rules.ground.first_touch(hull_at(size, 0), resting, {0, rise});
  return resting + Vec2{0, rise / 2 * (roof && roof->when > 0 ? roof->when : 1)};
}

double open_clearance(const Rules& rules, const Lattice& lattice, Vec2 point) {
  return rules.ground.contains(point) ? 0 : lattice.clearance(lattice.patch_at(point));
}

/// A moving pad's gate is over the highest part of its travel that has room, or else over the middle.
Site pad_site(const Rules& rules, const Lattice& lattice, std::size_t index) {
  const Pad& pad = rules.ground.pads()[index];
  const double radius = hull_radius(rules.craft.size);
  Site site{.index = static_cast<std::uint8_t>(index)};
  std::optional<std::pair<double, double>> best;
  for (const double share : {0.5, 0.0, 1.0, 0.25, 0.75}) {
    const Vec2 deck = pad.centre() + pad.motion.travel * share;
    const Vec2 gate = gate_above(rules, deck);
    const std::pair worth{std::min(open_clearance(rules, lattice, gate), 1.5 * radius), deck.y};
    if (best && worth <= *best) continue;
    best = worth;
    site.gate = gate;
    site.gate_height = gate.y - deck.y;
  }
  site.gate_clearance = lattice.clearance(lattice.patch_at(site.gate));
  return site;
}

/// A pickup that lies close to something solid is taken from its most open side.
Site pickup_site(const Rules& rules, const Lattice& lattice, std::size_t index) {
  const Pickup& pickup = rules.pickups[index];
  const Vec2 size = rules.craft.size;
  Site site{.kind = Site::Kind::pickup,
            .index = static_cast<std::uint8_t>(index),
            .gate = pickup.position,
            .gate_clearance = open_clearance(rules, lattice, pickup.position)};
  if (site.gate_clearance > 2 * hull_radius(size)) return site;
  for (int eighth = 0; eighth < 8; ++eighth) {
    const Vec2 gate =
        pickup.position + engine::heading(45 * eighth) * (pickup.radius + std::min(size.x, size.y) / 8);
    const double clearance = open_clearance(rules, lattice, gate);
    if (clearance <= site.gate_clearance) continue;
    site.gate = gate;
    site.gate_clearance = clearance;
  }
  return site;
}

std::vector<Site> pad_sites(const Rules& rules, const Lattice& lattice) {
  const auto is_stop = [&](const Site& site) {
    return std::ranges::count(rules.stops, static_cast<std::int8_t>(site.index), &Stop::pad) > 0;
  };
  std::vector<Site> sites;
  for (std::size_t i = 0; i < rules.ground.pads().size(); ++i) sites.push_back(pad_site(rules, lattice, i));
  std::ranges::stable_sort(sites, {}, [&](const Site& site) {
    return engine::length(offset_between(rules.world, rules.start.position, site.gate));
  });
  if (rules.stops.empty()) {
    std::ranges::stable_sort(sites.begin() + 1, sites.end(), std::greater<>(),
                             [&](const Site& site) { return site.pad(rules).multiplier; });
  } else {
    std::erase_if(sites, [&](const Site& site) { return !is_stop(site) && site.pad(rules).refuel == 0; });
    std::stable_partition(sites.begin(), sites.end(), is_stop);
  }
  return sites;
}

void add_pickup_sites(const Rules& rules, const Lattice& lattice, std::vector<Site>& sites) {
  for (const bool with_fuel : {true, false}) {
    for (std::size_t i = 0; i < rules.pickups.size(); ++i) {
      if ((rules.pickups[i].fuel > 0) == with_fuel) sites.push_back(pickup_site(rules, lattice, i));
    }
  }
}

}  // namespace

bool is_mission(const Rules& rules) {
  return !rules.stops.empty() || !rules.fields.empty() || !rules.ground.movers().empty() ||
         !rules.pickups.empty();
}

engine::Steps<Atlas> Atlas::survey(const Rules& rules) {
  Lattice surveyed = co_await Lattice::survey(rules);
  Atlas atlas{.lattice = std::move(surveyed), .longest_period = lander::longest_period(rules)};
  std::vector<Site>& sites = atlas.sites;
  sites = pad_sites(rules, atlas.lattice);
  atlas.pad_count = sites.size();
  add_pickup_sites(rules, atlas.lattice, sites);
  const std::size_t nodes = is_mission(rules) ? most_route_nodes_in_mission : most_route_nodes;
  for (std::size_t i = 0; i < std::min(sites.size(), nodes / atlas.lattice.size()); ++i) {
    sites[i].routes = Routes(atlas.lattice, sites[i].gate, rules.craft.size);
    co_yield static_cast<std::int64_t>(atlas.lattice.size());
  }
  co_return atlas;
}

Atlas Atlas::towards(const Rules& rules, Site::Kind kind, std::size_t index) const {
  Atlas atlas{.lattice = lattice, .pad_count = 1, .longest_period = longest_period};
  // Every leg ends at a pad, though one that is flown for a pickup need not get there.
  atlas.sites.push_back(pad_site(rules, lattice, kind == Site::Kind::pad ? index : 0));
  if (kind == Site::Kind::pickup) atlas.sites.push_back(pickup_site(rules, lattice, index));
  atlas.sites.back().routes = Routes(lattice, atlas.sites.back().gate, rules.craft.size);
  return atlas;
}

double Atlas::distance(const World& world, std::size_t site, Vec2 from) const {
  const double straight = engine::length(offset_between(world, from, sites[site].gate));
  const double by_route = sites[site].routes.sign_at(lattice.patch_at(from)).length;
  return by_route > 0 ? std::max(by_route, straight) : 4 * straight;
}

std::size_t Atlas::site_of_pad(std::int8_t pad) const {
  const auto site = std::ranges::find(sites, static_cast<std::uint8_t>(pad), &Site::index);
  assert(site != sites.end() && site->is_pad());
  return static_cast<std::size_t>(site - sites.begin());
}

std::optional<std::size_t> Atlas::nearest_pickup(const World& world, std::uint64_t pickups, Vec2 from) const {
  std::optional<std::size_t> nearest;
  double least = 0;
  for (std::size_t site = pad_count; site < sites.size(); ++site) {
    if ((pickups >> sites[site].index & 1) == 0) continue;
    const double length = distance(world, site, from);
    if (nearest && length >= least) continue;
    nearest = site;
    least = length;
  }
  return nearest;
}

}  // namespace lander
