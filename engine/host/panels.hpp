#pragma once

#include <cstddef>

#include "engine/core/fixed_clock.hpp"

namespace engine {

/// What the last frame cost.
struct FrameCost {
  Duration work{0};      ///< From reading input to presenting.
  Duration interval{0};  ///< Since the frame before.
  std::size_t draw_calls = 0;
  std::size_t triangles = 0;
  std::size_t lines = 0;
};

/// A game's Dear ImGui widgets, which the host docks at the right of the window. The game gets the rest.
/// ImGui is started only once they are first visible.
class Panels {
 public:
  virtual ~Panels() = default;

  virtual bool visible() const = 0;

  /// The user's own factor on the size of the panels.
  virtual double scale() const = 0;

  /// Called inside the docked ImGui window.
  virtual void show(const FrameCost& cost) = 0;
};

}  // namespace engine
