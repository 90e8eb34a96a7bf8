#include "game/view/world/world_painter.hpp"

namespace lander {
namespace {

struct SeaColours {
  Colour foam, shallow, deep;
};

SeaColours sea_colours(const Palette& palette, Sea sea) {
  if (sea == Sea::lava) return {rgb(0xffe08a), rgb(0xf0641e), rgb(0x4a0e0c)};
  if (sea == Sea::cloud) {
    const Colour lit = mix(palette.horizon, rgb(0xfff4ee), 0.55);
    return {lit, mix(lit, palette.sky_bottom, 0.4), mix(palette.sky_bottom, palette.sky_top, 0.45)};
  }
  // Water has the colour of the sky that it reflects.
  const double blue = palette.horizon.b > palette.horizon.r ? 0.3 : 0.06;
  const Colour shallow = mix(mix(palette.sky_bottom, palette.horizon, 0.6), rgb(0x1f8cc0), blue);
  return {mix(shallow, rgb(0xffffff), 0.4), shallow, mix(rgb(0x06182c), palette.sky_top, 0.4)};
}

/// Bands of swell lie one under another. Each is bright along its crest, and darkens down to the next. All is
/// on screen.
class Swell {
 public:
  Swell(const Canvas& canvas, const Shot& shot) : canvas_(canvas), shot_(shot) {}

  /// Columns are fixed in the world, so that the swell does not ripple as the camera moves.
  double column_after(double x) const {
    const double step = std::max(0.5 * hull_, 8.0);
    return origin_.x + (std::floor((x - origin_.x) / step + 1e-6) + 1) * step;
  }

  /// `left` and `right` are on the terrain's outline.
  void fill_column(Vec2 left, Vec2 right) const {
    for (std::size_t band = 0; band < depths.size(); ++band) {
      const Vec2 from = crest_under(left, band);
      const Vec2 to = crest_under(right, band);
      if (std::min(from.y, to.y) > canvas_.size.y) break;
      const double depth = std::sqrt(depths[band] / depths.back());
      engine::quad(canvas_.list, from, to, crest_under(right, band + 1), crest_under(left, band + 1),
                   band == 0 ? colours_.foam : mix(colours_.shallow, colours_.deep, depth - 0.2),
                   band == 0 ? colours_.shallow : mix(colours_.shallow, colours_.deep, depth + 0.15));
    }
    if (sea_ != Sea::lava || !canvas_.effects || std::min(left.y, right.y) < origin_.y) return;
    const Vec2 up{0, -2.2 * hull_};
    engine::quad(canvas_.list, left, right, right + up, left + up, colours_.shallow.faded(0.36),
                 colours_.shallow.faded(0));
  }

 private:
  static constexpr std::array depths{0.0, 0.3, 1.1, 2.1, 3.4};  ///< In hulls.

  /// Past the last band, it is the bottom of the picture.
  Vec2 crest_under(Vec2 surface, std::size_t band) const {
    if (band == depths.size()) return {surface.x, std::max(canvas_.size.y, crest_under(surface, band - 1).y)};
    const double along = (surface.x - origin_.x) / hull_;
    const double time = canvas_.extras() ? canvas_.time : 0;
    const auto lag = static_cast<double>(band);
    const double swell =
        std::abs(std::sin(0.7 * along / (1 + 0.2 * lag) + (0.5 - 0.3 * lag) * time + 2 * lag));
    const double sag = sea_ == Sea::cloud ? 0.8 * (1 - swell) : 0.22 * swell;
    // Where the terrain is the sea's surface, the foam keeps to it.
    const bool moves = surface.y < origin_.y || band > 1;
    const double flat = std::max(origin_.y, surface.y - 0.5 * depths[band] * hull_);
    return {surface.x, std::max(surface.y, flat + (depths[band] + (moves ? sag : 0)) * hull_)};
  }

  const Canvas& canvas_;
  const Shot& shot_;
  Sea sea_ = shot_.level().design.sea;
  SeaColours colours_ = sea_colours(canvas_.palette, sea_);
  double hull_ = shot_.hull();
  Vec2 origin_ = shot_.camera.to_screen({0, shot_.level().design.sea_level});  ///< At the world's left side.
};

}  // namespace

void draw_terrain_sea(const Canvas& canvas, const Shot& shot, std::span<const Vec2> shore) {
  const Swell swell(canvas, shot);
  for (std::size_t i = 1; i < shore.size(); ++i) {
    const engine::Segment line{shore[i - 1], shore[i]};
    const double end = std::min(line.b.x, canvas.size.x);
    for (double x = std::max(line.a.x, 0.0); x < end;) {
      const double next = std::min(swell.column_after(x), end);
      swell.fill_column({x, line.y_at(x)}, {next, line.y_at(next)});
      x = next;
    }
  }
}

}  // namespace lander
