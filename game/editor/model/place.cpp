#include "game/editor/model/place.hpp"

#include "engine/core/trigonometry.hpp"
#include "game/editor/model/edits.hpp"

namespace lander {
namespace {

/// Of what a click gives, in hull widths.
constexpr double usual_size = 4;

std::optional<Handle> place_pad(Design& design, const Shapes& shapes, const Drag& drag, bool floating) {
  const double step = drag.to.step();
  const double usual_width = usual_size * design.craft.size.x;
  double left = snapped(std::min(drag.from.x, drag.to.at.x), step);
  double right = snapped(std::max(drag.from.x, drag.to.at.x), step);
  if (!drag.moved) {
    left = snapped(drag.from.x - usual_width / 2, step);
    right = tidy(left + std::max(snapped(usual_width, step), step));
  }
  const bool follows = !floating && !shapes.profile().empty() &&
                       std::abs(height_at(shapes.profile(), drag.from.x) - drag.from.y) <= drag.to.radius;
  const std::optional<Handle> pad =
      add_pad(design, left, right, follows ? std::nullopt : std::optional(snapped(drag.from, step).y));
  if (pad) design.pads.back().floating = floating;
  return pad;
}

/// From corner to corner, and square with Shift. A click gives a square round the pointer.
engine::Box box_of(const Design& design, const Drag& drag) {
  const double step = drag.to.step();
  const Vec2 from = snapped(drag.from, step);
  if (!drag.moved)
    return engine::Box{from, from}.grown(std::max(snapped(usual_size * design.craft.size.x / 2, step), step));
  const Vec2 span = snapped(drag.to.at, step) - from;
  Vec2 size{std::max(std::abs(span.x), step), std::max(std::abs(span.y), step)};
  if (drag.to.additive) size = Vec2{1, 1} * std::max(size.x, size.y);
  return engine::Box::around(from, from + Vec2{std::copysign(size.x, span.x), std::copysign(size.y, span.y)});
}

std::optional<Handle> place_oval(Design& design, const engine::Box& box) {
  std::vector<Vec2> corners;
  for (int degrees = 0; degrees < 360; degrees += 15) {
    const Vec2 arm = snapped(engine::heading(degrees) * box.size() * 0.5, finest_step);
    corners.push_back(tidy(box.centre() + arm));
  }
  return add_rock(design, std::move(corners));
}

}  // namespace

bool places_a_thing(Tool tool) {
  return tool == Tool::pad || (tool >= Tool::round && tool <= Tool::sign);
}

// A new thing does something from the first, so that it draws no warning.
std::optional<Handle> place_thing(Design& design, const Shapes& shapes, Tool tool, const Drag& drag) {
  const double step = drag.to.step();
  const Vec2 at = within_width(design, snapped(drag.from, step));
  const engine::Box box = box_of(design, drag);
  if (tool == Tool::pad || tool == Tool::slab) return place_pad(design, shapes, drag, tool == Tool::slab);
  if (tool == Tool::round) return place_oval(design, box);
  if (tool == Tool::pickup && room_for(design, "pickup") > 0) {
    design.pickups.push_back({.position = at, .fuel = std::max(std::round(design.fuel / 4), 1.0)});
    if (drag.moved) design.pickups.back().radius = as_length(snapped(engine::length(drag.to.at - at), step));
    return Handle{Part::pickup, design.pickups.size() - 1};
  }
  if (tool == Tool::field && room_for(design, "field") > 0) {
    const double lift = std::clamp(std::round(1.5 * design.world.gravity), 1.0, farthest);
    design.fields.push_back({tidy(box.centre()), as_size(box.size()), {0, lift}});
    return Handle{Part::field, design.fields.size() - 1};
  }
  if (tool == Tool::sign && room_for(design, "sign") > 0) {
    design.signs.push_back({within_width(design, snapped(drag.moved ? drag.to.at : at, step)), "Sign"});
    return Handle{Part::sign, design.signs.size() - 1};
  }
  return std::nullopt;
}

}  // namespace lander
