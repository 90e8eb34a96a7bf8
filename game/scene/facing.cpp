#include "engine/core/noise.hpp"
#include "game/scene/scenery.hpp"

namespace lander {
namespace {

/// Marks are a hull or so in size, but larger in a world that would have too many of those.
double mark_size(const Rules& rules) {
  const double area = rules.world.width * (rules.ground.highest() - rules.ground.lowest());
  return std::max({rules.craft.size.y, rules.world.width / 200, std::sqrt(area / 4000)});
}

bool is_on_a_pad(const Rules& rules, Vec2 place) {
  return std::ranges::any_of(rules.ground.pads(), [&](const Pad& pad) {
    return !pad.floating && place.y == pad.y && place.x > pad.left && place.x < pad.right;
  });
}

/// A stretch where solid meets sky.
struct Face {
  engine::Segment edge;
  Vec2 inward;  ///< It has length 1.
};

/// All but those of the pads, whose words must be read.
std::vector<Face> faces_of(const Rules& rules, const Scenery& scenery) {
  std::vector<Face> faces;
  const auto follow = [&](std::span<const Vec2> line) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Vec2 aside = engine::perpendicular(engine::direction(line[i] - line[i - 1]));
      const Vec2 middle = engine::mix(line[i - 1], line[i], 0.5);
      const Vec2 inward = is_in_rock(rules, middle + aside * 0.01) ? aside : -aside;
      if (!is_on_a_pad(rules, middle) && !is_in_still_body(rules, middle + inward * 0.01))
        faces.push_back({{line[i - 1], line[i]}, inward});
    }
  };
  if (scenery.whole_profile) follow(scenery.profile);
  for (const std::vector<Vec2>& edge : scenery.edges) follow(edge);
  return faces;
}

/// As much of `way` as stays in the rock.
Vec2 within_rock(const Rules& rules, Vec2 from, Vec2 way) {
  constexpr int steps = 6;
  int step = 0;
  while (step < steps && is_in_rock(rules, from + way * (step + 1.0) / double{steps})) ++step;
  return from + way * (step / double{steps});
}

bool is_under_a_roof(const Scenery& scenery, Vec2 place) {
  return std::ranges::any_of(scenery.back_walls, [&](const BackWall& wall) {
    const engine::Segment& roof = wall.shape.top;
    return !wall.roof_end && place.x >= roof.a.x && place.x <= roof.b.x && place.y < roof.y_at(place.x);
  });
}

/// Snow or turf lies on all that faces the sky, with a shadow under its ragged hem.
void lay_cover(const Rules& rules, const Scenery& scenery, double depth, std::vector<Patch>& patches) {
  const double size = mark_size(rules);
  const auto hem_under = [&](Vec2 top) {
    const double ragged =
        0.6 * engine::noise(3, top.x / (2.3 * size)) + 0.4 * engine::noise(4, 2 * top.x / size);
    // It thins out towards a pad, which is kept swept.
    double swept = 1;
    for (const Pad& pad : rules.ground.pads()) {
      const Vec2 deck = engine::Segment{{pad.left, pad.y}, {pad.right, pad.y}}.nearest_to(top);
      if (!pad.floating) swept = std::min(swept, engine::length(deck - top) / size);
    }
    return within_rock(rules, top, {0, -depth * size * swept * (0.3 + 1.4 * ragged)});
  };
  for (const auto& [edge, inward] : faces_of(rules, scenery)) {
    if (inward.y > -0.1) continue;
    const int pieces = static_cast<int>(std::abs(edge.b.x - edge.a.x) / (0.4 * size)) + 1;
    for (int i = 0; i < pieces; ++i) {
      const Vec2 from = engine::mix(edge.a, edge.b, static_cast<double>(i) / pieces);
      const Vec2 to = engine::mix(edge.a, edge.b, (i + 1.0) / pieces);
      if (is_under_a_roof(scenery, engine::mix(from, to, 0.5))) continue;
      const std::array hem{hem_under(from), hem_under(to)};
      const Vec2 drop{0, -0.3 * size};
      patches.push_back({{hem[0], hem[1], within_rock(rules, hem[1], drop), within_rock(rules, hem[0], drop)},
                         Patch::Ink::shadow,
                         0.4,
                         0});
      patches.push_back({{from, to, hem[1], hem[0]}, Patch::Ink::cover, 1, 0.62});
    }
  }
}

/// Each face of a crystal is cut to a point within it, and catches the light or does not.
void cut_facets(const Rules& rules, const Scenery& scenery, std::vector<Patch>& patches) {
  engine::Random random(6);
  for (const auto& [edge, inward] : faces_of(rules, scenery)) {
    const Vec2 middle = engine::mix(edge.a, edge.b, random.between(0.3, 0.7));
    const double reach = std::min(engine::length(edge.b - edge.a), 4 * mark_size(rules));
    const Vec2 point = engine::mix(middle, within_rock(rules, middle, inward * reach), 0.55);
    const double sunward = engine::dot(inward, {0.85, -0.5}) + random.between(-0.3, 0.5);
    patches.push_back({{edge.a, edge.b, point, point},
                       sunward > 0 ? Patch::Ink::light : Patch::Ink::shadow,
                       0.2 + 0.3 * std::abs(sunward),
                       0.1});
  }
}

/// Whether a place is in the ground, and neither in a thing of another material nor behind a pad's words.
bool is_bare_rock(const Rules& rules, Vec2 place) {
  const auto is_under_pad = [&](const Pad& pad) {
    return place.x > pad.left && place.x < pad.right && place.y < pad.y &&
           place.y > pad.y - 0.07 * rules.world.height;
  };
  return rules.ground.is_buried(place) && !is_in_still_body(rules, place) &&
         std::ranges::none_of(rules.ground.pads(), is_under_pad);
}

struct Cell {
  engine::Box box;
  engine::Random random;
};

/// The cells of a grid that lie in the rock, down to `depth` from the air. Each row starts `stagger` of a
/// cell further along.
std::vector<Cell> cells_in_rock(const Rules& rules, Vec2 cell, double stagger, double depth) {
  std::vector<Cell> cells;
  const Ground& ground = rules.ground;
  const auto is_near_an_edge = [&](const engine::Box& box) {
    bool found = false;
    ground.outlines().search([&](const engine::Box& bounds) { return !found && bounds.overlaps(box); },
                             [&](std::size_t, const engine::Segment& edge) {
                               found = found || box.contains(edge.nearest_to(box.centre()));
                             });
    return found;
  };
  const double bottom = std::floor((ground.lowest() - depth) / cell.y) * cell.y;
  for (std::uint32_t row = 0; bottom + row * cell.y < ground.highest(); ++row) {
    const double left = engine::wrap(row * stagger, 1) * cell.x;
    for (std::uint32_t column = 0; left + (column + 1) * cell.x <= rules.world.width; ++column) {
      const engine::Box box = engine::Box::at(Vec2{left, bottom} + Vec2{column, row} * cell, cell);
      engine::Random random(row, column);
      if (is_bare_rock(rules, box.centre()) && !is_near_an_edge(box.grown(-0.05 * cell.y)) &&
          is_near_an_edge(box.grown(depth * random.between(0.5, 1))))
        cells.push_back({box, random});
    }
  }
  return cells;
}

Patch patch_of(const engine::Box& box, Patch::Ink ink, double top, double bottom) {
  return {{Vec2{box.min.x, box.max.y}, box.max, Vec2{box.max.x, box.min.y}, box.min}, ink, top, bottom};
}

void lay_blocks(const Rules& rules, std::vector<Patch>& patches) {
  const double size = mark_size(rules);
  for (auto& [box, random] : cells_in_rock(rules, Vec2{1.1, 0.5} * size, 0.5, 4 * size)) {
    const double opacity = random.between(0.05, 0.2);
    patches.push_back(patch_of(box.grown(-0.035 * size), Patch::Ink::light, opacity, 0.5 * opacity));
  }
}

void rivet_plates(const Rules& rules, std::vector<Patch>& patches) {
  const double size = mark_size(rules);
  for (auto& [box, random] : cells_in_rock(rules, Vec2{1.5, 0.8} * size, 0, 2.2 * size)) {
    patches.push_back(patch_of(box.grown(-0.04 * size), Patch::Ink::light, random.between(0.06, 0.15), 0.02));
    for (const double aside : {-0.58, 0.58}) {
      const Vec2 rivet = box.centre() + Vec2{aside, 0.22} * size;
      patches.push_back(patch_of(engine::Box{rivet, rivet}.grown(0.04 * size), Patch::Ink::light, 0.35, 0.2));
    }
  }
}

void light_windows(const Rules& rules, std::vector<Patch>& patches) {
  const double size = mark_size(rules);
  for (auto& [box, random] : cells_in_rock(rules, Vec2{0.55, 0.7} * size, 0, 9 * size)) {
    if (box.min.y < rules.ground.lowest()) continue;
    const engine::Box pane = box.grown(-0.15 * size);
    const double glow = random.between(0.3, 0.8);
    patches.push_back(random.unit() < 0.36 ? patch_of(pane, Patch::Ink::lamp, glow, 0.7 * glow)
                                           : patch_of(pane, Patch::Ink::shadow, 0.4, 0.3));
  }
}

}  // namespace

std::vector<Patch> facing_of(const Scenery& scenery) {
  const Level& level = *scenery.level;
  std::vector<Patch> patches;
  switch (level.design.surface) {
    case Surface::rock: break;
    case Surface::snow: lay_cover(level.rules, scenery, 0.62, patches); break;
    case Surface::grass: lay_cover(level.rules, scenery, 0.5, patches); break;
    case Surface::crystal: cut_facets(level.rules, scenery, patches); break;
    case Surface::masonry: lay_blocks(level.rules, patches); break;
    case Surface::metal: rivet_plates(level.rules, patches); break;
    case Surface::windows: light_windows(level.rules, patches); break;
  }
  return patches;
}

}  // namespace lander
