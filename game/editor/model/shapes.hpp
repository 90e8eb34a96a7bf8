#pragma once

#include <set>
#include <tuple>

#include "game/levels/design.hpp"

namespace lander {

enum class Part : std::uint8_t { point, pad, pad_left, pad_right, rock, corner, start, velocity, angle };

/// Something that can be selected and dragged.
struct Handle {
  Part part = Part::point;
  std::size_t item = 0;    ///< Which point, pad or rock.
  std::size_t corner = 0;  ///< Which of a rock's.

  bool is_pad_end() const { return part == Part::pad_left || part == Part::pad_right; }
  bool of_pad() const { return part == Part::pad || is_pad_end(); }
  bool in_outline() const { return part == Part::point || part == Part::corner; }
  bool operator==(const Handle&) const = default;
  bool operator<(const Handle& other) const {
    return std::tie(part, item, corner) < std::tie(other.part, other.item, other.corner);
  }
};

using Selection = std::set<Handle>;

struct PlacedHandle {
  Handle handle;
  Vec2 at;
};

/// Where a design's parts are in the world. Unlike `Ground`, it can be had of a design that is not valid.
class Shapes {
 public:
  explicit Shapes(const Design& design);

  /// Drawn or generated. Generated points have no handles.
  std::span<const Vec2> terrain() const { return terrain_; }

  /// Carried on to the edges, and not levelled for the pads. Empty where there is no terrain.
  std::span<const Vec2> profile() const { return profile_; }

  /// With their heights, and with the one that generated terrain gets.
  std::span<const Pad> pads() const { return pads_; }

  Vec2 place_of(Handle handle) const;
  std::vector<PlacedHandle> handles_in(const engine::Box& box) const;

  /// The nearest handle within `radius`; or else the pad, hull or rock that is there.
  std::optional<Handle> pick(Vec2 at, double radius) const;

  /// The nearest terrain point or corner within `radius`, even where a pad's end lies over it.
  std::optional<Handle> pick_point(Vec2 at, double radius) const;

  /// The points, ends and corners in a box. A pad or rock that is all inside is taken whole.
  Selection within(const engine::Box& box) const;

  /// The corner that begins the nearest edge of a rock within `radius`.
  std::optional<Handle> rock_edge_at(Vec2 at, double radius) const;

  /// The velocity whose handle would be at `at`.
  Vec2 velocity_for(Vec2 at) const;

 private:
  std::optional<Handle> body_at(Vec2 at, double radius) const;

  std::vector<Vec2> terrain_;
  bool drawn_;
  Profile profile_;
  std::vector<Pad> pads_;
  std::vector<Rock> rocks_;
  Start start_;
  double hull_radius_;
};

}  // namespace lander
