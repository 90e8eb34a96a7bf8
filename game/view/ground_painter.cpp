#include "game/view/ground_painter.hpp"

#include "game/view/framing.hpp"
#include "game/view/overdraw_filter.hpp"

namespace lander {
namespace {

/// With more points on screen than this, glow and facets would be a costly blur.
constexpr std::size_t most_points_to_adorn = 400;

/// One gradient for all that is solid, so that rocks and terrain join without a seam.
class Shade {
 public:
  Shade(const Canvas& canvas, const Camera& camera, const Ground& ground)
      : palette_(canvas.palette),
        top_(camera.to_screen({0, ground.highest()}).y),
        bottom_(
            std::max({canvas.size.y, camera.to_screen({0, std::min(ground.lowest(), 0.0)}).y, top_ + 1})) {}

  Colour at(Vec2 pixel) const {
    return mix(palette_.ground_top, palette_.ground_bottom, (pixel.y - top_) / (bottom_ - top_));
  }

  void fill(engine::DrawList& list, Vec2 a, Vec2 b, Vec2 c, Vec2 d) const {
    list.triangle(a, b, c, at(a), at(b), at(c));
    list.triangle(a, c, d, at(a), at(c), at(d));
  }

 private:
  const Palette& palette_;
  double top_;
  double bottom_;
};

std::span<const Vec2> part_in_view(std::span<const Vec2> profile, const Camera& camera) {
  const Box view = camera.visible();
  auto first = std::ranges::partition_point(profile, [&](Vec2 p) { return p.x < view.min.x; });
  auto last = std::ranges::partition_point(profile, [&](Vec2 p) { return p.x <= view.max.x; });
  if (first != profile.begin()) --first;
  if (last != profile.end()) ++last;
  return {first, last};
}

/// A face under a slope, lit or shaded by the way it leans, which gives the ground its relief.
void draw_facet(const Canvas& canvas, Vec2 a, Vec2 b) {
  const double lean = engine::direction(b - a).y;
  const Vec2 low = a.y > b.y ? a : b;
  const Vec2 high = a.y > b.y ? b : a;
  const double x = engine::mix(high.x, low.x, 0.12);
  const Colour tint = lean < 0 ? canvas.palette.edge.faded(-0.17 * lean) : rgb(0).faded(0.34 * lean);
  canvas.list.triangle(high, low, {x, low.y + 0.8 * engine::length(b - a)}, tint, tint.faded(0.55),
                       tint.faded(0));
}

void fill_rocks(const Canvas& canvas, const Camera& camera, const Scenery& scenery) {
  const Shade shade(canvas, camera, scenery.level->rules.ground);
  const bool faceted = scenery.rock_fill.size() <= most_points_to_adorn && !canvas.palette.outlines_only;
  for (const auto& [bottom, top] : scenery.rock_fill) {
    const Vec2 a = camera.to_screen(bottom.a);
    const Vec2 b = camera.to_screen(bottom.b);
    // A sliver that misses every pixel's centre would paint nothing.
    if (std::round(a.x) == std::round(b.x) || b.x < 0 || a.x > canvas.size.x) continue;
    const Vec2 c = camera.to_screen(top.b);
    const Vec2 d = camera.to_screen(top.a);
    // One that is thinner than the stroke of its own edges would not show.
    if (!faceted && std::max(a.y - d.y, b.y - c.y) < canvas.ui_scale) continue;
    // One that is narrower than a pixel stands for its whole column, or the rasteriser might miss it.
    const auto widened = [&](Vec2 corner) {
      return b.x - a.x < 1 ? Vec2{std::round(corner.x), corner.y} : corner;
    };
    shade.fill(canvas.list, widened(a), widened(b), widened(c), widened(d));
    if (!faceted) continue;
    // The underside is in shadow, and its faces reach up into the rock.
    const Colour shadow = rgb(0).faded(0.2 + 0.16 * engine::direction(a - b).y);
    const auto raised = [&](Vec2 under, Vec2 over) {
      return Vec2{under.x, std::max(over.y, under.y - 60 * camera.zoom)};
    };
    engine::quad(canvas.list, a, b, raised(b, c), raised(a, d), shadow, shadow.faded(0));
  }
}

}  // namespace

void GroundPainter::trace(std::span<const Vec2> points, const Camera& camera) {
  constexpr double column_width = 2;
  outline_.clear();
  for (std::size_t first = 0; first < points.size();) {
    std::size_t low = first;
    std::size_t high = first;
    std::size_t end = first + 1;
    for (; end < points.size() && std::abs(points[end].x - points[first].x) * camera.zoom < column_width;
         ++end) {
      if (points[end].y < points[low].y) low = end;
      if (points[end].y > points[high].y) high = end;
    }
    const bool few = end - first <= 4;
    for (std::size_t i = first; few && i < end; ++i) outline_.push_back(camera.to_screen(points[i]));
    if (!few)
      outline_.insert(outline_.end(), {camera.to_screen(points[std::min(low, high)]),
                                       camera.to_screen(points[std::max(low, high)])});
    if (!few && first == 0) outline_.insert(outline_.begin(), camera.to_screen(points.front()));
    if (!few && end == points.size()) outline_.push_back(camera.to_screen(points.back()));
    first = end;
  }
}

template <class Visit>
void GroundPainter::for_each_edge(const Camera& camera, const Scenery& scenery, Visit visit) {
  if (scenery.whole_profile) {
    trace(part_in_view(scenery.level->rules.ground.profile(), camera), camera);
    visit();
  }
  for (const std::vector<Vec2>& edge : scenery.edges) {
    trace(edge, camera);
    visit();
  }
}

void GroundPainter::fill_terrain(const Canvas& canvas, const Camera& camera, const Ground& ground) {
  const Shade shade(canvas, camera, ground);
  trace(part_in_view(ground.profile(), camera), camera);
  if (outline_.empty()) return;
  // Below the lowest point it is one block, which costs less than a long sliver under each segment.
  const double floor = std::min(std::ceil(engine::bounds_of(outline_).max.y), canvas.size.y);
  const double left = outline_.front().x;
  const double right = outline_.back().x;
  if (floor < canvas.size.y)
    shade.fill(canvas.list, {left, floor}, {right, floor}, {right, canvas.size.y}, {left, canvas.size.y});
  for (std::size_t i = 1; i < outline_.size(); ++i) {
    const Vec2 a = outline_[i - 1];
    const Vec2 b = outline_[i];
    if (std::round(a.x) != std::round(b.x))
      shade.fill(canvas.list, a, b, {b.x, std::max(floor, b.y)}, {a.x, std::max(floor, a.y)});
  }
}

void GroundPainter::draw_fill(const Canvas& canvas, const Camera& camera, const Scenery& scenery) {
  const Rules& rules = scenery.level->rules;
  for_each_copy(rules.world, camera, [&](const Camera& copy) {
    fill_terrain(canvas, copy, rules.ground);
    const bool faceted = outline_.size() <= most_points_to_adorn && !canvas.palette.outlines_only;
    for (std::size_t i = 1; faceted && i < outline_.size(); ++i)
      draw_facet(canvas, outline_[i - 1], outline_[i]);
    fill_rocks(canvas, copy, scenery);
    std::size_t adorned = 0;
    for_each_edge(copy, scenery, [&] {
      adorned += outline_.size();
      const Colour glow = canvas.palette.edge.faded(canvas.palette.outlines_only ? 0.24 : 0.13);
      if (adorned <= most_points_to_adorn) engine::ribbon(canvas.list, outline_, 7 * canvas.ui_scale, glow);
    });
  });
}

void GroundPainter::draw_edges(const Canvas& canvas, const Camera& camera, const Scenery& scenery) {
  const Rules& rules = scenery.level->rules;
  const double width = 1.6 * canvas.ui_scale;
  OverdrawFilter filter(canvas.size, width);
  for_each_copy(rules.world, camera, [&](const Camera& copy) {
    for_each_edge(copy, scenery, [&] {
      for (std::size_t i = 1; i < outline_.size(); ++i) {
        if (filter.admits(outline_[i - 1], outline_[i]))
          canvas.list.line(outline_[i - 1], outline_[i], width, canvas.palette.edge);
      }
    });
  });
}

}  // namespace lander
