#include "game/pilots/itinerary.hpp"

#include <limits>

#include "game/pilots/steering.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr double longest_refuelling = 120;
constexpr double least_caution = 0.2;
constexpr int most_visits = 300;
constexpr std::size_t most_detours = 4;  ///< That are tried from one place.

/// The fuel for each second in the air.
double burn_for(const Rules& rules, double mass) {
  const double power = power_of(rules.craft, mass);
  return rules.craft.burn_rate * std::clamp(rules.world.gravity / power, 0.125, 1.0);
}

/// What a pad leaves a lander with. Heavy fuel must not keep it from lifting off.
double refuelled(const Rules& rules, const Pad& pad, double fuel, double cargo) {
  const Craft& craft = rules.craft;
  double most = std::min(tank_of(rules), fuel + pad.refuel * longest_refuelling);
  if (craft.fuel_mass > 0 && rules.world.gravity > 0) {
    const double hovering = (craft.thrust / rules.world.gravity - craft.mass - cargo) / craft.fuel_mass;
    most = std::min(most, 0.7 * hovering);
  }
  return std::max(fuel, most);
}

/// A depth-first search, with a bound on its visits, over the places where fuel can be had between stops.
class Itineraries {
 public:
  Itineraries(const Rules& rules, const Atlas& atlas, std::size_t last_site, double caution)
      : rules_(rules), atlas_(atlas), last_site_(last_site), caution_(caution) {}

  /// The end of one part of an itinerary.
  struct Visit {
    Vec2 position{0, 0};
    std::size_t stops_made = 0;
    double fuel = 0;
    std::uint64_t pickups = 0;
    std::uint64_t pads = 0;  ///< A bit for each that it has rested on since the last stop.
    double seconds = 0;
    double burnt = 0;
    Leg first{};
    bool has_rested = false;  ///< So `first` is whole.
  };

  std::optional<Visit> quickest_from(const Visit& start) && {
    extend(start);
    return best_;
  }

  /// For when no itinerary seems within reach: to whichever is nearest of the next stop and any fuel.
  Leg last_resort(const Visit& start) const {
    const auto distance = [&](std::size_t site) {
      return atlas_.distance(rules_.world, site, start.position);
    };
    const std::size_t goal = goal_of(start);
    std::size_t nearest = goal;
    for (std::size_t i = 0; i < atlas_.sites.size(); ++i) {
      if (has_fuel_for(start, atlas_.sites[i]) && distance(i) < distance(nearest)) nearest = i;
    }
    const Site& site = atlas_.sites[nearest];
    if (site.is_pad()) return {static_cast<std::uint8_t>(nearest)};
    return {.site = static_cast<std::uint8_t>(goal), .pickups = std::uint64_t{1} << site.index};
  }

 private:
  std::size_t goal_of(const Visit& visit) const {
    return rules_.stops.empty() ? last_site_ : atlas_.site_of_pad(rules_.stops[visit.stops_made].pad);
  }

  double cargo_after(std::size_t stops_made) const {
    return cargo_of(rules_, {.stops_made = static_cast<std::uint8_t>(stops_made)});
  }

  /// Nothing where the fuel would not last.
  std::optional<Visit> go(Visit visit, std::size_t index) const {
    const Site& site = atlas_.sites[index];
    const double mass = rules_.craft.mass_with(visit.fuel) + cargo_after(visit.stops_made);
    // It need not stop for a pickup.
    const double seconds = (site.is_pad() ? 1 : 0.75) *
                           seconds_for(rules_, mass, atlas_.distance(rules_.world, index, visit.position));
    const double burnt = seconds * burn_for(rules_, mass);
    if (caution_ * burnt > visit.fuel) return std::nullopt;
    visit.position = site.gate;
    visit.fuel -= caution_ * burnt;
    visit.seconds += seconds;
    visit.burnt += burnt;
    const std::uint64_t bit = std::uint64_t{1} << site.index;
    if (!site.is_pad()) {
      visit.pickups |= bit;
      visit.fuel =
          std::min(visit.fuel + rules_.pickups[site.index].fuel, std::max(tank_of(rules_), visit.fuel));
      if (!visit.has_rested) visit.first.pickups |= bit;
      return visit;
    }
    if (!visit.has_rested) visit.first.site = static_cast<std::uint8_t>(index);
    visit.has_rested = true;
    if (index == goal_of(visit)) {
      ++visit.stops_made;
      visit.pads = 0;
    }
    visit.pads |= bit;
    visit.fuel = refuelled(rules_, site.pad(rules_), visit.fuel, cargo_after(visit.stops_made));
    return visit;
  }

  bool has_fuel_for(const Visit& visit, const Site& site) const {
    if (!site.is_pad()) return rules_.pickups[site.index].fuel > 0 && (visit.pickups >> site.index & 1) == 0;
    return !rules_.stops.empty() && site.pad(rules_).refuel > 0 && (visit.pads >> site.index & 1) == 0;
  }

  /// Each of these is its length and its site, the shortest first.
  using Detours = std::array<std::pair<double, std::size_t>, most_detours>;

  Detours shortest_detours(const Visit& visit, std::size_t goal) const {
    Detours detours;
    detours.fill({std::numeric_limits<double>::infinity(), goal});
    for (std::size_t i = 0; i < atlas_.sites.size(); ++i) {
      if (i == goal || !has_fuel_for(visit, atlas_.sites[i])) continue;
      const std::optional<Visit> there = go(visit, i);
      if (!there) continue;
      // Of those that lie on the way, the nearer ones come first, or a chain of them would be skipped.
      const double length = 1.2 * atlas_.distance(rules_.world, i, visit.position) +
                            atlas_.distance(rules_.world, goal, there->position);
      if (length >= detours.back().first) continue;
      detours.back() = {length, i};
      std::ranges::sort(detours);
    }
    return detours;
  }

  void extend(const Visit& visit) {
    if (best_ && visit.seconds >= best_->seconds) return;
    if (visit.stops_made == std::max<std::size_t>(rules_.stops.size(), 1)) {
      best_ = visit;
      is_direct_ = detours_tried_ == 0;
      return;
    }
    if (++visits_ > most_visits) return;
    const std::size_t goal = goal_of(visit);
    if (const std::optional<Visit> next = go(visit, goal)) extend(*next);
    if (is_direct_) return;
    for (const auto& [length, site] : shortest_detours(visit, goal)) {
      if (site == goal) break;
      ++detours_tried_;
      extend(*go(visit, site));
    }
  }

  const Rules& rules_;
  const Atlas& atlas_;
  std::size_t last_site_;
  double caution_;
  std::optional<Visit> best_;
  bool is_direct_ = false;  ///< Then nothing can be quicker.
  int visits_ = 0;
  int detours_tried_ = 0;
};

/// A pad that fills the tank quickly is left full, and a slow one once there is ample for the rest. It
/// waits longer where the fuel is worth more points than the time.
std::uint32_t ticks_to_refuel(const Rules& rules, const State& state, double ample) {
  if (!state.resting() || pad_of(rules, state).refuel == 0) return 0;
  const Pad& pad = pad_of(rules, state);
  const Scoring& scoring = rules.scoring;
  const bool waiting_pays =
      pad.refuel * static_cast<double>(scoring.per_fuel) > static_cast<double>(scoring.per_second);
  const double wanted = std::min(refuelled(rules, pad, state.fuel, cargo_of(rules, state)),
                                 std::max(ample, state.fuel + (waiting_pays ? 12 : 5) * pad.refuel));
  return static_cast<std::uint32_t>(std::ceil((wanted - state.fuel) / pad.refuel * ticks_per_second));
}

}  // namespace

double seconds_for(const Rules& rules, double mass, double distance) {
  const double power = power_of(rules.craft, mass);
  const double gravity = std::max(rules.world.gravity, power / 8);
  const double agility = 0.5 * std::clamp(power - gravity, power / 20, 1.5 * gravity);
  return 2 * std::sqrt(distance / agility) + 2 * seconds_to_turn(rules.craft, 60);
}

Leg next_leg(const Rules& rules, const Atlas& atlas, const State& state, std::size_t last_site,
             double caution) {
  Itineraries::Visit start{state.position, state.stops_made, state.fuel, state.pickups};
  if (state.resting()) {
    start.fuel = refuelled(rules, pad_of(rules, state), state.fuel, cargo_of(rules, state));
    start.pads = std::uint64_t{1} << state.pad;
  }
  std::optional<Itineraries::Visit> end;
  for (double tried = caution; !end && tried > least_caution; tried *= 0.85)
    end = Itineraries(rules, atlas, last_site, tried).quickest_from(start);
  Leg leg = end ? end->first : Itineraries(rules, atlas, last_site, 0).last_resort(start);
  leg.departure = state.tick + ticks_to_refuel(rules, state, end ? 2 * caution * end->burnt : tank_of(rules));
  return leg;
}

}  // namespace lander
