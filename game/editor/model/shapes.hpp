#pragma once

#include "game/editor/model/handle.hpp"
#include "game/levels/design.hpp"

namespace lander {

struct PlacedHandle {
  Handle handle;
  Vec2 at;
};

/// Where a design's parts are in the world. Unlike `Ground`, it can be had of a design that is not valid.
/// What travels has its handles where its travel begins.
class Shapes {
 public:
  explicit Shapes(const Design& design);

  /// Drawn or generated. Generated points have no handles.
  std::span<const Vec2> terrain() const { return terrain_; }

  /// Carried on to the edges, and not levelled for the pads. Empty where there is no terrain.
  std::span<const Vec2> profile() const { return profile_; }

  /// With their heights, and with the one that generated terrain gets.
  std::span<const Pad> pads() const { return pads_; }
  std::span<const Rock> rocks() const { return rocks_; }
  std::span<const Field> fields() const { return fields_; }
  std::span<const Pickup> pickups() const { return pickups_; }
  std::span<const Sign> signs() const { return signs_; }
  double hull_radius() const { return hull_radius_; }

  Vec2 place_of(Handle handle) const;
  std::vector<PlacedHandle> handles_in(const engine::Box& box) const;

  /// The smallest box round a thing, or round a handle's place.
  engine::Box bounds_of(Handle handle) const;

  /// The same for a selection that is not empty.
  engine::Box bounds_of(const Selection& selection) const;

  /// The velocity or the push whose arrow would end at `tip`.
  Vec2 arrow_for(Handle arrow, Vec2 tip) const;

 private:
  void place_stops(const Design& design);
  Vec2 tip_of(Vec2 root, Vec2 arrow, Vec2 way_at_rest) const;

  std::vector<Vec2> terrain_;
  bool drawn_;
  Profile profile_;
  std::vector<Pad> pads_;
  std::vector<Rock> rocks_;
  std::vector<Vec2> stops_;
  std::vector<Pickup> pickups_;
  std::vector<Field> fields_;
  std::vector<Sign> signs_;
  Start start_;
  double hull_radius_;
};

}  // namespace lander
