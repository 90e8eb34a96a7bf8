#include "tests/rates/random_missions.hpp"

#include <numeric>

#include "game/sim/step.hpp"
#include "tests/rates/random_design.hpp"

namespace lander::test {
namespace {

using engine::Random;

/// Draws a mission. The world is cut into strips, with one pad in each.
class MissionDraw {
 public:
  MissionDraw(std::uint32_t seed, std::uint64_t stream)
      : random_(seed, stream), design_(basic_design(seed, random_)) {}

  Design errand() && {
    const std::uint32_t stops = 2 + random_.below(3);
    const auto supply = static_cast<Supply>(random_.below(4));
    const std::uint32_t pads = 2 + random_.below(stops - 1);
    lay_out(pads + (supply == Supply::depot ? 1 : 0));
    for (std::size_t pad = 0; pad < design_.pads.size(); ++pad) {
      if (chance(random_, 0.25)) {
        set_afloat(pad);
      } else if (chance(random_, 0.2)) {
        add_roof(pad);
      }
    }
    add_stops(stops, pads);
    place_start();
    add_fuel(supply, 1);
    return std::move(design_);
  }

  Design moving() && {
    const std::uint32_t stops = random_.below(4);
    const std::uint32_t pads = std::max(stops, 1U);
    lay_out(std::max(pads, 2U));
    if (stops == 0) design_.pads.resize(1);
    for (std::size_t pad = 0; pad < pads; ++pad) {
      // The first always moves or has a hatch, so that no level is without a mover that matters.
      if (pad > 0 && chance(random_, 0.4)) continue;
      chance(random_, 0.6) ? set_moving(pad) : add_hatch(pad);
    }
    for (std::size_t border = 1; border < strips_.size(); ++border) {
      if (chance(random_, 0.4)) add_piston(static_cast<double>(border) * strip_width());
    }
    add_stops(stops, pads);
    place_start();
    for (std::uint32_t fields = 1 + random_.below(3); fields > 0; --fields) add_field();
    add_fuel(stops > 1 && chance(random_, 0.4) ? Supply::at_stops : Supply::tank, 2);
    return std::move(design_);
  }

 private:
  enum class Supply : std::uint8_t { tank, at_stops, depot, pickups };

  double between(double low, double high) { return random_.between(low, high); }
  double hull() const { return 2 * hull_radius(design_.craft.size); }
  double gravity() const { return design_.world.gravity; }
  double slowness() const { return std::sqrt(30 / gravity()); }
  double strip_width() const { return design_.world.width / static_cast<double>(strips_.size()); }
  Vec2 deck(std::size_t index) const {
    const PadDesign& pad = design_.pads[index];
    return {(pad.left + pad.right) / 2, *pad.y};
  }

  double ground_top(double from, double to) const {
    double top = 0;
    for (int i = 0; i <= 200; ++i) top = std::max(top, height_at(ground_, engine::mix(from, to, i / 200.0)));
    return top;
  }

  void lay_out(std::uint32_t strips) {
    design_.world.width = std::max(design_.world.width, strips * 10 * hull());
    if (design_.world.edges == Edges::walls && chance(random_, 0.5)) design_.world.edges = Edges::solid;
    if (chance(random_, 0.7)) design_.limits.contact = Contact::support;
    add_weather(design_, random_);
    ground_ = extend_to_edges(terrain_of(design_), design_.world.width, design_.world.edges);
    for (std::uint32_t i = 0; i < strips; ++i) strips_.insert(strips_.begin() + random_.below(i + 1), i);
    for (const std::uint32_t strip : strips_) {
      const double half = between(0.75, 2) * design_.craft.size.x;
      const double middle = (strip + between(0.4, 0.6)) * strip_width();
      design_.pads.push_back(
          {middle - half, middle + half, height_at(ground_, middle), 1, std::to_string(strip)});
    }
    sky_ = ground_top(0, design_.world.width);
  }

  void add_box(Vec2 corner, Vec2 other, const Motion& motion = {}) {
    design_.rocks.push_back({{corner, {other.x, corner.y}, other, {corner.x, other.y}}, motion});
    sky_ = std::max(sky_, std::max(corner.y, other.y) + std::max(motion.travel.y, 0.0));
  }

  void set_afloat(std::size_t index) {
    PadDesign& pad = design_.pads[index];
    pad.floating = true;
    pad.y = ground_top(deck(index).x - strip_width() / 2, deck(index).x + strip_width() / 2) +
            between(0.5, 4) * hull();
    sky_ = std::max(sky_, *pad.y);
  }

  void add_roof(std::size_t index) {
    const PadDesign& pad = design_.pads[index];
    const double left = pad.left - between(0.5, 1.5) * hull();
    const double right = pad.right + between(0.5, 1.5) * hull();
    const double under = ground_top(left, right) + between(2.5, 5) * design_.craft.size.y;
    add_box({left, under}, {right, under + 20});
  }

  /// Its greatest acceleration is from 0.05 to 0.5 of gravity.
  void set_moving(std::size_t index) {
    set_afloat(index);
    PadDesign& pad = design_.pads[index];
    const std::uint32_t kind = random_.below(3);
    const double room = std::min(0.7 * strip_width() - (pad.right - pad.left) - hull(), 12 * hull());
    const Vec2 travel{kind == 1 ? 0 : between(0.4, 1) * room, kind == 0 ? 0 : between(1.5, 6) * hull()};
    pad.left -= travel.x / 2;
    pad.right -= travel.x / 2;
    const double surge = between(0.05, 0.5) * gravity();
    pad.motion = {travel, 2 * std::numbers::pi * std::sqrt(engine::length(travel) / 2 / surge),
                  random_.unit()};
    sky_ = std::max(sky_, *pad.y + travel.y);
  }

  /// Walls on both sides, and a lid that shuts them and slides wholly off.
  void add_hatch(std::size_t index) {
    const Vec2 middle = deck(index);
    const double half = std::max(design_.pads[index].right - middle.x, between(1.3, 1.9) * hull());
    const double top =
        ground_top(middle.x - 3 * half - 30, middle.x + 3 * half + 30) + between(2.5, 4.5) * hull();
    add_box({middle.x - half - 8, 0}, {middle.x - half - 1, top});
    add_box({middle.x + half + 1, 0}, {middle.x + half + 8, top});
    const double slide = (2 * half + 16) * (2 * middle.x < design_.world.width ? 1 : -1);
    add_box({middle.x - half - 8, top}, {middle.x + half + 8, top + 10},
            {{slide, 0}, between(8, 16) * slowness(), random_.unit()});
  }

  /// A block that goes up and down between two strips, from the ground to above all the hills.
  void add_piston(double x) {
    const Vec2 size = Vec2{between(0.5, 1.5), between(1, 4)} * hull();
    const double low = height_at(ground_, x) - size.y / 2;
    const double high = ground_top(0, design_.world.width) + between(2, 6) * hull();
    add_box({x - size.x / 2, low}, {x + size.x / 2, low + size.y},
            {{0, high - low}, between(4, 12) * slowness(), random_.unit()});
  }

  /// Over a pad or between two. One that pulses may be too strong to fly against.
  void add_field() {
    const Vec2 pad = deck(random_.below(static_cast<std::uint32_t>(design_.pads.size())));
    Field field{.position = pad + Vec2{between(-0.6, 0.6) * strip_width(), between(1, 7) * hull()},
                .size = Vec2{between(2, 8), between(3, 10)} * hull()};
    field.position.x = std::clamp(field.position.x, 0.0, design_.world.width);
    if (chance(random_, 0.5)) {
      field.period = between(4, 12) * slowness();
      field.phase = random_.unit();
    }
    const double strength = (field.period > 0 ? between(0.3, 1.5) : between(0.1, 0.4)) * gravity();
    switch (random_.below(4)) {
      case 0: field.pull = chance(random_, 0.7) ? strength : -strength; break;
      case 1: field.drag = between(0.3, 1.5) / slowness(); break;
      default: field.push = engine::heading(45 * random_.below(8)) * strength;
    }
    design_.fields.push_back(field);
  }

  /// Every one of the first `pads` is visited, and then any. Cargo leaves a thrust of 1.5 times the weight or
  /// more.
  void add_stops(std::uint32_t count, std::uint32_t pads) {
    const double full = design_.craft.mass_with(design_.fuel);
    const double most_cargo = std::min(design_.craft.thrust / gravity() / 1.5 - full, full);
    for (std::uint32_t i = 0; i < count; ++i) {
      route_.push_back(i < pads ? i : (route_.back() + 1 + random_.below(pads - 1)) % pads);
      const bool loads = i + 1 < count && chance(random_, 0.6);
      design_.stops.push_back({design_.pads[route_.back()].name, loads ? between(0.2, 1) * most_cargo : 0});
    }
    if (count == 0) route_.push_back(0);
  }

  void place_start() {
    design_.world.height = std::max(design_.world.height, (sky_ + 250) / 0.8);
    add_start(design_, random_);
    // A start that is already hurtling at a solid edge could not be saved by any pilot.
    if (design_.world.edges == Edges::solid)
      design_.position->x = engine::mix(design_.position->x, design_.world.width / 2, 0.5);
  }

  /// The fuel for a trip, as hovering with that cargo: 8 s, and 10 s for each 1,000 units, at gravity 30.
  double allowance(Vec2 from, Vec2 to, double cargo) const {
    const double distance = std::abs(offset_between(design_.world, from, to).x) + std::abs(to.y - from.y);
    const double weight = (design_.craft.mass_with(design_.fuel) + cargo) * gravity();
    return (8 + distance / 100) * slowness() * weight / design_.craft.thrust;
  }

  /// The tank keeps its size and mass, and `burn_rate` is set so that it holds what the supply needs.
  void add_fuel(Supply supply, double plenty) {
    const double generosity = plenty * between(1.1, 1.6);
    std::vector<double> legs;
    std::vector<Vec2> places{*design_.position};
    for (std::size_t i = 0; i < route_.size(); ++i) {
      places.push_back(deck(route_[i]));
      legs.push_back(generosity *
                     allowance(places[i], places[i + 1], i > 0 ? design_.stops[i - 1].cargo : 0));
    }
    double needed = std::accumulate(legs.begin(), legs.end(), 0.0);
    double at_start = needed;
    if (supply == Supply::at_stops) {
      at_start = needed = std::ranges::max(legs);
      for (PadDesign& pad : design_.pads) pad.refuel = design_.fuel / between(2, 15);
    } else if (supply == Supply::depot) {
      const Vec2 depot = deck(design_.pads.size() - 1);
      at_start = generosity * allowance(places[0], depot, 0);
      needed = std::max(at_start, needed - legs[0] + generosity * allowance(depot, places[1], 0));
      design_.pads.back().refuel = design_.fuel / between(2, 15);
    } else if (supply == Supply::pickups) {
      at_start = legs[0] + legs[1] / 2;
      needed = 2 * std::ranges::max(legs);
      for (std::size_t i = 1; i < legs.size(); ++i) {
        const double x =
            places[i].x + offset_between(design_.world, places[i], places[i + 1]).x * between(0.3, 0.6);
        design_.pickups.push_back({{engine::wrap(x, design_.world.width), sky_ + between(1, 3) * hull()},
                                   between(8, 24),
                                   design_.fuel * legs[i] / needed});
      }
    }
    design_.craft.tank = design_.fuel;
    design_.craft.burn_rate = design_.fuel / needed;
    design_.fuel *= at_start / needed;
  }

  Random random_;
  Design design_;
  Profile ground_;
  std::vector<std::uint32_t> strips_;  ///< The strip of each pad.
  std::vector<std::size_t> route_;     ///< The pad of each stop.
  double sky_ = 0;                     ///< Above all that is solid.
};

}  // namespace

LevelPtr errand_level(std::uint32_t seed) {
  return built(MissionDraw(seed, 103).errand());
}

LevelPtr moving_level(std::uint32_t seed) {
  return built(MissionDraw(seed, 104).moving());
}

}  // namespace lander::test
