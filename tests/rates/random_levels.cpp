#include "tests/rates/random_levels.hpp"

#include "tests/rates/random_design.hpp"

namespace lander::test {
namespace {

using engine::Random;

/// Each pad has a share of the world's width to itself.
void add_pads(Design& design, Random& random, std::uint32_t count) {
  const double share = design.world.width / count;
  for (std::uint32_t i = 0; i < count; ++i) {
    const double width = random.between(1.5, 4) * design.craft.size.x;
    const double left = i * share + random.between(1, share - width - 1);
    design.pads.push_back({left, left + width, std::nullopt, 1 + random.below(5)});
  }
}

/// A lump about half-way up the sky, well below the start.
Rock boulder(const Design& design, Random& random) {
  const double radius = random.between(0.03, 0.08) * design.world.height;
  const Vec2 centre{random.between(radius, design.world.width - radius),
                    random.between(0.45, 0.58) * design.world.height};
  Rock rock;
  for (int corner = 0; corner < 6; ++corner)
    rock.points.push_back(centre + engine::heading(60 * corner) * (radius * random.between(0.6, 1)));
  return rock;
}

/// A roof that leaves from two to five hulls of headroom over the highest ground beneath it. One end may come
/// down to the ground, which makes an overhang, or a cave where it is long.
Rock roof_over(const Design& design, const PadDesign& pad, Random& random) {
  const double hull = 2 * hull_radius(design.craft.size);
  const bool closed = chance(random, 0.65);
  const double open_side = pad.left + pad.right < design.world.width ? 1 : -1;
  const double middle = (pad.left + pad.right) / 2;
  const double half = (pad.right - pad.left) / 2;
  const double reach = std::min(half + random.between(1, 9) * hull, design.world.width * 0.35);
  const double mouth = middle + open_side * reach;
  const double back =
      std::clamp(middle - open_side * (half + random.between(1, 3) * hull), 0.0, design.world.width);

  const Profile ground = extend_to_edges(terrain_of(design), design.world.width, design.world.edges);
  double highest = 0;
  for (int i = 0; i <= 200; ++i)
    highest = std::max(highest, height_at(ground, engine::mix(back, mouth, i / 200.0)));
  const double under = highest + random.between(2, 5) * design.craft.size.y;
  const double over = under + random.between(15, 60);
  Rock roof{{{mouth, under}, {mouth, over}, {back, over}}};
  if (closed) {
    const double inner = engine::mix(back, middle - open_side * half, 0.4);
    roof.points.insert(roof.points.end(), {{back, 0}, {inner, 0}, {inner, under}});
  } else {
    roof.points.emplace_back(back, under);
  }
  return roof;
}

}  // namespace

LevelPtr random_level(std::uint32_t seed) {
  Random random(seed, 100);
  Design design = basic_design(seed, random);
  add_weather(design, random);
  add_start(design, random);
  add_pads(design, random, 1 + random.below(3));
  for (auto count = chance(random, 0.3) ? 1 + random.below(3) : 0; count > 0; --count)
    design.rocks.push_back(boulder(design, random));
  return built(design);
}

LevelPtr roofed_level(std::uint32_t seed) {
  Random random(seed, 101);
  Design design = basic_design(seed, random);
  add_weather(design, random);
  add_start(design, random);
  add_pads(design, random, 1);
  design.rocks.push_back(roof_over(design, design.pads.front(), random));
  design.position->y = std::max(design.position->y, design.rocks.front().points[1].y + 250);
  return built(design);
}

LevelPtr drop_level(std::uint32_t seed) {
  Random random(seed, 102);
  Design design = basic_design(seed, random);
  add_pads(design, random, 1);
  const PadDesign& pad = design.pads.front();
  design.position = {(pad.left + pad.right) / 2, random.between(0.7, 2) * design.world.height};
  return built(design);
}

double least_fuel_for_drop(const Rules& rules) {
  const Craft& craft = rules.craft;
  const double gravity = rules.world.gravity;
  const double height = rules.start.position.y - craft.size.y / 2 - rules.ground.pads().front().y;
  const double full = craft.mass_with(rules.start.fuel);
  const double flow = craft.burn_rate * craft.fuel_mass;
  // The height that a burn of that length needs, with the fall before it. The rocket equation gives the speed
  // that the engine takes off, and its integral the distance.
  const auto height_for = [&](double seconds) {
    double speed_cut = craft.thrust / full * seconds;
    double distance_cut = speed_cut * seconds / 2;
    if (flow > 0) {
      const double left = full - flow * seconds;
      speed_cut = craft.thrust / flow * std::log(full / left);
      distance_cut = craft.thrust / flow * seconds - left / flow * speed_cut;
    }
    const double peak = rules.limits.max_vertical_speed + speed_cut - gravity * seconds;
    return peak * peak / (2 * gravity) + peak * seconds + gravity * seconds * seconds / 2 - distance_cut;
  };
  double too_short = 0;
  double too_long = rules.start.fuel / craft.burn_rate;
  for (int halving = 0; halving < 60; ++halving) {
    const double seconds = (too_short + too_long) / 2;
    (height_for(seconds) < height ? too_short : too_long) = seconds;
  }
  return too_long * craft.burn_rate;
}

}  // namespace lander::test
