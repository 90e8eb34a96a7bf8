#include "engine/core/convex.hpp"
#include "engine/draw/mesh.hpp"
#include "game/view/objects/changes.hpp"
#include "game/view/objects/painters.hpp"
#include "game/view/strokes.hpp"

// Decor is hazy and has no outline, so that it never looks solid. Where it lies wholly on something solid it
// is paint, and keeps its colour.
namespace lander {
namespace {

/// `height` is from 0 at its foot to 1 at its top.
Colour colour_of(const Palette& palette, const Ornament& ornament, double height) {
  const Colour own = ornament.colour ? rgb(*ornament.colour) : palette.ground_top;
  if (ornament.is_paint) return ornament.colour ? own : palette.ground_bottom;
  const Colour haze = mix(palette.sky_top, palette.sky_bottom, 0.7);
  const double clearness = ornament.carrier || ornament.fill.empty() ? 0.66 : 0.4 + 0.2 * height;
  return mix(haze, own, palette.backdrop && !palette.outlines_only ? clearness : 0.22);
}

template <class Place>
void fill_ornament(const Canvas& canvas, const Palette& palette, const Ornament& ornament, double opacity,
                   Place place) {
  const auto shade = [&](Vec2 own) {
    const double height = (own.y - ornament.bounds.min.y) / std::max(ornament.bounds.size().y, 1e-9);
    return colour_of(palette, ornament, height).faded(opacity);
  };
  for (const engine::Trapezoid& piece : ornament.fill)
    engine::shade_polygon(canvas.list, engine::corners_of(piece), [&](Vec2 own) {
      return engine::Corner{place(own), shade(own)};
    });
  const std::span<const Vec2> corners = ornament.corners;
  if (ornament.fill.empty())
    return soft_line(canvas, place(corners[0]), place(corners[1]), 1.3 * canvas.ui_scale, shade(corners[0]));
  // A line in its own colour smooths its edge.
  constexpr std::size_t most_corners_to_smooth = 100;
  for (std::size_t i = 0; i < corners.size() && corners.size() <= most_corners_to_smooth && opacity == 1;
       ++i) {
    const auto [a, b] = engine::polygon_edge(corners, i);
    if (place(a).x != place(b).x && place(a).y != place(b).y)
      soft_line(canvas, place(a), place(b), 1, shade(engine::mix(a, b, 0.5)));
  }
}

void paint_ornament(const Canvas& canvas, const Shot& shot, Layer layer, const Ornament& ornament) {
  const Body* const carrier = ornament.carrier ? &shot.scenery->bodies[*ornament.carrier] : nullptr;
  const Rock* const rock = carrier ? &shot.rules().ground.rocks()[carrier->rock] : nullptr;
  // The paint on a rock that moves goes behind the ground with it.
  const Layer on_solid = rock && rock->changes() ? Layer::behind_solids : Layer::solid_fill;
  if (layer != (ornament.is_paint ? on_solid : Layer::deep)) return;

  if (rock && !rock->presence.holds(shot.events())) return;
  const double opacity = Showing(shot, ornament.presence).opacity();
  const lander::Placement placement =
      rock ? placement_at(rock->motion, carrier->pivot, shot.ticks, shot.events()) : lander::Placement{};
  const Vec2 centre = placement.place(ornament.bounds.centre());
  const Box reach = Box{centre, centre}.grown(engine::length(ornament.bounds.size()) / 2);
  if (opacity == 0 || !reach.overlaps(shot.camera.visible())) return;
  fill_ornament(canvas, canvas.palette, ornament, opacity,
                [&](Vec2 own) { return shot.camera.to_screen(placement.place(own)); });
}

}  // namespace

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Decor>) {
  shot.for_each_copy(0, [&](const Shot& copy) {
    for (const Ornament& ornament : shot.scenery->ornaments) paint_ornament(canvas, copy, layer, ornament);
  });
}

void paint(const Thumbnail& thumbnail, Layer layer, std::span<const Decor>) {
  for (const Ornament& ornament : thumbnail.scenery.ornaments) {
    if (layer != (ornament.is_paint ? Layer::fill : Layer::behind_ground) || ornament.fill.empty() ||
        !ornament.presence.holds({}))
      continue;
    fill_ornament(thumbnail.canvas, thumbnail.palette, ornament, 0.9,
                  [&](Vec2 own) { return thumbnail.place(own); });
  }
}

}  // namespace lander
