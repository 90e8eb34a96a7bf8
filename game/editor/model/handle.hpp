#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <tuple>

namespace lander {

/// Which part of an object a handle is. Each follows from a member of the object's `Geometry`.
enum class Part : std::uint8_t {
  whole,
  point,  ///< Of the terrain.
  corner,
  left_end,
  right_end,
  radius,
  size,  ///< A corner of a box.
  travel,
  arrow,
  angle,
  waypoint,  ///< Of a path.
  pivot,
  spin,
  rope,
  destination,  ///< The pad that a load is for.
  after,        ///< This and the next two are links from what fires an event to the object.
  until,
  starts,
};

inline std::string_view word_for(Part part) {
  constexpr auto words = std::to_array<std::string_view>(
      {"whole", "point", "corner", "left end", "right end", "radius", "size", "travel", "arrow", "angle",
       "path point", "pivot", "spin", "rope", "pad", "after", "until", "starts"});
  return words.at(static_cast<std::size_t>(part));
}

/// Something that can be selected and dragged.
struct Handle {
  std::string_view table;  ///< The level's table that holds its keys.
  std::size_t item = 0;    ///< Which pad, rock, terrain point and so on.
  Part part = Part::whole;
  std::size_t corner = 0;  ///< Which corner of an outline or a box, point of a path, or name in a list.

  static Handle point(std::size_t index) { return {"terrain", index, Part::point}; }
  static Handle start() { return {"lander"}; }

  /// The pad of a pad's end, the rock of a corner, and so on.
  Handle whole() const { return part == Part::point ? *this : Handle{table, item}; }
  Handle with(Part other, std::size_t its_corner = 0) const { return {table, item, other, its_corner}; }

  bool is_end() const { return part == Part::left_end || part == Part::right_end; }
  bool is_link() const { return part == Part::after || part == Part::until || part == Part::starts; }
  bool in_outline() const { return part == Part::point || part == Part::corner; }

  /// Whether a drag sets a key of its own, such as a radius, and leaves the rest of the selection alone.
  bool sets_a_key() const { return part != Part::whole && !is_end() && !in_outline(); }

  bool operator==(const Handle&) const = default;
  bool operator<(const Handle& other) const {
    // The table comes last, because a selection may hold 100,000 points and text is slow to compare.
    return std::tie(item, corner, part, table) < std::tie(other.item, other.corner, other.part, other.table);
  }
};

using Selection = std::set<Handle>;

/// The whole objects that any part of is selected. Terrain points are left out.
inline Selection objects_of(const Selection& selection) {
  Selection objects;
  for (const Handle handle : selection) {
    if (handle.part != Part::point) objects.insert(handle.whole());
  }
  return objects;
}

}  // namespace lander
