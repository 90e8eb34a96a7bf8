#pragma once

#include "game/view/objects/painters.hpp"

namespace lander {

/// A pad's deck on screen. The painters of pads and of stops both draw on it.
struct Deck {
  Deck(const Canvas& on, const Shot& shot, std::size_t index);

  Vec2 middle() const { return engine::mix(left, right, 0.5); }
  /// The brightness of its beacons, which swell and fade together, slowly enough not to flash.
  double pulse() const;
  /// The room for a building, `share` of the way along it, if it is large enough on screen to have any.
  std::optional<Pose> plot(double share) const;
  /// Draws the words in `Layer::words`, and in any other layer the shade that goes behind them.
  void write(Layer layer, Vec2 at, std::string_view words, const TextStyle& style) const;

  const Canvas& canvas;
  const Pad& pad;
  Vec2 left;
  Vec2 right;
  double hull;       ///< The lander's height.
  double clearance;  ///< How far up words must be, to clear a lander that stands here.
  bool is_next;      ///< It is the next stop.
  bool wanted;       ///< It is the next stop, or any pad will do.
  bool in_view;
};

// The buildings behind a pad, made of triangles. They are not solid, so they are hazy and have no outline.
// Each stands at the centre of its `plot`, and `look` picks one of several designs.
void draw_house(const Canvas& canvas, const Pose& plot, std::uint64_t look);
void draw_mast(const Canvas& canvas, const Pose& plot, std::uint64_t look);
void draw_fuel_tank(const Canvas& canvas, const Pose& plot);
void draw_crates(const Canvas& canvas, const Pose& plot);

/// Where the next stop's arrow and words are on screen, or an empty box if there is no next stop.
Box next_stop_box(const Canvas& canvas, const Shot& shot);

}  // namespace lander
