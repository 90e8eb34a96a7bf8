#pragma once

#include <vector>

#include "engine/core/convex.hpp"
#include "engine/draw/mesh.hpp"
#include "game/sim/rules.hpp"
#include "game/view/canvas.hpp"

namespace lander {

inline engine::Trapezoid on_screen(const Camera& camera, const engine::Trapezoid& shape) {
  return {{camera.to_screen(shape.bottom.a), camera.to_screen(shape.bottom.b)},
          {camera.to_screen(shape.top.a), camera.to_screen(shape.top.b)}};
}

/// The layers, or beds, of rock that one picture shows. They are fixed in the world. As the camera zooms in,
/// each gradually splits into thinner ones, so about as many are in view at any zoom.
class Strata {
 public:
  /// A corner of a piece of a bed, on screen. Its tone is from -1, dark, to 1.
  struct Corner {
    Vec2 at{0, 0};
    double tone = 0;
  };

  Strata() { beds_.reserve(most_beds); }

  /// `grain` is the thickness in pixels under which a bed is not split.
  void lay(const Camera& camera, const World& world, std::uint64_t look, double grain);

  /// Beds are straight between two bends. This is the first bend to the right of `x`.
  double bend_after(double x) const { return bend(span_at(x) + 1); }

  /// Fills a `shape` on screen, where `paint(corner)` gives the colours.
  template <class Paint>
  void fill(engine::DrawList& list, const engine::Trapezoid& shape, const Paint& paint) const {
    for (std::size_t span = span_at(shape.top.a.x); span + 1 < bends_ && bend(span) < shape.top.b.x; ++span) {
      for (std::size_t bed = 1; bed < beds_.size(); ++bed) {
        const engine::Segment top = floor_of(bed - 1, span);
        const engine::Segment floor = floor_of(bed, span);
        // On screen y runs down, so it is the bottom that has the greater y.
        if (std::min(top.a.y, top.b.y) > std::max(shape.bottom.a.y, shape.bottom.b.y)) break;
        if (std::max(floor.a.y, floor.b.y) < std::min(shape.top.a.y, shape.top.b.y)) continue;
        const engine::ConvexPart piece =
            engine::part_within(engine::corners_of({top, floor}), {shape.top, shape.bottom});
        engine::shade_polygon(list, piece.corners(), [&](Vec2 at) {
          const double depth = (at.y - top.y_at(at.x)) / (floor.y_at(at.x) - top.y_at(at.x));
          return engine::Corner{
              at, paint(Corner{at, engine::mix(beds_[bed].top_tone, beds_[bed].floor_tone, depth)})};
        });
      }
    }
  }

 private:
  static constexpr std::size_t most_bends = 64;
  static constexpr std::size_t most_beds = 96;

  /// The boundary between two beds: its y on screen at each bend.
  using Seam = std::array<double, most_bends>;

  /// A bed reaches from the floor of the bed above down to its own floor.
  struct Bed {
    Seam floor;
    double top_tone;
    double floor_tone;
  };

  struct Rough {
    std::uint64_t seed;
    double thickness;  ///< On average, in pixels.
    double top_tone;
    double floor_tone;
  };

  double bend(std::size_t index) const { return left_ + step_ * static_cast<double>(index); }
  std::size_t span_at(double x) const {
    return static_cast<std::size_t>(std::clamp((x - left_) / step_ + 1e-6, 0.0, most_bends - 2.0));
  }
  double noise_at(std::uint64_t seed, std::size_t index, double wavelength) const;
  void split(const Seam& top, const Seam& floor, const Rough& bed);
  engine::Segment floor_of(std::size_t bed, std::size_t span) const;

  std::vector<Bed> beds_;  ///< From the top down. The first only gives the second its top.
  std::size_t bends_ = 0;
  double left_ = 0;  ///< The x of the first bend. This and the members below are in pixels.
  double step_ = 1;
  double origin_ = 0;  ///< The world's left side.
  double lap_ = 1;     ///< The world's width.
  double height_ = 0;  ///< The picture's height.
  double grain_ = 1;
};

}  // namespace lander
