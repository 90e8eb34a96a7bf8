#pragma once

#include <array>
#include <memory>

#include "game/editor/model/geometry.hpp"

namespace lander {

/// Anticlockwise, so that opposite corners are two apart.
inline std::array<Vec2, 4> corners_of(const engine::Box& box) {
  return {box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}};
}

struct PlacedHandle {
  Handle handle;
  Vec2 at;
};

/// One object, or the start, where it is in the world. What travels is where its travel begins.
struct Figure {
  Handle handle;
  Geometry geometry;  ///< Only to be read.
  Vec2 centre{0, 0};
  engine::Box bounds{};                 ///< A circle's or a text's is only its centre.
  std::vector<PlacedHandle> handles{};  ///< All but its corners and links.

  // Of an outline that can spin.
  Vec2 pivot() const { return pivot_of(*geometry.corners, *geometry.motion); }
  double arm() const;
};

/// A line from what fires an event to what answers it. Several things may fire the event of one handle.
struct Link {
  Handle handle;  ///< A part of the object that answers.
  Handle source;
  std::string event;
  Vec2 from;
  Vec2 to;
  Vec2 tag;  ///< Where its word is, which is its handle.
};

/// Where a design's parts are in the world. Unlike `Ground`, it can be had of a design that is not valid.
class Shapes {
 public:
  explicit Shapes(Design design);

  /// The design with its terrain, its pads' heights and its start all written out.
  const Design& written_out() const { return *design_; }

  /// Carried on to the edges, and not levelled for the pads. Empty where there is no terrain.
  std::span<const Vec2> profile() const { return profile_; }

  std::span<const Figure> figures() const { return figures_; }
  const Figure& figure_of(Handle handle) const;
  double hull_radius() const { return lander::hull_radius(design_->craft.size); }

  /// The height of the terrain, or of the pad that it is levelled for.
  std::optional<double> ground_at(double x) const;
  std::optional<std::size_t> nearest_pad(Vec2 at) const;

  /// The names of the events, by number.
  std::span<const std::string> events() const { return events_; }
  std::span<const Link> links() const { return links_; }
  const Link* link_of(Handle handle) const;

  /// Where an object that moves is shown, at the pointer's time.
  Placement placement_of(const Figure& figure, const Pointer& pointer) const;

  /// Whether an object has that part as it now stands.
  bool has(Handle handle) const;
  Vec2 place_of(Handle handle) const;
  std::vector<PlacedHandle> handles_in(const engine::Box& box) const;

  /// The smallest box round a selection that is not empty.
  engine::Box bounds_of(const Selection& selection) const;

  /// The velocity or the push whose arrow would end at `tip`.
  Vec2 arrow_for(Handle arrow, Vec2 tip) const;

  /// What a key's path, such as `pad[1].name`, is about. Null for a key with no place in the world.
  const Figure* figure_at_path(std::string_view path) const;

  /// Whether each handle means the same thing in both.
  bool has_same_handles(const Shapes& other) const;

 private:
  void add_figure(Handle handle);
  void add_handles(Figure& figure) const;
  void add_links();
  Vec2 place_of_tag(Part kind, Vec2 from, Vec2 to) const;
  Vec2 place_of_spin(const Figure& figure) const;
  Vec2 place_of_destination(const Figure& figure) const;
  Vec2 place_of_timer(std::size_t index) const;
  Vec2 place_of_stop(std::size_t index) const;
  double spacing() const { return std::max(design_->world.width / 40, design_->world.height / 24); }

  std::shared_ptr<Design> design_;  ///< The figures point into it, so copies share it and nothing changes it.
  bool drawn_;                      ///< Generated points have no handles.
  Profile profile_;
  std::vector<Figure> figures_;
  std::vector<std::string> events_;
  std::vector<Link> links_;
};

}  // namespace lander
