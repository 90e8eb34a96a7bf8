#include <fmt/format.h>

#include <algorithm>

#include "game/levels/checks.hpp"

namespace lander {
namespace {

/// The rock's extent across its longest direction.
double thickness_of(const Rock& rock) {
  const auto farthest_from = [&](Vec2 from) {
    return std::ranges::max(rock.points, {}, [&](Vec2 point) { return engine::length(point - from); });
  };
  const Vec2 end = farthest_from(rock.points.front());
  const Vec2 along = engine::direction(farthest_from(end) - end);
  const auto across = [&](Vec2 point) { return engine::cross(along, point); };
  const auto [low, high] = std::ranges::minmax(rock.points, {}, across);
  return across(high) - across(low);
}

}  // namespace

// A tick sweeps the hull along its move, but not through its turn.
std::optional<Problem> find_spin_warning(const Design& design) {
  if (design.rocks.empty()) return std::nullopt;
  const auto thinnest = std::ranges::min_element(design.rocks, {}, thickness_of);
  const double thickness = thickness_of(*thinnest);
  const double jump_per_rate = hull_radius(design.craft.size) * engine::radians_per_degree * tick_seconds;
  const double jump = design.craft.turn_rate * jump_per_rate;
  if (jump <= thickness) return std::nullopt;
  return Problem{
      engine::Severity::warning, fmt::format("rock[{}].points", thinnest - design.rocks.begin()),
      fmt::format("the hull turns fast enough to skip this rock: its corners move {:.3g} in a tick, "
                  "and the rock is {:.3g} thick",
                  jump, thickness),
      fmt::format("make the rock thicker, or keep `turn_rate` below {:.3g}", thickness / jump_per_rate),
      thinnest->points.front()};
}

}  // namespace lander
