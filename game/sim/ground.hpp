#pragma once

#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "engine/core/segment_tree.hpp"
#include "game/sim/hull.hpp"
#include "game/sim/kinds/rock.hpp"
#include "game/sim/movers.hpp"
#include "game/sim/profile.hpp"
#include "game/sim/state.hpp"

namespace lander {

/// All that is solid: the terrain, the objects that are solid, and solid edges.
class Ground {
 public:
  Ground() = default;

  /// `profile` reaches the edges, and `reach` is the radius of the hull that will fly here.
  Ground(Profile profile, std::vector<Pad> pads, std::vector<Rock> rocks, double width, Edges edges,
         double reach);

  /// The outline, levelled for the pads.
  std::span<const Vec2> profile() const { return profile_; }
  /// Pads and rocks that move are given where their travel begins.
  std::span<const Pad> pads() const { return pads_; }
  std::span<const Rock> rocks() const { return rocks_; }
  /// The kinds of object that are solid.
  auto objects() const { return std::tie(pads_, rocks_); }
  /// Of all that never changes.
  const engine::SegmentTree& outlines() const { return outlines_; }
  const MoverSet& movers() const { return movers_; }
  double lowest() const { return lowest_; }
  double highest() const { return highest_; }  ///< That anything ever reaches.

  /// The solid part of a floating pad.
  engine::Box slab_of(const Pad& pad) const {
    return {{pad.left, pad.y - slab_thickness_}, {pad.right, pad.y}};
  }

  /// True only where the hull surely touches nothing on this move, at any time. One look-up, which settles
  /// most ticks.
  bool clears(Vec2 from, Vec2 move) const {
    const double column = from.x * columns_per_unit_;
    return column >= 0 && column < column_count && std::abs(move.x) * columns_per_unit_ <= 1 &&
           from.y + std::min(move.y, 0.0) > safe_heights_[static_cast<std::size_t>(column)];
  }

  /// `from` is within the world's width, and the move's horizontal part is shorter than that.
  std::optional<Touch> first_touch(const Hull& hull, Vec2 from, Vec2 move, const TickPart& time) const;

  /// The same with the movers left out, for questions that have no time, such as whether a way is open.
  std::optional<Touch> first_still_touch(const Hull& hull, Vec2 from, Vec2 move) const;

  /// How far the hull could drop before it touched.
  double clearance_below(const Hull& hull, Vec2 centre, const TickPart& instant) const;

  /// Whether the hull touches or lies within anything solid.
  bool overlaps(const Hull& hull, Vec2 centre, const TickPart& instant) const;

  /// Whether a point within the world's width is inside something solid that never changes.
  bool is_buried(Vec2 point) const;

 private:
  static constexpr std::size_t column_count = 256;

  template <class Visit>
  void for_each_side_of_seam(Vec2 from, Vec2 move, const Visit& visit) const;
  void sort_solids();
  std::vector<engine::Segment> still_segments() const;
  void raise_safe_heights(const engine::Segment& segment);

  Profile profile_;
  std::vector<Pad> pads_;
  std::vector<Rock> rocks_;
  double width_ = 0;
  Edges edges_ = Edges::wrap;
  double reach_ = 0;
  double slab_thickness_ = 0;
  double lowest_ = 0;
  double highest_ = 0;
  std::vector<Solid> still_solids_;
  engine::SegmentTree outlines_;
  MoverSet movers_;
  double columns_per_unit_ = 0;
  /// For each column, the height above which a centre in it or beside it keeps the hull clear.
  std::array<double, column_count> safe_heights_{};
};

}  // namespace lander
