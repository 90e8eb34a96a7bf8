#pragma once

#include "engine/core/noise.hpp"
#include "engine/draw/mesh.hpp"
#include "game/view/shot.hpp"

// What the painters of a backdrop share. None of it is solid, so it is hazy and has no outline.
namespace lander {

/// How one picture looks out on a level's backdrop. All is in pixels.
struct Vista {
  /// If the camera follows the lander, `pan` is how far it has gone to the right in the world.
  Vista(const Canvas& on, const Shot& shot, std::optional<double> pan);

  Colour sky_at(Vec2 pixel) const;
  /// -1 where the light comes from the left, and 1 from the right.
  double light_side() const { return light.x > canvas.size.x / 2 ? 1 : -1; }
  /// How many columns, each about `width` units wide, a mesh needs to cross the picture.
  int columns(double width) const {
    return static_cast<int>(std::clamp(canvas.size.x / (width * unit), 4.0, 96.0));
  }

  const Canvas& canvas;
  const Design& design;
  std::uint64_t look;
  double time;  ///< In seconds. It stands still for a player who wants no motion or no effects.
  /// The backdrop's scale, which is about the picture's height. Zooming in on the lander does not change it.
  double unit;
  double foot;       ///< Below this the ground hides everything, or the picture ends.
  Vec2 shift{0, 0};  ///< How far the camera is to the right and up, at the backdrop's scale.
  double horizon = 0;
  Vec2 light{0, 0};  ///< The sun or the planet.
};

/// One of the planes on which the far land stands, as in a toy theatre. The nearer one is, the faster it
/// slides by. Its own coordinates are in the vista's units, with y up from its base.
class FarLayer {
 public:
  /// `own` and `next` are from 0, at the horizon, to 1. Without a next one, this layer reaches the ground.
  FarLayer(const Vista& from, double own, std::optional<double> next);

  Vec2 place(Vec2 own) const { return {own.x * vista.unit - slide_, base - own.y * vista.unit}; }

  /// The land's colour at a height, which the mist thins towards the base. `light` is from 0, in shadow,
  /// to 1.
  Colour shade(double height, double light = 0) const;

  /// The plain in front of the base, as far as the next layer.
  void fill_plain() const;
  /// Fills from a skyline, which runs left to right, down to the base.
  void fill_under(std::span<const Vec2> skyline, double light = 0) const;
  /// Smooths a side of a shape whose corners run clockwise. It is on screen.
  void soften(Vec2 from, Vec2 to, Colour colour) const;
  /// Puffs that rise to `height` from a vent `width` wide, and turn from `fresh` to `stale`.
  void draw_smoke(Vec2 vent, double width, double height, Colour fresh, Colour stale) const;

  /// Calls `visit(x, random)` for the left end of each stretch `width` long that is within `margin` of the
  /// picture. A stretch keeps its own random numbers as the layer slides, and no two have the same.
  template <class Visit>
  void for_each_stretch(double width, double margin, Visit visit) const {
    const auto first = static_cast<std::int64_t>(std::floor((slide_ / vista.unit - margin) / width));
    const double end = (slide_ + vista.canvas.size.x) / vista.unit + margin;
    const std::uint64_t kind = seed + static_cast<std::uint64_t>(width * 1e4);
    for (std::int64_t i = first; static_cast<double>(i) * width < end; ++i) {
      engine::Random random(kind, static_cast<std::uint64_t>(i));
      visit(static_cast<double>(i) * width, random);
    }
  }

  const Vista& vista;
  engine::DrawList& list;
  double nearness;
  std::uint64_t seed;
  double base;    ///< On screen.
  double bottom;  ///< Where its plain ends.

 private:
  double slide_;
  Colour mist_;
  Colour dark_;
  Colour lit_;
};

/// Smooth noise over a plane, from 0 to 1.
double cloud_noise(std::uint64_t seed, Vec2 at);

/// Triangles: a patch of light, cloud or smoke that fades to nothing at its rim.
void draw_wisp(engine::DrawList& list, Vec2 centre, Vec2 radii, Colour colour);

/// Triangles: one layer of the level's far land. The two that people built have a file of their own.
void draw_far_land(const FarLayer& layer);
void draw_far_city(const FarLayer& layer);
void draw_far_works(const FarLayer& layer);

/// Triangles: what the level has in its sky, in front of the stars.
void draw_heavens(const Vista& vista);

/// Triangles: the level's weather, which the wind has carried `drift` pixels, and which leans as it blows.
/// `wind` is from -1 to 1.
void draw_weather(const Vista& vista, double drift, double wind, std::span<const Box> clearings);

}  // namespace lander
