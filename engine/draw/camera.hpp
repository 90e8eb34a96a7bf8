#pragma once

#include "engine/core/geometry.hpp"

namespace engine {

/// Maps a world whose y runs up onto pixels whose y runs down, without stretching.
struct Camera {
  Vec2 centre{0, 0};  ///< The world point in the middle of the picture.
  double zoom = 1;    ///< Pixels per world unit.
  Vec2 size{0, 0};    ///< Of the picture, in pixels.

  /// The closest camera that shows all of `area`.
  static Camera framing(const Box& area, Vec2 size) {
    return {area.centre(), std::min(size.x / area.size().x, size.y / area.size().y), size};
  }

  Vec2 to_screen(Vec2 world) const {
    return {size.x / 2 + (world.x - centre.x) * zoom, size.y / 2 - (world.y - centre.y) * zoom};
  }
  Vec2 to_world(Vec2 pixel) const {
    return {centre.x + (pixel.x - size.x / 2) / zoom, centre.y - (pixel.y - size.y / 2) / zoom};
  }
  Box visible() const { return Box::around(to_world({0, 0}), to_world(size)); }

  /// A camera that draws everything `distance` further to the right in the world.
  Camera shifted(double distance) const { return {{centre.x - distance, centre.y}, zoom, size}; }
};

}  // namespace engine
