#include "engine/core/convex.hpp"
#include "engine/core/random.hpp"
#include "game/scene/bodies.hpp"

// A material's pattern is a lattice of cells, each cut to the shape, so that every pixel is filled once.
namespace lander {
namespace {

struct Weave {
  Vec2 cell;           ///< In heights of the hull.
  double stagger = 0;  ///< How far each row is set along from the last, in cells.
  double jitter = 0;   ///< How far corners stray, in cells. Cells that have any are split into two shards.
  double variety = 0;  ///< Of tone, from cell to cell.
  double bevel = 0;    ///< Of tone, from a cell's top to its bottom.
};

Weave weave_of(Material material) {
  switch (material) {
    case Material::metal: return {.cell = {1.5, 1.1}, .variety = 0.1, .bevel = 0.24};
    case Material::wood: return {.cell = {4, 0.34}, .stagger = 0.37, .variety = 0.3, .bevel = 0.16};
    case Material::brick: return {.cell = {0.8, 0.42}, .stagger = 0.5, .variety = 0.3, .bevel = 0.14};
    case Material::glass: return {.cell = {0.62, 0.74}};
    case Material::plant: return {.cell = {0.9, 0.26}, .stagger = 0.5, .bevel = 0.5};
    case Material::ice: return {.cell = {1.4, 1.5}, .jitter = 0.24, .variety = 0.26, .bevel = 0.2};
    case Material::crystal: return {.cell = {0.7, 2.2}, .jitter = 0.24, .variety = 0.5, .bevel = 0.4};
    default: return {.cell = {1.1, 0.85}, .jitter = 0.24, .variety = 0.22, .bevel = 0.08};
  }
}

/// Planks, plates and ribs run along the longest edge, and crystals grow along it.
Vec2 run_of(Material material, std::span<const Vec2> corners) {
  Vec2 longest{0, 0};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const auto [a, b] = engine::polygon_edge(corners, i);
    if (engine::length(b - a) > engine::length(longest)) longest = b - a;
  }
  if (material == Material::brick || material == Material::glass || material == Material::rock) return {1, 0};
  if (material == Material::crystal) longest = engine::perpendicular(longest);
  const bool backwards = longest.x < 0 || (longest.x == 0 && longest.y < 0);
  return engine::direction(backwards ? -longest : longest);
}

class Weaver {
 public:
  Weaver(const Rock& rock, const Body& body, double hull, double most_cells)
      : rock_(rock), body_(body), hull_(hull) {
    std::vector<Vec2> seen;
    for (const Vec2 corner : body.corners) seen.push_back(along_run(corner));
    frame_ = engine::bounds_of(seen);
    const Vec2 wanted = frame_.size() / (weave_.cell * hull);
    const Vec2 fewer = wanted / std::max(std::sqrt(wanted.x * wanted.y / most_cells), 1.0);
    columns_ = static_cast<int>(std::max(std::min(std::round(fewer.x), most_cells), 1.0));
    rows_ = static_cast<int>(std::max(std::min(std::round(fewer.y), most_cells), 1.0));
    cell_ = frame_.size() / Vec2{columns_, rows_};
  }

  Surfacing finish() && {
    surfacing_.grain = std::min(cell_.x, cell_.y);
    if (rock_.material == Material::glass)
      add_tile({node(0, 0), node(columns_, 0), node(columns_, rows_), node(0, rows_)}, 0.5);
    for (int row = 0; row < rows_; ++row) {
      if (row > 0 && weave_.jitter == 0) add_line(surfacing_.seams, node(-1, row), node(columns_, row));
      for (int column = weave_.stagger > 0 ? -1 : 0; column < columns_; ++column) add_cell(column, row);
    }
    if (is_built(rock_.material) && rock_.motion.moves() && !body_.carries_a_pad) add_warnings();
    return std::move(surfacing_);
  }

 private:
  Vec2 along_run(Vec2 point) const { return {engine::dot(point, run_), engine::cross(run_, point)}; }

  engine::Random random_for(int column, int row, std::uint64_t use) const {
    return engine::Random(4 * body_.rock + use, static_cast<std::uint64_t>(4096 * (row + 1) + column + 1));
  }

  /// Nodes on the frame stay on it, so that the cells cover the shape.
  Vec2 node(int column, int row) const {
    engine::Random random = random_for(column, row, 0);
    Vec2 place{column, row};
    if (column > 0 && column < columns_) place.x += weave_.jitter * random.between(-1, 1);
    if (row > 0 && row < rows_) place.y += weave_.jitter * random.between(-1, 1);
    const Vec2 seen = frame_.min + cell_ * place;
    return run_ * seen.x + engine::perpendicular(run_) * seen.y;
  }

  /// Calls `visit(corners)` with each part of a convex polygon, or of a segment, that is within the shape.
  template <class Visit>
  void for_each_part(const std::vector<Vec2>& whole, Visit visit) const {
    const engine::Box bounds = engine::bounds_of(whole);
    for (const engine::Trapezoid& piece : body_.fill) {
      if (bounds.max.x < piece.top.a.x || bounds.min.x >= piece.top.b.x) continue;
      const engine::ConvexPart part = engine::part_within(whole, piece);
      if (part.count >= std::min<std::size_t>(whole.size(), 3)) visit(part.corners());
    }
  }

  void add_line(std::vector<engine::Segment>& lines, Vec2 from, Vec2 to) const {
    for_each_part({from, to}, [&](std::span<const Vec2> part) { lines.push_back({part[0], part[1]}); });
  }

  template <class ToneAt>
  void add_facets(std::vector<Facet>& facets, const std::vector<Vec2>& whole, ToneAt tone_at) const {
    const Vec2 middle = engine::bounds_of(whole).centre();
    for_each_part(whole, [&](std::span<const Vec2> part) {
      for (std::size_t i = 2; i < part.size(); ++i) {
        const auto [a, b, c] = std::array{part[0], part[i - 1], part[i]};
        if (std::abs(engine::cross(b - a, c - a)) > 1e-6 * hull_ * hull_)
          facets.push_back({{a, b, c}, {tone_at(a), tone_at(b), tone_at(c)}, middle});
      }
    });
  }

  /// Light falls from above, except on a rock that spins.
  void add_tile(const std::vector<Vec2>& corners, double luck) {
    const Vec2 middle = engine::bounds_of(corners).centre();
    // A plant's ribs run on from cell to cell.
    const double across = rock_.material == Material::plant ? 0 : 0.5;
    add_facets(surfacing_.facets, corners, [&](Vec2 point) {
      const Vec2 within = along_run(point - middle) / cell_;
      const double height = (point.y - body_.bounds.centre().y) / std::max(body_.bounds.size().y, 2 * hull_);
      return 0.5 + weave_.variety * (luck - 0.5) + weave_.bevel * (within.y - across * within.x) +
             (rock_.motion.spin == 0 ? 0.45 * height : 0);
    });
  }

  void add_cell(int column, int row) {
    engine::Random random = random_for(column, row, 1);
    const Vec2 shift = run_ * (cell_.x * engine::wrap(weave_.stagger * row, 1));
    std::vector<Vec2> cell{node(column, row) + shift, node(column + 1, row) + shift,
                           node(column + 1, row + 1) + shift, node(column, row + 1) + shift};
    if (weave_.jitter > 0) return add_shards(cell, random);
    if (rock_.material == Material::glass) return add_window(cell, random);
    add_tile(cell, random.unit());
    if (rock_.material == Material::plant) return add_stud(engine::mix(cell[0], cell[2], 0.6));
    if (column > 0 || shift != Vec2{0, 0}) add_line(surfacing_.seams, cell[0], cell[3]);
    if (rock_.material == Material::metal) add_rivets(cell);
    if (rock_.material == Material::wood) add_grain(cell, random);
  }

  void add_grain(std::span<const Vec2> cell, engine::Random& random) {
    const auto at = [&](double along, double up) {
      return engine::mix(engine::mix(cell[0], cell[1], along), engine::mix(cell[3], cell[2], along), up);
    };
    const double from = random.between(0.1, 0.5);
    const double height = random.between(0.35, 0.65);
    add_line(surfacing_.glints, at(from, height), at(from + random.between(0.2, 0.4), height));
    for (const double end : {0.035, 0.965}) add_stud(at(end, 0.5));
  }

  void add_window(std::vector<Vec2> cell, engine::Random& random) {
    const Vec2 middle = engine::mix(cell[0], cell[2], 0.5);
    const auto is_within = [&](Vec2 corner) {
      return engine::polygon_contains(body_.corners, engine::mix(middle, corner, 0.8));
    };
    if (!std::ranges::all_of(cell, is_within)) return;
    for (Vec2& corner : cell) corner = engine::mix(middle, corner, 0.56);
    const double light = random.below(5) < 2 ? random.between(0.5, 1) : 0;
    add_facets(surfacing_.windows, cell, [&](Vec2) { return light; });
  }

  void add_shards(std::vector<Vec2> cell, engine::Random& random) {
    if (random.below(2) == 0) std::rotate(cell.begin(), cell.begin() + 1, cell.end());
    add_tile({cell[0], cell[1], cell[2]}, random.unit());
    add_tile({cell[0], cell[2], cell[3]}, random.unit());
    // A rock that will go is cracked already.
    if (rock_.presence.until.number) {
      add_line(surfacing_.seams, cell[0], cell[2]);
      if (random.below(2) == 0) add_line(surfacing_.seams, cell[2], cell[1]);
    }
    if (rock_.material == Material::crystal) add_line(surfacing_.glints, cell[0], cell[2]);
    if (rock_.material == Material::ice && random.below(3) == 0)
      add_shine(engine::mix(cell[0], cell[2], 0.5));
  }

  void add_rivets(std::span<const Vec2> cell) {
    const Vec2 middle = engine::mix(cell[0], cell[2], 0.5);
    const double inset = std::min(0.17 * hull_, 0.3 * surfacing_.grain);
    for (const Vec2 corner : cell) {
      const Vec2 inward = along_run(middle - corner);
      add_stud(corner + run_ * std::copysign(inset, inward.x) +
               engine::perpendicular(run_) * std::copysign(inset, inward.y));
    }
  }

  void add_stud(Vec2 at) {
    if (engine::polygon_contains(body_.corners, at)) surfacing_.studs.push_back(at);
  }

  /// Two slanting strokes, as on a pane of glass.
  void add_shine(Vec2 at) {
    const Vec2 slant = Vec2{0.22, 0.3} * hull_;
    const Vec2 beside = at + Vec2{0.18 * hull_, 0};
    add_line(surfacing_.glints, at - slant, at + slant);
    add_line(surfacing_.glints, beside - slant * 0.5, beside + slant * 0.5);
  }

  /// The ends that strike are those at the front and back of its travel, or at the tips of its arms.
  void add_warnings() {
    const Motion& motion = rock_.motion;
    const Vec2 way = motion.travels() ? engine::direction(motion.way().front()) : Vec2{0, 0};
    const double winding = engine::polygon_area(body_.corners) > 0 ? 1 : -1;
    for (std::size_t i = 0; i < body_.corners.size(); ++i) {
      const engine::Segment edge = engine::polygon_edge(body_.corners, i);
      const Vec2 inward = engine::perpendicular(engine::direction(edge.b - edge.a)) * winding;
      const Vec2 middle = engine::mix(edge.a, edge.b, 0.5);
      const Vec2 facing = motion.spin != 0 ? engine::direction(middle - body_.pivot) : way;
      const bool foremost = std::ranges::all_of(
          body_.corners, [&](Vec2 corner) { return engine::dot(corner - middle, inward) > -0.05 * hull_; });
      if (foremost && std::abs(engine::dot(inward, facing)) > 0.9) add_stripes(edge, inward);
    }
  }

  void add_stripes(const engine::Segment& edge, Vec2 inward) {
    const double length = engine::length(edge.b - edge.a);
    const int count = static_cast<int>(std::clamp(std::round(length / (0.24 * hull_)), 2.0, 60.0));
    const Vec2 step = (edge.b - edge.a) / static_cast<double>(count);
    const Vec2 slant = inward * std::min(0.36 * hull_, 0.4 * surfacing_.grain + 0.1 * hull_) + step;
    for (int i = -1; i < count; ++i) {
      const Vec2 from = edge.a + step * static_cast<double>(i);
      add_facets(surfacing_.stripes, {from, from + step, from + step + slant, from + slant},
                 [&](Vec2) { return i % 2 == 0 ? 1.0 : 0.0; });
    }
  }

  const Rock& rock_;
  const Body& body_;
  double hull_;
  Weave weave_ = weave_of(rock_.material);
  Vec2 run_ = run_of(rock_.material, body_.corners);
  engine::Box frame_;  ///< Its bounds, along the run and across it.
  int columns_ = 1;
  int rows_ = 1;
  Vec2 cell_{1, 1};
  Surfacing surfacing_;
};

}  // namespace

Surfacing surfacing_of(const Rock& rock, const Body& body, double hull, double most_cells) {
  constexpr std::size_t most_corners = 150;
  if (body.fill.empty() || body.corners.size() > most_corners) return {};
  return Weaver(rock, body, hull, most_cells).finish();
}

}  // namespace lander
