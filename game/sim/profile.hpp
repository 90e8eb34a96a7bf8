#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/sim/motion.hpp"

namespace lander {

using engine::Vec2;

enum class Edges : std::uint8_t { wrap, walls, solid };

struct Pad {
  double left = 0;
  double right = 0;
  double y = 0;
  std::int64_t multiplier = 1;
  bool floating = false;  ///< It is a slab of its own, and leaves the ground alone.
  double refuel = 0;
  Motion motion{};  ///< Only a floating pad moves.

  /// A still copy of the pad, where it is after `ticks`.
  Pad at(double ticks) const {
    const Vec2 offset = motion.offset_at(ticks);
    return {left + offset.x, right + offset.x, y + offset.y, multiplier, floating, refuel};
  }
  Vec2 centre() const { return {(left + right) / 2, y}; }
  double width() const { return right - left; }
  bool operator==(const Pad&) const = default;
};

/// The ground's outline, left to right. Points with the same x make a cliff.
using Profile = std::vector<Vec2>;

/// Carries drawn points on to the seam, or flat to well beyond the walls.
Profile extend_to_edges(std::span<const Vec2> points, double width, Edges edges);

/// The height at `x`, and on a cliff its top.
double height_at(std::span<const Vec2> profile, double x);

/// Makes the ground flat under each pad that does not float, with a vertical step to the ground on either
/// side.
Profile level_for_pads(Profile profile, std::span<const Pad> pads);

}  // namespace lander
