#include "game/view/world/overdraw_filter.hpp"
#include "game/view/world/sky.hpp"
#include "game/view/world/world_painter.hpp"

namespace lander {
namespace {

/// With more points on screen than this, strata, glow and facets would be a costly blur.
constexpr std::size_t most_points_to_adorn = 400;

/// Colours solid ground by position alone, so that rocks and terrain join without a seam. Without
/// `strata` it is one plain gradient.
class RockBrush {
 public:
  RockBrush(const Canvas& canvas, const Shot& shot, const Strata* strata)
      : canvas_(canvas), camera_(shot.camera), scenery_(*shot.scenery), strata_(strata) {}

  /// `shape` is on screen.
  void fill(const engine::Trapezoid& shape) const {
    if (strata_)
      return strata_->fill(canvas_.list, shape, [&](const Strata::Corner& corner) { return bedded(corner); });
    engine::shade_polygon(canvas_.list, engine::corners_of(shape), [&](Vec2 at) {
      return engine::Corner{at, plain(at)};
    });
  }

  /// Short slivers under the outline and wide blocks under those, since tall thin triangles are slow to fill.
  void fill_under(std::span<const Vec2> outline) const {
    for (std::size_t first = 0, last = 0; first + 1 < outline.size(); first = last) {
      const double bend = strata_ ? strata_->bend_after(outline[first].x) : canvas_.size.x;
      for (last = first + 1; last + 1 < outline.size() && outline[last].x < bend;) ++last;
      const auto run = outline.subspan(first, last - first + 1);
      const double floor =
          run.size() > 3 ? std::min(std::ceil(engine::bounds_of(run).max.y), canvas_.size.y) : canvas_.size.y;
      for (std::size_t i = 1; i < run.size(); ++i) fill_down(run[i - 1], run[i], floor);
      fill_down({run.front().x, floor}, {run.back().x, floor}, canvas_.size.y);
    }
  }

  void fill_rocks() const {
    for (const engine::Trapezoid& piece : scenery_.rock_fill) {
      engine::Trapezoid shape = on_screen(camera_, piece);
      auto& [bottom, top] = shape;
      // A sliver that misses every pixel's centre would paint nothing.
      if (std::round(top.a.x) == std::round(top.b.x) || top.b.x < 0 || top.a.x > canvas_.size.x) continue;
      // A piece that is thinner than its own outline would not show.
      if (!strata_ && std::max(bottom.a.y - top.a.y, bottom.b.y - top.b.y) < canvas_.ui_scale) continue;
      // A piece that is narrower than a pixel is widened to its whole column, or the rasteriser might miss
      // it.
      if (top.b.x - top.a.x < 1) {
        for (Vec2* const corner : {&bottom.a, &bottom.b, &top.a, &top.b}) corner->x = std::round(corner->x);
      }
      fill(shape);
    }
  }

 private:
  void fill_down(Vec2 a, Vec2 b, double floor) const {
    if (std::round(a.x) != std::round(b.x) && std::min(a.y, b.y) < floor)
      fill({{{a.x, std::max(floor, a.y)}, {b.x, std::max(floor, b.y)}}, {a, b}});
  }

  Colour plain(Vec2 pixel) const {
    const Ground& ground = scenery_.level->rules.ground;
    const double top = camera_.to_screen({0, ground.highest()}).y;
    const double bottom =
        std::max({canvas_.size.y, camera_.to_screen({0, std::min(ground.lowest(), 0.0)}).y, top + 1});
    return mix(canvas_.palette.ground_top, canvas_.palette.ground_bottom, (pixel.y - top) / (bottom - top));
  }

  Colour bedded(const Strata::Corner& corner) const {
    const Palette& palette = canvas_.palette;
    const double tone = corner.tone * palette.strata;
    // The rock darkens towards the footer, so that the footer's words can be read.
    const double shade = 1 - 0.5 * engine::smooth_step((corner.at.y / canvas_.size.y - 0.7) / 0.3);
    return mix(palette.ground_bottom, mix(palette.ground_top, palette.vein, 0.12 + 0.7 * tone),
               scenery_.light.at(camera_.to_world(corner.at)) * (1 + 0.36 * tone) * shade);
  }

  const Canvas& canvas_;
  const Camera& camera_;
  const Scenery& scenery_;
  const Strata* strata_;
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

void draw_facing(const Canvas& canvas, const Shot& shot) {
  const Palette& palette = canvas.palette;
  const std::array inks{palette.cover, mix(palette.vein, palette.edge, 0.5), rgb(0x04040c), rgb(0xffd590)};
  const Box view = shot.camera.visible();
  for (const auto& [corners, ink, near_opacity, far_opacity] : shot.scenery->facing) {
    if (!Box::around(corners[0], corners[2]).with(Box::around(corners[1], corners[3])).overlaps(view))
      continue;
    const Colour colour = inks[static_cast<std::size_t>(ink)];
    const auto at = [&](Vec2 corner) { return shot.camera.to_screen(corner); };
    engine::quad(canvas.list, at(corners[0]), at(corners[1]), at(corners[2]), at(corners[3]),
                 colour.faded(near_opacity), colour.faded(far_opacity));
  }
}

}  // namespace

std::span<const Vec2> WorldPainter::trace(std::span<const Vec2> points, const Camera& camera) {
  constexpr double column_width = 2;
  const auto keep = [&](std::size_t index) { outline_.push_back(camera.to_screen(points[index])); };
  outline_.clear();
  for (std::size_t first = 0, end = 0; first < points.size(); first = end) {
    std::size_t low = first;
    std::size_t high = first;
    for (end = first + 1;
         end < points.size() && std::abs(points[end].x - points[first].x) * camera.zoom < column_width;
         ++end) {
      if (points[end].y < points[low].y) low = end;
      if (points[end].y > points[high].y) high = end;
    }
    if (end - first <= 4) {
      for (std::size_t i = first; i < end; ++i) keep(i);
      continue;
    }
    if (first == 0) keep(first);
    keep(std::min(low, high));
    keep(std::max(low, high));
    if (end == points.size()) keep(end - 1);
  }
  return outline_;
}

/// Calls `visit(outline)` with each line where solid meets sky, on screen.
template <class Visit>
void WorldPainter::for_each_outline(const Shot& shot, Visit visit) {
  if (shot.scenery->whole_profile)
    visit(trace(part_in_view(shot.scenery->profile, shot.camera), shot.camera));
  for (const std::vector<Vec2>& edge : shot.scenery->edges) visit(trace(edge, shot.camera));
}

void WorldPainter::fill_ground(const Canvas& canvas, const Shot& shot) {
  const Camera& camera = shot.camera;
  const Scenery& scenery = *shot.scenery;
  const std::span<const Vec2> terrain = trace(part_in_view(scenery.profile, camera), camera);
  const bool adorned =
      std::max(terrain.size(), scenery.rock_fill.size()) <= most_points_to_adorn && canvas.palette.backdrop;
  const bool bedded = adorned && canvas.effects;
  if (bedded) strata_.lay(camera, shot.rules().world, look_of(shot.level().design), 30 * canvas.ui_scale);
  const RockBrush brush(canvas, shot, bedded ? &strata_ : nullptr);
  brush.fill_under(terrain);
  for (std::size_t i = 1; bedded && !canvas.palette.outlines_only && i < terrain.size(); ++i)
    draw_facet(canvas, terrain[i - 1], terrain[i]);
  brush.fill_rocks();
  for (const Profile& hills : scenery.outskirts) brush.fill_under(trace(part_in_view(hills, camera), camera));
  if (!adorned) return;
  if (canvas.effects) draw_craters(canvas, shot);
  draw_facing(canvas, shot);
  if (shot.level().design.sea == Sea::none) return;
  for (const Profile* const shore : {&scenery.outskirts.front(), &scenery.profile, &scenery.outskirts.back()})
    draw_terrain_sea(canvas, shot, trace(part_in_view(*shore, camera), camera));
}

void WorldPainter::light_edges(const Canvas& canvas, const Shot& shot) {
  const Colour glow = canvas.palette.edge.faded(canvas.palette.outlines_only ? 0.24 : 0.13);
  std::size_t adorned = 0;
  for_each_outline(shot, [&](std::span<const Vec2> outline) {
    adorned += outline.size();
    if (adorned <= most_points_to_adorn) engine::ribbon(canvas.list, outline, 7 * canvas.ui_scale, glow);
  });
}

void WorldPainter::draw_edges(const Canvas& canvas, const Shot& shot) {
  const double width = 1.6 * canvas.ui_scale;
  OverdrawFilter filter(canvas.size, width);
  shot.for_each_copy(0, [&](const Shot& copy) {
    for_each_outline(copy, [&](std::span<const Vec2> outline) {
      for (std::size_t i = 1; i < outline.size(); ++i) {
        if (filter.admits(outline[i - 1], outline[i]))
          canvas.list.line(outline[i - 1], outline[i], width, canvas.palette.edge);
      }
    });
  });
  const Colour dim = mix(canvas.palette.ground_bottom, canvas.palette.ground_top, 0.6);
  for (const Profile& hills : shot.scenery->outskirts)
    canvas.list.polyline(trace(part_in_view(hills, shot.camera), shot.camera), width, dim);
}

}  // namespace lander
