#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <tuple>

namespace lander {

enum class Part : std::uint8_t {
  point,
  pad,
  pad_left,
  pad_right,
  pad_travel,
  rock,
  corner,
  rock_travel,
  start,
  velocity,
  angle,
  stop,
  pickup,
  radius,
  field,
  field_corner,
  push,
  sign,
};

/// Something that can be selected and dragged.
struct Handle {
  Part part = Part::point;
  std::size_t item = 0;    ///< Which point, pad, rock and so on.
  std::size_t corner = 0;  ///< Which of a rock's or a field's.

  /// The pad of a pad's end, the rock of a corner, and so on.
  Handle whole() const;

  /// The level's table that holds its keys.
  std::string_view table() const;

  bool is_pad_end() const { return part == Part::pad_left || part == Part::pad_right; }
  bool is_travel() const { return part == Part::pad_travel || part == Part::rock_travel; }
  bool is_arrow() const { return part == Part::velocity || part == Part::push; }
  bool of_pad() const { return whole().part == Part::pad; }
  bool in_outline() const { return part == Part::point || part == Part::corner; }

  /// Whether a drag sets a key of its own, such as a radius, and leaves the rest of the selection alone.
  bool sets_a_key() const { return *this != whole() && !is_pad_end() && !in_outline(); }

  bool operator==(const Handle&) const = default;
  bool operator<(const Handle& other) const {
    return std::tie(part, item, corner) < std::tie(other.part, other.item, other.corner);
  }
};

using Selection = std::set<Handle>;

/// What a key's path, such as `pad[1].name`, is about. Nothing for a key with no place in the world.
std::optional<Handle> handle_of_path(std::string_view path);

/// The whole things that any part of is selected, and the terrain points.
Selection wholes_of(const Selection& selection);

}  // namespace lander
