#pragma once

#include <optional>

#include "game/view/canvas.hpp"

// The backdrop, none of which is solid. Stars and wind are lines, and the rest triangles.
namespace lander {

void draw_sky(const Canvas& canvas);
void draw_planet(const Canvas& canvas, std::uint64_t look);

/// No star is drawn in a `clearing`, where it could pass for a decimal point.
void draw_stars(const Canvas& canvas, const Camera& camera, std::uint64_t look,
                std::span<const Box> clearings);

/// Streaks that the wind has carried `drift` pixels, as long as it is strong.
void draw_wind(const Canvas& canvas, const Camera& camera, const Rules& rules, double drift, double strength,
               std::span<const Box> clearings);

/// `pan` is how far a camera that follows the lander has gone to the right.
void draw_ridges(const Canvas& canvas, const Camera& camera, const Rules& rules, std::uint64_t look,
                 std::optional<double> pan);

/// A number that gives each level a backdrop of its own, and stays the same while its ground is edited.
std::uint64_t look_of(const Design& design);

bool in_any(std::span<const Box> boxes, Vec2 point);

}  // namespace lander
