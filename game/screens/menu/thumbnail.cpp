#include "engine/draw/mesh.hpp"
#include "game/screens/menu/menu_view.hpp"
#include "game/view/objects/painters.hpp"

namespace lander {

void draw_thumbnail(const Canvas& canvas, const Box& box, const Scenery& scenery) {
  const Rules& rules = scenery.level->rules;
  const Thumbnail thumbnail{canvas, scenery, box, palette_for(scenery.level->design)};
  const Palette& palette = thumbnail.palette;
  const auto place = [&](Vec2 point) { return thumbnail.place(point); };
  const auto paint_objects = [&](Layer layer) {
    for_each_kind([&](auto list) { paint(thumbnail, layer, scenery.level->design.*list); });
  };
  const auto fill = [&](Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    engine::shade_polygon(canvas.list, std::array{a, b, c, d}, [&](Vec2 at) {
      const double depth = (at.y - box.min.y) / box.size().y;
      return engine::Corner{at, mix(palette.ground_top, palette.ground_bottom, 0.9 * depth)};
    });
  };
  engine::rectangle(canvas.list, box, mix(palette.sky_top, palette.sky_bottom, 0.4), palette.horizon);

  paint_objects(Layer::behind_ground);
  paint_objects(Layer::behind_solids);

  std::array<Vec2, 81> outline{};
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const double x = rules.world.width * static_cast<double>(i) / (outline.size() - 1);
    outline[i] = place({x, height_at(rules.ground.profile(), x)});
    if (i > 0) fill(outline[i - 1], outline[i], {outline[i].x, box.max.y}, {outline[i - 1].x, box.max.y});
  }
  engine::ribbon(canvas.list, outline, 1.4 * canvas.ui_scale, palette.edge);
  for (const auto& [floor, roof] : scenery.rock_fill) {
    const double thickness = std::max(place(floor.a).y - place(roof.a).y, place(floor.b).y - place(roof.b).y);
    if (thickness >= 0.25 && std::round(place(floor.a).x) != std::round(place(floor.b).x))
      fill(place(floor.a), place(floor.b), place(roof.b), place(roof.a));
  }
  for (const std::vector<Vec2>& edge : scenery.edges) {
    const std::size_t stride = edge.size() / outline.size() + 1;
    for (std::size_t i = stride; i < edge.size(); i += stride) {
      const std::array ends{place(edge[i - stride]), place(edge[i])};
      if (std::max(ends[0].y, ends[1].y) > box.min.y)
        engine::ribbon(canvas.list, ends, 1.2 * canvas.ui_scale, palette.edge.faded(0.8));
    }
  }
  paint_objects(Layer::solid_fill);
  paint_objects(Layer::fill);
  const Vec2 start = place(rules.start.position);
  canvas.list.triangle(start + Vec2{0, -4} * canvas.ui_scale, start + Vec2{3.5, 4} * canvas.ui_scale,
                       start + Vec2{-3.5, 4} * canvas.ui_scale, ink::text);
}

}  // namespace lander
