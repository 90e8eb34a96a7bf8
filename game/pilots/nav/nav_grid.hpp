#pragma once

#include <array>
#include <vector>

#include "engine/core/steps.hpp"
#include "game/pilots/bulk.hpp"
#include "game/pilots/nav/clearance.hpp"

namespace lander {

/// The navigation grid: rows and columns of nodes over the world, each with its distance to the nearest solid
/// thing. A mover counts where it is furthest away, and one that events change is left to `add`.
///
/// Their number is bounded: in a large world they lie close near the landmarks, and further apart
/// elsewhere.
class NavGrid {
 public:
  /// The four nodes round a point, and the share of each in it.
  struct Patch {
    std::array<std::size_t, 4> nodes;
    std::array<double, 4> weights;
  };

  /// The way to the next node in one direction.
  struct Link {
    std::size_t node = 0;
    double length = 0;  ///< 0 where the grid ends, or something solid may lie between.
  };

  enum Side : std::uint8_t { left, right, below, above };

  static engine::Steps<NavGrid> survey(const Rules& rules, std::span<const Vec2> landmarks);

  engine::Steps<> add(const Hazards& hazards);

  /// Makes room for a tail. Where only that lacks room, the grid shows the tightest of gaps, since a tail can
  /// be dragged.
  engine::Steps<> add_tail(Tail tail, Vec2 hull_size);

  const World& world() const { return world_; }
  bool has_hazards() const { return !risks_.empty(); }
  std::size_t size() const { return clearances_.size(); }
  std::size_t column_count() const { return columns_.size(); }
  double top() const { return rows_.back(); }
  Vec2 position(std::size_t node) const {
    return {columns_[node % columns_.size()], rows_[node / columns_.size()]};
  }
  double clearance(std::size_t node) const { return clearances_[node]; }
  double clearance(const Patch& patch) const;

  /// See `Hazard::risk`.
  double risk(std::size_t node) const { return risks_.empty() ? 0 : risks_[node]; }

  Vec2 flow(std::size_t node) const { return flows_.empty() ? Vec2{0, 0} : Vec2(flows_[node]); }

  /// The longer of its steps to the next column and the next row.
  double spacing(std::size_t node) const;

  /// Whether a moving solid or strong air would trouble a lander that hovered there.
  bool is_risky(Vec2 point) const;

  /// Whether the line seems to have `margin` clear on either side. One that is long and close counts as not.
  bool is_clear(Vec2 from, Vec2 to, double margin) const;

  /// In the order of `Side`.
  std::array<Link, 4> links(std::size_t node) const;

  /// A point beyond the grid gets the patch at its edge.
  Patch patch_at(Vec2 point) const;

 private:
  /// Only places the nodes.
  NavGrid(const Rules& rules, std::span<const Vec2> landmarks);

  void measure_column(const Rules& rules, std::size_t column);
  void add_at(std::size_t node, const Hazards& hazards);

  World world_;
  std::vector<double> columns_;
  std::vector<double> rows_;
  std::vector<float> clearances_;
  std::vector<float> risks_;      ///< Empty in a level without hazards.
  std::vector<glm::vec2> flows_;  ///< Empty in one without mills.
};

}  // namespace lander
